from typing import Annotated

import numpy as np
from annotated_types import Ge, Le

from privlsvi import MAX_TABLE_ENTRIES, Count, FactoredMDP, FiniteMDP, LinearMDP, Seed, require_table

__all__ = ["Simplex"]


def Simplex(
    states: Annotated[int, Ge(1), Le(10**6)] = 20,
    actions: Count = 4,
    dimension: Count = 5,
    horizon: Count = 10,
    bernoulli_rewards: bool = False,
    instance_seed: Seed = 0,
) -> LinearMDP:
    """A random dense linear MDP whose dimension is well below states x actions.

    Each phi(s, a) is a Dirichlet(0.3) weighting of `dimension` latent factors. At each step a factor has
    a Dirichlet(0.3) distribution over next states and a reward uniform in [0, 1]. The start is uniform.
    A model too large for a table of states by states is held as its factors, and cannot run on `leap`.

    Source: the simplex feature space of Jin, Yang, Wang and Jordan (2020).
    """
    require_table(max(horizon, actions), states, dimension)
    rng = np.random.default_rng(instance_seed)
    start = np.full(states, 1 / states)
    features = rng.dirichlet(np.full(dimension, 0.3), (states, actions))
    mu = rng.dirichlet(np.full(states, 0.3), (horizon, dimension))
    theta = rng.random((horizon, dimension))
    if horizon * states * max(actions * (1 + bernoulli_rewards), dimension) * states > MAX_TABLE_ENTRIES:
        return FactoredMDP(features, mu, theta, start, horizon, bernoulli_rewards=bernoulli_rewards)
    rewards = np.einsum("sad,hd->hsa", features, theta)
    return FiniteMDP(
        features @ mu[:, None],
        rewards,
        horizon=horizon,
        features=features,
        start=start,
        bernoulli_rewards=bernoulli_rewards,
    )

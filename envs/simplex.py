import numpy as np

from privlsvi import FiniteMDP
from privlsvi.mdp.limits import require_table
from privlsvi.mdp.parameters import Count, Seed


class Simplex(FiniteMDP):
    """A random dense linear MDP whose dimension is well below states x actions.

    Each phi(s, a) is a Dirichlet(0.3) weighting of `dimension` latent factors. At each step a factor has
    a Dirichlet(0.3) distribution over next states and a reward uniform in [0, 1]. The start is uniform.

    Source: the simplex feature space of Jin, Yang, Wang and Jordan (2020).
    """

    def __init__(
        self,
        states: Count = 20,
        actions: Count = 4,
        dimension: Count = 5,
        horizon: Count = 10,
        bernoulli_rewards: bool = False,
        instance_seed: Seed = 0,
    ) -> None:
        require_table(horizon, states, max(actions, dimension), states)
        rng = np.random.default_rng(instance_seed)
        features = rng.dirichlet(np.full(dimension, 0.3), (states, actions))
        mu = rng.dirichlet(np.full(states, 0.3), (horizon, dimension))
        theta = rng.random((horizon, dimension))
        super().__init__(
            features @ mu[:, None],
            np.einsum("sad,hd->hsa", features, theta),
            horizon=horizon,
            features=features,
            start=np.full(states, 1 / states),
            bernoulli_rewards=bernoulli_rewards,
        )

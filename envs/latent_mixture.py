from collections.abc import Callable

import gymnasium
import numpy as np

from privlsvi import AtLeastTwo, Count, MeshSize, SampledMDP, Seed, expected_under, require_table


class LatentMixture(SampledMDP):
    """Continuous states in [0, 1], with features that weigh d latent distributions.

    phi(x, a)_i is the softmax over i of 3 cos(2 pi (f_ai x + p_ai)), with random f in [0.5, 1.5] and p.
    At step h, latent i pays theta_hi and sends the state uniformly into its own interval of width 1/4.
    The start is uniform. Values come from the midpoint rule with `nodes` points in each interval; its
    error is stated in docs/environments.md. Those points are not the agent's, which `mesh` sets.

    Source: the simplex feature space of Jin, Yang, Wang and Jordan (2020), on continuous states.
    """

    WIDTH = 0.25

    def __init__(
        self,
        dimension: AtLeastTwo = 4,
        actions: Count = 3,
        horizon: Count = 4,
        nodes: Count = 2000,
        instance_seed: Seed = 0,
        mesh: MeshSize | None = None,
    ) -> None:
        super().__init__(
            observation_space=gymnasium.spaces.Box(0, 1, (1,), np.float64),
            actions=actions,
            horizon=horizon,
            dimension=dimension,
            feature_bound=1,
            reward_range=(0, 1),
            ends_early=False,
            constant_in_span=True,
            nonnegative=True,
            mesh=mesh,
        )
        require_table(horizon, dimension * nodes, actions, dimension)
        rng = np.random.default_rng(instance_seed)
        self._frequency = rng.uniform(0.5, 1.5, (actions, dimension))
        self._phase = rng.random((actions, dimension))
        self._theta = rng.random((horizon, dimension))
        self._left = rng.uniform(0, 1 - self.WIDTH, (horizon, dimension))

        midpoints = (np.arange(nodes) + 0.5) / nodes
        arrivals = self._left[:-1, :, None] + self.WIDTH * midpoints
        self._nodes = [each.reshape(-1, 1) for each in (midpoints, *arrivals)]
        self._node_features = [self.features(each) for each in self._nodes]
        self._per_interval = nodes
        self.optimal_value = self._integrate(lambda h, q: q.max(axis=1))
        self.random_value = self._integrate(lambda h, q: q.mean(axis=1))

    def features(self, observations: np.ndarray) -> np.ndarray:
        weights = np.exp(3 * np.cos(2 * np.pi * (self._frequency * observations[:, :, None] + self._phase)))
        return weights / weights.sum(axis=-1, keepdims=True)

    def draw_starts(self, count: int, rng: np.random.Generator) -> np.ndarray:
        return rng.random((count, 1))

    def draw_steps(
        self, h: int, observations: np.ndarray, actions: np.ndarray, rng: np.random.Generator
    ) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        count = len(actions)
        weights = self.features(observations)[np.arange(count), actions]
        latents = (rng.random((count, 1)) > weights.cumsum(axis=1)[:, :-1]).sum(axis=1)
        positions = self._left[h, latents, None] + self.WIDTH * rng.random((count, 1))
        return positions, weights @ self._theta[h], np.zeros(count, dtype=bool)

    def policy_value(self, policy: Callable[[int, np.ndarray], np.ndarray]) -> float:
        return self._integrate(lambda h, q: expected_under(policy, h, self._nodes[h], q))

    def _integrate(self, state_values: Callable[[int, np.ndarray], np.ndarray]) -> float:
        """Backward induction on the mean value of each latent's interval."""
        means = np.zeros(1)
        for h in reversed(range(self.horizon)):
            values = state_values(h, self._node_features[h] @ (self._theta[h] + means))
            means = values.reshape(-1, self._per_interval).mean(axis=1)
        return float(means[0])

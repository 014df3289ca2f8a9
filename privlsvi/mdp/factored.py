"""A finite linear MDP held as its factors, so that no table of states by states is formed."""

from collections.abc import Callable

import gymnasium
import numpy as np

from privlsvi.core.arrays import Bools, Floats, Ints, Observations
from privlsvi.core.errors import InputError
from privlsvi.mdp.base import Chooser, SampledMDP, expected_under
from privlsvi.mdp.dense import ROUNDING, distributions
from privlsvi.mdp.finite import thresholds
from privlsvi.problem.features import largest_norm
from privlsvi.problem.task import require_reward_range, require_rewards


class FactoredMDP(SampledMDP):
    """Transitions are phi . mu and mean rewards phi . theta, with features (S, A, d) and mu (..., d, S) non-negative.

    A step draws a latent factor, and then the next state from that factor's row of mu.
    """

    def __init__(
        self,
        features: Floats,
        mu: Floats,
        theta: Floats,
        start: Floats,
        horizon: int,
        reward_range: tuple[float, float] = (0.0, 1.0),
        bernoulli_rewards: bool = False,
    ) -> None:
        states, actions, d = features.shape
        super().__init__(
            observation_space=gymnasium.spaces.Discrete(states),
            actions=actions,
            horizon=horizon,
            dimension=d,
            feature_bound=largest_norm(features),
            reward_range=reward_range,
            ends_early=False,
            stationary=mu.ndim == 2 and theta.ndim == 1,
        )
        self._range = require_reward_range(reward_range)
        self._bernoulli = bernoulli_rewards
        masses = mu.sum(axis=-1)
        for each in masses.reshape(-1, d):
            totals = features @ each
            if np.abs(totals - 1).max() > ROUNDING:
                pair = np.unravel_index(np.abs(totals - 1).argmax(), totals.shape)
                raise InputError(f"(features @ mu){list(map(int, pair))} sums to {totals[pair]:.7g}; it must sum to 1.")
        for each in theta.reshape(-1, d):
            require_rewards(features @ each, self._range, slack=ROUNDING * (self._range[1] - self._range[0]))

        def by_step(array: Floats, axes: int) -> Floats:
            return np.broadcast_to(array, (horizon, *array.shape[-axes:]))

        rows = mu / np.where(masses > 0, masses, 1)[..., None]
        self._features = features
        self._start = distributions("start", start)
        self._masses = by_step(masses, 1)
        self._rows = by_step(rows, 2)
        self._theta = by_step(theta, 1)
        # Row i is shifted by 2 i, so that one sorted search finds each user's next state.
        self._limits = by_step((thresholds(rows) + 2 * np.arange(d)[:, None]).reshape(*mu.shape[:-2], -1), 1)
        self._start_limits = thresholds(self._start)
        self.optimal_value = self._value(lambda h, q: q.max(axis=1))
        self.random_value = self._value(lambda h, q: q.mean(axis=1))

    def features(self, observations: Observations) -> Floats:
        return self._features[observations]

    def draw_starts(self, count: int, rng: np.random.Generator) -> Observations:
        return self._start_limits.searchsorted(rng.random(count), "right")

    def draw_steps(
        self, h: int, observations: Observations, actions: Ints, rng: np.random.Generator
    ) -> tuple[Observations, Floats, Bools]:
        states, width, d = self._features.shape
        low, high = self._range
        phi = self._features.reshape(-1, d).take(observations * width + actions, 0)
        uniforms = rng.random((3, len(actions)))
        running = (np.tri(d) * self._masses[h]) @ phi.T
        factors = (running[:-1] <= uniforms[0] * running[-1]).sum(axis=0)
        keys = 2 * factors + uniforms[1]
        order = keys.argsort()  # Sorted keys are found several times faster.
        following = np.empty_like(factors)
        following[order] = self._limits[h].searchsorted(keys[order], "right") % states
        rewards = np.clip(phi @ self._theta[h], low, high)
        if self._bernoulli:
            rewards = np.where(low + (high - low) * uniforms[2] < rewards, high, low)
        return following, rewards, np.zeros(len(actions), dtype=bool)

    def policy_value(self, policy: Chooser) -> float:
        states = np.arange(len(self._features))
        return self._value(lambda h, q: expected_under(policy, h, states, q))

    def _value(self, state_values: Callable[[int, Floats], Floats]) -> float:
        values: Floats = np.zeros(len(self._features))
        for h in reversed(range(self.horizon)):
            weights = self._theta[h] + self._masses[h] * (self._rows[h] @ values)
            values = state_values(h, (self._features.reshape(-1, len(weights)) @ weights).reshape(len(values), -1))
        return float(self._start @ values)

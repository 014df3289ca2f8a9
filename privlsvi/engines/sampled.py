"""The `batch` engine's episodes where states are not finite."""

import math
from collections.abc import Callable
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from privlsvi.arrays import BLOCK_ENTRIES, Floats
from privlsvi.common.errors import InputError
from privlsvi.mdp.base import SampledMDP
from privlsvi.mdp.observations import item_type, require_batch
from privlsvi.mdp.policy import Policy
from privlsvi.privacy.calibration import Calibration
from privlsvi.privacy.data import Episodes, pool


class SampledStretch:
    def __init__(self, calibration: Calibration, data: Episodes, regrets: Floats | None) -> None:
        self._calibration, self.data, self._regrets, self.length = calibration, data, regrets, data.length

    @cached_property
    def gram(self) -> Floats:
        return pool(self._calibration, self._calibration.scales.form.gram(self.data.features))

    def split(self, at: int) -> tuple["SampledStretch", "SampledStretch"]:
        return self._part(slice(at)), self._part(slice(at, None))

    def _part(self, rows: slice) -> "SampledStretch":
        regrets = None if self._regrets is None else self._regrets[rows]
        return SampledStretch(self._calibration, self.data.part(rows), regrets)

    def totals(self) -> tuple[float, float | None]:
        return float(self.data.rewards.sum()), None if self._regrets is None else float(self._regrets.sum())


class ArraySampler:
    """Plays many episodes side by side."""

    def __init__(self, calibration: Calibration, env: SampledMDP, policy: Policy, rng: np.random.Generator) -> None:
        self._calibration, self._env, self._policy, self._rng = calibration, env, policy, rng
        problem = calibration.problem
        kept = problem.horizon * (problem.dimension + math.prod(item_type(problem.observation_space).shape))
        # A small part of the budget, so that the features of all actions stay in the cache.
        self._longest = max(1, BLOCK_ENTRIES // max(8 * problem.actions * problem.dimension, kept))

    def foresee(self, lengths: Callable[[], list[int]], next_length: int) -> None:
        """Episodes cost the same whenever they are drawn."""

    def draw(self, at_most: int, expected: int) -> SampledStretch:
        env, problem, table = self._env, self._calibration.problem, self._policy.actions
        count, horizon = min(at_most, self._longest, expected // 2 + 32), problem.horizon
        episodes = Episodes.empty(problem, count)
        regrets = None
        observations, live = env.draw_starts(count, self._rng), np.arange(count)
        for h in range(horizon):
            require_batch(problem.observation_space, observations, len(live))
            features = problem.features(observations)
            actions = self._policy.choose(h, features) if table is None else table[h, observations]
            episodes.features[h, live] = features[np.arange(len(live)), actions]
            if (losses := env.regrets(observations, actions)) is not None:
                regrets = np.zeros(count) if regrets is None else regrets
                regrets[live] += losses
            observations, rewards, ends = env.draw_steps(h, observations, actions, self._rng)
            episodes.rewards[h, live], ends = (
                _one_each("rewards", rewards, len(live)),
                _one_each("ends", ends, len(live)),
            )
            last = h + 1 == horizon
            ends = ends.astype(bool) & (problem.ends_early or not last)
            if ends.all() or (last and not self._calibration.pooled):
                break
            observations, live = np.asarray(observations)[~ends], live[~ends]
            episodes.next_observations[h, live], episodes.continues[h, live] = observations, True
        return SampledStretch(self._calibration, episodes, regrets)


def _one_each(name: str, values: ArrayLike, count: int) -> NDArray[Any]:
    array = np.asarray(values)
    if array.size not in (1, count):
        raise InputError(f"draw_steps returned {name} of shape {array.shape}; it must be (n,) = ({count},).")
    return np.broadcast_to(array.ravel(), count)

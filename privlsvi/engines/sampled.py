"""The `batch` engine's episodes where states are not finite."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from privlsvi.arrays import BLOCK_ENTRIES, Floats
from privlsvi.common.errors import InputError
from privlsvi.common.vectors import Vectors
from privlsvi.mdp.base import SampledMDP
from privlsvi.mdp.observations import item_type, require_batch
from privlsvi.mdp.policies import Policy
from privlsvi.privacy.protocol import ReleaseProtocol
from privlsvi.privacy.transitions import Transitions


class SampledBatch:
    def __init__(self, transitions: Transitions, regrets: Floats | None) -> None:
        self.transitions, self._regrets, self.length = transitions, regrets, transitions.users

    def split(self, at: int) -> tuple["SampledBatch", "SampledBatch"]:
        return self._part(slice(at)), self._part(slice(at, None))

    def _part(self, users: slice) -> "SampledBatch":
        return SampledBatch(self.transitions.part(users), None if self._regrets is None else self._regrets[users])

    def totals(self) -> tuple[float, float | None]:
        return float(self.transitions.rewards.sum()), None if self._regrets is None else float(self._regrets.sum())


class ArraySampler:
    """Plays many episodes side by side."""

    def __init__(self, protocol: ReleaseProtocol, env: SampledMDP, policy: Policy, rng: np.random.Generator) -> None:
        self._protocol, self._env, self._policy, self._rng = protocol, env, policy, rng
        problem = protocol.problem
        kept = problem.horizon * (problem.dimension + math.prod(item_type(problem.observation_space).shape))
        # A small part of the budget, so that the features of all actions stay in the cache.
        self._longest = max(1, BLOCK_ENTRIES // max(8 * problem.actions * problem.dimension, kept))

    def foresee(self, lengths: Callable[[], list[int]], next_length: int) -> None:
        """Episodes cost the same whenever they are drawn."""

    def draw(self, at_most: int, expected: int) -> SampledBatch:
        env, problem, table = self._env, self._protocol.problem, self._policy.actions
        count, horizon = min(at_most, self._longest, expected // 2 + 32), problem.horizon
        episodes, chosen = Transitions.blank(problem, count), np.zeros((horizon, count, problem.dimension))
        regrets = None
        observations, live = env.draw_starts(count, self._rng), np.arange(count)
        for h in range(horizon):
            require_batch(problem.observation_space, observations, len(live))
            features = problem.features(observations)
            actions = self._policy.choose(h, features) if table is None else table[h, observations]
            episodes.weights[h, live], chosen[h, live] = 1, features[np.arange(len(live)), actions]
            if (losses := env.regrets(observations, actions)) is not None:
                regrets = np.zeros(count) if regrets is None else regrets
                regrets[live] += losses
            observations, rewards, ends = env.draw_steps(h, observations, actions, self._rng)
            episodes.rewards[h, live, 0], ends = (
                _one_each("rewards", rewards, len(live)),
                _one_each("ends", ends, len(live)),
            )
            last = h + 1 == horizon
            ends = ends.astype(bool) & (problem.ends_early or not last)
            if ends.all() or (last and not self._protocol.pooled):
                break
            observations, live = np.asarray(observations)[~ends], live[~ends]
            episodes.next_states[h, live, 0], episodes.continues[h, live] = observations, True
        return SampledBatch(replace(episodes, features=Vectors(chosen)), regrets)


def _one_each(name: str, values: ArrayLike, count: int) -> NDArray[Any]:
    array = np.asarray(values)
    if array.size not in (1, count):
        raise InputError(f"draw_steps returned {name} of shape {array.shape}; it must be (n,) = ({count},).")
    return np.broadcast_to(array.ravel(), count)

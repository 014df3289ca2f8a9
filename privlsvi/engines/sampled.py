"""The `batch` engine's episodes of a `SampledMDP`."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from privlsvi.arrays import BLOCK_ENTRIES, Floats, Ints, Observations
from privlsvi.common.errors import InputError
from privlsvi.common.seeding import PlayStreams
from privlsvi.features.functions import MeshFeatures
from privlsvi.features.observations import require_batch
from privlsvi.features.vectors import Vectors
from privlsvi.learning import Method
from privlsvi.mdp.base import SampledMDP
from privlsvi.policies.policy import Policy
from privlsvi.privacy.trajectories import Trajectories
from privlsvi.privacy.transitions import Transitions


@dataclass
class SampledBatch:
    transitions: Transitions
    starts: Observations
    actions: Ints  # (H, n)
    regrets: Floats | None

    @property
    def length(self) -> int:
        return self.transitions.users

    @property
    def trajectories(self) -> Trajectories:
        transitions = self.transitions
        observations = np.concatenate([self.starts[None], transitions.next_states[:-1, :, 0]])
        return Trajectories(observations, self.actions, transitions.rewards[..., 0], transitions.weights[..., 0] > 0)

    def split(self, at: int) -> tuple["SampledBatch", "SampledBatch"]:
        return self._part(slice(at)), self._part(slice(at, None))

    def _part(self, users: slice) -> "SampledBatch":
        regrets = None if self.regrets is None else self.regrets[users]
        return SampledBatch(self.transitions.part(users), self.starts[users], self.actions[:, users], regrets)

    def totals(self) -> tuple[float, float | None]:
        return float(self.transitions.rewards.sum()), None if self.regrets is None else float(self.regrets.sum())


class ArraySampler:
    """Plays many episodes side by side."""

    def __init__(self, method: Method, env: SampledMDP, policy: Policy, streams: PlayStreams) -> None:
        self._method = method
        self._env = env
        self._policy = policy
        self._rng, self._action_rng = streams
        problem = method.problem
        state = math.prod(problem.observation_type.shape)
        if isinstance(problem.features, MeshFeatures):
            entries = problem.horizon * (problem.features.mesh.corners + state)
        else:  # A small part of the budget, so that the features of all actions stay in the cache.
            entries = max(8 * problem.actions * problem.dimension, problem.horizon * (problem.dimension + state))
        self._longest = int(min(max(1, BLOCK_ENTRIES // entries), env.most_side_by_side()))

    def foresee(self, lengths: Callable[[], list[int]], next_length: int) -> None:
        """Episodes cost the same whenever they are drawn."""

    def draw(self, at_most: int, expected: int) -> SampledBatch:
        env = self._env
        problem = self._method.problem
        count = min(at_most, self._longest, expected // 2 + 32)
        episodes = Transitions.blank(problem, count)
        regrets = None
        choices = []  # At each step, the features that were chosen; or the observations and the actions.
        observations = env.draw_starts(count, self._rng)
        starts = np.array(observations)  # A copy, in case the environment steps in place.
        taken = np.zeros((problem.horizon, count), dtype=np.int64)
        live = np.arange(count)
        for h in range(problem.horizon):
            observations = np.asarray(observations)
            require_batch(problem.observation_space, observations, len(live))
            actions, features = self._policy.decide(h, observations, problem.features, self._action_rng)
            choices.append((np.array(observations), actions.copy()) if features is None else (features,))
            taken[h, live] = actions
            losses = env.regrets(observations, actions)
            if losses is not None:
                regrets = np.zeros(count) if regrets is None else regrets
                regrets[live] += losses
            observations, rewards, ends = env.draw_steps(h, observations, actions, self._rng)
            here = h, live if len(live) < count else slice(None), 0
            episodes.weights[here] = 1
            episodes.rewards[here] = _one_each("rewards", rewards, len(live))
            last = h + 1 == problem.horizon
            ends = _one_each("ends", ends, len(live)).astype(bool) & (problem.ends_early or not last)
            if ends.all() or (last and not self._method.reads_last_state):
                break
            if ends.any():
                observations = np.asarray(observations)[~ends]
                live = live[~ends]
                here = h, live, 0
            if last:
                require_batch(problem.observation_space, observations, len(live))
            episodes.next_states[here] = observations
            episodes.continues[here] = True
        columns = [np.concatenate(each) for each in zip(*choices, strict=True)]
        chosen = problem.features.at(*columns) if features is None else Vectors(columns[0])
        return SampledBatch(
            replace(episodes, features=chosen.spread(episodes.weights[..., 0] > 0)), starts, taken, regrets
        )


def _one_each(name: str, values: ArrayLike, count: int) -> NDArray[Any]:
    array = np.asarray(values)
    if array.size not in (1, count):
        raise InputError(f"draw_steps returned {name} of shape {array.shape}; it must be (n,) = ({count},).")
    return np.broadcast_to(array.ravel(), count)

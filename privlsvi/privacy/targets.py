"""Fresh regression targets: each is a sum over all users so far, released with noise of its own."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, Protocol

import numpy as np

from privlsvi.arrays import BLOCK_ENTRIES, Floats
from privlsvi.common.rowwise import require_rowwise
from privlsvi.features.basis import Basis
from privlsvi.features.functions import FeatureFunction
from privlsvi.privacy.statistics import Outcomes
from privlsvi.privacy.transitions import Transitions
from privlsvi.problem import Problem


class ValueFunction(NamedTuple):
    """V_{h+1} and its public range. The privatizer clips to the range, so it need not trust the planner."""

    values: Floats | Callable[[Floats], Floats] | None  # Of each state; or of features (n, A, d); or 0 everywhere.
    low: float = 0.0
    high: float = 0.0
    name: str = "the value function"

    def clip(self, values: Floats) -> Floats:
        return np.minimum(np.maximum(values, self.low), self.high)


@dataclass(frozen=True)
class TargetBudget:
    mu: float
    horizon: int
    updates: int | None  # How many ways it is split; None if it is open-ended.

    def share(self, update: int) -> float:
        """The part of mu^2 that update 1, 2, ... gets. The parts sum to at most 1."""
        return 32 / ((31 + update) * (32 + update)) if self.updates is None else 1 / self.updates

    def sigma(self, update: int, sensitivity: float) -> float:
        """The noise of one step's target at this update."""
        return sensitivity * math.sqrt(self.horizon / self.share(update)) / self.mu


class TargetData(Protocol):
    def add(self, transitions: Transitions) -> None:
        """Keep what the targets need."""

    def target(self, h: int, value: ValueFunction, centre: float) -> Floats:
        """The sum of phi (r + V(s') - centre), where V is 0 after an end."""


class SummedData:
    """R and T without noise, whose size does not grow with the users."""

    def __init__(self, problem: Problem, basis: Basis) -> None:
        self._outcomes = Outcomes(problem, basis, (0.0, 1.0), problem.horizon)
        self.sums = np.zeros(self._outcomes.shape)

    def add(self, transitions: Transitions) -> None:
        self._outcomes.add(self.sums, transitions)

    def target(self, h: int, value: ValueFunction, centre: float) -> Floats:
        rewards = self.sums[h, 0]
        moves = self.sums[h, 1:]
        total = rewards - centre * moves.sum(axis=0)
        return total + value.clip(value.values) @ moves[:-1] if isinstance(value.values, np.ndarray) else total


class StoredData:
    """With no basis of next states every transition is kept, since each update values its next state anew."""

    def __init__(self, problem: Problem, features: FeatureFunction, episodes: int) -> None:
        self._function = features
        self.users = 0
        self.rewards, self.visits = np.zeros((2, problem.horizon, problem.dimension))  # Of phi r, and of phi.
        shape = (problem.horizon - 1, episodes if problem.horizon > 1 else 0)
        self.features = np.empty((*shape, problem.dimension))
        self.next_states = np.empty(shape, problem.observation_type)

    def add(self, transitions: Transitions) -> None:
        features = transitions.features.dense() * transitions.weights
        self.rewards += (transitions.rewards.mT @ features)[:, 0]
        self.visits += features.sum(axis=1)
        if len(self.features):
            rows = slice(self.users, self.users + transitions.users)
            self.next_states[:, rows] = transitions.next_states[:-1, :, 0]
            self.features[:, rows] = _going_on(features, transitions)[:-1]
        self.users += transitions.users

    def target(self, h: int, value: ValueFunction, centre: float) -> Floats:
        total = self.rewards[h] - centre * self.visits[h]
        if not callable(value.values):
            return total
        require_rowwise(value.values, self._function.made_up(), value.name)
        block = max(1, BLOCK_ENTRIES // (32 * self._function.actions * self._function.dimension))
        for start in range(0, self.users, block):
            rows = slice(start, min(start + block, self.users))
            features = self.features[h, rows]
            states = self.next_states[h, rows]
            if not (live := features.any(axis=1)).all():
                features = features[live]
                states = states[live]
            if len(features):
                total += value.clip(value.values(self._function(states))) @ features
        return total


def _going_on(features: Floats, transitions: Transitions) -> Floats:
    """A step that ended its episode has no next state to value."""
    return features * transitions.continues


def target_data(problem: Problem, episodes: int) -> TargetData:
    if problem.basis is not None:
        return SummedData(problem, problem.basis)
    assert isinstance(problem.features, FeatureFunction)
    return StoredData(problem, problem.features, episodes)

"""The two shapes in which raw data reaches the privatizer, and the checks that each must pass there."""

from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from privlsvi.arrays import Bools, Floats, Ints, Observations
from privlsvi.common.errors import InputError
from privlsvi.mdp.features import FeatureTable, normalise
from privlsvi.mdp.observations import item_type
from privlsvi.mdp.problem import Problem, require_rewards
from privlsvi.privacy.calibration import Calibration


def require_early_ends(problem: Problem) -> None:
    if not problem.ends_early:
        raise InputError("an episode ended early in an environment that declares ends_early=False.")


class Episodes(NamedTuple):
    """n episodes, step by step. After an episode's end its features are zero."""

    features: Floats  # (H, n, d)
    rewards: Floats  # (H, n)
    next_observations: Observations  # (H, n) states, or (H - 1, n, ...) where they are not finite
    continues: Bools  # (H, n): whether the step led to a state. At the last step only pooling asks.

    @classmethod
    def empty(cls, problem: Problem, count: int) -> "Episodes":
        """Episodes in which nothing was played. Only finite states are of use after the last step."""
        shape, kept = (problem.horizon, count), problem.horizon - (problem.table is None)
        observations = np.zeros((kept, count), item_type(problem.observation_space))
        return cls(np.zeros((*shape, problem.dimension)), np.zeros(shape), observations, np.zeros(shape, dtype=bool))

    @property
    def length(self) -> int:
        return self.rewards.shape[1]

    def part(self, rows: slice) -> "Episodes":
        return Episodes(
            self.features[:, rows], self.rewards[:, rows], self.next_observations[:, rows], self.continues[:, rows]
        )

    def checked(self, problem: Problem) -> "Episodes":
        """These episodes, if they keep every bound that the noise is calibrated to."""
        present: Bools = np.asarray(self.features.any(axis=-1))  # A step with no features adds nothing to any sum.
        if (present[:-1] > self.continues[:-1]).any():
            require_early_ends(problem)
        require_rewards(self.rewards[present | (self.rewards != 0)], problem.reward_range)
        if problem.table is not None:
            reached = self.next_observations[self.continues]
            if reached.size and not 0 <= reached.min() <= reached.max() < problem.states:
                raise InputError(f"a next state is outside the declared observation_space {problem.observation_space}.")
        return self._replace(features=normalise(self.features, 1.0))


class Outcomes:
    """What can happen under one policy in a finite MDP: O outcomes for each step and state, as (H, S + 1, O).

    State S is the end. It has no features and is never left. Features come from the public table.
    """

    def __init__(self, calibration: Calibration, table: FeatureTable, actions: Ints, successors: Ints, rewards: Floats):
        self.calibration, self._table, self._actions = calibration, table, actions
        self.successors, self.rewards = successors, rewards

    @cached_property
    def features(self) -> Floats:
        """(H, S + 1, d)."""
        features = np.zeros((*self.rewards.shape[:2], self._table.dimension))
        features[:, :-1] = self._table.at(np.arange(self._table.states), self._actions)
        return features

    @cached_property
    def one_hot(self) -> tuple[Ints, Floats]:
        """The same features as places in a flat (matrices, d) array, and lengths; both (H, S + 1)."""
        places, lengths = np.zeros(self.rewards.shape[:2], dtype=np.int64), np.zeros(self.rewards.shape[:2])
        pairs = np.arange(self._table.states), self._actions
        places[:, :-1], lengths[:, :-1] = self._table.axes[pairs], self._table.lengths[pairs]
        return places + self._table.dimension * np.arange(self.calibration.scales.matrices)[:, None], lengths

    @cached_property
    def flow_places(self) -> Ints:
        """Each outcome's place in a flat (H, state, next state) array."""
        horizon, rows, _ = self.rewards.shape
        return (np.arange(horizon * rows).reshape(horizon, rows, 1) * rows + self.successors).ravel()

    @cached_property
    def one_hot_places(self) -> Ints:
        """Each outcome's place in a flat (matrices, next state, d) array."""
        matrix, axis = np.divmod(self.one_hot[0][..., None], self._table.dimension)
        return ((matrix * self.rewards.shape[1] + self.successors) * self._table.dimension + axis).ravel()

    @cached_property
    def breaches(self) -> Ints:
        """The flat places of the outcomes that would break a declared bound."""
        problem, end = self.calibration.problem, self._table.states
        low, high = problem.reward_range
        fine = (self.rewards >= low) & (self.rewards <= high)
        fine[:-1] &= problem.ends_early | (self.successors[:-1] < end)
        fine[:, end] = True
        return np.flatnonzero(~fine)


class Tally:
    """Many episodes of one policy, as the number of times (H, S + 1, O) that each outcome happened."""

    def __init__(self, outcomes: Outcomes, counts: Ints, length: int) -> None:
        self.outcomes, self.counts, self.length = outcomes, counts, length
        self.visits = counts.sum(axis=-1)

    def checked(self, problem: Problem) -> "Tally":
        if (self.visits.sum(axis=1) != self.length).any():
            raise InputError(
                f"the counts are not those of {self.length} episodes; the model's arrays are inconsistent."
            )
        if (breaches := self.outcomes.breaches).size and (seen := breaches[self.counts.flat[breaches] > 0]).size:
            require_rewards(self.outcomes.rewards.flat[seen], problem.reward_range)
            require_early_ends(problem)
        return self

    def one_hot_sums(self, weights: Floats) -> Floats:
        """The sum of phi times a weight (H, S + 1), as (matrices, d), for one-hot features."""
        (places, lengths), scales = self.outcomes.one_hot, self.outcomes.calibration.scales
        sums: Any = np.bincount(places.ravel(), (weights * lengths).ravel(), scales.matrices * scales.dimension)
        return sums.reshape(scales.matrices, -1)

    @cached_property
    def gram(self) -> Floats:
        calibration = self.outcomes.calibration
        if calibration.privacy.diagonal:
            return self.one_hot_sums(self.visits * self.outcomes.one_hot[1])
        features = self.outcomes.features
        return pool(calibration, features.mT @ (features * self.visits[..., None]))


def pool(calibration: Calibration, by_step: Floats) -> Floats:
    """Sums (H, ...) as the run holds them: added up over the steps, if those are pooled."""
    return by_step.sum(axis=0, keepdims=True) if calibration.pooled else by_step

"""Least-squares value iteration with an optimism bonus."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cached_property, partial

import numpy as np
from pydantic import Field, InstanceOf

from privlsvi.arrays import Floats, Ints
from privlsvi.common.parts import checked_result
from privlsvi.common.rowwise import require_rowwise
from privlsvi.common.services import Pickled
from privlsvi.common.settings import Real
from privlsvi.common.userfiles import reference_to
from privlsvi.lsvi.planners.base import TIE, Bonus, OptimisticPlanner, behind_the_best, greedy
from privlsvi.lsvi.planners.fit import Fit
from privlsvi.lsvi.planners.release import NextValues, Release, Target
from privlsvi.matrices.regression import Estimate, Regression
from privlsvi.policies.policy import Policy
from privlsvi.policies.sampling import softmax


class Lsvi(OptimisticPlanner):
    """U(s, a) = m + phi^T F y + the bonus, and V(s) = max_a U(s, a) clipped to the target's range."""

    name = "lsvi"
    bonus: InstanceOf[Bonus]
    bonus_scale: Real = Field(ge=0, le=1e6, description="a number from 0 to 1e6")

    def plan(self, release: Release) -> Policy:
        priorities = release.rng.random((release.horizon, release.actions))
        upper = (AtFeatures if release.context.table is None else AtStates)(self, release, priorities)
        values: NextValues = None
        for h in reversed(range(release.horizon)):
            values = upper.step(release.target(h, values))
        return upper.policy()


class UpperValues(ABC):
    """U_h of one backward pass, for the steps whose targets it has been given."""

    def __init__(self, planner: Lsvi, release: Release, priorities: Floats) -> None:
        self.planner = planner
        self.release = release
        self.priorities = priorities  # (H, A), which break ties.
        self.targets: dict[int, Target] = {}

    @abstractmethod
    def step(self, target: Target) -> NextValues:
        """V_h, from the target of step h."""

    @abstractmethod
    def policy(self) -> Policy:
        """Once every step has been taken."""

    @cached_property
    def _regression(self) -> Regression:
        release = self.release
        return release.context.scales.layout.regression(release.matrices, release.ridge, self.planner.iterations)

    def _bonus(self, estimate: Estimate, features: Callable[[], Floats], target: Target) -> Floats:
        bonus = self.planner.bonus
        fit = Fit(estimate, features, self.release, target.step)
        found = bonus.bonus(fit, Target(target.vector.copy(), *target[1:]))
        return checked_result(bonus, "bonus", found, estimate.widths.shape)

    def _optimism(self, bonus: Floats, target: Target) -> Floats:
        """B, (n, A)."""
        scale = self.planner.bonus_scale * self.planner.bonus.step_factor(self.release, target)
        return (scale * bonus).reshape(-1, self.release.actions)

    def _scores(self, estimate: Estimate, optimism: Floats, target: Target) -> Floats:
        """U, (n, A)."""
        return target.centre + estimate.predict(target.vector).reshape(optimism.shape) + optimism

    def _margin(self, scores: Floats, half_range: Floats) -> Floats:
        return self.planner.bonus.tie_margin(self.release, scores.max(axis=-1, keepdims=True), half_range)

    def _weights(self) -> Floats:
        return self._regression.weights(np.array([self.targets[h].vector for h in sorted(self.targets)]))


def _clipped_best(scores: Floats, target: Target) -> Floats:
    return np.minimum(np.maximum(np.maximum.reduce(scores, axis=-1), target.low), target.high)


class AtStates(UpperValues):
    """At every state of a table, so that V is an array and the policy a table."""

    def __init__(self, planner: Lsvi, release: Release, priorities: Floats) -> None:
        super().__init__(planner, release, priorities)
        assert release.context.table is not None
        self._table = release.context.table
        self.scores = np.empty((release.horizon, self._table.states, release.actions))
        self._values = np.empty(self.scores.shape[:2])
        self._optimisms: dict[int, Floats] = {}
        self._index = -1

    def step(self, target: Target) -> Floats:
        h = target.step
        index = self.release.context.index(h)
        new_matrix = index != self._index  # Pooled steps share one estimate. Keeping all would take H tables.
        if new_matrix:
            self._index = index
            self._estimate = self._regression.at_table(index, self._table)
        if new_matrix or self.planner.bonus.reads_target:
            self._bonuses = self._bonus(self._estimate, lambda: self._table.dense, target)
        self.targets[h] = target
        optimism = self._optimism(self._bonuses, target)
        if self.planner.temperature:
            self._optimisms[h] = optimism
        self.scores[h] = scores = self._scores(self._estimate, optimism, target)
        self._values[h] = values = _clipped_best(scores, target)
        return values

    def policy(self) -> Policy:
        steps = sorted(self.targets)
        half_ranges = np.array([self.targets[h].half_range for h in steps])[:, None, None]
        priorities = self.priorities[:, None, :]
        margin = self._margin(self.scores, half_ranges)
        actions = greedy(self.scores, margin, priorities)
        scores = temperatures = None
        if self.planner.temperature:
            temperatures = self.planner.temperatures(np.array([self._optimisms[h] for h in steps]), actions)
            scores = behind_the_best(self.scores, margin)
        if self.release.context.interpolates:  # Between nodes too, ties go by the priorities.
            margin = TIE * half_ranges
            scores = behind_the_best(self.scores, margin) + margin * (priorities - 1)
        return Policy(actions, scores=scores, temperatures=temperatures, weights=self._weights(), values=self._values)


class AtFeatures(UpperValues, Pickled):
    """At any features (n, A, d), so that V and the policy are functions. It is the policy's `choose`."""

    def step(self, target: Target) -> Callable[[Floats], Floats]:
        self.targets[target.step] = target
        if not self.planner.bonus.is_built_in():
            name = f"{reference_to(type(self.planner.bonus))}.bonus"
            require_rowwise(partial(self._bonuses, target), self.release.context.made_up_features(), name)
        return partial(self._values, target.step)

    def policy(self) -> Policy:
        if self.planner.temperature:
            return Policy(probabilities=self.probabilities, weights=self._weights())
        return Policy(choose=self, weights=self._weights())

    def _estimate(self, h: int, features: Floats) -> Estimate:
        return self._regression.at(self.release.context.index(h), features)

    def _bonuses(self, target: Target, features: Floats) -> Floats:
        return self._bonus(self._estimate(target.step, features), lambda: features, target).reshape(len(features), -1)

    def _scores_and_optimism(self, h: int, features: Floats) -> tuple[Floats, Floats]:
        estimate = self._estimate(h, features)
        target = self.targets[h]
        optimism = self._optimism(self._bonus(estimate, lambda: features, target), target)
        return self._scores(estimate, optimism, target), optimism

    def scores(self, h: int, features: Floats) -> Floats:
        return self._scores_and_optimism(h, features)[0]

    def _values(self, h: int, features: Floats) -> Floats:
        return _clipped_best(self.scores(h, features), self.targets[h])

    def __call__(self, h: int, features: Floats) -> Ints:
        scores = self.scores(h, features)
        return greedy(scores, self._margin(scores, np.asarray(self.targets[h].half_range)), self.priorities[h])

    def probabilities(self, h: int, features: Floats) -> Floats:
        scores, optimism = self._scores_and_optimism(h, features)
        margin = self._margin(scores, np.asarray(self.targets[h].half_range))
        actions = greedy(scores, margin, self.priorities[h])
        return softmax(behind_the_best(scores, margin), self.planner.temperatures(optimism, actions), actions)

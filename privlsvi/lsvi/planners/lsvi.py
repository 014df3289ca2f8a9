"""Least-squares value iteration with an optimism bonus."""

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
from privlsvi.features.functions import made_up_features
from privlsvi.features.tables import BlockTable, FeatureTable, OneHotTable
from privlsvi.lsvi.planners.base import TIE, Bonus, IteratedPlanner, greedy
from privlsvi.lsvi.planners.regression import (
    DenseRegression,
    DiagonalRegression,
    Fit,
    RidgeRegression,
    diagonal_gains,
    ridge_terms,
)
from privlsvi.lsvi.planners.release import Release, Target
from privlsvi.matrices.symmetric import whiteners
from privlsvi.policies.policy import Policy


class Lsvi(IteratedPlanner):
    """U(s, a) = m + phi^T F y + the bonus, and V(s) = max_a U(s, a) clipped to the target's range."""

    name = "lsvi"
    bonus: InstanceOf[Bonus]
    bonus_scale: Real = Field(ge=0, le=1e6, description="a number from 0 to 1e6")

    def plan(self, release: Release) -> Policy:
        table, priorities = release.context.table, release.rng.random((release.horizon, release.actions))
        upper = AtFeatures(self, release, priorities) if table is None else AtStates(self, release, priorities, table)
        values: Floats | Callable[[Floats], Floats] | None = None
        for h in reversed(range(release.horizon)):
            values = upper.step(release.target(h, values))
        return upper.policy()


class UpperValues:
    """U_h of one backward pass, for the steps whose targets it has been given."""

    def __init__(self, planner: Lsvi, release: Release, priorities: Floats) -> None:
        self.planner, self.release, self.priorities = planner, release, priorities
        self.targets: dict[int, Target] = {}

    @cached_property
    def _whiteners(self) -> Floats:
        return whiteners(self.release.matrices)

    def _regression(self, index: int, features: Floats) -> RidgeRegression:
        """At features (n, A, d). With blocks, it is enough to give the first, as (n, 1, p)."""
        whitener = self._whiteners[index]
        rows = features[:, 0, : whitener.shape[-1]] if whitener.ndim == 3 else features.reshape(-1, len(whitener))
        return DenseRegression(whitener, rows, self.release.ridge, self.planner.iterations)

    def _bonus(self, regression: RidgeRegression, features: Callable[[], Floats], target: Target) -> Floats:
        bonus, fit = self.planner.bonus, Fit(regression, features, self.release, target.step)
        found = bonus.bonus(fit, Target(target.vector.copy(), *target[1:]))
        return checked_result(bonus, "bonus", found, regression.widths.shape)

    def _scores(self, regression: RidgeRegression, features: Callable[[], Floats], target: Target) -> Floats:
        """U, (n, A)."""
        scale = self.planner.bonus_scale * self.planner.bonus.step_factor(self.release, target)
        scores = target.centre + regression.predict(target.vector) + scale * self._bonus(regression, features, target)
        return scores.reshape(-1, self.release.actions)

    def _greedy(self, scores: Floats, half_range: Floats, priorities: Floats) -> Ints:
        best = scores.max(axis=-1, keepdims=True)
        return greedy(scores, best, self.planner.bonus.tie_margin(self.release, best, half_range), priorities)

    def _weights(self) -> Floats:
        """F y for each step, (H, d)."""
        vectors, matrices = np.array([self.targets[h].vector for h in sorted(self.targets)]), self.release.matrices
        ridge, iterations = self.release.ridge, self.planner.iterations
        if matrices.ndim == 2:
            return vectors / matrices * diagonal_gains(ridge / matrices, iterations)
        roots = self._whiteners
        solved = vectors.reshape(len(vectors), *roots.shape[1:-2], 1, -1) @ roots @ roots.mT
        return np.sum(ridge_terms(solved, roots, ridge, iterations), axis=0).reshape(vectors.shape)


def _clipped_best(scores: Floats, target: Target) -> Floats:
    return np.minimum(np.maximum(np.maximum.reduce(scores, axis=-1), target.low), target.high)


class AtStates(UpperValues):
    """At every state of a table, so that V is an array and the policy a table."""

    def __init__(self, planner: Lsvi, release: Release, priorities: Floats, table: FeatureTable) -> None:
        super().__init__(planner, release, priorities)
        self._table, self.scores = table, np.empty((release.horizon, table.states, table.actions))
        self._values = np.empty(self.scores.shape[:2])
        self._latest: dict[int, RidgeRegression] = {}  # Pooled steps share one. Keeping all would take H tables.

    def _at_table(self, index: int, matrix: Floats) -> RidgeRegression:
        table = self._table
        if matrix.ndim == 1 and isinstance(table, OneHotTable):
            return DiagonalRegression(matrix, table, self.release.ridge, self.planner.iterations)
        return self._regression(
            index, table.rows[:, None] if matrix.ndim == 3 and isinstance(table, BlockTable) else table.dense
        )

    def step(self, target: Target) -> Floats:
        index, self.targets[target.step] = self.release.context.index(target.step), target
        if index not in self._latest:
            self._latest = {index: self._at_table(index, self.release.matrices[index])}
        self.scores[target.step] = scores = self._scores(self._latest[index], lambda: self._table.dense, target)
        self._values[target.step] = values = _clipped_best(scores, target)
        return values

    def policy(self) -> Policy:
        half_ranges = np.array([self.targets[h].half_range for h in sorted(self.targets)])[:, None, None]
        actions = self._greedy(self.scores, half_ranges, self.priorities[:, None, :])
        scores = None
        if self.release.context.interpolates:  # Between nodes too, ties go by the priorities.
            behind, margin = self.scores - self.scores.max(axis=-1, keepdims=True), TIE * half_ranges
            scores = np.where(behind < -margin, behind, 0) + margin * (self.priorities[:, None, :] - 1)
        return Policy(actions, scores=scores, weights=self._weights(), values=self._values)


class AtFeatures(UpperValues, Pickled):
    """At any features (n, A, d), so that V and the policy are functions. It is the policy's `choose`."""

    def step(self, target: Target) -> Callable[[Floats], Floats]:
        self.targets[target.step], release = target, self.release

        def bonus(rows: Floats) -> Floats:
            return self._bonus(
                self._regression(release.context.index(target.step), rows), lambda: rows, target
            ).reshape(len(rows), -1)

        if not self.planner.bonus.is_built_in():
            name = f"{reference_to(type(self.planner.bonus))}.bonus"
            require_rowwise(
                bonus, made_up_features(release.actions, release.dimension, release.matrices.ndim == 4), name
            )
        return partial(self._values, target.step)

    def policy(self) -> Policy:
        return Policy(choose=self, weights=self._weights())

    def scores(self, h: int, features: Floats) -> Floats:
        regression = self._regression(self.release.context.index(h), features)
        return self._scores(regression, lambda: features, self.targets[h])

    def _values(self, h: int, features: Floats) -> Floats:
        return _clipped_best(self.scores(h, features), self.targets[h])

    def __call__(self, h: int, features: Floats) -> Ints:
        return self._greedy(self.scores(h, features), np.asarray(self.targets[h].half_range), self.priorities[h])

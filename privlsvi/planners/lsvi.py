"""Least-squares value iteration with an optimism bonus."""

from functools import partial

import numpy as np
from pydantic import Field, InstanceOf

from privlsvi.arrays import Floats, Ints
from privlsvi.common.parts import checked_result
from privlsvi.common.settings import Real
from privlsvi.common.symmetric import whiteners
from privlsvi.mdp.features import FeatureTable
from privlsvi.mdp.policy import Policy
from privlsvi.planners.base import Bonus, Planner, greedy
from privlsvi.planners.fit import DenseFit, DiagonalFit, Fit
from privlsvi.privacy.release import Release, Target


class Lsvi(Planner):
    """U(s, a) = m + phi^T Lambda^-1 y + the bonus, and V(s) = max_a U(s, a) clipped to the target's range."""

    name = "lsvi"
    bonus: InstanceOf[Bonus]
    bonus_scale: Real = Field(ge=0, le=1e6, description="a number from 0 to 1e6")

    def plan(self, release: Release) -> Policy:
        backup, table = Backup(self, release), release.problem.table
        priorities = release.rng.random((release.horizon, release.actions))
        if table is None:
            for h in reversed(range(release.horizon)):
                next_values = partial(backup.values, h + 1) if h + 1 < release.horizon else None
                backup.targets[h] = release.target(h, next_values)
            return Policy(choose=partial(backup.choose, priorities), weights=backup.weights())

        fits, values = backup.fits_on(table), None
        scores = np.empty((release.horizon, table.states, table.actions))
        rows = scores.reshape(release.horizon, -1)
        for h in reversed(range(release.horizon)):
            backup.targets[h] = target = release.target(h, values)
            rows[h] = backup.scores(fits[release.index(h)], target)
            values = _clipped_best(scores[h], target)
        half_ranges = np.array([backup.targets[h].half_range for h in range(release.horizon)])[:, None, None]
        actions = backup.greedy(scores, half_ranges, priorities[:, None, :])
        return Policy(actions, weights=backup.weights(), start_values=values)


def _clipped_best(scores: Floats, target: Target) -> Floats:
    return np.minimum(np.maximum(np.maximum.reduce(scores, axis=-1), target.low), target.high)


class Backup:
    """One backward pass: the regression of each step, which can be evaluated at any features."""

    def __init__(self, planner: Lsvi, release: Release) -> None:
        self._bonus, self._scale, self._release = planner.bonus, planner.bonus_scale, release
        self._diagonal = release.calibration.privacy.diagonal
        self._whiteners = release.matrices**-0.5 if self._diagonal else whiteners(release.matrices)
        self.targets: dict[int, Target] = {}

    def scores(self, fit: Fit, target: Target) -> Floats:
        """U, (n,)."""
        bonus = checked_result(self._bonus, "bonus", self._bonus.bonus(fit, target), fit.widths.shape)
        return (
            target.centre + fit.predict(target.vector) + self._scale * self._bonus.factor(self._release, target) * bonus
        )

    def greedy(self, scores: Floats, half_range: Floats, priorities: Floats) -> Ints:
        best = scores.max(axis=-1, keepdims=True)
        return greedy(scores, best, self._bonus.tie_margin(self._release, best, half_range), priorities)

    def weights(self) -> Floats:
        """Lambda^-1 y for each step, (H, d)."""
        vectors, roots = np.array([self.targets[h].vector for h in range(len(self.targets))]), self._whiteners
        return vectors * roots**2 if self._diagonal else (vectors[:, None] @ roots @ roots.mT)[:, 0]

    def fits_on(self, table: FeatureTable) -> list[Fit]:
        if self._diagonal:
            return [DiagonalFit(self._release, diagonal, table) for diagonal in self._release.matrices]
        return [self._fit(index, table.dense) for index in range(len(self._whiteners))]

    def _fit(self, index: int, features: Floats) -> Fit:
        rows = features.reshape(-1, features.shape[-1])
        return DenseFit(self._release, self._release.matrices[index], self._whiteners[index], rows)

    def scores_at(self, h: int, features: Floats) -> Floats:
        """U (n, A) for features (n, A, d)."""
        return self.scores(self._fit(self._release.index(h), features), self.targets[h]).reshape(features.shape[:-1])

    def values(self, h: int, features: Floats) -> Floats:
        return _clipped_best(self.scores_at(h, features), self.targets[h])

    def choose(self, priorities: Floats, h: int, features: Floats) -> Ints:
        return self.greedy(self.scores_at(h, features), np.asarray(self.targets[h].half_range), priorities[h])

"""Value iteration on an estimated tabular model, with a bonus from its variances.

After DP-UCBVI (Qiao and Wang, 2023). docs/methods.md gives the formulas.
"""

import math
from typing import Annotated, ClassVar, Literal, NamedTuple

import numpy as np
from pydantic import Field

from privlsvi.arrays import Floats, Ints
from privlsvi.common.errors import InputError
from privlsvi.common.settings import Word
from privlsvi.features.tables import OneHotTable
from privlsvi.lsvi.planners.base import TIE, IteratedPlanner, greedy
from privlsvi.lsvi.planners.release import Release, ReleasedStatistics
from privlsvi.matrices.theory import FAILURE_PROBABILITY
from privlsvi.policies.policy import Policy
from privlsvi.privacy.protocol import ReleaseProtocol
from privlsvi.problem import Problem


class _Estimate(NamedTuple):
    """One step's model of the d pairs. P is sparse: pair `pairs[i]` leads to `successors[i]` with `chances[i]`."""

    counts: Floats
    rewards: Floats
    pairs: Ints
    successors: Ints
    chances: Floats

    def mean(self, terms: Floats) -> Floats:
        return np.bincount(self.pairs, self.chances * terms, len(self.counts)).astype(float, copy=False)


class Ucbvi(IteratedPlanner):
    name = "ucbvi"
    BONUSES: ClassVar[tuple[str, ...]] = ("optimistic", "anytime")
    bonus: Annotated[Literal["optimistic", "anytime"], Word] = Field(
        default="optimistic", description="optimistic or anytime, since any other belongs to the lsvi planner"
    )

    @staticmethod
    def applies_to(problem: Problem) -> bool:
        return isinstance(problem.features, OneHotTable) and problem.features.unit_lengths

    def require_protocol(self, protocol: ReleaseProtocol) -> None:
        super().require_protocol(protocol)
        if not self.applies_to(protocol.problem):
            raise InputError("agent.planner is ucbvi, which needs one-hot features of length 1; use lsvi.")
        if protocol.targets:
            raise InputError(
                "agent.planner is ucbvi, which reads transition counts; use `method: lean`, "
                "or set privacy.release to statistics."
            )

    def plan(self, release: Release) -> Policy:
        table = release.context.table
        statistics = release.targets
        ranges = release.context.ranges
        if not (isinstance(table, OneHotTable) and isinstance(statistics, ReleasedStatistics)):
            raise InputError("the ucbvi planner needs one-hot features and released statistics.")
        estimates = [_estimate(release, statistics, index) for index in range(len(release.matrices))]
        optimism = [self._optimism(model, release.ridge, statistics.scale) for model in estimates]
        least, most = ranges.rewards
        width = ranges.reward_frame[1]
        scores = np.empty((release.horizon, table.states, table.actions))
        half_ranges = np.empty(release.horizon)
        planned = np.empty(scores.shape[:2])
        values = np.zeros(table.states + 1)  # The last is the end's.
        for h in reversed(range(release.horizon)):
            low, high, _, half_ranges[h] = ranges.of_target(values[:-1].min(), values[:-1].max())
            index = release.context.index(h)
            model = estimates[index]
            share, sampling, noise = optimism[index]
            mean = model.mean(values[model.successors])
            squares = (values[model.successors] - mean[model.pairs]) ** 2
            variance = model.mean(squares) + (model.rewards - least) * (most - model.rewards)
            upper = (1 - share) * (model.rewards + mean) + share * high + np.sqrt(sampling * variance) / 2
            if noise is not None:
                upper += noise * np.sqrt(width**2 + np.bincount(model.pairs, squares, len(mean))) / 2
            scores[h] = upper[table.axes]
            planned[h] = values[:-1] = scores[h].max(axis=1).clip(low, high)
        priorities = release.rng.random((release.horizon, 1, release.actions))
        actions = greedy(scores, scores.max(axis=-1, keepdims=True), TIE * half_ranges[:, None, None], priorities)
        return Policy(actions, values=planned)

    def _optimism(self, model: _Estimate, ridge: float, scale: float) -> tuple[Floats, Floats, Floats | None]:
        """For each pair: x, the share that goes to the top of the range; L / N; and s / N if noise is counted."""
        weights = model.counts + ridge
        share = (ridge / weights) ** self.iterations
        if self.bonus == "optimistic":
            return share, 1 / weights, None
        sampling = np.log1p(weights.sum() / weights) / weights
        return np.maximum(share, np.minimum(1, sampling)), sampling, scale / weights


def _estimate(release: Release, statistics: ReleasedStatistics, index: int) -> _Estimate:
    ranges = release.context.ranges
    matrix = release.matrices[index]
    visits = np.maximum(release.context.scales.layout.diagonal(matrix) - release.ridge, 0)
    middle, width = ranges.reward_frame
    least, most = ranges.rewards
    rewards = np.clip(middle + width * statistics.rewards[index] / np.where(visits > 0, visits, np.inf), least, most)

    can_end = ranges.ends_early or index + 1 == release.horizon
    transitions = statistics.transitions[index] if can_end else statistics.transitions[index, :-1]
    # An entry that noise alone could explain is taken for 0.
    cutoff = statistics.scale * math.sqrt(2 * math.log(max(1, statistics.transitions.size) / FAILURE_PROBABILITY))
    successors, pairs = np.divmod(np.flatnonzero(transitions > cutoff), release.dimension)
    kept = transitions[successors, pairs]
    totals = np.bincount(pairs, kept, release.dimension)
    counts = np.minimum(visits, totals) if release.horizon > 1 else visits
    return _Estimate(counts, rewards, pairs, successors, kept / totals[pairs])

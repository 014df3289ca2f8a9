"""Value iteration on an estimated tabular model, with a bonus from its variances.

After DP-UCBVI (Qiao and Wang, 2023). docs/methods.md gives the formulas.
"""

from typing import Annotated, ClassVar, Literal, NamedTuple

import numpy as np
from pydantic import Field

from privlsvi.arrays import Floats
from privlsvi.common.errors import InputError
from privlsvi.common.settings import Word
from privlsvi.features.tables import OneHotTable
from privlsvi.lsvi.planners.base import TIE, OptimisticPlanner, behind_the_best, greedy
from privlsvi.lsvi.planners.release import Release, ReleasedStatistics
from privlsvi.lsvi.planners.tabular import MODELS, TabularModel
from privlsvi.policies.policy import Policy
from privlsvi.privacy.protocol import ReleaseProtocol
from privlsvi.privacy.ranges import Ranges, TargetRange
from privlsvi.problem import Problem


class Uncertainty(NamedTuple):
    """What is unknown of each pair, whatever the values."""

    share: Floats  # x, the part of the estimate that goes to the top of the range.
    sampling: Floats  # L / N
    noise: Floats | None  # s / N, if the noise is counted.

    def of_backup(self, model: TabularModel, values: Floats, ranges: Ranges) -> tuple[Floats, Floats]:
        """r + P V, and the bonus for its sampling error and its noise."""
        least, most = ranges.rewards
        next_values = values[model.successors]
        mean = model.mean(next_values)
        squares = (next_values - mean[model.pairs]) ** 2
        variance = model.mean(squares) + (model.rewards - least) * (most - model.rewards)
        spread = np.sqrt(self.sampling * variance) / 2
        if self.noise is not None:
            width = ranges.reward_frame[1]
            spread += self.noise * np.sqrt(width**2 + np.bincount(model.pairs, squares, len(mean))) / 2
        return model.rewards + mean, spread


class Ucbvi(OptimisticPlanner):
    name = "ucbvi"
    BONUSES: ClassVar[tuple[str, ...]] = ("optimistic", "anytime")
    bonus: Annotated[Literal["optimistic", "anytime"], Word] = Field(
        default="optimistic", description="optimistic or anytime, since any other belongs to the lsvi planner"
    )
    transitions: Annotated[Literal["cutoff", "projected"], Word] = Field(
        default="cutoff", description="cutoff or projected"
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
        if not (isinstance(table, OneHotTable) and isinstance(statistics, ReleasedStatistics)):
            raise InputError("the ucbvi planner needs one-hot features and released statistics.")
        estimator = MODELS[self.transitions](release, statistics, table)
        models = [estimator.model(index) for index in range(len(release.matrices))]
        uncertainties = [self._uncertainty(model, release.ridge, statistics.scale) for model in models]

        ranges = release.context.ranges
        scores = np.empty((release.horizon, table.states, table.actions))
        optimism = np.empty(scores.shape)
        half_ranges = np.empty((release.horizon, 1, 1))
        values = np.zeros((release.horizon + 1, table.states + 1))  # The last state is the end.
        for h in reversed(range(release.horizon)):
            following = values[h + 1]
            bounds = ranges.of_target(following[:-1].min(), following[:-1].max())
            index = release.context.index(h)
            estimate, spread = uncertainties[index].of_backup(models[index], following, ranges)
            upper = self._bound(estimate, uncertainties[index].share, spread, bounds)
            scores[h] = upper[table.axes]
            optimism[h] = (upper - estimate)[table.axes]
            half_ranges[h] = bounds.half_range
            values[h, :-1] = scores[h].max(axis=1).clip(bounds.low, bounds.high)

        margin = TIE * half_ranges
        actions = greedy(scores, margin, release.rng.random((release.horizon, 1, release.actions)))
        if not self.temperature:
            return Policy(actions, values=values[:-1, :-1])
        temperatures = self.temperatures(optimism, actions)
        return Policy(
            actions, scores=behind_the_best(scores, margin), temperatures=temperatures, values=values[:-1, :-1]
        )

    def _bound(self, estimate: Floats, share: Floats, spread: Floats, bounds: TargetRange) -> Floats:
        """U for each pair, from r + P V."""
        return (1 - share) * estimate + share * bounds.high + spread

    def _uncertainty(self, model: TabularModel, ridge: float, scale: float) -> Uncertainty:
        weights = model.counts + ridge
        share = (ridge / weights) ** self.iterations
        if self.bonus == "optimistic":
            return Uncertainty(share, 1 / weights, None)
        sampling = np.log1p(weights.sum() / weights) / weights
        return Uncertainty(np.maximum(share, np.minimum(1, sampling)), sampling, scale / weights)

"""All that is agreed in public before the first user arrives."""

from collections.abc import Sequence
from dataclasses import dataclass

from privlsvi.matrices.scales import Scales
from privlsvi.privacy.calibrating import Calibration
from privlsvi.privacy.grid import Grid, PacedGrid
from privlsvi.privacy.pace import Pace
from privlsvi.privacy.ranges import Ranges
from privlsvi.privacy.targets import TargetBudget
from privlsvi.privacy.weights import UnitWeights
from privlsvi.problem import Problem


@dataclass(frozen=True)
class ReleaseProtocol:
    problem: Problem
    episodes: int
    ranges: Ranges
    scales: Scales
    timing: Sequence[int] | Pace  # The points of a fixed grid, or the rule of a paced one.
    calibration: Calibration
    targets: TargetBudget | None  # None if they are computed from released statistics.
    allowance: UnitWeights

    @property
    def pooled(self) -> bool:
        return self.scales.matrix_count < self.problem.horizon

    def new_grid(self) -> Grid:
        return PacedGrid(self.timing) if isinstance(self.timing, Pace) else Grid(self.timing)

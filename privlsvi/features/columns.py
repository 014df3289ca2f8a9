"""Features of a table's row, whose observation holds its numbers and then the places of its categories."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from privlsvi.arrays import Floats, Observations


@dataclass(frozen=True)
class ColumnFeatures:
    """An intercept, each number scaled to [-1, 1], and an indicator for each level of each category."""

    ranges: Sequence[tuple[float, float]]
    level_counts: Sequence[int]
    is_data: ClassVar[bool] = True

    @property
    def length(self) -> int:
        return 1 + len(self.ranges) + sum(self.level_counts)

    @property
    def bound(self) -> float:
        return math.sqrt(1 + len(self.ranges) + len(self.level_counts))

    def __call__(self, observations: Observations) -> Floats:
        numbers = len(self.ranges)
        low, high = np.reshape(self.ranges, (-1, 2)).T
        rows = np.zeros((len(observations), self.length))
        rows[:, 0] = 1
        rows[:, 1 : 1 + numbers] = np.clip((2 * observations[:, :numbers] - (low + high)) / (high - low), -1, 1)
        counts = np.array(self.level_counts, dtype=np.int64)
        levels = np.clip(observations[:, numbers:], 0, counts - 1).astype(np.int64)
        np.put_along_axis(rows, 1 + numbers + counts.cumsum() - counts + levels, 1, axis=1)
        return rows

"""The package's own linear features of the state: the coordinates of a Box, and the columns of a table."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

import gymnasium
import numpy as np
from gymnasium import spaces

from privlsvi.core.arrays import Floats, Observations
from privlsvi.core.errors import InputError
from privlsvi.core.mesh import MeshBounds, checked_bounds, is_bounded_box
from privlsvi.core.observations import unseeded
from privlsvi.core.stored import Stored
from privlsvi.core.task import Features

CONSTANT = 0.25  # A larger one drowns the coordinates, and a policy gradient then learns much less.


@dataclass(frozen=True)
class ScaledCoordinates(Stored):
    """Each is clipped to its bounds and scaled to [-1, 1]. A constant follows them."""

    bounds: Floats  # (k, 2)
    is_data: ClassVar[bool] = True

    def __call__(self, observations: Observations) -> Floats:
        low, high = self.bounds.T
        rows = np.full((len(observations), len(low) + 1), CONSTANT)
        scaled = (2 * observations.reshape(len(rows), -1) - (low + high)) / np.maximum(high - low, 1e-300)
        rows[:, :-1] = np.minimum(np.maximum(scaled, -1), 1)
        return rows


def is_linear(choice: object) -> bool:
    return isinstance(choice, str) and choice.strip().lower() == "linear"


def linear_features(space: gymnasium.Space[Any], actions: int, bounds: MeshBounds | None) -> Features:
    if not isinstance(space, spaces.Box):
        raise InputError(f"env.state_features is linear, but the observations are {space}; it needs a Box.")
    if bounds is None and not is_bounded_box(space):
        raise InputError(
            "env.state_features is linear, but the Box is unbounded; give env.mesh_bounds, a [low, high] for each of "
            f"its {space.low.size} coordinates."
        )
    length = space.low.size
    varying = np.where(space.low < space.high, 2, 1).ravel().tolist()
    ends = np.array(checked_bounds(space, varying, bounds))
    bound = math.hypot(length**0.5, CONSTANT)
    return Features(ScaledCoordinates(ends), actions, actions * (length + 1), True, bound, unseeded(space))


@dataclass(frozen=True)
class ColumnFeatures(Stored):
    """An intercept, each number scaled to [-1, 1], and an indicator for each level of each category.

    An observation holds the numbers of a row, and then the places of its categories.
    """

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

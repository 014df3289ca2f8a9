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
from privlsvi.core.stored import Stored
from privlsvi.problem.features import Features
from privlsvi.problem.mesh import MeshBounds, checked_bounds, is_bounded_box
from privlsvi.problem.observations import unseeded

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
class CentredColumns(Stored):
    """A constant, each number scaled to [-1, 1], and the indicators of each category less their mean.

    The columns share equally what the constant leaves of a squared norm of 1. An observation holds the numbers of a
    row, and then the places of its categories. With `has_blanks`, the place after the last level is a blank. It has an
    indicator of its own and is in the middle of the others, so a model that has seen none treats it as an average row.
    """

    ranges: Sequence[tuple[float, float]]
    level_counts: Sequence[int]
    has_blanks: bool = False
    is_data: ClassVar[bool] = True

    @property
    def length(self) -> int:
        return 1 + len(self.ranges) + sum(count + self.has_blanks for count in self.level_counts)

    @property
    def constant(self) -> float:
        return math.sqrt(1 / 3) if self.length > 1 else 1.0

    def __call__(self, observations: Observations) -> Floats:
        low, high = np.reshape(self.ranges, (-1, 2)).T
        columns = [np.clip((2 * observations[:, : len(low)] - (low + high)) / (high - low), -1, 1)]
        for place, count in enumerate(self.level_counts, len(low)):
            levels = observations[:, place, None].clip(0, count - 1 + self.has_blanks).astype(np.int64)
            centred = ((levels == np.arange(count)) - 1 / count) / math.sqrt(1 - 1 / max(count, 2))
            is_blank = levels == count
            columns += [centred * ~is_blank, is_blank] if self.has_blanks else [centred]
        share = math.sqrt((1 - self.constant**2) / max(1, observations.shape[1]))
        return np.hstack([np.full((len(observations), 1), self.constant), share * np.hstack(columns)])

"""The coordinates of a Box as features of the state."""

import math
from dataclasses import dataclass
from typing import Any, ClassVar

import gymnasium
import numpy as np
from gymnasium import spaces

from privlsvi.arrays import Floats, Observations
from privlsvi.common.errors import InputError
from privlsvi.features.functions import StateFeatureFunction
from privlsvi.features.mesh import MeshBounds, checked_bounds, is_bounded_box

CONSTANT = 0.25  # A larger one drowns the coordinates, and a policy gradient then learns much less.


@dataclass(frozen=True)
class ScaledCoordinates:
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


def linear_features(space: gymnasium.Space[Any], actions: int, bounds: MeshBounds | None) -> StateFeatureFunction:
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
    return StateFeatureFunction(
        ScaledCoordinates(ends), space, actions, actions * (length + 1), math.hypot(length**0.5, CONSTANT)
    )

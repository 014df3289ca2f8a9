"""The noise of a running sum whose terms each carry their own: C is the identity."""

import math

import numpy as np

from privlsvi.arrays import Floats
from privlsvi.privacy.mechanisms.base import Path


class RandomWalk:
    buffers = 1

    def __init__(self, terms: float) -> None:
        self.row_norm = math.sqrt(terms)

    def column_norm(self, releases: int) -> float:
        return float(releases > 0)

    def noise(self, state: Floats) -> Floats:
        return state[..., 0, :]

    def jump(self, state: Floats, position: int, count: int, rng: np.random.Generator) -> Floats:
        state += math.sqrt(count) * rng.standard_normal(state.shape)
        return state

    def path(self, state: Floats, position: int, count: int, rng: np.random.Generator) -> Path:
        noise = state.T + rng.standard_normal((state.shape[-1], count)).cumsum(axis=1)
        return Path(noise, lambda steps: noise[None, :, steps - 1])

"""One release, after the last user. There is no continual mechanism, so ||B|| = ||C|| = 1."""

import math
from collections.abc import Sequence
from typing import Protocol

import numpy as np

from privlsvi.arrays import Floats, Ints
from privlsvi.common.errors import BudgetError
from privlsvi.privacy.mechanisms.base import CorrelatedNoise
from privlsvi.privacy.mechanisms.walk import RandomWalk
from privlsvi.privacy.statistics import Statistic
from privlsvi.privacy.sums import CleanSum, PrivateSum, Wiretap
from privlsvi.privacy.trust import Central, Streams, SummedNoise, Trust


class Randomness(Protocol):
    """All that is secret about a release."""

    def gaussian(self, name: str, clean: Floats, sensitivity: float, sigma: float) -> Floats:
        """A vector with independent noise of scale at least `sigma` in each entry."""

    def permutation(self, count: int) -> Ints:
        """A uniform one."""


class Seeded:
    """For simulations."""

    def __init__(self, rng: np.random.Generator) -> None:
        self._rng = rng

    def gaussian(self, name: str, clean: Floats, sensitivity: float, sigma: float) -> Floats:
        return self._rng.normal(clean, sigma)

    def permutation(self, count: int) -> Ints:
        return self._rng.permutation(count)


class Once(Trust):
    """A curator who releases each sum once. With no `randomness` of its own, it takes the run's streams."""

    name = Central.name
    trusted = "whoever holds the log"
    mechanism_name = "gaussian"
    holders = 1

    def __init__(self, episodes_per_user: int, randomness: Randomness | None = None) -> None:
        self._episodes_per_user = episodes_per_user
        self._randomness = randomness

    def summed_noise(self, episodes: int, points: Sequence[int], releases: int) -> SummedNoise:
        return SummedNoise(RandomWalk(1))

    def private_sum(
        self, statistic: Statistic, process: CorrelatedNoise, sigma: float, streams: Streams, wiretap: Wiretap
    ) -> PrivateSum:
        sensitivity = self._episodes_per_user * math.sqrt(statistic.squared_sensitivity * statistic.pooled_steps)
        return SingleRelease(statistic, sensitivity, sigma, self._randomness or Seeded(streams(statistic.stream)))


class SingleRelease(CleanSum):
    def __init__(self, statistic: Statistic, sensitivity: float, sigma: float, randomness: Randomness) -> None:
        super().__init__(statistic)
        self._sensitivity = sensitivity
        self._sigma = sigma
        self._randomness = randomness
        self._spent = False

    def release(self, position: int, plus: Floats | float = 0.0) -> Floats:
        """A symmetric matrix's entries are scaled so that their Euclidean norm is its Frobenius norm."""
        statistic = self._statistic
        if self._spent:
            raise BudgetError(f"the budget covers one release of the {statistic.name}, and it has been made.")
        self._spent = True
        entries = statistic.pack(self.clean) / statistic.noise_scales()
        noisy = self._randomness.gaussian(statistic.name, entries.ravel(), self._sensitivity, self._sigma)
        return statistic.unpack(noisy.reshape(entries.shape) * statistic.noise_scales()) + plus

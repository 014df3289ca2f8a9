"""The four trust models: who adds the noise, and the law of the noise that reaches the server."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from privlsvi.privacy.mechanisms.base import CorrelatedNoise, Mechanism
from privlsvi.privacy.mechanisms.walk import RandomWalk
from privlsvi.privacy.statistics import Statistic
from privlsvi.privacy.sums import Curator, Federation, PrivateSum, Users, Wiretap

Processes = Callable[[Mechanism, int], CorrelatedNoise]  # For a number of releases.
Streams = Callable[[str], np.random.Generator]


class SummedNoise(NamedTuple):
    """The noise of all parties together."""

    process: CorrelatedNoise
    parties: int = 1  # How many parties' draws each of its own draws sums.
    users_per_draw: int | None = None  # If it grows with the users, and not with the releases.

    def position(self, release: int, users: int) -> int:
        """How many draws it has taken by this release, which follows this many users."""
        return users // self.users_per_draw if self.users_per_draw else release


class Trust(ABC):
    name: str
    trusted: str
    mechanism_name = "independent"
    holders = 0  # Of running sums with their noise.
    spends_on_sending = False  # Whether a user's message is exposed before any release.

    def group_factor(self, episodes: int) -> float:
        """How far replacing this many episodes can move what is released, where one moves it by 1."""
        return episodes

    @abstractmethod
    def summed_noise(self, episodes: int, points: Sequence[int], releases: int) -> SummedNoise:
        """For a grid of at most this many releases, whose points are given if they are fixed."""

    @abstractmethod
    def private_sum(
        self, statistic: Statistic, process: CorrelatedNoise, sigma: float, streams: Streams, wiretap: Wiretap
    ) -> PrivateSum:
        """The real parties, each of whom draws noise of scale `sigma`."""


class Central(Trust):
    name = "central"
    trusted = "the server"
    holders = 1

    def __init__(self, mechanism: Mechanism, process_for: Processes) -> None:
        self._process_for = process_for
        self.mechanism = mechanism
        self.mechanism_name = mechanism.name

    def summed_noise(self, episodes: int, points: Sequence[int], releases: int) -> SummedNoise:
        return SummedNoise(self._process_for(self.mechanism, releases), self.holders)

    def private_sum(
        self, statistic: Statistic, process: CorrelatedNoise, sigma: float, streams: Streams, wiretap: Wiretap
    ) -> PrivateSum:
        return Curator(statistic, process, sigma, streams(statistic.stream))


class Federated(Central):
    name = "federated"
    trusted = "the user's own silo"

    def __init__(self, mechanism: Mechanism, process_for: Processes, silos: int) -> None:
        super().__init__(mechanism, process_for)
        self.holders = silos

    def private_sum(
        self, statistic: Statistic, process: CorrelatedNoise, sigma: float, streams: Streams, wiretap: Wiretap
    ) -> PrivateSum:
        purposes = [statistic.stream, *(f"{statistic.stream} of silo {silo}" for silo in range(1, self.holders))]
        return Federation(statistic.name, [Curator(statistic, process, sigma, streams(p)) for p in purposes], wiretap)


class Distributed(Trust):
    name = "distributed"
    trusted = "the aggregator, and the cell's other users to add their shares of noise and keep them secret"

    def summed_noise(self, episodes: int, points: Sequence[int], releases: int) -> SummedNoise:
        return SummedNoise(RandomWalk(releases))

    def private_sum(
        self, statistic: Statistic, process: CorrelatedNoise, sigma: float, streams: Streams, wiretap: Wiretap
    ) -> PrivateSum:
        return Users(statistic, sigma, True, streams("users' noise"), wiretap)


class Local(Trust):
    name = "local"
    trusted = "no one"
    spends_on_sending = True

    def group_factor(self, episodes: int) -> float:
        return math.sqrt(episodes)  # Each episode has a message, and noise, of its own.

    def summed_noise(self, episodes: int, points: Sequence[int], releases: int) -> SummedNoise:
        stride = points.step if isinstance(points, range) and points.start == points.step else 1
        return SummedNoise(RandomWalk(episodes / stride), stride, stride)

    def private_sum(
        self, statistic: Statistic, process: CorrelatedNoise, sigma: float, streams: Streams, wiretap: Wiretap
    ) -> PrivateSum:
        return Users(statistic, sigma, False, streams("users' noise"), wiretap)

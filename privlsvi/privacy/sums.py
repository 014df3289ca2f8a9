"""The private running sum of a statistic, as each trust model makes it: by a curator, by silos, or by the users."""

import math
from collections.abc import Callable
from typing import NamedTuple, Protocol

import numpy as np

from privlsvi.arrays import Floats
from privlsvi.privacy.mechanisms.base import CorrelatedNoise
from privlsvi.privacy.noise import ContinualNoise
from privlsvi.privacy.statistics import Statistic
from privlsvi.privacy.transitions import Transitions

_MANY_USERS = 10**9


class Message(NamedTuple):
    """All that leaves a party. Its shape is fixed, and every entry is noisy."""

    kind: str  # The statistic's name.
    sums: Floats


Wiretap = Callable[[Message], object]


class PrivateSum(Protocol):
    @property
    def clean(self) -> Floats:
        """The sum without noise, for the simulator's view alone."""

    def add(self, transitions: Transitions, cell: int | None, /) -> None:
        """Take in users of a grid cell of this length, or None for the last. Only a curator takes several at once."""

    def release(self, position: int, plus: Floats | float = 0.0) -> Floats:
        """The noisy sum, plus something public."""


class CleanSum:
    def __init__(self, statistic: Statistic) -> None:
        self._statistic = statistic
        self.users = 0
        self.clean = np.zeros(statistic.shape)
        self.rounding = np.zeros(statistic.shape if statistic.ill_conditioned else ())

    def add(self, transitions: Transitions, cell: int | None) -> None:
        if self.users > _MANY_USERS and self._statistic.ill_conditioned:
            # Kahan's summation. Plain sums would round away what a few users add to a nearly collinear direction.
            owed = self._statistic.of(transitions) - self.rounding
            total = self.clean + owed
            self.rounding = (total - self.clean) - owed
            self.clean = total
        else:
            self._statistic.add(self.clean, transitions)
        self.users += transitions.users


class Curator(CleanSum):
    """A trusted holder of many users' data, with a continual mechanism: the central server, or one silo.

    With the scale of all the parties' noise together, it also stands in for those of any trust model.
    """

    def __init__(
        self, statistic: Statistic, process: CorrelatedNoise | None, sigma: float, rng: np.random.Generator
    ) -> None:
        super().__init__(statistic)
        self.noise = (
            ContinualNoise(process, sigma * statistic.noise_scales(), statistic.shape[0], rng) if process else None
        )

    def release(self, position: int, plus: Floats | float = 0.0) -> Floats:
        total = self.clean + plus
        if self.noise:
            total += self._statistic.unpack(self.noise.at(position))
        return total


class Federation:
    """Users are dealt to the silos in turn. Every silo sends at every sync, even if it has no new user."""

    def __init__(self, name: str, silos: list[Curator], wiretap: Wiretap) -> None:
        self._name = name
        self.silos = silos
        self._wiretap = wiretap
        self.users = 0

    @property
    def clean(self) -> Floats:
        return np.sum([silo.clean for silo in self.silos], axis=0)

    def add(self, episode: Transitions, cell: int | None) -> None:
        self.silos[self.users % len(self.silos)].add(episode, cell)
        self.users += 1

    def release(self, position: int, plus: Floats | float = 0.0) -> Floats:
        total = np.zeros(())
        for silo in self.silos:
            message = Message(self._name, silo.release(position))
            self._wiretap(message)
            total = total + message.sums
        return total + plus


class Users:
    """Each user adds a share of the noise to their own sums. An aggregator reveals only the sum of a group.

    The group is the cell under distributed trust, and the one user under local trust.
    """

    def __init__(
        self, statistic: Statistic, sigma: float, whole_cells: bool, rng: np.random.Generator, wiretap: Wiretap
    ) -> None:
        self._statistic = statistic
        self._sigma = sigma
        self._whole_cells = whole_cells
        self.rng = rng
        self._wiretap = wiretap
        self.clean, self.aggregated, self.revealed = (np.zeros(statistic.shape) for _ in range(3))
        self.waiting = 0

    def add(self, episode: Transitions, cell: int | None) -> None:
        own = self._statistic.of(episode)
        self.clean += own
        if cell is None:
            return
        group = cell if self._whole_cells else 1
        self.aggregated = self.aggregated + self._noisy(own, 1 / group)
        self.waiting += 1
        if self.waiting == group:
            self._wiretap(Message(self._statistic.name, self.aggregated))
            self.revealed += self.aggregated
            self.aggregated = np.zeros(own.shape)
            self.waiting = 0

    def _noisy(self, own: Floats, share: float) -> Floats:
        """What one user sends, with this share of the noise's variance."""
        scales = self._sigma * math.sqrt(share) * self._statistic.noise_scales()
        return own + self._statistic.unpack(scales * self.rng.standard_normal((len(own), len(scales))))

    def release(self, position: int, plus: Floats | float = 0.0) -> Floats:
        return self.revealed + plus

"""Those who hold raw data and add the noise: one curator, several silos, or the users themselves."""

import math
from collections.abc import Callable
from typing import NamedTuple, Protocol

import numpy as np

from privlsvi.arrays import Floats
from privlsvi.common.seeding import stream
from privlsvi.privacy.calibration import Calibration
from privlsvi.privacy.data import Episodes, Tally
from privlsvi.privacy.history import History, statistics_shape
from privlsvi.privacy.noise import ContinualNoise


class Message(NamedTuple):
    """All that leaves a party. Its shape is fixed, and every entry is noisy."""

    kind: str  # matrices or statistics
    sums: Floats


Wiretap = Callable[[Message], None]


class Server:
    """The code that no one has to trust. It only adds up messages."""

    def __init__(self, wiretap: Wiretap | None) -> None:
        self._wiretap = wiretap
        self.totals: dict[str, Floats] = {}

    def receive(self, message: Message) -> None:
        if self._wiretap:
            self._wiretap(message)
        self.totals[message.kind] = self.totals.get(message.kind, 0) + message.sums


class Parties(Protocol):
    @property
    def clean_gram(self) -> Floats:
        """For the simulator's view alone."""

    def add(self, data: Episodes | Tally, cell: int | None) -> None:
        """Take in episodes of a grid cell of this length. None is the last cell, which is never revealed."""

    def matrices(self, position: int, ridge: Floats | float = 0.0) -> Floats:
        """The noisy sum of phi phi^T, plus `ridge`."""

    def statistics(self, position: int) -> Floats:
        """The noisy R and T."""


class Curator:
    """A trusted holder of many users' data, with a continual mechanism: the central server, or one silo.

    With the calibration's whole `spread`, it also stands in for all the parties of any trust model, by drawing
    the sum of their noise directly.
    """

    def __init__(self, calibration: Calibration, spread: float, seed: int | None, silo: int = 0) -> None:
        self.history, self._form = History(calibration), calibration.scales.form
        self.matrix_noise: ContinualNoise | None = None
        self._statistics_noise: ContinualNoise | None = None
        if process := calibration.process:
            steps, *shape = statistics_shape(calibration)
            own = f" of silo {silo}" if silo else ""
            scales = calibration.sigma * spread * self._form.noise_scales()
            self.matrix_noise = ContinualNoise(process, scales, steps, stream(seed, f"matrix noise{own}"))
            if calibration.statistics:
                scales = np.broadcast_to(calibration.statistics_sigma * spread, math.prod(shape))
                self._statistics_noise = ContinualNoise(process, scales, steps, stream(seed, f"statistics noise{own}"))

    @property
    def clean_gram(self) -> Floats:
        return self.history.gram

    def add(self, data: Episodes | Tally, cell: int | None) -> None:
        self.history.add(data)

    def matrices(self, position: int, ridge: Floats | float = 0.0) -> Floats:
        clean = self.history.gram + ridge
        return clean + self._form.unpack(self.matrix_noise.at(position)) if self.matrix_noise else clean

    def statistics(self, position: int) -> Floats:
        statistics = self.history.statistics()
        if self._statistics_noise:
            statistics += self._statistics_noise.at(position).reshape(statistics.shape)
        return statistics


class Federation:
    """Users are dealt to the silos in turn. Every silo sends at every sync, even if it has no new user."""

    def __init__(self, calibration: Calibration, seed: int | None, wiretap: Wiretap | None) -> None:
        count = calibration.privacy.silos or 1
        self.silos = [Curator(calibration, calibration.pooling_spread, seed, silo) for silo in range(count)]
        self._wiretap, self._users = wiretap, 0

    @property
    def clean_gram(self) -> Floats:
        return np.sum([silo.clean_gram for silo in self.silos], axis=0)

    def add(self, data: Episodes | Tally, cell: int | None) -> None:
        for episode in _one_by_one(data):
            self.silos[self._users % len(self.silos)].add(episode, cell)
            self._users += 1

    def _sync(self, kind: str, send: Callable[[Curator], Floats]) -> Floats:
        server = Server(self._wiretap)  # A silo's message holds its running sum, so each sync starts afresh.
        for silo in self.silos:
            server.receive(Message(kind, send(silo)))
        return server.totals[kind]

    def matrices(self, position: int, ridge: Floats | float = 0.0) -> Floats:
        return self._sync("matrices", lambda silo: silo.matrices(position)) + ridge

    def statistics(self, position: int) -> Floats:
        return self._sync("statistics", lambda silo: silo.statistics(position))


class Users:
    """Each user adds noise to their own sums: all of it under local trust, and a share under distributed trust.

    Shares go through an aggregator, which passes on nothing but the sum of a whole cell.
    """

    def __init__(self, calibration: Calibration, seed: int | None, wiretap: Wiretap | None) -> None:
        self._calibration, self._rng = calibration, stream(seed, "users' noise")
        self._server, self._aggregator = Server(wiretap), Server(None)
        self._waiting = 0
        self.clean_gram = History(calibration).gram

    def add(self, data: Episodes | Tally, cell: int | None) -> None:
        for episode in _one_by_one(data):
            own = History(self._calibration)
            own.add(episode)
            self.clean_gram += own.gram
            if cell is None:
                continue
            sharers = cell if self._calibration.privacy.trust == "distributed" else 1
            for message in self._messages(own, 1 / sharers):
                self._aggregator.receive(message)
            self._waiting += 1
            if self._waiting == sharers:
                for kind, sums in self._aggregator.totals.items():
                    self._server.receive(Message(kind, sums))
                self._aggregator, self._waiting = Server(None), 0

    def _messages(self, own: History, share: float) -> tuple[Message, Message]:
        """What one user sends, with this share of the noise's variance."""
        calibration, form = self._calibration, self._calibration.scales.form
        spread, statistics = calibration.pooling_spread * math.sqrt(share), own.statistics()
        noise = (
            calibration.sigma * spread * form.noise_scales() * self._rng.standard_normal((len(own.gram), form.width))
        )
        return (
            Message("matrices", own.gram + form.unpack(noise)),
            Message("statistics", self._rng.normal(statistics, calibration.statistics_sigma * spread)),
        )

    def matrices(self, position: int, ridge: Floats | float = 0.0) -> Floats:
        return self._server.totals["matrices"] + ridge

    def statistics(self, position: int) -> Floats:
        return self._server.totals["statistics"].copy()


def _one_by_one(data: Episodes | Tally) -> list[Episodes]:
    if isinstance(data, Tally):
        raise TypeError("real parties need single episodes; counts go to a curator, who draws their summed noise")
    return [data.part(slice(i, i + 1)) for i in range(data.length)]

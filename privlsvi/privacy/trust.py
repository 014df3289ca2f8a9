"""Who stands in for a central curator: silos, the users themselves, or the holder of a log."""

import math
from typing import Protocol

import numpy as np
from numpy.random import Generator

from privlsvi.core.arrays import Floats, Ints
from privlsvi.core.errors import BudgetError
from privlsvi.core.stored import Stored
from privlsvi.privacy.accounting import Calibration
from privlsvi.privacy.laws import GAUSSIAN, Law
from privlsvi.privacy.running import GRAM, Curator, Source, Sums, Terms, free_entries, rounded, shaped, zeros
from privlsvi.problem.matrices import triangle


def sent(name: str, message: Floats) -> Floats:
    """All that leaves a silo or a group of users passes here, where the audit listens."""
    return message


class Silos(Stored):
    """Users are dealt to the silos in turn. Every silo sends at every sync, even if it has no new user."""

    def __init__(self, calibration: Calibration) -> None:
        self.silos = [Curator(calibration.sums, calibration.processes) for _ in range(calibration.parties)]
        self.users = 0

    @property
    def clean(self) -> Sums:
        return {GRAM: np.sum([silo.clean[GRAM] for silo in self.silos], axis=0)}

    def add(self, terms: Terms, users: int, cell: int | None, source: Source) -> None:
        self.silos[self.users % len(self.silos)].add(terms, users, cell, source)
        self.users += users

    def release(self, name: str, position: int, rng: Generator) -> Floats:
        total = np.zeros(())
        for silo in self.silos:
            total = total + sent(name, rounded(silo.release(name, position, rng), silo.sigmas[name]))
        return total


class Users(Stored):
    """Each user adds a share of the noise to their own sums, and an aggregator reveals only the sum of a group.

    The group is the cell under distributed trust, and the one user under local trust.
    """

    law: Law = GAUSSIAN

    def __init__(self, calibration: Calibration) -> None:
        self.law = calibration.law
        self.sums = calibration.sums
        self.alone = calibration.users_per_draw is not None
        self.clean = {GRAM: np.zeros(self.sums[GRAM].shape)}  # For a simulator's diagnostics.
        self.aggregated = zeros(self.sums)
        self.revealed = zeros(self.sums)
        self.waiting = 0

    def add(self, terms: Terms, users: int, cell: int | None, source: Source) -> None:
        own = zeros(self.sums)
        terms(own)
        self.clean[GRAM] += own[GRAM]
        if cell is None:  # The last cell is never revealed.
            return
        group = 1 if self.alone else cell
        rng = source()
        for name, each in self.sums.items():
            draws = self.law.draws(rng, 1, (each.shape[0], free_entries(name, each.shape)))
            self.aggregated[name] += own[name] + shaped(
                name, each.shape, each.sigma / math.sqrt(group) * draws, self.law
            )
        self.waiting += 1
        if self.waiting == group:
            for name, total in self.aggregated.items():
                self.revealed[name] += sent(name, rounded(total, self.sums[name].sigma))
            self.aggregated = zeros(self.sums)
            self.waiting = 0

    def release(self, name: str, position: int, rng: Generator) -> Floats:
        return self.revealed[name].copy()


class Randomness(Protocol):
    """All that is secret about the release of a log."""

    certified: dict[str, dict[str, float]]  # By release, the `sigma` that was really used, if it is another.

    def gaussian(self, name: str, clean: Floats, sensitivity: float, sigma: float) -> Floats:
        """A vector with independent noise of scale at least `sigma` in each entry."""

    def permutation(self, count: int) -> Ints:
        """A uniform one."""


class Holder(Curator):
    """Whoever holds a log. Each sum is released once, with noise from a source of the holder's own."""

    def __init__(self, calibration: Calibration, randomness: Randomness) -> None:
        super().__init__(calibration.sums, {})
        self.unspent = dict(calibration.sums)
        self.randomness = randomness

    def release(self, name: str, position: int, rng: Generator) -> Floats:
        if name not in self.unspent:
            raise BudgetError(f"the budget covers one release of the {name}, and it has been made.")
        each = self.unspent.pop(name)
        entries = self.clean[name].reshape(each.shape[0], -1)
        if name == GRAM:  # Scaled so that their Euclidean norm is the matrix's Frobenius norm.
            places, _, scales = triangle(*each.shape[1:3])
            entries = entries[:, places] / scales
        noisy = self.randomness.gaussian(name, entries.ravel(), each.sensitivity, each.sigma)
        return shaped(name, each.shape, noisy.reshape(entries.shape))

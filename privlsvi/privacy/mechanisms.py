"""Continual mechanisms, which correlate the noise of a running sum between its releases."""

import math
from abc import abstractmethod

import numpy as np
from numpy.typing import ArrayLike
from scipy.linalg import solve_triangular, toeplitz

from privlsvi.core.arrays import Floats
from privlsvi.core.errors import InputError
from privlsvi.core.parts import Part, bad_result, checked_result
from privlsvi.core.userfiles import reference_to
from privlsvi.privacy.blt import fitted_gaps
from privlsvi.privacy.running import BufferedToeplitz, Path, Process, Tree

MAX_RELEASES = 4096  # Of a mechanism whose matrices are written out.


class Mechanism(Part):
    """A way to release n running sums: as B (C x + z), where B C is the lower triangle of ones and z is noise."""

    prefix = "privacy."
    key = "privacy.mechanism"
    interface = "privlsvi.Mechanism"

    @abstractmethod
    def factorise(self, releases: int) -> tuple[ArrayLike, ArrayLike]:
        """B (n, m) and C (m, n). The package checks their product, and calibrates the noise to their norms."""


class Blt(Mechanism):
    """Buffered linear Toeplitz matrices, fitted to the number of releases."""

    name = "blt"

    def factorise(self, releases: int) -> tuple[Floats, Floats]:
        process = BufferedToeplitz(releases, fitted_gaps(releases))
        left = np.tril(toeplitz(process.decays(np.arange(releases)) @ process.weights))
        return left, solve_triangular(left, np.tri(releases), lower=True)


class BinaryTree(Mechanism):
    """The binary mechanism: release t sums one node for each set bit of t."""

    name = "tree"

    def factorise(self, releases: int) -> tuple[Floats, Floats]:
        ends = np.arange(1, releases + 1)  # Node t sums the cells after t less its lowest set bit, up to t.
        sizes = ends & -ends
        used = (ends <= ends[:, None]) & (ends[:, None] < ends + sizes)
        covered = ((ends - sizes)[:, None] < ends) & (ends <= ends[:, None])
        return used.astype(float), covered.astype(float)


MECHANISMS: dict[str, type[Mechanism]] = {"blt": Blt, "tree": BinaryTree}


def process_for(mechanism: Mechanism, releases: int) -> Process:
    """Only the built-in classes have closed forms, so that no subclass can supply norms of its own."""
    if type(mechanism) is Blt:
        return BufferedToeplitz(releases, fitted_gaps(releases))
    return Tree(releases) if type(mechanism) is BinaryTree else DenseProcess(mechanism, releases)


def _checked_left_factor(mechanism: Mechanism, releases: int) -> Floats:
    if releases > MAX_RELEASES:
        raise InputError(
            f"{reference_to(type(mechanism))} would need matrices for {releases} releases, past the limit of "
            f"{MAX_RELEASES}; lower privacy.max_releases on a paced grid. On a fixed one, set switching.check_every "
            "to paced or to a larger number, or give a schedule fewer points."
        )
    factors = mechanism.factorise(releases)
    if not (isinstance(factors, tuple | list) and len(factors) == 2):
        raise bad_result(mechanism, "factorise", f"a {type(factors).__name__}", "the pair (B, C)")
    inner = np.shape(factors[0])[-1] if np.ndim(factors[0]) else releases
    left = checked_result(mechanism, "factorise", factors[0], (releases, inner)).astype(float)
    right = checked_result(mechanism, "factorise", factors[1], (inner, releases))
    if not (error := np.abs(left @ right - np.tri(releases)).max()) <= 1e-6:
        wanted = "B and C whose product is the lower triangle of ones, np.tri(n)"
        raise bad_result(mechanism, "factorise", f"factors whose product is off by {error:.3g}", wanted)
    return left


class DenseProcess(Process):
    """The noise B z has the law of L z, with L L^T = B B^T and L lower triangular, so that is what runs.

    Its own right factor L^-1 A is lower triangular too, as the proof needs, and its norms are computed here.
    Buffer 0 holds the latest release's noise, and buffer t holds draw t.
    """

    def __init__(self, mechanism: Mechanism, releases: int) -> None:
        self.buffers = releases + 1
        with np.errstate(all="ignore"):  # The calibration refuses norms that overflow.
            self.left = np.asarray(np.linalg.qr(_checked_left_factor(mechanism, releases).T, mode="r")).T
            right = solve_triangular(self.left, np.tri(releases), lower=True, check_finite=False)
            self.column_norms = np.sqrt(np.cumsum(right**2, axis=0).max(axis=1))
            self.row_norm = float(np.linalg.norm(self.left, axis=1).max())

    def column_norm(self, releases: int) -> float:
        return float(self.column_norms[releases - 1]) if releases else 0.0

    def row_norm_at(self, position: int) -> float:
        return float(np.linalg.norm(self.left[position - 1]))

    def jump(self, state: Floats, position: int, count: int, rng: np.random.Generator) -> Floats:
        end = position + count
        state[..., position + 1 : end + 1, :] = rng.standard_normal((*state.shape[:-2], count, state.shape[-1]))
        state[..., 0, :] = self.left[end - 1, :end] @ state[..., 1 : end + 1, :]
        return state

    def path(self, state: Floats, position: int, count: int, rng: np.random.Generator) -> Path:
        state = self.jump(state.copy(), position, count, rng)
        end = position + count
        noise = self.left[position:end, :end] @ state[1 : end + 1]

        def state_after(steps: int) -> Floats:
            return np.vstack([noise[steps - 1], state[1:]])  # The next jump overwrites the draws beyond it.

        return Path(noise.T, state_after)


class Epochs(Process):
    """A mechanism with no last release. It is run afresh in epochs, each twice as long as the one before.

    A release adds the last releases of the finished epochs to that of the current one. A user lies in one epoch, so
    each epoch may spend the whole budget. Its noise is scaled so that all have the column norm of the first.
    Buffer 0 holds the latest release's noise, buffer 1 that of the finished epochs, and the rest are the current one's.
    """

    def __init__(self, mechanism: Mechanism, first: int) -> None:
        self.mechanism = mechanism
        self.lengths = [first]
        self.processes = [process_for(mechanism, first)]
        self.units = [1.0]  # A draw of each epoch, in those of the first.
        self.buffers = self.processes[0].buffers + 2
        self.row_norm = self.processes[0].row_norm

    def _locate(self, position: int) -> tuple[int, int]:
        """The epoch of a release, and its position there."""
        epoch = 0
        while position > self.lengths[epoch]:
            position -= self.lengths[epoch]
            epoch += 1
            if epoch == len(self.lengths):
                length = 2 * self.lengths[-1]
                if isinstance(self.processes[0], DenseProcess):
                    length = min(length, MAX_RELEASES)
                self.processes.append(process_for(self.mechanism, length))
                self.lengths.append(length)
                self.units.append(self.processes[-1].column_norm(length) / self.column_norm(length))
        return epoch, position

    def column_norm(self, releases: int) -> float:
        return self.processes[0].column_norm(min(releases, self.lengths[0]))

    def row_norm_at(self, position: int) -> float:
        current, place = self._locate(position)
        places = [*self.lengths[:current], place]
        return math.hypot(*(self.units[epoch] * self.processes[epoch].row_norm_at(t) for epoch, t in enumerate(places)))

    def jump(self, state: Floats, position: int, count: int, rng: np.random.Generator) -> Floats:
        for release in range(position + 1, position + count + 1):
            epoch, place = self._locate(release)
            process = self.processes[epoch]
            if place == 1:
                finished = state[..., 0, :]
                state = np.zeros((*state.shape[:-2], process.buffers + 2, state.shape[-1]))
                state[..., 1, :] = finished
            state[..., 2:, :] = process.jump(state[..., 2:, :], place - 1, 1, rng)
            state[..., 0, :] = state[..., 1, :] + self.units[epoch] * process.noise(state[..., 2:, :])
        return state

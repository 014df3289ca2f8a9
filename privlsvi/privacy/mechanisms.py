"""Continual mechanisms, which correlate the noise of a running sum, and the processes that draw that noise."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy.linalg import solve_triangular, toeplitz

from privlsvi.core.arrays import Floats
from privlsvi.core.errors import InputError
from privlsvi.core.parts import Part, bad_result, checked_result
from privlsvi.core.stored import Stored
from privlsvi.core.userfiles import reference_to
from privlsvi.privacy.blt import fitted_gaps, residues, root_of_gain, sum_of_squares

MAX_RELEASES = 4096  # Of a mechanism whose matrices are written out.
_BLOCK = 32  # Releases that the BLT filters by one matrix product.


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


def process_for(mechanism: Mechanism, releases: int) -> "Process":
    """Only the built-in classes have closed forms, so that no subclass can supply norms of its own."""
    if type(mechanism) is Blt:
        return BufferedToeplitz(releases, fitted_gaps(releases))
    return Tree(releases) if type(mechanism) is BinaryTree else DenseProcess(mechanism, releases)


class Path(NamedTuple):
    """The noise (width, m) at m consecutive releases, and the state after the first i of them."""

    noise: Floats
    state_after: Callable[[int], Floats]


class Process(Stored, ABC):
    """The noise B z, in units of one draw. A state is (..., buffers, width), and is all zero at position 0."""

    buffers: int
    row_norm: float  # The largest of B.

    @abstractmethod
    def column_norm(self, releases: int) -> float:
        """The largest column norm of the part of C that the first `releases` releases use."""

    def noise(self, state: Floats) -> Floats:
        """That of the release at the state's position, (..., width)."""
        return state[..., 0, :]

    @abstractmethod
    def jump(self, state: Floats, position: int, count: int, rng: np.random.Generator) -> Floats:
        """The state `count` releases later, with the law of as many single steps. `state` may be reused."""

    @abstractmethod
    def path(self, state: Floats, position: int, count: int, rng: np.random.Generator) -> Path:
        """For the search: the next `count` releases from a state (buffers, width)."""


class BufferedToeplitz(Process):
    """Buffer i follows S_i <- (1 - g_i) S_i + z with one shared draw z, and the noise is sum_i a_i S_i."""

    def __init__(self, releases: int, gaps: Floats) -> None:
        self.u = gaps[::2]
        self.v = gaps[1::2]
        self.gaps = np.append(0, self.u)
        self.weights = residues(self.v, self.gaps)
        self.buffers = len(self.gaps)
        self.row_norm = math.sqrt(sum_of_squares(self.v, self.gaps, releases))

    def column_norm(self, releases: int) -> float:
        return math.sqrt(1 + sum_of_squares(self.u, self.v, releases - 1)) if releases else 0.0

    def decays(self, lags: ArrayLike) -> Floats:
        """(1 - g_i) to each of these powers, with the buffers last."""
        return np.exp(np.multiply.outer(lags, np.log1p(-self.gaps)))

    def noise(self, state: Floats) -> Floats:
        return self.weights @ state

    def jump(self, state: Floats, position: int, count: int, rng: np.random.Generator) -> Floats:
        state *= self._powers[1][:, None] if count == 1 else self.decays(count)[:, None]
        if count == 1:
            state += rng.standard_normal((*state.shape[:-2], 1, state.shape[-1]))
        else:
            state += root_of_gain(tuple(self.gaps), count) @ rng.standard_normal(state.shape)
        return state

    @cached_property
    def _powers(self) -> Floats:
        return self.decays(np.arange(_BLOCK + 1))

    @cached_property
    def _filters(self) -> tuple[Floats, Floats, Floats]:
        """Over one block: from its draws to its noise and to its last state, and from its first state to its noise."""
        powers = self._powers
        draws_to_noise = np.triu(toeplitz(powers[:-1] @ self.weights))
        return draws_to_noise, powers[-2::-1].copy(), (powers[1:] * self.weights).T.copy()

    def path(self, state: Floats, position: int, count: int, rng: np.random.Generator) -> Path:
        draws_to_noise, draws_to_state, state_to_noise = self._filters
        width = state.shape[-1]
        blocks = -(-count // _BLOCK)
        draws = rng.standard_normal((width * blocks, _BLOCK))
        gains = (draws @ draws_to_state).reshape(width, blocks, -1).transpose(1, 2, 0)
        starts = np.empty((blocks, *state.shape))
        starts[0] = state
        starts[1:] = gains[:-1]
        decay = self._powers[_BLOCK][:, None]
        for block in range(1, blocks):
            starts[block] += decay * starts[block - 1]
        noise = draws @ draws_to_noise
        noise += starts.transpose(2, 0, 1).reshape(-1, self.buffers) @ state_to_noise

        def state_after(steps: int) -> Floats:
            block = (steps - 1) // _BLOCK
            rest = steps - block * _BLOCK
            gain = draws[block::blocks, :rest] @ draws_to_state[_BLOCK - rest :]
            return self._powers[rest][:, None] * starts[block] + gain.T

        return Path(noise.reshape(width, -1)[:, :count], state_after)


class Tree(Process):
    """Buffer l of the state at position t holds the noise of release t with its l low bits cleared."""

    def __init__(self, releases: int) -> None:
        self.buffers = releases.bit_length() + 1
        self.row_norm = self.column_norm(releases)

    def column_norm(self, releases: int) -> float:
        return math.sqrt(releases.bit_length())

    def jump(self, state: Floats, position: int, count: int, rng: np.random.Generator) -> Floats:
        target = position + count
        # Nodes above the highest bit that differs are shared; every set bit below it is a new node.
        for level in reversed(range((position ^ target).bit_length())):
            state[..., level, :] = state[..., level + 1, :]
            if target >> level & 1:
                state[..., level, :] += rng.standard_normal(state[..., level, :].shape)
        return state

    def path(self, state: Floats, position: int, count: int, rng: np.random.Generator) -> Path:
        # Release t is a new node plus release t - 2^l, where l is the lowest set bit of t.
        noise = rng.standard_normal((state.shape[-1], count))
        for level in reversed(range(self.buffers - 1)):
            size = 1 << level
            first = (size - position - 1) % (2 * size)
            if first < min(size, count):  # Its parent was released before this path.
                noise[:, first] += state[level]
                first += 2 * size
            if first < count:
                children = noise[:, first :: 2 * size]
                children += noise[:, first - size :: 2 * size][:, : children.shape[1]]

        def state_after(steps: int) -> Floats:
            later = state.copy()
            target = position + steps
            for level in range((position ^ target).bit_length()):
                later[level] = noise[:, (target >> level << level) - position - 1]
            return later

        return Path(noise, state_after)


class RandomWalk(Process):
    """The noise of a running sum whose terms each carry their own: C is the identity."""

    buffers = 1

    def __init__(self, terms: float) -> None:
        self.row_norm = math.sqrt(terms)

    def column_norm(self, releases: int) -> float:
        return float(releases > 0)

    def jump(self, state: Floats, position: int, count: int, rng: np.random.Generator) -> Floats:
        state += math.sqrt(count) * rng.standard_normal(state.shape)
        return state

    def path(self, state: Floats, position: int, count: int, rng: np.random.Generator) -> Path:
        noise = state.T + rng.standard_normal((state.shape[-1], count)).cumsum(axis=1)
        return Path(noise, lambda steps: noise[None, :, steps - 1])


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


class Noise(Stored):
    """A process for each entry of a stack of sums. It moves forward only, and positions count from 1."""

    def __init__(self, process: Process, sums: int, width: int) -> None:
        self.process = process
        self.states: Floats = np.zeros((sums, process.buffers, width))
        self.positions = [0] * sums  # The search may take some sums further than others.

    def at(self, position: int, rng: np.random.Generator) -> Floats:
        """The noise (sums, width) of one release, in units of one draw."""
        behind = set(self.positions)
        for old in sorted(behind - {position}):
            if len(behind) == 1:
                self.states = self.process.jump(self.states, old, position - old, rng)
            else:
                sums = np.equal(self.positions, old)
                self.states[sums] = self.process.jump(self.states[sums], old, position - old, rng)
        self.positions = [position] * len(self.positions)
        return self.process.noise(self.states)

    def state_at(self, index: int, position: int, rng: np.random.Generator) -> Floats:
        """For the search: a copy of one sum's state, from which it looks ahead."""
        if skipped := position - self.positions[index]:
            self.states[index] = self.process.jump(self.states[index], self.positions[index], skipped, rng)
            self.positions[index] = position
        return self.states[index].copy()

    def keep(self, index: int, state: Floats, position: int) -> None:
        """Make what the search looked at final up to this position."""
        self.states[index] = state
        self.positions[index] = position

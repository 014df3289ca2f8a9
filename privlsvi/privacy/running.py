"""Running sums under correlated noise: the processes that draw the noise, and the curator who adds it."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy.linalg import toeplitz

from privlsvi.core.arrays import Floats
from privlsvi.core.stored import Stored
from privlsvi.privacy.blt import geometric_sums, residues, root_of_gain, sum_of_squares
from privlsvi.privacy.laws import GAUSSIAN, Law
from privlsvi.problem.matrices import triangle

GRAM = "matrices"  # The name of G, the one sum that is symmetric.
MANY_USERS = 10**9
_BLOCK = 32  # Releases that the BLT filters by one matrix product.
Sums = dict[str, Floats]
Source = Callable[[], np.random.Generator]
Terms = Callable[[Sums], None]  # Adds some users' terms to the sums that it is given.


@dataclass(frozen=True)
class Sum(Stored):
    """A running sum. The first axis of its shape is H, or 1 where steps are pooled."""

    shape: tuple[int, ...]
    sensitivity: float  # How far replacing a user can move it.
    sigma: float = 0.0  # The scale of one party's draw of noise.
    scale: float = 0.0  # s: the largest noise scale of an entry of any release.


def zeros(sums: dict[str, Sum]) -> Sums:
    return {name: np.zeros(each.shape) for name, each in sums.items()}


def free_entries(name: str, shape: tuple[int, ...]) -> int:
    """Of one step's sum."""
    return shape[1] * shape[2] * (shape[2] + 1) // 2 if name == GRAM else math.prod(shape[1:])


def shaped(name: str, shape: tuple[int, ...], draws: Floats, law: Law = GAUSSIAN) -> Floats:
    """From draws (sums, free entries) to noise. In G it is symmetric, and isotropic in the law's norm."""
    if name != GRAM or shape[-1] == 1:
        return draws.reshape(shape)
    _, packed_at, scales = triangle(*shape[1:3])
    return (draws * scales ** (2 / law.power)).take(packed_at, axis=-1)


def rounded(noisy: Floats, sigma: float) -> Floats:
    """To a power of two near sigma / 1024. The low bits of floating-point noise would give the clean sum away."""
    if not sigma:
        return noisy
    grain = 2.0 ** round(math.log2(sigma / 1024))
    return np.rint(noisy / grain) * grain + 0.0  # Adding 0 removes the sign of a zero.


class Path(NamedTuple):
    """The noise (width, m) at m consecutive releases, and the state after the first i of them."""

    noise: Floats
    state_after: Callable[[int], Floats]


class Process(Stored, ABC):
    """The noise B z, in units of one draw. A state is (..., buffers, width), and is all zero at position 0."""

    buffers: int
    row_norm: float  # The largest of B.
    law: Law = GAUSSIAN

    @abstractmethod
    def column_norm(self, releases: int) -> float:
        """The largest column norm of the part of C that the first `releases` releases use."""

    @abstractmethod
    def row_norm_at(self, position: int) -> float:
        """The norm of this release's own row of B."""

    def noise(self, state: Floats) -> Floats:
        """That of the release at the state's position, (..., width)."""
        return state[..., 0, :]

    @abstractmethod
    def jump(self, state: Floats, position: int, count: int, rng: np.random.Generator) -> Floats:
        """The state `count` releases later, with the law of as many single steps. `state` may be reused."""

    def path(self, state: Floats, position: int, count: int, rng: np.random.Generator) -> Path:
        """The next `count` releases from a state (buffers, width). The search asks for those of the matrices alone."""
        raise NotImplementedError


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

    def row_norm_at(self, position: int) -> float:
        return math.sqrt(self.weights @ geometric_sums(self.gaps, position) @ self.weights)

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

    def row_norm_at(self, position: int) -> float:
        return math.sqrt(position.bit_count())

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

    def __init__(self, terms: float, law: Law = GAUSSIAN) -> None:
        self.law = law
        self.row_norm = math.sqrt(terms)

    def column_norm(self, releases: int) -> float:
        return float(releases > 0)

    def row_norm_at(self, position: int) -> float:
        return math.sqrt(position)

    def jump(self, state: Floats, position: int, count: int, rng: np.random.Generator) -> Floats:
        state += self.law.draws(rng, count, state.shape)
        return state

    def path(self, state: Floats, position: int, count: int, rng: np.random.Generator) -> Path:
        noise = state.T + self.law.draws(rng, 1, (state.shape[-1], count)).cumsum(axis=1)
        return Path(noise, lambda steps: noise[None, :, steps - 1])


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

    def copy(self) -> "Noise":
        """For looking ahead."""
        twin = object.__new__(Noise)
        vars(twin).update(process=self.process, states=self.states.copy(), positions=list(self.positions))
        return twin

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


class Curator(Stored):
    """A trusted holder of many users' data: the central server, or one silo.

    With the noise of several `parties` together, it also stands in for any trust model in a simulator.
    """

    def __init__(self, sums: dict[str, Sum], processes: Mapping[str, Process], parties: int = 1) -> None:
        self.sigmas = {name: each.sigma * math.sqrt(parties) for name, each in sums.items()}
        self.clean = zeros(sums)
        self.rounding = np.zeros(())
        self.users = 0
        self.noises = {
            name: Noise(process, sums[name].shape[0], free_entries(name, sums[name].shape))
            for name, process in processes.items()
        }

    def add(self, terms: Terms, users: int, cell: int | None, source: Source) -> None:
        if self.users > MANY_USERS:
            # Kahan's summation. Plain sums would round away what a few users add to a nearly collinear direction.
            owed = np.zeros(self.clean[GRAM].shape) - self.rounding
            terms(self.clean | {GRAM: owed})
            total = self.clean[GRAM] + owed
            self.rounding = (total - self.clean[GRAM]) - owed
            self.clean[GRAM] = total
        else:
            terms(self.clean)
        self.users += users

    def release(self, name: str, position: int, rng: np.random.Generator) -> Floats:
        clean = self.clean[name]
        if not self.noises:
            return clean.copy()
        noise = self.noises[name]
        return clean + shaped(name, clean.shape, self.sigmas[name] * noise.at(position, rng), noise.process.law)

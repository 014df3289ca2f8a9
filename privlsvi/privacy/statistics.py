"""What is summed over users' steps: w phi z^T, where z is phi, or the reward and the next state.

Each statistic knows how far one user can move it. docs/privacy.md derives the bounds.
"""

import math
from abc import ABC, abstractmethod
from functools import cached_property

import numpy as np

from privlsvi.arrays import Floats, Ints
from privlsvi.features.basis import Basis
from privlsvi.features.vectors import Vectors
from privlsvi.matrices.layouts import Layout
from privlsvi.privacy.transitions import Transitions
from privlsvi.problem import Problem

_FEW_ROWS = 32


class Statistic(ABC):
    """A sum for each step, or one for all steps if they are pooled. A pooled sum takes the noise of all its steps."""

    name: str  # In the ledger.
    stream: str  # Of its noise.
    shape: tuple[int, ...]  # The first axis counts the sums.
    steps: int  # At how many steps a user adds to it.
    step_sensitivity: float  # The squared distance by which replacing a user can move one step's term.
    ill_conditioned = False  # Whether small differences of its large entries matter.

    @abstractmethod
    def add(self, total: Floats, transitions: Transitions) -> None:
        """Add these steps' terms to `total`."""

    def of(self, transitions: Transitions) -> Floats:
        total = np.zeros(self.shape)
        self.add(total, transitions)
        return total

    @property
    def squared_sensitivity(self) -> float:
        return self.step_sensitivity * self.steps

    @cached_property
    def pooled_steps(self) -> int:
        return self.steps // self.shape[0]

    def noise_scales(self) -> Floats:
        """The scale of each free entry of one sum, in isotropic noise of scale 1."""
        return np.broadcast_to(1.0, math.prod(self.shape[1:]))

    def pack(self, sums: Floats) -> Floats:
        """From `shape` to the free entries (sums, entries)."""
        return sums.reshape(len(sums), -1)

    def unpack(self, entries: Floats) -> Floats:
        """From the free entries (sums, entries) to `shape`."""
        return entries.reshape(self.shape)


class Gram(Statistic):
    """G, the sum of w phi phi^T."""

    name = "matrices"
    stream = "matrix noise"
    step_sensitivity = 2
    ill_conditioned = True

    def __init__(self, layout: Layout, horizon: int, matrices: int) -> None:
        self.layout = layout
        self.steps = horizon
        self.shape = (matrices, *layout.identity().shape)

    def add(self, total: Floats, transitions: Transitions) -> None:
        total += self.of(transitions)

    def of(self, transitions: Transitions) -> Floats:
        if self.name not in transitions.sums:
            transitions.sums[self.name] = self._sum(transitions)
        return transitions.sums[self.name]

    def _sum(self, transitions: Transitions) -> Floats:
        steps, played = transitions.played
        values = played.features.values
        places = played.features.places
        weighted = values * _total(played.weights)
        if places is None:
            by_step = self.layout.gram(values, weighted)
            return by_step.sum(axis=0, keepdims=True) if self.pooled_steps > 1 else by_step
        total = np.zeros(self.shape)
        width = self.layout.block_size  # In any layout, a row holds the entries of its own block.
        rows = places + self.layout.dimension * steps[..., None] if self.shape[0] > 1 else places
        if width == 1:
            return total + np.bincount(rows.ravel(), (weighted * values).ravel(), total.size).reshape(self.shape)
        Vectors(values, places % width, width).add_to(total.reshape(-1, width), rows, weighted)
        return total

    def noise_scales(self) -> Floats:
        return self.layout.noise_scales()

    def pack(self, sums: Floats) -> Floats:
        return self.layout.pack(sums)

    def unpack(self, entries: Floats) -> Floats:
        return self.layout.unpack(entries)


def _total(weights: Floats) -> Floats:
    """Over the outcomes, as (H, n, 1)."""
    return weights if weights.shape[-1] == 1 else np.add.reduce(weights, axis=-1, keepdims=True)


class Outcomes(Statistic):
    """R and below it T^T: the sums of w phi (r - r_mid) / width and of w psi(s') phi^T.

    T^T has a row for each entry of psi, and a last one for the end of the episode. With no basis there is R alone.
    """

    name = "statistics"
    stream = "statistics noise"

    def __init__(self, problem: Problem, basis: Basis | None, frame: tuple[float, float], matrices: int) -> None:
        self._basis = basis
        self._middle = frame[0]
        self._inverse_width = 1 / frame[1] if frame[1] else 0
        self.steps = problem.horizon
        self.shape = (matrices, 1 if basis is None else basis.size + 2, problem.dimension)
        self._problem = problem

    @property
    def sensitivity_coefficients(self) -> tuple[float, float]:
        """With u = |phi . phi'|, replacing a user moves a step's term by at most base + slope u in squared norm."""
        if self._basis is None:
            return 0.5, 0.5
        return 2.5, 0.5 if self._problem.nonnegative_inner_products else 2.5

    @property
    def step_sensitivity(self) -> float:  # type: ignore[override]
        """kappa: 1, 3 or 5."""
        return sum(self.sensitivity_coefficients)

    def worst_overlap(self, matrix_weight: float, own_weight: float) -> float:
        """The u at which the weighted sum of G's squared distance, 2 - 2 u^2, and of this one is largest."""
        return min(1.0, own_weight * self.sensitivity_coefficients[1] / (4 * matrix_weight))

    def joint_sensitivity(self, matrix_weight: float, own_weight: float) -> float:
        """That largest sum. No one pair of users is worst for both statistics."""
        base, slope = self.sensitivity_coefficients
        u = self.worst_overlap(matrix_weight, own_weight)
        return matrix_weight * (2 - 2 * u * u) + own_weight * (base + slope * u)

    def add(self, total: Floats, transitions: Transitions) -> None:
        steps, transitions = transitions.played
        features = transitions.features
        _, rows, d = self.shape
        places, z = self._outcomes(steps, transitions)
        if features.places is None and rows <= max(
            _FEW_ROWS, 8 * z.shape[-1]
        ):  # z is nearly dense, so a matrix product is quickest.
            size = z.shape[0] * z.shape[1] * rows
            places += np.arange(0, size, rows).reshape(*z.shape[:2], 1)
            dense = np.bincount(places.ravel(), z.ravel(), size).reshape(*z.shape[:2], rows)
            by_step = dense.mT @ features.values
            total += by_step.sum(axis=0) if self.pooled_steps > 1 else by_step
            return
        if self.shape[0] > 1:
            places += rows * steps[..., None]
        features.add_to(total.reshape(-1, d), places, z)

    def _outcomes(self, steps: Ints, transitions: Transitions) -> tuple[Ints, Floats]:
        """The entries of w z that can be non-zero, and their rows. Row 0 is the reward's."""
        weights = transitions.weights
        paid = np.vecdot(transitions.rewards - self._middle, weights)[..., None] * self._inverse_width
        if self._basis is None:
            return np.zeros(paid.shape, dtype=np.int64), paid
        continues = transitions.continues
        if self.pooled_steps == 1:  # Unless the steps are pooled, where the last one leads is of no use.
            continues = continues & (steps < self.steps - 1)[..., None]
        entries, masses = self._basis.spread(transitions.next_states, weights, continues)
        places = np.zeros((*paid.shape[:2], 1 + entries.shape[-1]), dtype=np.int64)
        np.add(entries, 1, out=places[..., 1:])
        return places, np.concatenate([paid, masses], axis=-1)


class CutUserCount(Statistic):
    """The number of users who wanted more weight than their allowance."""

    name = "cut_users"
    stream = "noise of the cuts"
    shape = (1, 1)
    steps = 1
    step_sensitivity = 1
    SHARE = 0.04  # Of mu^2.

    def add(self, total: Floats, transitions: Transitions) -> None:
        total += 0 if transitions.cut is None else np.count_nonzero(transitions.cut)

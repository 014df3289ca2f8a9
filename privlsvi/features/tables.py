"""The public feature table of a finite state space, and the facts about it that lower the noise."""

import math
from functools import cached_property

import numpy as np

from privlsvi.arrays import BLOCK_ENTRIES, Floats, Ints
from privlsvi.common.errors import InputError
from privlsvi.common.limits import require_table
from privlsvi.features.vectors import Vectors


def normalise(features: Floats, bound: float) -> Floats:
    """Features (..., d) over their declared bound. The noise depends on it, so a breach is an error."""
    largest = math.sqrt(np.einsum("...d,...d->...", features, features).max())
    if not largest <= bound * (1 + 1e-6):
        raise InputError(
            f"a feature has norm {largest:.6g}, outside the declared feature_bound {bound:g}; "
            "raise the bound or rescale the features."
        )
    if largest > bound * (1 + 1e-12):  # Single-precision features overshoot a little.
        return features / np.maximum(np.linalg.norm(features, axis=-1, keepdims=True), bound)
    return features if bound == 1 else features / bound


def in_blocks(rows: Floats, actions: int) -> Floats:
    """Features (n, A, A p) that put x(s), given as (n, p), into the block of the action."""
    features = np.zeros((len(rows), actions, actions, rows.shape[1]))
    features[:, np.arange(actions), np.arange(actions)] = rows[:, None]
    return features.reshape(len(rows), actions, -1)


def in_block(rows: Floats, chosen: Ints, actions: int) -> Vectors:
    """The same for one action each: x(s) as (..., p), and the actions (...)."""
    features = np.zeros((chosen.size, actions, rows.shape[-1]))
    features[np.arange(chosen.size), chosen.ravel()] = rows.reshape(chosen.size, -1)
    return Vectors(features.reshape(*chosen.shape, -1))


class FeatureTable:
    """phi(s, a) for every pair, of norm at most 1. Call it with states (n,) to get (n, A, d)."""

    blocks = False  # Whether phi(s, a) is x(s) in the a-th of A blocks.

    def __init__(self, dense: Floats) -> None:
        self.dense = np.ascontiguousarray(dense)
        self.states, self.actions, self.dimension = dense.shape

    def __call__(self, states: Ints) -> Floats:
        return self.at(np.asarray(states)[..., None], np.arange(self.actions)).dense()

    def at(self, states: Ints, actions: Ints) -> Vectors:
        """For states and actions that broadcast together."""
        return Vectors(self.dense.reshape(-1, self.dimension).take(states * self.actions + actions, axis=0))

    def arrays(self) -> dict[str, Floats | Ints | int]:
        """The arguments that build this table."""
        return {"dense": self.dense}

    def detached(self) -> "FeatureTable":
        return self

    @property
    def _rows(self) -> Floats:
        return self.dense.reshape(-1, self.dimension)

    @cached_property
    def spans_constant(self) -> bool:
        """Whether some w has phi . w = 1 for every pair."""
        rows = self._rows
        return bool(np.abs(rows @ np.linalg.lstsq(rows, np.ones(len(rows)))[0] - 1).max() < 1e-6)

    @cached_property
    def nonnegative_inner_products(self) -> bool:
        """Whether phi . phi' >= 0 for all pairs."""
        rows = self._rows
        if rows.min() >= 0:
            return True
        block = max(1, BLOCK_ENTRIES // len(rows))
        return all(
            (rows[start : start + block] @ rows[start:].T).min() > -1e-12 for start in range(0, len(rows), block)
        )


class _CompactTable(FeatureTable):
    """A table that is written out only if someone asks."""

    @cached_property
    def dense(self) -> Floats:  # type: ignore[override]
        require_table(self.states, self.actions, self.dimension)
        return self(np.arange(self.states))


class OneHotTable(_CompactTable):
    """phi(s, a) is `lengths[s, a]` times the basis vector `axes[s, a]`."""

    def __init__(self, dimension: int, axes: Ints, lengths: Floats) -> None:
        self.dimension = dimension
        self.axes = axes
        self.lengths = lengths
        self.states, self.actions = axes.shape

    def at(self, states: Ints, actions: Ints) -> Vectors:
        return Vectors(self.lengths[states, actions, None], self.axes[states, actions, None], self.dimension)

    def arrays(self) -> dict[str, Floats | Ints | int]:
        return {"dimension": self.dimension, "axes": self.axes, "lengths": self.lengths}

    @cached_property
    def unit_lengths(self) -> bool:
        return bool(np.abs(self.lengths - 1).max() < 1e-9)

    @cached_property
    def spans_constant(self) -> bool:
        weights = np.zeros(self.dimension)
        weights[self.axes] = 1 / np.where(self.lengths, self.lengths, 1)
        return bool(np.abs(self.lengths * weights[self.axes] - 1).max() < 1e-6)

    @cached_property
    def nonnegative_inner_products(self) -> bool:
        return not np.intersect1d(self.axes[self.lengths > 0], self.axes[self.lengths < 0]).size


class BlockTable(_CompactTable):
    """phi(s, a) is `rows[s]` in the a-th of A blocks."""

    blocks = True

    def __init__(self, rows: Floats, actions: int) -> None:
        self.rows = rows
        self.states = len(rows)
        self.actions = actions
        self.dimension = actions * rows.shape[1]

    def at(self, states: Ints, actions: Ints) -> Vectors:
        states, actions = np.broadcast_arrays(states, actions)
        return in_block(self.rows[states], actions, self.actions)

    def arrays(self) -> dict[str, Floats | Ints | int]:
        return {"rows": self.rows, "actions": self.actions}

    @property
    def _rows(self) -> Floats:
        return self.rows


def table_of(dense: Floats) -> FeatureTable:
    """The most compact table of features (S, A, d)."""
    if np.count_nonzero(dense, axis=-1).max() > 1:
        actions = dense.shape[1]
        first = dense[:, 0, : dense.shape[2] // dense.shape[1]]
        blocks = actions > 1 and not dense[:, 0, first.shape[1] :].any() and first.size
        return (
            BlockTable(first.copy(), actions)
            if blocks and np.array_equal(in_blocks(first, actions), dense)
            else FeatureTable(dense)
        )
    axes = np.abs(dense).argmax(axis=-1)
    return OneHotTable(dense.shape[-1], axes, np.take_along_axis(dense, axes[..., None], axis=-1)[..., 0])


def tabular(states: int, actions: int) -> OneHotTable:
    """One basis vector for each pair, which makes any finite MDP linear."""
    return OneHotTable(
        states * actions, np.arange(states * actions).reshape(states, actions), np.ones((states, actions))
    )

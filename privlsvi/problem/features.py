"""The features phi(s, a): a table, a mesh's weights, or a function of the state."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from gymnasium import Space

from privlsvi.core.arrays import Floats, Ints, Observations
from privlsvi.core.errors import InputError
from privlsvi.core.stored import Stored
from privlsvi.problem.guard import Guard
from privlsvi.problem.matrices import Vectors
from privlsvi.problem.mesh import Mesh


@dataclass(frozen=True, eq=False)
class Features(Stored):
    """phi, divided by its bound. Call it with n observations to get the vectors (n, A) of every action.

    Its `source` is a table (S, A) of finite states, a mesh whose weights are the features, or a function of a batch of
    observations. With `blocks`, that gives features (n, p) of the state, which each action puts in a block of its own.

    Conditioned features have a `basis`. A table holds them already. A function's rows are taken to it once their bound
    is checked, and may then be longer than 1.
    """

    source: Vectors | Mesh | Callable[[Observations], Any] | None
    actions: int
    dimension: int
    blocks: bool = False
    bound: float = 1.0
    space: Space[Any] | None = None  # Of a function's observations.
    basis: Floats | None = None  # The map (p, q) of each block, or its diagonal (p,).

    def __call__(self, observations: Observations) -> Vectors:
        if isinstance(self.source, Vectors):
            return self.source[observations]
        if not self.blocks:
            rows = self._computed("features", observations, "(n, A, d)", (self.actions, self.dimension))
            return Vectors(rows, np.zeros(rows.shape[:2], dtype=np.int64))
        return for_each_action(self._of_the_state(observations), self.actions, self.dimension // self.actions)

    def at(self, observations: Observations, actions: Ints) -> Vectors:
        """The vectors (n,) of one action each."""
        if isinstance(self.source, Vectors):
            return self.source[observations, actions]
        if not self.blocks:
            return self(observations)[np.arange(len(actions)), actions]
        state = self._of_the_state(observations)
        return Vectors(state.rows, state.starts + actions * (self.dimension // self.actions), state.offsets)

    def _of_the_state(self, observations: Observations) -> Vectors:
        if isinstance(self.source, Mesh):
            return self.source(np.asarray(observations))
        rows = self._computed("state_features", observations, "(n, p)", (self.dimension // self.actions,))
        return Vectors(rows, np.zeros(len(rows), dtype=np.int64))

    def _computed(self, name: str, observations: Observations, letters: str, shape: tuple[int, ...]) -> Floats:
        assert callable(self.source)
        # The function gets a copy, in case it works in place. A guard makes its own.
        given = observations if isinstance(self.source, Guard) else np.array(observations)
        rows = np.asarray(self.source(given), dtype=float)
        if rows.shape != (len(observations), *shape):
            raise InputError(
                f"{name} returned shape {rows.shape}; it must be {letters} = {(len(observations), *shape)}."
            )
        rows = normalised(rows, self.bound)
        return rows if self.basis is None else mapped(rows, self.basis)

    @property
    def can_exceed_1(self) -> bool:
        """The map of a function was fitted to a probe, and a real row may lie outside it."""
        return self.basis is not None and not isinstance(self.source, Vectors)

    def as_typed(self, weights: Floats) -> Floats:
        """From weights (H, d) on these features to those that give the same on the features before the map."""
        if self.basis is None:
            return weights
        by_block = weights.reshape(len(weights), -1, self.basis.shape[-1])
        return mapped(by_block, self.basis.T).reshape(len(weights), -1)

    @property
    def is_data(self) -> bool:
        """Whether they can be stored without a user's code, which might lead to a user's state."""
        return isinstance(self.source, Vectors) or getattr(self.source, "is_data", False)

    def without_code(self) -> "Features":
        return self if self.is_data else replace(self, source=None, space=None)

    def made_up(self, count: int) -> Vectors:
        """Vectors (n, A) of no one. Their norms are spread over (0, 1], and every second has no negative entry."""
        rng = np.random.default_rng(0)
        size = self.dimension // self.actions if self.blocks else self.dimension
        rows = rng.standard_normal((count, 1 if self.blocks else self.actions, size))
        rows[::2] = np.abs(rows[::2])
        rows *= 100 ** -(rng.random((*rows.shape[:2], 1)) ** 2) / np.linalg.norm(rows, axis=-1, keepdims=True)
        return (state_table(rows[:, 0], self.actions) if self.blocks else _whole_table(rows))(np.arange(count))


def mapped(rows: Floats, basis: Floats) -> Floats:
    """Rows (..., p) times a map (p, q), or times a diagonal one (p,)."""
    if basis.ndim == 1:
        return rows * basis
    return (rows.reshape(-1, len(basis)) @ basis).reshape(*rows.shape[:-1], -1)


def for_each_action(state: Vectors, actions: int, size: int) -> Vectors:
    """Features (n,) of the state, in the block of each action."""
    rows = np.broadcast_to(state.rows[:, None], (len(state), actions, state.rows.shape[-1]))
    return Vectors(rows, state.starts[:, None] + size * np.arange(actions), state.offsets)


def tabular(states: int, actions: int) -> Features:
    """One basis vector for each pair, which makes any finite MDP linear."""
    axes = np.arange(states * actions).reshape(states, actions)
    return Features(Vectors(np.ones((states, actions, 1)), axes), actions, axes.size)


def state_table(rows: Floats, actions: int) -> Features:
    """From the features (S, p) of the states."""
    table = for_each_action(Vectors(rows, np.zeros(len(rows), dtype=np.int64)), actions, rows.shape[1])
    return Features(table, actions, actions * rows.shape[1], blocks=True)


def _whole_table(dense: Floats) -> Features:
    return Features(Vectors(dense, np.zeros(dense.shape[:2], dtype=np.int64)), *dense.shape[1:])


def table_of(dense: Floats) -> Features:
    """The most compact form of the features (S, A, d)."""
    states, actions, dimension = dense.shape
    if np.count_nonzero(dense, axis=-1).max() <= 1:
        return Features(Vectors(dense.sum(axis=-1, keepdims=True), np.abs(dense).argmax(axis=-1)), actions, dimension)
    if actions > 1 and dimension % actions == 0:
        blocks = state_table(dense[:, 0, : dimension // actions].copy(), actions)
        if np.array_equal(blocks(np.arange(states)).dense(dimension), dense):
            return blocks
    return _whole_table(dense)


def normalised(rows: Floats, bound: float) -> Floats:
    """Features over their declared bound. The noise depends on that, so a breach is an error."""
    largest = math.sqrt(np.einsum("...k,...k->...", rows, rows).max(initial=0))
    if math.isnan(largest):
        raise InputError("a feature holds NaN, which no feature_bound covers; fill in what is missing with a number.")
    if not largest <= bound * (1 + 1e-6):
        raise InputError(
            f"a feature has norm {largest:.6g}, outside the declared feature_bound {bound:g}; "
            "raise the bound or rescale the features."
        )
    if largest > bound * (1 + 1e-12):  # Single-precision features overshoot a little.
        return rows / np.maximum(np.linalg.norm(rows, axis=-1, keepdims=True), bound)
    return rows if bound == 1 else rows / bound


def require_some(rows: Floats) -> None:
    if not rows.any():
        raise InputError("the features are all zero, so nothing could be learnt; give some of them another value.")


def largest_norm(rows: Floats) -> float:
    """The bound of a table (..., d)."""
    require_some(rows)
    return float(np.linalg.norm(rows, axis=-1).max())


def spans_constant(features: Features) -> bool:
    """Whether some w has phi . w = 1 for every pair of a table."""
    table = features.source
    assert isinstance(table, Vectors)
    if table.rows.shape[-1] == 1:
        lengths = table.rows[..., 0]
        weights = np.zeros(features.dimension)
        weights[table.starts] = 1 / np.where(lengths, lengths, 1)
        return bool(np.abs(lengths * weights[table.starts] - 1).max() < 1e-6)
    rows = distinct_rows(table, features.blocks)
    return bool(np.abs(rows @ np.linalg.lstsq(rows, np.ones(len(rows)))[0] - 1).max() < 1e-6)


def distinct_rows(table: Vectors, blocks: bool) -> Floats:
    return table.rows[:, 0] if blocks else table.rows.reshape(-1, table.rows.shape[-1])

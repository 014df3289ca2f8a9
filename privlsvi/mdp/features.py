"""The public feature table of a finite state space, and the facts about it that lower the noise."""

import math
from functools import cached_property

import numpy as np

from privlsvi.arrays import BLOCK_ENTRIES, Floats, Ints
from privlsvi.common.errors import InputError
from privlsvi.mdp.limits import require_table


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


class FeatureTable:
    """phi(s, a) for every pair, of norm at most 1. Call it with states (n,) to get (n, A, d).

    If `one_hot`, phi(s, a) is `lengths[s, a]` times the basis vector `axes[s, a]`, and nothing larger is held.
    """

    def __init__(self, dimension: int, axes: Ints, lengths: Floats, dense: Floats | None = None) -> None:
        self.dimension, self.axes, self.lengths, self._dense = dimension, axes, lengths, dense
        self.states, self.actions = axes.shape
        self.one_hot = dense is None or bool(np.count_nonzero(dense, axis=-1).max() <= 1)

    @classmethod
    def of(cls, dense: Floats) -> "FeatureTable":
        axes = np.abs(dense).argmax(axis=-1)
        return cls(dense.shape[-1], axes, np.take_along_axis(dense, axes[..., None], axis=-1)[..., 0], dense)

    @classmethod
    def tabular(cls, states: int, actions: int) -> "FeatureTable":
        """One basis vector for each pair, which makes any finite MDP linear."""
        return cls(states * actions, np.arange(states * actions).reshape(states, actions), np.ones((states, actions)))

    def __call__(self, states: Ints) -> Floats:
        return self.at(np.asarray(states)[..., None], np.arange(self.actions))

    def at(self, states: Ints, actions: Ints) -> Floats:
        """(..., d) for states and actions that broadcast together."""
        if self._dense is not None:
            return self._dense[states, actions]
        axes = self.axes[states, actions]
        rows = np.zeros((axes.size, self.dimension))
        rows[np.arange(axes.size), axes.ravel()] = self.lengths[states, actions].ravel()
        return rows.reshape(*axes.shape, self.dimension)

    @property
    def dense(self) -> Floats:
        """(S, A, d)."""
        if self._dense is None:
            require_table(self.states, self.actions, self.dimension)
            self._dense = self(np.arange(self.states))
        return self._dense

    @cached_property
    def unit_one_hot(self) -> bool:
        return self.one_hot and bool(np.abs(self.lengths - 1).max() < 1e-9)

    @cached_property
    def spans_constant(self) -> bool:
        """Whether some w has phi . w = 1 for every pair."""
        if self.one_hot:
            weights = np.zeros(self.dimension)
            weights[self.axes] = 1 / np.where(self.lengths, self.lengths, 1)
            fit = self.lengths * weights[self.axes]
        else:
            rows = self.dense.reshape(-1, self.dimension)
            fit = rows @ np.linalg.lstsq(rows, np.ones(len(rows)))[0]
        return bool(np.abs(fit - 1).max() < 1e-6)

    @cached_property
    def never_opposed(self) -> bool:
        """Whether phi . phi' >= 0 for all pairs."""
        if self.one_hot:
            return not np.intersect1d(self.axes[self.lengths > 0], self.axes[self.lengths < 0]).size
        rows = self.dense.reshape(-1, self.dimension)
        if rows.min() >= 0:
            return True
        block = max(1, BLOCK_ENTRIES // len(rows))
        return all(
            (rows[start : start + block] @ rows[start:].T).min() > -1e-12 for start in range(0, len(rows), block)
        )

"""Each user's allowance of weight. Whatever a weighting asks for, the bound here keeps the sensitivities."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from privlsvi.arrays import Bools, Floats, Ints
from privlsvi.features.vectors import Vectors
from privlsvi.privacy.transitions import Transitions

WeightFunction = Callable[[Ints, Vectors], Floats]  # From n steps and their features to the weights that they want.
_CACHED_ENTRIES = 2**16


def unit_weights(steps: Ints, features: Vectors) -> Floats:
    return np.ones(len(steps))


@dataclass(frozen=True)
class UnitWeights:
    """Every step has weight 1, which keeps the bounds below by itself."""

    horizon: int
    pooled: bool

    @property
    def largest(self) -> float:
        return 1

    @property
    def samples(self) -> float:
        """The most that one user adds to the trace of a matrix."""
        return self.horizon if self.pooled else 1

    def spend(self, transitions: Transitions, ask: WeightFunction) -> Transitions:
        return transitions


@dataclass(frozen=True)
class Allowance(UnitWeights):
    """With pooled steps |sum of w |phi|| <= H, entry by entry inside; otherwise the sum of w^2 |phi|^2 <= H."""

    @property
    def largest(self) -> float:
        """W: the weight at which one feature of norm 1 takes the whole allowance."""
        return self.horizon if self.pooled else math.sqrt(self.horizon)

    @property
    def samples(self) -> float:
        return self.largest * math.sqrt(self.horizon if self.pooled else 1)

    def spend(self, transitions: Transitions, ask: WeightFunction) -> Transitions:
        """The same steps with the weights that they want, as far as each user's allowance goes."""
        features = transitions.features
        horizon, columns, outcomes = transitions.weights.shape
        wanted = np.zeros(horizon * columns)
        live = np.flatnonzero(transitions.weights.any(axis=-1))
        if live.size:
            wanted[live] = np.fmin(np.fmax(ask(live // columns, features.take(live)), 0), self.largest)
        if transitions.paths is None:
            if (columns, outcomes) != (transitions.users, 1):
                raise TypeError("weights need each user's own path, which counts do not keep")
            weights, cut = self.bounded(wanted.reshape(horizon, columns), features)
            return replace(transitions, weights=weights[..., None], cut=cut)
        # After its end, a path stays in one more column, which wants nothing.
        shape = (horizon, columns + 1, outcomes)
        column = np.zeros(shape, dtype=np.int64)
        by_cell = np.zeros(shape)
        column[:, :-1] = np.arange(horizon * columns).reshape(horizon, columns, 1)
        by_cell[:, :-1] = wanted.reshape(horizon, columns, 1)
        at_cell = features.take(column.ravel())
        totals = np.zeros(column.size)
        cuts = []
        users = max(256, _CACHED_ENTRIES // horizon)
        for start in range(0, transitions.users, users):
            cells = transitions.paths[:, start : start + users] + np.arange(0, column.size, column[0].size)[:, None]
            weights, cut = self.bounded(by_cell.take(cells), at_cell.take(cells))
            totals += np.bincount(cells.ravel(), weights.ravel(), len(totals))
            cuts.append(cut)
        return replace(transitions, weights=totals.reshape(shape)[:, :-1], cut=np.concatenate(cuts))

    def bounded(self, wanted: Floats, features: Vectors) -> tuple[Floats, Bools]:
        """The weights (H, n), and which users were cut.

        Steps get what they want until one would break the bound. That one gets what is left, and later ones get 0.
        """
        squares = features.squared_norms
        limit = self.largest**2
        overlaps = _overlaps(wanted, features) if self.pooled else np.zeros(wanted.shape)
        spent = wanted * (2 * overlaps + wanted * squares)
        for h in range(1, len(spent)):
            spent[h] += spent[h - 1]
        within = spent <= limit * (1 + 1e-12)
        weights = wanted * within
        cut = ~within[-1]
        users = np.flatnonzero(cut)
        steps = within.sum(axis=0)[users]
        left = np.maximum(limit - np.where(steps > 0, spent[steps - 1, users], 0), 0)
        overlap = overlaps[steps, users]
        square = squares[steps, users]
        weights[steps, users] = left / np.maximum(overlap + np.sqrt(overlap**2 + square * left), 1e-300)
        return weights, cut


def _overlaps(wanted: Floats, features: Vectors) -> Floats:
    """For each step, |phi| times the sum of w |phi| over the user's earlier steps."""
    sizes = np.abs(features.values)
    if features.places is not None and sizes.shape[-1] == 1:
        return _overlaps_on_axes(wanted, sizes[..., 0], features.places[..., 0], features.dimension)
    overlaps = np.zeros(wanted.shape)
    users = wanted.shape[1]
    if features.places is None:
        sums = np.zeros((users, features.dimension))
        places = [slice(None)] * len(wanted)
    else:
        sums = np.zeros(features.dimension * users)
        places = list(features.places * users + np.arange(users)[:, None])
    for h in np.flatnonzero(wanted.any(axis=1)):
        before = sums[places[h]]
        np.einsum("nk,nk->n", before, sizes[h], out=overlaps[h])
        sums[places[h]] = before + wanted[h, :, None] * sizes[h]
    return overlaps


def _overlaps_on_axes(wanted: Floats, sizes: Floats, axes: Ints, dimension: int) -> Floats:
    """The same for features with one entry each."""
    users = wanted.shape[1]
    sums = np.empty(dimension * users)
    before = np.empty(wanted.shape)
    places = axes * users + np.arange(users)
    sums[places] = 0  # Clearing all d entries of every user would take longer than the sums do.
    for at, added, row in zip(places, wanted * sizes, before, strict=True):
        sums[at] = sums.take(at, out=row, mode="clip") + added
    return before * sizes

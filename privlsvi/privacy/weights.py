"""Each user's allowance of weight. Whatever a weighting asks for, the bound here keeps the sensitivities.

With pooled steps it is |sum of w |phi|| <= H, entry by entry inside. Otherwise it is the sum of w^2 |phi|^2 <= H.
"""

import math
from collections.abc import Callable

import numpy as np

from privlsvi.core.arrays import CACHED_ENTRIES, Bools, Floats, Ints
from privlsvi.privacy.steps import Steps
from privlsvi.problem.matrices import Vectors
from privlsvi.problem.task import Task

Wanted = Callable[[Ints, Vectors], Floats]  # From n steps' h and features to the weights that they ask for.


def largest_weight(horizon: int, pooled: bool) -> float:
    """W, at which one feature of norm 1 takes the whole allowance."""
    return horizon if pooled else math.sqrt(horizon)


def spend(steps: Steps, wanted: Wanted, task: Task, pooled: bool) -> tuple[Steps, int]:
    """The steps with weights for counts, as far as each user's allowance goes, and the number of users who were cut."""
    if steps.paths is None:
        raise TypeError("weights need each user's own path, which counts do not keep")
    taken = np.flatnonzero(steps.counts.any(axis=1))
    if not taken.size:
        return steps, 0
    largest = largest_weight(task.horizon, pooled)
    asked = np.zeros(len(steps.h) + 1)  # The last is for the path -1, after an end.
    asked[taken] = np.fmin(np.fmax(wanted(steps.h[taken], steps.features.take(taken)), 0), largest)
    row_of = np.append(np.arange(steps.counts.size) // steps.counts.shape[1], -1)
    totals = np.zeros(len(row_of))
    cut = 0
    piece = max(256, CACHED_ENTRIES // task.horizon)
    for start in range(0, steps.users, piece):
        paths = np.ascontiguousarray(steps.paths[:, start : start + piece])
        rows = paths if steps.counts.shape[1] == 1 else row_of.take(paths)
        weights, were_cut = bounded(asked.take(rows), steps.features.take(rows), largest, task.dimension * pooled)
        np.add.at(totals, paths.ravel(), weights.ravel())
        cut += int(np.count_nonzero(were_cut))
    return steps._replace(counts=totals[:-1].reshape(steps.counts.shape)), cut


def bounded(wanted: Floats, features: Vectors, largest: float, pooled_dimension: int) -> tuple[Floats, Bools]:
    """The weights (H, n), and which users were cut. The dimension is 0 unless the steps are pooled.

    Steps get what they want until one would break the bound. That one gets what is left, and later ones get 0.
    """
    squares = features.squared_norms
    overlaps = _overlaps(wanted, features, pooled_dimension) if pooled_dimension else np.zeros(wanted.shape)
    spent = wanted * squares
    spent += 2 * overlaps
    spent *= wanted
    for h in range(1, len(spent)):
        spent[h] += spent[h - 1]
    within = spent <= largest**2 * (1 + 1e-12)
    weights = wanted * within
    users = np.flatnonzero(~within[-1])
    steps = within.sum(axis=0)[users]
    left = np.maximum(largest**2 - np.where(steps > 0, spent[steps - 1, users], 0), 0)
    overlap = overlaps[steps, users]
    weights[steps, users] = left / np.maximum(overlap + np.sqrt(overlap**2 + squares[steps, users] * left), 1e-300)
    return weights, ~within[-1]


def _overlaps(wanted: Floats, features: Vectors, dimension: int) -> Floats:
    """For each step, |phi| times the sum of w |phi| over the user's earlier steps."""
    users = wanted.shape[1]
    sizes = np.moveaxis(np.abs(features.rows), -1, 0)
    places = features.places * users
    places += np.arange(users)
    added = wanted * sizes
    if dimension <= 4 * len(wanted) * len(sizes):
        sums = np.zeros(dimension * users)
    else:  # Clearing all d entries of every user would take longer than the sums do.
        sums = np.empty(dimension * users)
        sums[places] = 0
    before = np.zeros(places.shape)
    for h in np.flatnonzero(wanted.any(axis=1)):
        so_far = before[:, h] = sums.take(places[:, h])
        so_far += added[:, h]
        sums[places[:, h]] = so_far
    before *= sizes
    return before[0] if len(before) == 1 else before.sum(axis=0)

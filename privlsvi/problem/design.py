"""The least ellipsoid around a set of rows, and the maps that take it to the unit ball.

It is found as a G-optimal design (Kiefer and Wolfowitz, 1960). With r for the rank of the n rows x:

    w = 1/n;   repeat:  M = sum of w x x^T,  w <- w x^T M^-1 x / r;      A = M^(-1/2) / max |M^(-1/2) x|

A rough design is enough, since the last division makes the bound exact. Each step is the same in every basis.
"""

from typing import NamedTuple

import numpy as np

from privlsvi.core.arrays import Floats

ROUNDING = 1e-11  # A direction that is this much shorter than the longest is rounding error, once columns are scaled.
CLOSE_ENOUGH = 1.01  # The iteration stops when no squared length exceeds r by more than this factor,
MOST_STEPS = 100  # or after this many steps.
ROWS_PER_COLUMN = 10  # So many of the heaviest rows get weights of their own, and as many of the others.


class Maps(NamedTuple):
    """Rows times either map have length at most 1."""

    diagonal: Floats  # (p,). It scales the columns alone.
    full: Floats  # (p, r)
    unseen: Floats  # (p, p - r). Orthonormal directions in which no row has any length.
    axes: Floats  # (r, p). The ellipsoid is these rows times the unit ball.

    def burden(self, scales: Floats | float = 1.0) -> float:
        """How many times as much the ridge and the noise weigh with the columns so scaled as under the full map.

        Both are the same in every direction, so it is the mean of 1 / length^2 over the ellipsoid's axes.
        """
        lengths = np.linalg.svd(self.axes * scales, compute_uv=False)
        return max(1.0, float(np.mean(np.maximum(lengths, 1e-150) ** -2)))


def least_maps(rows: Floats) -> Maps:
    """For finite rows (n, p) that are not all zero."""
    scales = column_scales(rows)
    scaled = rows * scales  # Otherwise a short column would be lost in the rounding of a long one.
    _, lengths, directions = np.linalg.svd(np.linalg.qr(scaled, mode="r"))
    rank = np.count_nonzero(lengths > ROUNDING * lengths[0])
    whitening = directions[:rank].T / lengths[:rank]
    whitened = scaled @ whitening
    rounding = _to_the_ball(whitened)
    unseen = np.linalg.qr(scales[:, None] * directions[rank:].T).Q
    axes = np.linalg.solve(rounding, lengths[:rank, None] * directions[:rank]) / scales
    return Maps(scales * _diagonal_design(scaled), scales[:, None] * whitening @ rounding, unseen, axes)


def column_scales(rows: Floats) -> Floats:
    """The factors that take each column's largest entry to 1, and so also turn a negative column over."""
    highest, lowest = rows.max(axis=0), rows.min(axis=0)
    extremes = np.where(highest > 0, np.maximum(highest, -lowest), lowest)
    return 1 / np.where(np.abs(extremes) > 1e-300, extremes, 1)


def squared_lengths(rows: Floats) -> Floats:
    return np.einsum("nk,nk->n", rows, rows)


def _diagonal_design(rows: Floats) -> Floats:
    """The same iteration with the diagonal of M alone, which gives the least ellipsoid along the axes."""
    squares = rows**2
    used = squares.any(axis=0)
    weights = np.full(len(rows), 1 / len(rows))
    for _ in range(MOST_STEPS if rows.size < 10**6 else 10):
        inverse = used / np.where(used, weights @ squares, 1)
        lengths = squares @ inverse
        if lengths.max() <= CLOSE_ENOUGH * used.sum():
            break
        weights *= lengths / used.sum()
    return np.where(used, np.sqrt(inverse / lengths.max()), 1)


def _to_the_ball(rows: Floats) -> Floats:
    """The full map (r, r) of rows whose columns are orthonormal."""
    rank = rows.shape[1]
    weights = squared_lengths(rows) / rank  # After the first step.
    # A long table's other rows go on as one, so that the further steps are cheap. The sample finds common rows.
    most = ROWS_PER_COLUMN * max(rank, 100)
    places = np.union1d(np.argsort(weights)[-most:], np.random.default_rng(0).permutation(len(rows))[:most])
    own = rows[places]
    own_weights = weights[places]
    weights[places] = 0
    rest_weight = weights.sum()
    rest = (rows.T * weights) @ rows / (rest_weight or 1)
    for _ in range(MOST_STEPS):
        moments = (own.T * own_weights) @ own + rest_weight * rest
        root = np.linalg.inv(np.linalg.cholesky(moments)).T
        lengths = squared_lengths(own @ root)
        if lengths.max() <= CLOSE_ENOUGH * rank:
            break
        own_weights *= lengths / rank
        rest_weight *= np.vdot(root, rest @ root) / rank
    root = root @ _toward_the_axes(own @ root)
    return root / np.sqrt(squared_lengths(rows @ root).max())


def _toward_the_axes(rows: Floats) -> Floats:
    """The rotation that takes the r rows which span the most nearest to the axes.

    If taking them to the axes themselves leaves no row longer, that map is the exact optimum, and is given instead.
    So a mixture of one-hot features, or of weights on a simplex's corners, becomes those again.
    """
    from scipy.linalg import qr  # Importing the package should not wait for SciPy.

    _, pivots = qr(rows.T, mode="r", pivoting=True)
    corners = rows[np.sort(pivots[: rows.shape[1]])]
    left, lengths, right = np.linalg.svd(corners)
    to_the_axes = (right.T / lengths) @ left.T
    return to_the_axes if squared_lengths(rows @ to_the_axes).max() <= 1 + 1e-7 else right.T @ left.T

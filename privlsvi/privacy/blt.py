"""The coefficients of the buffered linear Toeplitz mechanism.

C(z) = prod_i (1 - (1 - u_i) z) / (1 - (1 - v_i) z) and B = 1 / ((1 - z) C), with interlaced gaps
1 > u_1 > v_1 > u_2 > ... > 0. By partial fractions, B's t-th coefficient is sum_i a_i (1 - g_i)^t with
g = (0, u), and C's is sum_i w_i (1 - v_i)^(t - 1) for t >= 1. Any gaps give a valid mechanism, because
the noise is calibrated to their exact norms; the fit only makes it small.
"""

import math
from functools import lru_cache

import numpy as np
from scipy.optimize import minimize

from privlsvi.core.arrays import Floats

_MAX_BUFFERS = 16


def geometric_sums(gaps: Floats, terms: int) -> Floats:
    """G_ij = sum over t < terms of ((1 - g_i) (1 - g_j))^t, for gaps (..., b)."""
    logs = np.log1p(-gaps)
    pairs = np.minimum(logs[..., :, None] + logs[..., None, :], -1e-200)
    return np.expm1(terms * pairs) / np.expm1(pairs)


def residues(zeros: Floats, poles: Floats) -> Floats:
    """prod_j (zeros_j - poles_i) / prod_{j != i} (poles_j - poles_i)."""
    between = poles[..., None, :] - poles[..., :, None] + np.eye(poles.shape[-1])
    return (zeros[..., None, :] - poles[..., :, None]).prod(axis=-1) / between.prod(axis=-1)


def sum_of_squares(zeros: Floats, poles: Floats, terms: int) -> Floats:
    weights = residues(zeros, poles)
    return np.einsum("...i,...ij,...j->...", weights, geometric_sums(poles, terms), weights)


def _with_zero(gaps: Floats) -> Floats:
    return np.concatenate([np.zeros((*gaps.shape[:-1], 1)), gaps], axis=-1)


def _fit(releases: int, buffers: int) -> tuple[float, Floats]:
    """The least product of norms with this many buffers, and its gaps (u_1, v_1, u_2, ...)."""

    def gaps_of(log_spacings: Floats) -> Floats:
        return np.exp(-np.exp(log_spacings).cumsum(axis=-1))

    probes = 1e-5 * np.vstack([np.zeros(2 * buffers), np.eye(2 * buffers), -np.eye(2 * buffers)])

    def loss_and_gradient(log_spacings: Floats) -> tuple[float, Floats]:
        gaps = gaps_of(log_spacings + probes)
        u, v = gaps[:, ::2], gaps[:, 1::2]
        losses = np.log(sum_of_squares(v, _with_zero(u), releases) * (1 + sum_of_squares(u, v, releases - 1)))
        up, down = losses[1:].reshape(2, -1)
        return losses[0], (up - down) / 2e-5

    spacing = math.log(math.log(releases + 2) / (2 * buffers))
    bounds = [(spacing - 3, spacing + 1)] * (2 * buffers)
    best = minimize(loss_and_gradient, np.full(2 * buffers, spacing), jac=True, method="L-BFGS-B", bounds=bounds)
    return math.exp(best.fun / 2), gaps_of(best.x)


@lru_cache(maxsize=64)
def fitted_gaps(releases: int) -> Floats:
    """The fewest gaps that come within 2% of the square-root factorisation's error."""
    for buffers in range(1, _MAX_BUFFERS + 1):
        error, gaps = _fit(releases, buffers)
        if error <= 1.02 * (1.0663 + math.log(releases) / math.pi):
            break
    return gaps


@lru_cache(maxsize=64)
def root_of_gain(gaps: tuple[float, ...], releases: int) -> Floats:
    """A root of the covariance that the buffers gain over this many releases."""
    # It is nearly singular and spans many scales, so Cholesky fails on it.
    covariance = geometric_sums(np.array(gaps), releases)
    scale = np.sqrt(covariance.diagonal())
    values, vectors = np.linalg.eigh(covariance / np.outer(scale, scale))
    return scale[:, None] * vectors * np.sqrt(np.maximum(values, 0))

"""The buffered linear Toeplitz mechanism.

C(z) = prod_i (1 - (1 - u_i) z) / (1 - (1 - v_i) z) and B = 1 / ((1 - z) C), with interlaced gaps
1 > u_1 > v_1 > u_2 > ... > 0. By partial fractions, B's t-th coefficient is sum_i a_i (1 - g_i)^t with
g = (0, u), and C's is sum_i w_i (1 - v_i)^(t - 1) for t >= 1. Any gaps give a valid mechanism, because
the noise is calibrated to their exact norms; the fit only makes it small.
"""

import math
from functools import lru_cache

import numpy as np
from scipy.linalg import solve_triangular, toeplitz
from scipy.optimize import minimize

from privlsvi.arrays import Floats
from privlsvi.privacy.mechanisms.base import Mechanism, Path

_BLOCK = 32  # Releases filtered by one matrix product.
_MAX_BUFFERS = 16


def _geometric_sums(gaps: Floats, terms: int) -> Floats:
    """G_ij = sum over t < terms of ((1 - g_i) (1 - g_j))^t, for gaps (..., b)."""
    logs = np.log1p(-gaps)
    pairs = np.minimum(logs[..., :, None] + logs[..., None, :], -1e-200)
    return np.expm1(terms * pairs) / np.expm1(pairs)


def _residues(zeros: Floats, poles: Floats) -> Floats:
    """prod_j (zeros_j - poles_i) / prod_{j != i} (poles_j - poles_i)."""
    between = poles[..., None, :] - poles[..., :, None] + np.eye(poles.shape[-1])
    return (zeros[..., None, :] - poles[..., :, None]).prod(axis=-1) / between.prod(axis=-1)


def _sum_of_squares(zeros: Floats, poles: Floats, terms: int) -> Floats:
    weights = _residues(zeros, poles)
    return np.einsum("...i,...ij,...j->...", weights, _geometric_sums(poles, terms), weights)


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
        losses = np.log(_sum_of_squares(v, _with_zero(u), releases) * (1 + _sum_of_squares(u, v, releases - 1)))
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


class BufferedToeplitz:
    """Buffer i follows S_i <- (1 - g_i) S_i + z with one shared draw z; the noise is sum_i a_i S_i."""

    def __init__(self, releases: int, gaps: Floats | None = None) -> None:
        self.gaps = gaps = fitted_gaps(releases) if gaps is None else gaps
        self.u = gaps[::2]
        self.v = gaps[1::2]
        self._gaps = _with_zero(self.u)
        self._weights = _residues(self.v, self._gaps)
        self.buffers = len(self._gaps)
        self.row_norm = math.sqrt(_sum_of_squares(self.v, self._gaps, releases))

        self._log_decay = np.log1p(-self._gaps)
        self._jumps: dict[int, tuple[Floats, Floats]] = {}
        self._powers = np.exp(np.arange(_BLOCK + 1)[:, None] * self._log_decay)  # (t, buffer)
        lags = np.arange(_BLOCK) - np.arange(_BLOCK)[:, None]
        self._draws_to_noise = np.triu((self._powers @ self._weights)[np.abs(lags)])
        self._draws_to_state = self._powers[_BLOCK - 1 :: -1].copy()
        self._state_to_noise = (self._powers[1:] * self._weights).T.copy()

    def column_norm(self, releases: int) -> float:
        return math.sqrt(1 + _sum_of_squares(self.u, self.v, releases - 1)) if releases else 0.0

    def left_factor(self, releases: int) -> Floats:
        """B, written out."""
        return np.tril(toeplitz(np.exp(np.arange(releases)[:, None] * self._log_decay) @ self._weights))

    def noise(self, state: Floats) -> Floats:
        return self._weights @ state

    def jump(self, state: Floats, position: int, count: int, rng: np.random.Generator) -> Floats:
        if count not in self._jumps:
            self._jumps = {count: self._jump_law(count)} | (self._jumps if len(self._jumps) < 64 else {})
        decay, root = self._jumps[count]
        state *= decay
        if count == 1:
            state += rng.standard_normal((*state.shape[:-2], 1, state.shape[-1]))
        else:
            state += root @ rng.standard_normal(state.shape)
        return state

    def _jump_law(self, count: int) -> tuple[Floats, Floats]:
        """The buffers' decay over `count` releases, and a root of the covariance that they gain."""
        # It is nearly singular and spans many scales, so Cholesky fails on it.
        covariance = _geometric_sums(self._gaps, count)
        scale = np.sqrt(covariance.diagonal())
        values, vectors = np.linalg.eigh(covariance / np.outer(scale, scale))
        return np.exp(count * self._log_decay)[:, None], scale[:, None] * vectors * np.sqrt(np.maximum(values, 0))

    def path(self, state: Floats, position: int, count: int, rng: np.random.Generator) -> Path:
        width = state.shape[-1]
        blocks = -(-count // _BLOCK)
        draws = rng.standard_normal((width * blocks, _BLOCK))
        gains = (draws @ self._draws_to_state).reshape(width, blocks, -1).transpose(1, 2, 0)
        starts = np.empty((blocks, *state.shape))
        starts[0] = state
        starts[1:] = gains[:-1]
        decay = self._powers[_BLOCK][:, None]
        for block in range(1, blocks):
            starts[block] += decay * starts[block - 1]
        noise = draws @ self._draws_to_noise
        noise += starts.transpose(2, 0, 1).reshape(-1, self.buffers) @ self._state_to_noise

        def state_after(steps: int) -> Floats:
            block = (steps - 1) // _BLOCK
            rest = steps - block * _BLOCK
            gain = draws[block::blocks, :rest] @ self._draws_to_state[_BLOCK - rest :]
            return self._powers[rest][:, None] * starts[block] + gain.T

        return Path(noise.reshape(width, -1)[:, :count], state_after)


class Blt(Mechanism):
    name = "blt"

    def factorise(self, releases: int) -> tuple[Floats, Floats]:
        left = BufferedToeplitz(releases).left_factor(releases)
        return left, solve_triangular(left, np.tri(releases), lower=True)

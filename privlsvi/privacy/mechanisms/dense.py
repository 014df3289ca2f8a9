"""The noise of any factorisation, from its matrices written out."""

import numpy as np
from scipy.linalg import solve_triangular

from privlsvi.arrays import Floats
from privlsvi.common.errors import InputError
from privlsvi.common.parts import bad_result, checked_result
from privlsvi.common.userfiles import reference_to
from privlsvi.privacy.mechanisms.base import Mechanism, Path

MAX_RELEASES = 4096


def _checked_left_factor(mechanism: Mechanism, releases: int) -> Floats:
    if releases > MAX_RELEASES:
        raise InputError(
            f"{reference_to(type(mechanism))} would need matrices for {releases} releases, past the limit of "
            f"{MAX_RELEASES}; lower privacy.max_releases on a paced grid. On a fixed one, set switching.check_every "
            "to paced or to a larger number, or give a schedule fewer points."
        )
    factors = mechanism.factorise(releases)
    if not (isinstance(factors, tuple | list) and len(factors) == 2):
        raise bad_result(mechanism, "factorise", f"a {type(factors).__name__}", "the pair (B, C)")
    inner = np.shape(factors[0])[-1] if np.ndim(factors[0]) else releases
    left = checked_result(mechanism, "factorise", factors[0], (releases, inner)).astype(float)
    right = checked_result(mechanism, "factorise", factors[1], (inner, releases))
    if not (error := np.abs(left @ right - np.tri(releases)).max()) <= 1e-6:
        wanted = "B and C whose product is the lower triangle of ones, np.tri(n)"
        raise bad_result(mechanism, "factorise", f"factors whose product is off by {error:.3g}", wanted)
    return left


class DenseProcess:
    """The noise B z has the law of L z, with L L^T = B B^T and L lower triangular, so that is what runs.

    Its own right factor L^-1 A is lower triangular too, as the proof needs, and its norms are computed here.
    Buffer 0 holds the latest release's noise, and buffer t holds draw t.
    """

    def __init__(self, mechanism: Mechanism, releases: int) -> None:
        self.buffers = releases + 1
        with np.errstate(all="ignore"):  # The calibration refuses norms that overflow.
            self._left = np.asarray(np.linalg.qr(_checked_left_factor(mechanism, releases).T, mode="r")).T
            right = solve_triangular(self._left, np.tri(releases), lower=True, check_finite=False)
            self._column_norms = np.sqrt(np.cumsum(right**2, axis=0).max(axis=1))
            self.row_norm = float(np.linalg.norm(self._left, axis=1).max())

    def column_norm(self, releases: int) -> float:
        return float(self._column_norms[releases - 1]) if releases else 0.0

    def noise(self, state: Floats) -> Floats:
        return state[..., 0, :]

    def jump(self, state: Floats, position: int, count: int, rng: np.random.Generator) -> Floats:
        end = position + count
        state[..., position + 1 : end + 1, :] = rng.standard_normal((*state.shape[:-2], count, state.shape[-1]))
        state[..., 0, :] = self._left[end - 1, :end] @ state[..., 1 : end + 1, :]
        return state

    def path(self, state: Floats, position: int, count: int, rng: np.random.Generator) -> Path:
        state = self.jump(state.copy(), position, count, rng)
        end = position + count
        noise = self._left[position:end, :end] @ state[1 : end + 1]

        def state_after(steps: int) -> Floats:
            return np.vstack([noise[steps - 1], state[1:]])  # The next jump overwrites the draws beyond it.

        return Path(noise.T, state_after)

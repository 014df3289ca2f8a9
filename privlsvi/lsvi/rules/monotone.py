"""Tests a rule's claim to be monotone."""

import numpy as np

from privlsvi.common.errors import InputError
from privlsvi.common.userfiles import reference_to
from privlsvi.lsvi.rules.base import Rule
from privlsvi.matrices.layouts import Full
from privlsvi.matrices.scales import Scales


def require_monotone(rule: Rule, dimension: int, ridge: float = 1.0) -> None:
    """Raise InputError if the rule claims to be monotone, and growing a matrix is seen to lower its growth."""
    if not rule.monotone:
        return
    try:
        lowered = _lowered(rule, dimension if dimension <= 64 else 16, ridge, 400)
    except (ValueError, IndexError):  # The rule may be written for its own dimension alone.
        lowered = _lowered(rule, dimension, ridge, 4 if dimension <= 1024 else 1)
    if lowered:
        raise InputError(
            f"{reference_to(type(rule))} declares monotone = True, but a larger matrix lowered its growth from "
            f"{lowered[0]:.4g} to {lowered[1]:.4g}; set monotone = False."
        )


def _lowered(rule: Rule, dimension: int, ridge: float, trials: int) -> tuple[float, float] | None:
    rng = np.random.default_rng(0)

    def semidefinite(scale: float, diagonal: bool) -> np.ndarray:
        """Of any rank, with sizes spread over five decades."""
        factors = (
            np.tile(np.eye(dimension), (trials, 1, 1)) if diagonal else rng.standard_normal(shape) / dimension**0.5
        )
        factors *= rng.random((trials, 1, dimension)) < rng.random((trials, 1, 1))
        return scale * 10 ** rng.uniform(-3, 2, (trials, 1, 1)) * factors @ factors.mT

    shape = (trials, dimension, dimension)
    for diagonal in (False, True):
        reference = ridge * np.eye(dimension) + semidefinite(ridge, diagonal)
        # Noise can leave the current matrix below the reference.
        current = reference * np.minimum(1, rng.uniform(0.3, 2, (trials, 1, 1))) + semidefinite(ridge, diagonal)
        threshold = rule.bind_reference(reference, Scales(Full(dimension), trials, 1, ridge, 0.0, False))
        if threshold is None:
            break
        before, after = threshold.growth(current), threshold.growth(current + semidefinite(ridge, diagonal))
        if (lowered := np.flatnonzero((after < before) & ~np.isclose(after, before, rtol=1e-7))).size:
            return before[lowered[0]], after[lowered[0]]
    return None

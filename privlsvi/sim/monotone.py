"""Tests a rule's claim to be monotone, on which the search relies."""

import numpy as np

from privlsvi.core.arrays import Floats
from privlsvi.core.errors import InputError
from privlsvi.core.userfiles import reference_to
from privlsvi.learners.rules import AdaptiveRule, Rule, Threshold


def require_monotone(rule: Rule, dimension: int, ridge: float = 1.0) -> None:
    """Raise InputError if the rule claims to be monotone, and growing a matrix is seen to lower its growth."""
    if not (isinstance(rule, AdaptiveRule) and rule.monotone):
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


def _lowered(rule: AdaptiveRule, dimension: int, ridge: float, trials: int) -> tuple[float, float] | None:
    rng = np.random.default_rng(0)

    def semidefinite(scale: float, diagonal: bool) -> Floats:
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
        threshold = Threshold(rule, reference[:, None], ridge=ridge)
        before = threshold.growth(current[:, None])
        after = threshold.growth((current + semidefinite(ridge, diagonal))[:, None])
        if (lowered := np.flatnonzero((after < before) & ~np.isclose(after, before, rtol=1e-7))).size:
            return before[lowered[0]], after[lowered[0]]
    return None

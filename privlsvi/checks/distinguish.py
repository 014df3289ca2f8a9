"""How well a linear statistic tells two samples of Gaussian transcripts apart."""

import math

import numpy as np
from scipy.stats import chi2, t

from privlsvi.core.arrays import Floats

REFUTATION_LEVEL = 1e-4  # A tight mechanism would fail a test at the 5% level one time in twenty.


def distinguish(first: Floats, second: Floats, comparisons: int) -> tuple[float, float, float]:
    """The measured mu of the best linear statistic, and lower bounds at 95% and at the refutation level.

    Row i of both samples has the same seed, so their difference shows the shift without the noise. One statistic
    uses the shifted entries alone, which need few trials. Another uses all, to cancel noise that others share.
    """
    shift = (first - second)[: len(first) // 2].mean(axis=0)
    if np.abs(shift).max() < 1e-9 * np.abs(first).max() or not shift.any():
        return 0.0, 0.0, 0.0
    shifted = np.abs(shift) > 1e-9 * np.abs(shift).max()
    tried = [(first[:, shifted], second[:, shifted]), (first, second)]
    return max((_score(*each, len(tried) * comparisons) for each in tried), key=lambda found: found[::-1])


def _score(first: Floats, second: Floats, comparisons: int) -> tuple[float, float, float]:
    """The statistic is fitted on one half of the trials and scored on the other."""
    half = len(first) // 2
    shift = (first - second)[:half].mean(axis=0)
    covariance = np.atleast_2d(np.cov(first[:half].T) + np.cov(second[:half].T)) / 2
    # The jitter keeps a direction without noise finite, and lets the statistic find it.
    jitter = 1e-10 * covariance.diagonal() + 1e-12 * (shift @ shift)
    weights = np.linalg.solve(covariance + np.diag(jitter), shift)
    one, other = first[half:] @ weights, second[half:] @ weights
    count = len(one)
    gap = one - other
    spread = max(one.std(ddof=1), other.std(ddof=1))
    if spread == 0:
        return math.inf, math.inf, math.inf

    def at_least(level: float) -> float:
        each = level / (2 * comparisons)
        least_gap = gap.mean() - t.isf(each, count - 1) * gap.std(ddof=1) / math.sqrt(count)
        return max(0.0, least_gap / spread * math.sqrt(chi2.ppf(each, count - 1) / (count - 1)))

    return float(gap.mean() / spread), at_least(0.05), at_least(REFUTATION_LEVEL)

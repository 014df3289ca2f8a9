"""How much pure DP two samples of transcripts spend, if their entries carry independent Laplace noise.

It is then the sum, over the entries, of the shift over the noise's scale. Both assumptions are tested too.
"""

import math

import numpy as np
from scipy.stats import chi2, kstest

from privlsvi.checks.distinguish import REFUTATION_LEVEL, distinguish
from privlsvi.core.arrays import Floats

_HEAVY_TAILS = 1.25  # The bound on a linear statistic assumes Gaussian tails, and gets this much room.


def epsilon_between(first: Floats, second: Floats, comparisons: int) -> tuple[float, float, float]:
    """The measured epsilon, and lower bounds at 95% and at the refutation level. Row i of both has the same seed."""
    shift = np.abs((first - second).mean(axis=0))
    spread = np.abs(first - np.median(first, axis=0)).mean(axis=0)  # The estimate of Laplace's scale.
    shifted = shift > 1e-3 * spread + 1e-9 * np.abs(first).max()  # Rounding moves the others.
    if not shifted.any():
        return 0.0, 0.0, 0.0
    if not spread[shifted].all():
        return math.inf, math.inf, math.inf
    losses = shift[shifted] / spread[shifted]
    measured = float(losses.sum())
    noise = (first[:, shifted] - np.median(first[:, shifted], axis=0)) / spread[shifted]
    if kstest(noise.ravel(), "laplace").pvalue < REFUTATION_LEVEL / comparisons:
        return measured, math.inf, math.inf  # Lighter tails allow no epsilon at all.

    # An entry's mean absolute noise is a chi-square with 2n degrees of freedom, and the entries are averaged.
    freedom = 2 * (len(first) - 1) * measured**2 / (losses**2).sum()
    likely, certain = (
        measured * chi2.ppf(level / comparisons, freedom) / freedom for level in (0.05, REFUTATION_LEVEL)
    )
    # Noise that entries share cancels in a linear statistic. With independent noise its mu is below epsilon / sqrt(2).
    _, linear_likely, linear_certain = (
        math.sqrt(2) * mu / _HEAVY_TAILS for mu in distinguish(first, second, comparisons)
    )
    return measured, max(likely, linear_likely), max(certain, linear_certain)

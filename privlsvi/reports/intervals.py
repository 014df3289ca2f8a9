"""Means over seeds, and comparisons that are paired by seed, with 95% intervals. NaN stands for no value."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import stdtrit

from privlsvi.core.arrays import Floats


@dataclass(frozen=True)
class Estimate:
    """A number in a table."""

    value: float = math.nan
    interval: tuple[float, ...] = ()  # A half-width, or both ends. They are NaN for too few seeds.
    tie: bool = False  # Whether a comparison leaves open which is better.
    reason: str = ""  # Why there is no value.
    best: bool = False  # This and the rest say how it is printed.
    shows_interval: bool = True
    digits: int = 3


def half_widths(samples: Floats) -> Floats:
    """Of Student's t, along the first axis."""
    count = len(samples)
    if count < 2:
        return np.full(samples.shape[1:], np.nan)
    return stdtrit(count - 1, 0.975) * samples.std(axis=0, ddof=1) / math.sqrt(count)


def interval(samples: ArrayLike) -> Estimate | None:
    """None if a sample is unknown."""
    values = np.array(samples, dtype=float)
    return None if np.isnan(values).any() else Estimate(float(values.mean()), (float(half_widths(values)),))


def paired_difference(values: ArrayLike, baseline: ArrayLike) -> Estimate:
    """Over the seeds that both have."""
    differences = np.subtract(values, baseline)
    differences = differences[~np.isnan(differences)]
    if not differences.size:
        return Estimate(reason="no shared seed")
    mean = float(differences.mean())
    half_width = float(half_widths(differences))
    return Estimate(mean, (half_width,), tie=abs(mean) <= half_width)


def paired_ratio(values: ArrayLike, baseline: ArrayLike) -> Estimate:
    """The ratio of two mean regrets, over the seeds that both have."""
    both = np.array([values, baseline], dtype=float)
    if np.isnan(both).all(axis=1).any():
        return Estimate(reason="regret unknown")
    top, bottom = both[:, ~np.isnan(both).any(axis=0)]
    count = len(top)
    if not count:
        return Estimate(reason="no shared seed")
    if not bottom.mean() > 0:
        return Estimate(reason="baseline has no regret")
    ratio = float(top.mean() / bottom.mean())
    if count < 2:
        return Estimate(ratio, (math.nan, math.nan))
    low, high = _fieller(top / bottom.mean(), bottom / bottom.mean())
    return Estimate(ratio, (low, high), tie=low <= 1 <= high)


def _fieller(top: Floats, bottom: Floats) -> tuple[float, float]:
    """The ratios r >= 0 at which a paired t test does not tell top from r times bottom, whose mean is 1.

    Between equal methods the differences are symmetric, and the test then holds its level under heavy tails too.
    With r = the estimate + x, the condition is the quadratic a x^2 + 2 b x - c <= 0.
    """
    ratio = float(top.mean())
    count = len(top)
    covariance = np.cov(top - ratio * bottom, bottom) * stdtrit(count - 1, 0.975) ** 2 / count
    a, b, c = 1 - covariance[1, 1], covariance[0, 1], covariance[0, 0]
    discriminant = b * b + a * c
    if a > 0:
        slack = 1e-12 * ratio  # Rounding must not part two rows that are equal in every seed.
        ends = (-b + np.array([-1, 1]) * math.sqrt(discriminant)) / a
        return max(0.0, float(ratio + ends[0] - slack)), float(ratio + ends[1] + slack)
    # The baseline's mean could be 0, so no ratio is too large. The small ones may still be ruled out.
    rules_out_zero = a * ratio**2 - 2 * b * ratio - c > 0
    return (ratio - float(c / (math.sqrt(discriminant) - b or math.inf)) if rules_out_zero else 0.0), math.inf

"""Means over seeds, and comparisons that are paired by seed, with 95% intervals. NaN stands for no value."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import ndtr, stdtrit
from scipy.stats import bootstrap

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
    if count < 3:
        return Estimate(ratio, (math.nan, math.nan))
    # Percentile intervals are too narrow for few seeds, so the level is raised to what Student's t would need.
    level = 1 - 2 * ndtr(-math.sqrt(count / (count - 1)) * stdtrit(count - 1, 0.975))
    with np.errstate(all="ignore"):
        found = bootstrap(
            (top, bottom),
            _ratio_of_resamples,
            paired=True,
            confidence_level=level,
            n_resamples=4000,
            method="percentile",
            random_state=np.random.default_rng(0),
        )
    low, high = (float(end) if end < 1e280 else math.inf for end in found.confidence_interval)
    return Estimate(ratio, (low, high), tie=low <= 1 <= high)


def _ratio_of_resamples(values: Floats, baseline: Floats, axis: int) -> Floats:
    """Where only seeds with no regret were drawn for the baseline, it is huge, or 1 if both have none."""
    top = values.mean(axis=axis)
    bottom = baseline.mean(axis=axis)
    return np.divide(top, bottom, out=np.where(top > 0, 1e300, 1.0), where=bottom > 0)

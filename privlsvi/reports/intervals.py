"""Means over seeds with 95% Student-t intervals, and ratios of means with paired bootstrap intervals."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import ndtr, stdtrit
from scipy.stats import bootstrap

from privlsvi.core.arrays import Floats


class Interval(NamedTuple):
    mean: float
    half_width: float | None  # None for a single seed.


class Difference(Interval):
    """Of two rows, paired by seed."""

    @property
    def tie(self) -> bool:
        return self.half_width is not None and abs(self.mean) <= self.half_width


class Ratio(NamedTuple):
    value: float
    low: float | None  # None for fewer than three seeds.
    high: float | None

    @property
    def tie(self) -> bool:
        return self.low is not None and self.high is not None and self.low <= 1 <= self.high


def paired_ratio(values: Floats, baseline: Floats) -> Ratio | None:
    """The ratio of the means of two samples whose entries share their seeds. None if it has no meaning."""
    count = len(values)
    if count == 0 or np.isnan(values).any() or not baseline.mean() > 0:
        return None
    ratio = float(values.mean() / baseline.mean())
    if count < 3:
        return Ratio(ratio, None, None)
    # Percentile intervals are too narrow for few seeds, so the level is raised to what Student's t would need.
    level = 1 - 2 * ndtr(-math.sqrt(count / (count - 1)) * stdtrit(count - 1, 0.975))

    def of_resample(one: Floats, other: Floats, axis: int) -> Floats:
        """Where only seeds with no regret were drawn for the baseline, it is infinite, or 1 if both have none."""
        top = one.mean(axis=axis)
        bottom = other.mean(axis=axis)
        return np.divide(top, bottom, out=np.where(top > 0, 1e300, 1.0), where=bottom > 0)

    with np.errstate(all="ignore"):
        found = bootstrap(
            (values, baseline),
            of_resample,
            paired=True,
            confidence_level=level,
            n_resamples=4000,
            method="percentile",
            random_state=np.random.default_rng(0),
        )
    return Ratio(ratio, *(float(each) if each < 1e280 else math.inf for each in found.confidence_interval))


def paired_difference(values: Floats, baseline: Floats) -> Difference | None:
    found = interval(values - baseline)
    return found and Difference(*found)


def half_widths(samples: Floats) -> Floats:
    """Along the first axis; zero for a single seed."""
    count = len(samples)
    if count < 2:
        return np.zeros(samples.shape[1:])
    return stdtrit(count - 1, 0.975) * samples.std(axis=0, ddof=1) / math.sqrt(count)


def interval(samples: Sequence[float | None] | Floats) -> Interval | None:
    """None if there is no sample, or one is unknown."""
    values = np.array(samples, dtype=float)
    if len(values) == 0 or np.isnan(values).any():
        return None
    return Interval(float(values.mean()), float(half_widths(values)) if len(values) > 1 else None)

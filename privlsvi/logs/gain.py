"""A policy's gain over the log and its 95% interval, from the released sums of the held-out users."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from privlsvi.privacy.holdout import GAINS, RATIOS, SQUARES, GainSums

Z = 1.96
MOST_CUT = 0.1  # Of the ratios' mean of 1. Past this, the estimate says little.


class Gain(NamedTuple):
    estimate: float | None
    interval: tuple[float, float]
    cut: float  # 1 - E rho: the share of the learnt policy's episodes that the capped ratios miss.
    noise: float  # The scale of the noise in the estimate.
    sampling: float  # Its standard error from sampling, at most.


def gain_from(released: Mapping[str, float], sums: GainSums, users: int) -> Gain:
    mean = released[GAINS] / users
    noise = sums.sigma(GAINS) / users
    largest_square = (released[SQUARES] + Z * sums.sigma(SQUARES)) / users
    least_mean = max(0, abs(mean) - Z * noise)
    sampling = math.sqrt(_clipped(largest_square - least_mean**2, 0, sums.largest**2) / users)
    cut = _clipped(1 - released[RATIOS] / users, 0, 1) if sums.can_bind else 0.0
    half_width = Z * math.hypot(sampling, noise) + cut * sums.width / 2
    mean = _clipped(mean, -sums.width, sums.width)  # No gain lies beyond the width of the returns.
    interval = max(mean - half_width, -sums.width), min(mean + half_width, sums.width)
    return Gain(mean if cut <= MOST_CUT else None, interval, cut, noise, sampling)


def _clipped(value: float, low: float, high: float) -> float:
    return min(max(value, low), high)

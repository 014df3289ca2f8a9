"""What a policy gains over another, with a 95% interval, from the held-out users.

Let rho be the product of pi(a | s) / propensity over a user's steps, capped. For the log's own policy it is 1. With G
for the return and g for a released number near its mean, the gain of one policy over another is the mean of

    x = w (rho - rho') (G - g)

The weight w is 0 for a user who was cut off, and otherwise the inverse of the released chance of being followed that
far. In G, the observed rewards stand in for the missing ones in the same way. Where the cap binds, it cuts a share
1 - E rho of a policy's episodes. The interval is widened by the most that those could add, and by that share's error.
"""

import math
from typing import NamedTuple

import numpy as np

from privlsvi.core.arrays import Floats
from privlsvi.logs.standins import SHOWN, FollowUp, Response
from privlsvi.privacy.summaries import Mean, Noisy, Releases, shared_out

Z = 1.96
SURE = 5  # Standard errors. A released number that is further than this from its expectation contradicts it.
MOST_CUT = 0.1  # Of the ratios' mean of 1. Past this, an estimate says little.


class Gain(NamedTuple):
    estimate: float | None
    low: float
    high: float
    noise: float  # The scale of the noise in the estimate.
    sampling: float  # Its standard error from sampling.
    cut: float  # The share of the policy's episodes that the capped ratios miss.


NO_GAIN = Gain(0.0, 0.0, 0.0, 0.0, 0.0, 0.0)  # Of a policy over itself.


class HeldOut(NamedTuple):
    """Raw numbers, one for each user."""

    ratios: Floats  # Under the policy.
    best_ratios: Floats  # Under the best single action.
    returns: Floats
    weights: Floats  # 0 for a user who was cut off.


class Bounds(NamedTuple):
    """What is public when the held-out users are asked."""

    returns: tuple[float, float]
    weighted_returns: tuple[float, float]  # Where rewards stand in for others.
    centre: float  # Near the log's mean return.
    cap: float
    can_bind: bool
    follow_up: FollowUp
    response: Response


class Ratios(NamedTuple):
    """A policy's, for each held-out user."""

    capped: Floats | float
    least: float
    most: float
    cut: Noisy  # Zero, with no noise, where nothing is taken to be cut.


_OF_THE_LOG = Ratios(1.0, 1.0, 1.0, Noisy(0.0, 0.0))


def shares_of_contrasts(total: float, can_bind: bool, needs_best: bool) -> dict[str, float]:
    """Where the cap cannot bind, the ratios only test the propensities."""
    ratios = 2 if can_bind else 0.2
    return shared_out(total, gains=4, gains_over_best=5, best_gains=3 * needs_best, ratios=ratios, best_ratios=ratios)


class Contrasts:
    """Releases the mean ratios at once, and each gain when it is asked for."""

    def __init__(self, held: HeldOut, bounds: Bounds, releases: Releases) -> None:
        self._held = held
        self._bounds = bounds
        self._releases = releases
        self._heaviest = bounds.follow_up.weights.prod()
        self.contradicts_propensities = False
        self._policy = self._ratios("ratios", held.ratios)
        self._best = self._ratios("best_ratios", held.best_ratios)

    def policy_over_log(self) -> Gain:
        return self._gain("gains", self._policy, _OF_THE_LOG)

    def policy_over_best(self) -> Gain:
        return self._gain("gains_over_best", self._policy, self._best)

    def best_over_log(self) -> Gain:
        return self._gain("best_gains", self._best, _OF_THE_LOG)

    def _ratios(self, name: str, ratios: Floats) -> Ratios:
        cap, heaviest = self._bounds.cap, self._heaviest
        capped = np.minimum(ratios, cap)
        cut = self._releases.mean(name, self._held.weights * (1 - capped), heaviest * (1 - cap), heaviest).mean
        error = math.hypot(cut.sigma, _cut_sampling(self._bounds, len(ratios)))
        self.contradicts_propensities |= is_too_many(cut.value, error)
        is_counted = self._bounds.can_bind or cut.value > SHOWN * error
        return Ratios(capped, 0.0, cap, cut if is_counted else _OF_THE_LOG.cut)

    def _gain(self, name: str, one: Ratios, other: Ratios) -> Gain:
        held, bounds = self._held, self._bounds
        width = bounds.returns[1] - bounds.returns[0]
        terms = held.weights * (one.capped - other.capped) * (held.returns - bounds.centre) / width
        contrasts = one.least - other.most, one.most - other.least
        corners = self._heaviest * np.outer(contrasts, np.array(bounds.weighted_returns) - bounds.centre) / width
        moments = self._releases.mean(name, terms, corners.min(), corners.max())
        return interval(moments, np.ptp(corners), (one.cut, other.cut), bounds, len(terms))


def interval(moments: Mean, reach: float, cuts: tuple[Noisy, Noisy], bounds: Bounds, users: int) -> Gain:
    """From released numbers alone. The terms' range is `reach` long, and both are in widths of the returns' range."""
    mean, noise = moments.mean
    width = bounds.returns[1] - bounds.returns[0]
    low, high = (np.array(bounds.returns) - bounds.centre) / width
    sampling = _sampling(moments, reach, bounds, users, Z)
    cut_sampling = _cut_sampling(bounds, users)
    below = _margin(noise, sampling, cut_sampling, cuts, (-low, high))
    above = _margin(noise, sampling, cut_sampling, cuts, (high, -low))
    estimate, least, most = (width * np.clip([mean, mean - below, mean + above], -1, 1)).tolist()
    missed = min(1.0, max(0.0, *(cut.value for cut in cuts)))
    likely_sampling = _sampling(moments, reach, bounds, users, 0)
    return Gain(estimate if missed <= MOST_CUT else None, least, most, width * noise, width * likely_sampling, missed)


def _sampling(moments: Mean, reach: float, bounds: Bounds, users: int, z: float) -> float:
    """The mean's standard error, with its variance taken z noise scales high, and with that of the stand-ins."""
    (mean, noise), square = moments
    variance = square.value + z * square.sigma - max(0, abs(mean) - z * noise) ** 2
    error = math.sqrt(np.clip(variance, 0, reach**2 / 4) / users)
    return math.hypot(error, mean * bounds.follow_up.error, mean * bounds.response.error)


def _cut_sampling(bounds: Bounds, users: int) -> float:
    """The most standard error that a mean ratio can have."""
    return math.sqrt(bounds.follow_up.weights.prod() * bounds.cap / users)


def _margin(
    noise: float, sampling: float, cut_sampling: float, cuts: tuple[Noisy, Noisy], distances: tuple[float, float]
) -> float:
    """What the cap cut off each policy may lie so far from the centre. The cuts are estimates too."""
    counted = [(cut, far) for cut, far in zip(cuts, distances, strict=True) if cut.sigma]
    noises = math.hypot(noise, *(far * cut.sigma for cut, far in counted))
    samplings = sampling + cut_sampling * sum(far for _, far in counted)
    return Z * math.hypot(noises, samplings) + sum(far * max(0, cut.value) for cut, far in counted)


def allowing_for_luck(over_best: Gain, held_share: float, actions: int) -> Gain:
    """The held-out users helped to choose the best action, so it may have been lucky among them.

    The largest of A standard normal errors has a mean below sqrt(2 ln A), and half of the variance is the action's.
    """
    return over_best._replace(high=over_best.high + over_best.sampling * math.sqrt(held_share * math.log(actions)))


def is_too_many(cut: float, error: float) -> bool:
    """Whether ratios whose mean is 1 - cut contradict the propensities. True ones have a mean of at most 1."""
    return bool(-cut > 0.05 + SURE * error)


def contradicts(counts: Noisy, chances: Floats) -> bool:
    """Whether the released numbers of users who got each action first rule out these chances, and any near them."""
    expected = chances * max(counts.value.sum(), 0)
    errors = np.sqrt(expected + counts.sigma**2 * (1 + len(chances) * chances**2))
    return bool((np.abs(counts.value - expected) > 0.05 * expected + SURE * errors).any())


def growth_needed(gain: Gain) -> float | None:
    """The factor on the users with which a gain of the estimated size would be shown four times in five.

    None where it is shown already, and where noise could have made the estimate, at the one-sided level of 5%.
    """
    if not gain.estimate or gain.low > 0 or gain.estimate < (gain.estimate - gain.low) * 1.645 / Z:
        return None
    error = math.hypot(gain.noise, gain.sampling)
    allowed = (gain.estimate / ((gain.estimate - gain.low) / error + 0.84)) ** 2
    return (gain.sampling**2 + math.sqrt(gain.sampling**4 + 4 * allowed * gain.noise**2)) / (2 * allowed)

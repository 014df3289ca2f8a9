"""A policy's gains over the log and over the best single action, with 95% intervals, from the held-out users.

Let rho be the product of pi(a | s) / propensity over a user's steps, and rho_b the same for the best single action of
the learners' model. Both are capped. With G for the return and g for the learners' released mean of it, the two gains
are the means of

    x = w (rho - 1) (G - g)    and    x_b = w (rho - rho_b) (G - g)

A missing reward takes the model's prediction. The weight w is 0 for a user who was cut off, and otherwise the inverse
of the released chance of being followed that far. Where the cap can bind, it cuts a share 1 - E rho of the policy's
episodes. The interval is widened by the most that those could add, and by the error of that share.
"""

import math
from typing import NamedTuple

import numpy as np

from privlsvi.core.arrays import Floats
from privlsvi.privacy.holdout import Noisy, Releases

Z = 1.96
SURE = 5  # Standard errors. A released number that is further than this from its expectation contradicts it.
MOST_CUT = 0.1  # Of the ratios' mean of 1. Past this, an estimate says little.
MOST_WEIGHT = 10  # Of a user who stands in for others that were cut off. Past this, no gain is given.


class Gain(NamedTuple):
    estimate: float | None
    low: float
    high: float
    noise: float  # The scale of the noise in the estimate.
    sampling: float  # Its standard error from sampling, at most.
    cut: float  # The share of the policy's episodes that the capped ratios miss.


class FollowUp(NamedTuple):
    """Users whose episodes are whole stand in for those who were cut off."""

    weights: Floats  # (H - 1,): 1 / the chance that a user who goes on after a step is seen at the next.
    error: float  # The relative standard error of their product.

    @classmethod
    def of(cls, counts: Noisy, users: int) -> "FollowUp":
        """From the users who were seen again after each step, and those who were not. Noise alone shows no cut."""
        seen, lost = counts.value
        lost = np.where(lost > 3 * counts.sigma, lost, 0)
        weights = 1 + lost / np.maximum(seen, 1)
        return cls(weights, math.sqrt(((counts.sigma**2 + lost) * weights.cumprod() ** 2).sum()) / users)


class HeldOut(NamedTuple):
    """Raw numbers, one for each user."""

    ratios: Floats  # Under the policy.
    best_ratios: Floats  # Under the best single action.
    returns: Floats
    weights: Floats  # 0 for a user who was cut off.


class Bounds(NamedTuple):
    """What is public when the held-out users are asked."""

    returns: tuple[float, float]
    centre: float  # The log's released mean return.
    cap: float
    can_bind: bool
    follow_up: FollowUp


def gains(held: HeldOut, bounds: Bounds, releases: Releases) -> tuple[Gain, Gain] | None:
    """Over the log, and over the best single action. None if the mean ratio contradicts the propensities."""
    cap, heaviest = bounds.cap, bounds.follow_up.weights.prod()
    ratios, best_ratios = np.minimum(held.ratios, cap), np.minimum(held.best_ratios, cap)
    width = bounds.returns[1] - bounds.returns[0]
    returns = (held.returns - bounds.centre) / width
    low, high = (np.array(bounds.returns) - bounds.centre) / width
    cut_sampling = math.sqrt(heaviest * cap / len(returns))

    def cut_of(name: str, capped: Floats) -> Noisy:
        return releases.mean(name, held.weights * (1 - capped), heaviest * (1 - cap), heaviest)

    def gain(name: str, contrasts: Floats, ends: tuple[float, float], cut: Noisy, other_cut: Noisy) -> Gain:
        corners = heaviest * np.outer(ends, [low, high])
        terms = (held.weights * contrasts * returns).clip(corners.min(), corners.max())
        mean, noise = releases.mean(name, terms, corners.min(), corners.max())
        square = releases.mean(f"squared_{name}", terms**2, 0, (corners**2).max())
        variance = square.value + Z * square.sigma - max(0, abs(mean) - Z * noise) ** 2
        sampling = math.sqrt(np.clip(variance, 0, np.ptp(corners) ** 2 / 4) / len(terms))
        sampling += abs(mean) * bounds.follow_up.error

        def margin(reach: float, other_reach: float) -> float:
            """What the cap cut off may lie this far from the centre. The cuts are estimates too."""
            cuts = [(each, far) for each, far in ((cut, reach), (other_cut, other_reach)) if each.sigma]
            noises = math.hypot(noise, *(far * each.sigma for each, far in cuts))
            samplings = sampling + cut_sampling * sum(far for _, far in cuts)
            return Z * math.hypot(noises, samplings) + sum(far * max(0, each.value) for each, far in cuts)

        scaled = width * np.clip([mean, mean - margin(-low, high), mean + margin(high, -low)], -1, 1)
        estimate, least, most = scaled.tolist()
        missed = min(1.0, max(0.0, cut.value, other_cut.value))
        return Gain(estimate if missed <= MOST_CUT else None, least, most, width * noise, width * sampling, missed)

    nothing = Noisy(0.0, 0.0)
    found = cut_of("ratios", ratios)
    cut, best_cut = (found, cut_of("best_ratios", best_ratios)) if bounds.can_bind else (nothing, nothing)
    over_log = gain("gains", ratios - 1, (-1, cap - 1), cut, nothing)
    over_best = gain("gains_over_best", ratios - best_ratios, (-cap, cap), cut, best_cut)
    unexplained = -found.value if bounds.can_bind else abs(found.value)
    return None if unexplained > 0.05 + SURE * math.hypot(found.sigma, cut_sampling) else (over_log, over_best)


def contradicts(counts: Noisy, chances: Floats) -> bool:
    """Whether the released numbers of users who got each action first rule out these chances, and any near them."""
    expected = chances * max(counts.value.sum(), 0)
    errors = np.sqrt(expected + counts.sigma**2 * (1 + len(chances) * chances**2))
    return bool((np.abs(counts.value - expected) > 0.05 * expected + SURE * errors).any())


def growth_needed(gain: Gain, effect: float) -> float:
    """The factor on the users with which a gain of this size would be shown four times in five."""
    allowed = (effect / 2.8) ** 2
    return (gain.sampling**2 + math.sqrt(gain.sampling**4 + 4 * allowed * gain.noise**2)) / (2 * allowed)

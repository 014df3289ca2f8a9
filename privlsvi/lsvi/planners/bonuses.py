"""The built-in bonuses. docs/methods.md gives their formulas."""

import math

import numpy as np

from privlsvi.arrays import Floats
from privlsvi.lsvi.planners.base import TIE, Bonus
from privlsvi.lsvi.planners.fit import Fit
from privlsvi.lsvi.planners.release import Release, Target
from privlsvi.matrices.theory import FAILURE_PROBABILITY


class Optimistic(Bonus):
    """Gives the ridge's share of the estimate to the top of the range, and adds half a standard error."""

    name = "optimistic"
    reads_target = False

    def step_factor(self, release: Release, target: Target) -> float:
        return target.half_range

    def bonus(self, fit: Fit, target: Target) -> Floats:
        return fit.ridge_shares + fit.widths / 2


class Anytime(Bonus):
    """The optimistic bonus with a width that grows for a neglected direction, and a term for the noise in y."""

    name = "anytime"

    def bonus(self, fit: Fit, target: Target) -> Floats:
        sampling, noise = anytime_errors(fit, target)
        return target.half_range * (fit.ridge_shares + sampling) + noise


def anytime_errors(fit: Fit, target: Target) -> tuple[Floats, Floats]:
    """The estimate's error from sampling, in half ranges, and that from the noise in y."""
    return fit.widths * np.sqrt(np.log1p(fit.widths**2 * fit.trace)) / 2, target.sigma / 4 * fit.noise_gains


class Textbook(Bonus):
    """LSVI-UCB's beta |phi|, with terms for the ridge and for the noise."""

    name = "textbook"
    default_scale = 0.03
    reads_target = False

    def step_factor(self, release: Release, target: Target) -> float:
        d = release.dimension
        scales = release.context.scales
        log_events = math.log(2 * release.episodes * release.horizon / FAILURE_PROBABILITY)
        sampling = target.half_range * d * math.sqrt(2 * (log_events + math.log(d)))
        ridge_and_matrix_noise = math.sqrt(d * (scales.ridge + scales.eta)) * (
            _reward_size(release) + target.half_range
        )
        target_noise = target.sigma * (math.sqrt(d) + math.sqrt(2 * log_events)) / math.sqrt(scales.least_eigenvalue)
        return sampling + ridge_and_matrix_noise + target_noise

    def bonus(self, fit: Fit, target: Target) -> Floats:
        return fit.widths

    def tie_margin(self, release: Release, best: Floats, half_range: Floats) -> Floats:
        far_from_zero = _reward_size(release) < max(map(abs, release.context.ranges.rewards))
        return TIE * (half_range if far_from_zero else np.abs(best))


def _reward_size(release: Release) -> float:
    """max |r|; or the range's width if that is less and centring has removed any constant from the rewards."""
    low, high = release.context.ranges.rewards
    shift_free = release.context.ranges.centred and not release.context.ranges.ends_early
    return min(max(-low, high), high - low if shift_free else math.inf)

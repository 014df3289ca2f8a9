"""The weights with which the users who were seen stand in for those who were not. They come from released counts."""

import math
from typing import NamedTuple

import numpy as np

from privlsvi.core.arrays import Floats
from privlsvi.privacy.summaries import Noisy

MOST_WEIGHT = 20  # Of one who stands in for others. Past this, no gain is given.
SHOWN = 3  # Standard errors, within which a count or a difference is taken for noise.


class FollowUp(NamedTuple):
    """Users whose episodes are whole stand in for those who were cut off, or whose first row was dropped."""

    weights: Floats  # (H,): 1 / the chance that a user who reaches a step is seen at it.
    error: float  # The relative standard error of their product.

    @classmethod
    def of(cls, counts: Noisy, users: int) -> "FollowUp":
        """From the users who were seen at each step, and those who were lost there. Noise alone shows no loss."""
        seen, lost = counts.value
        lost = np.where(lost > SHOWN * counts.sigma, lost, 0)
        weights = 1 + lost / np.maximum(seen, 1)
        return cls(weights, math.sqrt(((counts.sigma**2 + lost) * weights.cumprod() ** 2).sum()) / users)


class Response(NamedTuple):
    """Rewards that were observed stand in for those that are missing."""

    weights: Floats  # (A,): 1 / the chance that an action's reward is observed.
    error: float  # Their relative standard error.

    @classmethod
    def of(cls, observed: Floats, missing: Floats, sigma: float) -> "Response":
        """From each action's rows. All actions share one rate, but for those whose own is shown to differ."""
        noise = sigma * math.sqrt(len(observed))
        seen = max(observed.sum(), 1)
        unseen = missing.sum() if missing.sum() > SHOWN * noise else 0.0
        rate = seen / (seen + unseen)
        rows = np.maximum(observed + missing, 1)
        errors = np.sqrt(sigma**2 + rows * rate * (1 - rate)) / rows
        own = np.clip(observed / rows, 1 / MOST_WEIGHT, 1)
        differs = (np.abs(own - rate) > SHOWN * errors) & (observed > SHOWN * sigma)
        error = math.sqrt(noise**2 + rate * unseen) / seen
        return cls(1 / np.where(differs, own, rate), float(np.max(errors / own, where=differs, initial=error)))

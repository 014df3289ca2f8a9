"""The sums that judge a log's policy: counts over all users, and contrasts over those who are held out.

docs/logs.md has the method, and derives each sensitivity.
"""

import math
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from privlsvi.core.arrays import Floats
from privlsvi.core.errors import BudgetError
from privlsvi.core.settings import Privacy
from privlsvi.privacy import accounting
from privlsvi.privacy.trust import Randomness

COUNTS_SHARE = 0.05  # Of mu^2. The learners and the held-out users each have the rest.


def shares_of_counts(horizon: int) -> dict[str, float]:
    return _shares(COUNTS_SHARE, rows=1, logged_actions=3, chosen_actions=3, follow_up=3 * (horizon > 1))


def shares_of_contrasts(can_bind: bool) -> dict[str, float]:
    """Where the cap cannot bind, the ratios only test the propensities."""
    ratios = {"ratios": 2, "best_ratios": 2} if can_bind else {"ratios": 0.5}
    return _shares(1 - COUNTS_SHARE, gains=4, squared_gains=1, gains_over_best=3, squared_gains_over_best=1, **ratios)


def _shares(total: float, **weights: float) -> dict[str, float]:
    return {name: total * weight / sum(weights.values()) for name, weight in weights.items() if weight}


class Noisy(NamedTuple):
    value: Any
    sigma: float


class Releases:
    """Each named sum is released once, for its share of mu^2."""

    def __init__(self, privacy: Privacy, shares: Mapping[str, float], randomness: Randomness) -> None:
        self._privacy = privacy
        self._unspent = dict(shares)
        self._randomness = randomness
        self.values: dict[str, Floats] = {}
        self.lines: dict[str, dict[str, Any]] = {}

    def vector(self, name: str, clean: Floats, sensitivity: float) -> Noisy:
        """`sensitivity` is that to one episode."""
        if name not in self._unspent:
            raise BudgetError(f"the budget covers one release of the {name}, and it has been made.")
        sensitivity *= self._privacy.episodes_per_user
        sigma = sensitivity / (self._privacy.gaussian_mu * math.sqrt(self._unspent.pop(name)))
        noisy = self._randomness.gaussian(name, np.ravel(clean).astype(float), sensitivity, sigma)
        self.values[name] = noisy.reshape(np.shape(clean))
        self.lines[name] = accounting.line("gaussian", 1, sensitivity, sigma)
        return Noisy(self.values[name], self._randomness.certified.get(name, self.lines[name])["sigma"])

    def mean(self, name: str, terms: Floats, low: float, high: float) -> Noisy:
        """Of one term for each user, which is clipped to this range."""
        total, sigma = self.vector(name, terms.clip(low, high).sum(), high - low)
        return Noisy(total.item() / len(terms), sigma / len(terms))

    @property
    def mu(self) -> float:
        return math.hypot(*(line["mu"] for line in self.lines.values()))

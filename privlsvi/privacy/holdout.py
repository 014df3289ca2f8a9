"""The sums over held-out users from which a policy's gain over the log is estimated. docs/logs.md has the method."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from privlsvi.core.arrays import Floats
from privlsvi.core.settings import Privacy
from privlsvi.privacy.trust import Randomness

GAINS = "gains"
SQUARES = "squared_gains"
RATIOS = "ratios"


@dataclass(frozen=True)
class GainSums:
    """With rho for a user's ratio and G for the return, these are the sums of x = (rho - 1)(G - g_mid), x^2 and rho."""

    privacy: Privacy
    returns: tuple[float, float]  # The range of G.
    cap: float  # c
    can_bind: bool  # If the cap cannot, the sum of rho is not needed.

    @property
    def width(self) -> float:
        """W."""
        return self.returns[1] - self.returns[0]

    @property
    def largest(self) -> float:
        """X, the bound on |x|."""
        return max(self.cap - 1, 1) * self.width / 2

    @property
    def _shares(self) -> dict[str, float]:
        """Of mu^2."""
        return {GAINS: 1 / 2, SQUARES: 1 / 4, RATIOS: 1 / 4} if self.can_bind else {GAINS: 3 / 4, SQUARES: 1 / 4}

    def sensitivity(self, name: str) -> float:
        of_one_episode = {GAINS: 2 * self.largest, SQUARES: self.largest**2, RATIOS: self.cap}[name]
        return self.privacy.episodes_per_user * of_one_episode

    def sigma(self, name: str) -> float:
        return self.sensitivity(name) / (self.privacy.gaussian_mu * math.sqrt(self._shares[name]))

    def of(self, ratios: Floats, returns: Floats) -> Floats:
        """The three clean sums over some users."""
        ratios = np.clip(ratios, 0, self.cap)
        gains = np.clip((ratios - 1) * (returns - sum(self.returns) / 2), -self.largest, self.largest)
        return np.array([gains.sum(), gains @ gains, ratios.sum()])

    def released(self, clean: Floats, randomness: Randomness) -> dict[str, float]:
        return {
            name: randomness.gaussian(name, clean[[place]], self.sensitivity(name), self.sigma(name)).item()
            for place, name in enumerate(self._shares)
        }

    def ledger_lines(self) -> dict[str, dict[str, Any]]:
        return {
            name: {
                "mechanism": "gaussian",
                "releases": 1,
                "sensitivity": self.sensitivity(name),
                "sigma": self.sigma(name),
                "mu": self.sensitivity(name) / self.sigma(name),
            }
            for name in self._shares
        }

"""The privacy really spent, summed from the releases made."""

import math
from typing import Any

from privlsvi.common.errors import BudgetError
from privlsvi.privacy import gdp
from privlsvi.privacy.calibrating import Calibration, joint_mu
from privlsvi.privacy.settings import Privacy
from privlsvi.privacy.statistics import CutUserCount, Gram, Outcomes
from privlsvi.privacy.trust import Trust

ADJACENCY = "one user's whole episode is replaced"


class Ledger:
    """Each release is charged before it is made. Squared mu's add."""

    def __init__(self, calibration: Calibration) -> None:
        self._calibration = calibration
        self.releases = 0
        self.messages_sent = False
        self.targets: list[tuple[float, float]] = []  # The sensitivity and the sigma of each.
        self.target_mu_squared = 0.0
        self.cut_users: float | None = None  # As last released, noise included.

    def charge_grid(self, position: int) -> None:
        """Charge every running sum at every grid point up to this one, looked at or not."""
        if position > self._calibration.releases:
            raise BudgetError(f"the noise is calibrated for {self._calibration.releases} releases, and no more.")
        self.releases = position

    def charge_message(self) -> None:
        """Under local trust a user spends the whole budget on sending, whenever the server reads it."""
        self.messages_sent |= self._calibration.trust.spends_on_sending

    def charge_target(self, sensitivity: float, sigma: float) -> None:
        spent = self.target_mu_squared + _mu(sensitivity, sigma) ** 2
        if not spent <= self._calibration.target_mu**2 * (1 + 1e-9):
            raise BudgetError("this target release would pass the privacy budget.")
        self.target_mu_squared = spent
        self.targets.append((sensitivity, sigma))

    def summary(self) -> dict[str, Any]:
        """The adjacency, who is trusted, each kind of release with its sensitivity and noise, and the totals spent."""
        calibration = self._calibration
        privacy = self._calibration.privacy
        trust = self._calibration.trust
        if not privacy.private:
            return {"private": False}
        noise = calibration.noise
        spent = dict[str, dict[str, Any]]()
        column_norm = noise.process.column_norm(max(self.releases, self.messages_sent)) if noise else 0.0
        for name, (statistic, sigma) in calibration.sums.items():
            sensitivity = calibration.group * math.sqrt(statistic.squared_sensitivity) * column_norm
            # One sum of H steps has the root of H times the sensitivity and the noise of their separate sums.
            pooling = math.sqrt(statistic.pooled_steps)
            spent[name] = {
                "mechanism": trust.mechanism_name,
                "releases": self.releases,
                "sensitivity": pooling * sensitivity,
                "sigma": pooling * sigma,
                "mu": _mu(sensitivity, sigma),
            }
        if CutUserCount.name in spent:
            spent[CutUserCount.name]["count"] = self.cut_users
        if calibration.target_mu:
            spent["targets"] = {
                "releases": len(self.targets),
                "sensitivity": [each for each, _ in self.targets],
                "sigma": [each for _, each in self.targets],
                "mu": math.sqrt(self.target_mu_squared),
            }
        mu = math.hypot(*(each["mu"] for each in spent.values()))
        if privacy.joint_sensitivity:
            mu = joint_mu(calibration.sums[Outcomes.name].statistic, spent[Gram.name]["mu"], spent[Outcomes.name]["mu"])
        return summary(privacy, trust, spent, mu)


def summary(privacy: Privacy, trust: type[Trust] | Trust, spent: dict[str, Any], mu: float) -> dict[str, Any]:
    """The form of every ledger. `spent` has a line for each kind of release, and `mu` is their total."""
    most = privacy.episodes_per_user
    return {
        "private": True,
        "adjacency": ADJACENCY if most == 1 else f"up to {most} whole episodes of one user are replaced",
        "trust": {"model": trust.name, "trusted": trust.trusted},
        **spent,
        "mu": mu,
        "epsilon": gdp.epsilon_of(mu, privacy.delta),
        "delta": privacy.delta,
        "budget": {"mu": privacy.mu, "epsilon": privacy.epsilon},
    }


def _mu(sensitivity: float, sigma: float) -> float:
    if sensitivity == 0:
        return 0.0
    return sensitivity / sigma if sigma else math.inf

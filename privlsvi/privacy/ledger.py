"""The privacy really spent, summed from the releases made."""

import math
from typing import Any

from privlsvi.common.errors import BudgetError
from privlsvi.privacy import gdp
from privlsvi.privacy.calibration import Calibration
from privlsvi.privacy.sensitivity import joint, kappa
from privlsvi.privacy.settings import TRUSTED

ADJACENCY = "one user's whole episode is replaced"


class Ledger:
    """Each release is charged before it is made. Squared mu's add."""

    def __init__(self, calibration: Calibration) -> None:
        self._calibration = calibration
        self._target_mu_squared = 0.0
        self._targets: list[tuple[float, float]] = []
        self.releases = 0
        self._messages_sent = False

    def charge_grid(self, position: int) -> None:
        """Charge the matrices and statistics of every grid point up to this one, looked at or not."""
        if position > self._calibration.releases:
            raise BudgetError(f"the noise is calibrated for {self._calibration.releases} releases, and no more.")
        self.releases = position

    def charge_local_message(self) -> None:
        """Under local trust a user spends the whole budget on sending, whenever the server reads it."""
        self._messages_sent = True

    def charge_target(self, sensitivity: float, sigma: float) -> None:
        if not self._calibration.privacy.private:
            return
        spent = self._target_mu_squared + _mu(sensitivity, sigma) ** 2
        if spent > self._calibration.mu_target**2 * (1 + 1e-9):
            raise BudgetError("this target release would pass the privacy budget.")
        self._target_mu_squared = spent
        self._targets.append((sensitivity, sigma))

    def summary(self) -> dict[str, Any]:
        """The adjacency, who is trusted, each kind of release with its sensitivity and noise, and the totals spent."""
        calibration, privacy = self._calibration, self._calibration.privacy
        if not privacy.private:
            return {"private": False}
        process, horizon = calibration.process, calibration.problem.horizon
        column_norm = process.column_norm(max(self.releases, self._messages_sent)) if process else 0.0

        def continual(squared_sensitivity: float, sigma: float) -> dict[str, Any]:
            sensitivity = math.sqrt(squared_sensitivity * horizon) * column_norm
            return {
                "mechanism": calibration.mechanism.name if privacy.continual else "independent",
                "releases": self.releases,
                "sensitivity": sensitivity,
                "sigma": sigma,
                "mu": _mu(sensitivity, sigma),
            }

        spent = {"matrices": continual(2, calibration.sigma)}
        if calibration.statistics:
            spent["statistics"] = continual(kappa(calibration.problem), calibration.statistics_sigma)
        else:
            spent["targets"] = {
                "releases": len(self._targets),
                "sensitivity": [each for each, _ in self._targets],
                "sigma": [each for _, each in self._targets],
                "mu": math.sqrt(self._target_mu_squared),
            }
        mu = math.hypot(*(each["mu"] for each in spent.values()))
        budget = math.hypot(calibration.mu_gram, calibration.mu_target)
        if privacy.joint_sensitivity:
            weights = spent["matrices"]["mu"] ** 2 / 2, spent["statistics"]["mu"] ** 2 / kappa(calibration.problem)
            mu, budget = (
                mu and math.sqrt(joint(calibration.problem, *weights)),
                gdp.mu_of(privacy.epsilon, privacy.delta),
            )
        return {
            "private": True,
            "adjacency": ADJACENCY,
            "trust": {"model": privacy.trust, "trusted": TRUSTED[privacy.trust]},
            **spent,
            "mu": mu,
            "epsilon": gdp.epsilon_of(mu, privacy.delta),
            "delta": privacy.delta,
            "budget": {"mu": budget, "epsilon": privacy.epsilon},
        }


def _mu(sensitivity: float, sigma: float) -> float:
    if sensitivity == 0:
        return 0.0
    return sensitivity / sigma if sigma else math.inf

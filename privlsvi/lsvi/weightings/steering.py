"""Between cells, tells the privatizer what the next users' steps should weigh."""

import math

from privlsvi.arrays import Floats
from privlsvi.lsvi.planners.release import Release
from privlsvi.lsvi.weightings.base import Weighting, WeightingInputs
from privlsvi.policies.policy import Policy
from privlsvi.privacy.privatizer import Privatizer
from privlsvi.privacy.protocol import ReleaseProtocol
from privlsvi.privacy.weights import WeightFunction, unit_weights


class WeightLevel:
    """rho. It rises while fewer than half of a cell's users are cut, and falls while more are."""

    def __init__(self) -> None:
        self.rho = 0.25
        self.cut = 0.0
        self.users = 0

    def steer(self, cut: float, users: int) -> None:
        """From the released count of cut users, among all so far."""
        share = (cut - self.cut) / (users - self.users)
        self.rho = min(1e9, self.rho * math.exp(min(max(0.5 - share, -0.5), 0.5)))
        self.cut = cut
        self.users = users


class NoSteering:
    """For equal weights."""

    def planned(self, release: Release) -> None:
        """At each update."""

    def released(self, privatizer: Privatizer) -> None:
        """At each grid point."""

    def weight_function(self, covariances: Floats, policy: Policy) -> WeightFunction:
        """What the next cell's steps want, given the latest released matrices and policy."""
        return unit_weights


class Steering(NoSteering):
    """Binds a weighting to the releases, at a level that follows the released count of cut users."""

    release: Release  # That of the last update.

    def __init__(self, weighting: Weighting, protocol: ReleaseProtocol) -> None:
        self._weighting = weighting
        self._protocol = protocol
        self.level = WeightLevel()

    def planned(self, release: Release) -> None:
        self.release = release

    def released(self, privatizer: Privatizer) -> None:
        self.level.steer(privatizer.release_cuts(), privatizer.grid.users)

    def weight_function(self, covariances: Floats, policy: Policy) -> WeightFunction:
        latest, _ = self._protocol.scales.floor(covariances)
        largest = self._protocol.allowance.largest
        return self._weighting.bind(WeightingInputs(self.level.rho, largest, latest, self.release, policy.values))

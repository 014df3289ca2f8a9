"""The two planners with their optimism turned round, for a policy that will gather no further data.

After DP-VAPVI (Qiao and Wang, 2023), but without its variance weights.
"""

from pydantic import Field

from privlsvi.arrays import Floats
from privlsvi.common.settings import Real
from privlsvi.lsvi.planners.base import Bonus
from privlsvi.lsvi.planners.bonuses import anytime_errors
from privlsvi.lsvi.planners.fit import Fit
from privlsvi.lsvi.planners.release import Target
from privlsvi.lsvi.planners.ucbvi import Ucbvi
from privlsvi.privacy.ranges import TargetRange


class Penalty(Bonus):
    """The ridge's share goes to the bottom of the range, and the anytime bonus's other terms are subtracted."""

    name = "penalty"
    pessimism: Real = Field(ge=0)

    def bonus(self, fit: Fit, target: Target) -> Floats:
        sampling, noise = anytime_errors(fit, target)
        to_the_bottom = target.half_range * fit.ridge_shares if self.pessimism else 0
        return -to_the_bottom - self.pessimism * (target.half_range * sampling + noise)


class PessimisticUcbvi(Ucbvi):
    name = Ucbvi.name
    pessimism: Real = Field(ge=0)

    def _bound(self, estimate: Floats, share: Floats, spread: Floats, bounds: TargetRange) -> Floats:
        unknown = bounds.low if self.pessimism else bounds.centre
        return (1 - share) * estimate + share * unknown - self.pessimism * spread

"""The planners with their optimism turned round, for a policy that is deployed and explores no further.

After DP-VAPVI (Qiao and Wang, 2023), but without its variance weights.
"""

from pydantic import Field

from privlsvi.core.arrays import Floats
from privlsvi.core.parts import Real
from privlsvi.learners.bonuses import Penalty
from privlsvi.learners.planners import Lsvi, Planner
from privlsvi.learners.ucbvi import Pairs, Ucbvi


class PessimisticUcbvi(Ucbvi):
    name = "ucbvi"
    pessimism: Real = Field(default=3.0, ge=0, le=1e6)

    def upper_bound(self, pairs: Pairs) -> Floats:
        unknown = pairs.low if self.pessimism else pairs.centre
        return (1 - pairs.share) * pairs.estimate + pairs.share * unknown - self.pessimism * pairs.spread


def pessimistic_form(planner: Planner) -> Planner | None:
    """At pessimism 1. A planner of the user's own has none."""
    if type(planner) is Lsvi:
        return Lsvi(bonus=Penalty(pessimism=1), bonus_scale=1, iterations=planner.iterations, temperature=0)
    if type(planner) is Ucbvi:
        return PessimisticUcbvi(
            pessimism=1, bonus="anytime", iterations=planner.iterations, transitions=planner.transitions, temperature=0
        )
    return None

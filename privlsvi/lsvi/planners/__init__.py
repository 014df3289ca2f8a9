"""From a release to a policy. `base.py` is the interface."""

from privlsvi.lsvi.planners.base import Bonus, Planner
from privlsvi.lsvi.planners.bonuses import Anytime, Optimistic, Textbook
from privlsvi.lsvi.planners.lsvi import Lsvi
from privlsvi.lsvi.planners.ucbvi import Ucbvi

PLANNERS: dict[str, type[Planner]] = {each.name: each for each in (Lsvi, Ucbvi)}
BONUSES: dict[str, type[Bonus]] = {each.name: each for each in (Textbook, Optimistic, Anytime)}

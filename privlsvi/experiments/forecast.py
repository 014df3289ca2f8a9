"""What can be computed about a row before it runs: its scales, and when its first update can come."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate
from typing import Any

import numpy as np

from privlsvi.experiments.config import RowPlan
from privlsvi.lsvi.method import LsviMethod
from privlsvi.lsvi.rules import Determinant, Rayleigh
from privlsvi.lsvi.rules.threshold import TOLERANCE
from privlsvi.privacy.statistics import Gram, Outcomes

_MANY_UPDATES = 300


def forecast(plan: RowPlan) -> dict[str, Any]:
    """The scales of a row; of its first candidate, if it is tuned."""
    algorithm = plan.algorithm
    calibration = algorithm.protocol.calibration
    scales = algorithm.protocol.scales
    sigmas = {name: each.sigma if calibration.added_noise else 0.0 for name, each in calibration.sums.items()}
    return {
        "releases": "paced" if algorithm.rule.paced and not calibration.noise else calibration.releases,
        "sigma": sigmas[Gram.name],
        "statistics sigma": sigmas.get(Outcomes.name),
        "eta": scales.eta,
        "lambda": scales.ridge,
        "c": scales.least_alpha,
        "update bound": algorithm.update_bound,
        "theorem applies": "no" if algorithm.update_bound is None else "yes",
        "first update": earliest_update(algorithm) or "never",
        "engine": plan.candidates[0].algorithm["engine"],
    }


def _users_needed(algorithm: LsviMethod) -> float:
    """The fewest users whose data can fire the rule; 0 for a schedule, and for a rule that is not known here."""
    rule = algorithm.rule
    scales = algorithm.protocol.scales
    if not (isinstance(rule, Rayleigh | Determinant) and rule.is_built_in()):
        return 0
    # Rayleigh fires first if all data share one direction, and the determinant if they are spread over all.
    directions = 1 if isinstance(rule, Rayleigh) else scales.dimension
    growth = directions * np.expm1(np.log(rule.alpha * TOLERANCE) / directions)
    return scales.ridge * growth * algorithm.protocol.episodes / scales.samples


def earliest_update(algorithm: LsviMethod) -> int | None:
    """The first grid point at which any data could fire the rule, without help from the noise."""
    grid = algorithm.protocol.new_grid()
    points: Sequence[int] = grid.points or list(accumulate(grid.coming_cells(10**4, 0)))
    first = bisect_left(points, _users_needed(algorithm))
    return points[first] if first < len(points) else None


def warnings(plan: RowPlan) -> list[str]:
    """What a user should hear before this row runs."""
    protocol = plan.algorithm.protocol
    needed = _users_needed(plan.algorithm)
    if not needed or earliest_update(plan.algorithm):
        return []
    return [
        f"the data cannot cause any update: at lambda = {protocol.scales.ridge:.3g} the rule needs a test after "
        f"at least {needed:.3g} episodes, and the {protocol.episodes} episodes hold none. Use more episodes."
    ]


def costly_updates(settings: dict[str, Any], updates: int) -> bool:
    """Whether an open-ended budget was stretched so far that late targets are mostly noise."""
    open_ended = "switching.alpha" in settings and settings["privacy.max_updates"] is None
    noisy_targets = settings["privacy.release"] == "targets" and bool(settings.get("privacy.add_noise"))
    return open_ended and noisy_targets and updates > _MANY_UPDATES

"""What can be computed about LSVI before it runs: its scales, and when its first update can come."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate
from typing import Any

import numpy as np

from privlsvi.lsvi.rules import Determinant, Rayleigh
from privlsvi.lsvi.rules.threshold import TOLERANCE
from privlsvi.lsvi.settings import LsviParts
from privlsvi.privacy.statistics import Gram, Outcomes


def forecast(method: LsviParts) -> dict[str, Any]:
    calibration = method.protocol.calibration
    scales = method.protocol.scales
    sigmas = {name: each.sigma if calibration.added_noise else 0.0 for name, each in calibration.sums.items()}
    return {
        "releases": "paced" if method.rule.paced and not calibration.noise else calibration.releases,
        "sigma": sigmas[Gram.name],
        "statistics sigma": sigmas.get(Outcomes.name),
        "eta": scales.eta,
        "lambda": scales.ridge,
        "c": scales.least_alpha,
        "update bound": method.update_bound,
        "theorem applies": "no" if method.update_bound is None else "yes",
        "first update": earliest_update(method) or "never",
    }


def _users_needed(method: LsviParts) -> float:
    """The fewest users whose data can fire the rule; 0 for a schedule, and for a rule that is not known here."""
    rule = method.rule
    scales = method.protocol.scales
    if not (isinstance(rule, Rayleigh | Determinant) and rule.is_built_in()):
        return 0
    # Rayleigh fires first if all data share one direction, and the determinant if they are spread over all.
    directions = 1 if isinstance(rule, Rayleigh) else scales.dimension
    growth = directions * np.expm1(np.log(rule.alpha * TOLERANCE) / directions)
    return scales.ridge * growth * method.protocol.episodes / scales.samples


def earliest_update(method: LsviParts) -> int | None:
    """The first grid point at which any data could fire the rule, without help from the noise."""
    grid = method.protocol.new_grid()
    points: Sequence[int] = grid.points or list(accumulate(grid.coming_cells(10**4, 0)))
    first = bisect_left(points, _users_needed(method))
    return points[first] if first < len(points) else None


def warnings(method: LsviParts) -> list[str]:
    protocol = method.protocol
    needed = _users_needed(method)
    if not needed or earliest_update(method):
        return []
    return [
        f"the data cannot cause any update: at lambda = {protocol.scales.ridge:.3g} the rule needs a test after "
        f"at least {needed:.3g} episodes, and the {protocol.episodes} episodes hold none. Use more episodes."
    ]

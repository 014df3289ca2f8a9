"""What can be computed about a run before it starts: its noise, its ridge, and when its first update can come."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from typing import Any

from privlsvi.core.parts import copy_of
from privlsvi.learners.batched import batch_size, facts_of
from privlsvi.learners.lsvi import calibration_of, scales_of, update_bound
from privlsvi.learners.rules import TOLERANCE, AdaptiveRule, Determinant, Rayleigh, paced_point
from privlsvi.privacy.accounting import OUTCOMES, Calibration
from privlsvi.privacy.running import GRAM
from privlsvi.privacy.settings import Settings
from privlsvi.privacy.weights import largest_weight
from privlsvi.problem.task import Task

_MOST_LISTED = 10_000  # Batches, or points of a paced grid.


def forecast(task: Task, settings: Settings) -> dict[str, Any]:
    """The columns of `plan`."""
    if settings.batched:
        return _of_batches(task, settings)
    calibration = calibration_of(task, settings)
    # Gaussian noise on a pooled sum is that of H separate steps together, and a step's is shown.
    steps = task.horizon if settings.pool_steps and calibration.law.is_stable else 1
    has_cap = calibration.points is not None or (calibration.eta and calibration.law.is_stable)
    sigmas = {name: each.sigma / math.sqrt(steps) for name, each in calibration.sums.items()}
    columns = {
        "releases": calibration.releases if has_cap else "paced",
        "sigma": sigmas[GRAM],
        "statistics sigma": sigmas.get(OUTCOMES),
        "eta": calibration.eta,
        "lambda": calibration.ridge,
    }
    if settings.offline:
        return columns | {"first update": settings.episodes}
    bound = update_bound(task, settings, calibration)
    points = _points(task, settings, calibration)
    first = bisect_left(points, _users_needed(task, settings, calibration))
    return columns | {
        "c": scales_of(task, settings, calibration).least_alpha,
        "update bound": bound,
        "theorem applies": "no" if bound is None else "yes",
        "first update": points[first] if first < len(points) else "never",
    }


def never_updates(task: Task, settings: Settings) -> str | None:
    """Why no data could cause an update, if that is so."""
    if forecast(task, settings)["first update"] != "never":
        return None
    if settings.batched:
        first = batch_size(copy_of(settings.batched), facts_of(task, settings), 0)
        return f"the first batch needs {first} episodes, so the {settings.episodes} hold no update. Use more episodes."
    calibration = calibration_of(task, settings)
    if not (needed := _users_needed(task, settings, calibration)):
        return None
    return (
        f"the data cannot cause any update, so the policy stays untrained: at lambda = {calibration.ridge:.3g} the "
        f"rule needs a test after at least {needed:.3g} users, and the {settings.episodes} episodes hold none."
    )


def _users_needed(task: Task, settings: Settings, calibration: Calibration) -> float:
    """The fewest users whose data can fire the rule; 0 for a schedule, and for a user's rule."""
    rule = settings.rule
    if type(rule) not in (Rayleigh, Determinant):
        return 0
    # Rayleigh fires first if all data share one direction, and the determinant if they are spread over all.
    directions = 1 if type(rule) is Rayleigh else task.dimension
    growth = directions * math.expm1(math.log(rule.alpha * TOLERANCE) / directions)
    if directions == 1:  # A user's allowance of weight bounds what they add in any one direction.
        each = largest_weight(task.horizon, settings.pool_steps) if settings.privacy.weighted else 1
        return calibration.ridge * growth / (task.horizon if settings.pool_steps else each)
    return calibration.ridge * growth * settings.episodes / scales_of(task, settings, calibration).samples


def untrained(task: Task, settings: Settings, growth: float | None) -> str:
    """For a run that made no update. `growth` is that of its clean matrices, in their worst direction."""
    rule = settings.rule
    opening = f"no update came in {settings.episodes} episodes, so the policy is the untrained one"
    if settings.batched:
        return never_updates(task, settings) or f"{opening}."
    if not isinstance(rule, AdaptiveRule) or not calibration_of(task, settings).releases:
        return f"{opening}. The rule has no point before the last episode; give it one."
    factor = (rule.alpha - 1) / max((growth or 1) - 1, 1e-9)
    if settings.privacy.trust == "local":  # The ridge grows as the root of K.
        factor **= 2
    # A paced grid may test only after twice as many users as would fire the rule.
    needed = float(f"{2 * max(1, factor) * settings.episodes:.1g}")
    return f"{opening}. The first update needs about {needed:,.0f} users, and learning many times more."


def _points(task: Task, settings: Settings, calibration: Calibration) -> Sequence[int]:
    """The grid, for as long as no update comes."""
    if calibration.points is not None:
        return calibration.points
    shortest = calibration.ridge / (task.horizon if settings.pool_steps else 1)
    most = calibration.releases if calibration.eta else None
    points = [0]
    while len(points) <= _MOST_LISTED:
        point = paced_point(points[-1], len(points) - 1, 0, shortest, most, settings.episodes)
        if point is None:
            break
        points.append(point)
    return points[1:]


def _of_batches(task: Task, settings: Settings) -> dict[str, Any]:
    method = copy_of(settings.batched)
    facts = facts_of(task, settings)
    ends = [batch_size(method, facts, 0)]
    while ends[-1] < settings.episodes and len(ends) <= _MOST_LISTED:
        ends.append(ends[-1] + batch_size(method, facts, ends[-1]))
    return {
        "releases": len(ends) - 1 if len(ends) <= _MOST_LISTED else f"{_MOST_LISTED} or more",
        "sigma": facts.sigma if settings.privacy.private else 0.0,
        "k": facts.size,
        "first update": ends[0] if len(ends) > 1 else "never",
    }

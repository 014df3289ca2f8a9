"""A method is a set of defaults, of which some follow from the problem or from the keys that were given."""

import math
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from privlsvi.common.errors import InputError
from privlsvi.common.settings import as_word
from privlsvi.features.mesh import warn_if_too_wide
from privlsvi.lsvi.planners.ucbvi import Ucbvi
from privlsvi.lsvi.rules.base import Rule
from privlsvi.problem import Problem

MOST_STATES_FOR_STATISTICS = 200  # Past this, fresh targets have less regret on Simplex; see results/README.md.

_NOTE = {
    "switching.rule": "rayleigh",
    "switching.check_every": 1,
    "privacy.mechanism": "blt",
    "privacy.release": "targets",
    "privacy.ridge": "shift",
    "privacy.diagonal": False,
    "privacy.blocks": False,
    "privacy.weights": "equal",
    "agent.planner": "lsvi",
    "agent.bonus": "textbook",
    "agent.iterations": 1,
    "agent.temperature": 0.0,
    "agent.transitions": "cutoff",
    "agent.centre": True,
    "agent.pool_steps": False,
}
_LEAN = _NOTE | {"switching.check_every": "paced", "privacy.ridge": "floor", "agent.bonus": "optimistic"}
_FRUGAL = _LEAN | {"agent.bonus": "anytime", "agent.iterations": 3}
_PUBLISHED = {"privacy.mechanism": "tree", "agent.centre": False}
METHODS: dict[str, dict[str, Any]] = {
    "note": _NOTE,
    "lean": _LEAN,
    "frugal": _FRUGAL,
    "soft": _FRUGAL | {"agent.temperature": 0.5, "agent.transitions": "projected"},
    "luyo": _NOTE | _PUBLISHED | {"switching.rule": "batches"},
    "ngo": _NOTE | _PUBLISHED | {"switching.rule": "determinant", "switching.alpha": 2.0},
}
FRUGAL_METHODS = ("frugal", "soft")  # These choose the planner, the blocks, the weights and the mesh by the problem.


def luyo_batches(episodes: int, epsilon: float) -> int:
    return min(max(1, round((episodes * (epsilon if epsilon < math.inf else 1)) ** 0.4)), episodes, 10**6)


def problem_for(method: str, problem: Problem) -> Problem:
    if problem.features is problem.default_features:
        raise InputError(
            f"env.features is missing; under {method}, a Box needs a mesh, as in mesh: 8, or state_features: linear, "
            'or features of your own, as in features: "my_file.py:fn".'
        )
    if method not in FRUGAL_METHODS or problem.mesh or not problem.default_mesh:
        return problem
    warn_if_too_wide(problem.default_mesh)
    return replace(problem, mesh=problem.default_mesh)


def defaults_for(method: str, problem: Problem, given: Mapping[str, Any]) -> dict[str, Any]:
    """By dotted key, as `given` is. Each default is settled before those that depend on it."""
    defaults = dict(METHODS[method])
    frugal = method in FRUGAL_METHODS
    adapts = frugal or method == "lean"

    def chosen(key: str) -> Any:
        return as_word(given.get(key, defaults.get(key)))

    has_statistics = problem.basis is not None or problem.horizon == 1
    can_pool = problem.stationary and problem.horizon > 1
    needed = given.get("privacy.trust", "central") != "central" or chosen("privacy.weights") != "equal"
    if needed or (adapts and has_statistics and (not frugal or _statistics_pay(problem, given))):
        defaults["privacy.release"] = "statistics"
    statistics = chosen("privacy.release") == "statistics"
    defaults["agent.pool_steps"] = adapts and can_pool and statistics
    defaults["privacy.diagonal"] = adapts and problem.one_hot
    defaults["privacy.lambda_over_eta"] = 1.0 if chosen("privacy.ridge") == "floor" else 2.0
    if frugal:
        needs_lsvi = "agent.bonus_scale" in given or _name(chosen("agent.bonus")) not in Ucbvi.BONUSES
        defaults["agent.planner"] = "ucbvi" if statistics and Ucbvi.applies_to(problem) and not needs_lsvi else "lsvi"
        defaults["privacy.blocks"] = problem.features.blocks
        defaults["agent.iterations"] = 3 if chosen("privacy.ridge") == "floor" else 1
        defaults["privacy.max_releases"] = 128 if given.get("privacy.trust") == "distributed" else 1024
    elif chosen("agent.planner") == "ucbvi":
        defaults["agent.bonus"] = "optimistic"
    return defaults


def default_weights(method: str, problem: Problem, chosen: Mapping[str, Any], rule: Rule) -> str:
    """The last default to be settled, since it depends on the rule."""
    allowed = (rule.paced or not rule.adaptive) and not chosen.get("privacy.joint_sensitivity")
    return (
        "focused" if method in FRUGAL_METHODS and problem.mesh and chosen["agent.pool_steps"] and allowed else "equal"
    )


def _name(part: Any) -> Any:
    return part.name if hasattr(part, "is_built_in") and part.is_built_in() else part


def _statistics_pay(problem: Problem, given: Mapping[str, Any]) -> bool:
    needed = given.get("privacy.joint_sensitivity") or as_word(given.get("agent.planner")) == "ucbvi"
    pooled = given.get("agent.pool_steps", problem.stationary)
    few = problem.horizon == 1 or problem.one_hot or problem.states <= MOST_STATES_FOR_STATISTICS
    return bool(needed or pooled or few)

"""A method is a set of defaults, of which some follow from the task or from the keys that were given."""

import math
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from privlsvi.core.errors import InputError
from privlsvi.core.parts import as_word
from privlsvi.learners.ucbvi import is_tabular
from privlsvi.privacy.laws import Law
from privlsvi.problem.mesh import require_fitting_bounds
from privlsvi.problem.task import Task

DEFAULT_METHOD = "soft"
MOST_STATES_FOR_STATISTICS = 200  # Their noise grows as the root of the states; see results/README.md.
LARGEST_EPSILON_FOR_WEIGHTS = 30  # Weights trade sampling error for noise, and past this there is little noise.
UCBVI_BONUSES = ("optimistic", "anytime")

_NOTE = {
    "switching.rule": "rayleigh",
    "switching.check_every": 1,
    "privacy.mechanism": "blt",
    "privacy.release": "targets",
    "privacy.ridge": "shift",
    "privacy.diagonal": False,
    "privacy.blocks": False,
    "privacy.weights": "equal",
    "privacy.joint_sensitivity": False,
    "agent.planner": "lsvi",
    "agent.bonus": "textbook",
    "agent.iterations": 1,
    "agent.temperature": 0.0,
    "agent.transitions": "cutoff",
    "agent.centre": True,
    "agent.pool_steps": False,
    "agent.condition": False,
}
_LEAN = _NOTE | {"switching.check_every": "paced", "privacy.ridge": "floor", "agent.bonus": "optimistic"}
_FRUGAL = _LEAN | {
    "agent.bonus": "anytime",
    "agent.iterations": 3,
    "agent.transitions": "projected",
    "agent.condition": True,
}
_SOFT = _FRUGAL | {"agent.temperature": 0.5}
_PUBLISHED = _NOTE | {"privacy.mechanism": "tree", "agent.centre": False}
PRESETS: dict[str, dict[str, Any]] = {
    "soft": _SOFT,
    "note": _NOTE,
    "frugal": _FRUGAL,
    "lean": _LEAN,
    "luyo": _PUBLISHED | {"switching.rule": "batches"},
    "ngo": _PUBLISHED | {"switching.rule": "determinant", "switching.alpha": 2.0},
    "offline": {key: value for key, value in _FRUGAL.items() if not key.startswith("switching.")}
    | {"privacy.release": "statistics"},
}
ADAPTING = ("soft", "frugal", "offline")  # These choose the planner, the blocks and the mesh by the task.


def task_for(method: str, task: Task, given: Mapping[str, Any], law: Law) -> Task:
    """With the features and the mesh that the method takes where none are named, and in the basis that it takes."""
    if method not in PRESETS:
        features = task.default_features
        return replace(task, features=features, mesh=None, table=None, nonnegative=False) if features else task
    if task.features is task.default_features:
        raise InputError(
            f"env.features is missing; under {method}, a Box needs a mesh, as in mesh: 8, or state_features: linear, "
            'or features of your own, as in features: "my_file.py:fn".'
        )
    if method in ADAPTING and task.default_mesh and not task.mesh:
        require_fitting_bounds(task.default_mesh)
        task = replace(task, mesh=task.default_mesh)
    return task.conditioned(law.power) if given.get("agent.condition", PRESETS[method]["agent.condition"]) else task


def defaults_for(
    method: str, task: Task, given: Mapping[str, Any], steerable: bool, epsilon: float, law: Law
) -> dict[str, Any]:
    """By dotted key, as `given` is. Weights can be steered on a paced grid or a schedule.

    Each default is settled before those that depend on it.
    """
    defaults = dict(PRESETS[method])
    adapting = method in ADAPTING
    economical = adapting or method == "lean"

    only = {key: values[0] for key, values in law.only.items() if economical and key in defaults}

    def chosen(key: str) -> Any:
        return as_word(given.get(key, (defaults | only).get(key)))

    needed = chosen("privacy.trust") not in (None, "central") or chosen("privacy.weights") != "equal"
    possible = task.states > 0 or task.horizon == 1
    if needed or (economical and possible and (not adapting or _statistics_pay(task, given))):
        defaults["privacy.release"] = "statistics"
    statistics = chosen("privacy.release") == "statistics"
    defaults["agent.pool_steps"] = economical and statistics and task.stationary and task.horizon > 1
    defaults["privacy.diagonal"] = economical and task.one_hot
    defaults["privacy.lambda_over_eta"] = 1.0 if chosen("privacy.ridge") == "floor" else 2.0
    if not adapting:
        return defaults | only | ({"agent.bonus": "optimistic"} if chosen("agent.planner") == "ucbvi" else {})
    needs_lsvi = "agent.bonus_scale" in given or chosen("agent.bonus") not in UCBVI_BONUSES
    defaults["agent.planner"] = "ucbvi" if statistics and is_tabular(task) and not needs_lsvi else "lsvi"
    defaults["privacy.blocks"] = task.features.blocks
    defaults["agent.iterations"] = 3 if chosen("privacy.ridge") == "floor" else 1
    defaults["privacy.max_releases"] = 128 if chosen("privacy.trust") == "distributed" else 1024
    if chosen("agent.pool_steps") and steerable and not chosen("privacy.joint_sensitivity"):
        if task.mesh:
            defaults["privacy.weights"] = "focused"
        elif chosen("agent.planner") == "ucbvi" and epsilon <= LARGEST_EPSILON_FOR_WEIGHTS:
            defaults["privacy.weights"] = "early"
    if method != "offline":
        defaults["privacy.joint_sensitivity"] = statistics and chosen("privacy.weights") == "equal"
    return defaults | only


def _statistics_pay(task: Task, given: Mapping[str, Any]) -> bool:
    needed = given.get("privacy.joint_sensitivity") or as_word(given.get("agent.planner")) == "ucbvi"
    pooled = given.get("agent.pool_steps", task.stationary)
    few = task.horizon == 1 or task.one_hot or task.states <= MOST_STATES_FOR_STATISTICS
    return bool(needed or pooled or few)


def luyo_batches(episodes: int, epsilon: float) -> int:
    return min(max(1, round((episodes * (epsilon if epsilon < math.inf else 1)) ** 0.4)), episodes, 10**6)

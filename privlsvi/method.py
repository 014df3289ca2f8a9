"""A method is a set of defaults. Here it and the user's own choices become one checked algorithm."""

import math
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Required, TypedDict

from pydantic import Field

from privlsvi.algorithm import AgentSettings, Algorithm, assemble
from privlsvi.common.errors import InputError, suggest
from privlsvi.common.parts import as_part, find_part
from privlsvi.common.settings import Settings, Whole, as_word, bad_value
from privlsvi.mdp.functions import FeatureFunction
from privlsvi.mdp.problem import Problem
from privlsvi.memory import require_room
from privlsvi.planners import BONUSES, PLANNERS
from privlsvi.planners.base import Bonus, Planner
from privlsvi.privacy.settings import Privacy
from privlsvi.rules import RULES
from privlsvi.rules.base import Rule

_NOTE = {
    "switching.rule": "rayleigh",
    "switching.check_every": 1,
    "privacy.mechanism": "blt",
    "privacy.release": "targets",
    "privacy.ridge": "shift",
    "privacy.diagonal": False,
    "agent.bonus": "textbook",
    "agent.centre": True,
    "agent.pool_steps": False,
}
_PUBLISHED = {"privacy.mechanism": "tree", "agent.centre": False}
METHODS: dict[str, dict[str, Any]] = {
    "note": _NOTE,
    # It also takes statistics, diagonals and pooled steps wherever the problem allows them.
    "lean": _NOTE | {"switching.check_every": "paced", "privacy.ridge": "floor", "agent.bonus": "optimistic"},
    "luyo": _NOTE | _PUBLISHED | {"switching.rule": "batches"},
    "ngo": _NOTE | _PUBLISHED | {"switching.rule": "determinant", "switching.alpha": 2.0},
}


class Options(TypedDict, total=False):
    """The keywords of `Agent` and `simulate`. None, and a field that was not given, take the method's default."""

    episodes: Required[int]
    privacy: Required[Privacy | None]
    method: str
    rule: Rule | str | None
    planner: Planner | str | None
    bonus: Bonus | str | None
    bonus_scale: float | None
    centre: bool | None
    pool_steps: bool | None


class RunLength(Settings):
    episodes: Whole = Field(ge=1, le=10**12, description="a whole number from 1 to the limit of 1e12")


def method_name(method: object) -> str:
    if not isinstance(name := as_word(method), str) or name not in METHODS:
        raise InputError(f"method is {method!r}, which is not known; {suggest(name, METHODS)}")
    return name


def make_rule(method: str, episodes: int, privacy: Privacy, choice: object = None, **given: Any) -> Rule:
    """The rule of this name, or the method's own, with the method's defaults for the parameters not given."""
    defaults = METHODS[method]
    kind = find_part(Rule, RULES, defaults["switching.rule"] if choice is None else choice)
    if method == "luyo" and kind.name == "batches":
        epsilon = privacy.epsilon if privacy.epsilon < math.inf else 1
        given = {"count": min(max(1, round((episodes * epsilon) ** 0.4)), episodes, 10**6)} | given
    return kind(**given)


def resolve(problem: Problem, options: Options, planner_parameters: Mapping[str, Any] = {}) -> Algorithm:
    for key in options.keys() - Options.__annotations__.keys():
        raise TypeError(f"{key} is not a known keyword; {suggest(key, Options.__annotations__)}")
    for key in Options.__required_keys__ - options.keys():
        raise TypeError(f"the keyword {key} is missing.")

    def given(*keys: str) -> dict[str, Any]:
        return {key: value for key, value in options.items() if key in keys and value is not None}

    method, episodes = method_name(options.get("method", "note")), RunLength(episodes=options["episodes"]).episodes
    privacy = Privacy(epsilon=math.inf) if options["privacy"] is None else options["privacy"]
    if not isinstance(privacy, Privacy):
        raise bad_value("privacy", privacy, "a privlsvi.Privacy(epsilon=...), or None for no privacy")
    defaults, chosen = _defaults(method, problem, privacy), privacy.model_fields_set
    privacy = privacy.with_defaults(defaults)
    agent = AgentSettings(**given("centre", "pool_steps")).with_defaults(defaults)
    if (rule := options.get("rule")) is None or isinstance(rule, str):
        rule = make_rule(method, episodes, privacy, rule)
    rule = as_part(Rule, RULES, rule).with_defaults(defaults)
    _require_possible(problem, privacy, agent)
    _require_consistent(privacy, chosen, rule, episodes)
    planner = _planner(options.get("planner"), {**planner_parameters, **given("bonus", "bonus_scale")}, defaults)

    algorithm = assemble(problem, episodes, privacy, agent, rule, planner)
    require_room(algorithm.protocol, real_parties=False)
    planner.require_protocol(algorithm.protocol)
    if isinstance(problem.features, FeatureFunction):
        problem.features.require_rowwise()
    return replace(algorithm, method=method, defaults=defaults)


def _defaults(method: str, problem: Problem, privacy: Privacy) -> dict[str, Any]:
    """The method's defaults, with those that follow from the problem or from another key."""
    defaults, lean = dict(METHODS[method]), method == "lean"
    if privacy.trust != "central" or (lean and (problem.table is not None or problem.horizon == 1)):
        defaults["privacy.release"] = "statistics"
    chosen = privacy.with_defaults(defaults)
    return defaults | {
        "privacy.lambda_over_eta": 1.0 if chosen.ridge == "floor" else 2.0,
        "privacy.diagonal": lean and problem.one_hot,
        "agent.pool_steps": lean and problem.stationary and problem.horizon > 1 and chosen.release == "statistics",
    }


def _planner(choice: Planner | str | None, given: dict[str, Any], defaults: dict[str, Any]) -> Planner:
    """The planner, with its bonus if it takes one. Adds the default scale of that bonus to `defaults`."""
    if choice is None or isinstance(choice, str):
        kind = find_part(Planner, PLANNERS, "lsvi" if choice is None else choice)
    else:
        kind, given = type(as_part(Planner, PLANNERS, choice)), dict(choice) | given
    if takes_bonus(kind):
        given["bonus"] = as_part(Bonus, BONUSES, given.get("bonus", defaults["agent.bonus"]))
        defaults["agent.bonus_scale"] = given["bonus"].default_scale
        given.setdefault("bonus_scale", defaults["agent.bonus_scale"])
    for key in {"bonus", "bonus_scale"} & given.keys() - kind.model_fields.keys():
        raise InputError(f"agent.{key} belongs to the lsvi planner, and {kind.name} does not use it; remove it.")
    return kind(**given)


def takes_bonus(planner: type) -> bool:
    return issubclass(planner, PLANNERS["lsvi"])


def _require_possible(problem: Problem, privacy: Privacy, agent: AgentSettings) -> None:
    if privacy.release == "statistics" and problem.table is None and problem.horizon > 1:
        if privacy.trust != "central":
            cause, fix = f"privacy.trust is {privacy.trust}, which releases statistics; they need", "central"
        else:
            cause, fix = "privacy.release is statistics, which need", "targets"
        raise InputError(f"{cause} finite states or H = 1, and these states are continuous. Use {fix}.")
    if privacy.diagonal and not problem.one_hot:
        raise InputError(
            "privacy.diagonal is true, which needs finite states whose features are multiples of basis vectors; "
            "these are not, so their matrices are not diagonal. Set it to false."
        )
    if agent.pool_steps and privacy.release != "statistics":
        raise InputError(
            "agent.pool_steps is true, but a pooled fresh target would have H times the sensitivity; "
            "set privacy.release to statistics, or do not pool."
        )
    if agent.pool_steps and problem.horizon > 1 and not problem.stationary:
        raise InputError(
            "agent.pool_steps is true, but the environment is not stationary: it does not declare one model "
            "for all steps. Set it to false."
        )


def _require_consistent(privacy: Privacy, given: set[str], rule: Rule, episodes: int) -> None:
    if privacy.ridge == "shift" and privacy.lambda_over_eta <= 1:
        wanted = "above 1 while privacy.ridge is shift, or noise could make a matrix indefinite"
        raise bad_value("privacy.lambda_over_eta", privacy.lambda_over_eta, wanted)
    if privacy.trust != "central" and privacy.release != "statistics":
        raise InputError(
            f"privacy.trust is {privacy.trust}, where no one holds the data to make fresh targets from; "
            "set privacy.release to statistics."
        )
    if privacy.joint_sensitivity and privacy.release != "statistics":
        raise InputError(
            "privacy.joint_sensitivity is true, but fresh targets are not released together with the matrices; "
            "set privacy.release to statistics."
        )
    if privacy.silos is not None and privacy.trust != "federated":
        raise InputError(f"privacy.silos is given, but privacy.trust is {privacy.trust}; only federated has silos.")
    if privacy.trust == "federated" and privacy.silos is None:
        raise InputError("privacy.silos is missing; trust: federated needs the number of silos.")
    if (privacy.silos or 1) > episodes:
        raise InputError(f"privacy.silos is {privacy.silos}; it must be at most episodes ({episodes}).")
    if "max_releases" in given and not rule.paced:
        raise InputError("privacy.max_releases is given, but only `switching.check_every: paced` uses it; remove it.")
    if "mechanism" in given and not privacy.continual:
        raise InputError(
            f"privacy.mechanism is given, but under {privacy.trust} trust each user adds independent noise; remove it."
        )

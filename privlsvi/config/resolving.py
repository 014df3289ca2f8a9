"""Here a method's defaults and the user's own choices become one checked algorithm."""

import math
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Required, TypedDict

from pydantic import Field

from privlsvi.common.errors import InputError, suggest
from privlsvi.common.parts import as_part, find_part
from privlsvi.common.settings import Settings, Whole, bad_value
from privlsvi.config.consistency import require_consistent, require_possible
from privlsvi.config.memory import advice
from privlsvi.config.presets import default_weights, defaults_for, luyo_batches, method_name, problem_for
from privlsvi.features.stateless import require_safe_features
from privlsvi.lsvi.method import LsviMethod, assemble
from privlsvi.lsvi.planners import BONUSES, PLANNERS
from privlsvi.lsvi.planners.base import Bonus, Planner
from privlsvi.lsvi.rules import RULES
from privlsvi.lsvi.rules.base import Rule
from privlsvi.lsvi.settings import AgentSettings
from privlsvi.privacy.memory import TooLarge
from privlsvi.privacy.settings import Privacy
from privlsvi.problem import Problem

# Each key of a built-in planner, and the planners that it belongs to.
PLANNER_KEYS = {
    "bonus": "the lsvi planner",
    "bonus_scale": "the lsvi planner",
    "iterations": "the lsvi planner",
    "temperature": "the built-in planners",
    "transitions": "the ucbvi planner",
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
    iterations: int | None
    temperature: float | None
    transitions: str | None
    centre: bool | None
    pool_steps: bool | None


class RunLength(Settings):
    episodes: Whole = Field(ge=1, le=10**12, description="a whole number from 1 to the limit of 1e12")


def resolve(
    problem: Problem, options: Options, of_rule: Mapping[str, Any] = {}, of_planner: Mapping[str, Any] = {}
) -> LsviMethod:
    """The last two hold the parameters of a rule and a planner that are given by name."""
    try:
        return _resolved(problem, options, of_rule, of_planner)
    except TooLarge as error:
        fix = advice(problem, options, lambda changed: _resolved(problem, changed, of_rule, of_planner))
        raise InputError(f"{error} {fix}") from None


def _resolved(
    problem: Problem, options: Options, of_rule: Mapping[str, Any], of_planner: Mapping[str, Any]
) -> LsviMethod:
    if unknown := options.keys() - Options.__annotations__.keys():
        raise TypeError(f"{min(unknown)} is not a known keyword; {suggest(min(unknown), Options.__annotations__)}")
    if missing := Options.__required_keys__ - options.keys():
        raise TypeError(f"the keyword {min(missing)} is missing.")
    given: dict[str, Any] = {key: value for key, value in options.items() if value is not None}
    method = method_name(options.get("method", "note"))
    episodes = RunLength(episodes=options["episodes"]).episodes
    privacy = given.get("privacy", Privacy(epsilon=math.inf))
    if not isinstance(privacy, Privacy):
        raise bad_value("privacy", privacy, "a privlsvi.Privacy(epsilon=...), or None for no privacy")
    agent = AgentSettings(**{key: given[key] for key in AgentSettings.model_fields if key in given})
    of_planner = {**of_planner, **{key: given[key] for key in PLANNER_KEYS if key in given}}

    problem = problem_for(method, problem)
    chosen = {f"agent.{key}": value for key, value in (given | of_planner).items()} | privacy.given() | agent.given()
    defaults = defaults_for(method, problem, chosen)
    fields_given = privacy.model_fields_set
    if method == "luyo":
        defaults["switching.count"] = luyo_batches(episodes, privacy.epsilon)
    rule = _rule(given.get("rule", defaults["switching.rule"]), dict(of_rule), defaults)
    defaults["privacy.weights"] = default_weights(method, problem, defaults | chosen, rule)
    privacy = privacy.with_defaults(defaults)
    agent = agent.with_defaults(defaults)
    require_possible(problem, privacy, agent)
    require_consistent(privacy, fields_given, rule, episodes)
    planner = _planner(given.get("planner", defaults["agent.planner"]), of_planner, defaults)

    algorithm = assemble(problem, episodes, privacy, agent, rule, planner)
    algorithm.require_room(real_parties=False)
    planner.require_protocol(algorithm.protocol)
    require_safe_features(problem.features, problem.remembering_wrappers, privacy.private)
    return replace(algorithm, name=method, defaults=defaults)


def _rule(choice: object, given: dict[str, Any], defaults: dict[str, Any]) -> Rule:
    if isinstance(choice, str):
        kind = find_part(Rule, RULES, choice)
        if kind.name == "batches" and "switching.count" in defaults:
            given.setdefault("count", defaults["switching.count"])
        choice = kind(**given)
    return as_part(Rule, RULES, choice).with_defaults(defaults)


def _planner(choice: object, given: dict[str, Any], defaults: dict[str, Any]) -> Planner:
    """The planner, with its bonus if it takes one. Adds the default scale of that bonus to `defaults`."""
    if isinstance(choice, str):
        kind = find_part(Planner, PLANNERS, choice)
    else:
        planner = as_part(Planner, PLANNERS, choice)
        kind = type(planner)
        given = dict(planner) | given
    for key in ("bonus", "iterations", "temperature", "transitions"):
        if key in kind.model_fields and (kind.model_fields[key].is_required() or not kind.keeps_default(key)):
            given.setdefault(key, defaults[f"agent.{key}"])
    if takes_bonus(kind):
        given["bonus"] = as_part(Bonus, BONUSES, given["bonus"])
        defaults["agent.bonus_scale"] = given["bonus"].default_scale
        given.setdefault("bonus_scale", defaults["agent.bonus_scale"])
    elif isinstance(bonus := given.get("bonus"), Bonus) and bonus.is_built_in():
        given["bonus"] = bonus.name
    for key, owner in PLANNER_KEYS.items():
        if key in given and key not in kind.model_fields:
            raise InputError(f"agent.{key} belongs to {owner}, and {kind.name} does not use it; remove it.")
    return kind(**given)


def takes_bonus(planner: type) -> bool:
    return issubclass(planner, PLANNERS["lsvi"])

"""Here an LSVI method's defaults and the user's own choices become one checked method."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from privlsvi.common.errors import InputError
from privlsvi.common.parts import as_part, find_part
from privlsvi.common.settings import as_word
from privlsvi.config.consistency import require_consistent, require_possible
from privlsvi.config.memory import advice
from privlsvi.config.presets import default_weights, defaults_for, luyo_batches, problem_for
from privlsvi.config.sections import RunLength, privacy_of, require_applicable
from privlsvi.lsvi.method import LsviMethod, assemble
from privlsvi.lsvi.planners import BONUSES, PLANNERS
from privlsvi.lsvi.planners.base import Bonus, Planner
from privlsvi.lsvi.rules import RULES
from privlsvi.lsvi.rules.base import Rule
from privlsvi.lsvi.settings import AgentSettings
from privlsvi.privacy.memory import TooLarge
from privlsvi.problem import Problem

# Each key of a built-in planner, and the planners that it belongs to.
PLANNER_KEYS = {
    "bonus": "the lsvi planner",
    "bonus_scale": "the lsvi planner",
    "iterations": "the lsvi planner",
    "temperature": "the built-in planners",
    "transitions": "the ucbvi planner",
}


def resolve_lsvi(
    problem: Problem, options: Mapping[str, Any], of_rule: Mapping[str, Any] = {}, of_planner: Mapping[str, Any] = {}
) -> LsviMethod:
    """The last two hold the parameters of a rule and a planner that are given by name."""
    try:
        return _resolved(problem, options, of_rule, of_planner)
    except TooLarge as error:
        fix = advice(problem, options, lambda changed: _resolved(problem, changed, of_rule, of_planner))
        raise InputError(f"{error} {fix}") from None


def _resolved(
    problem: Problem, options: Mapping[str, Any], of_rule: Mapping[str, Any], of_planner: Mapping[str, Any]
) -> LsviMethod:
    given: dict[str, Any] = {key: value for key, value in options.items() if value is not None}
    name = as_word(options.get("method", "note"))
    require_applicable(given.keys() & {"pessimism", "behaviour"}, name)
    episodes = RunLength(episodes=options["episodes"]).episodes
    privacy = privacy_of(options)
    agent = AgentSettings(**{key: given[key] for key in AgentSettings.model_fields if key in given})
    of_planner = {**of_planner, **{key: given[key] for key in PLANNER_KEYS if key in given}}

    problem = problem_for(name, problem)
    chosen = {f"agent.{key}": value for key, value in (given | of_planner).items()} | privacy.given() | agent.given()
    defaults = defaults_for(name, problem, chosen)
    fields_given = privacy.model_fields_set
    if name == "luyo":
        defaults["switching.count"] = luyo_batches(episodes, privacy.epsilon)
    rule = _rule(given.get("rule", defaults["switching.rule"]), dict(of_rule), defaults)
    defaults["privacy.weights"] = default_weights(name, problem, defaults | chosen, rule)
    privacy = privacy.with_defaults(defaults)
    agent = agent.with_defaults(defaults)
    require_possible(problem, privacy, agent)
    require_consistent(privacy, fields_given, rule, episodes)
    planner = _planner(given.get("planner", defaults["agent.planner"]), of_planner, defaults)

    method = assemble(problem, episodes, privacy, agent, rule, planner)
    method.require_room(real_parties=False)
    planner.require_protocol(method.protocol)
    return replace(method, name=name, defaults=defaults)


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

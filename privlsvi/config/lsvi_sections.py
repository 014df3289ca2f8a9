"""Between a config's sections and LSVI-UCB. A part's own parameters stand beside the key that names it."""

import math
from collections.abc import Mapping
from typing import Any

from privlsvi.common.errors import InputError
from privlsvi.common.parts import Part, as_part, find_part
from privlsvi.common.settings import as_word, reject_unknown
from privlsvi.common.userfiles import reference_to
from privlsvi.config.consistency import NOISELESS_KEYS, idle_keys
from privlsvi.config.lsvi import PLANNER_KEYS, resolve_lsvi, takes_bonus
from privlsvi.config.paths import NamedPath, absolute
from privlsvi.config.presets import FRUGAL_METHODS, METHODS
from privlsvi.config.sections import Sections, written
from privlsvi.lsvi.method import LsviMethod
from privlsvi.lsvi.planners import BONUSES, PLANNERS
from privlsvi.lsvi.planners.base import Bonus, Planner
from privlsvi.lsvi.planners.ucbvi import Ucbvi
from privlsvi.lsvi.rules import RULES
from privlsvi.lsvi.rules.base import Rule
from privlsvi.lsvi.settings import AgentSettings
from privlsvi.lsvi.weightings import WEIGHTINGS
from privlsvi.lsvi.weightings.base import Weighting
from privlsvi.privacy.mechanisms import MECHANISMS
from privlsvi.privacy.mechanisms.base import Mechanism
from privlsvi.privacy.settings import Privacy
from privlsvi.problem import Problem

KINDS: dict[str, tuple[Any, Mapping[str, type[Part]]]] = {
    "switching.rule": (Rule, RULES),
    "agent.planner": (Planner, PLANNERS),
    "agent.bonus": (Bonus, BONUSES),
    "privacy.mechanism": (Mechanism, MECHANISMS),
    "privacy.weights": (Weighting, WEIGHTINGS),
}
OWN_KEYS = {
    "switching": ["rule"],
    "agent": [*AgentSettings.model_fields, "planner"],
    "privacy": [*Privacy.model_fields],
}
# A part that had a parameter of such a name before the key existed keeps it.
_YIELDING_KEYS = {"iterations", "blocks", "weights", "episodes_per_user", "temperature"}


def _choice(row: Sections, key: str) -> Any:
    section, _, name = key.partition(".")
    return row.get(section, {}).get(name, METHODS[as_word(row.get("method", "note"))][key])


def part_classes(row: Sections) -> dict[str, type[Part]]:
    """By the key that chooses each. Paths in `row` are absolute."""
    classes: dict[str, type[Part]] = {}
    for key, (kind, known) in KINDS.items():
        if not (key == "privacy.weights" and "weights" in classes["privacy.mechanism"].model_fields):
            classes[key] = find_part(kind, known, _choice(row, key))
    if not takes_bonus(classes["agent.planner"]):
        del classes["agent.bonus"]
    return classes


def _section_keys(classes: dict[str, type[Part]]) -> dict[str, list[str]]:
    """Each section's own keys, and the parameters of the parts that it names."""
    taken = {name: list(keys) for name, keys in OWN_KEYS.items()}
    for key, kind in classes.items():
        section = key.partition(".")[0]
        if clash := (kind.model_fields.keys() & taken[section]) - _YIELDING_KEYS:
            raise InputError(
                f"{reference_to(kind)} has a parameter {min(clash)}, as {section} does already; rename it."
            )
        taken[section] += [name for name in kind.model_fields if name not in taken[section]]
    return taken


def keys_taken(row: Sections) -> dict[str, list[str]]:
    """For the three sections of the algorithm, the keys that have an effect in this row."""
    classes = part_classes(row)
    privacy = row.get("privacy", {})
    taken = _section_keys(classes)
    rule: Any = classes["switching.rule"]
    check_every = _choice(row, "switching.check_every")
    if rule.adaptive and rule.keeps_default("check_every"):
        check_every = row.get("switching", {}).get("check_every", rule.model_fields["check_every"].default)
    idle = [*idle_keys(as_word(privacy.get("trust", "central")), rule.adaptive and as_word(check_every) == "paced")]
    if "mechanism" in idle:
        idle += classes["privacy.mechanism"].model_fields
    if "planner" not in row.get("agent", {}) and as_word(row.get("method", "note")) in FRUGAL_METHODS:
        taken["agent"].append("transitions")  # The planner may turn out to be ucbvi.
    if classes["agent.planner"] is Ucbvi and as_word(row.get("agent", {}).get("bonus")) not in (None, *Ucbvi.BONUSES):
        taken["agent"].remove("bonus")
    noiseless = privacy.get("epsilon") == math.inf
    always = [*NOISELESS_KEYS, *classes.get("privacy.weights", Weighting).model_fields]
    return taken | {"privacy": always if noiseless else [k for k in taken["privacy"] if k not in idle]}


def method_of(row: Sections, problem: Problem) -> LsviMethod:
    """Paths in `row` are absolute."""
    classes = part_classes(row)
    method = as_word(row.get("method", "note"))
    sections = {name: dict(row.get(name, {})) for name in OWN_KEYS}
    for name, keys in _section_keys(classes).items():
        reject_unknown(f"{name}.", sections[name], dict.fromkeys([*keys, *PLANNER_KEYS] if name == "agent" else keys))

    def parameters_of(key: str) -> dict[str, Any]:
        section = sections[key.partition(".")[0]]
        return {name: section.pop(name) for name in classes[key].model_fields if name in section}

    switching = sections["switching"]
    agent = sections["agent"]
    if "mechanism" in sections["privacy"]:
        sections["privacy"]["mechanism"] = classes["privacy.mechanism"](**parameters_of("privacy.mechanism"))
    if "privacy.weights" in classes and not classes["privacy.weights"].is_built_in():
        sections["privacy"]["weights"] = classes["privacy.weights"](**parameters_of("privacy.weights"))
    if "agent.bonus" in classes and "bonus" in agent:
        agent["bonus"] = classes["agent.bonus"](**parameters_of("agent.bonus"))
    own = AgentSettings(**{name: agent.pop(name) for name in AgentSettings.model_fields if name in agent})
    options: Any = {"episodes": row["episodes"], "privacy": Privacy(**sections["privacy"]), "method": method}
    options |= {"rule": switching.pop("rule", None), "planner": agent.pop("planner", None)}
    return resolve_lsvi(problem, options | own.model_dump(exclude_unset=True), switching, agent)


def sections_of(method: LsviMethod, row: Sections) -> Sections:
    planner = method.planner

    def described(key: str, part: Part) -> dict[str, Any]:
        section, _, name = key.partition(".")
        given = row.get(section, {})
        values = {name: given[name] if isinstance(given.get(name), NamedPath) else part.name} | written(part, given)
        if takes_bonus(type(part)):
            values.pop("bonus", None)
        return values

    privacy = dict(method.privacy) | described("privacy.weights", method.weighting)
    privacy |= described("privacy.mechanism", as_part(Mechanism, MECHANISMS, method.privacy.mechanism))
    agent = described("agent.planner", planner)
    if takes_bonus(type(planner)):
        agent |= described("agent.bonus", dict(planner)["bonus"])
    sections = {
        "method": method.name,
        "episodes": method.episodes,
        "privacy": privacy,
        "switching": described("switching.rule", method.rule),
        "agent": {key: agent.pop(key) for key in ["bonus_scale"] if key in agent} | dict(method.agent) | agent,
    }
    used = keys_taken(absolute(sections))["privacy"]
    return sections | {"privacy": {key: value for key, value in privacy.items() if key in used}}

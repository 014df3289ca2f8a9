"""Which keys a run takes. Keywords and configs both give them dotted, as in `privacy.epsilon` or `agent.bonus`.

A part's own parameters stand in the section of the key that names the part.
"""

import math
from collections.abc import Mapping
from typing import Any, Required, TypedDict

from privlsvi.config.presets import ADAPTING, DEFAULT_METHOD, PRESETS, UCBVI_BONUSES
from privlsvi.core.errors import InputError, bad_value, suggest
from privlsvi.core.parts import Part, as_word, class_of, reject_unknown
from privlsvi.core.userfiles import reference_to, split_reference
from privlsvi.learners.batched import BatchedMethod
from privlsvi.learners.bonuses import BONUSES, Bonus, Penalty
from privlsvi.learners.gradient import Gradient
from privlsvi.learners.pessimism import PessimisticUcbvi
from privlsvi.learners.planners import Lsvi, Planner
from privlsvi.learners.rules import RULES, AdaptiveRule, Rule
from privlsvi.learners.ucbvi import Ucbvi
from privlsvi.learners.weightings import WEIGHTS, Weighting
from privlsvi.privacy.laws import Law
from privlsvi.privacy.mechanisms import MECHANISMS, Mechanism
from privlsvi.privacy.settings import Privacy

Given = Mapping[str, Any]
SECTIONS = ("privacy", "switching", "agent")
PLANNERS: dict[str, type[Planner]] = {"lsvi": Lsvi, "ucbvi": Ucbvi}
PLAIN_KEYS = ("centre", "pool_steps", "condition")  # Those of `agent` that belong to no part.
PART_KEYS = ("switching.rule", "agent.planner", "agent.bonus", "privacy.mechanism", "privacy.weights")


def _dotted(section: str, *names: str) -> list[str]:
    return [f"{section}.{name}" for name in names]


_OF_ANY = _dotted("privacy", "epsilon", "mu", "rho", "delta", "add_noise", "episodes_per_user", "trust")
_OF_LSVI = [
    *_dotted("privacy", *Privacy.model_fields),
    "switching.rule",
    *_dotted("agent", *PLAIN_KEYS, "planner"),
]
_OF_OFFLINE = [
    *_OF_ANY,
    *_dotted("privacy", "diagonal", "blocks", "gram_share", "lambda_over_eta", "lambda"),
    *_dotted("agent", *PLAIN_KEYS, "planner", "pessimism", "iterations", "transitions", "behaviour"),
]
_NOISELESS = _dotted("privacy", "epsilon", "max_updates", "release", "diagonal", "blocks", "weights", "lambda")
_OF_PLANNERS = {
    "agent.bonus": "the lsvi planner",
    "agent.bonus_scale": "the lsvi planner",
    "agent.iterations": "the built-in planners",
    "agent.temperature": "the built-in planners",
    "agent.transitions": "the ucbvi planner",
}


class Options(TypedDict, total=False):
    """The keywords of `Agent` and `simulate`. None, and a field that was not given, take the method's default."""

    episodes: Required[int]
    privacy: Required[Privacy | None]
    method: str | BatchedMethod
    rule: Rule | str | None
    planner: Planner | str | None
    bonus: Bonus | str | None
    bonus_scale: float | None
    iterations: int | None
    temperature: float | None
    transitions: str | None
    centre: bool | None
    pool_steps: bool | None
    condition: bool | None
    pessimism: float | None
    behaviour: float | None


def from_keywords(options: Mapping[str, Any]) -> dict[str, Any]:
    if unknown := options.keys() - Options.__annotations__.keys():
        raise TypeError(f"{min(unknown)} is not a known keyword; {suggest(min(unknown), Options.__annotations__)}")
    if missing := Options.__required_keys__ - options.keys():
        raise TypeError(f"the keyword {min(missing)} is missing.")
    privacy = Privacy(epsilon=math.inf) if options["privacy"] is None else options["privacy"]
    if not isinstance(privacy, Privacy):
        raise bad_value("privacy", privacy, "a privlsvi.Privacy(epsilon=...), or None for no privacy")
    given = privacy.given() | {key: options[key] for key in ("episodes", "method") if key in options}
    for name, value in options.items():
        if value is not None and name not in ("episodes", "privacy", "method"):
            given["switching.rule" if name == "rule" else f"agent.{name}"] = value
    return _with_method(given)


def from_sections(row: Mapping[str, Any]) -> dict[str, Any]:
    given = {f"{section}.{key}": value for section in SECTIONS for key, value in row.get(section, {}).items()}
    return _with_method(given | {key: row[key] for key in ("episodes", "method") if key in row})


def _with_method(given: dict[str, Any]) -> dict[str, Any]:
    if "method" not in given and "agent.bonus_scale" in given:
        raise InputError(
            "agent.bonus_scale is given without a method, and its meaning depends on the method; add method: note "
            "to scale the textbook bonus, or method: soft to scale the anytime bonus."
        )
    return {"method": DEFAULT_METHOD} | given


def method_name(given: Given) -> str:
    """That of a preset, or of a batched method."""
    choice = given["method"]
    if isinstance(choice, Part | type) or split_reference(choice):
        return "batched"
    name = as_word(choice)
    if not isinstance(name, str) or name not in (*PRESETS, Gradient.name):
        known = [*PRESETS, Gradient.name]
        fix = f'add the class, as in "{choice}:Name".' if str(choice).endswith(".py") else suggest(name, known)
        raise InputError(f"method is {choice!r}, which is not known; {fix}")
    return name


def part_classes(given: Given, defaults: Given | None = None) -> dict[str, type[Part]]:
    """By the key that chooses each. Without the task's `defaults`, those of the preset decide."""
    method = method_name(given)
    if method not in PRESETS:
        return {"method": class_of(BatchedMethod, {Gradient.name: Gradient}, given["method"])}
    chosen = {**(defaults or PRESETS[method]), **given}
    if method == "offline":
        planner = class_of(Planner, {"lsvi": Lsvi, "ucbvi": PessimisticUcbvi}, chosen["agent.planner"])
        if planner not in (Lsvi, PessimisticUcbvi):
            raise bad_value("agent.planner", chosen["agent.planner"], "lsvi or ucbvi")
        return {"agent.planner": planner} | ({"agent.bonus": Penalty} if planner is Lsvi else {})
    classes: dict[str, type[Part]] = {
        "privacy.mechanism": class_of(Mechanism, MECHANISMS, chosen["privacy.mechanism"]),
        "switching.rule": class_of(Rule, RULES, chosen["switching.rule"]),
        "agent.planner": class_of(Planner, PLANNERS, chosen["agent.planner"]),
    }
    if issubclass(classes["agent.planner"], Lsvi):
        classes["agent.bonus"] = class_of(Bonus, BONUSES, chosen["agent.bonus"])
    if as_word(chosen["privacy.weights"]) not in WEIGHTS:
        built_in = dict.fromkeys(WEIGHTS, Weighting)  # For the message.
        classes["privacy.weights"] = class_of(Weighting, built_in, chosen["privacy.weights"])
    return classes


def with_planners_bonus(given: Given) -> Given:
    """The bonus that an `Lsvi` was built with, or that a user's subclass declares, stands for the key."""
    planner = given.get("agent.planner")
    if "agent.bonus" in given or planner is None or method_name(given) not in PRESETS:
        return given
    kind = class_of(Planner, PLANNERS, planner)
    if isinstance(planner, Lsvi) and "bonus" in planner.model_fields_set:
        return {**given, "agent.bonus": planner.bonus}
    if issubclass(kind, Lsvi) and kind.keeps_default("bonus"):
        return {**given, "agent.bonus": kind.model_fields["bonus"].default}
    return given


def _parameters(kind: type[Part]) -> list[str]:
    return [kind.prefix + name for name in kind.model_fields]


def known_keys(method: str, classes: Mapping[str, type[Part]]) -> list[str]:
    """Those of the method itself, and the parameters of its parts."""
    if method == "offline":
        return _OF_OFFLINE
    known = list(_OF_LSVI if method in PRESETS else _OF_ANY)
    for kind in classes.values():
        if clash := set(_parameters(kind)) & set(known):
            section, _, name = min(clash).partition(".")
            raise InputError(f"{reference_to(kind)} has a parameter {name}, as {section} does already; rename it.")
        known += _parameters(kind)
    return known


def idle_keys(given: Given, classes: Mapping[str, type[Part]]) -> dict[str, str]:
    """The keys of an online LSVI method that have no effect in such a run, each with the reason."""
    trust = as_word(given.get("privacy.trust", "central"))
    idle = {}
    if trust != "federated":
        idle["privacy.silos"] = f"privacy.trust is {trust}; only federated has silos."
    if as_word(check_every(given, classes["switching.rule"])) != "paced":
        idle["privacy.max_releases"] = "only `switching.check_every: paced` uses it; remove it."
    of_the_mechanism = "privacy.mechanism", *_parameters(classes["privacy.mechanism"])
    if trust in ("distributed", "local"):
        idle |= dict.fromkeys(of_the_mechanism, f"under {trust} trust each user adds independent noise; remove it.")
    if not law_of(given).is_stable:
        reason = "under privacy.delta: 0 each cell gets independent noise, with no cap on the releases; remove it."
        idle |= dict.fromkeys((*of_the_mechanism, "privacy.max_releases"), reason)
    return idle


def law_of(given: Given) -> Law:
    """The budget is read as `Privacy` reads it, before the other keys are."""
    budget = {
        name: given[f"privacy.{name}"] for name in ("epsilon", "delta") if given.get(f"privacy.{name}") is not None
    }
    return Privacy(**{"epsilon": 1} | budget).law


def check_every(given: Given, kind: type[Part]) -> Any:
    """What it will be once the rule is built; None for a schedule."""
    if not issubclass(kind, AdaptiveRule):
        return None
    rule = given.get("switching.rule")
    if isinstance(rule, AdaptiveRule) and "check_every" in rule.model_fields_set:
        return rule.check_every
    own = kind.model_fields["check_every"].default
    default = own if kind.keeps_default("check_every") else PRESETS[method_name(given)]["switching.check_every"]
    return given.get("switching.check_every", default)


def keys_taken(given: Given) -> list[str]:
    """The keys that can have an effect in this row, whatever its task."""
    method = method_name(given)
    classes = part_classes(with_planners_bonus(given))
    taken = known_keys(method, classes)
    if "switching.rule" in classes:
        taken = [key for key in taken if key not in idle_keys(given, classes)]
        if method in ADAPTING and "agent.planner" not in given:  # The planner may turn out to be ucbvi.
            taken.append("agent.transitions")
        if (
            issubclass(classes["agent.planner"], Ucbvi)
            and as_word(given.get("agent.bonus", "anytime")) not in UCBVI_BONUSES
        ):
            taken.remove("agent.bonus")
    if given.get("privacy.epsilon") == math.inf:
        always = [*_NOISELESS, *_parameters(classes.get("privacy.weights", Weighting))]
        taken = [key for key in taken if key in always or not key.startswith("privacy.")]
    return taken


def require_known(given: Given, classes: Mapping[str, type[Part]]) -> None:
    """Refuse a key that this run does not take, with the reason."""
    method = method_name(given)
    known = known_keys(method, classes)
    planner = classes.get("agent.planner")
    idle = idle_keys(given, classes) if "switching.rule" in classes else {}
    for key in given.keys() - {"method", "episodes"}:
        if key in idle and given[key] is not None:
            raise InputError(f"{key} is given, but {idle[key]}")
        online_or_known = method != "offline" or key in known
        if planner and key in _OF_PLANNERS and key not in _parameters(planner) and online_or_known:
            raise InputError(f"{key} belongs to {_OF_PLANNERS[key]}, and {planner.name} does not use it; remove it.")
    for key in sorted(given.keys() - {"method", "episodes", *known}):
        section, _, name = key.partition(".")
        if key in (*_OF_LSVI, *_OF_OFFLINE, *_OF_PLANNERS) or (
            section == "switching" and "switching.rule" not in known
        ):
            shown = classes["method"].name if "method" in classes else method
            raise InputError(f"{key} does not apply to the method {shown}; remove it.")
        reject_unknown(f"{section}.", [name], [each.partition(".")[2] for each in known if each.startswith(section)])

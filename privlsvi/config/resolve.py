"""From a method's defaults and the keys that were given to checked settings."""

import math
from collections.abc import Iterable
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from privlsvi.config import keys
from privlsvi.config.keys import Given
from privlsvi.config.presets import PRESETS, defaults_for, luyo_batches, task_for
from privlsvi.config.refusals import require_covered, require_possible
from privlsvi.core.errors import InputError
from privlsvi.core.parts import Part, as_word, copy_of
from privlsvi.learners.rules import AdaptiveRule, Batches
from privlsvi.learners.ucbvi import Ucbvi
from privlsvi.privacy.laws import Law
from privlsvi.privacy.settings import Privacy, Settings
from privlsvi.problem.guard import PROBE_ROWS, Guard
from privlsvi.problem.observations import made_up_observations
from privlsvi.problem.task import Task


class Method(NamedTuple):
    """All that defines a run but its seed and its engine."""

    task: Task
    settings: Settings


def resolve(task: Task, given: Given) -> Method:
    name = keys.method_name(given)
    given = keys.with_planners_bonus(given)
    law = keys.law_of(given)
    task = replace(task_for(name, task, given, law), conditioner=None)
    defaults = _defaults(name, task, given, law)
    classes = keys.part_classes(given, defaults)
    require_covered(law, name, given, defaults, classes)
    keys.require_known(given, classes)
    if given.get("privacy.lambda") and "privacy.lambda_over_eta" in given:
        raise InputError("privacy.lambda and privacy.lambda_over_eta both set the ridge; keep one.")
    chosen = defaults | dict(given)
    privacy = Privacy(**_section(chosen, "privacy", Privacy.model_fields))
    plain = _section(chosen, "agent", (*keys.PLAIN_KEYS, "behaviour"))
    settings = Settings(method=name, episodes=given["episodes"], privacy=privacy, **plain)
    if name == "luyo" and classes["switching.rule"] is Batches:
        defaults["switching.count"] = luyo_batches(settings.episodes, privacy.epsilon)
    if settings.offline:  # A log of random actions hides nothing that pessimism should guard against.
        defaults["agent.pessimism"] = 0.0 if settings.behaviour == 1 else 1.0 if task.horizon == 1 else 3.0
    settings = _with_parts(settings, classes, given, defaults)

    task = replace(task, centred=task.centred and settings.centre)
    if privacy.private:
        task = _guarded(task)
    require_possible(task, settings)
    return Method(task, settings)


def _section(values: Given, section: str, names: Iterable[str]) -> dict[str, Any]:
    return {name: values[f"{section}.{name}"] for name in names if f"{section}.{name}" in values}


def _defaults(method: str, task: Task, given: Given, law: Law) -> dict[str, Any]:
    """A subclass of a built-in planner gets the defaults that the planner itself would."""
    classes = keys.part_classes(given)
    if method not in PRESETS:
        return {}
    steerable = method != "offline" and as_word(keys.check_every(given, classes["switching.rule"])) in (None, "paced")
    own = _section(given, "privacy", Privacy.model_fields)
    epsilon = Privacy(**own).epsilon if own.keys() & {"epsilon", "mu", "rho"} else math.inf
    if "agent.planner" in given and issubclass(classes["agent.planner"], Ucbvi):
        given = {**given, "agent.planner": "ucbvi"}
    return defaults_for(method, task, given, steerable, epsilon, law)


def _with_parts(settings: Settings, classes: dict[str, type[Part]], given: Given, defaults: dict[str, Any]) -> Settings:
    parts = {}
    for key in sorted(classes):  # The bonus comes before the planner that takes it.
        parts[key] = _built(classes[key], given.get(key), given, defaults)
        if key == "agent.bonus":
            given = {**given, key: parts[key]}
            defaults["agent.bonus_scale"] = getattr(parts[key], "default_scale")  # noqa: B009
    batched = parts.get("method")
    if batched:
        defaults |= {f"agent.{key}": field.default for key, field in type(batched).model_fields.items()}
    of_privacy = {key: parts[f"privacy.{key}"] for key in ("mechanism", "weights") if f"privacy.{key}" in parts}
    changes = {
        "method": batched.name if batched else settings.method,
        "privacy": settings.privacy.model_copy(update=of_privacy),
        "rule": parts.get("switching.rule"),
        "planner": parts.get("agent.planner"),
        "batched": batched,
        "defaults": defaults,
    }
    return settings.model_copy(update=changes)


def _built(kind: type[Part], choice: object, given: Given, defaults: Given) -> Part:
    """A parameter is the key that was given; else what the object or a user's class set; else the method's default."""
    fields = {kind.prefix + name: name for name in kind.model_fields}
    stated = {name: given[key] for key, name in fields.items() if key in given}
    implied = {name: defaults[key] for key, name in fields.items() if key in defaults and not kind.keeps_default(name)}
    if not isinstance(choice, kind):
        return kind(**implied | stated)
    part = copy_of(choice)
    own = {name: getattr(part, name) for name in part.model_fields_set}
    return kind(**implied | own | stated) if stated else part.model_copy(update=implied | own)


def _guarded(task: Task) -> Task:
    """The task with a guard on a user's feature function."""
    if task.remembering_wrappers:
        raise InputError(
            f"{task.remembering_wrappers[0]} carries something from one user to the next, which would break the "
            "privacy guarantee; keep nothing between episodes, and draw only from self.np_random. To scale, use "
            "constants, as RescaleObservation and ClipReward do."
        )
    function = task.features.source
    if task.features.is_data or not callable(function):
        return task
    probe = made_up_observations(task.observation_space, 2 * PROBE_ROWS)
    try:
        with np.errstate(all="ignore"):
            function(probe.copy())
    except Exception:  # It may take real observations only.
        probe = probe[:0]
    guard = Guard(function, probe, "the environment's feature function")
    return replace(task, features=replace(task.features, source=guard))


def values_of(settings: Settings) -> dict[str, Any]:
    """Every key of a run that can have an effect, with its value. A part stands under the key that names it."""
    planner = settings.planner
    values = {f"privacy.{name}": value for name, value in settings.privacy}
    unused = [key for key in ("privacy.mu", "privacy.rho", "privacy.lambda") if values[key] is None]
    for key in unused if "privacy.lambda" in unused else [*unused, "privacy.lambda_over_eta"]:
        del values[key]
    values |= {"switching.rule": settings.rule, "agent.bonus_scale": None}
    values |= {f"agent.{name}": getattr(settings, name) for name in (*keys.PLAIN_KEYS, "planner")}
    named = {key: values[key] for key in keys.PART_KEYS if values.get(key) is not None}
    for part in (*named.values(), getattr(planner, "bonus", None), settings.batched):
        if isinstance(part, Part):
            values |= {part.prefix + name: value for name, value in part}
    values["agent.behaviour"] = settings.behaviour
    rule = settings.rule
    if isinstance(rule, AdaptiveRule) and type(rule).grid is not AdaptiveRule.grid and rule.check_every == 1:
        del values["switching.check_every"]  # Its own grid says when it is tested.
    if not hasattr(planner or settings.batched, "bonus_scale"):
        del values["agent.bonus_scale"]
    chosen = {key: value for key, value in values.items() if value is not None}
    if settings.offline:
        chosen["agent.planner"] = planner.name
    taken = keys.keys_taken(chosen | {"method": settings.batched or settings.method})
    return {key: value for key, value in values.items() if key in taken}

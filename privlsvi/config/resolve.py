"""From a method's defaults and the keys that were given to checked settings. Each refusal gives its reason."""

import math
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from privlsvi.config import keys
from privlsvi.config.forecast import forecast
from privlsvi.config.keys import Given
from privlsvi.config.presets import PRESETS, defaults_for, is_tabular, luyo_batches, task_for
from privlsvi.core.arrays import MAX_DENSE_DIMENSION, MEMORY_LIMIT, require_count, require_table
from privlsvi.core.errors import InputError, bad_value
from privlsvi.core.parts import Part, as_word, copy_of
from privlsvi.core.userfiles import is_ours, reference_to
from privlsvi.learners.batched import BatchedLearner
from privlsvi.learners.lsvi import calibration_of, max_updates, scales_of, update_bound
from privlsvi.learners.planners import OptimisticPlanner
from privlsvi.learners.rules import AdaptiveRule, Batches, is_paced
from privlsvi.learners.ucbvi import Ucbvi
from privlsvi.privacy.accounting import matrix_shape, outcomes_shape
from privlsvi.privacy.running import free_entries
from privlsvi.privacy.settings import Privacy, Settings
from privlsvi.problem.guard import PROBE_ROWS, Guard
from privlsvi.problem.observations import made_up_observations
from privlsvi.problem.task import Task

_MATRIX_COPIES = 48  # Clean, released and reference matrices, their factors, and the noise's buffers.


class Method(NamedTuple):
    """All that defines a run but its seed and its engine."""

    task: Task
    settings: Settings


def resolve(task: Task, given: Given) -> Method:
    name = keys.method_name(given)
    task = replace(task_for(name, task, given), conditioner=None)
    own = {key: given[f"privacy.{key}"] for key in Privacy.model_fields if f"privacy.{key}" in given}
    plain = {key: given[f"agent.{key}"] for key in (*keys.PLAIN_KEYS, "behaviour") if f"agent.{key}" in given}
    classes = keys.part_classes(given)
    defaults: dict[str, Any] = {}
    if name in PRESETS:
        steerable = name != "offline" and as_word(keys.check_every(given, classes["switching.rule"])) in (None, "paced")
        epsilon = Privacy(**own).epsilon if own.keys() & {"epsilon", "mu", "rho"} else math.inf
        defaults = defaults_for(name, task, given, steerable, epsilon)
        classes = keys.part_classes(given, defaults)
    keys.require_known(given, classes)
    if own.get("lambda") and "lambda_over_eta" in own:
        raise InputError("privacy.lambda and privacy.lambda_over_eta both set the ridge; keep one.")
    privacy = Privacy(
        **{key: defaults[f"privacy.{key}"] for key in Privacy.model_fields if f"privacy.{key}" in defaults} | own
    )
    plain = {key: defaults[f"agent.{key}"] for key in keys.PLAIN_KEYS if f"agent.{key}" in defaults} | plain
    settings = Settings(method=name, episodes=given["episodes"], privacy=privacy, **plain)
    if name == "luyo" and classes["switching.rule"] is Batches:
        defaults["switching.count"] = luyo_batches(settings.episodes, privacy.epsilon)
    if settings.offline:  # A log of random actions hides nothing that pessimism should guard against.
        defaults["agent.pessimism"] = 0.0 if settings.behaviour == 1 else 1.0 if task.horizon == 1 else 3.0
    settings = _with_parts(settings, classes, given, defaults)

    task = replace(task, centred=task.centred and settings.centre)
    if privacy.private:
        task = _guarded(task)
    if settings.batched:
        _require_batched(task, settings)
    else:
        _require_possible(task, settings)
        require_room(task, settings, real_parties=False)
        _require_computable_ridge(task, settings)
        if settings.rule:  # These raise if the rule's bound is no number, or is needed and missing.
            calibration = calibration_of(task, settings)
            max_updates(settings, calibration, update_bound(task, settings, calibration))
    return Method(task, settings)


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


def _require_batched(task: Task, settings: Settings) -> None:
    method = settings.batched
    name = reference_to(type(method))
    if settings.privacy.trust != "central":
        raise InputError(
            f"privacy.trust is {settings.privacy.trust}, but the method {method.name} has a curator; use central."
        )
    require_count(f"{name}.group", method.group, 1000)
    if "group" in type(method).model_fields:
        raise InputError(f"{name} declares group as a parameter; write `group = 2`, with no type.")
    require_table(method.group, task.horizon, task.actions, task.dimension)
    if not is_ours(type(method)):  # Take one step and list the batches, so that a slip shows before any user comes.
        trial = BatchedLearner(task, settings, 0)
        trial.step(np.full(trial.facts.size, 0.1 / math.sqrt(trial.facts.size)))
        forecast(task, settings)


def _require_possible(task: Task, settings: Settings) -> None:
    privacy = settings.privacy
    planner = settings.planner
    if settings.offline and privacy.trust != "central":
        raise InputError(f"privacy.trust is {privacy.trust}, but whoever holds a log sees its rows; use central.")
    _require_statistics(task, settings)
    if privacy.diagonal and not task.one_hot:
        raise InputError(
            "privacy.diagonal is true, which needs finite states whose features are multiples of basis vectors; "
            "these are not, so their matrices are not diagonal. Set it to false."
        )
    if privacy.blocks and not task.features.blocks:
        fix = "Use privacy.diagonal, as they are one-hot" if task.one_hot else "Set it to false"
        raise InputError(
            "privacy.blocks is true, which needs features that put a function of the state in a block for each "
            f"action, as state_features and a mesh give; these do not. {fix}."
        )
    if settings.pool_steps and task.horizon > 1 and not task.stationary:
        raise InputError(
            "agent.pool_steps is true, but the environment is not stationary: it does not declare one model "
            "for all steps. Set it to false."
        )
    if privacy.ridge == "shift" and privacy.lambda_over_eta <= 1:
        wanted = "above 1 while privacy.ridge is shift, or noise could make a matrix indefinite"
        raise bad_value("privacy.lambda_over_eta", privacy.lambda_over_eta, wanted)
    if privacy.weighted and privacy.joint_sensitivity:
        raise InputError(
            "privacy.weights is not equal, but the joint sensitivity is proved for weights of 1; "
            "remove privacy.joint_sensitivity."
        )
    if privacy.weighted and isinstance(settings.rule, AdaptiveRule) and not is_paced(settings.rule):
        raise InputError(
            "privacy.weights is not equal, but weights change at each release, and need cells of many users; "
            "set switching.check_every to paced."
        )
    if privacy.trust == "federated" and privacy.silos is None:
        raise InputError("privacy.silos is missing; trust: federated needs the number of silos.")
    if (privacy.silos or 1) > settings.episodes:
        raise InputError(f"privacy.silos is {privacy.silos}; it must be at most episodes ({settings.episodes}).")
    if isinstance(planner, Ucbvi) and not is_tabular(task):
        raise InputError("agent.planner is ucbvi, which needs one-hot features of length 1; use lsvi.")
    can_fall_below_the_ridge = privacy.ridge == "shift" and privacy.epsilon < math.inf
    if isinstance(planner, OptimisticPlanner) and planner.iterations > 1 and can_fall_below_the_ridge:
        raise InputError(
            f"agent.iterations is {planner.iterations}, but under privacy.ridge: shift noise can take a matrix "
            "below the ridge, where the iteration diverges; set privacy.ridge to floor."
        )


def _require_computable_ridge(task: Task, settings: Settings) -> None:
    """A matrix's least eigenvalue must not be lost in the rounding of its largest."""
    calibration = calibration_of(task, settings)
    largest = calibration.eta + scales_of(task, settings, calibration).samples
    least = min(1.0, 2e-14 * largest) if matrix_shape(task, settings)[-1] > 1 else 1e-50
    if calibration.floor < least:
        key = "privacy.lambda" if getattr(settings.privacy, "lambda") else "privacy.lambda_over_eta"
        raise InputError(
            f"{key} lets a matrix's least eigenvalue be {calibration.floor:.3g}, which rounding would lose beside one "
            f"of up to {largest:.3g}; raise it, so that the eigenvalue is at least {least:.2g}."
        )


def _require_statistics(task: Task, settings: Settings) -> None:
    """Of the choices that need R and T to be released."""
    privacy = settings.privacy
    needs = {
        f"privacy.trust is {privacy.trust}, where no one holds the data for fresh targets": privacy.trust != "central",
        "privacy.weights is not equal, and fresh targets are calibrated for weights of 1": privacy.weighted,
        "agent.pool_steps is true, and a pooled fresh target would have H times the sensitivity": settings.pool_steps,
        "privacy.joint_sensitivity is true, and fresh targets are released apart": privacy.joint_sensitivity,
        "agent.planner is ucbvi, which reads transition counts": isinstance(settings.planner, Ucbvi),
        "the method offline makes one release": settings.offline,
        "privacy.release is statistics": privacy.release == "statistics",
    }
    cause = next((cause for cause, applies in needs.items() if applies), None)
    if cause and not task.states and task.horizon > 1:
        raise InputError(f"{cause}, but statistics need finite states, a mesh or H = 1; change it, or give env.mesh.")
    if cause and privacy.release != "statistics":
        raise InputError(f"{cause}; set privacy.release to statistics.")


def require_room(task: Task, settings: Settings, real_parties: bool) -> None:
    """Refuse a run that would not fit in memory, before anything large is made."""
    if settings.batched:
        return
    shape = matrix_shape(task, settings)
    smaller = "use fewer features, or method: soft, which keeps diagonals or blocks where it can"
    if shape[-1] > MAX_DENSE_DIMENSION:
        raise InputError(f"a matrix would have {shape[-1]} rows, past the limit of {MAX_DENSE_DIMENSION}; {smaller}.")
    calibration = calibration_of(task, settings)
    buffers = calibration.process.buffers if calibration.process else 0
    entries = sum(each.shape[0] * free_entries(name, each.shape) for name, each in calibration.sums.items())
    parties = (settings.privacy.silos or 1) if real_parties else 1
    party = 8 * (math.prod(outcomes_shape(task, settings)) + (1 + buffers) * entries) + 4000
    move = 0 if task.states else 8 * task.dimension + task.observation_type.itemsize
    matrices = 8 * _MATRIX_COPIES * math.prod(shape) if shape[-1] > 1 else 0
    moves = move * (task.horizon - 1) * settings.episodes
    size, what, fix = max(
        (matrices, "its matrices", smaller),
        (moves, "its stored transitions", "use fewer episodes, or give the environment a mesh"),
        (party + 24 * entries, "its sums and their noise", "use fewer states, nodes, features or steps"),
        (parties * party, "its silos, which are real on the step engine,", "use fewer, or another engine"),
    )
    if size > MEMORY_LIMIT:
        limit = f"the limit of {MEMORY_LIMIT / 1e9:g} GB"
        raise InputError(f"the run is too large: {what} would need about {size / 1e9:.3g} GB, past {limit}; {fix}.")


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

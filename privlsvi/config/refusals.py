"""The settings that cannot run on a task, each with its reason."""

import math
from collections.abc import Mapping

import numpy as np

from privlsvi.config.forecast import forecast
from privlsvi.config.keys import Given, check_every
from privlsvi.core.arrays import MAX_DENSE_DIMENSION, MEMORY_LIMIT, require_count, require_table
from privlsvi.core.errors import InputError, bad_value
from privlsvi.core.parts import Part, as_word
from privlsvi.core.userfiles import is_ours, reference_to
from privlsvi.learners.batched import BatchedLearner, batch_size
from privlsvi.learners.lsvi import calibration_of, max_updates, scales_of, update_bound
from privlsvi.learners.planners import OptimisticPlanner
from privlsvi.learners.rules import AdaptiveRule, is_paced
from privlsvi.learners.ucbvi import Ucbvi, is_tabular
from privlsvi.privacy.accounting import matrix_shape, outcomes_shape
from privlsvi.privacy.laws import Law
from privlsvi.privacy.running import free_entries
from privlsvi.privacy.settings import Settings
from privlsvi.problem.task import Task

_MATRIX_COPIES = 48  # Clean, released and reference matrices, their factors, and the noise's buffers.


def require_covered(law: Law, method: str, given: Given, defaults: Given, classes: Mapping[str, type[Part]]) -> None:
    """Refuse what the proof for this law of noise does not cover."""
    if not law.only:
        return
    if "switching.rule" not in classes:
        shown = classes["method"].name if "method" in classes else method
        raise InputError(f"privacy.delta is 0, which does not cover the method {shown}; give a delta above 0.")
    chosen = {**defaults, **given, "switching.check_every": check_every(given, classes["switching.rule"])}
    for key, covered in law.only.items():
        if (value := as_word(chosen.get(key))) not in (None, *covered):
            allowed = " or ".join(str(each).lower() for each in covered)
            raise InputError(
                f"{key} is {str(getattr(value, 'name', value)).lower()}, which privacy.delta: 0 does not cover; set it "
                f"to {allowed}, or give a delta above 0."
            )


def require_possible(task: Task, settings: Settings) -> None:
    if settings.batched:
        _require_batched(task, settings)
        return
    _require_consistent(task, settings)
    require_room(task, settings, real_parties=False)
    _require_computable_ridge(task, settings)
    if settings.rule:  # These raise if the rule's bound is no number, or is needed and missing.
        calibration = calibration_of(task, settings)
        max_updates(settings, calibration, update_bound(task, settings, calibration))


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
        trial.step(np.full(trial.facts.size, 0.1 / math.sqrt(trial.facts.size)), batch_size(method, trial.facts, 0))
        forecast(task, settings)


def _require_consistent(task: Task, settings: Settings) -> None:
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
        "privacy.delta is 0, which covers no fresh targets": "privacy.release" in privacy.law.only,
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

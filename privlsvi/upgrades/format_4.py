"""Converts what format 4 stored. It left sigma and eta to be computed again, so their formulas are frozen here."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces

from privlsvi.core.arrays import Floats, Observations
from privlsvi.core.errors import InputError
from privlsvi.core.parts import class_of
from privlsvi.core.sources import bundled
from privlsvi.core.stored import State, Stored
from privlsvi.core.userfiles import is_ours, load_module, reference_to
from privlsvi.learners.batched import BatchedLearner, BatchTask, Replayed
from privlsvi.learners.bonuses import OwnBonus, regressions
from privlsvi.learners.gradient import LinearSoftmax
from privlsvi.learners.lsvi import LsviLearner, calibration_of, max_updates, update_bound
from privlsvi.learners.planners import UpperBound, UpperPolicy
from privlsvi.learners.weightings import Weighting
from privlsvi.mdp.gymnasium.task import EachPair
from privlsvi.privacy import gdp
from privlsvi.privacy.accounting import Calibration
from privlsvi.privacy.laws import noise_norm_bound
from privlsvi.privacy.mechanisms import MECHANISMS, Mechanism
from privlsvi.privacy.privatizer import Privatizer
from privlsvi.privacy.running import GRAM, BufferedToeplitz, Curator
from privlsvi.privacy.settings import Settings
from privlsvi.privacy.trust import Silos
from privlsvi.problem.features import Features, state_table, table_of
from privlsvi.problem.linear import ScaledCoordinates
from privlsvi.problem.matrices import Vectors
from privlsvi.problem.mesh import Mesh
from privlsvi.problem.policy import Policy
from privlsvi.problem.task import Task
from privlsvi.sim.run import Diagnostics


@dataclass(frozen=True)
class ColumnFeatures(Stored):
    """A log's features: an intercept, each number scaled to [-1, 1], and an indicator for each level of each category.

    An observation holds the numbers of a row, and then the places of its categories.
    """

    ranges: Sequence[tuple[float, float]]
    level_counts: Sequence[int]
    is_data: ClassVar[bool] = True

    @property
    def length(self) -> int:
        return 1 + len(self.ranges) + sum(self.level_counts)

    @property
    def bound(self) -> float:
        return math.sqrt(1 + len(self.ranges) + len(self.level_counts))

    def __call__(self, observations: Observations) -> Floats:
        numbers = len(self.ranges)
        low, high = np.reshape(self.ranges, (-1, 2)).T
        rows = np.zeros((len(observations), self.length))
        rows[:, 0] = 1
        rows[:, 1 : 1 + numbers] = np.clip((2 * observations[:, :numbers] - (low + high)) / (high - low), -1, 1)
        counts = np.array(self.level_counts, dtype=np.int64)
        levels = np.clip(observations[:, numbers:], 0, counts - 1).astype(np.int64)
        np.put_along_axis(rows, 1 + numbers + counts.cumsum() - counts + levels, 1, axis=1)
        return rows


def _features(old: Any) -> Any:
    kind = old and old["kind"]
    if kind == "table":
        return table_of(old["dense"])
    if kind == "one-hot table":
        return Features(Vectors(old["lengths"][..., None], old["axes"]), old["axes"].shape[1], old["dimension"])
    if kind == "block table":
        return state_table(old["rows"], old["actions"])
    if kind == "mesh features":
        mesh = _mesh(old["mesh"])
        return Features(mesh, old["actions"], old["actions"] * mesh.size, blocks=True)
    if not old:
        return None
    sizes = old["actions"], old["dimension"], kind == "state feature function"
    return Features(_function(old["function"]), *sizes, old["bound"], old["space"])


def _function(old: Any) -> Any:
    if not isinstance(old, dict):
        return old
    if old["kind"] == "method":  # Of a bundled environment.
        owner = object.__new__(getattr(load_module(bundled("envs") / old["file"]), old["class"]))
        vars(owner).update(old["attributes"])
        return getattr(owner, old["method"])
    if old["kind"] == "function of pairs":
        return EachPair(old["function"], old["actions"])
    if old["kind"] == "scaled coordinates":
        return ScaledCoordinates(old["bounds"])
    return ColumnFeatures(old["ranges"], old["level_counts"])


def _mesh(old: Any) -> Any:
    return old and Mesh(old["counts"], old["bounds"], old["shape"])


def _task(old: State, centre: bool = True) -> Task:
    return Task(
        old["horizon"],
        old["reward_range"],
        _features(old["features"]),
        old["observation_space"],
        ends_early=old["ends_early"],
        centred=old["constant_in_span"] and centre,
        stationary=old["stationary"],
        nonnegative=old.get("nonnegative", False),
        mesh=_mesh(old.get("mesh")),
    )


def stack_of(matrices: Any) -> Any:
    """From diagonals (H, d), whole matrices (H, d, d) or blocks."""
    return matrices[..., None, None] if matrices.ndim == 2 else matrices[:, None] if matrices.ndim == 3 else matrices


def _release(old: State) -> State:
    context = old["context"]
    scales = context["scales"]
    ranges = context["ranges"]
    dimension = scales["layout"]["dimension"]
    table = _features(context["table"])
    features = table or Features(None, context["actions"], dimension, blocks=scales["layout"]["kind"] == "blocks")
    task = Task(
        context["horizon"], ranges["rewards"], features, spaces.Space(), ranges["ends_early"], ranges["centred"]
    )
    statistics, scale = old["statistics"] or (None, 0.0)
    return {name: context[name] for name in ("horizon", "actions", "episodes")} | {
        "task": task,
        "dimension": dimension,
        "ridge": scales["ridge"],
        "eta": scales["eta"],
        "floor": scales["ridge"] if scales["floored"] else scales["ridge"] - scales["eta"],
        "matrices": stack_of(old["matrices"]),
        "author": context["planner"],
        "statistics": statistics if statistics is not None and statistics.any() else None,
        "scale": scale,
        "drawn": set() if statistics is None else None,
    }


def _factors(bonus: Any, release: Any, target: Any) -> tuple[float, ...]:
    b = target.half_range
    if bonus.name != "textbook":
        return (b, b / 2, 0, 0) if bonus.name == "optimistic" else (b, 0, target.sigma / 4, b / 2)
    d = release.dimension
    low, high = release.task.reward_range
    size = min(max(-low, high), high - low if release.task.centred and not release.task.ends_early else math.inf)
    events = math.log(2 * release.episodes * release.horizon / 0.05)
    beta = b * d * math.sqrt(2 * (events + math.log(d))) + math.sqrt(d * (release.ridge + release.eta)) * (size + b)
    return 0, beta + target.sigma * (math.sqrt(d) + math.sqrt(2 * events)) / math.sqrt(release.floor), 0, 0


def _upper_policy(old: Any) -> UpperPolicy:
    release, planner = old.release, old.planner
    fits = regressions(release.matrices, release.ridge, planner.iterations)
    steps = []
    for h, target in sorted(old.targets.items()):
        regression = fits[min(h, len(fits) - 1)]
        bonus: Any = OwnBonus(planner.bonus, planner.bonus_scale, regression, release, target)
        if is_ours(type(planner.bonus)):
            bonus = planner.bonus_scale * np.array(_factors(planner.bonus, release, target))
        steps.append(
            UpperBound(
                regression,
                regression.weights(target.vector),
                target.low,
                target.high,
                target.centre,
                target.half_range,
                bonus,
            )
        )
    return UpperPolicy(steps, old.priorities, planner.temperature)


def _policy_function(old: Any) -> Any:
    owner = getattr(old, "__self__", old)
    if type(owner).__name__ == "AtFeatures":
        return _upper_policy(owner)
    if not isinstance(old, dict):
        return old
    task = _task(old["task"]["problem"])
    if is_ours(type(old["method"])):
        return LinearSoftmax(np.broadcast_to(old["state"], (task.horizon, task.dimension)))
    sizes = task.horizon, task.actions, task.dimension, old["task"]["episodes"], task.stationary, task.reward_range
    facts = BatchTask(*sizes, old["task"]["sigma"], task.without_code(), old["task"]["known_size"])
    return Replayed(old["method"], facts, old["state"])


def _policy(old: State) -> State:
    attributes = dict(old["attributes"])
    held = attributes.pop("representation")
    scores = held.get("scores", attributes.pop("scores") if not held.get("mesh") else None)
    arrays = {name: held.get(name) for name in ("actions", "temperatures")} | {"probabilities": held.get("table")}
    policy = Policy(**arrays, scores=None if "table" in held else scores)
    policy.mesh = _mesh(held.get("mesh"))
    if "function" in held:
        policy.function = _policy_function(held["function"])
        policy.features = _features(held["features"])
        policy.horizon = held["horizon"]
        policy.randomised = held["kind"] == "probability function"
    attributes.pop("scores", None)
    return vars(policy) | attributes


def _calibration(task: Task, settings: Settings, old: State) -> Calibration:
    """The run's own sigma, eta and lambda. Its noise goes on under the gaps that it began with."""
    privacy = settings.privacy
    calibration = replace(calibration_of(task, settings), epochs=None)
    process = calibration.process
    if process is None:
        return replace(calibration, ridge=old["ridge"])
    if old["gaps"] is not None:
        process = BufferedToeplitz(calibration.releases, old["gaps"])
    mu = gdp.mu_of(privacy.epsilon, privacy.delta)
    shares = {GRAM: privacy.gram_share, "statistics": 1 - privacy.gram_share}
    spent = 1 / 0.96 if privacy.weighted else 1.0
    if privacy.joint_sensitivity:
        base, slope = (0.5, 0.5) if task.horizon == 1 else (2.5, 0.5 if task.aligned else 2.5)
        u = min(1.0, shares["statistics"] * slope / (2 * (base + slope) * shares[GRAM]))
        spent = shares[GRAM] * (1 - u * u) + shares["statistics"] * (base + slope * u) / (base + slope)
    sums = {}
    for name, each in calibration.sums.items():
        share = shares[name] / spent if name in shares else 0.04
        sigma = each.sensitivity * process.column_norm(calibration.releases) / (mu * math.sqrt(share))
        sums[name] = replace(each, sigma=sigma, scale=sigma * math.sqrt(calibration.parties) * process.row_norm)
    matrices, blocks, size, _ = sums[GRAM].shape
    count = calibration.releases * matrices * blocks
    bound = math.sqrt(2 * math.log(2 * count / 0.05)) if privacy.diagonal else noise_norm_bound(size, count, 0.05)
    eta = sums[GRAM].scale * bound
    if not math.isclose(max(1, privacy.lambda_over_eta * eta), old["ridge"], rel_tol=1e-6):
        raise InputError("this agent's noise is no longer the one it was pickled with; restore its mechanism's code.")
    floor = old["ridge"] if privacy.ridge == "floor" else old["ridge"] - eta
    return replace(calibration, process=process, sums=sums, eta=eta, ridge=old["ridge"], floor=floor)


def _resume_curator(curator: Curator, sums: dict[str, State]) -> None:
    curator.users = sums[GRAM]["users"]
    curator.rounding = np.reshape(sums[GRAM]["rounding"], curator.clean[GRAM].shape)
    for name, old in sums.items():
        curator.clean[name] = old["clean"].reshape(curator.clean[name].shape)
        if old["noise"]:
            curator.noises[name].states = old["noise"]["states"]
            curator.noises[name].positions = old["noise"]["positions"]


def _resume_parties(parties: Any, sums: dict[str, State]) -> None:
    if isinstance(parties, Curator):
        _resume_curator(parties, sums)
    elif isinstance(parties, Silos):
        parties.users = sums[GRAM]["users"]
        for place, silo in enumerate(parties.silos):
            _resume_curator(silo, {name: old["silos"][place] for name, old in sums.items()})
    else:
        parties.waiting = sums[GRAM]["waiting"]
        for kind in ("clean", "aggregated", "revealed"):
            held = getattr(parties, kind)
            held.update({name: sums[name][kind].reshape(each.shape) for name, each in held.items()})


def _resume_targets(privatizer: Privatizer, old: State) -> None:
    """R was summed without its frame."""
    outcomes = privatizer.outcomes
    assert outcomes is not None
    middle, width = privatizer.task.reward_frame
    rewards, visits = (
        (old["sums"][:, 0], old["sums"][:, 1:].sum(axis=1)) if "sums" in old else (old["rewards"], old["visits"])
    )
    outcomes[:, 0] = (rewards - middle * visits) / (width or 1)
    if "sums" in old:
        outcomes[:, 1:] = old["sums"][:, 1 : outcomes.shape[1]]
    elif privatizer.moves:
        outcomes[:-1, 1] = old["features"].sum(axis=1)
        outcomes[:, 2] = visits - outcomes[:, 1]
        for moves, features, states in zip(privatizer.moves, old["features"], old["next_states"], strict=True):
            if (going_on := features.any(axis=1)).any():
                moves.append((_compact(privatizer.task, features[going_on]), states[going_on]))


def _compact(task: Task, dense: Any) -> Vectors:
    blocks = dense.reshape(len(dense), task.actions if task.features.blocks else 1, -1)
    own = np.abs(blocks).sum(axis=-1).argmax(axis=-1)
    return Vectors(blocks[np.arange(len(dense)), own], own * blocks.shape[-1])


def _lsvi_learner(old: State) -> LsviLearner:
    task = _task(old["problem"], old["agent"]["centre"])
    privacy = old["privacy"]
    for key, kind, built_in in (("mechanism", Mechanism, MECHANISMS), ("weights", Weighting, {})):
        choice = getattr(privacy, key)
        if isinstance(choice, str) and choice not in ("equal", "focused"):
            privacy = privacy.model_copy(update={key: class_of(kind, built_in, choice)()})
    parts = {"rule": old["rule"], "planner": old["planner"], **old["agent"]}
    settings = Settings(method="", episodes=old["episodes"], privacy=privacy, **parts)
    calibration = _calibration(task, settings, old)
    progress = old["progress"]
    held = progress["privatizer"]
    privatizer = Privatizer(task, settings, calibration, None)
    points = held["grid"]["points"]
    vars(privatizer).update(
        held["grid"] | {"points": points if calibration.points is None else calibration.points[: len(points)]}
    )
    vars(privatizer).update({name: each for name, each in held["ledger"].items() if name != "messages_sent"})
    _resume_parties(privatizer.parties, held["sums"])
    if held["target_data"]:
        _resume_targets(privatizer, held["target_data"])
    bound = update_bound(task, settings, calibration)
    steering = progress.get("steering") or {}
    learner = object.__new__(LsviLearner)
    state = dict(
        {name: progress[name] for name in ("updates", "floored", "policy", "rng")},
        format=5,
        task=task,
        settings=settings,
        calibration=calibration,
        privatizer=privatizer,
        update_bound=bound,
        max_updates=max_updates(settings, calibration, bound),
        author=reference_to(type(settings.planner)),
        level=(steering.get("level") or {"rho": 0.25})["rho"],
        covariances=stack_of(progress["covariances"]),
        reference=stack_of(progress["reference"]),
        release=steering.get("release") if privacy.weighted else None,
    )
    learner.__setstate__(state)
    return learner


def _batched_learner(old: State) -> BatchedLearner:
    settings = Settings(method=old["part"].name, episodes=old["episodes"], privacy=old["privacy"], batched=old["part"])
    learner = BatchedLearner(_task(old["problem"]), settings, None)
    held = {name: each for name, each in old["progress"]["privatizer"].items() if name != "rng"}
    waiting = [each.swapaxes(0, 1) for each in held.pop("waiting")]
    for array in waiting[1:3]:
        array *= waiting[3]
    vars(learner.privatizer).update(next_point=held.pop("end"), waiting=waiting if len(waiting[0]) else [], **held)
    learner.updates = old["progress"]["updates"]
    learner.adopt(old["progress"]["state"])
    return learner


def _agent(old: State) -> State:
    learner = _lsvi_learner(old) if old["learner"] == "lsvi" else _batched_learner(old)
    task = learner.task

    def choice(state: Any, action: int, *features: Any) -> tuple[Any, int, Vectors | None]:
        """Before format 4, features stood alone, without their state."""
        if not task.finite:
            state = np.zeros(1, task.observation_type) if state is None else np.asarray(state)[None]
        return state, action, _compact(task, features[0][None]) if features else None

    steps, open_choice = old["episode"]
    return old["own"] | {
        "_learner": learner,
        "_action_rng": old["action_rng"],
        "_steps": [(*choice(*chosen), reward, following) for chosen, reward, following in steps],
        "_choice": open_choice and choice(*open_choice),
    }


def _run(old: State) -> State:
    younger: State = {"releases": None, "fired_steps": [], "fired_growth": [], "policy": None}
    return younger | old | {"nonprivate_diagnostics": Diagnostics(**old["nonprivate_diagnostics"])}


UPGRADES: dict[str, Any] = {"Agent": _agent, "Policy": _policy, "Release": _release, "Run": _run}


def gradient_function(old: State) -> State:
    """The attributes of a stored run's policy under `gradient`, from its JSON."""

    def decoded(value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        if "box" in value:
            low, high = (np.array(each, value["type"]) for each in value["box"])
            return spaces.Box(low, high, dtype=value["type"])
        return np.array(value["array"]) if "array" in value else {name: decoded(each) for name, each in value.items()}

    held = decoded(old)
    features = _features(held["features"])
    theta = np.broadcast_to(held["function"]["state"], (held["horizon"], features.dimension))
    return {"function": LinearSoftmax(theta), "features": features, "horizon": held["horizon"], "randomised": True}

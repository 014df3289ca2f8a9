"""Opens the pickles of format 2, which held internal objects as they then were.

A class that is gone gets a stand-in that only holds attributes, and one that still exists serves as its own.
Each upgrade reads those attributes, and gives the state of format 3.
"""

import dataclasses
from functools import cache, partial
from types import ModuleType, SimpleNamespace
from typing import Any

import numpy as np

from privlsvi.mdp.base import LinearMDP

State = dict[str, Any]


class _Attributes:
    def __new__(cls, *items: Any) -> "_Attributes":  # A named tuple comes with its items.
        return super().__new__(cls)

    def __setstate__(self, state: State) -> None:
        vars(self).update(state)

    def choose(self) -> None:
        """A policy held this method of its backward pass."""

    def probabilities(self) -> None:
        """So did a randomised one of format 4."""


@cache
def stand_in(name: str) -> type:
    return type(name, (_Attributes,), {})


def restore_environment(module: ModuleType) -> None:
    """Put back the names of an environment's class and methods that these pickles hold."""
    if str(module.__file__).endswith("gymnasium_task.py"):
        members = {"features": staticmethod(np.asarray), "_checked_features": _checked_features}
        vars(module)["_FeatureMatrices"] = type("_FeatureMatrices", (_Attributes,), members)


def _checked_features(env: Any) -> None:
    """Only its owner is read."""


LinearMDP._checked_features = _checked_features  # type: ignore[attr-defined]


def _features(problem: Any) -> Any:
    old = vars(problem)
    if (table := old["table"]) is not None:
        table = vars(table)
        if table["_dense"] is not None:
            return {"kind": "table", "dense": table["_dense"]}
        return {"kind": "one-hot table"} | {name: table[name] for name in ("dimension", "axes", "lengths")}
    env = old["features"].__self__
    vars(env).pop("_problem", None)
    held = {"function": env.features, "space": old["observation_space"], "bound": env._LinearMDP__bound}
    return {"kind": "feature function", "actions": old["actions"], "dimension": old["dimension"]} | held


def _policy(old: State) -> State:
    problem = old.pop("_problem")
    choose = old.pop("_choose")
    ours = {name.lstrip("_"): old.pop(name) for name in ("actions", "weights", "start_values", "_planner")}
    if isinstance(choose, partial) and isinstance(backup := getattr(choose.func, "__self__", None), _Attributes):
        held = vars(backup)
        planner = SimpleNamespace(bonus=held["_bonus"], bonus_scale=held["_scale"], iterations=1, temperature=0.0)
        priorities = choose.args[0]
        choose = stand_in("AtFeatures")()
        choose.__dict__.update(
            planner=planner, release=held["_release"], priorities=priorities, targets=held["targets"]
        )
    if problem is not None:
        ours |= {"horizon": problem.horizon, "choices": vars(problem)["actions"]}
    if ours["actions"] is None:
        ours |= {"choose": choose, "features": None if problem is None else _features(problem)}
    return {"ours": ours, "own": old}


def _release(old: State) -> State:
    calibration = old["calibration"]
    problem = vars(old["problem"])
    scales = vars(old["calibration"].scales)
    layout = "diagonals" if type(scales["form"]).__name__ == "Diagonal" else "whole matrices"
    ranges = {"rewards": problem["reward_range"], "ends_early": problem["ends_early"], "centred": calibration.centred}
    context = {name: old[name] for name in ("horizon", "actions", "episodes")} | {
        "kind": "context",
        "table": None if problem["table"] is None else _features(old["problem"]),
        "scales": {name: value for name, value in scales.items() if name != "form"}
        | {"kind": "scales", "layout": {"kind": layout, "dimension": old["dimension"]}},
        "ranges": {"kind": "ranges", **ranges},
        "planner": old["_planner"],
    }
    statistics = None
    if "rewards" in old:
        statistics = np.concatenate([old["rewards"][:, None], old["transitions"]], axis=1), old["scale"]
    return {"context": context, "matrices": old["matrices"], "statistics": statistics}


def _outcomes(history: Any, calibration: Any) -> Any:
    """R and T as they are summed now: R in its frame, and the last step of sums that are not pooled as an end."""
    low, high = calibration.problem.reward_range
    rewards = history._reward_sums[:, None]
    if calibration.privacy.release == "statistics":
        width = high - low if calibration.centred else 2 * max(-low, high)
        rewards = rewards * (1 / width if width else 0)
        if calibration.problem.horizon == 1:
            return rewards
    sums = np.concatenate([rewards, history._sums_by_successor], axis=1)
    if not calibration.pooled:
        sums[-1, -1] = sums[-1, 1:].sum(axis=0)
        sums[-1, 1:-1] = 0
    return sums


def _sum(parties: Any, name: str, calibration: Any) -> State:
    matrices = name == "matrices"
    if type(parties).__name__ == "Federation":
        return {"silos": [_sum(silo, name, calibration) for silo in parties.silos], "users": parties._users}
    if type(parties).__name__ == "Curator":
        history = parties.history
        noise = parties.matrix_noise if matrices else parties._statistics_noise
        return {
            "clean": history.gram if matrices else _outcomes(history, calibration),
            "rounding": history._gram_error if matrices else np.zeros(()),
            "users": history._episodes,
            "noise": noise and {"states": noise._states, "positions": noise._positions, "rng": noise._rng},
        }
    problem = vars(calibration.problem)
    rows = problem["table"].states + 2 if problem["horizon"] > 1 else 1
    zeros = np.zeros(parties.clean_gram.shape if matrices else (len(parties.clean_gram), rows, problem["dimension"]))
    return {
        "clean": parties.clean_gram if matrices else zeros.copy(),
        "aggregated": zeros + parties._aggregator.totals.get(name, 0),
        "revealed": zeros + parties._server.totals.get(name, 0),
        "waiting": parties._waiting,
        "rng": parties._rng,
    }


def _target_data(history: Any, calibration: Any) -> State:
    if vars(calibration.problem)["table"] is not None:
        return {"sums": _outcomes(history, calibration)}
    users = history._episodes
    sums = {"rewards": history._reward_sums, "visits": history._sums_by_successor[:, 0], "users": users}
    return sums | {"features": history._features[:, :users], "next_states": history._next_observations[:, :users]}


def _privatizer(old: Any, calibration: Any) -> State:
    held = vars(old)
    ledger = vars(held["ledger"])
    fresh = calibration.privacy.release == "targets"
    return {
        "grid": {"points": held["_grid"], "users": held["episodes"], "passed": held["_passed"]},
        "ledger": {name.lstrip("_"): value for name, value in ledger.items() if name != "_calibration"},
        "sums": {name: _sum(held["_parties"], name, calibration) for name in ["matrices", "statistics"][: 2 - fresh]},
        "target_data": _target_data(held["_curator"].history, calibration) if fresh else None,
        "target_rng": held["_target_rng"],
    }


def _agent(old: State) -> State:
    learner = old.pop("_learner")
    problem = old.pop("_problem")
    calibration = learner.calibration
    threshold = learner.threshold
    facts = ("horizon", "reward_range", "ends_early", "constant_in_span", "stationary", "observation_space")
    process = vars(calibration.process) if calibration.process else {}
    return {
        "problem": {"kind": "problem", "features": _features(problem)} | {name: vars(problem)[name] for name in facts},
        "episodes": calibration.episodes,
        "privacy": calibration.privacy.model_copy(update={"mechanism": calibration.mechanism}),
        "agent": {"centre": calibration.centred, "pool_steps": calibration.pooled},
        "rule": learner.rule,
        "planner": learner.planner,
        "gaps": np.column_stack([process["u"], process["v"]]).ravel() if "u" in process else None,
        "ridge": calibration.scales.ridge,
        "progress": {name: getattr(learner, name) for name in ("covariances", "updates", "floored", "policy")}
        | {
            "privatizer": _privatizer(learner.privatizer, calibration),
            "reference": threshold._reference if threshold else learner.covariances,
            "rng": learner._rng,
        },
        "episode": [old.pop("_steps"), old.pop("_choice")],
        "own": old,
    }


def _run(old: State) -> State:
    return old | {"nonprivate_diagnostics": dataclasses.asdict(old["nonprivate_diagnostics"])}


UPGRADES: dict[str, Any] = {"Agent": _agent, "Policy": _policy, "Run": _run, "Release": _release}

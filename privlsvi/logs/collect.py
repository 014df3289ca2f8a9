"""A simulated log, and the config that learns from it."""

import csv
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from gymnasium import spaces

from privlsvi.config import yamlfile
from privlsvi.config.resolve import Method, values_of
from privlsvi.core.arrays import Observations
from privlsvi.core.errors import InputError
from privlsvi.core.seeding import stream
from privlsvi.logs.declaration import Declaration
from privlsvi.logs.folder import claim_empty
from privlsvi.logs.rows import MAX_ROWS
from privlsvi.logs.study import Study
from privlsvi.mdp.base import LinearMDP
from privlsvi.mdp.finite import require_own_model
from privlsvi.privacy.settings import Privacy
from privlsvi.problem.mesh import is_bounded_box
from privlsvi.problem.task import Task
from privlsvi.sim.loop import behaviour_in, choose_engine, engine_for

LOG = "log.csv"
CONFIG = "log.yaml"


class _StateColumns(NamedTuple):
    keys: dict[str, Any]  # Of `log`.
    cells: Callable[[Observations], Observations]  # To (n, columns).


def _state_columns(task: Task) -> _StateColumns:
    space = task.observation_space
    if task.table and task.finite and task.features.blocks and task.horizon == 1:  # A bandit on a table's rows.
        rows = task.table.rows[:, 0, np.ptp(task.table.rows[:, 0], axis=0) > 0]
        return _StateColumns(_numbers(rows.min(axis=0), rows.max(axis=0)), lambda states: rows[states])
    if task.finite:
        return _StateColumns({"categories": {"state": list(range(task.states))}}, lambda states: states[:, None])
    if task.mesh:
        used = np.flatnonzero(np.array(task.mesh.counts) > 1)
        keys = _numbers(*np.array(task.mesh.bounds)[used].T) | {"mesh": np.array(task.mesh.counts)[used].tolist()}
        return _StateColumns(keys, lambda states: states.reshape(len(states), -1)[:, used])
    if isinstance(space, spaces.Box) and is_bounded_box(space):
        return _StateColumns(_numbers(space.low.flat, space.high.flat), lambda states: states.reshape(len(states), -1))
    raise InputError(f"the observations are {space}, but a log needs finite states, a mesh or a bounded Box.")


def _numbers(lows: Any, highs: Any) -> dict[str, Any]:
    ends = enumerate(zip(lows, highs, strict=True))
    return {"numbers": {f"x{place}": [float(low), float(high)] for place, (low, high) in ends}}


def collect(env: LinearMDP, method: Method, seed: int, folder: Path) -> None:
    task = method.task
    if method.settings.episodes * task.horizon > MAX_ROWS:
        raise InputError(f"episodes times H is past a log's limit of {MAX_ROWS:,} rows; collect fewer episodes.")
    state = _state_columns(task)
    config = _config(method, state.keys)
    declared = Declaration(**{key: value for key, value in config["log"].items() if key != "path"})
    Study.of(declared, Privacy(**config["privacy"]), config.get("agent", {}))
    require_own_model(env)
    behaviour = behaviour_in(env, method)
    name = choose_engine("batch" if env.model else "auto", env, method)
    engine = engine_for(env, method, name, stream(seed, "episodes"), paths=True)
    claim_empty(folder)
    with (folder / LOG).open("x", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(["user", "step", *declared.state_names, "action", "reward", "propensity"])
        earlier = 0
        while remaining := method.settings.episodes - earlier:
            *arrays, played = engine.draw(behaviour, remaining, 2 * remaining).steps.by_user()
            places, steps = np.nonzero(played)
            observations, actions, rewards = (each[played] for each in arrays)
            chances = np.full(len(steps), 1 / task.actions)
            for h in np.unique(steps).tolist() if declared.propensity_column else ():
                here = steps == h
                chances[here] = np.take_along_axis(
                    behaviour.probabilities(h, observations[here]), actions[here, None], 1
                )[:, 0]
            columns = [
                earlier + places,
                steps,
                *state.cells(observations).T,
                actions,
                rewards,
                chances,
            ]
            writer.writerows(zip(*(column.tolist() for column in columns), strict=True))
            earlier += len(played)
    (folder / CONFIG).write_bytes(yamlfile.dump(config))


def _config(method: Method, state: dict[str, Any]) -> dict[str, Any]:
    task = method.task
    log = {
        "path": LOG,
        "user": "user",
        "step": "step",
        "horizon": task.horizon,
        "stationary": task.stationary,
        **state,
        "action": "action",
        "actions": list(range(task.actions)),
        "reward": "reward",
        "reward_range": list(task.reward_range),
        "propensity": "uniform" if method.settings.behaviour == 1 else "propensity",
        "missing": "refuse",  # No cell is, so no level is kept for blanks.
    }
    privacy = method.settings.privacy if method.settings.privacy.private else Privacy(epsilon=1)
    agent = {"pessimism": values_of(method.settings)["agent.pessimism"]}
    return {"log": log, "privacy": privacy.model_dump(include={"epsilon", "delta"}), "agent": agent}

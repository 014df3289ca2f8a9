"""A simulated log, and the config that learns from it."""

import csv
import dataclasses
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from gymnasium import spaces

from privlsvi.arrays import Observations
from privlsvi.common.errors import InputError
from privlsvi.engines.simulation import choose_engine, run_method
from privlsvi.experiments import yamlfile
from privlsvi.features.mesh import is_bounded_box
from privlsvi.features.tables import BlockTable
from privlsvi.learning import Episodes, Learner
from privlsvi.logs.declaration import Declaration
from privlsvi.logs.folder import claim_empty, write_new
from privlsvi.logs.sources import require_few_enough
from privlsvi.logs.study import Study
from privlsvi.lsvi.offline import Offline, OfflineLearner
from privlsvi.mdp.base import LinearMDP
from privlsvi.privacy.settings import Privacy
from privlsvi.privacy.trajectories import Trajectories
from privlsvi.problem import Problem

LOG = "log.csv"
CONFIG = "log.yaml"


class _StateColumns(NamedTuple):
    keys: dict[str, Any]  # Of `log`.
    cells: Callable[[Observations], Observations]  # To (n, columns).


def _state_columns(problem: Problem) -> _StateColumns:
    space = problem.observation_space
    if isinstance(problem.features, BlockTable) and problem.horizon == 1:  # A bandit on a table's rows.
        rows = problem.features.rows[:, np.ptp(problem.features.rows, axis=0) > 0]
        return _StateColumns(_numbers(rows.min(axis=0), rows.max(axis=0)), lambda states: rows[states])
    if problem.finite:
        return _StateColumns({"categories": {"state": list(range(problem.states))}}, lambda states: states[:, None])
    if problem.mesh:
        used = np.flatnonzero(np.array(problem.mesh.counts) > 1)
        keys = _numbers(*np.array(problem.mesh.bounds)[used].T) | {"mesh": np.array(problem.mesh.counts)[used].tolist()}
        return _StateColumns(keys, lambda states: states.reshape(len(states), -1)[:, used])
    if isinstance(space, spaces.Box) and is_bounded_box(space):
        return _StateColumns(_numbers(space.low.flat, space.high.flat), lambda states: states.reshape(len(states), -1))
    raise InputError(f"the observations are {space}, but a log needs finite states, a mesh or a bounded Box.")


def _numbers(lows: Any, highs: Any) -> dict[str, Any]:
    ends = enumerate(zip(lows, highs, strict=True))
    return {"numbers": {f"x{place}": [float(low), float(high)] for place, (low, high) in ends}}


class _Logging(OfflineLearner):
    """It passes each episode on, and releases nothing."""

    def __init__(self, method: "_Collecting", seed: int) -> None:
        super().__init__(method, seed)
        self._keep = method.keep

    def add(self, episodes: Episodes) -> None:
        users = episodes.trajectories
        self._keep(self.users, users)
        self.privatizer.grid.advance(users.users)

    def update(self) -> None:
        """The behaviour stays."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class _Collecting(Offline):
    keep: Callable[[int, Trajectories], None]  # From the number of earlier users.

    @property
    def needs_paths(self) -> str:
        return "a log holds each user's own episode"

    def build_simulated(self, seed: int, real_parties: bool) -> Learner:
        return _Logging(self, seed)


def collect(env: LinearMDP, method: Offline, seed: int, folder: Path) -> None:
    problem = method.problem
    try:
        require_few_enough(method.episodes * problem.horizon)
    except InputError as error:
        raise InputError(f"the log of {method.episodes} episodes could not be learnt from: {error}") from None
    state = _state_columns(problem)
    config = _config(method, state.keys)
    declared = Declaration(**{key: value for key, value in config["log"].items() if key != "path"})
    Study.of(declared, Privacy(**config["privacy"]), config.get("agent", {}))
    behaviour = method.in_simulator(env.model).behaviour()
    claim_empty(folder)
    with (folder / LOG).open("x", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(["user", "step", *declared.state_names, "action", "reward", "propensity"])

        def keep(earlier: int, users: Trajectories) -> None:
            places, steps = np.nonzero(users.played.T)
            observations = users.observations[steps, places]
            actions = users.actions[steps, places]
            chances = np.full(len(steps), 1 / problem.actions)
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
                users.rewards[steps, places],
                chances,
            ]
            writer.writerows(zip(*(column.tolist() for column in columns), strict=True))

        fields = {field.name: getattr(method, field.name) for field in dataclasses.fields(method)}
        collecting = _Collecting(**fields, keep=keep)
        run_method(env, collecting, seed, choose_engine("auto", env, collecting), 0, lambda played: None)
    write_new(folder / CONFIG, yamlfile.dump(config))


def _config(method: Offline, state: dict[str, Any]) -> dict[str, Any]:
    problem = method.problem
    log = {
        "path": LOG,
        "user": "user",
        "step": "step",
        "horizon": problem.horizon,
        "stationary": problem.stationary,
        **state,
        "action": "action",
        "actions": list(range(problem.actions)),
        "reward": "reward",
        "reward_range": list(problem.reward_range),
        "propensity": "uniform" if method.settings.behaviour == 1 else "propensity",
    }
    privacy = method.privacy if method.privacy.private else Privacy(epsilon=1)
    agent = method.settings.model_dump(include={"pessimism"})
    return {"log": log, "privacy": privacy.model_dump(include={"epsilon", "delta"}), "agent": agent}

"""Builds the environment that fits a Gymnasium task and its keys."""

from collections.abc import Callable
from typing import Any

from privlsvi.core.arrays import require_table
from privlsvi.core.errors import InputError, warn
from privlsvi.core.userfiles import load_object
from privlsvi.mdp.base import LinearMDP, task_of
from privlsvi.mdp.gymnasium.envs import BoxTask, CountableTask, FeatureMatrixTask, TaskWithModel
from privlsvi.mdp.gymnasium.model import has_table
from privlsvi.mdp.gymnasium.task import GymnasiumTask, PairFeatures, Recipe
from privlsvi.mdp.gymnasium.wrappers import WrapperChoice, clipped_range, time_limit
from privlsvi.mdp.parameters import Count
from privlsvi.problem.linear import is_linear
from privlsvi.problem.mesh import MeshBounds, MeshSize
from privlsvi.problem.task import require_reward_range


def Gymnasium(
    name: str,
    horizon: Count,
    kwargs: dict[str, Any] | None = None,
    reward_range: tuple[float, float] | None = None,
    features: str | PairFeatures | None = None,
    feature_bound: float | None = None,
    use_table: bool = True,
    ignore_mask: bool | None = None,
    mesh: MeshSize | None = None,
    mesh_bounds: MeshBounds | None = None,
    repeat: Count | None = None,
    state_features: str | Callable[[Any], Any] | None = None,
    constant_in_span: bool | None = None,
    nonnegative: bool | None = None,
    stationary: bool | None = None,
    wrappers: list[Any] | None = None,
) -> LinearMDP:
    """Any Gymnasium task with discrete actions, cut off after `horizon` actions.

    Discrete observations, and tuples or dicts of them, get one-hot features. A Box gets the weights of its `mesh`, or
    with `state_features: linear` its own coordinates. Or give `features`, a function (observation, action) -> vector,
    or `state_features`, a function of a batch of observations. Either may be named as "my_file.py:name", and needs a
    `feature_bound`, its largest norm.

    Each action is held for `repeat` of the task's steps, whose rewards are added. A task with no table needs the
    `reward_range` of one of its own steps. Termination and truncation both end the episode.

    The agent cannot follow an action mask, so a task that masks actions is refused. If its masked actions are legal,
    set `ignore_mask`, which is the default for Taxi. The first of `wrappers` is innermost.

    Source: whatever `gymnasium.make(name, **kwargs)` builds.
    """
    if features and state_features:
        raise InputError("env.features and env.state_features are both given; keep one.")
    linear = is_linear(state_features)
    if linear:
        state_features = None
    pairs = load_object(features) if isinstance(features, str) else features
    of_states = load_object(state_features) if isinstance(state_features, str) else state_features
    recipe = Recipe(name, kwargs or {}, list(map(WrapperChoice.of, wrappers or ())))
    keys = {"mesh": mesh, "state_features": linear or None, "mesh_bounds": mesh_bounds}
    needs_box = next((key for key, value in keys.items() if value is not None), None)
    task = GymnasiumTask(recipe, horizon, repeat or 1, pairs, of_states, needs_box, ignore_mask)
    require_table(horizon, task.states, len(task.actions))
    table = task.feature_table()
    long_enough = time_limit(task.inner) >= horizon * task.repeat
    if stationary and not long_enough:
        raise InputError(f"env.stationary is true, but {name} has a time limit below horizon times repeat; remove it.")
    promises: dict[str, Any] = {
        "feature_bound": feature_bound,
        "constant_in_span": constant_in_span,
        "nonnegative": nonnegative,
    }
    if task.states or not (pairs or of_states):
        _warn_of_idle_keys(promises)
        promises = {}

    env: LinearMDP
    if use_table and has_table(task):
        if stationary is not None:
            warn(
                "env.stationary has no effect, since the task's table decides it; "
                "to keep steps apart, set agent.pool_steps to false."
            )
        env = TaskWithModel(task, table, reward_range)
    else:
        reward_range = reward_range or clipped_range(task.inner)
        if reward_range is None:
            raise InputError(f"env.reward_range is missing; {name} is run without a table, so give [low, high].")
        task.reward_range = require_reward_range(reward_range)
        if promises and feature_bound is None:
            raise InputError("env.feature_bound is missing; give the largest norm that a feature can have.")
        if stationary is None:
            stationary = long_enough and task.raw and (mesh is not None or not (pairs or of_states))
        if task.states:
            env = CountableTask(task, table, stationary=stationary)
        elif task.raw:
            promises["state_features"] = "linear" if linear else None
            env = BoxTask(task, pairs, of_states, mesh=mesh, mesh_bounds=mesh_bounds, stationary=stationary, **promises)
        else:
            env = FeatureMatrixTask(task, stationary=stationary, **promises)
    task.examine()
    if mesh_bounds is None and (default_bounds := task_of(env).mesh):
        task.require_fitting(default_bounds)
    task.forget_seed()
    return env


def _warn_of_idle_keys(promises: dict[str, Any]) -> None:
    for key, value in promises.items():
        if value is not None:
            warn(f"env.{key} has no effect; it describes features of your own on states that cannot be listed.")

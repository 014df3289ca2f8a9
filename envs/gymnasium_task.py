from collections.abc import Callable
from typing import Any

from privlsvi import InputError, LinearMDP
from privlsvi.common.limits import require_table
from privlsvi.common.userfiles import load_object
from privlsvi.features.mesh import MeshBounds, MeshSize
from privlsvi.mdp.gymnasium.envs import BoxTask, CountableTask, FeatureMatrixTask, TaskWithModel
from privlsvi.mdp.gymnasium.model import has_table
from privlsvi.mdp.gymnasium.task import GymnasiumTask, PairFeatures
from privlsvi.mdp.gymnasium.wrappers import time_limit
from privlsvi.mdp.parameters import Count
from privlsvi.problem import require_reward_range

__all__ = ["Gymnasium"]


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
) -> LinearMDP:
    """Any Gymnasium task with discrete actions, cut off after `horizon` actions.

    Observations that can be counted through get one-hot features, and a Box gets the weights of its `mesh`. Or give
    `features`, a function (observation, action) -> vector, or `state_features`, a function of a batch of
    observations, with a `feature_bound`. Either may be named as "my_file.py:name". Each action is held for `repeat`
    of the task's steps. A task with a transition table `P` and an `initial_state_distrib` gets exact regret and every
    engine; any other needs the `reward_range` of one of its steps. Termination and truncation both end the episode,
    the task's own time limit included. A task that masks actions is refused unless `ignore_mask`, which is the
    default for Taxi alone: its masked actions are legal.

    Source: whatever `gymnasium.make(name, **kwargs)` builds.
    """
    if features and state_features:
        raise InputError("env.features and env.state_features are both given; keep one.")
    pairs = load_object(features) if isinstance(features, str) else features
    of_states = load_object(state_features) if isinstance(state_features, str) else state_features
    task = GymnasiumTask(name, kwargs or {}, horizon, repeat or 1, pairs, of_states, mesh is not None, ignore_mask)
    require_table(horizon, task.states, len(task.actions))
    table = task.feature_table()
    long_enough = time_limit(task.inner) >= horizon * task.repeat
    if stationary and not long_enough:
        raise InputError(f"env.stationary is true, but {name} has a time limit below horizon times repeat; remove it.")
    if mesh_bounds is not None and mesh is None:
        raise InputError("env.mesh_bounds is given without env.mesh; add the mesh, or remove its bounds.")
    env: LinearMDP
    if use_table and has_table(task):
        env = TaskWithModel(task, table, reward_range)
    elif reward_range is None:
        raise InputError(f"env.reward_range is missing; {name} is run without a table, so give [low, high].")
    else:
        task.reward_range = require_reward_range(reward_range)
        declared: dict[str, Any] = {
            "stationary": mesh is not None and long_enough if stationary is None else stationary
        }
        bounds: dict[str, Any] = {
            "feature_bound": feature_bound,
            "constant_in_span": constant_in_span,
            "nonnegative": nonnegative,
        }
        if task.states:
            env = CountableTask(task, table, **declared)
        elif feature_bound is None and (pairs or of_states):
            raise InputError("env.feature_bound is missing; give the largest norm that a feature can have.")
        elif task.raw:
            env = BoxTask(task, pairs, of_states, mesh=mesh, mesh_bounds=mesh_bounds, **declared, **bounds)
        else:
            env = FeatureMatrixTask(task, **declared, **bounds)
    task.warn_if_unseeded()
    task.forget_seed()
    return env

"""A task straight from `gymnasium.make`: what it says of itself, and the call that would say the rest."""

import contextlib
import math
from dataclasses import replace
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces

from privlsvi.core.errors import InputError
from privlsvi.core.mesh import DEFAULT_COUNTS, MAX_COORDINATES
from privlsvi.core.task import Task, as_reward, require_reward_range, require_size, tabular
from privlsvi.mdp.base import LinearMDP, task_of, unwrap
from privlsvi.mdp.gymnasium.task import Recipe, ranges_of
from privlsvi.mdp.gymnasium.wrappers import WrapperChoice, remembering_wrappers, time_limit, unknown_wrappers

_STEPS = 2000
_USUAL_HORIZON = 100


def declared_mdp(env: gymnasium.Env[Any, Any]) -> LinearMDP:
    """The linear MDP inside any wrappers. For a plain task, the error shows how to make one."""
    if isinstance(env, gymnasium.Env) and not isinstance(env.unwrapped, LinearMDP):
        raise _undeclared(env, "declares no features or bounds")
    return unwrap(env)


def agents_task(env: gymnasium.Env[Any, Any]) -> Task:
    """What is public of an environment in a user's own loop, whose wrappers count."""
    if not isinstance(env, gymnasium.Env):
        return task_of(env)
    task = task_of(env) if isinstance(env.unwrapped, LinearMDP) else _tabular_task(env)
    return replace(task, remembering_wrappers=(*task.remembering_wrappers, *remembering_wrappers(env)))


def _tabular_task(env: gymnasium.Env[Any, Any]) -> Task:
    if not all(isinstance(space, spaces.Discrete) for space in (env.observation_space, env.action_space)):
        raise _undeclared(env, "does not have Discrete observations and actions, so it needs features or a mesh")
    if not _has_table(env):
        raise _undeclared(env, "has no table from which to read the range of its rewards")
    if time_limit(env) == math.inf:
        raise _undeclared(env, "has no time limit to serve as the horizon")
    horizon = int(time_limit(env))
    require_size(horizon, 1)
    table: Any = vars(env.unwrapped)["P"]
    states, actions = ((ranges_of(space) or [])[0] for space in (env.observation_space, env.action_space))
    rows = [table[state][action] for state in states for action in actions]
    rewards = [reward for row in rows for chance, _, reward, _ in row if chance > 0]
    return Task(
        horizon=horizon,
        reward_range=require_reward_range((min(rewards), max(rewards))),
        ends_early=True,
        centred=True,
        stationary=True,
        observation_space=spaces.Discrete(len(states)),
        features=tabular(len(states), len(actions)),
    )


def _has_table(env: gymnasium.Env[Any, Any]) -> bool:
    return "P" in vars(env.unwrapped) and not unknown_wrappers(env)


def _undeclared(env: gymnasium.Env[Any, Any], cause: str) -> InputError:
    name = env.spec.id if env.spec else type(env.unwrapped).__name__
    keys = None
    with contextlib.suppress(Exception):  # It has no spec, or one from which it cannot be made again.
        keys = _keys_of(env)
    if keys is None:
        return InputError(
            f"{name} {cause}; subclass privlsvi.LinearMDP, or register it and call "
            'privlsvi.make("Gymnasium", name=..., horizon=..., reward_range=...).'
        )
    arguments = ", ".join(f"{key}={value!r}" for key, value in keys.items())
    check = " The ranges there come from random play, so widen them to the true ones." if "reward_range" in keys else ""
    return InputError(f'{name} {cause}; use privlsvi.make("Gymnasium", {arguments}) in its place.{check}')


def _keys_of(env: gymnasium.Env[Any, Any]) -> dict[str, Any]:
    """Those of `privlsvi.make`, found by playing a copy of the task."""
    spec = env.spec
    assert spec is not None
    usual = gymnasium.spec(spec.id)
    keys: dict[str, Any] = {"name": spec.id, "horizon": int(min(time_limit(env), 10_000))}
    if time_limit(env) == math.inf:
        keys["horizon"] = _USUAL_HORIZON
    kwargs = {
        key: value for key, value in spec.kwargs.items() if key != "render_mode" and value != usual.kwargs.get(key)
    }
    if spec.max_episode_steps != usual.max_episode_steps:
        kwargs["max_episode_steps"] = spec.max_episode_steps or -1
    wrappers = [{"name": each.name, **(each.kwargs or {})} for each in spec.additional_wrappers]
    if isinstance(env.action_space, spaces.Box):
        wrappers.append({"name": "DiscretizeAction", "bins": 3})
    keys |= {key: value for key, value in {"kwargs": kwargs, "wrappers": wrappers}.items() if value}
    if _has_table(env) and hasattr(env.unwrapped, "initial_state_distrib"):
        return keys
    (twin,) = Recipe(spec.id, kwargs, list(map(WrapperChoice.of, wrappers))).make(1)
    with twin:
        observations, rewards, episodes = _random_play(twin)
    if time_limit(env) == math.inf:
        keys["horizon"] = min(_USUAL_HORIZON, 5 * _STEPS // episodes)
    low, high = math.floor(min(rewards)), math.ceil(max(rewards))
    keys["reward_range"] = (min(low, 0), max(high, 0))
    return keys | (
        _mesh_keys(env.observation_space, observations) if isinstance(env.observation_space, spaces.Box) else {}
    )


def _random_play(env: gymnasium.Env[Any, Any]) -> tuple[list[Any], list[float], int]:
    """The observations, the rewards, and the number of episodes."""
    env.action_space.seed(0)
    observations = [env.reset(seed=0)[0]]
    rewards = []
    episodes = 1
    for _ in range(_STEPS):
        observation, reward, terminated, truncated, _ = env.step(env.action_space.sample())
        observations.append(env.reset()[0] if terminated or truncated else observation)
        rewards.append(as_reward(reward))
        episodes += bool(terminated or truncated)
    return observations, rewards, episodes


def _mesh_keys(space: spaces.Box, observations: list[Any]) -> dict[str, Any]:
    length = space.low.size
    count = DEFAULT_COUNTS.get(length, 2)
    keys: dict[str, Any] = {"mesh": count if length <= MAX_COORDINATES else [2] * 8 + [1] * (length - 8)}
    if not max(np.abs(space.low).max(), np.abs(space.high).max()) < 1e6:
        sizes = np.abs(np.array(observations, dtype=float)).reshape(len(observations), -1).max(axis=0)
        keys["mesh_bounds"] = [(-float(f"{size or 1:.2g}"), float(f"{size or 1:.2g}")) for size in sizes]
    return keys

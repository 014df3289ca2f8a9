"""A task straight from `gymnasium.make`: what it says of itself."""

import contextlib
import copy
import math
from dataclasses import replace
from typing import Any

import gymnasium
from gymnasium import spaces

from privlsvi.core.errors import InputError
from privlsvi.mdp.base import LinearMDP, SampledMDP, task_of, unwrap
from privlsvi.mdp.finite import FiniteMDP
from privlsvi.mdp.gymnasium.task import ranges_of
from privlsvi.mdp.gymnasium.wrappers import remembering_wrappers, time_limit, unknown_wrappers, wrapper_with_a_past
from privlsvi.problem.features import tabular
from privlsvi.problem.task import Task, require_reward_range, require_size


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
    names = remembering_wrappers(env) or _seen_to_remember(env, task.horizon)
    remembering = (*task.remembering_wrappers, *(f"the wrapper {name}" for name in names))
    return replace(task, remembering_wrappers=remembering)


def _seen_to_remember(env: gymnasium.Env[Any, Any], steps: int) -> list[str]:
    """Only a copy of a simulated task is played. Any other might reach real users."""
    if unknown_wrappers(env) and isinstance(env.unwrapped, FiniteMDP | SampledMDP):
        with contextlib.suppress(Exception):  # A wrapper need not allow copies.
            if name := wrapper_with_a_past(copy.deepcopy(env), steps):
                return [name]
    return []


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
    return InputError(
        f'{name} {cause}; use privlsvi.make("Gymnasium", name=..., horizon=...) in its place, with a reward_range if '
        "it has no table and a mesh if its observations are a Box. Or subclass privlsvi.LinearMDP."
    )

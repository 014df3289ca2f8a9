"""The wrappers around an environment, and which of them may change it."""

import math
from typing import Any

import gymnasium
from gymnasium import wrappers

_HARMLESS = (wrappers.TimeLimit, wrappers.OrderEnforcing, wrappers.PassiveEnvChecker, wrappers.RecordEpisodeStatistics)


def layers(env: gymnasium.Env[Any, Any]) -> list[gymnasium.Env[Any, Any]]:
    """The wrappers from the outside in, and last the environment itself."""
    return [env, *layers(env.env)] if isinstance(env, gymnasium.Wrapper) else [env]


def time_limit(env: gymnasium.Env[Any, Any]) -> float:
    """The fewest steps after which one of the wrappers cuts an episode off."""
    limits = [vars(layer)["_max_episode_steps"] for layer in layers(env) if isinstance(layer, wrappers.TimeLimit)]
    return min(limits, default=math.inf)


def unknown_wrappers(env: gymnasium.Env[Any, Any]) -> list[str]:
    """The names of those that could change rewards, moves or starts."""
    return [type(layer).__name__ for layer in layers(env)[:-1] if type(layer) not in _HARMLESS]

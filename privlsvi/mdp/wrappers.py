"""The wrappers around an environment, and which of them may change it."""

from typing import Any

import gymnasium
from gymnasium import wrappers

_HARMLESS = (wrappers.TimeLimit, wrappers.OrderEnforcing, wrappers.PassiveEnvChecker, wrappers.RecordEpisodeStatistics)


def layers(env: gymnasium.Env[Any, Any]) -> list[gymnasium.Env[Any, Any]]:
    """The wrappers from the outside in, and last the environment itself."""
    return [env, *layers(env.env)] if isinstance(env, gymnasium.Wrapper) else [env]


def unknown_wrappers(env: gymnasium.Env[Any, Any]) -> str:
    """The names of those that could change rewards, moves or starts."""
    return ", ".join(type(layer).__name__ for layer in layers(env)[:-1] if type(layer) not in _HARMLESS)

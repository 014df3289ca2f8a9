"""The wrappers around an environment: those that a config adds, and which of them may change it."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

import gymnasium
from gymnasium import wrappers

from privlsvi.core.errors import InputError, bad_value, suggest
from privlsvi.core.userfiles import describe_with_place, load_object, split_reference
from privlsvi.mdp.memory import plays_alike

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


def remembering_wrappers(env: gymnasium.Env[Any, Any]) -> list[str]:
    """The names of those that are known to carry statistics from one episode to the next."""
    kinds = wrappers.NormalizeObservation, wrappers.NormalizeReward
    return [type(layer).__name__ for layer in layers(env) if isinstance(layer, kinds) and layer.update_running_mean]


def wrapper_with_a_past(fresh: gymnasium.Env[Any, Any], steps: int) -> str | None:
    """The name of the first that is seen to make a task play otherwise from the same seed. This uses `fresh` up."""
    if unknown_wrappers(fresh) and plays_alike(fresh.unwrapped, fresh.unwrapped, steps):
        for layer in reversed(layers(fresh)[:-1]):
            if type(layer) not in _HARMLESS and not plays_alike(layer, layer, steps):
                return type(layer).__name__
    return None


class WrapperChoice(NamedTuple):
    """One entry of `env.wrappers`."""

    kind: Callable[..., Any]
    arguments: dict[str, Any]

    @classmethod
    def of(cls, entry: Any) -> "WrapperChoice":
        arguments = dict(entry) if isinstance(entry, dict) else {"name": entry}
        name = arguments.pop("name", None)
        arguments = {key: load_object(each) if split_reference(each) else each for key, each in arguments.items()}
        if callable(name):
            return cls(name, arguments)
        if not isinstance(name, str):
            raise bad_value("an entry of env.wrappers", entry, "a mapping such as {name: DiscretizeAction, bins: 3}")
        if split_reference(name):
            return cls(load_object(name), arguments)
        known = {each.lower(): each for each in wrappers.__all__ if each != "vector"}
        if name.lower() not in known:
            raise InputError(f"env.wrappers names {name!r}, which Gymnasium lacks; {suggest(name, known.values())}")
        return cls(getattr(wrappers, known[name.lower()]), arguments)

    def around(self, env: gymnasium.Env[Any, Any]) -> gymnasium.Env[Any, Any]:
        name = getattr(self.kind, "__name__", self.kind)
        if not callable(self.arguments.get("func", len)):
            raise InputError(f'env.wrappers gives {name} a func that is no function; name one as "my_file.py:name".')
        try:
            wrapped = self.kind(env, **self.arguments)
        except Exception as error:
            raise InputError(
                f"env.wrappers has {name}, which fails on this task: {describe_with_place(error)}"
            ) from error
        if not isinstance(wrapped, gymnasium.Env):
            raise InputError(f"env.wrappers has {name}, which gives no environment; subclass gymnasium.Wrapper.")
        return wrapped


def clipped_range(env: gymnasium.Env[Any, Any]) -> tuple[float, float] | None:
    """The range of the rewards, if the last wrapper that can change them clips them at both ends."""
    for layer in layers(env):
        if type(layer) is wrappers.ClipReward:
            ends = [vars(layer)["_saved_kwargs"].get(name) for name in ("min_reward", "max_reward")]
            return None if None in ends else (ends[0], ends[1])
        if not isinstance(layer, (*_HARMLESS, gymnasium.ActionWrapper, gymnasium.ObservationWrapper)):
            break
    return None

"""Builds an environment from an id and parameters, checked against its signature."""

import inspect
from collections.abc import Mapping
from typing import Any

import numpy as np
from pydantic import ConfigDict, TypeAdapter, ValidationError

from privlsvi.core.errors import InputError, bad_value, describe, invalid
from privlsvi.core.parts import reject_unknown
from privlsvi.core.userfiles import describe_with_place
from privlsvi.mdp.base import LinearMDP, task_of, unwrap
from privlsvi.mdp.catalogue import EnvEntry, find
from privlsvi.problem.linear import is_linear

LINEAR_KEYS = ("state_features", "mesh_bounds")


def parameters(entry: EnvEntry) -> dict[str, inspect.Parameter]:
    """The named parameters of an environment."""
    try:
        signature = inspect.signature(entry.create, eval_str=True)
    except (NameError, TypeError) as error:
        raise InputError(f"the parameters of {entry.name} cannot be read: {describe(error)}") from None
    return {n: p for n, p in signature.parameters.items() if p.kind not in (p.VAR_KEYWORD, p.VAR_POSITIONAL)}


def takes_any(entry: EnvEntry) -> bool:
    """Whether the environment has **kwargs."""
    return any(p.kind == p.VAR_KEYWORD for p in inspect.signature(entry.create).parameters.values())


def _added_keys(entry: EnvEntry, given: Mapping[str, Any]) -> list[str]:
    """A class gets linear features even if it has no parameter for them."""
    known = parameters(entry)
    if not is_linear(given.get("state_features")) or "state_features" in known or takes_any(entry):
        return []
    return [key for key in LINEAR_KEYS if key not in known]


def checked_parameters(entry: EnvEntry, given: Mapping[str, Any]) -> dict[str, Any]:
    """The given parameters, checked and converted, with the plain defaults filled in."""
    known = parameters(entry)
    if "render_mode" not in known:  # Gymnasium's tools pass it to every environment.
        given = {name: value for name, value in given.items() if name != "render_mode" or value is not None}
    reject_unknown("env.", given, [*known, *(given if takes_any(entry) else _added_keys(entry, given))])
    resolved = {}
    for name, parameter in known.items():
        if name in given:
            resolved[name] = _convert(f"env.{name}", given[name], parameter)
        elif parameter.default is parameter.empty:
            raise InputError(f"env.{name} is missing; {entry.name} needs it.")
        elif isinstance(parameter.default, int | float | str):
            resolved[name] = parameter.default
    return resolved | {name: value for name, value in given.items() if name not in known}


def _convert(key: str, value: Any, parameter: inspect.Parameter) -> Any:
    if parameter.annotation is parameter.empty:
        return value
    config = ConfigDict(arbitrary_types_allowed=True, allow_inf_nan=False)
    try:
        (converted,) = TypeAdapter(tuple[parameter.annotation], config=config).validate_python([value])  # type: ignore[name-defined]
    except ValidationError as error:
        raise invalid(key, value, parameter.annotation, error) from None
    if _truth_became_a_number(value, converted):
        raise bad_value(key, value, "a number" if isinstance(value, bool) else "numbers, and not true or false")
    return converted


def _truth_became_a_number(value: Any, converted: Any) -> bool:
    """As a mask would, where indices are wanted."""
    if isinstance(value, list | tuple | np.ndarray) and isinstance(converted, list | tuple | set | frozenset):
        return any(map(_truth_became_a_number, value, converted))
    return isinstance(value, bool | np.bool_) and not isinstance(converted, bool | np.bool_)


def make(env_id: str, /, **given: Any) -> LinearMDP:
    """The environment `env_id`: a name from envs/, or "my_env.py:MyEnv"."""
    entry = find(env_id)
    resolved = checked_parameters(entry, given)
    try:
        added = {key: resolved[key] for key in _added_keys(entry, resolved) if key in resolved}
        env = unwrap(entry.create(**{key: value for key, value in resolved.items() if key not in added}))
        if added:
            env._use_linear_features(added["state_features"], added.get("mesh_bounds"))
        task_of(env)  # Checks the feature table now, not in the middle of a run.
    except InputError:
        raise
    except (Exception, SystemExit) as error:
        raise InputError(f"{entry.name} cannot be built from {resolved}: {describe_with_place(error)}") from error
    return env


def registered(privlsvi_id: str, **given: Any) -> LinearMDP:
    """The entry point of `gymnasium.make`, so that its arguments are checked as a config's are."""
    return make(privlsvi_id, **given)

"""Finds environments: every file in envs/, or a class named by path."""

import inspect
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import gymnasium

from privlsvi.core.errors import InputError, suggest
from privlsvi.core.sources import bundled
from privlsvi.core.userfiles import load_module, load_object, split_reference
from privlsvi.mdp.base import LinearMDP


class EnvEntry(NamedTuple):
    name: str
    create: Callable[..., LinearMDP]
    file: Path


def discover() -> tuple[list[EnvEntry], list[str]]:
    """The environments in envs/, and a line for each file there that is broken.

    A file offers the names in its `__all__`, or else its public subclasses of LinearMDP.
    """
    entries = []
    broken = []
    for file in sorted(bundled("envs").glob("[!_.]*.py")):
        try:
            module = load_module(file, watch=False)
        except InputError as error:
            broken.append(str(error))
            continue
        for name, value in vars(module).items():
            own = inspect.isclass(value) and issubclass(value, LinearMDP) and value.__module__ == module.__name__
            offered = own and not name.startswith("_") and not inspect.isabstract(value)
            if name in module.__all__ if hasattr(module, "__all__") else offered:
                entries.append(EnvEntry(name, value, file))
    return entries, broken


def find(env_id: str) -> EnvEntry:
    """The environment with this name, in any case, or the one that "file.py:Name" names."""
    if parts := split_reference(env_id):
        return EnvEntry(env_id, load_object(env_id), Path(parts[0]))
    entries, broken = discover()
    matches = [entry for entry in entries if entry.name.lower() == env_id.lower()]
    if len(matches) > 1:
        raise InputError(f"env.id {env_id!r} is in both {matches[0].file} and {matches[1].file}; rename one.")
    if not matches:
        fix = suggest(env_id, (entry.name for entry in entries))
        if env_id.endswith(".py"):
            fix = f'add the class, as in "{env_id}:MyEnv".'
        raise InputError(" ".join([f"env.id is {env_id!r}, which is not known; {fix}", *broken]))
    return matches[0]


def register(entry_point: str) -> None:
    """Make `gymnasium.make("privlsvi/RiverSwim-v0")` work for everything in envs/."""
    for name in dict.fromkeys(entry.name for entry in discover()[0]):
        gymnasium.register(f"privlsvi/{name}-v0", entry_point, kwargs={"privlsvi_id": name})

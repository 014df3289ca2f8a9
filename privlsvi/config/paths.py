"""The files that a config names, found once so that they can be hashed, moved and named from elsewhere."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from privlsvi.core.sources import module_files
from privlsvi.core.userfiles import split_reference


@dataclass(frozen=True)
class NamedPath:
    """A file or folder in a config: as it was typed, where it is, and the ":name" that followed it."""

    typed: str
    path: Path
    member: str = ""


def locate(key: str, value: Any, base: Path) -> Any:
    """`value`, with `NamedPath` in place of each text in it that names a file, starting from the folder `base`."""
    if isinstance(value, dict):
        return {name: locate(str(name), each, base) for name, each in value.items()}
    if isinstance(value, list | tuple):
        return [locate(key, each, base) for each in value]
    if not isinstance(value, str | Path):
        return value
    if parts := split_reference(value):
        return NamedPath(str(value), (base / os.path.expanduser(parts[0])).resolve(), f":{parts[1]}")  # noqa: PTH111
    module, colon, task = str(value).partition(":")
    if key == "name" and colon and (files := module_files(base.resolve(), module)):  # Gymnasium's "module:Task-v0".
        return NamedPath(str(value), files[-1], f":{task}")
    path = base / os.path.expanduser(value)  # noqa: PTH111 (it leaves an unknown ~user alone, where Path raises)
    is_path = key == "path" or isinstance(value, Path) or os.path.isfile(path)  # noqa: PTH113 (nor fails on long text)
    return NamedPath(str(value), path.resolve()) if is_path else value


def spell(value: Any, how: Callable[[NamedPath], str]) -> Any:
    """`value`, with text again in place of each `NamedPath`."""
    if isinstance(value, dict):
        return {name: spell(each, how) for name, each in value.items()}
    if isinstance(value, list | tuple):
        return [spell(each, how) for each in value]
    return how(value) if isinstance(value, NamedPath) else value


def absolute(value: Any) -> Any:
    return spell(value, lambda named: f"{named.path}{named.member}")


def named_in(value: Any) -> list[NamedPath]:
    if isinstance(value, dict | list):
        return [each for item in (value.values() if isinstance(value, dict) else value) for each in named_in(item)]
    return [value] if isinstance(value, NamedPath) else []

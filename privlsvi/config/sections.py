"""What the config sections of all learners share. A part's own parameters stand beside the key that names it."""

import contextlib
import math
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from pydantic import Field

from privlsvi.common.errors import InputError, bad_value
from privlsvi.common.parts import Part
from privlsvi.common.settings import Settings, Whole
from privlsvi.common.userfiles import split_reference
from privlsvi.config.paths import locate, named_in
from privlsvi.lsvi.settings import AgentSettings
from privlsvi.privacy.settings import Privacy

Sections = dict[str, Any]
SECTION_NAMES = ("switching", "agent", "privacy")
_BUILT_IN_KEYS = {"rule", "check_every", "bonus", "planner", *AgentSettings.model_fields, *Privacy.model_fields}


class RunLength(Settings):
    episodes: Whole = Field(ge=1, le=10**12, description="a whole number from 1 to the limit of 1e12")


def privacy_of(options: Mapping[str, Any]) -> Privacy:
    privacy = Privacy(epsilon=math.inf) if options["privacy"] is None else options["privacy"]
    if not isinstance(privacy, Privacy):
        raise bad_value("privacy", privacy, "a privlsvi.Privacy(epsilon=...), or None for no privacy")
    return privacy


def with_paths(row: Sections, base: Path) -> Sections:
    """The row with its parts' files, and any that their parameters name, located."""

    def located(key: str, value: Any) -> Any:
        return value if key in _BUILT_IN_KEYS and not split_reference(value) else locate(key, value, base)

    sections = {name: {key: located(key, value) for key, value in row.get(name, {}).items()} for name in SECTION_NAMES}
    method = {"method": locate("method", row["method"], base)} if split_reference(row.get("method")) else {}
    return row | sections | method


def written(part: Part, given: Mapping[str, Any]) -> dict[str, Any]:
    """A part's parameters as a config holds them; `given` is its section, with paths located.

    A default that a config cannot hold, such as an array, is left out.
    """
    chosen = {name: getattr(part, name) for name in part.model_fields_set}
    values = {}
    for name, held in part:
        with contextlib.suppress(ValueError):
            value = part.model_dump(mode="json", include={name}, warnings=False)[name]
            if name in chosen or part.is_built_in() or getattr(type(part)(**chosen, **{name: value}), name) == held:
                values[name] = value
        if name in given and (name not in values or named_in(given[name])):
            values[name] = given[name]
    return values


def require_applicable(keys: Iterable[str], method: str) -> None:
    """`keys` are dotted ones that were given, and that only other methods take."""
    if idle := sorted(keys):
        raise InputError(f"{idle[0]} does not apply to the method {method}; remove it.")

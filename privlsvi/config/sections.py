"""Between a row of a config, whose paths are located, and the settings of a run."""

import contextlib
from pathlib import Path
from typing import Any

from privlsvi.config.keys import PLAIN_KEYS, SECTIONS, from_sections
from privlsvi.config.paths import NamedPath, locate, named_in
from privlsvi.config.resolve import values_of
from privlsvi.core.parts import Part
from privlsvi.core.userfiles import is_ours, split_reference
from privlsvi.privacy.settings import Privacy, Settings

Sections = dict[str, Any]
_BUILT_IN_KEYS = {"rule", "check_every", "bonus", "planner", *PLAIN_KEYS, *Privacy.model_fields}


def with_paths(row: Sections, base: Path) -> Sections:
    """The row with its parts' files, and any that their parameters name, located."""

    def located(key: str, value: Any) -> Any:
        return value if key in _BUILT_IN_KEYS and not split_reference(value) else locate(key, value, base)

    sections = {name: {key: located(key, value) for key, value in row.get(name, {}).items()} for name in SECTIONS}
    method = {"method": locate("method", row["method"], base)} if split_reference(row.get("method")) else {}
    return row | sections | method


def sections_of(settings: Settings, row: Sections) -> Sections:
    """The settings as a config would give them, with every default. `row` is what it did give."""
    given = from_sections(row)
    values = values_of(settings)
    for part in (*values.values(), settings.batched):
        if isinstance(part, Part) and not is_ours(type(part)):
            own = [key for key in values if key.removeprefix(part.prefix) in type(part).model_fields]
            written = _written(part, given)
            for key in own:
                del values[key]
            values |= {key: written[key] for key in own if key in written}
    method = given["method"] if isinstance(given["method"], NamedPath) else settings.method
    sections: Sections = {"method": method, "episodes": settings.episodes}
    for key, value in values.items():
        section, _, name = key.partition(".")
        if isinstance(value, Part):
            value = given[key] if isinstance(given.get(key), NamedPath) else value.name
        sections.setdefault(section, {})[name] = value
    return sections


def _written(part: Part, given: dict[str, Any]) -> dict[str, Any]:
    """A user's parameters as a config holds them. A default that it cannot hold, such as an array, is left out."""
    chosen = {name: getattr(part, name) for name in part.model_fields_set}
    values = {}
    for name, held in part:
        key = part.prefix + name
        with contextlib.suppress(ValueError):
            value = part.model_dump(mode="json", include={name}, warnings=False)[name]
            if name in chosen or getattr(type(part)(**chosen, **{name: value}), name) == held:
                values[key] = value
        if key in given and (key not in values or named_in(given[key])):
            values[key] = given[key]
    return values

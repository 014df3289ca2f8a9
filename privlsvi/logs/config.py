"""A log's config file."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from privlsvi.config import yamlfile
from privlsvi.core.errors import InputError, bad_value
from privlsvi.core.parts import as_word, reject_unknown
from privlsvi.experiments.config import split_overrides
from privlsvi.logs.log import Log
from privlsvi.logs.study import NO_SEED, Holdout, Study
from privlsvi.privacy.settings import Privacy
from privlsvi.tables.tables import as_source

_SECTIONS = ("log", "privacy", "agent")


def is_log_config(path: Path) -> bool:
    return "log" in yamlfile.read(path)


def load_log_config(path: Path, overrides: Sequence[str] = ()) -> tuple[Log, Study]:
    """No row is read. The log's path is relative to the config."""
    document = yamlfile.read(path)
    for key, text in split_overrides(overrides).items():
        _override(document, key, text)
    if "log" not in document:
        raise InputError(f"{path} has no section `log`; `collect` makes a log and its config from an experiment's.")
    if as_word(document.get("privacy")) == "none":
        document["privacy"] = {"epsilon": float("inf")}
    log, privacy, agent = (_section(document, name) for name in _SECTIONS)
    if {"seed", "seeds"} & {*document, *log, *privacy, *agent}:
        raise InputError(NO_SEED)
    reject_unknown("", document, [*_SECTIONS, *Holdout.model_fields])
    source = log.pop("path", None)
    if not isinstance(source, str):
        raise bad_value("log.path", source, "the path of a table, or of a Minari dataset's folder")
    opened = Log(path.parent / as_source(source), **log)
    options = agent | {key: document[key] for key in Holdout.model_fields if key in document}
    return opened, Study.of(opened.declared, Privacy(**privacy), options)


def _section(document: dict[str, Any], name: str) -> dict[str, Any]:
    section = document.get(name) or {}
    if not isinstance(section, dict):
        raise bad_value(name, section, "a mapping of keys")
    return {str(key): value for key, value in section.items()}


def _override(document: dict[str, Any], key: str, text: str) -> None:
    """It is parsed as the lines that it stands for, so that its value is read as the file's would be."""
    lines = [f"{' ' * depth}{part}:" for depth, part in enumerate(key.split(".", 2))]
    change = yamlfile.parse("\n".join(lines) + f" {text}", f"the override of {key}")
    for _ in lines[1:]:
        ((key, change),) = change.items()
        if not isinstance(document.get(key), dict):
            document[key] = {}
        document = document[key]
    document.update(change)

"""Lets a public object be pickled in the versioned form of `privlsvi/pickles/`, which is loaded on first use."""

import importlib
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any, SupportsIndex

# Pickles of format 2 name these modules, which are gone.
_FORMAT_2_MODULES = {
    f"privlsvi.{name}"
    for name in (
        *("common.forms", "mdp.policy", "rules.pace"),
        *("privacy.calibration", "privacy.history", "privacy.parties", "privacy.release"),
    )
}


def forms() -> Any:
    return importlib.import_module("privlsvi.pickles.forms")


class Pickled:
    def __reduce_ex__(self, protocol: SupportsIndex) -> tuple[Any, ...]:
        return forms().reduce(self)

    def __setstate__(self, state: dict[str, Any]) -> None:
        forms().restore(self, state)


class _Format2Finder:
    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name not in _FORMAT_2_MODULES:
            return None
        return ModuleSpec(name, importlib.import_module("privlsvi.pickles.format_2").StandIns())


sys.meta_path.append(_Format2Finder())

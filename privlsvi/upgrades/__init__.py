"""Converts what formats 1 to 5 stored. Its modules are imported only while such data are loaded."""

import importlib
from collections.abc import Sequence
from importlib.machinery import ModuleSpec
from types import ModuleType

# The modules that old pickles name and that are gone, with all those inside them.
_GONE = (
    *("common", "features", "learner", "matrices", "mechanisms", "planners", "policies", "rules", "storage"),
    *(f"mdp.{name}" for name in ("features", "functions", "gymtask", "mesh", "policies", "policy", "problem")),
    *(f"privacy.{name}" for name in ("calibration", "history", "ledger", "noise", "parties", "release")),
)


class OldModules:
    """A finder and loader for `sys.meta_path`, which lets an old pickle import them."""

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        is_gone = any(f"{name}.".startswith(f"privlsvi.{each}.") for each in _GONE)
        return ModuleSpec(name, self, is_package=True) if is_gone else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return importlib.import_module("privlsvi.upgrades.pickles").old_module(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        """`create_module` has filled it."""

"""Lets a pickle import a module of an earlier release that has since moved or gone."""

import importlib
from collections.abc import Sequence
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

# Each old module, and the one that now holds the classes that are left of it.
_MOVED = {
    "common.forms": None,
    "common.layouts": "matrices.layouts",
    "common.scales": "matrices.scales",
    "common.vectors": "features.vectors",
    "learner": None,
    "mdp.features": "features.tables",
    "mdp.functions": "features.functions",
    "mdp.gymtask": None,
    "mdp.mesh": "features.mesh",
    "mdp.policies": "policies.policy",
    "mdp.policy": "policies.policy",
    "mdp.problem": "problem",
    "mechanisms": "privacy.mechanisms",
    "planners": "lsvi.planners",
    "privacy.calibration": None,
    "privacy.history": None,
    "privacy.parties": None,
    "privacy.release": "lsvi.planners.release",
    "rules": "lsvi.rules",
    "rules.pace": None,
    **{f"mechanisms.{name}": f"privacy.mechanisms.{name}" for name in ("blt", "dense", "tree", "walk")},
    **{f"planners.{name}": f"lsvi.planners.{name}" for name in ("bonuses", "lsvi", "release", "ucbvi")},
    **{f"rules.{name}": f"lsvi.rules.{name}" for name in ("determinant", "rayleigh", "schedules", "threshold")},
}


class OldModules:
    """A finder and loader for `sys.meta_path`."""

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if not (name.startswith("privlsvi.") and name.removeprefix("privlsvi.") in _MOVED):
            return None
        return ModuleSpec(name, self, is_package=True)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        from privlsvi.storage.pickles import format_2

        def stand_in(name: str) -> Any:
            if not name.lstrip("_")[:1].isupper():
                raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
            return format_2.stand_in(name)

        old = module.__name__.removeprefix("privlsvi.")
        if _MOVED[old]:
            members = vars(importlib.import_module(f"privlsvi.{_MOVED[old]}"))
            vars(module).update({name: each for name, each in members.items() if not name.startswith("__")})
        if old == "privacy.release":  # These two were kinds of release.
            vars(module).update(FreshTargets=members["Release"], Statistics=members["Release"])
        vars(module)["__getattr__"] = stand_in
        format_2.restore_environments()

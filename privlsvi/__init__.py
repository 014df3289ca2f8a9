"""Differentially private LSVI-UCB with rare policy updates. `__all__` is the whole public API."""

import importlib
import sys
from typing import TYPE_CHECKING

from privlsvi.common import services
from privlsvi.common.errors import BudgetError, InputError
from privlsvi.mdp import catalogue
from privlsvi.mdp.base import LinearMDP, SampledMDP
from privlsvi.mdp.finite import FiniteMDP
from privlsvi.policies.policy import Policy
from privlsvi.storage.pickles.old_modules import OldModules
from privlsvi.storage.record import Run

if TYPE_CHECKING:
    from privlsvi.agent import Agent
    from privlsvi.batched.base import BatchedMethod
    from privlsvi.batched.gradient import Gradient
    from privlsvi.checks.environment import check
    from privlsvi.engines.simulation import simulate
    from privlsvi.loading import load
    from privlsvi.logs.log import Log
    from privlsvi.logs.result import LogResult, learn
    from privlsvi.lsvi.planners.base import Bonus, Planner
    from privlsvi.lsvi.planners.release import Release
    from privlsvi.lsvi.rules.base import AdaptiveRule, Schedule
    from privlsvi.lsvi.rules.determinant import Determinant
    from privlsvi.lsvi.rules.rayleigh import Rayleigh
    from privlsvi.lsvi.rules.schedules import Batches, Doubling, EveryEpisode, Geometric
    from privlsvi.lsvi.weightings.base import Weighting
    from privlsvi.mdp.making import make
    from privlsvi.privacy.gdp import epsilon_at
    from privlsvi.privacy.mechanisms.base import Mechanism
    from privlsvi.privacy.settings import Privacy
    from privlsvi.storage.results import Results, Row

__version__ = "0.4.0"
__all__ = [
    "AdaptiveRule",
    "Agent",
    "BatchedMethod",
    "Batches",
    "Bonus",
    "BudgetError",
    "Determinant",
    "Doubling",
    "EveryEpisode",
    "FiniteMDP",
    "Geometric",
    "Gradient",
    "InputError",
    "LinearMDP",
    "Log",
    "LogResult",
    "Mechanism",
    "Planner",
    "Policy",
    "Privacy",
    "Rayleigh",
    "Release",
    "Results",
    "Row",
    "Run",
    "SampledMDP",
    "Schedule",
    "Weighting",
    "check",
    "epsilon_at",
    "learn",
    "load",
    "make",
    "simulate",
]

# These need SciPy or pydantic, which `--help` should not wait for.
_LAZY = {
    "agent": ["Agent"],
    "batched": ["BatchedMethod", "Gradient"],
    "checks.environment": ["check"],
    "engines.simulation": ["simulate"],
    "mdp.making": ["make"],
    "privacy.mechanisms.base": ["Mechanism"],
    "lsvi.planners.base": ["Bonus", "Planner"],
    "lsvi.planners.release": ["Release"],
    "privacy.gdp": ["epsilon_at"],
    "privacy.settings": ["Privacy"],
    "lsvi.rules.base": ["AdaptiveRule", "Schedule"],
    "lsvi.rules": ["Batches", "Determinant", "Doubling", "EveryEpisode", "Geometric", "Rayleigh"],
    "storage.pickles.forms": ["_unpickle"],
    "storage.results": ["Results", "Row"],
    "loading": ["load"],
    "logs.log": ["Log"],
    "logs.result": ["LogResult", "learn"],
    "lsvi.weightings.base": ["Weighting"],
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for module, names in _LAZY.items():
            if name in names:
                return getattr(importlib.import_module(f"privlsvi.{module}"), name)
        raise AttributeError(f"module 'privlsvi' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__


services.PROVIDERS["pickling"] = lambda: importlib.import_module("privlsvi.storage.pickles.forms")
services.PROVIDERS["plotting"] = lambda: importlib.import_module("privlsvi.reports.plots")
sys.meta_path.append(OldModules())
catalogue.register(entry_point="privlsvi.mdp.making:registered")

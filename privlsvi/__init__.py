"""Differentially private LSVI-UCB with rare policy updates. `__all__` is the whole public API."""

import importlib
import sys
from typing import TYPE_CHECKING

from privlsvi.core.errors import BudgetError, InputError
from privlsvi.core.stored import _unpickle  # noqa: F401 (every pickle names it)
from privlsvi.mdp import catalogue
from privlsvi.mdp.base import LinearMDP, SampledMDP
from privlsvi.mdp.finite import FiniteMDP
from privlsvi.problem.policy import Policy
from privlsvi.sim.run import Run
from privlsvi.upgrades import OldModules

if TYPE_CHECKING:
    from privlsvi.agent import Agent
    from privlsvi.checks.environment import check
    from privlsvi.experiments.results import Results, Row
    from privlsvi.learners.batched import BatchedMethod
    from privlsvi.learners.bonuses import Bonus
    from privlsvi.learners.gradient import Gradient
    from privlsvi.learners.planners import Planner
    from privlsvi.learners.release import Release
    from privlsvi.learners.rules import (
        AdaptiveRule,
        Batches,
        Determinant,
        Doubling,
        EveryEpisode,
        Geometric,
        Rayleigh,
        Schedule,
    )
    from privlsvi.learners.weightings import Weighting
    from privlsvi.loading import load
    from privlsvi.logs.log import Log
    from privlsvi.logs.result import LogResult, learn
    from privlsvi.mdp.making import make
    from privlsvi.privacy.gdp import epsilon_at
    from privlsvi.privacy.mechanisms import Mechanism
    from privlsvi.privacy.settings import Privacy
    from privlsvi.sim.loop import simulate

__version__ = "0.5.0"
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
    "checks.environment": ["check"],
    "privacy.settings": ["Privacy"],
    "experiments.results": ["Results", "Row"],
    "learners.batched": ["BatchedMethod"],
    "learners.bonuses": ["Bonus"],
    "learners.gradient": ["Gradient"],
    "learners.planners": ["Planner"],
    "learners.release": ["Release"],
    "learners.rules": [
        "AdaptiveRule",
        "Batches",
        "Determinant",
        "Doubling",
        "EveryEpisode",
        "Geometric",
        "Rayleigh",
        "Schedule",
    ],
    "learners.weightings": ["Weighting"],
    "loading": ["load"],
    "logs.log": ["Log"],
    "logs.result": ["LogResult", "learn"],
    "mdp.making": ["make"],
    "privacy.gdp": ["epsilon_at"],
    "privacy.mechanisms": ["Mechanism"],
    "sim.loop": ["simulate"],
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for module, names in _LAZY.items():
            if name in names:
                return getattr(importlib.import_module(f"privlsvi.{module}"), name)
        raise AttributeError(f"module 'privlsvi' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__


sys.meta_path.append(OldModules())
catalogue.register(entry_point="privlsvi.mdp.making:registered")

"""Differentially private LSVI-UCB with rare policy updates. `__all__` is the whole public API."""

import importlib
from typing import TYPE_CHECKING

from privlsvi.common import pickling
from privlsvi.common.errors import BudgetError, InputError
from privlsvi.mdp import catalogue
from privlsvi.mdp.base import LinearMDP, SampledMDP
from privlsvi.mdp.finite import FiniteMDP
from privlsvi.mdp.policies import Policy
from privlsvi.storage.record import Run

if TYPE_CHECKING:
    from privlsvi.agent import Agent
    from privlsvi.checks.environment import check
    from privlsvi.engines.simulation import simulate
    from privlsvi.mdp.making import make
    from privlsvi.mechanisms.base import Mechanism
    from privlsvi.planners.base import Bonus, Planner
    from privlsvi.planners.release import Release
    from privlsvi.privacy.gdp import epsilon_at
    from privlsvi.privacy.settings import Privacy
    from privlsvi.rules.base import AdaptiveRule, Schedule
    from privlsvi.rules.determinant import Determinant
    from privlsvi.rules.rayleigh import Rayleigh
    from privlsvi.rules.schedules import Batches, Doubling, EveryEpisode, Geometric
    from privlsvi.storage.results import Results, Row, load
    from privlsvi.weightings.base import Weighting

__version__ = "0.3.0"
__all__ = [
    "AdaptiveRule",
    "Agent",
    "Batches",
    "Bonus",
    "BudgetError",
    "Determinant",
    "Doubling",
    "EveryEpisode",
    "FiniteMDP",
    "Geometric",
    "InputError",
    "LinearMDP",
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
    "load",
    "make",
    "simulate",
]

# These need SciPy or pydantic, which `--help` should not wait for.
_LAZY = {
    "agent": ["Agent"],
    "checks.environment": ["check"],
    "engines.simulation": ["simulate"],
    "mdp.making": ["make"],
    "mechanisms.base": ["Mechanism"],
    "planners.base": ["Bonus", "Planner"],
    "planners.release": ["Release"],
    "privacy.gdp": ["epsilon_at"],
    "privacy.settings": ["Privacy"],
    "rules.base": ["AdaptiveRule", "Schedule"],
    "rules": ["Batches", "Determinant", "Doubling", "EveryEpisode", "Geometric", "Rayleigh"],
    "storage.results": ["Results", "Row", "load"],
    "weightings.base": ["Weighting"],
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for module, names in _LAZY.items():
            if name in names:
                return getattr(importlib.import_module(f"privlsvi.{module}"), name)
        raise AttributeError(f"module 'privlsvi' has no attribute {name!r}")


def _unpickle(kind: str | type, *items: object) -> object:
    """Every pickle names this function, so its name and its module are part of the stored format."""
    found = pickling.forms().CLASSES.get(kind, kind)
    return found.__new__(found, *items)


def __dir__() -> list[str]:
    return __all__


catalogue.register()

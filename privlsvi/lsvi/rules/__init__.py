"""When to replan. `base.py` is the interface, and each other file holds rules that use it."""

from privlsvi.lsvi.rules.base import Rule
from privlsvi.lsvi.rules.determinant import Determinant
from privlsvi.lsvi.rules.rayleigh import Rayleigh
from privlsvi.lsvi.rules.schedules import Batches, Doubling, EveryEpisode, Geometric

RULES: dict[str, type[Rule]] = {r.name: r for r in (Rayleigh, Determinant, EveryEpisode, Batches, Doubling, Geometric)}

__all__ = ["RULES", "Batches", "Determinant", "Doubling", "EveryEpisode", "Geometric", "Rayleigh"]

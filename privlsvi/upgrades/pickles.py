"""Opens the pickles of formats 2 to 5. Each format's state is converted to the next one's."""

from functools import cache
from types import ModuleType
from typing import Any

import privlsvi.learners.shrinkage
import privlsvi.problem.linear  # noqa: F401 (nothing else here defines their stored classes)
from privlsvi.agent import Agent
from privlsvi.config.keys import PLANNERS
from privlsvi.core import stored
from privlsvi.core.parts import Section
from privlsvi.core.stored import State
from privlsvi.core.userfiles import module_named
from privlsvi.learners.bonuses import BONUSES, Penalty
from privlsvi.learners.gradient import Gradient
from privlsvi.learners.lsvi import LsviLearner
from privlsvi.learners.release import Release, Target
from privlsvi.learners.rules import RULES
from privlsvi.privacy.mechanisms import MECHANISMS
from privlsvi.problem.policy import Policy
from privlsvi.sim.run import Diagnostics, Run
from privlsvi.upgrades import format_2, format_3, format_4, format_5
from privlsvi.upgrades.format_2 import stand_in

_PARTS: list[Any] = [*RULES.values(), *PLANNERS.values(), *BONUSES.values(), *MECHANISMS.values(), Gradient]
# By the names that formats 3 and 4 gave them.
CLASSES: dict[str, type] = {f"{each.key}: {each.name}": each for each in _PARTS} | {
    "ColumnFeatures": format_4.ColumnFeatures,
    "the penalty of a log": Penalty,
    "the policy of lsvi": stand_in("AtFeatures"),
}
_KINDS = (Agent, Policy, Release, Run)


def class_named(name: str) -> type:
    """This module's imports define every stored class of today."""
    return stored.CLASSES.get(name) or CLASSES[name]


def converted(value: object, state: State, found: int) -> State:
    """Any other class either has the same state as it had, or only holds it until its owner is converted."""
    kind = next((each.__name__ for each in (*_KINDS, LsviLearner) if isinstance(value, each)), "")
    for upgrades in (format_2.UPGRADES, format_3.UPGRADES, format_4.UPGRADES, format_5.UPGRADES)[found - 2 :]:
        state = upgrades[kind](state) if kind in upgrades else state
    return state


@cache
def old_module(name: str) -> ModuleType:
    """A user's file, or a module whose classes are today's where those have the same state, and else stand-ins."""
    if name.startswith("privlsvi.common.file@"):
        module = module_named(name)
        format_2.restore_environment(module)
        return module

    def member(member: str) -> Any:
        if not member.lstrip("_")[:1].isupper():
            raise AttributeError(f"module {name!r} has no attribute {member!r}")
        found = Release if member in ("FreshTargets", "Statistics") else stored.CLASSES.get(member, object)
        return found if issubclass(found, (*_KINDS, Section, Target, Diagnostics)) else stand_in(member)

    module = ModuleType(name)
    module.__path__ = []
    module.__getattr__ = member  # type: ignore[method-assign]
    return module

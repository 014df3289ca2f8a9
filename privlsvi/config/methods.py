"""Finds the kind of learner that `method` names, and lets that kind read the other keys."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, Required, TypedDict

from privlsvi.batched import BATCHED_METHODS
from privlsvi.batched.base import BatchedMethod
from privlsvi.common.errors import InputError, suggest
from privlsvi.common.settings import as_word
from privlsvi.common.userfiles import split_reference
from privlsvi.config import batched, lsvi, lsvi_sections, offline
from privlsvi.config.paths import absolute
from privlsvi.config.presets import METHODS
from privlsvi.config.sections import Sections
from privlsvi.features.stateless import require_safe_features
from privlsvi.learning import Method
from privlsvi.lsvi.planners.base import Bonus, Planner
from privlsvi.lsvi.rules.base import Rule
from privlsvi.privacy.settings import Privacy
from privlsvi.problem import Problem


class Options(TypedDict, total=False):
    """The keywords of `Agent` and `simulate`. None, and a field that was not given, take the method's default."""

    episodes: Required[int]
    privacy: Required[Privacy | None]
    method: str | BatchedMethod
    rule: Rule | str | None
    planner: Planner | str | None
    bonus: Bonus | str | None
    bonus_scale: float | None
    iterations: int | None
    temperature: float | None
    transitions: str | None
    centre: bool | None
    pool_steps: bool | None
    pessimism: float | None
    behaviour: float | None


class Family(NamedTuple):
    """How one kind of learner is configured. A row's paths are absolute, but for `sections_of`."""

    resolve: Callable[[Problem, Mapping[str, Any]], Method]  # From the keywords of a call.
    method_of: Callable[[Sections, Problem], Method]  # From a config's row.
    keys_taken: Callable[[Sections], dict[str, list[str]]]  # By section, those that have an effect in this row.
    sections_of: Callable[[Any, Sections], Sections]  # The method as a config would give it, with every default.


_LSVI = Family(lsvi.resolve_lsvi, lsvi_sections.method_of, lsvi_sections.keys_taken, lsvi_sections.sections_of)
_BATCHED = Family(batched.resolve, batched.method_of, batched.keys_taken, batched.sections_of)
_OFFLINE = Family(offline.resolve, offline.method_of, offline.keys_taken, offline.sections_of)
_FAMILIES = dict.fromkeys(METHODS, _LSVI) | dict.fromkeys(BATCHED_METHODS, _BATCHED) | {offline.NAME: _OFFLINE}


def family_of(keys: Mapping[str, Any]) -> Family:
    choice = absolute(keys.get("method", "note"))
    if isinstance(choice, BatchedMethod | type) or split_reference(choice):
        return _BATCHED
    name = as_word(choice)
    if not isinstance(name, str) or name not in _FAMILIES:
        fix = f'add the class, as in "{choice}:Name".' if str(choice).endswith(".py") else suggest(name, _FAMILIES)
        raise InputError(f"method is {choice!r}, which is not known; {fix}")
    return _FAMILIES[name]


def resolve(problem: Problem, options: Options) -> Method:
    if unknown := options.keys() - Options.__annotations__.keys():
        raise TypeError(f"{min(unknown)} is not a known keyword; {suggest(min(unknown), Options.__annotations__)}")
    if missing := Options.__required_keys__ - options.keys():
        raise TypeError(f"the keyword {min(missing)} is missing.")
    return _with_safe_features(family_of(options).resolve(problem, options))


def method_of(row: Sections, problem: Problem) -> Method:
    """Paths in `row` are absolute."""
    return _with_safe_features(family_of(row).method_of(row, problem))


def _with_safe_features(method: Method) -> Method:
    require_safe_features(method.problem.features, method.problem.remembering_wrappers, method.privacy.private)
    return method

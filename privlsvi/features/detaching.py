"""Copies a user's feature function without the simulator behind it, whose state and generator are private."""

import contextlib
import copy
import dataclasses
import inspect
import random
import sys
from abc import ABC
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from types import CellType, CodeType, FunctionType, MethodType, SimpleNamespace
from typing import Any

import gymnasium
import numpy as np

from privlsvi.arrays import Observations
from privlsvi.common.sources import is_library
from privlsvi.common.userfiles import is_ours
from privlsvi.features.observations import unseeded

_ALWAYS_USED = frozenset({"__call__", "__getitem__", "__getattr__"})


def detach(function: Callable[[Observations], Any], trial: Observations) -> Callable[[Observations], Any]:
    """A copy in which the user's objects keep only the attributes that its code names, or is seen to read."""
    names = set(_ALWAYS_USED)
    while True:
        pruner = _Pruner(names)
        detached = pruner.copy(function)
        used = pruner.names_in_code() | _missing_attribute(detached, trial)
        if used <= names:
            return _Pruner(names).copy(function)  # One that the trial has not touched.
        names |= used


def _missing_attribute(function: Callable[[Observations], Any], trial: Observations) -> set[str]:
    with contextlib.suppress(Exception), np.errstate(all="ignore"):
        try:
            function(trial.copy())
        except AttributeError as error:
            return {str(error.name)}
    return set()


class _Pruner:
    """Like `copy.deepcopy`, but it drops the attributes that are not in `names`, and replaces every generator."""

    def __init__(self, names: set[str]) -> None:
        self._names = names
        self._copies: dict[int, Any] = {}
        self._functions: list[Any] = []
        self._classes: set[type] = set()

    def copy(self, value: Any) -> Any:
        if id(value) not in self._copies:
            self._copies[id(value)] = self._copied(value)
        return self._copies[id(value)]

    def _copied(self, value: Any) -> Any:
        if isinstance(value, MethodType):
            self._functions.append(value.__func__)
            return MethodType(value.__func__, self.copy(value.__self__))
        if isinstance(value, partial):
            return partial(self.copy(value.func), *map(self.copy, value.args), **self._copied(value.keywords))
        if isinstance(value, FunctionType):
            return self._function(value)
        if type(value) in (list, tuple):
            return type(value)(map(self.copy, value))
        if type(value) is dict:
            return {key: self.copy(each) for key, each in value.items()}
        if isinstance(value, gymnasium.Space):
            return unseeded(value)
        if isinstance(value, np.random.Generator):
            return np.random.default_rng(0)
        if isinstance(value, np.random.RandomState | random.Random):
            return type(value)(0)
        kind = type(value)
        if is_ours(kind) and dataclasses.is_dataclass(kind):
            return kind(**{each.name: self.copy(getattr(value, each.name)) for each in dataclasses.fields(value)})
        if _is_prunable(value):
            return self._pruned(value)
        try:
            return copy.deepcopy(value)
        except TypeError:  # Such as a module or an open file.
            return value

    def _pruned(self, value: Any) -> Any:
        bare = SimpleNamespace() if type(value) is SimpleNamespace else object.__new__(type(value))
        self._copies[id(value)] = bare
        self._classes.update(type(value).__mro__)
        vars(bare).update({name: self.copy(each) for name, each in list(vars(value).items()) if name in self._names})
        return bare

    def _function(self, function: FunctionType) -> FunctionType:
        """One at the top of a module is pickled by its name. Any other may close over the environment."""
        self._functions.append(function)
        if "<" not in function.__qualname__:
            return function
        cells = tuple(CellType() for _ in function.__closure__ or ())
        twin = FunctionType(function.__code__, function.__globals__, function.__name__, None, cells)
        self._copies[id(function)] = twin
        twin.__defaults__ = self.copy(function.__defaults__)
        twin.__kwdefaults__ = self.copy(function.__kwdefaults__)
        for cell, original in zip(cells, function.__closure__ or (), strict=True):
            with contextlib.suppress(ValueError):  # An empty cell.
                cell.cell_contents = self.copy(original.cell_contents)
        return twin

    def names_in_code(self) -> set[str]:
        """Those in the copied functions, and in turn in the methods and the user's functions that they name."""
        functions = [*self._functions, *(each for name in self._names for each in self._methods(name))]
        found = set[str]()
        for function in map(inspect.unwrap, functions):
            for name in set(_names_in(function.__code__)) - found if inspect.isfunction(function) else ():
                found.add(name)
                helper = function.__globals__.get(name)
                if inspect.isfunction(helper) and not _in_library(helper):
                    functions.append(helper)
        return found

    def _methods(self, name: str) -> list[Any]:
        members = [vars(kind).get(name) for kind in self._classes]
        members = [each.fget if isinstance(each, property) else each for each in members]
        return [each for each in members if inspect.isfunction(each) and name != "__init__"]


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names_in(constant)
        elif isinstance(constant, str):  # As in getattr(self, "name", default).
            yield constant


def _is_prunable(value: Any) -> bool:
    """An environment, or an object of the user's own classes. A library's objects may need all that they hold."""
    if isinstance(value, type) or not hasattr(value, "__dict__"):
        return False
    if isinstance(value, gymnasium.Env | SimpleNamespace):
        return True
    return not any(_in_library(kind) for kind in type(value).__mro__ if kind not in (object, ABC))


def _in_library(member: Any) -> bool:
    file = getattr(sys.modules.get(member.__module__), "__file__", None)
    return is_library(Path(file).resolve()) if file else member.__module__ in sys.stdlib_module_names

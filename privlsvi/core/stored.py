"""Pickles are stored data. They hold a format number and name a class without its module, so that code may move."""

import importlib
from functools import cached_property
from typing import Any, SupportsIndex

from privlsvi.core.errors import InputError
from privlsvi.core.userfiles import is_ours

FORMAT = 6
CLASSES: dict[str, type] = {}
State = dict[str, Any]


class Stored:
    """An object that is pickled as its attributes. Renaming it, or one of those, needs a conversion in `upgrades/`."""

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if is_ours(cls):
            CLASSES[cls.__name__] = cls

    def __getstate__(self) -> State:
        """What is cached is computed again."""
        kind = type(self)
        return {
            name: each for name, each in vars(self).items() if not isinstance(getattr(kind, name, 0), cached_property)
        }

    def __reduce_ex__(self, protocol: SupportsIndex) -> tuple[Any, ...]:
        kind = type(self)
        return _unpickle, (kind.__name__ if is_ours(kind) else kind,), {"format": FORMAT, **self.__getstate__()}

    def __setstate__(self, state: State) -> None:
        vars(self).update(current(self, state))


def current(value: object, state: State) -> State:
    """The pickled state of `value`, in today's format."""
    state = dict(state)
    found = state.pop("format", 2)
    if found > FORMAT:
        raise InputError(f"this pickle has format {found}, from a newer privlsvi; upgrade to read it.")
    return state if found == FORMAT else upgrades("pickles").converted(value, state, found)


def upgrades(name: str) -> Any:
    """A module of `upgrades/`, which is loaded only when old data need it."""
    return importlib.import_module(f"privlsvi.upgrades.{name}")


def _unpickle(kind: str | type, *items: object) -> Any:
    found: Any = kind if isinstance(kind, type) else CLASSES.get(kind) or upgrades("pickles").class_named(kind)
    return found.__new__(found, *items)


_unpickle.__module__ = "privlsvi"  # Every pickle names `privlsvi._unpickle`, which is part of the stored format.

"""The errors and warnings that a user can cause."""

import difflib
import importlib
import re
import reprlib
import warnings
from collections.abc import Iterable
from types import ModuleType, NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

_KINDS = {int: "a whole number", float: "a number", bool: "true or false", str: "text"}
_OF_A_PLAIN_TYPE = ("int_", "float_", "bool_", "string_type", "literal_", "greater_", "less_")  # Pydantic's errors.
_BOUNDS = {"gt": "above", "ge": "at least", "lt": "below", "le": "at most"}


class InputError(ValueError):
    """A config, file or environment is wrong. The message names the cause and the fix."""


class BudgetError(RuntimeError):
    """A release was asked for that the privacy budget does not cover. Nothing was released."""


class InputWarning(UserWarning):
    """The work goes on, but its result may not mean what the user expects."""


def warn(text: str) -> None:
    warnings.warn(text, InputWarning, stacklevel=3)


def bad_value(key: str, value: object, wanted: str) -> InputError:
    """The error for a value that is not what `wanted` describes."""
    shown = "empty" if value is None else reprlib.repr(value)
    if isinstance(value, bool):
        shown = "true (yes)" if value else "false (no)"
    comma = isinstance(value, str) and re.fullmatch(r"[\d.]+(,\d+)+", value)
    hint = " Write decimals with a point, and no commas inside a number." if comma else ""
    return InputError(f"{key} is {shown}; it must be {wanted}.{hint}")


def invalid(key: str, value: object, annotation: Any, error: Any) -> InputError:
    """Pydantic's error as one line that names the key, the value and what is allowed."""
    first = error.errors()[0]
    wanted = allowed(annotation) if first["type"].startswith(_OF_A_PLAIN_TYPE) or isinstance(value, bool) else None
    own = first["msg"].partition("Input should be ")[2] or f"valid ({first['msg']})"
    return bad_value(key, value, wanted or own)


def allowed(annotation: Any) -> str | None:
    """A plain type, with its bounds or its choices, in words. None for any other."""
    origin = get_origin(annotation)
    arguments = [each for each in get_args(annotation) if each is not NoneType]
    if origin is Literal:
        return " or ".join(str(each) if str(each).isidentifier() else repr(each) for each in arguments)
    if origin in (Union, UnionType):
        options = [allowed(each) or "" for each in arguments]
        return ", or ".join(options) if all(options) else None
    if origin is not Annotated:
        return _KINDS.get(annotation) if isinstance(annotation, type) else None
    marks = [mark for each in arguments[1:] for mark in getattr(each, "metadata", [each])]
    limits = [(words, getattr(mark, name, None)) for name, words in _BOUNDS.items() for mark in marks]
    bounds = " and ".join(f"{words} {limit:g}" for words, limit in limits if isinstance(limit, int | float))
    kind = allowed(arguments[0])
    return f"{kind} that is {bounds}" if kind and bounds else kind


def counted(count: int, noun: str) -> str:
    """Such as "1 run" and "2 runs"."""
    return f"{count} {noun}{'' if count == 1 else 's'}"


def uncoloured(text: object) -> str:
    """Gymnasium colours its warnings, wherever they go."""
    return re.sub(r"\x1b\[[\d;]*m(WARN: )?", "", str(text))


def suggest(word: object, choices: Iterable[str]) -> str:
    """The fix for an unknown word: the nearest choice, or else all of them."""
    known = list(choices)
    nearest = difflib.get_close_matches(str(word), known, n=1)
    if nearest:
        return f"did you mean {nearest[0]}?"
    return f"use one of: {', '.join(known)}." if known else "remove it."


def describe(error: BaseException) -> str:
    """Any exception as one line."""
    text = " ".join(uncoloured(error).split())
    return text if isinstance(error, InputError) else f"{type(error).__name__}: {text}"


def logs_module(name: str) -> ModuleType:
    try:
        return importlib.import_module(name)
    except ImportError:
        raise InputError(
            f'learning from a log needs {name.partition(".")[0]}; in the privlsvi folder, run pip install ".[logs]".'
        ) from None

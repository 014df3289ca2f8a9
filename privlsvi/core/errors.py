"""The errors and warnings that a user can cause."""

import difflib
import importlib
import re
import reprlib
import warnings
from collections.abc import Iterable
from types import ModuleType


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


def suggest(word: object, choices: Iterable[str]) -> str:
    """The fix for an unknown word: the nearest choice, or else all of them."""
    known = list(choices)
    nearest = difflib.get_close_matches(str(word), known, n=1)
    if nearest:
        return f"did you mean {nearest[0]}?"
    return f"use one of: {', '.join(known)}." if known else "remove it."


def describe(error: BaseException) -> str:
    """Any exception as one line."""
    text = " ".join(str(error).split())
    return text if isinstance(error, InputError) else f"{type(error).__name__}: {text}"


def logs_module(name: str) -> ModuleType:
    try:
        return importlib.import_module(name)
    except ImportError:
        raise InputError(
            f'learning from a log needs {name.partition(".")[0]}; in the privlsvi folder, run pip install ".[logs]".'
        ) from None

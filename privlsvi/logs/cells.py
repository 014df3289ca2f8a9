"""A log's cells, each read alone, so that no user changes how another is read.

A cell is text from a file, or any object from a table in memory. Both ways of writing a value give the same.
"""

import contextlib
import math
from collections.abc import Sequence
from numbers import Number
from typing import Any

import numpy as np

from privlsvi.core.arrays import Floats
from privlsvi.mdp.tables.cells import as_decimal, cleaned

Cells = Sequence[Any]
_TRUTHS = {"true": 1.0, "yes": 1.0, "false": 0.0, "no": 0.0}


def number_of(cell: Any, mark: str) -> float:
    """NaN if it is none. `mark` is the decimal mark of text."""
    is_text = isinstance(cell, str)
    try:
        if not (is_text and mark == "," and "." in cell):
            return float(cell.replace(mark, ".") if is_text else cell)
    except OverflowError:
        return math.inf if cell > 0 else -math.inf
    except (TypeError, ValueError):
        pass
    text = cleaned(str(cell))
    number = _TRUTHS.get(text.casefold(), as_decimal(text, mark))
    return math.nan if number is None else number


def numbers_of(cells: Cells, mark: str) -> Floats:
    if mark == ".":
        with contextlib.suppress(TypeError, ValueError, OverflowError):
            return np.fromiter(map(float, cells), float, len(cells))
    return np.array([number_of(cell, mark) for cell in cells], dtype=float)


def text_of(cell: Any) -> str:
    """One blank cell turns a DataFrame's integers into floats, so a whole number is written without its point."""
    if isinstance(cell, str):
        return cell
    if cell is None or str(cell) in ("nan", "<NA>", "NaT"):
        return ""
    return str(cell).removesuffix(".0") if isinstance(cell, Number) else str(cell)


def level_key(cell: Any, mark: str) -> float | str:
    """Equal for all ways of writing one category, such as 1, 1.0 and "1"."""
    number = number_of(cell, mark)
    return cleaned(text_of(cell)) if math.isnan(number) else number

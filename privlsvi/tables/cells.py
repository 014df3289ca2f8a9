"""What a table's cell means. Each is read alone, so that no user's row changes how another's is read."""

import contextlib
import math
import re
import unicodedata
from collections.abc import Callable, Hashable
from datetime import UTC, datetime
from decimal import Decimal
from typing import Any

import numpy as np
from numpy.typing import NDArray

from privlsvi.core.arrays import Floats

Cells = NDArray[Any]  # Of Python's strings, or of one of NumPy's types of number.
TRUTHS = dict.fromkeys(["true", "yes", "t", "y"], 1) | dict.fromkeys(["false", "no", "f", "n"], 0)
_GAPS = {"", "na", "n/a", "#n/a", "<na>", "nan", "nat", "null", "?", "-", ".", "#value!", "#div/0!", "#ref!", "#num!"}
_THOUSANDS = {".": ", '\N{RIGHT SINGLE QUOTATION MARK}", ",": ". '\N{RIGHT SINGLE QUOTATION MARK}"}  # By decimal mark.
_NUMBER = {
    mark: re.compile(rf"[-+]?(([1-9]\d{{0,2}}([{groups}]\d{{3}})+|\d+)([{mark}]\d*)?|[{mark}]\d+)([eE][-+]?\d+)?")
    for mark, groups in _THOUSANDS.items()
}
IN_TWO_WAYS = re.compile(r"^ *[-+]?[1-9]\d{0,2}([.,])\d{3} *$", re.MULTILINE)  # As 1,250 is 1.25 or 1250.
_EXACT = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]\d{1,3})?")  # With no sign after the e, it may be hexadecimal.


def cleaned(text: str) -> str:
    """With single spaces, no invisible characters, and one form of each letter and digit."""
    if not text.isascii():
        categories = list(map(unicodedata.category, text))
        text = "".join(char for char, category in zip(text, categories, strict=True) if category != "Cf")
        # The compatible form would turn a superscript or a fraction into further digits.
        text = unicodedata.normalize("NFC" if "No" in categories else "NFKC", text)
    return " ".join(text.split())


def is_gap(text: str) -> bool:
    """Whether it is a usual way to write a missing value."""
    return cleaned(text).casefold() in _GAPS


def cells_of(column: Any, mark: str | None = ".") -> Cells:
    """From a list, an array or a Series. A list's cells become text one by one, since a common type would join them.

    `mark` is the decimal mark of the table's texts. Real numbers are written with it, and so keep their value.
    """
    if isinstance(column, np.ma.MaskedArray):
        column = column.tolist()
    elif hasattr(column, "isna") and not hasattr(column, "iloc"):  # As NumPy's, one gap would make floats of it all.
        import pandas as pd

        column = pd.Series(column)
    if hasattr(column, "cat"):  # pandas would make floats of all its codes if one were missing.
        levels = cells_of(column.cat.categories.to_series(), mark)
        return np.append(each_text(levels, str, object), "")[column.cat.codes.to_numpy()]
    if hasattr(column, "iloc") and not isinstance(column.dtype, np.dtype):
        texts = column.astype("string").to_numpy(object, na_value="")
        return _with_mark(texts, mark) if column.dtype.kind == "f" else texts
    if not hasattr(column, "dtype") or column.dtype == object:
        return np.array([_text(cell, mark) for cell in column], dtype=object)
    array = np.asarray(column)
    if array.dtype.kind in "iub" or (array.dtype == np.float64 and mark != ","):
        return array
    texts = array.astype(str).astype(object)  # So a float32 reads as it prints.
    return _with_mark(texts, mark) if array.dtype.kind == "f" else texts


def _text(cell: Any, mark: str | None) -> str:
    if cell is None:
        return ""
    return str(cell).replace(".", ",") if mark == "," and isinstance(cell, float | np.floating | Decimal) else str(cell)


def _with_mark(texts: Cells, mark: str | None) -> Cells:
    return each_text(texts, lambda text: text.replace(".", ","), object) if mark == "," else texts


def each_text(cells: Cells, read: Callable[[str], Any], dtype: Any = float) -> NDArray[Any]:
    """`read` of every cell's text. It is called once for each distinct one."""
    listed = cells.tolist()
    found = {cell: read(str(cell)) for cell in dict.fromkeys(listed)}
    return np.fromiter(map(found.__getitem__, listed), dtype, len(listed))


def plain_number(text: str, mark: str | None) -> float:
    """With or without marks of thousands; NaN if it is none. With no decimal mark given, a lone one is taken for it."""
    text = cleaned(text).replace("\N{MINUS SIGN}", "-")
    for each in mark or (",." if text.count(",") == 1 and "." not in text else ".,"):
        if _NUMBER[each].fullmatch(text):
            return float(text.translate(str.maketrans(each, ".", _THOUSANDS[each])))
    return math.nan


def number(text: str, mark: str | None) -> float:
    """Also a word for true or false."""
    if mark != "," or "." not in text:
        with contextlib.suppress(ValueError):
            return float(text)
    return TRUTHS.get(cleaned(text).casefold(), plain_number(text, mark))


def numbers(cells: Cells, mark: str | None) -> Floats:
    if mark != "," or cells.dtype != object:
        with contextlib.suppress(ValueError):
            return cells.astype(float)
    return each_text(cells, lambda text: number(text, mark))


def moment(text: str, date_format: str | None) -> float:
    """The seconds of a date in this format or in ISO's; NaN if it is neither."""
    text = cleaned(text)
    with contextlib.suppress(ValueError):
        if date_format:
            return _seconds(datetime.strptime(text, date_format))
    with contextlib.suppress(ValueError):
        return _seconds(datetime.fromisoformat(text.replace("/", "-")))
    return math.nan


def _seconds(date: datetime) -> float:
    return date.replace(tzinfo=date.tzinfo or UTC).timestamp()


def label(text: str, mark: str | None) -> Hashable:
    """Equal for all ways of writing one label or id. Numbers match exactly, so 1 is 1.0, and long ids stay apart."""
    text = cleaned(text)
    pointed = text if mark == "." else text.replace(",", ".")
    return Decimal(pointed) if _EXACT.fullmatch(pointed) else text

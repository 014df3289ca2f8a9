"""A sheet's columns as numbers or as categories. What could be read in two ways is refused, with the key that tells."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from privlsvi.core.errors import InputError, warn
from privlsvi.mdp.tables.cells import as_decimal, is_gap

_DECORATED = re.compile(r"[-+(']?[$€£]? ?-?\d[\d.,' ]* ?[%$€£]?[)-]?|[-+]?inf(inity)?", re.IGNORECASE)
GAP = "(missing)"  # The category that `fill` gives to a gap.


@dataclass
class TextColumn:
    """The cleaned cells of one column."""

    name: str
    cells: list[str]
    lines: list[int]
    declared: bool  # Whether `categorical` names it.

    @cached_property
    def gaps(self) -> set[str]:
        """The spellings that stand for a missing value here. Beside a plus sign, a minus sign is a name."""
        spellings = set(self.cells)
        if self.declared:
            return spellings & {""}
        return {each for each in spellings if is_gap(each)} - ({"-"} if "+" in spellings else set())

    @cached_property
    def spellings(self) -> list[str]:
        """Of its values, in order of appearance."""
        return [each for each in dict.fromkeys(self.cells) if each not in self.gaps]

    @cached_property
    def readings(self) -> dict[str, list[float | None]]:
        """Of the spellings, under each decimal mark."""
        return {mark: [as_decimal(each, mark) for each in self.spellings] for mark in ".,"}

    @property
    def marks(self) -> list[str]:
        """The decimal marks under which every value is a number."""
        return [] if self.declared else [mark for mark, numbers in self.readings.items() if None not in numbers]

    def refusal(self, cell: str, fault: str) -> InputError:
        line = self.lines[self.cells.index(cell)]
        return InputError(f"row {line}, column {self.name or 'with no name'}: {cell!r} {fault}.")

    def kept(self, rows: Sequence[int]) -> "TextColumn":
        column = TextColumn(self.name, [self.cells[i] for i in rows], [self.lines[i] for i in rows], self.declared)
        column.gaps = self.gaps & set(column.cells)
        return column


@dataclass
class Column:
    """Floats, or an array of names."""

    name: str
    values: NDArray[Any]
    filled: int = 0  # How many gaps were filled.

    @property
    def is_numeric(self) -> bool:
        return self.values.dtype != object


def require_no_gaps(column: TextColumn) -> None:
    if not column.gaps:
        return
    first = next(cell for cell in column.cells if cell in column.gaps)
    may_be_a_name = first and not column.marks
    otherwise = f"; if it is a name, add {column.name!r} to env.categorical" if may_be_a_name else ""
    raise column.refusal(first, f"is a missing value; set env.missing to drop or to fill{otherwise}")


def file_mark(columns: Sequence[TextColumn]) -> str | None:
    """The decimal mark, if some columns can be read under it alone, and none under the other alone."""
    found = {column.marks[0] for column in columns if len(column.marks) == 1}
    return found.pop() if len(found) == 1 else None


def typed(column: TextColumn, declared_mark: str | None, likely_mark: str | None) -> Column:
    """Gaps become the column's median, or a category of their own."""
    filled = sum(cell in column.gaps for cell in column.cells)
    mark = _mark(column, declared_mark, likely_mark)
    if mark is None:
        if not column.declared:
            _require_words(column, declared_mark)
        names = [GAP if cell in column.gaps else cell for cell in column.cells]
        return Column(column.name, np.array(names, dtype=object), filled)
    numbers = dict(zip(column.spellings, column.readings[mark], strict=True))
    values = np.array([numbers.get(cell, np.nan) for cell in column.cells], dtype=float)
    gaps = np.isnan(values)
    values[gaps] = np.median(values[~gaps]) if numbers else 0
    return Column(column.name, values, filled)


def _mark(column: TextColumn, declared: str | None, likely: str | None) -> str | None:
    """The one under which the column is read; None if it is not one of numbers."""
    marks = column.marks
    if declared or len(marks) < 2:
        return next((mark for mark in marks if declared in (None, mark)), None)
    point, comma = (np.array(column.readings[mark], dtype=float) for mark in ".,")
    differing = [each for each, differs in zip(column.spellings, point != comma, strict=True) if differs]
    if likely == "," or not differing:
        return likely or "."
    has_commas = any("," in each for each in differing)
    # Columns are scaled, so two readings that differ by a common factor are the same.
    same_when_scaled = any(np.allclose(point, factor * comma, rtol=1e-12, atol=0) for factor in (1e3, 1e-3))
    if likely == "." or (same_when_scaled and not has_commas):
        return "."
    raise column.refusal(differing[0], 'may hold a decimal mark or a mark of thousands; set env.decimal to "." or ","')


def _require_words(column: TextColumn, declared_mark: str | None) -> None:
    """A column that is not declared categorical must not be numbers with slips, or one name spelt in two ways."""
    readings = column.readings
    mark = declared_mark or min(readings, key=lambda each: readings[each].count(None))
    words = [each for each, number in zip(column.spellings, readings[mark], strict=True) if number is None]
    declare = f"add {column.name!r} to env.categorical"
    if len(words) < len(column.spellings) or column.marks or all(map(_DECORATED.fullmatch, words)):
        fault = (
            f"is no plain number, in a column of numbers; write it as in 1234{mark}5, or if these are names, {declare}"
        )
        raise column.refusal(words[0], fault)
    seen: dict[str, str] = {}
    for word in words:
        first = seen.setdefault(word.casefold().strip(".\0"), word)
        if first == word:
            continue
        fault = f"differs from {first!r} in case or a full stop alone; spell them alike, or if they differ, {declare}"
        if len(word) > 1:
            raise column.refusal(word, fault)
        warn(str(column.refusal(word, fault)))  # A and a may well be two classes.

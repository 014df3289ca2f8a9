"""A labelled file as columns of numbers or of names. What could be read in two ways is refused."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from privlsvi.core.arrays import Bools, Ints
from privlsvi.core.errors import InputError
from privlsvi.mdp.population import MAX_ARMS, Column, Population
from privlsvi.tables.cells import Cells, cleaned, each_text, is_gap, plain_number
from privlsvi.tables.tables import Layout, Table

MAX_BYTES = 50 * 10**6
MAX_ROWS = 100_000
MAX_COLUMNS = 1000
_FEW_ROWS = 20  # Below this, values may well all differ by chance.
_WITH_UNIT = re.compile(r"(\D{0,3}?) ?[-+]?\d[\d.,]* ?(\D*)")


class Text(NamedTuple):
    """One column's cleaned cells."""

    name: str
    cells: Cells
    rows: Ints
    declared: bool  # Whether `categorical` names it.

    @property
    def gaps(self) -> Bools:
        """Beside a plus sign, a minus sign is a name."""
        names = set(self.cells) - {""} if self.declared else {"-"} if "+" in self.cells else set()
        return each_text(self.cells, lambda text: is_gap(text) and text not in names, bool)

    def refusal(self, place: Any, fault: str, otherwise: str = "") -> InputError:
        declare = f"; {otherwise}, add {self.name!r} to env.categorical" if otherwise else ""
        return InputError(f"row {self.rows[place]}, column {self.name}: {self.cells[place]!r} {fault}{declare}.")

    def place(self, cell: str) -> int:
        return self.cells.tolist().index(cell)


def read_labelled(
    path: Path, label: str, ignore: Sequence[str], categorical: Sequence[str], missing: str, layout: Layout
) -> Population:
    table = Table(path, {label: "env.label"}, layout)
    texts, rows = _texts(table, label, ignore, categorical, layout.header)
    texts = _without_gaps(texts, missing)
    columns = [_typed(text, table) for text in texts]
    table.require_one_reading()
    _require_true_arms(texts[0], columns[0])
    for text, column in zip(texts[1:], columns[1:], strict=True):
        _require_a_feature(text, column, ignore)
    kept = len(texts[0].rows)
    dropped = f", after dropping {rows - kept} with a missing value" if kept < rows else ""
    reading = [f"{path.name}: {kept} rows{dropped}"]
    reading.append(f"  {columns[0].name!r} is the label, with the arms {_counted(columns[0].values, MAX_ARMS)}")
    reading += [f"  {column.name!r} {_how_read(column.values)}" for column in columns[1:]]
    return Population(columns[0], sorted(columns[1:], key=lambda column: column.name), reading)


def _texts(
    table: Table, label: str, ignore: Sequence[str], categorical: Sequence[str], header: bool | None
) -> tuple[list[Text], int]:
    """The label's column first, without blank rows and columns; and the number of rows."""
    names = table.header
    if len(names) > MAX_COLUMNS:
        raise InputError(f"it has {len(names)} columns, past the limit of {MAX_COLUMNS}.")
    if header is None and label.isdecimal() and not all(map(str.isdecimal, names)):
        raise InputError(f"env.label is {label}, a column's number or its name; set env.header to false or to true.")
    first = table.place(label, "env.label")
    ignored = {table.place(name, "env.ignore") for name in ignore}
    declared = {table.place(name, "env.categorical") for name in categorical}
    if first in ignored:
        raise InputError(f"env.ignore names {label}, which is the label; remove it there.")
    pieces = list(table.pieces(range(len(names))))
    cells = np.concatenate([[each_text(each, cleaned, object) for each in piece.columns] for piece in pieces], axis=1)
    filled = cells.astype(bool)
    rows = np.concatenate([piece.rows for piece in pieces])[filled.any(axis=0)]
    cells = cells[:, filled.any(axis=0)]
    if (
        (repeats := (np.array(names, dtype=object) == cells.T).all(axis=1)).any()
        and header is not False
        and not label.isdecimal()
    ):
        raise InputError(f"row {rows[repeats][0]} repeats the header; remove it.")
    others: list[int] = [
        place for place in np.flatnonzero(filled.any(axis=1)).tolist() if place not in {first, *ignored}
    ]
    for place in others:
        table.place(names[place], "the header")
    return [Text(names[place], cells[place], rows, place in declared) for place in (first, *others)], len(rows)


def _without_gaps(texts: list[Text], missing: str) -> list[Text]:
    """Without the rows that are dropped. A label is never filled in."""
    gaps = np.array([text.gaps for text in (texts[:1] if missing == "fill" else texts)])
    if missing == "refuse" and gaps.any():
        column, place = np.argwhere(gaps)[0]
        otherwise = "if it is a name" if texts[column].cells[place] else ""
        raise texts[column].refusal(place, "is a missing value; set env.missing to drop or to fill", otherwise)
    kept = ~gaps.any(axis=0)
    if not kept.any():
        raise InputError("every row has a missing value; set env.missing to fill, or list some columns in env.ignore.")
    return [text._replace(cells=text.cells[kept], rows=text.rows[kept]) for text in texts]


def _typed(text: Text, table: Table) -> Column:
    """Gaps become the column's median, or a category of their own."""
    gaps = text.gaps
    values = each_text(text.cells, lambda cell: plain_number(cell, table.mark))
    words = ~np.isfinite(values) & ~gaps
    if text.declared or (words | gaps).all():
        seen: dict[str, str] = {}
        for word in dict.fromkeys([] if text.declared else text.cells[words]):
            if (first := seen.setdefault(word.casefold().strip(".\0"), word)) != word:
                fault = f"differs from {first!r} in case or a full stop alone; spell them alike"
                raise text.refusal(text.place(word), fault, "if they differ")
        return Column(text.name, np.where(gaps, "(missing)", text.cells))
    if words.any():
        raise text.refusal(words.argmax(), "is no plain number, in a column of numbers", "if these are names")
    table.note_numbers(text.name, text.cells)
    return Column(text.name, np.where(gaps, np.median(values[~gaps]), values))


def _require_true_arms(text: Text, label: Column) -> None:
    spellings: dict[Any, str] = {}
    for cell, value in dict(zip(text.cells, label.values.tolist(), strict=True)).items():
        first = spellings.setdefault(value, cell)
        if re.sub("[.,]0$", "", first) != re.sub("[.,]0$", "", cell):
            raise text.refusal(text.place(cell), f"and {first!r} are one number", "if they are two labels")
    if len(text.cells) > 4 and len(spellings) <= MAX_ARMS and label.values[-1] not in label.values[:-1]:
        raise text.refusal(-1, "is a label of the last row alone; remove the row if it is a total, or else move it up")


def _require_a_feature(text: Text, column: Column, ignore: Sequence[str]) -> None:
    """Ids would give the label away, and numbers with a unit would each become a category."""
    if text.declared:
        return
    distinct = np.unique(column.values)
    if distinct.dtype == object:
        units = {found.groups() if (found := _WITH_UNIT.fullmatch(each)) else None for each in distinct}
        unit = units.pop() if len(units) == 1 and len(distinct) > 2 else None
        if unit and (unit[1] or not unit[0].isalpha()):
            raise text.refusal(0, "is no plain number; remove its unit, or give env.decimal", "if these are names")
        tells_rows_apart = len(distinct) > len(text.rows) / 2
    else:
        tells_rows_apart = len(distinct) == len(text.rows) and (np.diff(distinct) == 1).all()
    if not text.name or (tells_rows_apart and len(text.rows) >= _FEW_ROWS):
        raise InputError(
            f"column {text.name or 'with no name'} has {len(distinct)} different values in {len(text.rows)} rows, as "
            f"identifiers have; list it in env.ignore, as in ignore: {[*ignore, text.name]!r}."
        )


def _how_read(values: NDArray[Any]) -> str:
    distinct = np.unique(values)
    if len(distinct) == 1:
        return "is constant, and is left out"
    if values.dtype == object:
        return f"is read as {len(distinct)} categories: {_counted(values, 6)}"
    return f"is read as numbers from {distinct[0]:g} to {distinct[-1]:g}"


def _counted(values: NDArray[Any], most: int) -> str:
    shown = [f"{name!r} ({count})" for name, count in sorted(Counter(values.tolist()).items())]
    return ", ".join(shown if len(shown) <= most else [*shown[:most], "..."])

"""Reads a labelled CSV file, and says how it was read."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from privlsvi.core.errors import InputError
from privlsvi.mdp.tables import doubts
from privlsvi.mdp.tables.cells import column_place
from privlsvi.mdp.tables.columns import Column, TextColumn, file_mark, require_no_gaps, typed
from privlsvi.mdp.tables.population import MAX_ARMS
from privlsvi.mdp.tables.sheet import Sheet, read_sheet


class Labelled(NamedTuple):
    label: Column
    columns: list[Column]  # In order of name, so that their order in the file changes nothing.
    reading: list[str]  # Lines for the user.


def read_labelled(
    path: Path,
    label: str,
    ignore: Sequence[str],
    categorical: Sequence[str],
    header: bool | None,
    separator: str | None,
    decimal: str | None,
    missing: str,
) -> Labelled:
    sheet = read_sheet(path, label, header, separator)
    texts = _text_columns(sheet, label, ignore, categorical)
    _require_no_identifier(texts[1:], ignore)
    texts = _without_gaps(texts, missing)
    # In a file that commas split, only quoted numbers can have a decimal comma.
    has_no_comma = sheet.separator == "," and not any(
        "," in each for text in texts if text.marks for each in text.spellings
    )
    likely_mark = "." if has_no_comma else file_mark(texts)
    labels, *columns = (typed(text, decimal, likely_mark) for text in texts)

    doubts.require_no_summary_row(labels, columns, texts[0].lines[-1])
    doubts.warn_of_merged_arms(texts[0], labels)
    doubts.warn_if_a_log(labels.name, sheet.header)
    for text, column in zip(texts[1:], columns, strict=True):
        if column.is_numeric:
            doubts.warn_of_an_outlier(column)
        else:
            doubts.warn_of_units(text)
    reading = _reading(path, sheet, labels, columns)
    return Labelled(labels, sorted(columns, key=lambda column: column.name), reading)


def _text_columns(sheet: Sheet, label: str, ignore: Sequence[str], categorical: Sequence[str]) -> list[TextColumn]:
    """The label's, and then the others that are neither ignored nor wholly blank and unnamed."""
    first = column_place("env.label", label, sheet.header)
    ignored = {column_place("env.ignore", name, sheet.header) for name in ignore}
    declared = {column_place("env.categorical", name, sheet.header) for name in categorical}
    if first in ignored:
        raise InputError(f"env.ignore names {label}, which is the label; remove it there.")
    columns = {
        place: TextColumn(name, list(cells), sheet.lines, place in declared)
        for place, (name, cells) in enumerate(zip(sheet.header, zip(*sheet.rows, strict=True), strict=True))
        if place == first or (place not in ignored and any(cells))
    }
    return [columns.pop(first), *columns.values()]


def _require_no_identifier(columns: Sequence[TextColumn], ignore: Sequence[str]) -> None:
    found = list(filter(doubts.identifies, columns))
    if found:
        first = found[0]
        names = [*ignore, *(column.name for column in found)]
        raise InputError(
            f"column {first.name or 'with no name'} has {len(first.spellings)} different values in "
            f"{len(first.cells)} rows, as identifiers have; list it in env.ignore, as in ignore: {names!r}."
        )


def _without_gaps(columns: list[TextColumn], missing: str) -> list[TextColumn]:
    """Without the rows that are dropped. A label is never filled in."""
    if missing == "refuse":
        for column in columns:
            require_no_gaps(column)
        return columns
    needed = columns if missing == "drop" else columns[:1]
    dropped = {row for column in needed if column.gaps for row, cell in enumerate(column.cells) if cell in column.gaps}
    kept = [row for row in range(len(columns[0].cells)) if row not in dropped]
    if not kept:
        raise InputError("every row has a missing value; set env.missing to fill, or list some columns in env.ignore.")
    return [column.kept(kept) for column in columns]


def _reading(path: Path, sheet: Sheet, label: Column, columns: list[Column]) -> list[str]:
    rows = len(label.values)
    dropped = len(sheet.rows) - rows
    gaps = f", after dropping {dropped} with a missing value" if dropped else ""
    lines = [f"{path.name}: {rows} rows{gaps}, split by {sheet.separator!r}"]
    lines.append(f"  {label.name!r} is the label, with the arms {_counted(label.values, MAX_ARMS)}")
    for column in columns:
        distinct = np.unique(column.values)
        if len(distinct) == 1:
            how = "is constant, and is left out"
        elif column.is_numeric:
            how = f"is read as numbers from {distinct[0]:g} to {distinct[-1]:g}"
        else:
            how = f"is read as {len(distinct)} categories: {_counted(column.values, 6)}"
        filled = f"; {column.filled} gaps are filled" if column.filled else ""
        lines.append(f"  {column.name!r} {how}{filled}")
    read = {column.name for column in (label, *columns)}
    return lines + [f"  {name!r} is ignored, or empty" for name in sheet.header if name and name not in read]


def _counted(values: NDArray[Any], most: int) -> str:
    names, counts = np.unique(values, return_counts=True)
    shown = [f"{name!r} ({count})" for name, count in zip(names[:most].tolist(), counts, strict=False)]
    return ", ".join(shown if len(names) <= most else [*shown, "..."])

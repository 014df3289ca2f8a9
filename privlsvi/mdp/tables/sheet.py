"""A labelled CSV file as a header and rows of text. It finds the separator and the header unless they are given."""

from collections import Counter
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from privlsvi.core.errors import InputError, suggest, warn
from privlsvi.mdp.tables.cells import as_decimal, cleaned, column_place
from privlsvi.mdp.tables.csvfile import records, require_file

MAX_BYTES = 50 * 10**6
MAX_ROWS = 100_000
MAX_COLUMNS = 1000
_SEPARATORS = ",;\t|\N{FULLWIDTH COMMA}\N{FULLWIDTH SEMICOLON}"
_TITLE_LINES = 20


class Sheet(NamedTuple):
    separator: str
    header: list[str]  # Without one in the file, the columns' numbers from 1.
    lines: list[int]  # On which each row starts.
    rows: list[list[str]]


class _Top(NamedTuple):
    """One of the file's first lines, as one separator splits it."""

    line: int
    separator: str
    cells: list[str]


def read_sheet(path: Path, label: str, header: bool | None, separator: str | None) -> Sheet:
    require_file(path, MAX_BYTES)
    tops = _tops(path, separator or _SEPARATORS)
    top = tops[0] if header is False else _header_line(tops, label, declared=bool(header))
    if len(top.cells) > MAX_COLUMNS:
        raise InputError(f"it has {len(top.cells)} columns, past the limit of {MAX_COLUMNS}.")
    if header is False:
        return _rows(path, top.separator, [str(place + 1) for place in range(len(top.cells))], top.cells, 1)
    sheet = _rows(path, top.separator, top.cells, top.cells, top.line + 1)
    if header is None and _reads_as_data(sheet, column_place("env.label", label, sheet.header)):
        raise InputError(
            f"row {top.line} names the label, but it looks like the rows below it. If the file has no header, set "
            "env.header to false and give the label as a column's number, from 1; otherwise set env.header to true."
        )
    if repeated := [name for name, count in Counter(sheet.header).items() if name and count > 1]:
        raise InputError(f"two columns are named {repeated[0]}; rename one.")
    if top.cells in sheet.rows:
        raise InputError(f"row {sheet.lines[sheet.rows.index(top.cells)]} repeats the header; remove it.")
    return sheet


def _tops(path: Path, separators: str) -> list[_Top]:
    """The lines with two cells or more, the earliest first, and for each the separator that gives the most."""
    tops = []
    errors = []
    for separator in separators:
        try:
            for line, cells in islice(records(path, separator), _TITLE_LINES):
                tops.append(_Top(line, separator, list(map(cleaned, cells))))
        except InputError as error:  # Quoted cells are invalid under any separator but the right one.
            errors.append(error)
    tops = [top for top in tops if sum(map(bool, top.cells)) > 1]
    if not tops and errors:
        raise errors[0]
    if not tops:
        raise InputError(
            "it has no header with two columns or more, split by commas, semicolons, tabs or bars; "
            "for any other character, give env.separator, as in separator: space."
        )
    return sorted(tops, key=lambda top: (top.line, -len(top.cells)))


def _header_line(tops: list[_Top], label: str, declared: bool) -> _Top:
    wanted = cleaned(label).casefold()
    for top in tops:
        follows_its_like = any(
            _numeric(top) and _numeric(each) == _numeric(top) for each in tops if each.line < top.line
        )
        if wanted in map(str.casefold, top.cells) and (declared or not follows_its_like):
            return top
    likeliest = max(tops, key=lambda top: len(top.cells))
    widest = likeliest.cells
    if wanted.isdecimal() or _numeric(likeliest):
        raise InputError(
            f"env.label names {label!r}, which is not a column. If the file has no header, set env.header to false "
            f"and give the label as a number from 1 to {len(widest)}; otherwise {suggest(label, widest[:30])}"
        )
    raise InputError(f"env.label names {label!r}, which is not a column; {suggest(label, filter(None, widest[:30]))}")


def _numeric(top: _Top) -> list[int]:
    """The places of its numbers."""
    return [place for place, cell in enumerate(top.cells) if as_decimal(cell, ".") is not None]


def _rows(path: Path, separator: str, header: list[str], first: list[str], start: int) -> Sheet:
    """Those from line `start` on that are not blank. Each may lack, or add, only empty cells of the `first` line."""
    sheet = Sheet(separator, header, [], [])
    width = len(header)
    for line, cells in records(path, separator):
        row = list(map(cleaned, cells))
        if line < start or not any(row):
            continue
        if any(first[len(row) :]) or any(row[width:]):
            raise InputError(
                f"row {line} has {len(row)} cells, but the {'header' if start > 1 else 'first row'} has {width}; "
                f"mend it, or give env.separator if that is not {separator!r}."
            )
        if any("\n" in cell and cell.count(separator) >= width - 1 for cell in cells):
            warn(f"row {line} of {path.name} has a quoted cell that spans what may be further rows; check its quotes.")
        if len(sheet.rows) == MAX_ROWS:
            raise InputError(f"it has more than the limit of {MAX_ROWS} rows; use a sample of them.")
        sheet.lines.append(line)
        sheet.rows.append((row + [""] * width)[:width])
    if not sheet.rows:
        raise InputError("it has no row below its header.")
    return sheet


def _reads_as_data(sheet: Sheet, label: int) -> bool:
    """Whether no word stands over a column of numbers, and the label's name is one of its values or is a fraction."""
    names = [as_decimal(each, ".") for each in sheet.header]
    others = [row for row in sheet.rows if row != sheet.header]
    if not others or names in ([*range(len(names))], [*range(1, len(names) + 1)]):
        return False
    firsts = [as_decimal(each, ".") for each in others[0]]
    if any(name is None and first is not None for name, first in zip(names, firsts, strict=True)):
        return False
    fractions = None not in names and any(name % 1 for name in names if name)
    return fractions or any(row[label] == sheet.header[label] for row in others)

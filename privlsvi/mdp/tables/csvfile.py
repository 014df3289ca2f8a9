"""A CSV file as columns of numbers or of text. What could be read in two ways is refused, with its row and column."""

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from privlsvi.common.errors import InputError, suggest

MAX_BYTES = 50 * 10**6
MAX_ROWS = 100_000
MAX_COLUMNS = 1000
Column = NDArray[Any]
_DELIMITERS = ",;\t|"
_TITLE_LINES = 20
_MISSING = {"", "na", "n/a", "#n/a", "<na>", "nan", "null", "?", "-", ".", "#value!", "#div/0!", "#ref!", "#num!"}
_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?", re.IGNORECASE)
_WITH_POINT = re.compile(r"[-+]?([1-9]\d{0,2}([, ']\d{3})+|\d+)(\.\d+)?")
_WITH_COMMA = re.compile(r"[-+]?([1-9]\d{0,2}([. ']\d{3})+|\d+)(,\d+)?")
_DECORATED = re.compile(r"[-+(']?[$€£]? ?-?\d[\d.,' ]* ?[%$€£]?[)-]?|[-+]?inf(inity)?", re.IGNORECASE)


def read_columns(path: Path, label: str, ignore: Sequence[str]) -> tuple[Column, dict[str, Column]]:
    """The labels, and the other columns in order of name. The header is the first line that names the label."""
    if not path.is_file():
        raise InputError("there is no such file; paths are relative to the config file.")
    if path.stat().st_size > MAX_BYTES:
        raise InputError(f"it is larger than the limit of {MAX_BYTES // 10**6} MB; use a sample of its rows.")
    try:
        text = unicodedata.normalize("NFKC", path.read_text("utf-8-sig"))
        header, lines, rows = _rows(text, label)
    except UnicodeDecodeError:
        raise InputError("it is not UTF-8 text; save it as CSV UTF-8.") from None
    except csv.Error as error:
        raise InputError(f"it is not valid CSV ({error}); check its quotation marks.") from None
    place = _find("env.label", label, header)
    dropped = {_find("env.ignore", name, header) for name in ignore}
    if place in dropped:
        raise InputError(f"env.ignore names {label}, which is the label; remove it there.")
    cells = {index: each for index, each in enumerate(zip(*rows, strict=True)) if index not in dropped}
    columns = {index: _typed(header[index], each, lines) for index, each in cells.items() if header[index] or any(each)}
    return columns.pop(place), {header[index]: columns[index] for index in sorted(columns, key=header.__getitem__)}


def _clean(row: list[str]) -> list[str]:
    return [" ".join(cell.split()) for cell in row]


def _find(key: str, name: str, header: list[str]) -> int:
    wanted = unicodedata.normalize("NFKC", " ".join(name.split()))
    found = [index for index, each in enumerate(header) if each.casefold() == wanted.casefold()]
    if len(found) != 1 and wanted not in header:
        raise InputError(f"{key} names {name!r}, which is not a column; {suggest(name, filter(None, header[:30]))}")
    return header.index(wanted) if wanted in header else found[0]


def _rows(text: str, label: str) -> tuple[list[str], list[int], list[list[str]]]:
    """The header, and each later row that is not blank, with its line in the file."""

    def reader(delimiter: str) -> Any:
        return csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)

    tops = [(n, each, _clean(row)) for each in _DELIMITERS for n, row in enumerate(islice(reader(each), _TITLE_LINES))]
    tops = sorted((top for top in tops if sum(map(bool, top[2])) > 1), key=lambda top: (top[0], -len(top[2])))
    if not tops:
        raise InputError("it has no header with two columns or more, split by commas, semicolons or tabs.")
    wanted = unicodedata.normalize("NFKC", label.strip()).casefold()
    named = [top for top in tops if wanted in map(str.casefold, top[2])]
    skipped, delimiter, header = (named or [max(tops, key=lambda top: len(top[2]))])[0]
    _find("env.label", label, header)
    if len(header) > MAX_COLUMNS:
        raise InputError(f"it has {len(header)} columns, past the limit of {MAX_COLUMNS}.")
    for name in (name for name, count in Counter(header).items() if name and count > 1):
        raise InputError(f"two columns are named {name}; rename one.")
    source = reader(delimiter)
    lines = list[int]()
    rows = list[list[str]]()
    for row in map(_clean, islice(source, skipped + 1, None)):
        if not any(row):
            continue
        if any(header[len(row) :]) or any(row[len(header) :]):
            raise InputError(f"row {source.line_num} has {len(row)} cells, but the header has {len(header)}; mend it.")
        if row[: len(header)] == header:
            raise InputError(f"row {source.line_num} repeats the header; remove it.")
        if len(rows) == MAX_ROWS:
            raise InputError(f"it has more than the limit of {MAX_ROWS} rows; use a sample of them.")
        lines.append(source.line_num)
        rows.append((row + [""] * len(header))[: len(header)])
    if not rows:
        raise InputError("it has no row below its header.")
    return header, lines, rows


def _typed(name: str, cells: Sequence[str], lines: list[int]) -> Column:
    def refuse(value: str, fault: str) -> InputError:
        return InputError(f"row {lines[cells.index(value)]}, column {name or 'with no name'}: {value!r} {fault}.")

    values = {value: value.replace("\N{MINUS SIGN}", "-") for value in cells}
    for value in (value for value in values if value.casefold() in _MISSING):
        raise refuse(value, "is a missing value; fill it in, remove the row, or list the column in env.ignore")
    point, comma = (all(map(each.fullmatch, values.values())) for each in (_WITH_POINT, _WITH_COMMA))
    if comma and not point:
        values = {value: re.sub("[. ']", "", each).replace(",", ".") for value, each in values.items()}
    elif point:  # Where both fit, as 1,234 does, a comma stays in and is refused.
        values = {value: re.sub("[ ']" if comma else "[, ']", "", each) for value, each in values.items()}
    others = [value for value, each in values.items() if not (_NUMBER.fullmatch(each) and abs(float(each)) < 1e300)]
    if not others:
        numbers = {value: float(each) for value, each in values.items()}
        return np.array([numbers[cell] for cell in cells])
    if len(others) < len(values) or all(_DECORATED.fullmatch(values[value]) for value in others):
        raise refuse(others[0], "is no plain number, in a column of numbers; write it as in 1234.5, or all as words")
    spellings: dict[str, str] = {}
    for value in (value for value in values if len(value) > 1):  # A and a may well be two classes.
        if (first := spellings.setdefault(value.casefold().strip(".\0"), value)) != value:
            raise refuse(
                value, f"differs from {first!r} in case or a full stop alone; spell them alike, or further apart"
            )
    return np.array(cells, dtype=object)

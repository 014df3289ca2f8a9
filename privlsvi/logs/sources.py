"""A CSV file or a table in memory, as pieces of whole columns."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple

from privlsvi.core.errors import InputError
from privlsvi.logs.cells import Cells
from privlsvi.logs.declaration import Declaration
from privlsvi.mdp.tables.cells import cleaned, column_place
from privlsvi.mdp.tables.csvfile import checked_separator, records, require_file

MAX_BYTES = 4 * 10**9
MAX_ROWS = 2 * 10**7
_PIECE = 2000  # Rows. So few stay in the cache.


class Piece(NamedTuple):
    rows: Sequence[int]  # Their numbers, for messages: a file's lines, or else places from 1.
    columns: dict[str, Cells]


def pieces(source: Any, declared: Declaration, names: Mapping[str, str]) -> Iterator[Piece]:
    """`names` maps each wanted column to the key that names it."""
    rows = 0
    for piece in _of_file(source, declared, names) if isinstance(source, Path) else _of_table(source, names):
        rows += len(piece.rows)
        require_few_enough(rows)
        yield piece
    if not rows:
        raise InputError("it has no rows.")


def require_few_enough(rows: int) -> None:
    if rows > MAX_ROWS:
        raise InputError(f"it has more than the limit of {MAX_ROWS:.0e} rows; use a sample of its users.")


def filled_records(path: Path, declared: Declaration) -> Iterator[tuple[int, list[str]]]:
    """Without blank lines. A row of empty cells is still a row, since the number of users must not depend on them."""
    if not path.is_file():
        raise InputError("there is no such file.")
    require_file(path, MAX_BYTES)
    found = records(path, checked_separator("log.separator", declared.separator))
    return (record for record in found if len(record[1]) > 1 or any(record[1]))


def _of_file(path: Path, declared: Declaration, names: Mapping[str, str]) -> Iterator[Piece]:
    rest = filled_records(path, declared)
    first = next(rest, None)
    if first is None:
        return
    width = len(first[1])
    if width == 1 < len(names):
        raise InputError(f'{declared.separator!r} does not split its first row; set log.separator, such as ";" or tab.')
    header = first[1] if declared.header else range(1, width + 1)
    places = _places(header, names)
    rest = rest if declared.header else chain([first], rest)
    while True:
        lines = []
        cells = []  # In one list, since a list for each row would keep the garbage collector busy.
        for line, row in islice(rest, _PIECE):
            if len(row) != width:
                raise InputError(
                    f"row {line} has {len(row)} cells, but the first has {width}; put a cell that holds the separator "
                    "in quotes, and leave a missing one empty."
                )
            lines.append(line)
            cells += row
        if not lines:
            return
        yield Piece(lines, {name: cells[place::width] for name, place in places.items()})


def _of_table(table: Any, names: Mapping[str, str]) -> Iterator[Piece]:
    """A DataFrame or a mapping of columns."""
    keys = list(table.keys())
    wanted = {name: table[keys[place]] for name, place in _places(keys, names).items()}
    # With no column wanted, the first tells the number of rows.
    lengths = set(map(_length, wanted.values() or [table[key] for key in keys[:1]]))
    if len(lengths) > 1:
        raise InputError(f"its columns have different lengths, from {min(lengths)} to {max(lengths)}.")
    rows = max(lengths, default=0)
    require_few_enough(rows)
    for start in range(0, rows, 50 * _PIECE):
        part = slice(start, start + 50 * _PIECE)
        yield Piece(range(1, rows + 1)[part], {name: _cells(column, part) for name, column in wanted.items()})


def _length(column: Any) -> int:
    if isinstance(column, str | Mapping) or not (hasattr(column, "__len__") and hasattr(column, "__getitem__")):
        raise InputError(f"one of its columns is of type {type(column).__name__}; give each as a list or an array.")
    return len(column)


def _cells(column: Any, part: slice) -> Cells:
    cells = getattr(column, "iloc", column)[part]
    return cells.tolist() if hasattr(cells, "tolist") else cells


def _places(header: Sequence[Any], names: Mapping[str, str]) -> dict[str, int]:
    headings = [cleaned(str(each)) for each in header]
    return {name: column_place(key, name, headings) for name, key in names.items()}

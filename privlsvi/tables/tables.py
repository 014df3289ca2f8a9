"""The one reader of tables: CSV, packed or not, Parquet, xlsx and Stata files, DataFrames, and mappings of columns."""

import bz2
import codecs
import contextlib
import csv
import gzip
import io
import lzma
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import IO, Any, NamedTuple

import numpy as np

from privlsvi.core.arrays import Ints
from privlsvi.core.errors import InputError, bad_value, describe, suggest
from privlsvi.tables.cells import IN_TWO_WAYS, Cells, cells_of, cleaned
from privlsvi.tables.workbooks import sheet_columns

SEPARATORS = ",;\t|"
_NAMED_SEPARATORS = {"tab": "\t", "\\t": "\t", "space": " ", "comma": ",", "semicolon": ";"}
_TITLE_LINES = 20
_PIECE = 300_000  # Cells.
_OPENERS: dict[str, Any] = {".gz": gzip.open, ".bz2": bz2.open, ".xz": lzma.open}
_SURELY_DECIMAL = {
    mark: re.compile(rf"[{mark}](\d\d?|\d{{4,}}) *$|^ *[-+]?(0|\d{{4,}})?[{mark}]\d{{3}} *$", re.MULTILINE)
    for mark in ".,"
}


class Layout(NamedTuple):
    """What the keys of `section` say of a file, and its limits. None leaves a choice to the reader."""

    section: str
    most_rows: int
    most_bytes: int
    separators: str = SEPARATORS
    decimal: str | None = None
    header: bool | None = None
    encoding: str | None = None
    sheet: str | None = None
    takes_only_sheet: bool = False  # Whatever its name.


class Piece(NamedTuple):
    rows: Ints  # Their numbers, for messages.
    columns: list[Cells]


def separators_of(key: str, given: object) -> str:
    """Those to try."""
    if given is None:
        return SEPARATORS
    separator = _NAMED_SEPARATORS.get(str(given).lower(), given)
    if not (isinstance(separator, str) and len(separator) == 1) or separator.isalnum() or separator in '"\r\n':
        raise bad_value(key, given, 'one character in quotes, such as ";", or the word tab or space')
    return separator


def encoding_of(key: str, given: str | None) -> str:
    """The codec's name. UTF-8 may begin with a byte order mark."""
    try:
        "".encode(given or "utf-8")
    except (LookupError, ValueError):
        raise bad_value(key, given, "the name of an encoding, such as cp1252 or utf-16") from None
    name = codecs.lookup(given or "utf-8").name
    return "utf-8-sig" if name == "utf-8" else name


def as_source(given: Any) -> Any:
    """A path, or columns by name."""
    if isinstance(given, str | os.PathLike):
        return Path(os.path.expanduser(given))  # noqa: PTH111 (it leaves an unknown ~user alone, where Path raises)
    if isinstance(given, list) and all(isinstance(row, Mapping) for row in given):
        return {name: [row.get(name) for row in given] for name in {name for row in given for name in row}}
    if not hasattr(given, "keys"):
        raise InputError(
            f"the rows are of type {type(given).__name__}; give a path, a DataFrame or a mapping of columns."
        )
    return given


@contextlib.contextmanager
def naming(source: Any) -> Iterator[None]:
    """Puts the source's name before any refusal."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{source if isinstance(source, Path) else 'the table'}: {error}") from None


class Table:
    """An open table that has the columns in `names`, which maps each to the key that names it."""

    def __init__(self, source: Any, names: Mapping[str, str], layout: Layout) -> None:
        self.separator = ","
        self._source = source
        self._layout = layout
        self._is_spreadsheet = isinstance(source, Path) and source.suffix.lower() not in (".parquet", ".dta")
        self._encoding = encoding_of(f"{layout.section}.encoding", layout.encoding)
        self._skipped = 0  # The lines above the first row.
        self._doubtful: dict[str, str] = {}  # By mark, a cell in which it may be a decimal mark or one of thousands.
        self._sure: set[str] = set()  # The marks that are decimal ones in some cell.
        with _refusing(layout):
            self.header = self._opened(names) if isinstance(source, Path) else self._held(source)
        for name, key in names.items():
            self.place(name, key)
        self.mark = layout.decimal or ("." if self.separator == "," else None)

    def has(self, name: str) -> bool:
        return bool(_places(name, self.header))

    def place(self, name: str, key: str) -> int:
        places = _places(name, self.header)
        if len(places) > 1:
            raise InputError(f"two columns are named {name}; rename one.")
        if not places:
            split = f" If it is split otherwise, give {self._layout.section}.separator."
            raise InputError(
                f"{key} names {name!r}, which is not a column; {suggest(name, filter(None, self.header[:30]))}"
                + (split if self._layout.header is False else "")
            )
        return places[0]

    def pieces(self, places: Sequence[int], skip_blank: bool = False) -> Iterator[Piece]:
        """The cells of these columns, some rows at a time. Spreadsheets leave blank rows in a file."""
        rows = 0
        skips = skip_blank and self._is_spreadsheet
        read = range(len(self.header)) if skips or not places else places
        with _refusing(self._layout):
            for columns in self._of_text(read) if isinstance(self._source, Path) else self._in_memory(read):
                numbers = self._skipped + rows + np.arange(1, len(columns[0]) + 1)
                rows += len(numbers)
                if skips:
                    blank = _blank_rows(columns)
                    kept = np.delete(np.arange(len(numbers)), blank) if len(blank) else slice(None)
                    numbers = numbers[kept]
                    columns = [columns[place][kept] for place in places]
                if len(numbers):
                    yield Piece(numbers, columns[: len(places)])
        if not rows:
            raise InputError("it has no rows.")

    def note_numbers(self, name: str, cells: Cells) -> None:
        """Look through cells that are read as numbers for what `require_one_reading` needs."""
        if self.mark is None:
            text = "\n".join(cells)
            self._sure |= {mark for mark, pattern in _SURELY_DECIMAL.items() if mark in text and pattern.search(text)}
            for found in IN_TWO_WAYS.finditer(text):
                self._doubtful.setdefault(found[1], f"{found[0].strip()!r} in {name!r}")

    def require_one_reading(self) -> None:
        """1,250 is always read as 1.25. Other cells only decide whether that is sure enough to go on."""
        for mark, cell in self._doubtful.items():
            if self._sure != {mark}:
                key = f"{self._layout.section}.decimal"
                raise InputError(f'{cell} may hold a decimal mark or a mark of thousands; set {key} to "." or ",".')

    def _opened(self, names: Mapping[str, str]) -> list[str]:
        import pandas as pd

        path, suffix = self._source, self._source.suffix.lower()
        if not path.is_file():
            raise InputError("there is no such file; a config's paths are relative to the config.")
        if path.stat().st_size > self._layout.most_bytes:
            raise InputError(f"it is larger than the limit of {self._layout.most_bytes // 10**6} MB; use a sample.")
        if suffix == ".parquet":
            from pyarrow.parquet import read_metadata

            self._require_few_enough(read_metadata(path).num_rows)
            return self._held(pd.read_parquet(path, dtype_backend="numpy_nullable"))
        if suffix == ".dta":
            return self._held(pd.read_stata(path))
        if suffix != ".xlsx":
            return self._found(self._first_lines(), names)
        most = self._layout.most_rows + _TITLE_LINES + 1
        columns = sheet_columns(
            path, self._layout.sheet, f"{self._layout.section}.sheet", most, self._layout.takes_only_sheet
        )
        first_rows = zip(*(cells_of(column[:_TITLE_LINES]) for column in columns), strict=True)
        header = self._found([(line, ",", row) for line, row in enumerate(first_rows)], names)
        self._source = {place: column[self._skipped :] for place, column in enumerate(columns)}
        return header

    def _held(self, columns: Any) -> list[str]:
        """The header of columns that are in memory. A DataFrame's named index is a column too."""
        if hasattr(columns, "reset_index") and hasattr(columns, "columns"):
            levels = [name for name in columns.index.names if name is not None and name not in columns]
            columns = columns.reset_index(levels) if levels else columns
        self._source = columns
        return _texts(columns.keys())

    def _file(self, mode: str, **options: Any) -> IO[Any]:
        return _OPENERS.get(self._source.suffix.lower(), open)(self._source, mode, **options)

    def _first_lines(self) -> list[tuple[int, str, Any]]:
        """Each as every separator splits it, the most cells first."""
        with self._file("rb") as file:
            ends = 0
            for block in iter(partial(file.read, 1 << 22), b""):
                ends += block.count(b"\n") or block.count(b"\r")
                self._require_few_enough(ends - _TITLE_LINES)
        with self._file("rt", encoding=self._encoding) as file:
            lines = [line[:100_000] for line in islice(file, _TITLE_LINES)]
        found = []
        for separator in self._layout.separators:
            for place, line in enumerate(lines):
                spanning = io.StringIO("".join(lines[place:])[:100_000])  # A user's row may span lines.
                text = spanning if self._layout.header is False else [line.strip(" \n")]
                cells = next(csv.reader(text, delimiter=separator, skipinitialspace=True))
                found.append((place, separator, cells))
        return sorted(found, key=lambda each: (each[0], -len(each[2])))

    def _found(self, lines: list[tuple[int, str, Any]], names: Mapping[str, str]) -> list[str]:
        """The header: the first line that holds the named columns, or else the nearest to that."""
        filled = [(place, separator, _texts(cells)) for place, separator, cells in lines if any(_texts(cells))]
        if not filled:
            raise InputError("it has no rows.")
        if self._layout.header is False:
            self._skipped, self.separator, cells = filled[0]
            return _texts(range(1, len(cells) + 1))
        place, self.separator, cells = max(filled, key=lambda each: sum(bool(_places(one, each[2])) for one in names))
        if names and not any(_places(name, cells) for name in names):
            name, key = next(iter(names.items()))
            section = self._layout.section
            raise InputError(
                f"{key} names {name!r}, which is not a column; {suggest(name, filter(None, cells[:30]))} The first "
                f"line is {self.separator.join(cells)[:80]!r}. If it is no header, set {section}.header to false; if "
                f"it is split otherwise, give {section}.separator."
            )
        self._skipped = place + 1
        return cells

    def _of_text(self, places: Sequence[int]) -> Iterator[list[Cells]]:
        import pandas as pd

        width = len(self.header)
        with self._file("rt", encoding=self._encoding) as file:
            list(islice(file, self._skipped))
            # Every cell is text, since inferred types would let one user's cell change how others are read.
            as_text: Any = {"dtype": object, "na_filter": False, "skipinitialspace": True, "index_col": False}
            rows = self._skipped
            size = 1 + _PIECE // width
            for frame in pd.read_csv(file, sep=self.separator, names=range(width + 1), chunksize=size, **as_text):
                *columns, beyond = (frame[place].to_numpy() for place in frame)
                self._require_whole_rows(columns, beyond, rows)
                rows += len(frame)
                yield [columns[place] for place in places]

    def _require_whole_rows(self, columns: list[Cells], beyond: Cells, earlier: int) -> None:
        if any(beyond):
            raise _too_long(earlier + 1 + int(beyond.astype(bool).argmax()))
        for cells in (each for each in columns if "\n" in "".join(each.tolist())):
            for row, cell in enumerate(cells, earlier + 1):
                if "\n" in cell and cell.count(self.separator) >= len(columns) - 1:
                    raise InputError(
                        f"row {row} has a quoted cell that swallows what look like further rows; close its quotation "
                        "mark, or remove the line breaks in it."
                    )

    def _in_memory(self, places: Sequence[int]) -> Iterator[list[Cells]]:
        columns = [column for _, column in self._source.items()]
        wanted = [_one_axis(columns[place]) for place in places]
        lengths = set(map(len, wanted))
        if len(lengths) > 1:
            raise InputError(f"its columns have different lengths, from {min(lengths)} to {max(lengths)}.")
        indexes = [each.index for each in wanted if hasattr(each, "iloc")]
        if not all(index.equals(indexes[0]) for index in indexes):
            raise InputError("its Series have different indexes, so their rows may not match; give one DataFrame.")
        rows = max(lengths, default=0)
        self._require_few_enough(rows)
        for start in range(0, rows, _PIECE):
            yield [cells_of(getattr(each, "iloc", each)[start : start + _PIECE], self.mark) for each in wanted]

    def _require_few_enough(self, rows: int) -> None:
        if rows > self._layout.most_rows:
            raise InputError(f"it has more than the limit of {self._layout.most_rows:,} rows; use a sample.")


def _blank_rows(columns: list[Cells]) -> Ints:
    """Those of separators alone."""
    blank = np.flatnonzero(columns[0] == "")
    for cells in columns[1:]:
        blank = blank[cells[blank] == ""]
    return blank


def _texts(cells: Any) -> list[str]:
    return [cleaned(str(each)) for each in cells]


def _places(name: str, header: Sequence[str]) -> list[int]:
    """Case matters only if two columns differ in nothing else."""
    wanted = cleaned(name)
    places = [place for place, each in enumerate(header) if each == wanted]
    return places or [place for place, each in enumerate(header) if each.casefold() == wanted.casefold()]


def _one_axis(column: Any) -> Any:
    if getattr(column, "shape", ())[1:] == (1,):
        return np.asarray(column)[:, 0]
    listed = hasattr(column, "__len__") and hasattr(column, "__getitem__") and getattr(column, "ndim", 1) == 1
    if isinstance(column, str | Mapping) or not listed:
        raise InputError(f"one of its columns is a {type(column).__name__}; give each as a list or a flat array.")
    return column


def _too_long(row: object) -> InputError:
    return InputError(f"row {row} has more cells than the header; put a cell that holds the separator in quotes.")


@contextlib.contextmanager
def _refusing(layout: Layout) -> Iterator[None]:
    """The libraries' errors, as one line."""
    try:
        yield
    except InputError:
        raise
    except UnicodeError:
        raise InputError(
            f"it is not {layout.encoding or 'UTF-8'} text; give {layout.section}.encoding, such as cp1252 for Excel's "
            "plain CSV. If it is an archive, unpack it, and save an .xls file as .xlsx."
        ) from None
    except ImportError as error:
        library = "openpyxl" if "openpyxl" in str(error) else "pyarrow"
        raise InputError(f"reading it needs {library}; run pip install {library}.") from None
    except Exception as error:
        if "EOF inside string" in str(error):
            raise InputError("it is not valid CSV; a quotation mark that opens a cell must close it.") from None
        if found := re.search(r"Expected \d+ fields in line (\d+)", str(error)):
            raise _too_long(f"{found[1]} below the header") from None
        raise InputError(f"it cannot be read ({describe(error)}).") from None

"""A log's rows as arrays. They are raw data, and so are the remarks on how they were read."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import count
from typing import NamedTuple

import numpy as np

from privlsvi.core.arrays import Bools, Floats, Ints
from privlsvi.core.errors import InputError
from privlsvi.logs.cells import Cells, numbers_of, text_of
from privlsvi.logs.columns import Column, Number
from privlsvi.logs.declaration import Declaration
from privlsvi.logs.sources import Piece
from privlsvi.mdp.tables.cells import is_gap


class Rows(NamedTuple):
    """NaN stands for what is missing. Numbers and rewards are within their ranges."""

    numbers: Ints  # Of the rows, for messages.
    users: Ints  # Numbered as they first appear.
    steps: Floats
    states: Floats  # (n, columns)
    actions: Floats
    rewards: Floats
    propensities: Floats
    ended: Floats


class RowReader:
    def __init__(self, declared: Declaration, has_last_observations: bool = False) -> None:
        self._declared = declared
        self._has_last_observations = has_last_observations
        self._places: defaultdict[str, int] = defaultdict(count().__next__)  # Of the users, by id.
        self._counts: Counter[str] = Counter()
        self._first: dict[str, str] = {}

    def read(self, pieces: Iterable[Piece]) -> Rows:
        declared = self._declared
        parts = [self._rows(_without_empty_rows(piece, declared.user)) for piece in pieces]
        rows = Rows(*map(np.concatenate, zip(*parts, strict=True)))
        if not len(rows.users):
            raise InputError("it has no rows.")
        return rows if declared.user else rows._replace(users=np.arange(len(rows.users)))

    def _rows(self, piece: Piece) -> Rows:
        declared = self._declared
        numbers = np.array(piece.rows, dtype=np.int64)
        steps = self._optional(piece, declared.step, 0)
        if np.isnan(steps).any():
            raise InputError(
                f"row {numbers[np.isnan(steps)][0]} has no number in {declared.step!r}, which is log.step."
            )
        return Rows(
            numbers,
            self._users(piece, declared.user) if declared.user else numbers,
            steps,
            self.states(piece),
            self._values(piece, declared.action_column),
            self._values(piece, Number(declared.reward, *declared.reward_range)),
            self._propensities(piece),
            self._ended(piece),
        )

    def states(self, piece: Piece) -> Floats:
        columns = self._declared.state_columns
        states = np.empty((len(piece.rows), len(columns)))
        for place, column in enumerate(columns):
            values = self._values(piece, column)
            if isinstance(column, Number) and self._declared.missing == "fill":
                values[np.isnan(values)] = (column.low + column.high) / 2
            states[:, place] = values
        return states

    def _values(self, piece: Piece, column: Column) -> Floats:
        values = column.read(piece.columns[column.name], self._declared.decimal)
        self._note_missing(piece, column.name, values)
        if not isinstance(column, Number):
            return values
        outside = (values < column.low) | (values > column.high)
        self._note(piece, column.name, outside, "outside the declared range, and clipped")
        return np.clip(values, column.low, column.high)

    def _propensities(self, piece: Piece) -> Floats:
        name = self._declared.propensity_column
        values = self._optional(piece, name, self._declared.chance or 1)
        values[(values <= 0) | (values > 1)] = np.nan
        if name:
            self._note_missing(piece, name, values)
        return values

    def _ended(self, piece: Piece) -> Floats:
        name = self._declared.ended
        ended = self._optional(piece, name, np.nan)
        if name and np.isnan(ended).any():
            written = np.array([not is_gap(text_of(cell).strip()) for cell in piece.columns[name]])
            self._note(piece, name, np.isnan(ended) & written, "neither true nor false, and count as blank")
        return ended

    def _optional(self, piece: Piece, name: str | None, otherwise: float) -> Floats:
        if name is None:
            return np.full(len(piece.rows), otherwise, dtype=float)
        return numbers_of(piece.columns[name], self._declared.decimal)

    def _users(self, piece: Piece, name: str) -> Ints:
        ids = list(map(text_of, piece.columns[name]))
        blank = [each for each in set(ids) if is_gap(each.strip())]
        if blank:
            raise InputError(f"row {piece.rows[min(map(ids.index, blank))]} has no id in {name!r}, which is log.user.")
        return np.fromiter(map(self._places.__getitem__, ids), np.int64, len(ids))

    def _note_missing(self, piece: Piece, name: str, values: Floats) -> None:
        missing = np.isnan(values)
        if self._has_last_observations and name not in self._declared.state_names:
            missing &= ~np.isnan(self._optional(piece, self._declared.ended, 0))  # Such a row has nothing else.
        if self._declared.missing == "refuse" and missing.any():
            raise InputError(
                f"{_example(piece, name, int(missing.argmax()))} in {name!r}, which is missing or not as declared; "
                "mend it, or set log.missing to drop."
            )
        self._note(piece, name, missing, "missing or not as declared")

    def _note(self, piece: Piece, name: str, where: Bools, what: str) -> None:
        if where.any():
            remark = f"of {name!r} are {what}"
            self._counts[remark] += int(where.sum())
            self._first.setdefault(remark, _example(piece, name, int(where.argmax())))

    def remarks(self) -> list[str]:
        found = [f"{cells} cells {remark}; {self._first[remark]}." for remark, cells in self._counts.items()]
        alike = len(self._places) - len({each.strip().casefold() for each in self._places})
        if alike:
            found.append(
                f"{alike} ids differ from another in case or spaces alone, and count as other people. If they are not, "
                "the stated epsilon does not hold for them."
            )
        return found


def _example(piece: Piece, name: str, place: int) -> str:
    return f"row {piece.rows[place]} has {text_of(piece.columns[name][place])[:40]!r}"


def _without_empty_rows(piece: Piece, user: str | None) -> Piece:
    """Where users have ids, a row with no cell at all is no one's. Spreadsheets leave such rows."""
    if user is None or "" not in map(text_of, piece.columns[user]):
        return piece
    kept = [place for place, row in enumerate(zip(*piece.columns.values(), strict=True)) if any(map(text_of, row))]
    return Piece(_taken(piece.rows, kept), {name: _taken(cells, kept) for name, cells in piece.columns.items()})


def _taken(cells: Cells, places: Sequence[int]) -> Cells:
    return [cells[place] for place in places]

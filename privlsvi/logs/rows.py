"""A log's rows as arrays. They are raw data, and so are the remarks on how they were read."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import count
from typing import Any, NamedTuple

import numpy as np

from privlsvi.core.arrays import Bools, Floats, Ints
from privlsvi.core.cells import Cells, each_text, is_gap, label, moment, numbers
from privlsvi.core.errors import InputError
from privlsvi.core.tables import Layout, Table, separators_of
from privlsvi.logs.columns import Category, Column, Number
from privlsvi.logs.declaration import Declaration

MAX_BYTES = 4 * 10**9
MAX_ROWS = 2 * 10**7
MOST_UNDECLARED = 0.05  # Of a column's filled cells.
_MISSING, _UNDECLARED, _CLIPPED = "missing", "not as declared", "outside the declared range, and clipped"


class Rows(NamedTuple):
    """NaN stands for what is missing. Numbers and rewards are within their ranges."""

    numbers: Ints  # Of the rows, for messages.
    users: Ints  # Numbered as they first appear.
    steps: Floats
    states: Floats  # (n, columns)
    actions: Floats
    rewards: Floats  # Less the costs, and with the sign that makes higher better.
    propensities: Floats
    ended: Floats


class Part(NamedTuple):
    rows: Ints
    cells: dict[str, Cells]
    whole: Sequence[Cells] = ()  # Every column, if that was asked for.


def layout_of(declared: Declaration) -> Layout:
    separators = separators_of("log.separator", declared.separator)
    return Layout("log", MAX_ROWS, MAX_BYTES, separators, declared.decimal, declared.header)


def in_order(users: Ints, steps: Floats, rows: Ints, step: str | None) -> Ints:
    """The places of the rows, by user and then by step. Without a column of steps, the file's order holds."""
    order = np.lexsort((steps, users))
    repeats = np.flatnonzero((np.diff(users[order]) == 0) & (np.diff(steps[order]) == 0))
    if step and len(repeats):
        one, other = rows[order[repeats[0] : repeats[0] + 2]]
        raise InputError(f"rows {one} and {other} repeat a step of one user in {step!r}; keep one.")
    return order


class RowReader:
    def __init__(self, declared: Declaration, table: Table, has_last_observations: bool = False) -> None:
        self._declared = declared
        self._table = table
        self._has_last_observations = has_last_observations
        self._places: defaultdict[Hashable, int] = defaultdict(count().__next__)  # Of the users, by id.
        self._cells: Counter[str] = Counter()  # By column.
        self._odd: Counter[tuple[str, str]] = Counter()  # By column and remark.
        self._first: dict[tuple[str, str], str] = {}

    def parts(self, names: Iterable[str], whole: bool = False) -> Iterator[Part]:
        names = list(names)
        places = [self._table.place(name, "log") for name in names]
        if whole:
            places += range(len(self._table.header))
        for rows, columns in self._table.pieces(places):
            yield Part(rows, dict(zip(names, columns, strict=False)), columns[len(names) :])
        self._table.require_one_reading()

    def read(self) -> Rows:
        parts = [self._rows(self._without_empty_rows(part)) for part in self.parts(self._declared.names)]
        rows = Rows(*map(np.concatenate, zip(*parts, strict=True)))
        if not len(rows.users):
            raise InputError("it has no rows.")
        return rows if self._declared.user else rows._replace(users=np.arange(len(rows.users)))

    def _rows(self, part: Part) -> Rows:
        declared = self._declared
        actions = self._values(part, declared.action_column)
        propensities = np.full(len(actions), declared.same_chance or 1.0)
        if declared.chances is not None:
            propensities = _of_each(declared.chances, actions)
        elif declared.propensity_column:
            propensities = self._numbers(part, declared.propensity_column)
            propensities[(propensities <= 0) | (propensities > 1)] = np.nan
            self._note_missing(part, declared.propensity_column, propensities)
        rewards = self._values(part, declared.reward_column)
        if declared.reward_values:
            rewards = _of_each(np.array([*declared.reward_values.values()]), rewards)
        rewards = declared.sign * rewards - _of_each(declared.action_costs, actions)
        users = self.users(part) if declared.user else part.rows
        steps = self.steps(part, declared.step)
        return Rows(part.rows, users, steps, self.states(part), actions, rewards, propensities, self._ended(part))

    def states(self, part: Part) -> Floats:
        columns = self._declared.state_columns
        states = np.empty((len(part.rows), len(columns)))
        for place, column in enumerate(columns):
            values = self._values(part, column)
            if isinstance(column, Number) and self._declared.missing == "fill":
                values[np.isnan(values)] = (column.low + column.high) / 2
            states[:, place] = values
        return states

    def users(self, part: Part) -> Ints:
        def place_of(text: str) -> int:
            key = label(text, ".")
            return -1 if isinstance(key, str) and is_gap(key) else self._places[key]

        name = str(self._declared.user)
        users = each_text(part.cells[name], place_of, np.int64)
        if (users < 0).any():
            raise InputError(f"row {part.rows[users.argmin()]} has no id in {name!r}, which is log.user.")
        return users

    def steps(self, part: Part, name: str | None) -> Floats:
        if name is None:
            return np.zeros(len(part.rows))
        self._table.note_numbers(name, part.cells[name])
        steps = each_text(part.cells[name], lambda text: moment(text, self._table.mark))
        if np.isnan(steps).any():
            raise InputError(
                f"{_example(part, name, np.isnan(steps))} in {name!r}, which is log.step; give a number, or a date "
                "as in 2024-03-01."
            )
        return steps

    def _numbers(self, part: Part, name: str) -> Floats:
        self._table.note_numbers(name, part.cells[name])
        return numbers(part.cells[name], self._table.mark)

    def _values(self, part: Part, column: Column) -> Floats:
        name = column.name
        is_category = isinstance(column, Category)
        values = column.read(part.cells[name], self._table.mark) if is_category else self._numbers(part, name)  # type: ignore[union-attr]
        self._note_missing(part, name, values)
        if isinstance(column, Number):
            self._note(part, name, (values < column.low) | (values > column.high), _CLIPPED)
        return column.placed(values)

    def _ended(self, part: Part) -> Floats:
        name = self._declared.ended
        if name is None:
            return np.full(len(part.rows), np.nan)
        ended = numbers(part.cells[name], self._table.mark)
        self._cells[name] += int((~_gaps(part, name, ended)).sum())
        self._note(part, name, np.isnan(ended) & ~_gaps(part, name, ended), _UNDECLARED)
        return ended

    def _note_missing(self, part: Part, name: str, values: Floats) -> None:
        gaps = _gaps(part, name, values)
        undeclared = np.isnan(values) & ~gaps
        self._cells[name] += len(values)
        if self._has_last_observations and name not in self._declared.state_names:
            gaps &= ~np.isnan(part.cells[self._declared.action])  # The row of a last observation has nothing else.
        if self._declared.missing == "refuse" and (gaps | undeclared).any():
            raise InputError(
                f"{_example(part, name, gaps | undeclared)} in {name!r}, which is missing or not as declared; "
                "mend it, or set log.missing to drop."
            )
        self._note(part, name, gaps, _MISSING)
        self._note(part, name, undeclared, _UNDECLARED)

    def _note(self, part: Part, name: str, where: Bools, what: str) -> None:
        if where.any():
            self._odd[name, what] += int(where.sum())
            self._first.setdefault((name, what), _example(part, name, where))

    def _without_empty_rows(self, part: Part) -> Part:
        """Where users have ids, a row with no cell at all is no one's. Spreadsheets leave such rows."""
        user = self._declared.user
        if user is None or not (part.cells[user] == "").any():
            return part
        kept = ~np.all([each_text(cells, is_gap, bool) for cells in part.cells.values()], axis=0)
        return Part(part.rows[kept], {name: cells[kept] for name, cells in part.cells.items()})

    def remarks(self) -> list[str]:
        odd = self._odd.items()
        return [f"{cells} cells of {name!r} are {what}; {self._first[name, what]}." for (name, what), cells in odd]

    def ids_alike(self) -> int:
        """The ids that differ from another in case alone."""
        words = [each for each in self._places if isinstance(each, str)]
        return len(words) - len(set(map(str.casefold, words)))

    def require_as_declared(self) -> None:
        """A release of a misread column would waste the budget."""
        for name, cells in self._cells.items():
            filled = cells - self._odd[name, _MISSING]
            what = max((_UNDECLARED, _CLIPPED), key=lambda each: self._odd[name, each])
            wrong = self._odd[name, _UNDECLARED] + self._odd[name, _CLIPPED]
            if cells and not filled:
                raise InputError(f"every cell of {name!r} is missing, so nothing was released.")
            if self._declared.missing is None and wrong > MOST_UNDECLARED * filled:
                raise InputError(
                    f"{wrong / filled:.0%} of the filled cells of {name!r} are {what.partition(',')[0]}, so nothing "
                    f"was released; {self._first[name, what]}. Mend the file or the declaration, or set log.missing "
                    "to drop to go on with such cells dropped and such numbers clipped."
                )


def _gaps(part: Part, name: str, values: Floats) -> Bools:
    gaps = np.isnan(values)
    gaps[gaps] = each_text(part.cells[name][gaps], is_gap, bool)
    return gaps


def _of_each(table: Floats, places: Floats) -> Floats:
    return np.where(np.isnan(places), np.nan, table[np.nan_to_num(places).astype(np.int64)])


def _example(part: Part, name: str, where: Any) -> str:
    place = int(where.argmax())
    return f"row {part.rows[place]} has {str(part.cells[name][place])[:40]!r}"

"""A log's rows as arrays. They are raw data. How a row is read depends on its own user's rows alone."""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from privlsvi.core.arrays import Bools, Floats, Ints
from privlsvi.core.errors import InputError
from privlsvi.logs.columns import Category, Column, Number, folded
from privlsvi.logs.declaration import Declaration
from privlsvi.logs.faults import Fault, Found, Kind
from privlsvi.tables.cells import IN_TWO_WAYS, Cells, each_text, is_gap, label, moment, numbers
from privlsvi.tables.tables import Layout, Table, separators_of

MAX_BYTES = 4 * 10**9
MAX_ROWS = 2 * 10**7
_MOST_NAMED = 10


class Rows(NamedTuple):
    """NaN stands for what is missing. Numbers and rewards are within their ranges."""

    users: Ints  # Numbered as they first appear; -1 for a row with no id.
    states: Floats  # (n, columns)
    actions: Floats
    rewards: Floats  # Less the costs, and with the sign that makes higher better.
    propensities: Floats
    ended: Floats


class Part(NamedTuple):
    start: int  # The place of its first row, among those that are read.
    rows: Ints  # Their numbers in the table, for messages.
    cells: dict[str, Cells]
    whole: Sequence[Cells] = ()  # Every column, if that was asked for.


class Keys(NamedTuple):
    """What says whose each row is, and when."""

    rows: Ints
    ids: Ints  # -1 where there is none.
    steps: Floats
    are_dates: Bools


def layout_of(declared: Declaration, source: Any) -> Layout:
    """With no header the first line is a user's, and must not choose the separator."""
    separators = separators_of("log.separator", declared.separator)
    if not declared.header and not declared.separator:
        separators = "\t" if isinstance(source, Path) and ".tsv" in source.name.lower() else ","
    written = declared.decimal, declared.header, declared.encoding, declared.sheet
    return Layout("log", MAX_ROWS, MAX_BYTES, separators, *written)


class RowReader:
    def __init__(self, declared: Declaration, table: Table, has_last_observations: bool = False) -> None:
        self._declared = declared
        self._table = table
        self._has_last_observations = has_last_observations
        self._ids: defaultdict[Hashable, int] = defaultdict(count().__next__)  # Numbered as they first appear.
        self.found = Found()

    def parts(self, names: Iterable[str], whole: bool = False, skip_blank: bool = False) -> Iterator[Part]:
        names = list(names)
        places = [self._table.place(name, "log") for name in names]
        if whole:
            places += range(len(self._table.header))
        start = 0
        for rows, columns in self._table.pieces(places, skip_blank):
            yield Part(start, rows, dict(zip(names, columns, strict=False)), columns[len(names) :])
            start += len(rows)

    def read(self) -> tuple[Rows, Ints]:
        """The rows, and the places of those that have an id, by user and then by step."""
        declared = self._declared
        keys, cells = [], []
        for part in self.parts(declared.names, skip_blank=True):
            keys.append(self.keys(part, declared.user, declared.step))
            cells.append(self._cells(part))
        if not keys:
            raise InputError("it has no rows.")
        users, order, unordered = self.ordered(keys, declared.user, declared.step)
        rows = Rows(users, *map(np.concatenate, zip(*cells, strict=True)))
        rows.actions[unordered] = np.nan
        if not len(order):
            raise InputError(f"no row has an id in {declared.user!r}, which is log.user.")
        return rows, order

    def _cells(self, part: Part) -> tuple[Floats, ...]:
        declared = self._declared
        actions = self._values(part, declared.action_column)
        propensities = np.full(len(actions), declared.same_chance or 1.0)
        if declared.chances is not None:
            propensities = _of_each(declared.chances, actions)
        elif declared.propensity_column:
            propensities = self._values(part, declared.propensity_column)
        rewards = self._values(part, declared.reward_column)
        if declared.reward_values:
            rewards = _of_each(np.array([*declared.reward_values.values()]), rewards)
        rewards = declared.sign * rewards - _of_each(declared.action_costs, actions)
        return self.states(part), actions, rewards, propensities, self._ended(part)

    def states(self, part: Part) -> Floats:
        columns = self._declared.state_columns
        states = np.empty((len(part.rows), len(columns)))
        for place, column in enumerate(columns):
            values = self._values(part, column)
            states[:, place] = np.where(np.isnan(values), self._declared.blank_of(column), values)
        return states

    def keys(self, part: Part, user: str | None, step: str | None) -> Keys:
        ids = part.start + np.arange(len(part.rows))
        steps: Floats = np.zeros(len(ids))
        are_dates = np.zeros(len(ids), dtype=bool)
        if user:
            ids = each_text(part.cells[user], self._number_of, np.int64)
            self._note(part, user, ids < 0, Kind.NO_ID)
        if step:
            cells, date_format = part.cells[step], self._declared.date_format
            steps = np.full(len(ids), np.nan) if date_format else self._numbers(part, step, math.inf)
            are_dates = np.isnan(steps)
            steps[are_dates] = each_text(cells[are_dates], lambda text: moment(text, date_format))
        return Keys(part.rows, ids, steps, are_dates)

    def _number_of(self, text: str) -> int:
        key = label(text, ".")
        return -1 if isinstance(key, str) and is_gap(key) else self._ids[key]

    def ordered(self, keys: list[Keys], user: str | None, step: str | None) -> tuple[Ints, Ints, Bools]:
        """Each row's user; the rows that have one, by user and step; and the rows of users who have no such order."""
        rows, ids, steps, are_dates = map(np.concatenate, zip(*keys, strict=True))
        users = self._users(ids, user) if user else ids
        order = np.lexsort((steps, users)) if user else ids
        order = order[users[order] >= 0]
        if not step:
            return users, order, np.zeros(len(users), dtype=bool)
        clashes = (np.diff(users[order]) == 0) & ((np.diff(steps[order]) == 0) | np.diff(are_dates[order]))
        wrong = np.union1d(order[1:][clashes], order[np.isnan(steps[order])])
        unordered = np.isin(users, users[wrong])
        if len(wrong):
            self.found.note(Fault(step, Kind.UNORDERED), np.flatnonzero(unordered), f"see row {rows[wrong[0]]}")
        return users, order, unordered

    def _users(self, ids: Ints, name: str) -> Ints:
        """Unless the declaration says otherwise, ids that differ in case are one user, which protects both."""
        if self._declared.ignore_case is False:
            return ids
        people: defaultdict[Hashable, int] = defaultdict(count().__next__)
        person_of = np.array([people[folded(key)] for key in self._ids], dtype=np.int64)
        if len(people) == len(self._ids):
            return ids
        users = np.append(person_of, -1)[ids]
        if self._declared.ignore_case is None:
            split = np.flatnonzero(np.bincount(person_of) > 1)
            spellings = np.array(list(self._ids), dtype=object)
            named = [" and ".join(map(repr, spellings[person_of == person])) for person in split[:_MOST_NAMED]]
            self.found.note(Fault(name, Kind.CASE), np.flatnonzero(np.isin(users, split)), "see " + ", ".join(named))
        return users

    def _numbers(self, part: Part, name: str, largest: float) -> Floats:
        """1,250 is read as 1.25 where no decimal mark is known. It is noted if 1250 is not far past `largest`."""
        cells = part.cells[name]
        values = numbers(cells, self._table.mark)
        if self._table.mark is None and IN_TWO_WAYS.search("\n".join(cells)):
            doubtful = each_text(cells, lambda text: bool(IN_TWO_WAYS.fullmatch(text)), bool)
            self._note(part, name, doubtful & (1000 * np.abs(values) <= 2 * largest), Kind.TWO_WAYS)
        return values

    def _values(self, part: Part, column: Column) -> Floats:
        """NaN where a cell is missing, is a code for that, or is not as declared."""
        name, cells, mark = column.name, part.cells[column.name], self._table.mark
        codes = {folded(label(str(code), mark)) for code in self._declared.codes_of(name) or ()}
        if isinstance(column, Category):
            values = column.read(cells, mark)
            gaps = np.zeros(len(values), dtype=bool)
        else:
            values = self._numbers(part, name, column.largest)
            gaps = np.isin(values, [float(code) for code in codes if not isinstance(code, str)])  # type: ignore[arg-type]
        unread = np.isnan(values)
        gaps[unread] = each_text(cells[unread], lambda text: is_gap(text) or folded(label(text, mark)) in codes, bool)
        values[gaps] = np.nan
        placed = column.placed(values)
        self._note(part, name, np.isnan(placed) & ~gaps, Kind.UNDECLARED)
        if self._has_last_observations and name not in self._declared.state_names:
            gaps &= ~np.isnan(part.cells[self._declared.action])  # The row of a last observation has nothing else.
        self._note(part, name, gaps, Kind.MISSING)
        if isinstance(column, Number):
            outside, far = column.outside(values)
            self._note(part, name, outside & ~far, Kind.CLIPPED)
            self._note(part, name, far, Kind.CODE)
        return placed

    def _ended(self, part: Part) -> Floats:
        name = self._declared.ended
        if name is None:
            return np.full(len(part.rows), np.nan)
        ended = numbers(part.cells[name], self._table.mark)
        unread = np.isnan(ended)
        unread[unread] = ~each_text(part.cells[name][unread], is_gap, bool)
        self._note(part, name, unread, Kind.UNDECLARED)
        return ended

    def _note(self, part: Part, name: str, where: Bools, kind: Kind) -> None:
        if len(places := np.flatnonzero(where)):
            example = f"row {part.rows[places[0]]} has {str(part.cells[name][places[0]])[:40]!r}"
            self.found.note(Fault(name, kind), part.start + places, example)


def _of_each(table: Floats, places: Floats) -> Floats:
    return np.where(np.isnan(places), np.nan, table[np.nan_to_num(places).astype(np.int64)])

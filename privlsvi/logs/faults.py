"""What can be wrong with a log's cells, and how much of it refuses the log.

`learn` judges noisy counts, so that no one user decides whether it refuses. `check` judges the exact ones.
"""

from collections import defaultdict
from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

import numpy as np

from privlsvi.core.arrays import Floats, Ints
from privlsvi.logs.columns import Category, Number
from privlsvi.logs.declaration import Declaration
from privlsvi.privacy.summaries import Noisy

_PAST_THE_NOISE = 4.5  # Standard deviations. Noise alone refuses about one clean log in 50,000.


class Kind(Enum):
    """Each value completes the words "cells that"."""

    CASE = "hold an id that is also written in another case"
    NO_ID = "have no id"
    UNORDERED = "belong to a user who repeats a step, or whose steps are not all numbers or all dates"
    TWO_WAYS = "may hold a decimal mark or a mark of thousands"
    CODE = "lie far outside the declared range, and are clipped"
    UNDECLARED = "are not as declared, and count as missing"
    CLIPPED = "are outside the declared range, and clipped"
    MISSING = "are missing"


class Fault(NamedTuple):
    column: str
    kind: Kind


class Counts(NamedTuple):
    """Of users, each of whom counts by the share of their rows that are meant."""

    faulty: Floats  # For each of `tolerances`.
    blank: Floats  # For each of the declaration's `cell_columns`.
    unowned: float  # The rows with no id, over H.


def tolerances(declared: Declaration) -> dict[Fault, float]:
    """The share of the users that each fault may touch, with the most telling faults first."""
    found = {}
    if declared.user and declared.ignore_case is None:
        found[Fault(declared.user, Kind.CASE)] = 0.0
    if declared.step:
        found[Fault(declared.step, Kind.UNORDERED)] = 0.0
        found[Fault(declared.step, Kind.TWO_WAYS)] = 0.01
    for column in declared.cell_columns:
        if not isinstance(column, Category):
            found[Fault(column.name, Kind.TWO_WAYS)] = 0.01
        if type(column) is Number and declared.codes_of(column.name) is None:
            found[Fault(column.name, Kind.CODE)] = 0.001
        if declared.missing == "refuse":
            found[Fault(column.name, Kind.MISSING)] = 0.0
        if declared.missing in (None, "refuse"):
            found[Fault(column.name, Kind.UNDECLARED)] = 0.05
    if declared.ended and declared.missing is None:
        found[Fault(declared.ended, Kind.UNDECLARED)] = 0.05
    return found


_COUNTED_WITH = {Kind.UNDECLARED: (Kind.CLIPPED, Kind.CODE), Kind.MISSING: (Kind.UNDECLARED,)}


class Found:
    """Where each fault was found. It is raw data."""

    def __init__(self) -> None:
        self._places: defaultdict[Fault, list[Ints]] = defaultdict(list)
        self._examples: dict[Fault, str] = {}

    def note(self, fault: Fault, places: Ints, example: str) -> None:
        self._places[fault].append(places)
        self._examples.setdefault(fault, example)

    def places(self, column: str, *kinds: Kind) -> Ints:
        """Among the rows that were read."""
        found = [places for kind in kinds for places in self._places.get(Fault(column, kind), [])]
        return np.concatenate([np.zeros(0, dtype=np.int64), *found])

    def remarks(self, *kinds: Kind) -> list[str]:
        return [
            f"In {fault.column!r}, cells that {fault.kind.value}: {len(self.places(*fault))}; {example}."
            for fault, example in self._examples.items()
            if fault.kind in (kinds or Kind)
        ]

    def counts(self, declared: Declaration, users: Ints) -> Counts:
        """`users` gives each row's user, or -1. A user's shares of faulty cells are cut down to a norm of 1."""
        lengths = np.bincount(users[users >= 0])

        def shares(column: str, *kinds: Kind) -> tuple[Ints, Floats]:
            owners = users[self.places(column, *kinds)]
            touched, rows = np.unique(owners[owners >= 0], return_counts=True)
            return touched, np.minimum(rows / lengths[touched], 1)

        faulty = [shares(column, kind, *_COUNTED_WITH.get(kind, ())) for column, kind in tolerances(declared)]
        squares = np.zeros(len(lengths))
        for touched, share in faulty:
            squares[touched] += share**2
        norms = np.sqrt(np.maximum(squares, 1))
        blank = [shares(column.name, Kind.MISSING, Kind.UNDECLARED)[1].sum() for column in declared.cell_columns]
        return Counts(
            np.array([(share / norms[touched]).sum() for touched, share in faulty]),
            np.array(blank),
            np.count_nonzero(users < 0) / declared.horizon,
        )


def refusals(declared: Declaration, users: int, faulty: Noisy, blank: Noisy, unowned: Noisy) -> Iterator[str]:
    """The reasons not to go on, from the counts alone."""
    if declared.user and unowned.value > _PAST_THE_NOISE * unowned.sigma:
        yield f"rows have no id in {declared.user!r}, which is log.user; fill it in, or remove those rows"
    for (fault, tolerance), count in zip(tolerances(declared).items(), faulty.value, strict=True):
        if count > tolerance * users + _PAST_THE_NOISE * faulty.sigma:
            yield _reason(declared, fault)
    # No more than noise is filled, and surely under a tenth.
    least_filled = min(3 * blank.sigma, users / 10 - _PAST_THE_NOISE * blank.sigma)
    for column, count in zip(declared.cell_columns, blank.value, strict=True):
        if users - count <= least_filled + 1e-6:
            yield f"nearly every cell of {column.name!r} is missing or not as declared{_hints(declared, column.name)}"


def _reason(declared: Declaration, fault: Fault) -> str:
    name, hints = fault.column, _hints(declared, fault.column)
    return {
        Kind.CASE: f"ids in {name!r} differ in case alone; set log.ignore_case to true if they are one person's, and "
        "to false if not",
        Kind.UNORDERED: f"users repeat a step in {name!r}, which is log.step, or their steps are not all numbers or "
        "all dates; write a date as in 2024-03-01, or give log.date_format",
        Kind.TWO_WAYS: f'numbers in {name!r} {Kind.TWO_WAYS.value}, as 1,250 does; set log.decimal to "." or ","',
        Kind.CODE: f"numbers in {name!r} lie far outside its range, as codes for a missing value do; list the codes "
        f"as in log.missing_values: {{{name}: [999]}}, or give an empty list there if they are real, and to be clipped",
        Kind.UNDECLARED: f"over 5% of the cells of {name!r} are not as declared, or outside its range{hints}; mend "
        "the file or the declaration, list codes in log.missing_values, or set log.missing to fill or to drop",
        Kind.MISSING: f"cells of {name!r} are missing or not as declared, and log.missing is refuse{hints}",
    }[fault.kind]


def _hints(declared: Declaration, name: str) -> str:
    """They follow from the declaration, and not from a cell."""
    hints = []
    if any(column.name == name and not isinstance(column, Category) for column in declared.cell_columns):
        hints.append("for numbers such as 0,5, give log.decimal")
    if not declared.header and not declared.separator:
        hints.append("if the file is not split at commas, give log.separator")
    return f" ({'; '.join(hints)})" if hints else ""

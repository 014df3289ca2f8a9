"""The kinds of column that a log can declare. Each reads cells to numbers, with NaN for one that is missing."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np

from privlsvi.core.arrays import Floats
from privlsvi.core.errors import InputError
from privlsvi.logs.cells import Cells, level_key, numbers_of

Level = str | bool | int | float


@dataclass(frozen=True)
class Number:
    name: str
    low: float
    high: float

    def read(self, cells: Cells, mark: str) -> Floats:
        return numbers_of(cells, mark)


@dataclass(frozen=True)
class Category:
    """It reads a cell as the place of its level. Case matters only between levels that differ in nothing else."""

    name: str
    levels: Sequence[Level]

    @property
    def labels(self) -> list[str]:
        return list(map(str, self.levels))

    def require_distinct(self, key: str, mark: str) -> None:
        seen: dict[float | str, Level] = {}
        for level in self.levels:
            if level_key(level, mark) in seen:
                raise InputError(f"{key} has {seen[level_key(level, mark)]!r} and {level!r}, which match; keep one.")
            seen[level_key(level, mark)] = level

    def _places(self, mark: str) -> dict[float | str, int]:
        exact = {level_key(level, mark): place for place, level in enumerate(self.levels)}
        spellings = Counter(map(_folded, exact))
        return {_folded(key): place for key, place in exact.items() if spellings[_folded(key)] == 1} | exact

    def read(self, cells: Cells, mark: str) -> Floats:
        places = self._places(mark)

        def place_of(cell: Any) -> float:
            key = level_key(cell, mark)
            return places.get(key, places.get(_folded(key), math.nan))

        try:
            known = {cell: place_of(cell) for cell in set(cells)}
        except TypeError:  # A cell in memory may be a list.
            return np.array(list(map(place_of, cells)), dtype=float)
        return np.fromiter(map(known.__getitem__, cells), float, len(cells))


def _folded(key: float | str) -> float | str:
    return key.casefold() if isinstance(key, str) else key


@dataclass(frozen=True)
class CutNumber:
    """A number as a category. A cut belongs to the range above it."""

    name: str
    cuts: Sequence[float]

    @cached_property
    def labels(self) -> list[str]:
        between = [f"{low:.12g} to under {high:.12g}" for low, high in pairwise(self.cuts)]
        return [f"under {self.cuts[0]:.12g}", *between, f"{self.cuts[-1]:.12g} or more"]

    def read(self, cells: Cells, mark: str) -> Floats:
        numbers = numbers_of(cells, mark)
        return np.where(np.isnan(numbers), np.nan, np.searchsorted(self.cuts, numbers, "right"))


Column = Number | Category | CutNumber

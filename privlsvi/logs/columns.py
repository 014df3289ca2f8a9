"""The kinds of column that a log can declare. Their values are numbers, with NaN for a cell that is missing."""

import math
from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from privlsvi.core.arrays import Bools, Floats
from privlsvi.core.errors import InputError
from privlsvi.tables.cells import TRUTHS, Cells, each_text, label

Level = str | bool | int | float


@dataclass(frozen=True)
class Number:
    name: str
    low: float
    high: float

    @property
    def largest(self) -> float:
        return max(-self.low, self.high)

    def placed(self, numbers: Floats) -> Floats:
        return np.clip(numbers, self.low, self.high)

    def outside(self, numbers: Floats) -> tuple[Bools, Bools]:
        """Which lie outside the range, and which by its whole width or more, as codes do."""
        past = np.maximum(self.low - numbers, numbers - self.high)
        return past > 0, past >= self.high - self.low


@dataclass(frozen=True)
class Propensity(Number):
    """`low` is the least that was declared, or 0. What is no chance at all is missing."""

    def placed(self, numbers: Floats) -> Floats:
        return np.where((numbers > 0) & (numbers <= 1), np.maximum(numbers, self.low), np.nan)

    def outside(self, numbers: Floats) -> tuple[Bools, Bools]:
        """The least may have been declared rounded."""
        return (numbers > 0) & (numbers < 0.95 * self.low), np.zeros(len(numbers), dtype=bool)


@dataclass(frozen=True)
class Category:
    """It reads a cell as the place of its level. Case matters only between levels that differ in nothing else."""

    name: str
    levels: Sequence[Level]

    @property
    def labels(self) -> list[str]:
        return list(map(str, self.levels))

    def require_distinct(self, key: str) -> None:
        seen: dict[Hashable, Level] = {}
        for level in self.levels:
            if (spelling := label(str(level), ".")) in seen:
                raise InputError(f"{key} has {seen[spelling]!r} and {level!r}, which match; keep one.")
            seen[spelling] = level

    def read(self, cells: Cells, mark: str | None) -> Floats:
        """If the levels are a yes and a no, then any way of writing those matches."""
        exact = {label(text, mark): place for place, text in enumerate(self.labels)}
        loosened = _truth if sorted(map(_truth, exact), key=str) in ([0], [1], [0, 1]) else folded
        spellings = Counter(map(loosened, exact))
        loose = {loosened(key): place for key, place in exact.items() if spellings[loosened(key)] == 1}

        def place_of(text: str) -> float:
            key = label(text, mark)
            return exact.get(key, loose.get(loosened(key), math.nan))

        return each_text(cells, place_of)

    def placed(self, places: Floats) -> Floats:
        return places


def folded(key: Hashable) -> Hashable:
    return key.casefold() if isinstance(key, str) else key


def _truth(key: Hashable) -> Hashable:
    return TRUTHS.get(key.casefold(), key) if isinstance(key, str) else key


@dataclass(frozen=True)
class CutNumber:
    """A number as a category. A cut belongs to the range above it."""

    name: str
    cuts: Sequence[float]

    @cached_property
    def labels(self) -> list[str]:
        between = [f"{low:.12g} to under {high:.12g}" for low, high in pairwise(self.cuts)]
        return [f"under {self.cuts[0]:.12g}", *between, f"{self.cuts[-1]:.12g} or more"]

    @property
    def largest(self) -> float:
        return max(-self.cuts[0], self.cuts[-1])

    def placed(self, numbers: Floats) -> Floats:
        return np.where(np.isnan(numbers), np.nan, np.searchsorted(self.cuts, numbers, "right"))


Column = Number | Category | CutNumber

"""When releases are made. The grid cuts the users into cells, and reads public counts only."""

from bisect import bisect_right
from collections.abc import Sequence

from privlsvi.common.errors import BudgetError
from privlsvi.privacy.pace import Pace


class Grid:
    """Releases after each of `points` users, fixed in advance."""

    fixed = True

    def __init__(self, points: Sequence[int]) -> None:
        self.points = points
        self.users = 0
        self.passed = 0

    @property
    def next_point(self) -> int | None:
        return self.points[self.passed] if self.passed < len(self.points) else None

    @property
    def due(self) -> bool:
        """Whether the users so far end a cell."""
        return self.passed > 0 and self.points[self.passed - 1] == self.users

    def cell(self, index: int) -> int | None:
        """The number of users in a cell; None for the last one, which is never revealed."""
        return self.points[index] - (self.points[index - 1] if index else 0) if index < len(self.points) else None

    def advance(self, users: int) -> None:
        self.users += users
        self.passed = bisect_right(self.points, self.users, self.passed)

    def extend(self, last_update: int) -> None:
        """At the start and after each release: fix the end of the next cell, if it is still open."""

    def coming_cells(self, count: int, last_update: int) -> list[int]:
        """The lengths that up to `count` cells which are not fixed yet will have if no update comes."""
        return []

    def close(self) -> None:
        """No release will follow, so users send nothing more."""
        self.points = self.points[: self.passed]


class PacedGrid(Grid):
    """Each cell's end follows from the updates so far, and is fixed before any of its users arrives."""

    fixed = False

    def __init__(self, pace: Pace) -> None:
        super().__init__([])
        self._pace = pace

    def extend(self, last_update: int) -> None:
        if self.next_point is not None or not (self.due or self.users == 0):
            raise BudgetError("a release can be announced only at the one before it.")
        if point := self._pace.after(self.users, self.passed, last_update):
            self.points += [point]  # type: ignore[operator]

    def coming_cells(self, count: int, last_update: int) -> list[int]:
        lengths = []
        users = self.users
        for released in range(self.passed, self.passed + count):
            if (point := self._pace.after(users, released, last_update)) is None:
                break
            lengths.append(point - users)
            users = point
        return lengths

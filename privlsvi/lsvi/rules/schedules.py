"""Rules that replan at fixed episodes."""

from collections.abc import Sequence

from pydantic import Field

from privlsvi.common.errors import InputError
from privlsvi.common.settings import Whole
from privlsvi.lsvi.rules.base import Schedule


class EveryEpisode(Schedule):
    """Replan after every episode."""

    name = "every_episode"
    suits_step = True

    def grid(self, episodes: int) -> Sequence[int]:
        return range(1, episodes)


class Batches(Schedule):
    """Replan between `count` batches of equal length."""

    name = "batches"
    count: Whole = Field(ge=1, le=10**6, description="a whole number from 1 to 1e6")

    def grid(self, episodes: int) -> Sequence[int]:
        if self.count > episodes:
            raise InputError(f"switching.count is {self.count}; it must be at most episodes ({episodes}).")
        return [i * episodes // self.count for i in range(1, self.count)]


class Doubling(Schedule):
    """Replan after episodes 1, 2, 4, ..."""

    name = "doubling"

    def grid(self, episodes: int) -> Sequence[int]:
        return [2**i for i in range((episodes - 1).bit_length())]


class Geometric(Schedule):
    """Replan after episodes start (K / start)^(i / count), rounded, for i = 0 to count - 1."""

    name = "geometric"
    start: Whole = Field(ge=1, description="a whole number, at least 1")
    count: Whole = Field(ge=1, le=10**6, description="a whole number from 1 to 1e6")

    def grid(self, episodes: int) -> Sequence[int]:
        if self.start >= episodes:
            raise InputError(f"switching.start is {self.start}; it must be below episodes ({episodes}).")
        points = {round(self.start * (episodes / self.start) ** (i / self.count)) for i in range(self.count)}
        return sorted(points - {episodes})

"""What the fast engines search: consecutive episodes, all played by one policy."""

from collections.abc import Callable
from typing import Protocol

from privlsvi.privacy.transitions import Transitions


class EpisodeBatch(Protocol):
    length: int

    def split(self, at: int) -> tuple["EpisodeBatch", "EpisodeBatch"]:
        """The first `at` episodes and the rest, consistent with everything seen of the whole."""

    @property
    def transitions(self) -> Transitions:
        """The episodes, for the privatizer."""

    def totals(self) -> tuple[float, float | None]:
        """Their total return, and their regret if it is observed."""


class Sampler(Protocol):
    """Draws batches under one policy."""

    def draw(self, at_most: int, expected: int) -> EpisodeBatch:
        """Fresh episodes. The next update is about `expected` episodes away, which may guide their number."""

    def foresee(self, lengths: Callable[[], list[int]], next_length: int) -> None:
        """The lengths that the next draws will have unless the policy changes. A sampler may prepare them at once."""

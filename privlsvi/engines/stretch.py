"""What the fast engines search: consecutive episodes, all played by one policy."""

from collections.abc import Callable
from typing import Protocol

from privlsvi.arrays import Floats
from privlsvi.privacy.data import Episodes, Tally


class Stretch(Protocol):
    length: int

    @property
    def gram(self) -> Floats:
        """The sum of phi phi^T over the stretch, in the run's form."""

    def split(self, at: int) -> tuple["Stretch", "Stretch"]:
        """The first `at` episodes and the rest, consistent with everything seen of the whole."""

    @property
    def data(self) -> Episodes | Tally:
        """The episodes, for the privatizer."""

    def totals(self) -> tuple[float, float | None]:
        """Their total return, and their regret if it is observed."""


class Sampler(Protocol):
    """Draws stretches under one policy."""

    def draw(self, at_most: int, expected: int) -> Stretch:
        """Fresh episodes. The next update is about `expected` episodes away, which may guide their number."""

    def foresee(self, lengths: Callable[[], list[int]], next_length: int) -> None:
        """The lengths that the next draws will have unless the policy changes. A sampler may prepare them at once."""

"""The interface of a continual mechanism, and the noise process that the package makes of one."""

from abc import abstractmethod
from collections.abc import Callable
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import ArrayLike

from privlsvi.arrays import Floats
from privlsvi.common.parts import Part


class Mechanism(Part):
    """A way to release n running sums: as B (C x + z), where B C is the lower triangle of ones and z is noise."""

    prefix = "privacy."
    key = "privacy.mechanism"
    interface = "privlsvi.Mechanism"

    @abstractmethod
    def factorise(self, releases: int) -> tuple[ArrayLike, ArrayLike]:
        """B (n, m) and C (m, n). The package checks their product, and calibrates the noise to their norms."""


class Path(NamedTuple):
    """The noise (width, m) at m consecutive releases, and the state after the first i of them."""

    noise: Floats
    state_after: Callable[[int], Floats]


class CorrelatedNoise(Protocol):
    """The noise B z, in units of one draw. A state is (..., buffers, width), all zero at position 0."""

    buffers: int
    row_norm: float  # The largest of B.

    def column_norm(self, releases: int) -> float:
        """The largest column norm of the part of C that the first `releases` releases use."""

    def noise(self, state: Floats) -> Floats:
        """The noise (..., width) of the release at the state's position."""

    def jump(self, state: Floats, position: int, count: int, rng: np.random.Generator) -> Floats:
        """The state `count` releases later, with the law of as many single steps. `state` may be reused."""

    def path(self, state: Floats, position: int, count: int, rng: np.random.Generator) -> Path:
        """The next `count` releases from a state (buffers, width)."""

"""A basis of next states: psi(s), whose entries are non-negative and sum to 1."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np

from privlsvi.arrays import Bools, Floats, Ints, Observations


class Basis(Protocol):
    @property
    def size(self) -> int:
        """The length of psi."""

    def spread(self, states: Observations, weights: Floats, continues: Bools) -> tuple[Ints, Floats]:
        """For outcomes (H, n, O): the entries of psi that they fall on, and the weight on each, both (H, n, k).

        The entry after the last one takes the outcomes that do not continue.
        """


@dataclass(frozen=True)
class Indicator:
    """Finite states: psi(s) is the s-th basis vector."""

    size: int

    def spread(self, states: Observations, weights: Floats, continues: Bools) -> tuple[Ints, Floats]:
        return np.where(continues, states, self.size), weights

"""A basis of next states: psi(s), whose entries are non-negative and sum to 1."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np

from privlsvi.arrays import Observations
from privlsvi.features.vectors import Vectors


class Basis(Protocol):
    @property
    def size(self) -> int:
        """The length of psi."""

    def __call__(self, observations: Observations) -> Vectors:
        """psi of each observation, which `Transitions.checked` has found to have one."""


@dataclass(frozen=True)
class Indicator:
    """Finite states: psi(s) is the s-th basis vector."""

    size: int

    def __call__(self, observations: Observations) -> Vectors:
        return Vectors(np.ones((*observations.shape, 1)), observations[..., None], self.size)

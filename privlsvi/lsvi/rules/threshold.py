"""An adaptive rule's test against the reference matrices of the last update."""

from abc import ABC, abstractmethod
from collections.abc import Callable

import numpy as np
from scipy.optimize import brentq

from privlsvi.arrays import BLOCK_ENTRIES, Bools, Floats, Ints
from privlsvi.matrices.scales import Scales

# One-hot features land on the threshold exactly, where rounding must not decide.
TOLERANCE = 1 + 1e-9


class Threshold(ABC):
    """Matrices come in the run's form, one for each step; packed ones are the columns of a (width, n) array."""

    def __init__(self, alpha: float, reference: Floats, scales: Scales) -> None:
        self._alpha = alpha * TOLERANCE
        self._reference = reference
        self._layout = scales.layout
        self._steps = np.arange(len(reference))

    def fires(self, matrices: Floats) -> bool:
        """Whether the test fires at any step."""
        return bool(np.count_nonzero(self.fires_each(self._steps, self._layout.pack(matrices).T)))

    @abstractmethod
    def growth(self, matrices: Floats) -> Floats:
        """For each step, the number that is compared with alpha."""

    @abstractmethod
    def fires_each(self, steps: Ints, packed: Floats) -> Bools:
        """The test of n packed matrices, each against the reference of its step (n or 1)."""

    @abstractmethod
    def crossing(self, steps: Ints, start: Floats, end: Floats) -> float:
        """About how far from `start` to `end`, in [0, 1], the test first fires. It only guides the search."""


class GrowthThreshold(Threshold):
    """The test of any function of two dense stacks."""

    def __init__(
        self, alpha: float, reference: Floats, scales: Scales, function: Callable[[Floats, Floats], Floats]
    ) -> None:
        super().__init__(alpha, reference, scales)
        self._function = function

    def _growth_of(self, steps: Ints, matrices: Floats) -> Floats:
        steps = np.broadcast_to(steps, len(matrices))
        dense = self._layout.dense
        block = max(1, BLOCK_ENTRIES // self._layout.dimension**2)
        found = np.empty(len(matrices))
        for start in range(0, len(matrices), block):
            part = slice(start, start + block)
            found[part] = self._function(dense(self._reference[steps[part]]), dense(matrices[part].copy()))
        return found

    def growth(self, matrices: Floats) -> Floats:
        return self._growth_of(self._steps, matrices)

    def fires_each(self, steps: Ints, packed: Floats) -> Bools:
        return self._growth_of(steps, self._layout.unpack(packed.T)) > self._alpha

    def crossing(self, steps: Ints, start: Floats, end: Floats) -> float:
        def excess(share: float) -> float:
            return min(float(self._growth_of(steps, start + share * (end - start)).max()) - self._alpha, 1e300)

        return 0.0 if excess(0) >= 0 else 1.0 if excess(1) <= 0 else brentq(excess, 0, 1, xtol=1e-15, disp=False)

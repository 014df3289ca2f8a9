"""The note's rule: lambda_max(reference^-1 current) > alpha."""

import numpy as np

from privlsvi.arrays import Bools, Floats, Ints
from privlsvi.lsvi.rules.base import AdaptiveRule
from privlsvi.lsvi.rules.threshold import Threshold
from privlsvi.matrices import theory
from privlsvi.matrices.scales import Scales
from privlsvi.matrices.symmetric import worst_growth


class Rayleigh(AdaptiveRule):
    """Replan when some direction of some step's matrix has grown by more than `alpha`."""

    name = "rayleigh"
    monotone = True

    def growth(self, reference: Floats, current: Floats) -> Floats:
        return worst_growth(reference, current)

    def update_bound(self, scales: Scales) -> float | None:
        bound = theory.floored_update_bound if scales.floored else theory.update_bound
        return bound(self.alpha, scales.eta, scales.ridge, scales.matrix_count, scales.dimension, scales.samples)

    def bind_reference(self, reference: Floats, scales: Scales) -> Threshold:
        return _CholeskyThreshold(self.alpha, reference, scales)


class _CholeskyThreshold(Threshold):
    """The rule fires exactly when alpha reference - current is not positive definite, which is cheaper to test."""

    def __init__(self, alpha: float, reference: Floats, scales: Scales) -> None:
        super().__init__(alpha, reference, scales)
        self._limit = self._alpha * reference
        self._packed_limit = self._layout.pack(self._limit).T

    def growth(self, matrices: Floats) -> Floats:
        return self._layout.worst_growth(self._reference, matrices)

    def fires_each(self, steps: Ints, packed: Floats) -> Bools:
        return ~self._layout.is_positive_definite(self._packed_limit[:, steps] - packed)

    def crossing(self, steps: Ints, start: Floats, end: Floats) -> float:
        try:
            return 1 / max(1.0, float(self._layout.worst_growth(self._limit[steps] - start, end - start).max()))
        except np.linalg.LinAlgError:
            return 0.0

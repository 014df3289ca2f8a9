"""The usual rule: det(current) > alpha det(reference)."""

import numpy as np

from privlsvi.arrays import Bools, Floats, Ints
from privlsvi.lsvi.rules.base import AdaptiveRule
from privlsvi.lsvi.rules.threshold import Threshold
from privlsvi.matrices.scales import Scales


class Determinant(AdaptiveRule):
    """Replan when some step's determinant has grown by more than `alpha`."""

    name = "determinant"
    monotone = True

    def growth(self, reference: Floats, current: Floats) -> Floats:
        return np.maximum(np.linalg.eigvalsh(current), 0).prod(axis=-1) / np.linalg.det(reference)

    def bind_reference(self, reference: Floats, scales: Scales) -> Threshold:
        return _LogThreshold(self.alpha, reference, scales)


class _LogThreshold(Threshold):
    """Under a floored ridge both sides are floored. Otherwise a matrix that is not positive definite never fires."""

    def __init__(self, alpha: float, reference: Floats, scales: Scales) -> None:
        super().__init__(alpha, reference, scales)
        self._floor = scales.ridge if scales.floored and scales.eta > 0 else None
        self._limit = np.log(self._alpha) + self._layout.log_determinants(self._layout.pack(reference).T)

    def _logs(self, matrices: Floats) -> Floats:
        return self._layout.log_determinants(self._layout.pack(matrices).T, self._floor)

    def growth(self, matrices: Floats) -> Floats:
        return self._alpha * np.fmax(np.exp(np.minimum(self._logs(matrices) - self._limit, 600)), 0)

    def fires_each(self, steps: Ints, packed: Floats) -> Bools:
        return self._layout.log_determinants(packed, self._floor) > self._limit[steps]

    def crossing(self, steps: Ints, start: Floats, end: Floats) -> float:
        low, high = self._logs(start), self._logs(end)
        return float(np.clip(((self._limit[steps] - low) / np.maximum(high - low, 1e-12)).min(), 0, 1))

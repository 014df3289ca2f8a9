import numpy as np

import privlsvi


class Trace(privlsvi.AdaptiveRule):
    """Replan when the mean growth over all directions exceeds alpha."""

    monotone = True  # A larger `current` never lowers the growth.

    def growth(self, reference, current):  # Two stacks (..., d, d), to (...).
        return np.trace(np.linalg.solve(reference, current), axis1=-2, axis2=-1) / reference.shape[-1]

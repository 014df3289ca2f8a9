import numpy as np

import privlsvi


class Widening(privlsvi.AdaptiveRule):
    """Replan when some direction passes alpha * reference * (reference / lambda)^power.

    Early updates come sooner than at a fixed alpha, and late ones later. No theorem bounds their number.
    """

    monotone = True
    alpha: float = 2.0
    power: float = 0.4

    def growth(self, reference, current, ridge):
        values, vectors = np.linalg.eigh(reference)
        limits = values * (values / ridge) ** self.power
        whitening = vectors / np.sqrt(limits)[..., None, :]
        return np.linalg.eigvalsh(whitening.mT @ current @ whitening)[..., -1]

import numpy as np

import privlsvi


class Rlsvi(privlsvi.Planner):
    """Randomised LSVI, after Osband, Van Roy and Wen (2016): perturb the weights, and add no bonus."""

    spread: float = 1.0

    def plan(self, release):
        actions, values = [], None
        for h in reversed(range(release.horizon)):
            target, inverse = release.target(h, values), np.linalg.inv(release.covariances[h])
            variance = (self.spread * target.half_range) ** 2
            weights = release.rng.multivariate_normal(inverse @ target.vector, variance * inverse)
            q = target.centre + release.features @ weights  # (S, A)
            values = q.max(axis=1).clip(target.low, target.high)
            actions.insert(0, q.argmax(axis=1))
        return privlsvi.Policy(actions)

from functools import partial

import numpy as np

import privlsvi


class Rlsvi(privlsvi.Planner):
    """Randomised LSVI, after Osband, Van Roy and Wen (2016): perturb the weights, and add no bonus."""

    spread: float = 1.0

    def plan(self, release):
        steps, values = {}, None
        for h in reversed(range(release.horizon)):
            target = release.target(h, values)
            inverse = np.linalg.inv(release.covariances[h])
            variance = (self.spread * target.half_range) ** 2
            steps[h] = release.rng.multivariate_normal(inverse @ target.vector, variance * inverse)
            values = partial(best_value, target, steps[h])
        return privlsvi.Policy(choose=partial(best_action, steps))


def best_value(target, weights, features):  # Features are (n, A, d).
    return (target.centre + features @ weights).max(axis=1).clip(target.low, target.high)


def best_action(steps, h, features):
    return (features @ steps[h]).argmax(axis=1)

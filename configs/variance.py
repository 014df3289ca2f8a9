import numpy as np

import privlsvi


class InverseVariance(privlsvi.Weighting):
    """Weigh a step by the inverse variance of its next value, after LSVI-UCB++."""

    floor: float = 0.1  # The least variance, for values scaled to [0, 1].

    def weights(self, h, features, known):
        release = known.release
        # The width is 1 for an unseen feature. It is added, since a variance from little data may be too low.
        solved = np.linalg.solve(known.covariances[h], features.T).T
        variance = np.sqrt(release.ridge * (features * solved).sum(axis=1))

        def expected(values):  # Of the next state. The reward is in both targets, and cancels.
            one, none = release.target(h, values), release.target(h, 0 * values)
            fitted = np.linalg.solve(release.covariances[h], one.vector - none.vector)
            return one.centre - none.centre + features @ fitted

        if h + 1 < release.horizon:
            values = known.values[h + 1] / (np.ptp(np.append(known.values[h + 1], 0)) or 1)
            variance += np.clip(expected(values**2) - expected(values) ** 2, 0, 1 / 4)
        return known.level / np.maximum(variance, self.floor)

import numpy as np

import privlsvi


class Independent(privlsvi.Mechanism):
    """Fresh noise for each cell of the grid, so that it adds up along the run."""

    def factorise(self, releases):  # B and C, with B @ C the lower triangle of ones.
        return np.tri(releases), np.eye(releases)

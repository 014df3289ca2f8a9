"""Takes one arbitrary choice of LAPACK's out of the pinned runs.

With two buffers, `blt` factors a 2 x 2 correlation matrix. The signs of its eigenvectors then follow the last bit of
the diagonal, which differs between processors. Either sign gives noise of the same law, but another run.
"""

from unittest import mock

import numpy as np


def _eigh(matrix, eigh=np.linalg.eigh):
    values, vectors = eigh(matrix)
    return values, vectors * np.sign(vectors[1]) if matrix.shape == (2, 2) else vectors


fixed_signs = mock.patch.object(np.linalg, "eigh", _eigh)

"""Linear algebra on many symmetric matrices. A packed matrix is its upper triangle, row by row."""

import math
from functools import cache

import numpy as np
from scipy.linalg.lapack import dpotrf, dtrtri

from privlsvi.arrays import Floats, Ints


@cache
def _positions(dimension: int) -> tuple[Ints, Ints]:
    """Where each packed entry lies in the flat matrix, and where each matrix entry lies when packed."""
    rows, columns = np.triu_indices(dimension)
    packed_at = np.empty((dimension, dimension), dtype=np.int64)
    packed_at[rows, columns] = packed_at[columns, rows] = np.arange(len(rows))
    return rows * dimension + columns, packed_at


def _dimension(width: int) -> int:
    return math.isqrt(2 * width)


def pack(matrices: Floats) -> Floats:
    """(..., d, d) to (..., d (d + 1) / 2)."""
    d = matrices.shape[-1]
    return matrices.reshape(*matrices.shape[:-2], d * d).take(_positions(d)[0], axis=-1)


def unpack(packed: Floats) -> Floats:
    """(..., d (d + 1) / 2) to (..., d, d)."""
    return packed.take(_positions(_dimension(packed.shape[-1]))[1], axis=-1)


def log_determinants(packed: Floats) -> Floats:
    """ln det of n matrices, packed as (width, n); NaN for those that are not positive definite."""
    d = _dimension(len(packed))
    count = packed.shape[1]
    diagonals = _factor_together(packed, d) if d <= 32 and count >= 6 * d else _factor_each(packed)
    return 2 * np.log(diagonals).sum(axis=0)


def _factor_each(packed: Floats) -> Floats:
    """The Cholesky factors' diagonals (d, n), by one LAPACK call a matrix."""
    matrices = unpack(packed.T).astype(float, copy=False)
    for matrix in matrices.mT:
        if dpotrf(matrix, 1, 0, 1)[1]:  # lower, not cleaned, in place
            matrix[:] = np.nan
    return matrices.diagonal(0, 1, 2).T


def _factor_together(packed: Floats, d: int) -> Floats:
    """The same, with each arithmetic step done for all matrices at once: faster for many small ones."""
    factor = np.empty((d, d, packed.shape[1]))
    start = 0
    with np.errstate(all="ignore"):
        for j in range(d):
            column = packed[start : start + d - j]
            if j:
                column = column - np.einsum("kin,kn->in", factor[:j, j:], factor[:j, j])
            np.multiply(column, 1 / np.sqrt(column[0]), out=factor[j, j:])
            start += d - j
    return factor[np.arange(d), np.arange(d)]


def whiteners(matrices: Floats) -> Floats:
    """W with W^T M W = I, and so W W^T = M^-1, for positive definite matrices (..., d, d)."""
    factors = np.linalg.cholesky(matrices)
    inverses = [dtrtri(factor.T)[0] for factor in factors.reshape(-1, *factors.shape[-2:])]
    return np.array(inverses).reshape(factors.shape)


def worst_growth(reference: Floats, current: Floats) -> Floats:
    """lambda_max(reference^-1 current) for stacks (..., d, d), the reference positive definite."""
    whitener = whiteners(reference)
    return np.linalg.eigvalsh(whitener.mT @ current @ whitener)[..., -1]


def floor_eigenvalues(matrices: Floats, floor: float) -> tuple[Floats, int]:
    """Raise the eigenvalues of a stack (n, d, d) to `floor`. Also counts the matrices that changed."""
    shifted = matrices - floor * np.eye(matrices.shape[-1])
    low = np.isnan(log_determinants(pack(shifted).T))
    if not low.any():
        return matrices, 0
    values, vectors = np.linalg.eigh(matrices[low])
    floored = matrices.copy()
    floored[low] = (vectors * np.maximum(values, floor)[:, None, :]) @ vectors.mT
    return floored, int(low.sum())

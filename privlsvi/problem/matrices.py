"""Feature vectors and their covariance matrices.

Every stack of matrices has the shape (..., blocks, p, p). A diagonal matrix is d blocks of size 1, features of the
state have a block for each action, and a whole matrix is one block.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

from privlsvi.core.arrays import CACHED_ENTRIES, Bools, Floats, Ints
from privlsvi.core.stored import Stored


@dataclass
class Vectors(Stored):
    """Many vectors, each zero but for k entries: `rows` (..., k), which begin at the places `starts` (...).

    The entries follow one another, except on a mesh, whose corners lie at `offsets` (k,) from the start.
    """

    rows: Floats
    starts: Ints
    offsets: Ints | None = None

    def __len__(self) -> int:
        return len(self.starts)

    def __getitem__(self, index: Any) -> "Vectors":
        return Vectors(self.rows[index], self.starts[index], self.offsets)

    def take(self, index: Ints) -> "Vectors":
        """As `self[index]`, but several times quicker."""
        return Vectors(self.rows.take(index, axis=0), self.starts.take(index, axis=0), self.offsets)

    @property
    def places(self) -> Ints:
        """(k, ...). With the long axis last, NumPy's loops are several times quicker."""
        if self.rows.shape[-1] == 1:
            return self.starts[None]
        return np.add.outer(np.arange(self.rows.shape[-1]) if self.offsets is None else self.offsets, self.starts)

    @property
    def squared_norms(self) -> Floats:
        return np.einsum("...k,...k->...", self.rows, self.rows)

    def dense(self, size: int) -> Floats:
        """Each vector's own block of this size, written out in a new array. Size d gives the whole vector."""
        if self.offsets is None and self.rows.shape[-1] == size:
            return self.rows.copy()
        dense = np.zeros((self.starts.size, size))
        entries = self.rows.shape[-1]
        dense[np.arange(len(dense)), self.places.reshape(entries, -1) % size] = self.rows.reshape(-1, entries).T
        return dense.reshape(*self.starts.shape, size)

    def times(self, matrices: Floats) -> Floats:
        """The vectors (n, A) of every action, each times its own block of (blocks, p, q). Gives (n, A, q)."""
        blocks, size, _ = matrices.shape
        if size == 1:
            return self.rows * matrices[self.starts, 0]
        rows = self.rows if self.offsets is None and self.rows.shape[-1] == size else self.dense(size)
        if blocks == 1:
            return (rows.reshape(-1, size) @ matrices[0]).reshape(*self.starts.shape, -1)
        return (rows.swapaxes(0, 1) @ matrices).swapaxes(0, 1)


def joined(parts: list[Vectors]) -> Vectors:
    rows = np.concatenate([part.rows for part in parts])
    return Vectors(rows, np.concatenate([part.starts for part in parts]), parts[0].offsets)


def add_vectors(total: Floats, targets: Ints, weights: Floats, vectors: Vectors) -> None:
    """total[target] += weight * vector, for n vectors with m targets and weights each, given as (m, n)."""
    count, entries = vectors.rows.shape
    width = total.shape[-1]
    if entries == 1:
        np.add.at(total.reshape(-1), (targets * width + vectors.starts).ravel(), (weights * vectors.rows[:, 0]).ravel())
        return
    if vectors.offsets is None and targets.size * entries > max(total.size, CACHED_ENTRIES // 8):
        from scipy.sparse import csc_array  # Importing the package should not wait for SciPy.

        blocks = total.reshape(-1, entries)
        places = (targets * width + vectors.starts) // entries
        columns = np.arange(0, targets.size + 1, len(targets))
        blocks += csc_array((weights.T.ravel(), places.T.ravel(), columns), (len(blocks), count)) @ vectors.rows
        return
    places = vectors.places
    piece = max(1, CACHED_ENTRIES // (entries * len(targets)))
    for start in range(0, count, piece):
        part = slice(start, start + piece)
        at = targets[:, None, part] * width + places[:, part]
        np.add.at(total.reshape(-1), at.ravel(), (weights[:, None, part] * vectors.rows[part].T).ravel())


def gram(shape: tuple[int, ...], matrix: Ints, weights: Floats, vectors: Vectors) -> Floats:
    """The sums of w phi phi^T, in a stack of this shape. Each of the n vectors goes to its own `matrix`."""
    _, blocks, size, _ = shape
    total = np.zeros((math.prod(shape[:-1]), size))
    first = matrix * (blocks * size)
    if vectors.rows.shape[-1] == 1:
        places = (first + vectors.starts) * size + vectors.starts % size
        np.add.at(total.reshape(-1), places, weights * vectors.rows[:, 0] ** 2)
    elif _are_wide(vectors, len(total)):
        for members, block in _by_block(total, first, vectors):
            rows = vectors.rows.take(members, axis=0)
            block += (rows.T * weights.take(members)) @ rows
    else:
        in_block = Vectors(vectors.rows, vectors.starts % size, vectors.offsets)
        add_vectors(total, first + vectors.places, weights * vectors.rows.T, in_block)
    return total.reshape(shape)


def quadratic_forms(matrices: Floats, matrix: Ints, vectors: Vectors) -> Floats:
    """phi^T M phi for n vectors, each with its own `matrix` of the stack."""
    _, blocks, size, _ = matrices.shape
    lines = matrices.reshape(-1, size)
    first = matrix * (blocks * size)
    forms = np.empty(len(vectors))
    if _are_wide(vectors, len(lines)):
        for members, block in _by_block(lines, first, vectors):
            rows = vectors.rows.take(members, axis=0)
            forms[members] = np.vecdot(rows @ block, rows)
        return forms
    places = vectors.places
    piece = max(1, CACHED_ENTRIES // len(places) ** 2)
    for start in range(0, len(vectors), piece):
        part = slice(start, start + piece)
        rows = np.ascontiguousarray(vectors.rows[part].T)
        entries = lines.take((first[part] + places[:, None, part]) * size + places[:, part] % size)
        forms[part] = np.einsum("in,in->n", np.einsum("ijn,jn->in", entries, rows), rows)
    return forms


def _are_wide(vectors: Vectors, lines: int) -> bool:
    """Whether a matrix product for each block is quicker than visiting every entry."""
    count, entries = vectors.rows.shape
    return vectors.offsets is None and entries > 1 and count * entries**2 > 2000 * min(count, lines // entries)


def _by_block(lines: Floats, first: Ints, vectors: Vectors) -> Iterator[tuple[Ints, Floats]]:
    """The vectors that share a square of the stacked matrices, with a view of that square."""
    entries = vectors.rows.shape[-1]
    tops = first + vectors.starts
    order = tops.argsort(kind="stable")
    for members in np.split(order, np.flatnonzero(np.diff(tops[order])) + 1):
        top = tops[members[0]]
        left = top % lines.shape[-1]
        yield members, lines[top : top + entries, left : left + entries]


def written_out(matrices: Floats) -> Floats:
    """From (..., blocks, p, p) to a new array (..., d, d)."""
    *leading, blocks, size, _ = matrices.shape
    whole = np.zeros((*leading, blocks, size, blocks, size))
    np.einsum("...aiaj->...aij", whole)[...] = matrices
    return whole.reshape(*leading, blocks * size, blocks * size)


@cache
def triangle(blocks: int, size: int) -> tuple[Ints, Ints, Floats]:
    """A symmetric matrix is packed as the upper triangles of its blocks.

    Gives each packed entry's place in the flat matrix, each matrix entry's place when packed, and each packed
    entry's scale in the noise (W + W^T) / 2.
    """
    block, rows, columns = np.nonzero(np.broadcast_to(np.tri(size, dtype=bool).T, (blocks, size, size)))
    packed_at = np.empty((blocks, size, size), dtype=np.int64)
    packed_at[block, rows, columns] = packed_at[block, columns, rows] = np.arange(len(rows))
    return (block * size + rows) * size + columns, packed_at, np.where(rows == columns, 1, math.sqrt(0.5))


def spectrum(matrices: Floats) -> tuple[Floats, Floats]:
    """The eigenvalues (..., p) and the eigenvectors (..., p, p) of each block."""
    if matrices.shape[-1] == 1:
        return matrices[..., 0], np.ones(matrices.shape)
    return np.linalg.eigh(matrices)


def diagonals(matrices: Floats) -> Floats:
    """From (n, blocks, p, p) to (n, d)."""
    return matrices.diagonal(0, -2, -1).reshape(len(matrices), -1)


def eigenvalues(matrices: Floats) -> Floats:
    return matrices[..., 0] if matrices.shape[-1] == 1 else np.linalg.eigvalsh(matrices)


def floored(matrices: Floats, floor: float) -> Floats:
    """The matrices with any eigenvalue below `floor` raised to it."""
    if matrices.shape[-1] == 1:
        return np.maximum(matrices, floor)
    low = ~positive_definite(matrices - floor * np.eye(matrices.shape[-1]))
    if not low.any():
        return matrices
    values, vectors = np.linalg.eigh(matrices[low])
    raised = matrices.copy()
    raised[low] += (vectors * np.maximum(floor - values, 0)[:, None, :]) @ vectors.mT
    return raised


def worst_growth(reference: Floats, current: Floats) -> Floats:
    """lambda_max(reference^-1 current) of each block. The reference must be positive definite."""
    if reference.shape[-1] == 1:
        return (current / reference)[..., 0, 0]
    root = np.linalg.inv(np.linalg.cholesky(reference))
    return np.linalg.eigvalsh(root @ current @ root.mT)[..., -1]


def positive_definite(matrices: Floats) -> Bools:
    """Of each block."""
    return _cholesky_diagonals(matrices).min(axis=-1) > 0


def log_determinants(matrices: Floats) -> Floats:
    """ln det of each block, or NaN if it is not positive definite."""
    diagonals = _cholesky_diagonals(matrices)
    return 2 * np.log(np.where(diagonals > 0, diagonals, np.nan)).sum(axis=-1)


def _cholesky_diagonals(matrices: Floats) -> Floats:
    """(..., p). A block that has no factor gets an entry that is not positive."""
    size = matrices.shape[-1]
    if size == 1:
        return np.sqrt(np.maximum(matrices[..., 0], 0))
    if size <= 32 and matrices.size >= 6 * size**3:
        return _factored_together(matrices)
    try:
        factors = np.linalg.cholesky(matrices)
    except np.linalg.LinAlgError:  # NumPy does not say which of them failed.
        from scipy.linalg.lapack import dpotrf

        factors = np.array(matrices, order="C")
        for factor in factors.reshape(-1, size, size).mT:
            if dpotrf(factor, 1, 0, 1)[1]:  # lower, not cleaned, in place
                factor[:] = 0
    return factors.diagonal(0, -2, -1)


def _factored_together(matrices: Floats) -> Floats:
    """The same, with each step of the factorisation done for all at once, which is quicker for many small matrices."""
    size = matrices.shape[-1]
    entries = matrices.reshape(-1, size, size).transpose(1, 2, 0)
    factor = np.empty(entries.shape)
    with np.errstate(all="ignore"):
        for j in range(size):
            column = entries[j, j:] - np.einsum("kin,kn->in", factor[:j, j:], factor[:j, j]) if j else entries[0]
            np.multiply(column, 1 / np.sqrt(column[0]), out=factor[j, j:])
    return factor[np.arange(size), np.arange(size)].T.reshape(matrices.shape[:-1])

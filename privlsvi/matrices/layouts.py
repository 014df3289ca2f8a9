"""The layouts in which covariance matrices are held: whole (..., d, d), blocks (..., A, p, p) or diagonals (..., d).

Packed matrices are columns of a (width, n) array, which lets a test run on many at once.
"""

import math
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from privlsvi.arrays import Bools, Floats
from privlsvi.matrices import symmetric, theory
from privlsvi.matrices.regression import BlockRegression, DiagonalRegression, Regression


@dataclass(frozen=True)
class Full:
    dimension: int
    regression: ClassVar[type[Regression]] = Regression
    by_action: ClassVar[bool] = False  # Whether each action has a block of its own.

    @property
    def block_size(self) -> int:
        return self.dimension

    def inverse(self, matrices: Floats) -> Floats:
        """With a last axis as long as a block."""
        return np.linalg.inv(matrices)

    def diagonal(self, matrices: Floats) -> Floats:
        return matrices.diagonal(0, -2, -1)

    @property
    def width(self) -> int:
        return self.dimension * (self.dimension + 1) // 2

    def identity(self) -> Floats:
        return np.eye(self.dimension)

    def gram(self, features: Floats, weighted: Floats) -> Floats:
        """The sum of w phi phi^T, from phi and w phi, both (..., n, d)."""
        return features.mT @ weighted

    def pack(self, matrices: Floats) -> Floats:
        return symmetric.pack(matrices)

    def unpack(self, packed: Floats) -> Floats:
        return symmetric.unpack(packed)

    def dense(self, matrices: Floats) -> Floats:
        return matrices

    def noise_scales(self) -> Floats:
        """The scale of each packed entry of (Z + Z^T) / 2."""
        return self.pack(np.where(self.identity(), 1, math.sqrt(0.5)))

    def noise_norm_bound(self, matrices: int, failure: float) -> float:
        return theory.noise_norm_bound(self.dimension, matrices, failure)

    def is_positive_definite(self, packed: Floats) -> Bools:
        return ~np.isnan(symmetric.log_determinants(packed))

    def log_determinants(self, packed: Floats, floor: float | None = None) -> Floats:
        """NaN where a matrix is not positive definite, unless its eigenvalues are first raised to `floor`."""
        if floor is None:
            return symmetric.log_determinants(packed)
        return np.log(np.maximum(np.linalg.eigvalsh(self.unpack(packed.T)), floor)).sum(axis=-1)

    def floor(self, matrices: Floats, floor: float) -> tuple[Floats, int]:
        """The matrices with their eigenvalues raised to `floor`, and how many of them changed."""
        return symmetric.floor_eigenvalues(matrices, floor)

    def worst_growth(self, reference: Floats, current: Floats) -> Floats:
        """lambda_max(reference^-1 current). Raises LinAlgError unless the reference is positive definite."""
        return symmetric.worst_growth(reference, current)

    def eigenvalues(self, matrices: Floats) -> Floats:
        return np.linalg.eigvalsh(matrices)


@dataclass(frozen=True)
class Diagonal:
    """The same operations as `Full`, for features that are multiples of basis vectors."""

    dimension: int
    regression: ClassVar[type[Regression]] = DiagonalRegression
    by_action: ClassVar[bool] = False
    block_size: ClassVar[int] = 1

    def inverse(self, matrices: Floats) -> Floats:
        return 1 / matrices[..., None]

    def diagonal(self, matrices: Floats) -> Floats:
        return matrices

    @property
    def width(self) -> int:
        return self.dimension

    def identity(self) -> Floats:
        return np.ones(self.dimension)

    def gram(self, features: Floats, weighted: Floats) -> Floats:
        return np.einsum("...nd,...nd->...d", features, weighted)

    def pack(self, matrices: Floats) -> Floats:
        return matrices

    def unpack(self, packed: Floats) -> Floats:
        return packed

    def dense(self, matrices: Floats) -> Floats:
        return matrices[..., None] * np.eye(self.dimension)

    def noise_scales(self) -> Floats:
        return np.ones(self.dimension)

    def noise_norm_bound(self, matrices: int, failure: float) -> float:
        return math.sqrt(2 * math.log(2 * matrices * self.dimension / failure))

    def is_positive_definite(self, packed: Floats) -> Bools:
        return packed.min(axis=0) > 0

    def log_determinants(self, packed: Floats, floor: float | None = None) -> Floats:
        with np.errstate(all="ignore"):
            return np.log(packed if floor is None else np.maximum(packed, floor)).sum(axis=0)

    def floor(self, matrices: Floats, floor: float) -> tuple[Floats, int]:
        return np.maximum(matrices, floor), int((matrices.min(axis=-1) < floor).sum())

    def worst_growth(self, reference: Floats, current: Floats) -> Floats:
        if reference.min() <= 0:
            raise np.linalg.LinAlgError("the reference is not positive definite")
        return (current / reference).max(axis=-1)

    def eigenvalues(self, matrices: Floats) -> Floats:
        return matrices


@dataclass(frozen=True)
class Blocks:
    """The same operations, for features that each lie in one of `count` equal blocks."""

    dimension: int
    count: int
    regression: ClassVar[type[Regression]] = BlockRegression
    by_action: ClassVar[bool] = True

    @property
    def block_size(self) -> int:
        return self.dimension // self.count

    @property
    def _block(self) -> Full:
        return Full(self.block_size)

    def inverse(self, matrices: Floats) -> Floats:
        return np.linalg.inv(matrices)

    def diagonal(self, matrices: Floats) -> Floats:
        return self._block.diagonal(matrices).reshape(*matrices.shape[:-3], self.dimension)

    @property
    def width(self) -> int:
        return self.count * self._block.width

    def identity(self) -> Floats:
        return np.tile(self._block.identity(), (self.count, 1, 1))

    def gram(self, features: Floats, weighted: Floats) -> Floats:
        shape = (*features.shape[:-1], self.count, -1)
        return self._block.gram(*(each.reshape(shape).swapaxes(-2, -3) for each in (features, weighted)))

    def pack(self, matrices: Floats) -> Floats:
        return symmetric.pack(matrices).reshape(*matrices.shape[:-3], self.width)

    def unpack(self, packed: Floats) -> Floats:
        return symmetric.unpack(packed.reshape(*packed.shape[:-1], self.count, self._block.width))

    def dense(self, matrices: Floats) -> Floats:
        whole = np.einsum("...aij,ab->...aibj", matrices, np.eye(self.count))
        return whole.reshape(*matrices.shape[:-3], self.dimension, self.dimension)

    def noise_scales(self) -> Floats:
        return np.tile(self._block.noise_scales(), self.count)

    def noise_norm_bound(self, matrices: int, failure: float) -> float:
        return self._block.noise_norm_bound(self.count * matrices, failure)

    def is_positive_definite(self, packed: Floats) -> Bools:
        return ~np.isnan(self.log_determinants(packed))

    def log_determinants(self, packed: Floats, floor: float | None = None) -> Floats:
        blocks = np.hstack(np.split(packed, self.count))
        return self._block.log_determinants(blocks, floor).reshape(self.count, packed.shape[1]).sum(axis=0)

    def floor(self, matrices: Floats, floor: float) -> tuple[Floats, int]:
        floored = self._block.floor(matrices.reshape(-1, *matrices.shape[-2:]), floor)[0].reshape(matrices.shape)
        return floored, int((floored != matrices).any(axis=(1, 2, 3)).sum())

    def worst_growth(self, reference: Floats, current: Floats) -> Floats:
        return symmetric.worst_growth(reference, current).max(axis=-1)

    def eigenvalues(self, matrices: Floats) -> Floats:
        return self._block.eigenvalues(matrices)


Layout = Full | Diagonal | Blocks

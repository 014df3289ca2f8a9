"""Iterated ridge regression, for matrices in each layout.

With p iterations, M = lambda Lambda^-1 and F = Lambda^-1 (I + M + ... + M^(p-1)).
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from privlsvi.arrays import Floats
from privlsvi.features.tables import BlockTable, FeatureTable, OneHotTable
from privlsvi.matrices.symmetric import whiteners


class Estimate(ABC):
    """One matrix's regression, as seen from n feature vectors."""

    widths: Floats  # |phi| in the Lambda^-1 norm, (n,).

    @cached_property
    @abstractmethod
    def ridge_shares(self) -> Floats:
        """|M^p phi|, (n,): how much of the estimate at phi is the ridge's doing and not the data's."""

    @cached_property
    @abstractmethod
    def noise_gains(self) -> Floats:
        """|F phi|, (n,): the scale of the estimate's error from noise of scale 1 in y."""

    @abstractmethod
    def predict(self, vector: Floats) -> Floats:
        """phi^T F y, (n,)."""


@dataclass
class Regression:
    """The regressions of one update, one for each of its whole matrices."""

    matrices: Floats
    ridge: float
    iterations: int

    @cached_property
    def _whiteners(self) -> Floats:
        return whiteners(self.matrices)

    def at(self, index: int, features: Floats) -> Estimate:
        """At features (n, A, d)."""
        return _WhitenedEstimate(self, self._whiteners[index], features.reshape(-1, features.shape[-1]))

    def at_table(self, index: int, table: FeatureTable) -> Estimate:
        return self.at(index, table.dense)

    def weights(self, vectors: Floats) -> Floats:
        """F y for the target y of each step, (H, d)."""
        roots = self._whiteners
        solved = vectors.reshape(len(vectors), *roots.shape[1:-2], 1, -1) @ roots @ roots.mT
        return np.sum(self.terms(solved, roots), axis=0).reshape(vectors.shape)

    def terms(self, rows: Floats, whitener: Floats) -> list[Floats]:
        """The rows times I, M, ..., M^(p-1)."""
        terms = [rows]
        for _ in range(self.iterations - 1):
            terms.append(self.ridge * terms[-1] @ whitener @ whitener.mT)
        return terms


class BlockRegression(Regression):
    """Every action has the same features of the state, in a block of its own."""

    def at(self, index: int, features: Floats) -> Estimate:
        return _WhitenedEstimate(self, self._whiteners[index], features[:, 0, : self.matrices.shape[-1]])

    def at_table(self, index: int, table: FeatureTable) -> Estimate:
        assert isinstance(table, BlockTable)
        return _WhitenedEstimate(self, self._whiteners[index], table.rows)


class DiagonalRegression(Regression):
    """For a table of one-hot features."""

    @cached_property
    def _whiteners(self) -> Floats:
        return self.matrices[..., None] ** -0.5 * np.eye(self.matrices.shape[-1])

    def at_table(self, index: int, table: FeatureTable) -> Estimate:
        assert isinstance(table, OneHotTable)
        return _OneHotEstimate(self, self.matrices[index], table)

    def weights(self, vectors: Floats) -> Floats:
        return vectors / self.matrices * self.gains(self.ridge / self.matrices)

    def gains(self, shares: Floats) -> Floats | int:
        """I + M + ... + M^(p-1), from the diagonal of M."""
        return 1 + sum(shares**power for power in range(1, self.iterations))


class _WhitenedEstimate(Estimate):
    """At features (n, d), for a whitener W with W W^T = Lambda^-1.

    Or at every action of features of the state (n, p), for one whitener (A, p, p) of each block.
    """

    def __init__(self, regression: Regression, whitener: Floats, features: Floats) -> None:
        self._regression = regression
        self._whitener = whitener
        self._whitened = features @ whitener
        self.widths = _norms(self._whitened)

    @cached_property
    def _terms(self) -> list[Floats]:
        return self._regression.terms(self._whitened @ self._whitener.mT, self._whitener)

    @cached_property
    def ridge_shares(self) -> Floats:
        return self._regression.ridge * _norms(self._terms[-1])

    @cached_property
    def noise_gains(self) -> Floats:
        return _norms(np.sum(self._terms, axis=0))

    def predict(self, vector: Floats) -> Floats:
        rows = vector.reshape(*self._whitener.shape[:-2], 1, -1)
        carried = np.add.reduce(self._regression.terms(rows, self._whitener))
        return (self._whitened @ (carried @ self._whitener).mT)[..., 0].T.ravel()


def _norms(vectors: Floats) -> Floats:
    return np.sqrt(np.einsum("...d,...d->...", vectors, vectors)).T.ravel()


class _OneHotEstimate(Estimate):
    def __init__(self, regression: DiagonalRegression, diagonal: Floats, table: OneHotTable) -> None:
        self._axes = table.axes.ravel()
        self._lengths = table.lengths.ravel()
        self._iterations = regression.iterations
        self._shares = regression.ridge / diagonal[self._axes]
        solved = self._lengths / diagonal[self._axes]
        self.widths = np.sqrt(self._lengths * solved)
        self._gains = solved * regression.gains(self._shares)

    @cached_property
    def ridge_shares(self) -> Floats:
        return np.abs(self._lengths) * self._shares**self._iterations

    @cached_property
    def noise_gains(self) -> Floats:
        return np.abs(self._gains)

    def predict(self, vector: Floats) -> Floats:
        return self._gains * vector[self._axes]

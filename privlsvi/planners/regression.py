"""One step's ridge regression, as seen from n feature vectors."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cached_property

import numpy as np

from privlsvi.arrays import Floats
from privlsvi.mdp.features import OneHotTable
from privlsvi.planners.release import Release


class RidgeRegression(ABC):
    widths: Floats  # |phi| in the Lambda^-1 norm, (n,).

    @cached_property
    @abstractmethod
    def ridge_shares(self) -> Floats:
        """lambda |Lambda^-1 phi|, (n,): how much of the estimate at phi is the ridge's doing and not the data's."""

    @abstractmethod
    def predict(self, vector: Floats) -> Floats:
        """phi^T Lambda^-1 y, (n,)."""


class DenseRegression(RidgeRegression):
    """At features (n, d), for a whitener W with W W^T = Lambda^-1."""

    def __init__(self, whitener: Floats, features: Floats, ridge: float) -> None:
        self._whitener, self._ridge, self._whitened = whitener, ridge, features @ whitener
        self.widths = _norms(self._whitened)

    @cached_property
    def ridge_shares(self) -> Floats:
        return self._ridge * _norms(self._whitened @ self._whitener.T)

    def predict(self, vector: Floats) -> Floats:
        return self._whitened @ (vector @ self._whitener)


def _norms(vectors: Floats) -> Floats:
    return np.sqrt(np.einsum("nd,nd->n", vectors, vectors))


class DiagonalRegression(RidgeRegression):
    """At all pairs of a table of one-hot features."""

    def __init__(self, diagonal: Floats, table: OneHotTable, ridge: float) -> None:
        self._axes, lengths, self._ridge = table.axes.ravel(), table.lengths.ravel(), ridge
        self._solved = lengths / diagonal[self._axes]
        self.widths = np.sqrt(lengths * self._solved)

    @cached_property
    def ridge_shares(self) -> Floats:
        return self._ridge * np.abs(self._solved)

    def predict(self, vector: Floats) -> Floats:
        return self._solved * vector[self._axes]


class Fit:
    """What a bonus sees at one step. Its arrays are copies, which the bonus may change."""

    def __init__(self, regression: RidgeRegression, features: Callable[[], Floats], release: Release, h: int) -> None:
        self._regression, self._features, self._release, self._h = regression, features, release, h
        self.widths = regression.widths.copy()

    @cached_property
    def ridge_shares(self) -> Floats:
        return self._regression.ridge_shares.copy()

    @cached_property
    def features(self) -> Floats:
        """(n, d)."""
        return self._features().reshape(len(self.widths), -1).copy()

    @cached_property
    def covariance(self) -> Floats:
        """Lambda, (d, d)."""
        context = self._release.context
        return context.scales.layout.dense(self._release.matrices[context.index(self._h)]).copy()

    @cached_property
    def release(self) -> Release:
        return self._release.view()

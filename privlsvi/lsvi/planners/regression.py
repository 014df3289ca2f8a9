"""One step's ridge regression, as seen from n feature vectors."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cached_property

import numpy as np

from privlsvi.arrays import Floats
from privlsvi.features.tables import OneHotTable
from privlsvi.lsvi.planners.release import Release


class RidgeRegression(ABC):
    """With p iterations of the ridge, M = lambda Lambda^-1 and F = Lambda^-1 (I + M + ... + M^(p-1))."""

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


class DenseRegression(RidgeRegression):
    """At features (n, d), for a whitener W with W W^T = Lambda^-1.

    Or at every action of features of the state (n, p), for one whitener (A, p, p) of each block.
    """

    def __init__(self, whitener: Floats, features: Floats, ridge: float, iterations: int) -> None:
        self._whitener, self._ridge, self._iterations = whitener, ridge, iterations
        self._whitened = features @ whitener
        self.widths = _norms(self._whitened)

    @cached_property
    def _terms(self) -> list[Floats]:
        return ridge_terms(self._whitened @ self._whitener.mT, self._whitener, self._ridge, self._iterations)

    @cached_property
    def ridge_shares(self) -> Floats:
        return self._ridge * _norms(self._terms[-1])

    @cached_property
    def noise_gains(self) -> Floats:
        return _norms(np.sum(self._terms, axis=0))

    def predict(self, vector: Floats) -> Floats:
        rows = vector.reshape(*self._whitener.shape[:-2], 1, -1)
        carried = np.add.reduce(ridge_terms(rows, self._whitener, self._ridge, self._iterations))
        return (self._whitened @ (carried @ self._whitener).mT)[..., 0].T.ravel()


def ridge_terms(rows: Floats, whitener: Floats, ridge: float, iterations: int) -> list[Floats]:
    """The rows times I, M, ..., M^(p-1)."""
    terms = [rows]
    for _ in range(iterations - 1):
        terms.append(ridge * terms[-1] @ whitener @ whitener.mT)
    return terms


def _norms(vectors: Floats) -> Floats:
    return np.sqrt(np.einsum("...d,...d->...", vectors, vectors)).T.ravel()


class DiagonalRegression(RidgeRegression):
    """At all pairs of a table of one-hot features."""

    def __init__(self, diagonal: Floats, table: OneHotTable, ridge: float, iterations: int) -> None:
        self._axes, self._lengths, self._iterations = table.axes.ravel(), table.lengths.ravel(), iterations
        solved, self._shares = self._lengths / diagonal[self._axes], ridge / diagonal[self._axes]
        self.widths = np.sqrt(self._lengths * solved)
        self._gains = solved * diagonal_gains(self._shares, iterations)

    @cached_property
    def ridge_shares(self) -> Floats:
        return np.abs(self._lengths) * self._shares**self._iterations

    @cached_property
    def noise_gains(self) -> Floats:
        return np.abs(self._gains)

    def predict(self, vector: Floats) -> Floats:
        return self._gains * vector[self._axes]


def diagonal_gains(shares: Floats, iterations: int) -> Floats | int:
    """I + M + ... + M^(p-1), for a diagonal M."""
    return 1 + sum(shares**power for power in range(1, iterations))


class Fit:
    """What a bonus sees at one step. Its arrays are copies, which the bonus may change."""

    def __init__(self, regression: RidgeRegression, features: Callable[[], Floats], release: Release, h: int) -> None:
        self._regression, self._features, self._release, self._h = regression, features, release, h
        self.widths = regression.widths.copy()

    @cached_property
    def ridge_shares(self) -> Floats:
        return self._regression.ridge_shares.copy()

    @cached_property
    def noise_gains(self) -> Floats:
        return self._regression.noise_gains.copy()

    @cached_property
    def trace(self) -> float:
        """Of Lambda."""
        context = self._release.context
        return float(np.vdot(self._release.matrices[context.index(self._h)], context.scales.layout.identity()))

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

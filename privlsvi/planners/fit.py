"""One step's covariance, as seen from n feature vectors."""

from abc import ABC, abstractmethod
from functools import cached_property

import numpy as np

from privlsvi.arrays import Floats
from privlsvi.mdp.features import FeatureTable
from privlsvi.privacy.release import Release


class Fit(ABC):
    """What a bonus sees. `widths` is |phi| in the Lambda^-1 norm, (n,)."""

    release: Release
    widths: Floats

    @property
    @abstractmethod
    def features(self) -> Floats:
        """(n, d)."""

    @property
    @abstractmethod
    def covariance(self) -> Floats:
        """Lambda, (d, d)."""

    @cached_property
    @abstractmethod
    def ridge_shares(self) -> Floats:
        """lambda |Lambda^-1 phi|, (n,): how much of the estimate at phi is the ridge's doing and not the data's."""

    @abstractmethod
    def predict(self, vector: Floats) -> Floats:
        """phi^T Lambda^-1 y, (n,)."""


class DenseFit(Fit):
    def __init__(self, release: Release, matrix: Floats, whitener: Floats, features: Floats) -> None:
        self.release, self._matrix, self._whitener, self._features = release, matrix, whitener, features
        self._whitened = features @ whitener  # W W^T = Lambda^-1
        self.widths = np.sqrt(np.einsum("nd,nd->n", self._whitened, self._whitened))

    @property
    def features(self) -> Floats:
        return self._features

    @property
    def covariance(self) -> Floats:
        return self._matrix.copy()

    @cached_property
    def ridge_shares(self) -> Floats:
        solved = self._whitened @ self._whitener.T
        return self.release.ridge * np.sqrt(np.einsum("nd,nd->n", solved, solved))

    def predict(self, vector: Floats) -> Floats:
        return self._whitened @ (vector @ self._whitener)


class DiagonalFit(Fit):
    """At all pairs of a table of one-hot features."""

    def __init__(self, release: Release, diagonal: Floats, table: FeatureTable) -> None:
        self.release, self._diagonal, self._table = release, diagonal, table
        self._axes, lengths = table.axes.ravel(), table.lengths.ravel()
        self._solved = lengths / diagonal[self._axes]
        self.widths = np.sqrt(lengths * self._solved)

    @property
    def features(self) -> Floats:
        return self._table.dense.reshape(-1, self._table.dimension)

    @property
    def covariance(self) -> Floats:
        return np.diag(self._diagonal)

    @cached_property
    def ridge_shares(self) -> Floats:
        return self.release.ridge * np.abs(self._solved)

    def predict(self, vector: Floats) -> Floats:
        return self._solved * vector[self._axes]

"""What a bonus sees of one step's regression."""

from collections.abc import Callable
from functools import cached_property

import numpy as np

from privlsvi.arrays import Floats
from privlsvi.lsvi.planners.release import Release
from privlsvi.matrices.regression import Estimate


class Fit:
    """What a bonus sees at one step. Its arrays are copies, which the bonus may change."""

    def __init__(self, estimate: Estimate, features: Callable[[], Floats], release: Release, h: int) -> None:
        self._estimate = estimate
        self._features = features
        self._release = release
        self._h = h
        self.widths = estimate.widths.copy()

    @cached_property
    def ridge_shares(self) -> Floats:
        return self._estimate.ridge_shares.copy()

    @cached_property
    def noise_gains(self) -> Floats:
        return self._estimate.noise_gains.copy()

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

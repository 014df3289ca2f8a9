"""The learner as a simulator runs it. What is added here reads the clean sums, and changes no release or policy."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial
from typing import Self

import numpy as np

from privlsvi.arrays import Floats
from privlsvi.learning import EpisodeBatch, Measurements, Sampler
from privlsvi.lsvi.learner import LsviLearner
from privlsvi.lsvi.rules.threshold import Threshold
from privlsvi.lsvi.search import Search
from privlsvi.privacy.statistics import Gram

CERTIFICATE_FAILURE = 1e-9


class SimulatedLsvi(LsviLearner):
    """It keeps diagnostics, and searches for the next update where the rule allows that."""

    def start(self) -> Self:
        super().start()
        scales = self.protocol.scales
        self._measured = Measurements(0, scales.ridge, scales.eta, self.method.update_bound)
        self._last_clean = self._clean()
        self._expected_stretch = 0  # A running mean of the episodes between updates.
        return self

    def update(self) -> None:
        threshold = self.threshold
        updates = len(self.updates)
        super().update()
        if len(self.updates) > updates:
            self._measure_update(threshold)

    def _measure_update(self, fired: Threshold | None) -> None:
        measured = self._measured
        scales = self.protocol.scales
        if fired:
            growth = fired.growth(self.covariances)
            measured.fired_steps.append(None if self.protocol.pooled else int(growth.argmax()))
            measured.fired_growth.append(float(growth.max()))
        clean = self._clean()
        noisy = self.protocol.calibration.added_noise is not None
        measured.noise_over_eta.append(
            float(np.abs(scales.layout.eigenvalues(self.covariances - clean)).max()) / scales.eta if noisy else 0.0
        )
        measured.clean_growth.append(self._growth_to(clean))
        self._last_clean = clean

    def measurements(self) -> Measurements:
        releases = self.privatizer.ledger.releases
        return replace(
            self._measured, releases=releases, floored=self.floored, final_growth=self._growth_to(self._clean())
        )

    def _clean(self) -> Floats:
        return self.privatizer.unprotected(Gram.name).clean + self._ridge

    def _growth_to(self, clean: Floats) -> float:
        return float(self.protocol.scales.layout.worst_growth(self._last_clean, clean).max())

    def draw_to_stop(self, sampler: Sampler, feed: Callable[[EpisodeBatch], None]) -> None:
        """A monotone rule on a fixed grid is searched. Any other is tested at every grid point."""
        stop = self.next_stop
        if stop and self.threshold and self._searchable:
            self._search(sampler, Search(self, self.threshold, feed, self._noise_margin))
            return
        if stop and not self.grid.fixed:
            ahead = 2 + 2 * self.grid.passed // (1 + len(self.updates))  # A few more than usually precede an update.
            sampler.foresee(partial(self.grid.coming_cells, ahead, self.last_update), stop - self.users)
        super().draw_to_stop(sampler, feed)

    def _search(self, sampler: Sampler, search: Search) -> None:
        start = self.users
        points = self.grid.points
        fired = False
        while not fired and self.users < points[-1]:
            expected = max(self._expected_stretch, self.users - start, points[0])
            fired = search.scan(sampler.draw(points[-1] - self.users, expected))
        self._expected_stretch = (self._expected_stretch + self.users - start) // 2

    @cached_property
    def _searchable(self) -> bool:
        if not (self.method.rule.monotone and self.grid.fixed):
            return False
        noise = self.protocol.calibration.added_noise
        points = self.grid.points
        return noise is None or noise.position(len(points), points[-1]) == len(points)  # One draw for each release.

    @cached_property
    def _noise_margin(self) -> float:
        calibration = self.protocol.calibration
        return calibration.matrix_noise_bound(CERTIFICATE_FAILURE) if calibration.added_noise else 0.0

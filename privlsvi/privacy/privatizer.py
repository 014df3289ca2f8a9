"""The one door to the raw data: checked episodes go in, and releases that the ledger has charged come out."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import partial

import numpy as np

from privlsvi.arrays import Floats
from privlsvi.common.errors import BudgetError
from privlsvi.common.seeding import stream
from privlsvi.privacy.calibration import Calibration
from privlsvi.privacy.data import Episodes, Tally
from privlsvi.privacy.history import statistics_shape
from privlsvi.privacy.ledger import Ledger
from privlsvi.privacy.noise import ContinualNoise
from privlsvi.privacy.parties import Curator, Federation, Parties, Users, Wiretap
from privlsvi.privacy.release import FreshTargets, Public, Release, Statistics, Target, ValueFunction, target_range


class SimulatorView:
    """What only a simulator may see. It stands outside the guarantee, and no rule or planner is given one."""

    def __init__(self, parties: Parties, noise: ContinualNoise | None) -> None:
        self._parties = parties
        self.noise = noise  # Of the matrices, ahead of time. None without noise, and among real parties.

    @property
    def gram(self) -> Floats:
        """The clean sums of phi phi^T."""
        return self._parties.clean_gram


class Privatizer:
    """With `real_parties`, each silo or user makes its own messages. Without, their summed noise is drawn directly."""

    def __init__(
        self, calibration: Calibration, seed: int | None, real_parties: bool, wiretap: Wiretap | None = None
    ) -> None:
        self._calibration, self._target_rng = calibration, stream(seed, "target noise")
        self._ridge = calibration.scales.ridge * calibration.scales.form.identity()
        self._announced: list[int] = []
        self._grid: Sequence[int] = self._announced if calibration.pace else calibration.grid
        self._curator: Curator | None = None
        self._parties: Parties
        if not (real_parties and calibration.process) or calibration.privacy.trust == "central":
            self._parties = self._curator = Curator(calibration, calibration.spread, seed)
        else:
            self._parties = (Federation if calibration.privacy.continual else Users)(calibration, seed, wiretap)
        self.episodes = 0
        self._passed = 0  # Grid points.
        self.ledger = Ledger(calibration)

    def simulator_view(self) -> SimulatorView:
        return SimulatorView(self._parties, self._curator.matrix_noise if self._curator else None)

    @property
    def next_release(self) -> int | None:
        """The first grid point after the episodes taken in so far."""
        return self._grid[self._passed] if self._passed < len(self._grid) else None

    @property
    def on_grid(self) -> bool:
        return self._passed > 0 and self._grid[self._passed - 1] == self.episodes

    def announce(self, point: int) -> None:
        """Add a point to a paced grid. A cell's end is fixed before any of its users arrives."""
        if self.next_release is not None or not (self.on_grid or self.episodes == 0) or point <= self.episodes:
            raise BudgetError("a release can be announced only at the one before it, and for a later episode.")
        if len(self._announced) >= self._calibration.releases:
            raise BudgetError(f"the noise is calibrated for {self._calibration.releases} releases, and no more.")
        self._announced.append(point)

    def close_grid(self) -> None:
        """No release will follow, so users send nothing more."""
        self._grid = self._grid[: self._passed]

    def add(self, data: Episodes | Tally) -> None:
        """Take episodes in. Every bound that the noise is calibrated to is checked before anything changes."""
        if self.episodes + data.length > self._calibration.episodes:
            raise BudgetError(f"the noise is calibrated for {self._calibration.episodes} episodes, and no more.")
        data, end = data.checked(self._calibration.problem), self.next_release
        cell = None if end is None else end - (self._grid[self._passed - 1] if self._passed else 0)
        if cell and self._calibration.privacy.trust == "local":
            self.ledger.charge_local_message()
        self._parties.add(data, cell)
        self.episodes += data.length
        self._passed = bisect_right(self._grid, self.episodes, self._passed)

    def _charge(self) -> int:
        """Charge the release that is due, and give the position of its noise."""
        if not self.on_grid:
            raise BudgetError(f"episode {self.episodes} is off the grid; the budget covers no release there.")
        self.ledger.charge_grid(self._passed)
        return self._calibration.noise_position(self._passed, self.episodes)

    def release_covariances(self) -> Floats:
        """lambda I + sum of phi phi^T + E, for each step. Only at grid points."""
        return self._parties.matrices(self._charge(), self._ridge)

    def release_statistics(self) -> Floats:
        """R~ and T~. Only at grid points."""
        if not self._calibration.statistics:
            raise BudgetError("the budget is spent on fresh targets, and covers no statistics.")
        return self._parties.statistics(self._charge())

    def release_target(self, update: int, h: int, next_value: ValueFunction | None) -> Target:
        """sum of phi (r + V(s') - centre), with fresh noise, for update 1, 2, ..."""
        calibration = self._calibration
        if calibration.statistics or self._curator is None:
            raise BudgetError("the budget is spent on statistics, and covers no fresh target.")
        ranges = target_range(calibration, *(next_value[1:] if next_value else (0.0, 0.0)))
        sensitivity = 2 * ranges[3]
        sigma = calibration.target_sigma(update, sensitivity)
        self.ledger.charge_target(sensitivity, sigma)
        if sensitivity == 0:  # Every term is 0, and its rounding error must not get out.
            return Target(np.zeros(calibration.problem.dimension), *ranges, 0.0, h)
        vector = self._curator.history.target(h, next_value.clipped if next_value else None, ranges[2])
        return Target(vector + self._target_noise(sigma), *ranges, sigma, h)

    def _target_noise(self, sigma: float) -> Floats:
        return self._target_rng.normal(0, sigma, self._calibration.problem.dimension)

    def release(self, update: int, public: Public) -> Release:
        """What the planner sees at update 1, 2, ..., or at update 0 before there is any data."""
        calibration = self._calibration
        if calibration.statistics and update:
            return Statistics(public, self.release_statistics(), calibration.largest_statistics_scale)
        if calibration.statistics:
            return Statistics(public, np.zeros(statistics_shape(calibration)), 0.0)
        return FreshTargets(public, partial(self.release_target, update)) if update else Release(public)

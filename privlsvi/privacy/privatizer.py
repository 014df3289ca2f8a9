"""The one door to the raw data: checked transitions go in, and releases that the ledger has charged come out."""

import math
from functools import cache, partial

import numpy as np

from privlsvi.arrays import Floats
from privlsvi.common.errors import BudgetError
from privlsvi.common.seeding import stream
from privlsvi.features.stateless import FeatureWatch
from privlsvi.privacy.calibrating import CalibratedStatistic
from privlsvi.privacy.ledger import Ledger
from privlsvi.privacy.protocol import ReleaseProtocol
from privlsvi.privacy.statistics import CutUserCount
from privlsvi.privacy.sums import Curator, PrivateSum, Wiretap
from privlsvi.privacy.targets import ValueFunction, target_data
from privlsvi.privacy.transitions import Transitions
from privlsvi.privacy.trust import Central
from privlsvi.privacy.weights import WeightFunction, unit_weights


class Privatizer:
    """With `real_parties`, each silo or user makes its own messages. Without, their summed noise is drawn directly."""

    def __init__(
        self, protocol: ReleaseProtocol, seed: int | None, real_parties: bool, wiretap: Wiretap = lambda message: None
    ) -> None:
        self._protocol = protocol
        calibration = protocol.calibration
        streams = cache(partial(stream, seed))
        noise = calibration.added_noise
        self.grid = protocol.new_grid()
        self.ledger = Ledger(calibration)
        self._has_parties = bool(real_parties and noise) and calibration.trust.name != Central.name

        def private_sum(name: str, each: CalibratedStatistic) -> PrivateSum:
            if real_parties and noise:
                return calibration.trust.private_sum(each.statistic, noise.process, each.party_sigma, streams, wiretap)
            rng = streams(each.statistic.stream)
            return Curator(each.statistic, noise and noise.process, calibration.summed_sigma(name), rng)

        self._sums = {name: private_sum(name, each) for name, each in calibration.sums.items()}
        self._target_data = target_data(protocol.problem, protocol.episodes) if protocol.targets else None
        self._watch = FeatureWatch(protocol.problem.features, calibration.privacy.private)
        self._target_rng = streams("target noise")
        self._ask: WeightFunction = unit_weights

    def weigh_by(self, ask: WeightFunction) -> None:
        """Fix what weights the next cell's steps want, before any of its users arrives."""
        if self.grid.users:
            self._require_due()
        self._ask = ask

    def add(self, transitions: Transitions) -> None:
        """Take users in. Every bound that the noise is calibrated to is checked before anything changes."""
        if self.grid.users + transitions.users > self._protocol.episodes:
            raise BudgetError(f"the noise is calibrated for {self._protocol.episodes} episodes, and no more.")
        transitions = transitions.checked(self._protocol.problem)
        cell = self.grid.cell(self.grid.passed)
        if self.grid.users + transitions.users >= (self.grid.next_point or math.inf):
            self._watch.require_unchanged()
        transitions = self._protocol.allowance.spend(transitions, self._ask)
        if cell:
            self.ledger.charge_message()
        for users in transitions.one_by_one() if self._has_parties else [transitions]:
            for each in self._sums.values():
                each.add(users, cell)
        if self._target_data:
            self._target_data.add(transitions)
        self.grid.advance(transitions.users)

    def release(self, name: str, plus: Floats | float = 0.0) -> Floats:
        """The noisy running sum of a statistic, plus something public. Only at grid points."""
        self._require_due()
        self.ledger.charge_grid(self.grid.passed)
        noise = self._protocol.calibration.noise
        return self._sums[name].release(noise.position(self.grid.passed, self.grid.users) if noise else 0, plus)

    def release_cuts(self) -> float:
        self.ledger.cut_users = count = self.release(CutUserCount.name).item()
        return count

    def release_target(self, update: int, h: int, value: ValueFunction) -> tuple[Floats, float]:
        """The sum of phi (r + V(s') - centre) with fresh noise, and that noise's scale, for update 1, 2, ..."""
        protocol = self._protocol
        if protocol.targets is None or self._target_data is None:
            raise BudgetError("the budget is spent on statistics, and covers no fresh target.")
        self._require_due()
        _, _, centre, half_range = protocol.ranges.of_target(value.low, value.high)
        sensitivity = 2 * half_range * protocol.calibration.group
        sigma = 0.0
        if protocol.calibration.privacy.private:
            sigma = protocol.targets.sigma(update, sensitivity)
            self.ledger.charge_target(sensitivity, sigma)
        if _is_constant(sensitivity):
            return np.zeros(protocol.problem.dimension), 0.0
        return self._target_data.target(h, value, centre) + self._target_noise(sigma), sigma

    def _target_noise(self, sigma: float) -> Floats:
        return self._target_rng.normal(0, sigma, self._protocol.problem.dimension)

    def _require_due(self) -> None:
        if not self.grid.due:
            raise BudgetError(f"episode {self.grid.users} is off the grid; the budget covers no release there.")

    def unprotected(self, name: str) -> PrivateSum:
        """For simulators, outside the guarantee: the holder of a clean sum and of its noise."""
        return self._sums[name]


def _is_constant(sensitivity: float) -> bool:
    """Such a target gets no noise. Every term is 0, and the rounding error of their sum must not get out."""
    return sensitivity == 0

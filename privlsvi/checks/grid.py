"""An exact test of a paced grid: its times must follow from the releases alone, and stay within their number."""

import math
from dataclasses import replace

import numpy as np

from privlsvi.arrays import Floats
from privlsvi.learner import Learner
from privlsvi.mdp.features import FeatureTable
from privlsvi.method import Algorithm
from privlsvi.planners.bonuses import Optimistic
from privlsvi.planners.lsvi import Lsvi
from privlsvi.privacy.calibration import Calibration, calibrate
from privlsvi.privacy.data import Outcomes, Tally
from privlsvi.privacy.privatizer import Privatizer


class _Replay(Privatizer):
    """Records its matrices on a tape; where the tape already has one, it releases that instead."""

    def __init__(self, calibration: Calibration, seed: int, tape: list[Floats]) -> None:
        super().__init__(calibration, seed, real_parties=False)
        self._tape = tape

    def release_covariances(self) -> Floats:
        own = super().release_covariances()
        if self.ledger.releases > len(self._tape):
            self._tape.append(own)
        return self._tape[self.ledger.releases - 1]


def _release_times(algorithm: Algorithm, table: FeatureTable, state: int, seed: int, tape: list[Floats]) -> list[int]:
    """Every user stays in `state`; in the last one, which is the end, they add nothing."""
    calibration, times = algorithm.calibration, []
    shape = (calibration.problem.horizon, table.states + 1, 1)
    rewards = np.full(shape, calibration.problem.reward_range[1])
    outcomes = Outcomes(
        calibration, table, np.zeros((shape[0], table.states), dtype=int), np.full(shape, state % 2), rewards
    )
    learner = Learner(algorithm, _Replay(calibration, seed, tape), seed)
    while (point := learner.privatizer.next_release) is not None:
        counts, length = np.zeros(shape, dtype=np.int64), point - learner.privatizer.episodes
        counts[:, state] = length
        learner.privatizer.add(Tally(outcomes, counts, length))
        learner.release_and_test()
        times.append(point)
    return times


def grid_fault(algorithm: Algorithm, small: Calibration, releases: int) -> str | None:
    """What is wrong with the grid on the audit's small problem, when it is allowed this many releases."""
    problem, privacy = small.problem, small.privacy.model_copy(update={"max_releases": releases, "max_updates": None})
    episodes = min(10**12, 10**4 * math.ceil(small.scales.ridge))  # Long enough to use up the releases.
    calibration = calibrate(problem, episodes, algorithm.rule, privacy, small.mechanism, centre=True, pool=small.pooled)
    algorithm = replace(algorithm, calibration=calibration, planner=Lsvi(bonus=Optimistic(), bonus_scale=1))
    table = problem.table or FeatureTable.tabular(2, 1)
    for seed in range(10):
        tape: list[Floats] = []
        first, *others = (_release_times(algorithm, table, state, seed, tape) for state in range(table.states + 1))
        if len(first) > releases:
            return f"{len(first)} releases on noise for {releases}"
        if any(times != first for times in others):
            return "other data under the same releases"
    return None

"""Private LSVI-UCB with rare policy updates: take data; at a grid point release, test, and replan."""

import numpy as np

from privlsvi.arrays import Floats
from privlsvi.common.parts import bad_result
from privlsvi.common.seeding import stream
from privlsvi.common.userfiles import reference_to
from privlsvi.mdp.policy import Policy
from privlsvi.method import Algorithm
from privlsvi.privacy.privatizer import Privatizer
from privlsvi.privacy.release import Public


class Learner:
    """Give episodes to `privatizer.add`, then call `release_and_test`. All that it reads is a release."""

    def __init__(self, algorithm: Algorithm, privatizer: Privatizer, seed: int | None) -> None:
        self.rule, self.planner, self.calibration = algorithm.rule, algorithm.planner, algorithm.calibration
        self.privatizer, self._rng = privatizer, stream(seed, "ties")
        self._planner_name = reference_to(type(self.planner))
        self.updates: list[int] = []  # The episodes after which the policy changed.
        self.floored = 0
        scales = self.calibration.scales
        self.covariances = np.array([scales.ridge * scales.form.identity()] * scales.matrices)
        self._replan(self.covariances)
        self._schedule_next_release()

    def release_and_test(self) -> None:
        """After an episode on the grid: release the matrices, and replan if the rule fires on them."""
        if not self.privatizer.on_grid:
            return
        self.covariances = self.privatizer.release_covariances()
        if self.threshold is None or self.threshold.fires(self.covariances):
            self.updates.append(self.privatizer.episodes)
            self._replan(self.covariances)
        self._schedule_next_release()

    def _replan(self, covariances: Floats) -> None:
        """The released matrices, floored, become both the rule's reference and the planner's covariances."""
        calibration, scales = self.calibration, self.calibration.scales
        if scales.eta > 0:
            covariances, floored = scales.form.floor(covariances, scales.least_eigenvalue)
            self.floored += floored
        self.threshold = self.rule.threshold(covariances, scales)
        release = self.privatizer.release(
            len(self.updates), Public(calibration, covariances, self._rng, self._planner_name)
        )
        policy = self.planner.plan(release)
        if not isinstance(policy, Policy):
            raise bad_result(self.planner, "plan", f"a {type(policy).__name__}", "a privlsvi.Policy")
        policy.fit_to(calibration.problem, self._planner_name)
        self.policy = policy

    def _schedule_next_release(self) -> None:
        privatizer, pace = self.privatizer, self.calibration.pace
        if len(self.updates) == self.calibration.max_updates:
            privatizer.close_grid()
        elif pace and (point := pace.after(privatizer.episodes, privatizer.ledger.releases, self.last_update)):
            privatizer.announce(point)

    @property
    def last_update(self) -> int:
        return self.updates[-1] if self.updates else 0

    @property
    def frozen(self) -> bool:
        """Whether `privacy.max_updates` was reached, so that the policy is final."""
        limit = self.calibration.privacy.max_updates
        return len(self.updates) == (max(1, int(self.calibration.update_bound or 0)) if limit == "theorem" else limit)

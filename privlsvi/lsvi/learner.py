"""Private LSVI-UCB with rare policy updates: take data; at a grid point release, test, and replan."""

from dataclasses import replace
from functools import partial

import numpy as np

from privlsvi.arrays import Floats
from privlsvi.common.parts import bad_result
from privlsvi.common.seeding import stream
from privlsvi.lsvi.method import Algorithm
from privlsvi.lsvi.planners.release import FreshTargets, Release, ReleasedStatistics
from privlsvi.lsvi.weightings.base import WeightingInputs
from privlsvi.lsvi.weightings.focused import WeightLevel
from privlsvi.policies.policy import Policy
from privlsvi.privacy.privatizer import Privatizer
from privlsvi.privacy.statistics import Gram, Outcomes
from privlsvi.privacy.weights import WeightFunction


class Learner:
    """Give transitions to `privatizer.add`, then call `release_and_test`. All that it reads is a release."""

    policy: Policy
    release: Release | None = None  # That of the last update, kept for a weighting.

    def __init__(self, algorithm: Algorithm, privatizer: Privatizer, seed: int | None) -> None:
        self.algorithm, self.protocol, self.privatizer = algorithm, algorithm.protocol, privatizer
        self.rule, self.planner, self.grid = algorithm.rule, algorithm.planner, privatizer.grid
        self.context, self.rng, scales = algorithm.context, stream(seed, "ties"), algorithm.protocol.scales
        # A policy is the private output, so it gets features with no tie to the environment that users play in.
        self.public_problem = replace(self.protocol.problem, features=self.protocol.problem.features.detached())
        self._ridge = scales.ridge * scales.layout.identity()
        self.covariances = self.reference = np.array(
            [self._ridge] * scales.matrix_count
        )  # Latest, and at the last update.
        self.updates: list[int] = []  # The episodes after which the policy changed.
        self.floored, self.level = 0, WeightLevel()

    def start(self) -> "Learner":
        """Plan with no data."""
        rows = self.protocol.problem.states + 2 if self.context.horizon > 1 else 1
        nothing = np.broadcast_to(0.0, (len(self.reference), rows, self.protocol.problem.dimension))
        self._replan(ReleasedStatistics(self.context, nothing, 0.0))
        self._open_cell()
        return self

    def release_and_test(self) -> None:
        """After an episode on the grid: release the matrices, and replan if the rule fires on them."""
        if not self.grid.due:
            return
        self.covariances = self.privatizer.release(Gram.name, plus=self._ridge)
        if self.threshold is None or self.threshold.fires(self.covariances):
            self.updates.append(self.grid.users)
            self._replan(self._targets())
        if self.algorithm.weighting:
            self.level.steer(self.privatizer.release_cuts(), self.grid.users)
        self._open_cell()

    def _open_cell(self) -> None:
        """Before the next users arrive, fix what their steps weigh and where their cell ends."""
        if ask := self.asking():
            self.privatizer.weigh_by(ask)
        if len(self.updates) == self.algorithm.max_updates:
            self.grid.close()
        else:
            self.grid.extend(self.last_update)

    def asking(self) -> WeightFunction | None:
        weighting, allowance = self.algorithm.weighting, self.protocol.allowance
        if not (weighting and allowance and self.release):
            return None
        latest = self.protocol.scales.floor(self.covariances)[0]
        return weighting.bind(
            WeightingInputs(self.level.rho, allowance.largest, latest, self.release, self.policy.values)
        )

    def _targets(self) -> ReleasedStatistics | FreshTargets:
        if self.protocol.targets:
            return FreshTargets(partial(self.privatizer.release_target, len(self.updates)), self.context.planner)
        calibration = self.protocol.calibration
        scale = calibration.largest_scale(Outcomes.name) if calibration.added_noise else 0.0
        return ReleasedStatistics(self.context, self.privatizer.release(Outcomes.name), scale)

    def _replan(self, targets: ReleasedStatistics | FreshTargets) -> None:
        """The released matrices, floored, become both the rule's reference and the planner's covariances."""
        reference, floored = self.protocol.scales.floor(self.covariances)
        self.refer_to(reference)
        self.floored += floored
        release = Release(self.context, reference, targets, self.rng)
        try:
            policy = self.planner.plan(release)
        finally:
            release.close()
        if not isinstance(policy, Policy):
            raise bad_result(self.planner, "plan", f"a {type(policy).__name__}", "a privlsvi.Policy")
        self.policy = policy.fitted(self.public_problem, f"{self.context.planner}.plan")
        self.release = release if self.algorithm.weighting else None

    def refer_to(self, reference: Floats) -> None:
        self.reference, self.threshold = reference, self.rule.bind_reference(reference, self.protocol.scales)

    @property
    def last_update(self) -> int:
        return self.updates[-1] if self.updates else 0

    @property
    def frozen(self) -> bool:
        """Whether `privacy.max_updates` was reached, so that the policy is final."""
        limit = self.algorithm.privacy.max_updates
        return len(self.updates) == (max(1, int(self.algorithm.update_bound or 0)) if limit == "theorem" else limit)

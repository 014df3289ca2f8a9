"""Private LSVI-UCB with rare policy updates: take data; at a grid point release, test, and replan."""

from functools import partial
from typing import Any, Self

import numpy as np

from privlsvi.arrays import Floats
from privlsvi.common.seeding import stream
from privlsvi.learning import Episodes, Learner
from privlsvi.lsvi.planners.base import planned_policy
from privlsvi.lsvi.planners.release import FreshTargets, Release, ReleasedStatistics
from privlsvi.lsvi.settings import LsviParts
from privlsvi.lsvi.weightings.steering import NoSteering, Steering
from privlsvi.privacy.privatizer import Privatizer
from privlsvi.privacy.statistics import Gram, Outcomes


class LsviLearner(Learner):
    """All that it reads is a release."""

    method: LsviParts

    def __init__(self, method: LsviParts, privatizer: Privatizer, seed: int | None) -> None:
        self.method = method
        self.protocol = method.protocol
        self.privatizer = privatizer
        self.grid = privatizer.grid
        self.rng = stream(seed, "ties")
        self.steering = Steering(method.weighting, self.protocol) if method.privacy.weighted else NoSteering()
        self.public_problem = method.problem.detached()
        scales = self.protocol.scales
        self._ridge = scales.ridge * scales.layout.identity()
        self.covariances = np.array([self._ridge] * scales.matrix_count)  # As last released.
        self.reference = self.covariances  # As floored at the last update.
        self.updates = []
        self.floored = 0  # How many references had eigenvalues raised.

    def start(self) -> Self:
        """Plan with no data."""
        self._replan(ReleasedStatistics.of_nothing(self.method.context))
        self._open_cell()
        return self

    def add(self, episodes: Episodes) -> None:
        self.privatizer.add(episodes.transitions)

    def update(self) -> None:
        """After an episode on the grid: release the matrices, and replan if the rule fires on them."""
        if not self.grid.due:
            return
        self.covariances = self.privatizer.release(Gram.name, plus=self._ridge)
        if self.threshold is None or self.threshold.fires(self.covariances):
            self.updates.append(self.users)
            self._replan(self._targets())
        self.steering.released(self.privatizer)
        self._open_cell()

    def _targets(self) -> ReleasedStatistics | FreshTargets:
        context = self.method.context
        if self.protocol.targets:
            return FreshTargets(partial(self.privatizer.release_target, len(self.updates)), context.planner)
        noise_scale = self.protocol.calibration.added_scale(Outcomes.name)
        return ReleasedStatistics(context, self.privatizer.release(Outcomes.name), noise_scale)

    def _replan(self, targets: ReleasedStatistics | FreshTargets) -> None:
        """The released matrices, floored, become both the rule's reference and the planner's covariances."""
        reference, floored = self.protocol.scales.floor(self.covariances)
        self.floored += floored
        self.refer_to(reference)
        release = Release(self.method.context, reference, targets, self.rng)
        self.policy = planned_policy(self.method.planner, release, self.public_problem)
        self.steering.planned(release)

    def refer_to(self, reference: Floats) -> None:
        self.reference = reference
        self.threshold = self.method.rule.bind_reference(reference, self.protocol.scales)

    def _open_cell(self) -> None:
        """Before the next users arrive, fix what their steps weigh and where their cell ends."""
        self.privatizer.weigh_by(self.steering.weight_function(self.covariances, self.policy))
        if len(self.updates) == self.method.max_updates:
            self.grid.close()
        else:
            self.grid.extend(self.last_update)

    @property
    def users(self) -> int:
        return self.grid.users

    @property
    def next_stop(self) -> int | None:
        return self.grid.next_point

    @property
    def last_update(self) -> int:
        return self.updates[-1] if self.updates else 0

    @property
    def ledger(self) -> dict[str, Any]:
        return self.privatizer.ledger.summary()

    @property
    def frozen(self) -> bool:
        limit = self.method.privacy.max_updates
        if limit == "theorem":
            limit = max(1, int(self.method.update_bound or 0))
        return len(self.updates) == limit

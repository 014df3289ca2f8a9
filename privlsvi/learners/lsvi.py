"""Private LSVI-UCB with rare policy updates: take users in, and at each grid point release, test and replan.

All that is read here is a release. Matrices are stacks (H or 1, blocks, p, p).
"""

import math
from functools import cached_property, partial
from numbers import Real

import numpy as np

from privlsvi.core.arrays import Floats
from privlsvi.core.errors import InputError
from privlsvi.core.matrices import floored
from privlsvi.core.parts import bad_result
from privlsvi.core.policy import Policy
from privlsvi.core.seeding import stream
from privlsvi.core.settings import Settings
from privlsvi.core.stored import Stored
from privlsvi.core.task import Task
from privlsvi.core.userfiles import reference_to
from privlsvi.learners.release import Release
from privlsvi.learners.rules import AdaptiveRule, Scales, Threshold, checked_grid, paced_point
from privlsvi.learners.weightings import Known, steered, wanted_by
from privlsvi.privacy.accounting import CUTS, OUTCOMES, Calibration, calibrate
from privlsvi.privacy.privatizer import Privatizer
from privlsvi.privacy.running import GRAM
from privlsvi.privacy.steps import Steps
from privlsvi.privacy.weights import Wanted, largest_weight


class LsviLearner(Stored):
    """Play `policy`, `add` the users who played it, and then call `update`. Do so by the privatizer's `next_point`."""

    def __init__(self, task: Task, settings: Settings, seed: int | None, real_parties: bool = True) -> None:
        self.task = task
        self.settings = settings
        self.calibration = calibration = calibration_of(task, settings)
        self.privatizer = Privatizer(task, settings, calibration, seed, real_parties)
        self.update_bound = update_bound(task, settings, calibration)
        self.max_updates = max_updates(settings, calibration, self.update_bound)
        self.author = reference_to(type(settings.planner))
        self.rng = stream(seed, "ties")
        self.updates: list[int] = []  # The numbers of users after which the policy changed.
        self.floored = 0  # How many references had eigenvalues raised.
        self.level = 0.25  # Of the weights.
        shape = calibration.sums[GRAM].shape
        self.covariances = np.zeros(shape) + self.ridge  # As last released.
        self._replan()
        self._open_cell()

    def add(self, steps: Steps) -> None:
        self.privatizer.add(steps, self._wanted)

    def update(self) -> None:
        """At the end of a cell: release the matrices, and replan if the rule fires on them."""
        if not self.privatizer.due:
            return
        self.covariances = self.privatizer.release(GRAM) + self.ridge
        if self.threshold is None or self.threshold.fires(self.covariances).any():
            self.updates.append(self.privatizer.users)
            self._replan()
        if CUTS in self.calibration.sums:
            self._steer()
        self._open_cell()

    def _replan(self) -> None:
        """The released matrices, floored, become both the rule's reference and the planner's covariances."""
        calibration = self.calibration
        self.reference = self._floored(self.covariances)
        self.floored += int((self.reference != self.covariances).any(axis=(1, 2, 3)).sum())
        vars(self).pop("threshold", None)

        release = Release(self.task, self.settings.episodes, calibration, self.reference, self.author)
        fresh_target = None
        if self.updates and OUTCOMES in calibration.sums:
            release.statistics = self.privatizer.release(OUTCOMES)
            release.scale = calibration.sums[OUTCOMES].scale
        elif self.updates:
            fresh_target = partial(
                self.privatizer.release_target, share_of_targets(len(self.updates), self.max_updates)
            )
        self.policy: Policy = release.planned(self.settings.planner, self.task, self.rng, fresh_target)
        self.release = release if CUTS in calibration.sums else None  # A weighting may read it.

    def _floored(self, matrices: Floats) -> Floats:
        return floored(matrices, self.calibration.floor) if self.calibration.eta else matrices

    def _steer(self) -> None:
        """The level of the weights follows the released share of the cell's users who were cut."""
        privatizer = self.privatizer
        cut_before = privatizer.cut_users or 0
        users_before = privatizer.points[privatizer.passed - 2] if privatizer.passed > 1 else 0
        cut = privatizer.release(CUTS).item()
        self.level = steered(self.level, (cut - cut_before) / (privatizer.users - users_before))

    def _open_cell(self) -> None:
        """Before the next users arrive, fix where their cell ends and what their steps will weigh."""
        calibration = self.calibration
        privatizer = self.privatizer
        if len(self.updates) == self.max_updates:
            privatizer.close()
        elif calibration.points is None:
            shortest = calibration.ridge * len(self.covariances) / self.task.horizon
            most = calibration.releases if calibration.eta else None
            last_update = self.updates[-1] if self.updates else 0
            point = paced_point(
                privatizer.users, privatizer.passed, last_update, shortest, most, self.settings.episodes
            )
            if point:
                privatizer.announce(point)
        vars(self).pop("_wanted", None)
        self._wanted  # noqa: B018 (a user's weighting is tried before any user meets it)

    @cached_property
    def _wanted(self) -> Wanted | None:
        if self.release is None:
            return None
        largest = largest_weight(self.task.horizon, self.settings.pool_steps)
        known = Known(self.level, largest, self._floored(self.covariances), self.release, self.policy.values)
        return wanted_by(self.settings.privacy.weights, known)

    @cached_property
    def threshold(self) -> Threshold | None:
        """None for a schedule, which fires at every grid point."""
        rule = self.settings.rule
        floors = self.settings.privacy.ridge == "floor" and self.calibration.eta > 0
        floor = self.calibration.floor if floors else None
        return Threshold(rule, self.reference, floor) if isinstance(rule, AdaptiveRule) else None

    @cached_property
    def ridge(self) -> Floats:
        """lambda I, for one block."""
        return self.calibration.ridge * np.eye(self.calibration.sums[GRAM].shape[-1])

    @property
    def frozen(self) -> bool:
        """Whether the limit that the user set on the updates was reached."""
        limit = self.settings.privacy.max_updates
        return len(self.updates) == (max(1, int(self.update_bound or 0)) if limit == "theorem" else limit)


def share_of_targets(update: int, most: int | None) -> float:
    """The part of the fresh targets' budget that update 1, 2, ... gets. The parts sum to at most 1."""
    return 1 / most if most else 32 / ((31 + update) * (32 + update))


def calibration_of(task: Task, settings: Settings) -> Calibration:
    """A log is released once, after its last user."""
    points = [settings.episodes] if settings.offline else checked_grid(settings.rule, settings.episodes)
    return calibrate(task, settings, points)


def scales_of(task: Task, settings: Settings, calibration: Calibration) -> Scales:
    steps = task.horizon if settings.pool_steps else 1
    # The most that one user adds to the trace of a matrix.
    each = largest_weight(task.horizon, settings.pool_steps) * math.sqrt(steps) if settings.privacy.weighted else steps
    samples = math.ceil(settings.episodes * each)
    is_floored = settings.privacy.ridge == "floor"
    return Scales(calibration.ridge, calibration.eta, is_floored, task.dimension, task.horizon // steps, samples)


def update_bound(task: Task, settings: Settings, calibration: Calibration) -> float | None:
    bound = settings.rule.update_bound(scales_of(task, settings, calibration))
    if bound is not None and not (isinstance(bound, Real) and 0 <= float(bound) < math.inf):
        raise bad_result(settings.rule, "update_bound", repr(bound), "a finite number, or None")
    return None if bound is None else float(bound)


def max_updates(settings: Settings, calibration: Calibration, bound: float | None) -> int | None:
    """How many ways the budget of fresh targets is split; None if it is open-ended."""
    wanted = settings.privacy.max_updates
    if wanted == "theorem":
        if bound is None:
            raise InputError(
                "privacy.max_updates is 'theorem', which needs a rule with an update bound, such as rayleigh with "
                "alpha above c, which `plan` shows; change the rule or give a number."
            )
        wanted = math.floor(bound)
    if wanted is None and isinstance(settings.rule, AdaptiveRule):
        return None
    return max(1, calibration.releases if wanted is None else min(wanted, calibration.releases))

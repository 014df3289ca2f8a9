"""Private LSVI-UCB with rare policy updates: take users in, and at each grid point release, test and replan.

All that is read here is a release. Matrices are stacks (H or 1, blocks, p, p).
"""

import math
from functools import partial
from numbers import Real

import numpy as np

from privlsvi.core.arrays import Floats
from privlsvi.core.errors import InputError
from privlsvi.core.parts import bad_result
from privlsvi.core.seeding import stream
from privlsvi.core.stored import State, Stored
from privlsvi.core.userfiles import reference_to
from privlsvi.learners.pessimism import pessimistic_form
from privlsvi.learners.release import Release, Weighed
from privlsvi.learners.rules import AdaptiveRule, Scales, Threshold, checked_grid, paced_point
from privlsvi.learners.weightings import Known, Steering, asked_on_the_axes, wanted_by, weighted_users
from privlsvi.privacy.accounting import CUTS, FIRST_EPOCH, OUTCOMES, Calibration, calibrate, with_ridge
from privlsvi.privacy.privatizer import Privatizer
from privlsvi.privacy.running import GRAM
from privlsvi.privacy.settings import Settings
from privlsvi.privacy.steps import Steps
from privlsvi.privacy.weights import Wanted, largest_weight
from privlsvi.problem.matrices import diagonals, floored
from privlsvi.problem.policy import Policy
from privlsvi.problem.task import Task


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
        self.steering = Steering()
        self.weighed: Weighed | None = None
        shape = calibration.sums[GRAM].shape
        self.covariances = np.zeros(shape) + self.ridge  # As last released.
        self._replan()
        self._open_cell()

    def add(self, steps: Steps) -> None:
        self.privatizer.add(steps, self.wanted)

    def update(self) -> None:
        """At the end of a cell: release the matrices, and replan if the rule fires on them."""
        if not self.privatizer.due:
            return
        self.covariances = self.privatizer.release(GRAM) + self.ridge
        if self.known:
            self._follow_weights(self.known)
        if self.threshold:
            self.threshold.users = self.privatizer.users
        if self.threshold is None or self.threshold.fires(self.covariances).any():
            self.updates.append(self.privatizer.users)
            if self.calibration.growth:
                self._raise_ridge()
            self._replan()
        self._open_cell()

    def _raise_ridge(self) -> None:
        """To outweigh the noise of the releases so far, and of those until the next update."""
        released = self.covariances - self.ridge
        self.calibration = with_ridge(self.calibration, self.settings, self.privatizer.releases)
        self.covariances = released + self.ridge

    def _replan(self) -> None:
        """The released matrices, floored, become both the rule's reference and the planner's covariances."""
        self.reference = self._floored(self.covariances)
        self.floored += int((self.reference != self.covariances).any(axis=(1, 2, 3)).sum())
        self.threshold = self._threshold()

        release = Release(self.task, self.settings.episodes, self.calibration, self.reference, self.author)
        release.weighed = self.weighed
        fresh_target = None
        if self.updates and OUTCOMES in self.calibration.sums:
            release.statistics = self.privatizer.release(OUTCOMES)
            release.scale = self.privatizer.noise_scale(OUTCOMES)
            release.draws = self.privatizer.draws(OUTCOMES)
        elif self.updates:
            share = share_of_targets(len(self.updates), self.max_updates)
            fresh_target = partial(self.privatizer.release_target, share)
        self.policy: Policy = release.planned(self.settings.planner, self.task, self.rng, fresh_target)
        self.release: Release | None = release  # An agent that was stored before format 6 may have none.
        self._pessimistic: Policy | None = None  # It is planned when it is asked for.

    def _floored(self, matrices: Floats) -> Floats:
        return floored(matrices, self.calibration.floor) if self.calibration.eta else matrices

    def _threshold(self) -> Threshold | None:
        """None for a schedule, which fires at every grid point."""
        rule = self.settings.rule
        if not isinstance(rule, AdaptiveRule):
            return None
        floors = self.settings.privacy.ridge == "floor" and self.calibration.eta > 0
        return Threshold(rule, self.reference, self.calibration.floor if floors else None, self.calibration.ridge)

    def _follow_weights(self, known: Known) -> None:
        """After a cell with weights: note what its steps weighed, and steer by the released count of cut users."""
        counts = diagonals(self.covariances)
        ridge = np.full(counts.shape, self.calibration.ridge)
        weighed = self.weighed or Weighed(ridge, known.largest * ridge, known.largest)
        self.weighed = weighed.after(counts, asked_on_the_axes(self.settings.privacy.weights, known))
        cut = self.privatizer.release(CUTS).item()
        self.steering = self.steering.after(self.privatizer.users, cut, self.privatizer.noise_scale(CUTS))

    def _open_cell(self) -> None:
        """Before the next users arrive, fix where their cell ends and what their steps will weigh."""
        privatizer = self.privatizer
        if len(self.updates) == self.max_updates:
            privatizer.close()
        elif self.calibration.points is None and (point := self.paced_point(privatizer.users, privatizer.passed)):
            privatizer.announce(point)
        self._fix_weights()

    def paced_point(self, users: int, releases: int) -> int | None:
        """The one that follows a release after so many users, if no update has come since the last."""
        calibration = self.calibration
        shortest = calibration.ridge * len(self.covariances) / self.task.horizon
        most = calibration.releases if calibration.eta else None
        last_update = self.updates[-1] if self.updates else 0
        return paced_point(users, releases, last_update, shortest, most, self.settings.episodes)

    def _fix_weights(self) -> None:
        """`known` and `wanted` are None while each step weighs 1."""
        weights = self.settings.privacy.weights
        end = self.privatizer.next_point
        self.known: Known | None = None
        self.wanted: Wanted | None = None
        has_weights = CUTS in self.calibration.sums and end and end <= weighted_users(weights, self.settings.episodes)
        if has_weights and self.release:
            largest = largest_weight(self.task.horizon, self.settings.pool_steps)
            matrices = self._floored(self.covariances)
            self.known = Known(self.steering.level, largest, matrices, self.release, self.policy.values)
            self.wanted = wanted_by(weights, self.known)

    @property
    def pessimistic_policy(self) -> Policy | None:
        """It is planned from the last update's release, and so costs no privacy. None if there is no such plan."""
        if self._pessimistic is None and self.release and self.release.statistics is not None:
            planner = pessimistic_form(self.settings.planner)
            self._pessimistic = self.release.planned(planner, self.task, stream(0, "ties")) if planner else None
        return self._pessimistic

    def __getstate__(self) -> State:
        derived = ("threshold", "known", "wanted", "_pessimistic")
        return {name: each for name, each in super().__getstate__().items() if name not in derived}

    def __setstate__(self, state: State) -> None:
        super().__setstate__(state)
        self.threshold = self._threshold()
        self._pessimistic = None
        self._fix_weights()

    @property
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


def calibration_of(task: Task, settings: Settings, first_epoch: int = FIRST_EPOCH) -> Calibration:
    """A log is released once, after its last user. A schedule reads R and T at each of its points."""
    if settings.offline:
        return calibrate(task, settings, [settings.episodes], None)
    points = checked_grid(settings.rule, settings.episodes)
    if isinstance(limit := settings.privacy.max_updates, int):
        first_epoch = min(first_epoch, limit)
    return calibrate(task, settings, points, first_epoch if isinstance(settings.rule, AdaptiveRule) else None)


def scales_of(task: Task, settings: Settings, calibration: Calibration) -> Scales:
    steps = task.horizon if settings.pool_steps else 1
    # The most that one user adds to the trace of a matrix is `steps`, or with weights W times its root.
    weighted = weighted_users(settings.privacy.weights, settings.episodes)
    heaviest = largest_weight(task.horizon, settings.pool_steps) * math.sqrt(steps)
    samples = math.ceil(weighted * heaviest) + (settings.episodes - weighted) * steps
    is_floored = settings.privacy.ridge == "floor"
    return Scales(calibration.ridge, calibration.eta, is_floored, task.dimension, task.horizon // steps, samples)


def update_bound(task: Task, settings: Settings, calibration: Calibration) -> float | None:
    """The proofs take one lambda for the whole run."""
    if calibration.growth and isinstance(settings.rule, AdaptiveRule):
        return None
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

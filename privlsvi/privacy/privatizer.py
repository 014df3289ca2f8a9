"""The one door to the raw data: checked steps go in, and noisy sums that the budget covers come out."""

import math
from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

import numpy as np

from privlsvi.core.arrays import BLOCK_ENTRIES, Floats, Observations
from privlsvi.core.errors import BudgetError, InputError
from privlsvi.core.seeding import stream
from privlsvi.core.stored import Stored
from privlsvi.privacy import accounting, weights
from privlsvi.privacy.accounting import CUTS, OUTCOMES, Calibration
from privlsvi.privacy.running import GRAM, Curator, Sums, rounded
from privlsvi.privacy.settings import Settings
from privlsvi.privacy.steps import Steps, concatenated
from privlsvi.privacy.trust import Silos, Users
from privlsvi.problem.matrices import Vectors, add_vectors, gram, joined
from privlsvi.problem.task import Task

Values = Floats | Callable[[Vectors], Floats] | None  # V of each state; or of the features (n, A); or 0 everywhere.
_MOST_UNSUMMED = 64


def shortening(steps: Steps, task: Task) -> Callable[[Steps], Steps]:
    """Divides each step's feature by the length that it has in `steps`, where that exceeds 1."""
    if not task.features.can_exceed_1:
        return lambda given: given
    lengths = np.sqrt(np.maximum(steps.features.squared_norms, 1))
    return lambda given: given.divided(lengths)


def gram_of(steps: Steps, shape: tuple[int, ...]) -> Floats:
    """G, the sum of w phi phi^T."""
    visits = steps.counts[:, 0] if steps.counts.shape[1] == 1 else steps.counts.sum(axis=1)
    return gram(shape, np.minimum(steps.h, shape[0] - 1), visits, steps.features)


def add_outcomes(total: Floats, steps: Steps, task: Task) -> None:
    """Add to R, the sum of w phi (r - r_mid) / width, and to T, the sum of w psi(s') phi^T."""
    sums, rows, dimension = total.shape
    middle, width = task.reward_frame
    reward_row = np.minimum(steps.h, sums - 1) * rows  # In all the sums, one below the other.
    paid = np.vecdot(steps.rewards - middle, steps.counts) / (width or 1)
    targets = reward_row[None]
    masses = paid[None]
    if rows > 1:
        # Unless the steps are pooled, where the last one leads is of no use.
        continues = steps.continues if sums == 1 else steps.continues & (steps.h < sums - 1)[:, None]
        reached, shares = _psi(steps, task)
        if steps.known is not None:
            shares = shares * steps.known
        successor_rows = reward_row + np.where(continues.T, 1 + reached, rows - 1)  # The last row is the end.
        targets = np.concatenate([targets, successor_rows])
        masses = np.concatenate([masses, shares * steps.counts.T])
    add_vectors(total.reshape(-1, dimension), targets, masses, steps.features)


def _psi(steps: Steps, task: Task) -> tuple[Any, Any]:
    """The states or nodes that each step reached, and its share on each. Without either, there is one for them all."""
    if task.mesh:
        psi = task.mesh(steps.next_states[:, 0])
        return psi.places, psi.rows.T
    return steps.next_states.T if task.finite else 0, 1


class Privatizer(Stored):
    """The grid cuts the users into cells, and releases are made at their ends only.

    With `real_parties`, each silo or user makes its own messages. Without, their summed noise is drawn directly, and
    releases are not rounded. With no seed, each release draws fresh entropy, so a restored copy repeats no noise.
    """

    readings = 0  # The grid points at which R and T were released,
    last_read = 0  # and the number of the latest.

    def __init__(
        self, task: Task, settings: Settings, calibration: Calibration, seed: int | None, real_parties: bool = True
    ) -> None:
        self.task = task
        self.settings = settings
        self.calibration = calibration
        self.rng = None if seed is None else stream(seed, "noise")
        self.rounds = real_parties
        self.parties: Curator | Silos | Users
        if real_parties and calibration.process and settings.privacy.trust != "central":
            self.parties = Silos(calibration) if settings.privacy.trust == "federated" else Users(calibration)
        else:
            self.parties = Curator(calibration.sums, calibration.processes, calibration.parties)
        self.points: Sequence[int] = [] if calibration.points is None else calibration.points
        self.users = 0
        self.passed = 0  # Of the points.
        # Fresh targets are made from clean R and T; and where states cannot be listed, from each step's moves.
        self.outcomes = np.zeros(accounting.outcomes_shape(task, settings)) if calibration.target_mu else None
        self.unsummed: list[Steps] = []
        self.moves: list[list[tuple[Vectors, Observations]]] = []
        if calibration.target_mu and not task.states:
            self.moves = [[] for _ in range(task.horizon - 1)]
        # What has been spent.
        self.releases = 0
        self.targets: list[tuple[float, float]] = []  # The sensitivity and the sigma of each fresh one.
        self.target_mu_squared = 0.0
        self.cut_users: float | None = None  # As last released.

    @property
    def next_point(self) -> int | None:
        return self.points[self.passed] if self.passed < len(self.points) else None

    @property
    def due(self) -> bool:
        """Whether the users so far end a cell."""
        return self.passed > 0 and self.points[self.passed - 1] == self.users

    def announce(self, point: int) -> None:
        """On a paced grid, fix the end of the next cell before any of its users arrives."""
        if not isinstance(self.points, list) or self.next_point is not None or not (self.due or self.users == 0):
            raise BudgetError("a release can be announced only at the one before it.")
        self.points.append(point)

    def close(self) -> None:
        """No release will follow, so users send nothing more."""
        self.points = self.points[: self.passed]

    def add(self, steps: Steps, wanted: weights.Wanted | None = None) -> None:
        """Take users in. Every bound that the noise is calibrated to is checked before anything changes."""
        if self.users + steps.users > self.settings.episodes:
            raise BudgetError(f"the noise is calibrated for {self.settings.episodes} episodes, and no more.")
        if steps.users > 1 and not isinstance(self.parties, Curator):
            raise TypeError("real parties take one user at a time")
        steps = steps.checked(self.task)
        # A row that is longer than 1 gets the weight 1 / |phi|^2. So G has phi / |phi|, and R and T phi / |phi|^2.
        shortened = shortening(steps, self.task)
        steps = shortened(steps)
        self._require_short(steps)
        cut = 0
        if CUTS in self.calibration.sums and wanted:
            steps, cut = weights.spend(steps, wanted, self.task, self.settings.pool_steps)
        outcomes = shortened(steps)

        def terms(sums: Sums) -> None:
            sums[GRAM] += gram_of(steps, sums[GRAM].shape)
            if OUTCOMES in sums:
                add_outcomes(sums[OUTCOMES], outcomes, self.task)
            if CUTS in sums:
                sums[CUTS] += cut

        start = self.points[self.passed - 1] if self.passed else 0
        end = self.next_point
        cell = None if end is None else end - start
        self.parties.add(terms, steps.users, cell, self._noise_source)
        if self.outcomes is not None and len(steps.h):
            self.unsummed.append(outcomes)
            is_one_user = len(steps.h) <= self.task.horizon and steps.counts.shape[1] == 1
            if not is_one_user or len(self.unsummed) == _MOST_UNSUMMED:
                self._sum_for_targets()
        self.users += steps.users
        if end is not None and self.users >= end:
            self.passed = bisect_right(self.points, self.users, self.passed)

    def _require_short(self, steps: Steps) -> None:
        """In the norm of the sensitivities, if that is not the one in which the features were checked."""
        power = self.calibration.law.power
        if power != 2 and np.linalg.norm(steps.features.rows, power, axis=-1).max(initial=0) > self._longest:
            raise InputError(f"a feature is longer than {self._longest:.4g} in the norm of the noise's calibration.")

    @cached_property
    def _longest(self) -> float:
        return self.calibration.law.longest(self.task) * (1 + 1e-9)

    def _sum_for_targets(self) -> None:
        """Single users wait for this, since many are summed several times faster than one."""
        assert self.outcomes is not None
        steps = self.unsummed[0] if len(self.unsummed) == 1 else concatenated(self.unsummed)
        self.unsummed = []
        add_outcomes(self.outcomes, steps, self.task)
        for h, moves in enumerate(self.moves):
            if (rows := np.flatnonzero((steps.h == h) & steps.continues[:, 0])).size:
                moves.append((steps.features.take(rows), steps.next_states[rows, 0]))

    def release(self, name: str) -> Floats:
        """A noisy running sum. It is charged at every grid point so far, unless it is R and T with their own cells."""
        self._require_due()
        calibration = self.calibration
        if self.passed > calibration.releases:
            raise BudgetError(f"the noise is calibrated for {calibration.releases} releases, and no more.")
        self.releases = self.passed
        if name == OUTCOMES and self.last_read < self.passed:
            self.last_read = self.passed
            self.readings += 1
        noisy = self.parties.release(name, self.draws(name), self._noise_source())
        released = self._rounded(noisy, calibration.sums[name].sigma)
        if name == CUTS:
            self.cut_users = released.item()
        return released

    def noise_scale(self, name: str) -> float:
        """Of each entry of a sum, as it was just released."""
        calibration = self.calibration
        process = calibration.epochs if name == OUTCOMES and calibration.epochs else calibration.process
        row_norm = process.row_norm_at(self.draws(name)) if process else 0.0
        return calibration.sums[name].sigma * math.sqrt(calibration.parties) * row_norm

    def draws(self, name: str) -> int:
        """The draws of noise that the sum has had."""
        calibration = self.calibration
        if calibration.users_per_draw:
            return self.users // calibration.users_per_draw
        return self._charged(name)

    def _charged(self, name: str) -> int:
        return self.readings if name == OUTCOMES and self.calibration.epochs else self.releases

    def release_target(self, share: float, h: int, values: Values, low: float, high: float) -> tuple[Floats, float]:
        """y = the sum of phi (r + V(s') - m) with fresh noise, and that noise's scale. H of them spend `share`.

        V is clipped to the public range from `low` to `high`, so the planner need not be trusted.
        """
        if self.outcomes is None:
            raise BudgetError("the budget is spent on statistics, and covers no fresh target.")
        self._require_due()
        if self.unsummed:
            self._sum_for_targets()
        _, _, centre, half_range = self.task.target_range(low, high)
        sensitivity = 2 * half_range * self.calibration.group
        sigma = 0.0
        if self.calibration.process:
            sigma = sensitivity * math.sqrt(self.task.horizon / share) / self.calibration.target_mu
            self._charge_target(sensitivity, sigma)
        if sensitivity == 0:  # Every term is 0, and the rounding error of their sum must not get out.
            return np.zeros(self.task.dimension), 0.0
        clean: Floats
        if callable(values):
            clean = self.task.target(self.outcomes[h], np.zeros(1), centre)[0] + self._valued(h, values, low, high)
        else:
            clipped = None if values is None else np.minimum(np.maximum(values, low), high)
            clean = self.task.target(self.outcomes[h], clipped, centre)[0]
        return self._rounded(clean + sigma * self._noise_source().standard_normal(len(clean)), sigma), sigma

    def _charge_target(self, sensitivity: float, sigma: float) -> None:
        spent = self.target_mu_squared + self.calibration.law.spent(sensitivity, sigma) ** 2
        if not spent <= self.calibration.target_mu**2 * (1 + 1e-9):
            raise BudgetError("this target release would pass the privacy budget.")
        self.target_mu_squared = spent
        self.targets.append((sensitivity, sigma))

    def _valued(self, h: int, values: Callable[[Vectors], Floats], low: float, high: float) -> Floats:
        """The sum of phi V(s') over the stored moves of step h."""
        total = np.zeros((1, self.task.dimension))
        if self.moves[h]:
            chosen, reached = zip(*self.moves[h], strict=True)
            features, states = joined(list(chosen)), np.concatenate(reached)
            self.moves[h] = [(features, states)]
            piece = max(1, BLOCK_ENTRIES // (32 * self.task.actions * self.task.dimension))
            parts = [values(self.task.features(states[i : i + piece])) for i in range(0, len(states), piece)]
            found = np.concatenate(parts).clip(low, high)
            add_vectors(total, np.zeros((1, len(found)), dtype=np.int64), found[None], features)
        return total[0]

    def _noise_source(self) -> np.random.Generator:
        return self.rng or np.random.default_rng()

    def _rounded(self, noisy: Floats, sigma: float) -> Floats:
        return rounded(noisy, sigma) if self.rounds else noisy

    def _require_due(self) -> None:
        if not self.due:
            raise BudgetError(f"episode {self.users} is off the grid; the budget covers no release there.")

    @property
    def ledger(self) -> dict[str, Any]:
        """Each kind of release with its sensitivity and its noise, and the totals spent."""
        calibration = self.calibration
        privacy = self.settings.privacy
        law = calibration.law
        # Under local trust a user spends the whole budget on sending, whenever the server reads it.
        sent = privacy.trust == "local" and self.users > 0 and len(self.points) > 0
        lines = {}
        for name, each in calibration.sums.items():
            releases = self._charged(name)
            norm = calibration.processes[name].column_norm(max(releases, sent)) if calibration.process else 0.0
            lines[name] = law.line(calibration.mechanism, releases, each.sensitivity * norm, each.sigma)
        if CUTS in lines:
            lines[CUTS]["count"] = self.cut_users
        if self.outcomes is not None:
            lines["targets"] = {
                "releases": len(self.targets),
                "sensitivity": [sensitivity for sensitivity, _ in self.targets],
                "sigma": [sigma for _, sigma in self.targets],
                "mu": math.hypot(*(law.spent(*each) for each in self.targets)),
            }
        spent = law.total(*(line[law.unit] for line in lines.values()))
        if privacy.joint_sensitivity and spent:
            spent = accounting.joint_mu(self.task, lines[GRAM]["mu"], lines[OUTCOMES]["mu"])
        trusted = accounting.LOG_HOLDER if self.settings.offline else accounting.TRUSTED[privacy.trust]
        return accounting.ledger(privacy, trusted, lines, spent)

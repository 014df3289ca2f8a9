"""All that a planner sees at one update. Nothing here is raw data, and after `plan` nothing leads to any."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from privlsvi.core import stored
from privlsvi.core.arrays import Floats
from privlsvi.core.errors import BudgetError, InputError
from privlsvi.core.seeding import stream
from privlsvi.problem.guard import PROBE_ROWS, Guard
from privlsvi.problem.matrices import Vectors, floored, written_out
from privlsvi.problem.policy import Policy
from privlsvi.problem.task import Task

Values = Floats | Callable[[Vectors], Floats] | None
FreshTarget = Callable[[int, Values, float, float], tuple[Floats, float]]  # From h, V and its range to y and sigma.


class Target(NamedTuple):
    """A released regression target y = sum of phi (r + V(s') - centre), and the public numbers that go with it."""

    vector: Floats
    low: float  # r + V lies in [low, high],
    high: float
    centre: float  # and within half_range of centre.
    half_range: float
    sigma: float  # The scale of the noise in each entry of y.
    step: int

    def __reduce__(self) -> tuple[Any, ...]:
        return stored._unpickle, ("Target", *self)


stored.CLASSES["Target"] = Target


@dataclass(frozen=True)
class Weighed(stored.Stored):
    """Released sums over the cells that had weights, for each axis (H or 1, d). Both include the ridge."""

    counts: Floats  # The sum of w.
    squares: Floats  # A bound on the sum of w^2, in which the ridge has the largest weight.
    largest: float  # W

    def after(self, counts: Floats, asked: Floats | float) -> "Weighed":
        """With a further cell, in which no step weighed more than `asked`."""
        return Weighed(counts, self.squares + asked * (counts - self.counts), self.largest)


class Release(stored.Stored):
    """The covariances of one update, and its regression targets."""

    statistics: Floats | None = None  # R~ and T~, as (H or 1, rows, d). None before any data, and for fresh targets.
    scale = 0.0  # The scale of the noise in each of their entries.
    draws = 1  # How many draws of noise that is the sum of.
    weighed: Weighed | None = None  # None unless some cells had weights.
    drawn: set[int] | None = None  # With fresh targets, the steps that have had theirs.
    _fresh_target: FreshTarget | None = None
    _rng: np.random.Generator | None = None

    def __init__(self, task: Task, episodes: int, scales: Any, matrices: Floats, author: str) -> None:
        """`scales` has the ridge, eta, the floor and the noise's law, and `author` names the planner in messages."""
        self.task = task.without_code()
        self.horizon = task.horizon
        self.actions = task.actions
        self.dimension = task.dimension
        self.episodes = episodes
        self.ridge: float = scales.ridge
        self.eta: float = scales.eta
        self.floor: float = scales.floor
        self.law = scales.law
        self.matrices = matrices  # Floored, with the ridge, as (H or 1, blocks, p, p).
        self.author = author

    def planned(self, planner: Any, task: Task, rng: np.random.Generator, fresh: FreshTarget | None = None) -> Policy:
        """The planner's checked policy. The generator and the fresh targets are lent only while it plans."""
        self._rng = rng
        self._fresh_target = fresh
        self.drawn = set() if fresh else None
        try:
            policy = planner.plan(self)
        finally:
            del self._rng, self._fresh_target
        if not isinstance(policy, Policy):
            raise InputError(
                f"{self.author}.plan returned a {type(policy).__name__}; it must return a privlsvi.Policy."
            )
        return policy.fitted(task, f"{self.author}.plan")

    @property
    def rng(self) -> np.random.Generator:
        if self._rng is None:
            raise InputError(
                f"{self.author} used release.rng after plan had returned; a policy must be deterministic between "
                "updates, so draw what it needs inside plan."
            )
        return self._rng

    def beyond_noise(self, odds: float) -> float:
        """Noise alone takes an entry of the statistics past this with a chance below 1 / odds."""
        return self.scale * self.law.tail(self.draws, math.log(odds))

    def heaviness(self, log_odds: float) -> float:
        """How many times as far out as a Gaussian's that noise's tail lies."""
        return self.law.tail(self.draws, log_odds) / math.sqrt(2 * log_odds)

    @cached_property
    def features(self) -> Floats | None:
        """The table (S, A, d) of the states or of a mesh's nodes; None if there are neither."""
        return None if self.task.table is None else self.task.table.dense(self.dimension)

    @cached_property
    def covariances(self) -> Floats:
        """The matrices as a read-only (H, d, d)."""
        return np.broadcast_to(written_out(self.matrices), (self.horizon, self.dimension, self.dimension))

    def target(self, h: int, values: ArrayLike | Callable[[Floats], ArrayLike] | None = None) -> Target:
        """The target of step h, given V at step h + 1: None at the last step, else an array (S,) or a function.

        The function takes features (n, A, d) to values (n,), which are clipped to what H - h - 1 steps can earn.
        """
        if isinstance(h, bool | np.bool_) or h not in range(self.horizon):
            raise self._misuse(f"step {h!r}", f"give a step from 0 to {self.horizon - 1}")
        checked = self._checked(values)
        if h + 1 == self.horizon and checked is not None:
            if np.any(checked(self.task.features.made_up(1)) if callable(checked) else checked):
                raise self._misuse("values for after the last step", "give None there")
            checked = None
        return self.target_of(h, checked)

    def target_of(self, h: int, values: Values) -> Target:
        """The same for the package's own planners, whose function takes the features in their compact form."""
        low = high = 0.0
        if callable(values):
            low, high = self.task.value_range(self.horizon - h - 1)
        elif values is not None:  # Over all states, not visited ones: the range must be public.
            low, high = values.item(values.argmin()), values.item(values.argmax())
        bounds = self.task.target_range(low, high)
        if self.drawn is not None:
            vector, sigma = self._drawn_target(h, values, low, high)
        elif self.statistics is not None:
            assert not callable(values)
            sums = self.statistics[min(h, len(self.statistics) - 1)]
            vector, norm = self.task.target(sums, values, bounds.centre)
            sigma = self.scale * norm
        else:
            vector, sigma = np.zeros(self.dimension), 0.0
        return Target(vector, *bounds, sigma, h)

    def _drawn_target(self, h: int, values: Values, low: float, high: float) -> tuple[Floats, float]:
        assert self.drawn is not None
        if self._fresh_target is None or h in self.drawn:
            when = "twice" if self._fresh_target else "after plan had returned"
            raise BudgetError(
                f"{self.author} asked {when} for the target of step {h}, and the budget covers one, during plan; "
                "set privacy.release to statistics, where targets are free."
            )
        self.drawn.add(h)
        return self._fresh_target(h, values, low, high)

    def _checked(self, values: Any) -> Values:
        """A user's V."""
        table = self.task.table
        if values is None:
            return None
        if callable(values) and table is None:

            def evaluate(features: Vectors) -> Floats:
                found = np.asarray(values(features.dense(self.dimension)), dtype=float)
                if found.shape != (len(features),) or np.isnan(found).any():
                    raise self._misuse("a function that returns NaN or the wrong shape", "take (n, A, d) to (n,)")
                return found

            name = f"the value function that {self.author} gave to release.target"
            return Guard(evaluate, self.task.features.made_up(PROBE_ROWS), name)
        array = np.asarray(values(table.dense(self.dimension)) if table and callable(values) else values, dtype=float)
        if table is None or array.shape != (len(table),):
            wanted = "a function of features" if table is None else f"shape ({len(table)},)"
            raise self._misuse(f"values of shape {array.shape}", f"give {wanted}")
        if not math.isfinite(np.ptp(array)):
            raise self._misuse("values with NaN or infinity", "give finite ones")
        return array

    def _misuse(self, what: str, fix: str) -> InputError:
        return InputError(f"{self.author} called release.target with {what}; {fix}.")


def planned_once(
    task: Task, settings: Any, calibration: Any, matrices: Floats, statistics: Floats, seed: int
) -> Policy:
    """From a log's one release of G~, and of R~ and T~. `seed` only breaks ties."""
    covariances = floored(matrices + calibration.ridge * np.eye(matrices.shape[-1]), calibration.floor)
    release = Release(task, settings.episodes, calibration, covariances, settings.planner.name)
    release.statistics = statistics
    release.scale = calibration.sums["statistics"].scale
    return release.planned(settings.planner, task, stream(seed, "ties"))

"""All that a planner sees at one update. Nothing here is raw data."""

import math
from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from privlsvi.arrays import Floats, Observations
from privlsvi.common.errors import BudgetError, InputError
from privlsvi.privacy.calibration import Calibration

NextValues = ArrayLike | Callable[[Floats], ArrayLike] | None
_Checked = Floats | Callable[[Observations], Floats] | None


class ValueFunction(NamedTuple):
    """V_{h+1} and its public range. The privatizer clips to the range, so it need not trust the planner."""

    evaluate: Callable[[Observations], Floats]
    low: float
    high: float

    def clipped(self, observations: Observations) -> Floats:
        return np.minimum(np.maximum(self.evaluate(observations), self.low), self.high)


class Target(NamedTuple):
    """A released regression target y = sum of phi (r + V(s') - centre), and the public numbers that go with it."""

    vector: Floats
    low: float  # r + V lies in [low, high],
    high: float
    centre: float  # and within half_range of centre.
    half_range: float
    sigma: float  # The scale of the noise in each entry of y.
    step: int


def target_range(calibration: Calibration, low: float, high: float) -> tuple[float, float, float, float]:
    """From V's range: the low, high, centre and half_range of r + V."""
    problem = calibration.problem
    if problem.ends_early:  # An early end is worth 0, and whether it happened is private too.
        low, high = min(low, 0.0), max(high, 0.0)
    low, high = low + problem.reward_range[0], high + problem.reward_range[1]
    centre = (low + high) / 2 if calibration.centred else 0.0
    return low, high, centre, max(high - centre, centre - low)


class Public(NamedTuple):
    """What every release holds."""

    calibration: Calibration
    matrices: Floats  # The reference matrices, in the run's form.
    rng: np.random.Generator
    planner: str  # Its name, for messages.


class Release:
    """The covariances of one update, and its regression targets. This base class is the release of no data.

    `features` is the table (S, A, d), or None if the states are not finite. `rng` is the planner's randomness.
    """

    def __init__(self, public: Public) -> None:
        self.calibration, self.matrices, self.rng, self._planner = public
        calibration = self.calibration
        self.problem = problem = calibration.problem
        self.horizon, self.dimension, self.actions = problem.horizon, problem.dimension, problem.actions
        self.episodes, self.ridge, self.eta = calibration.episodes, calibration.scales.ridge, calibration.scales.eta

    @property
    def features(self) -> Floats | None:
        return None if self.problem.table is None else self.problem.table.dense

    @cached_property
    def covariances(self) -> Floats:
        """The floored matrices, ridge included, as (H, d, d) whatever their form in the run."""
        shape = (self.horizon, self.dimension, self.dimension)
        return np.broadcast_to(self.calibration.scales.form.dense(self.matrices), shape)

    def index(self, h: int) -> int:
        """Which of `matrices`, and of the statistics, belongs to step h."""
        return 0 if self.calibration.pooled else h

    def target(self, h: int, values: NextValues = None) -> Target:
        """The target of step h, given V_{h+1}: None at the last step, else an array (S,) or a function of features.

        The function takes features (n, A, d) to values (n,), which are clipped to what H - h - 1 steps can earn.
        """
        if h not in range(self.horizon):
            raise self._misuse(f"step {h!r}", f"give a step from 0 to {self.horizon - 1}")
        if callable(values) and self.problem.table is not None:
            values = values(self.problem.table.dense)
        if values is None:
            return self._target(h, None, 0.0, 0.0)
        if callable(values):
            return self._target(h, self._on_observations(values), *self._widest_range(h + 1))
        array = np.asarray(values, dtype=float)
        if array.shape != (self.problem.states,):
            wanted = f"shape ({self.problem.states},)" if self.problem.states else "a function of features"
            raise self._misuse(f"values of shape {array.shape}", f"give {wanted}")
        # Over all states, not visited ones: the range must be public.
        low, high = array.item(array.argmin()), array.item(array.argmax())
        if not math.isfinite(high - low):
            raise self._misuse("values with NaN or infinity", "give finite ones")
        if h + 1 == self.horizon and (low or high):
            raise self._misuse("values for after the last step", "give None there")
        return self._target(h, array, low, high)

    def _target(self, h: int, values: _Checked, low: float, high: float) -> Target:
        return Target(np.zeros(self.dimension), *target_range(self.calibration, low, high), 0.0, h)

    def _widest_range(self, h: int) -> tuple[float, float]:
        low = high = 0.0
        for _ in range(h, self.horizon):
            low, high = target_range(self.calibration, low, high)[:2]
        return low, high

    def _on_observations(self, values: Callable[[Floats], ArrayLike]) -> Callable[[Observations], Floats]:
        def evaluate(observations: Observations) -> Floats:
            found = np.asarray(values(self.problem.features(observations)), dtype=float)
            if found.shape != (len(observations),) or np.isnan(found).any():
                raise self._misuse("a function that returns NaN or the wrong shape", "take (n, A, d) to (n,)")
            return found

        return evaluate

    def _misuse(self, what: str, fix: str) -> InputError:
        return InputError(f"{self._planner} called release.target with {what}; {fix}.")


class FreshTargets(Release):
    """Each target is a release of its own, with fresh noise, so each step's may be asked for once."""

    def __init__(self, public: Public, draw: Callable[[int, ValueFunction | None], Target]) -> None:
        super().__init__(public)
        self._draw = draw
        self._drawn: set[int] = set()

    def _target(self, h: int, values: _Checked, low: float, high: float) -> Target:
        if h in self._drawn:
            raise BudgetError(
                f"{self._planner} asked twice for the target of step {h}, and the budget covers one; "
                "set privacy.release to statistics, where targets are free."
            )
        self._drawn.add(h)
        if values is None:
            return self._draw(h, None)
        return self._draw(h, ValueFunction(values if callable(values) else values.take, low, high))


class Statistics(Release):
    """Targets computed from the released R~ and T~, which costs no further privacy.

    `rewards` is R~, (matrices, d). `transitions` is T~ transposed, (matrices, S + 1, d), whose last row is for
    the end of the episode; a bandit's is empty. `scale` is the largest noise scale of their entries.
    """

    def __init__(self, public: Public, statistics: Floats, scale: float) -> None:
        super().__init__(public)
        self.rewards, self.transitions, self.scale = statistics[:, 0], statistics[:, 1:], scale
        self._middle, self._width = self.calibration.reward_frame
        self._scaled_rewards, self._to_states = list(self._width * self.rewards), list(self.transitions[:, :-1])

    def _target(self, h: int, values: _Checked, low: float, high: float) -> Target:
        index, ranges = self.index(h), target_range(self.calibration, low, high)
        vector, squares = self._scaled_rewards[index], self._width**2
        if isinstance(values, np.ndarray) and self.horizon > 1:
            middle = ranges[2] - self._middle
            shifted = values - middle
            vector, squares = vector + shifted.dot(self._to_states[index]), squares + shifted.dot(shifted)
            if self.problem.ends_early:
                vector, squares = vector - middle * self.transitions[index, -1], squares + middle**2
        return Target(vector, *ranges, self.scale * math.sqrt(squares), h)

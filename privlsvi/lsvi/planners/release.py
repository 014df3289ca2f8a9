"""All that a planner sees at one update. Nothing here is raw data, and after `plan` nothing leads to any."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike

from privlsvi.arrays import Floats
from privlsvi.common.errors import BudgetError, InputError
from privlsvi.common.services import Pickled, service
from privlsvi.features.functions import made_up_features
from privlsvi.features.tables import FeatureTable
from privlsvi.matrices.scales import Scales
from privlsvi.privacy.ranges import Ranges
from privlsvi.privacy.targets import ValueFunction

NextValues = ArrayLike | Callable[[Floats], ArrayLike] | None
TargetSource = Callable[[int, ValueFunction], tuple[Floats, float]]  # To y, and the scale of its noise.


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
        return service("pickling").reduce(self)


@dataclass(frozen=True)
class ReleaseContext:
    """What is the same in every release of a run."""

    horizon: int
    actions: int
    episodes: int
    table: FeatureTable | None
    scales: Scales
    ranges: Ranges
    planner: str  # Its name, for messages.
    interpolates: bool = False  # Whether the table's states are the nodes of a mesh.

    def made_up_features(self) -> Floats:
        """(n, A, d), of no one, on which to try a user's function before it meets users."""
        return made_up_features(self.actions, self.scales.dimension, self.scales.layout.by_action)

    def index(self, h: int) -> int:
        """Which of the matrices, and of the statistics, belongs to step h."""
        return min(h, self.scales.matrix_count - 1)


class ReleasedStatistics:
    """Targets computed from R~ and T~, which costs no further privacy.

    `rewards` is R~, (matrices, d). `transitions` is T~ transposed, (matrices, S + 1, d), whose last row is for
    the end of the episode; a bandit's is empty. `scale` is the largest noise scale of their entries.
    """

    def __init__(self, context: ReleaseContext, sums: Floats, scale: float) -> None:
        self.context = context
        self.sums = sums
        self.scale = scale
        self.rewards = sums[:, 0]
        self.transitions = sums[:, 1:]
        self._reward_frame = context.ranges.reward_frame

    @classmethod
    def of_nothing(cls, context: ReleaseContext) -> Self:
        """Before any user has come."""
        states = context.table.states if context.table else 0
        rows = states + 2 if context.horizon > 1 else 1
        return cls(context, np.broadcast_to(0.0, (context.scales.matrix_count, rows, context.scales.dimension)), 0.0)

    def __call__(self, h: int, value: ValueFunction, centre: float) -> tuple[Floats, float]:
        sums = self.sums[self.context.index(h)]
        reward_middle, width = self._reward_frame
        vector = width * sums[0]
        squares = width**2
        if len(sums) > 1 and isinstance(value.values, np.ndarray):
            middle = centre - reward_middle
            shifted = value.values - middle
            vector += shifted.dot(sums[1:-1])
            if self.scale:
                squares += shifted.dot(shifted)
            if self.context.ranges.ends_early:
                vector -= middle * sums[-1]
                squares += middle**2
        return vector, self.scale * math.sqrt(squares)


class FreshTargets:
    """Each target is a release of its own, so each step's may be asked for once, and only while `plan` runs."""

    def __init__(self, draw: TargetSource | None, planner: str) -> None:
        self.draw = draw
        self._planner = planner
        self._drawn: set[int] = set()

    def __call__(self, h: int, value: ValueFunction, centre: float) -> tuple[Floats, float]:
        if self.draw is None or h in self._drawn:
            when = "twice" if self.draw else "after plan had returned"
            raise BudgetError(
                f"{self._planner} asked {when} for the target of step {h}, and the budget covers one, during plan; "
                "set privacy.release to statistics, where targets are free."
            )
        self._drawn.add(h)
        return self.draw(h, value)


class Release(Pickled):
    """The covariances of one update, and its regression targets.

    `features` is the table (S, A, d), or None if the states are not finite. `rng` is the planner's randomness.
    """

    def __init__(
        self,
        context: ReleaseContext,
        matrices: Floats,
        targets: ReleasedStatistics | FreshTargets,
        rng: np.random.Generator | None,
    ) -> None:
        self.context = context
        self.matrices = matrices  # In the run's layout.
        self.targets = targets
        self._lent = [rng] if rng else []  # Shared with every view.
        self.horizon = context.horizon
        self.actions = context.actions
        self.episodes = context.episodes
        self.dimension = context.scales.dimension
        self.ridge = context.scales.ridge
        self.eta = context.scales.eta

    @property
    def rng(self) -> np.random.Generator:
        if not self._lent:
            raise InputError(
                f"{self.context.planner} used release.rng after plan had returned; a policy must be deterministic "
                "between updates, so draw what it needs inside plan."
            )
        return self._lent[0]

    @cached_property
    def features(self) -> Floats | None:
        return None if self.context.table is None else self.context.table.dense.copy()

    @cached_property
    def covariances(self) -> Floats:
        """The floored matrices, ridge included, as (H, d, d) whatever their layout in the run."""
        shape = (self.horizon, self.dimension, self.dimension)
        return np.broadcast_to(self.context.scales.layout.dense(self.matrices), shape)

    def target(self, h: int, values: NextValues = None) -> Target:
        """The target of step h, given V_{h+1}: None at the last step, else an array (S,) or a function of features.

        The function takes features (n, A, d) to values (n,), which are clipped to what H - h - 1 steps can earn.
        """
        if h not in range(self.horizon):
            raise self._misuse(f"step {h!r}", f"give a step from 0 to {self.horizon - 1}")
        value = self._value_function(h, values)
        low, high, centre, half_range = self.context.ranges.of_target(value.low, value.high)
        vector, sigma = self.targets(h, value, centre)
        return Target(vector, low, high, centre, half_range, sigma, h)

    def view(self) -> "Release":
        """The same release, with arrays of its own to give out."""
        view = Release(self.context, self.matrices, self.targets, None)
        view._lent = self._lent
        return view

    def close(self) -> None:
        """Give up the generator and the way to fresh targets, so that a policy may keep what is left."""
        self._lent.clear()
        if isinstance(self.targets, FreshTargets):
            self.targets.draw = None

    def _value_function(self, h: int, values: NextValues) -> ValueFunction:
        table = self.context.table
        last = h + 1 == self.horizon
        if callable(values) and table is not None:
            values = values(table.dense.copy())
        if values is None:
            return ValueFunction(None)
        if callable(values):
            if last and np.any(values(np.full((1, self.actions, self.dimension), self.dimension**-0.5))):
                raise self._misuse("values for after the last step", "give None there")
            low, high = self.context.ranges.of_values(self.horizon - h - 1)
            name = f"the value function that {self.context.planner} gave to release.target"
            return ValueFunction(None if last else self._checked(values), low, high, name)
        array = np.asarray(values, dtype=float)
        if table is None or array.shape != (table.states,):
            wanted = "a function of features" if table is None else f"shape ({table.states},)"
            raise self._misuse(f"values of shape {array.shape}", f"give {wanted}")
        # Over all states, not visited ones: the range must be public.
        low, high = array.item(array.argmin()), array.item(array.argmax())
        if not math.isfinite(high - low):
            raise self._misuse("values with NaN or infinity", "give finite ones")
        if last and (low or high):
            raise self._misuse("values for after the last step", "give None there")
        return ValueFunction(array, low, high)

    def _checked(self, values: Callable[[Floats], ArrayLike]) -> Callable[[Floats], Floats]:
        def evaluate(features: Floats) -> Floats:
            found = np.asarray(values(features), dtype=float)
            if found.shape != (len(features),) or np.isnan(found).any():
                raise self._misuse("a function that returns NaN or the wrong shape", "take (n, A, d) to (n,)")
            return found

        return evaluate

    def _misuse(self, what: str, fix: str) -> InputError:
        return InputError(f"{self.context.planner} called release.target with {what}; {fix}.")

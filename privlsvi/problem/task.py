"""What is public about an environment: all that a learner may know before it has data."""

import math
import reprlib
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from gymnasium import Space

from privlsvi.core.arrays import BLOCK_ENTRIES, MAX_HORIZON, Floats, require_count, require_table
from privlsvi.core.errors import InputError
from privlsvi.core.stored import Stored
from privlsvi.problem.conditioning import Conditioner
from privlsvi.problem.features import Features, distinct_rows, for_each_action, spans_constant
from privlsvi.problem.matrices import Vectors
from privlsvi.problem.mesh import Mesh
from privlsvi.problem.observations import item_type


class TargetRange(NamedTuple):
    low: float  # r + V lies in [low, high],
    high: float
    centre: float  # and within half_range of centre.
    half_range: float


@dataclass(frozen=True, eq=False)
class Task(Stored):
    """The sizes, the bounds and the features, from which all noise is calibrated."""

    horizon: int
    reward_range: tuple[float, float]
    features: Features
    observation_space: Space[Any]
    ends_early: bool = True
    centred: bool = False  # Whether targets are centred, which needs constants in the span of the features.
    stationary: bool = False
    nonnegative: bool = False  # A promise that no feature has a negative entry, which the privatizer checks.
    mesh: Mesh | None = None
    table: Vectors | None = None  # The features (S, A) of the finite states, or of the mesh's nodes. It is filled in.
    default_mesh: Mesh | None = None  # One that a method may take, where none is named.
    default_features: Features | None = None  # For a batched method, where neither features nor a mesh are named.
    remembering_wrappers: tuple[str, ...] = ()  # In words, what carries something from one user to the next.
    conditioner: Conditioner | None = None  # It leads to the environment, so no learner's task has one.

    def __post_init__(self) -> None:
        if self.table is None:
            object.__setattr__(self, "table", self._listed())

    def _listed(self) -> Vectors | None:
        source = self.features.source
        if isinstance(source, Vectors) or self.mesh is None:
            return source if isinstance(source, Vectors) else None
        if isinstance(source, Mesh):
            return for_each_action(
                Vectors(np.ones((source.size, 1)), np.arange(source.size)), self.actions, source.size
            )
        require_table(self.mesh.size, 1 if self.features.blocks else self.actions, self.dimension)
        return self.features(self.mesh.nodes())

    def conditioned(self, power: int = 2) -> "Task":
        """With the features in the basis that conditioning finds, for noise whose sensitivities are in this norm."""
        if self.conditioner is None or (features := self.conditioner.features(power)) is self.features:
            return self
        return replace(
            self,
            features=features,
            table=None,
            centred=spans_constant(features) if self.finite else self.centred,
            nonnegative=self.nonnegative and self.conditioner.found.for_norm(power).kind == "diagonal",
        )

    def without_code(self) -> "Task":
        """For what goes out with a policy."""
        return replace(self, features=self.features.without_code(), default_features=None)

    @property
    def actions(self) -> int:
        return self.features.actions

    @property
    def dimension(self) -> int:
        return self.features.dimension

    @cached_property
    def finite(self) -> bool:
        return isinstance(self.features.source, Vectors)

    @cached_property
    def states(self) -> int:
        """S: the finite states or the mesh's nodes, or 0 if a planner has none to list."""
        return 0 if self.table is None else len(self.table)

    @cached_property
    def observation_type(self) -> np.dtype[Any]:
        return item_type(self.observation_space)

    @cached_property
    def one_hot(self) -> bool:
        """Whether every feature is a multiple of a basis vector."""
        return self.finite and self.table is not None and self.table.rows.shape[-1] == 1 and not self.features.blocks

    @cached_property
    def aligned(self) -> bool:
        """Whether phi . phi' >= 0 for any two users' features. The nodes of a mesh do not tell."""
        if self.table is None or not self.finite:
            return self.nonnegative
        if self.one_hot:
            lengths = self.table.rows[..., 0]
            return not np.intersect1d(self.table.starts[lengths > 0], self.table.starts[lengths < 0]).size
        rows = distinct_rows(self.table, self.features.blocks)
        piece = max(1, BLOCK_ENTRIES // len(rows))
        starts = range(0, len(rows), piece)
        return rows.min() >= 0 or all((rows[i : i + piece] @ rows[i:].T).min() > -1e-12 for i in starts)

    @cached_property
    def reward_frame(self) -> tuple[float, float]:
        """r_mid and w, so that (r - r_mid) / w lies in [-1/2, 1/2]."""
        low, high = self.reward_range
        return ((low + high) / 2, high - low) if self.centred else (0.0, 2 * max(-low, high))

    def target_range(self, low: float, high: float) -> TargetRange:
        """The range of r + V, from that of V."""
        if self.ends_early:  # An early end is worth 0, and whether it happened is private too.
            low, high = min(low, 0.0), max(high, 0.0)
        low, high = low + self.reward_range[0], high + self.reward_range[1]
        centre = (low + high) / 2 if self.centred else 0.0
        return TargetRange(low, high, centre, max(high - centre, centre - low))

    def value_range(self, steps: int) -> tuple[float, float]:
        """What this many steps can earn."""
        low = high = 0.0
        for _ in range(steps):
            low, high, _, _ = self.target_range(low, high)
        return low, high

    def target(self, sums: Floats, values: Floats | None, centre: float) -> tuple[Floats, float]:
        """y = w R + T (V - v_mid), the sum of phi (r + V(s') - m), and the norm of its coefficients.

        `sums` has R in its first row, and then a row of T for each next state and one for the end.
        """
        reward_middle, width = self.reward_frame
        if values is None or len(sums) == 1:
            return width * sums[0], width
        middle = centre - reward_middle
        coefficients = np.empty(len(sums))
        coefficients[0] = width
        coefficients[1:-1] = values - middle
        coefficients[-1] = -middle if self.ends_early else 0
        return coefficients.dot(sums), math.sqrt(coefficients.dot(coefficients))


def require_size(horizon: int, dimension: object) -> None:
    require_count("env.horizon", horizon, MAX_HORIZON)
    require_count("dimension", dimension)


def require_reward_range(reward_range: Any) -> tuple[float, float]:
    """The range as two finite floats in order."""
    try:
        low, high = map(float, reward_range)
    except (TypeError, ValueError):
        low = high = math.nan
    if not -math.inf < low <= high < math.inf:
        raise InputError(f"reward_range is {reward_range!r}; it must be [low, high], finite and in order.")
    return low, high


def repeated_range(reward_range: tuple[float, float], repeat: int) -> tuple[float, float]:
    """Of the sum of `repeat` rewards, or of fewer if the episode ends among them."""
    low, high = reward_range
    return min(low, repeat * low), max(high, repeat * high)


def require_rewards(rewards: Floats, reward_range: tuple[float, float], slack: float = 0.0) -> None:
    low, high = reward_range
    inside = (rewards >= low - slack) & (rewards <= high + slack)
    if not inside.all():
        raise InputError(
            f"a reward is {float(rewards[~inside][0])!r}, outside the declared reward_range [{low:g}, {high:g}]; "
            "widen the range or rescale the rewards."
        )


def checked_rewards(rewards: Floats, reward_range: tuple[float, float]) -> Floats:
    """Rewards inside their declared range. One that single precision rounded past an end is clipped to it."""
    rounded = np.clip(rewards, *reward_range)
    require_rewards(np.where(np.abs(rewards - rounded) <= 2**-23 * np.abs(rounded), rounded, rewards), reward_range)
    return rounded


def as_reward(reward: Any) -> float:
    """One real number, which may come in an array of its own."""
    if type(reward) is float:
        return reward
    try:
        if (array := np.asarray(reward)).dtype.kind in "biufO":
            return float(array.item())
    except (TypeError, ValueError, OverflowError):
        pass
    raise InputError(f"the reward is {' '.join(reprlib.repr(reward).split())}; it must be one real number.")


def require_early_ends(task: Task) -> None:
    if not task.ends_early:
        raise InputError("an episode ended early in an environment that declares ends_early=False.")


def require_no_mask(info: dict[str, Any]) -> None:
    if "action_mask" in info and not np.all(info["action_mask"]):
        raise InputError(
            'the environment forbids actions through info["action_mask"], and the agent does not obey masks; '
            "make every action legal, or for a Gymnasium task set env.ignore_mask to true if they already are."
        )

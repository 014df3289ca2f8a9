"""What is public about an environment: all that an agent may know before it has data."""

import math
import reprlib
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import gymnasium
import numpy as np

from privlsvi.arrays import Floats
from privlsvi.common.errors import InputError
from privlsvi.common.limits import MAX_HORIZON, require_count
from privlsvi.features.basis import Basis, Indicator
from privlsvi.features.functions import Features
from privlsvi.features.mesh import Mesh
from privlsvi.features.observations import item_type, unseeded
from privlsvi.features.tables import FeatureTable, OneHotTable


@dataclass(frozen=True)
class Problem:
    """Sizes, bounds and features. Features here are divided by their bound, so |phi| <= 1."""

    horizon: int
    reward_range: tuple[float, float]
    ends_early: bool
    constant_in_span: bool
    stationary: bool
    observation_space: gymnasium.Space[Any]
    features: Features
    mesh: Mesh | None = None
    nonnegative: bool = False  # A promise that no feature has a negative entry, which the privatizer checks.
    default_mesh: Mesh | None = None  # One that a method may take, where none is named.
    remembering_wrappers: tuple[str, ...] = ()  # Those that carry statistics from one user to the next.
    default_features: Features | None = None  # For a batched method, where neither features nor a mesh are named.

    def detached(self) -> "Problem":
        """For a policy, which is the private output: the same, with no tie to the environment that users play in."""
        return replace(
            self,
            features=self.features.detached(),
            observation_space=unseeded(self.observation_space),
            default_features=None,
        )

    @property
    def actions(self) -> int:
        return self.features.actions

    @cached_property
    def dimension(self) -> int:
        return self.features.dimension

    @cached_property
    def observation_type(self) -> np.dtype[Any]:
        return item_type(self.observation_space)

    @cached_property
    def finite(self) -> bool:
        return isinstance(self.features, FeatureTable)

    @cached_property
    def table(self) -> FeatureTable | None:
        """The features at the states that a planner can list: finite ones, or the nodes of a mesh."""
        if isinstance(self.features, FeatureTable):
            return self.features
        return self.features.table_at(self.mesh.nodes()) if self.mesh else None

    @cached_property
    def basis(self) -> Basis | None:
        return Indicator(self.features.states) if isinstance(self.features, FeatureTable) else self.mesh

    @cached_property
    def states(self) -> int:
        """S, or 0 if a planner has no states to list."""
        return 0 if self.basis is None else self.basis.size

    @property
    def one_hot(self) -> bool:
        return isinstance(self.features, OneHotTable)

    @property
    def nonnegative_inner_products(self) -> bool:
        """Whether phi . phi' >= 0 for any two users' features. The nodes of a mesh do not tell."""
        return self.features.nonnegative_inner_products if isinstance(self.features, FeatureTable) else self.nonnegative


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
    """Raise if a reward is outside its declared range."""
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


def require_no_mask(info: dict[str, Any]) -> None:
    if "action_mask" in info and not np.all(info["action_mask"]):
        raise InputError(
            'the environment forbids actions through info["action_mask"], and the agent does not obey masks; '
            "make every action legal, or for a Gymnasium task set env.ignore_mask to true if they already are."
        )

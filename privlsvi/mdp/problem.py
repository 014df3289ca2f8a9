"""What is public about an environment: all that an agent may know before it has data."""

import math
import reprlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import gymnasium
import numpy as np

from privlsvi.arrays import Floats, Observations
from privlsvi.common.errors import InputError
from privlsvi.mdp.features import FeatureTable
from privlsvi.mdp.limits import MAX_HORIZON, require_count


@dataclass(frozen=True)
class Problem:
    """Sizes, bounds and features. Features here are divided by their bound, so |phi| <= 1."""

    horizon: int
    actions: int
    dimension: int
    reward_range: tuple[float, float]
    ends_early: bool
    constant_in_span: bool
    stationary: bool
    features: Callable[[Observations], Floats]  # (n, ...) to (n, A, d)
    table: FeatureTable | None  # If the states are finite.
    observation_space: gymnasium.Space[Any]

    @property
    def states(self) -> int:
        """S, or 0 if the states are not finite."""
        return 0 if self.table is None else self.table.states


def require_size(horizon: int, dimension: int) -> None:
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


def require_rewards(rewards: Floats, reward_range: tuple[float, float], slack: float = 0.0) -> None:
    """Raise if a reward is outside its declared range."""
    low, high = reward_range
    inside = (rewards >= low - slack) & (rewards <= high + slack)
    if not inside.all():
        raise InputError(
            f"a reward is {float(rewards[~inside][0])!r}, outside the declared reward_range [{low:g}, {high:g}]; "
            "widen the range or rescale the rewards."
        )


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

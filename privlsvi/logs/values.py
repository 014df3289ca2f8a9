"""At H = 1, each action's value from all the users who got it, with 95% intervals that hold for all actions together.

A value is the weighted mean of the observed rewards. Under a column of propensities the weights are their capped
inverses, and otherwise they are 1. Rewards are scaled to [-1/2, 1/2] throughout.
"""

import math
from typing import NamedTuple

import numpy as np
from scipy.special import ndtri

from privlsvi.core.arrays import Floats
from privlsvi.logs.gain import MOST_CUT, Gain, Z, is_too_many
from privlsvi.logs.standins import SHOWN, Response
from privlsvi.privacy.summaries import Moments

_USUAL_EFFECT = 0.1  # Of the range. A value that is much less sure than this is not the best bet.


class Tables(NamedTuple):
    """With the weights to the powers 0, 1 and 2. Where every weight is 1, they are one release."""

    plain: Moments
    weighted: Moments
    squared: Moments


class Value(NamedTuple):
    mean: float
    below: float  # How far the interval reaches from the mean.
    above: float
    noise: float  # The scale of the noise in the mean.
    sampling: float  # Its standard error from sampling, at most.
    cut: float = 0.0  # The share of the users for whom the capped weights do not speak.


def z_of(actions: int) -> float:
    """Bonferroni's."""
    return float(ndtri(1 - 0.025 / actions))


def value_of(weighted: Moments, squared: Moments, mix: Floats, z: float) -> Value:
    """Of the users of all actions, each with this further weight.

    The interval holds every mean that is within z standard errors of the released one, where the error is that which
    this mean would have. So it is Wilson's interval for a rare reward, and Fieller's for a noisy count.
    """
    count, total = float(mix @ weighted.observed), float(mix @ weighted.rewards)
    sigma = weighted.sigma * float(np.linalg.norm(mix))
    if count <= 2 * z * sigma:
        return Value(0.0, 0.5, 0.5, 0.5, 0.0)
    mean = float(np.clip(total / count, -0.5, 0.5))
    spread = min(_spread(weighted, mix**2, mean), _spread(squared, mix**2, mean))
    squares = max(float(mix**2 @ squared.observed), 0)

    def reach(side: int) -> float:
        end = mean
        for _ in range(50):
            variance = sigma**2 * (1 + 4 * end**2) + spread + squares * max(0, mean**2 - end**2)
            end = float(np.clip(mean + side * z * math.sqrt(variance) / count, -0.5, 0.5))
        return abs(end - mean)

    return Value(mean, reach(-1), reach(1), sigma * math.hypot(1, 2 * mean) / count, math.sqrt(spread) / count)


def _spread(table: Moments, mix: Floats, mean: float) -> float:
    """An upper bound on the weighted sum of (r - mean)^2."""
    found = mix @ ((0.25 + mean**2) * table.observed - 2 * mean * table.rewards - table.slack)
    noise = table.sigma * float(np.linalg.norm(mix)) * math.hypot(0.5 + 2 * mean**2, 2 * mean, 0.5)
    return max(float(found) + Z * noise, 0)


def action_values(tables: Tables) -> list[Value]:
    actions = len(tables.plain.observed)
    return [value_of(tables.weighted, tables.squared, mix, z_of(actions)) for mix in np.eye(actions)]


def with_cuts(values: list[Value], weighted: Moments, users: float, cap: float, can_bind: bool) -> list[Value] | None:
    """Widened for the users who could hardly get an action. None if the weights contradict the propensities.

    Each action's ratios have mean 1 over the `users`, less the share that the cap cuts. That may be worth anything.
    """
    cuts = 1 - cap * (weighted.observed + weighted.missing) / users
    error = math.hypot(math.sqrt(6) * cap * weighted.sigma / users, math.sqrt(cap / users))
    if is_too_many(cuts.min(), error):
        return None
    z = z_of(len(values))

    def widened(value: Value, cut: float) -> Value:
        def margin(own: float, room: float) -> float:
            return min(room, math.hypot(own, z * error * room) + cut * room)

        below, above = margin(value.below, 0.5 + value.mean), margin(value.above, 0.5 - value.mean)
        return value._replace(below=below, above=above, cut=cut)

    pairs = zip(values, cuts.clip(0, 1).tolist(), strict=True)
    return [widened(value, cut) if can_bind or cut > SHOWN * error else value for value, cut in pairs]


def ranked(values: list[Value], usual: float, pessimism: float) -> list[int]:
    """The actions from the best bet down. An unsure value is shrunk toward the `usual` reward."""
    z = z_of(len(values))

    def bet(value: Value) -> float:
        error = max(value.below, value.above) / z
        return (value.mean - usual) / (1 + (error / _USUAL_EFFECT) ** 2) - pessimism * error

    return sorted(range(len(values)), key=lambda action: -bet(values[action]))


def gain_of(best: int, value: Value, plain: Moments, response: Response, chances: Floats | None, width: float) -> Gain:
    """Of giving everyone the best action, over the log. It holds whichever action was chosen.

    In a randomised log only the other actions' users gain, and their rewards are independent of the best one's.
    """
    mix, moved = response.weights.copy(), 1.0
    if chances is not None:
        mix[best], moved = 0, 1 - chances[best]
    other = value_of(plain, plain, mix / mix.max(), z_of(len(mix)))
    scale = float(moved * width)
    estimate = scale * (value.mean - other.mean)
    return Gain(
        estimate if value.cut <= MOST_CUT and max(value.noise, other.noise) < 0.5 else None,
        estimate - scale * _together(value.below, other.above, value, other),
        estimate + scale * _together(value.above, other.below, value, other),
        scale * math.hypot(value.noise, other.noise),
        scale * math.hypot(value.sampling, other.sampling),
        value.cut,
    )


def _together(one: float, other: float, *values: Value) -> float:
    """Independent errors add in squares, but a whole range is no error."""
    return math.hypot(one, other) if max(value.noise for value in values) < 0.5 else one + other

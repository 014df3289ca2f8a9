"""The sums that are released from a log beside the learners' statistics, each with the reason for its sensitivity.

A sensitivity is the furthest that replacing one episode moves a sum, in Euclidean norm.
"""

import math
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from privlsvi.core.arrays import Floats, Ints
from privlsvi.core.errors import BudgetError
from privlsvi.privacy.laws import GAUSSIAN
from privlsvi.privacy.settings import Privacy
from privlsvi.privacy.trust import Randomness


def shared_out(total: float, **weights: float) -> dict[str, float]:
    """Shares of mu^2, in proportion to the weights."""
    return {name: total * weight / sum(weights.values()) for name, weight in weights.items() if weight}


class Noisy(NamedTuple):
    value: Any
    sigma: float


class Mean(NamedTuple):
    """Of one term for each user."""

    mean: Noisy
    square: Noisy  # The mean of their squares.


class Moments(NamedTuple):
    """Weighted sums of rewards r in [-1/2, 1/2], by action. The noise in the four is 2, 1, 1/2 and sqrt(2) sigma."""

    observed: Floats  # The sum of w over the users who have a reward,
    rewards: Floats  # of w r,
    slack: Floats  # and of w (1/4 - r^2), which is 0 if every reward is at an end of the range.
    missing: Floats  # The sum of w over the others.
    sigma: float


class Releases:
    """Each named sum is released once, for its share of mu^2."""

    def __init__(self, privacy: Privacy, shares: Mapping[str, float], randomness: Randomness) -> None:
        self._privacy = privacy
        self._unspent = dict(shares)
        self._randomness = randomness
        self.values: dict[str, Floats] = {}
        self.lines: dict[str, dict[str, Any]] = {}

    @property
    def mu(self) -> float:
        return math.hypot(*(line["mu"] for line in self.lines.values()))

    def count(self, name: str, clean: float, most: int = 1) -> Noisy:
        """A user adds from 0 to `most`."""
        return self._released(name, np.array(clean), most)

    def histogram(self, name: str, clean: Floats, most: int = 1) -> Noisy:
        """A user adds at most `most` in all, and at the worst moves it all from one cell to another."""
        return self._released(name, clean, math.sqrt(2) * most)

    def follow_up(self, clean: Floats) -> Noisy:
        """(2, H): the users who were seen at each step, and those who were lost there.

        A user is seen at the first few steps, and lost at one step at most. So two users differ in H + 1 cells at most.
        """
        return self._released("follow_up", clean, math.sqrt(clean.shape[1] + 1))

    def faults(self, faulty: Floats, blank: Floats, unowned: float) -> tuple[Noisy, Noisy, Noisy]:
        """From each user's shares of faulty cells, and of blank cells, and from the rows that have no id, over H.

        A user's shares of faulty cells are not negative and have norm at most 1, so they move by sqrt(2). The C shares
        of blank cells are scaled to move by sqrt(1/2) together, and the ids of H rows move the last count by 1/2.
        """
        scale = math.sqrt(2 * len(blank))
        noisy, sigma = self._released("faults", np.array([*faulty, *blank / scale, unowned / 2]), math.sqrt(2.75))
        return (
            Noisy(noisy[: len(faulty)], sigma),
            Noisy(scale * noisy[len(faulty) : -1], scale * sigma),
            Noisy(2 * noisy[-1], 2 * sigma),
        )

    def moments(self, name: str, actions: Ints, weights: Floats, rewards: Floats, action_count: int) -> Moments:
        """Each user has an action, a weight w in [0, 1], and a reward r in [-1/2, 1/2] or NaN.

        To the action's row a user adds w (1/2, r, 1/2 - 2 r^2, 0), or w (0, 0, 0, sqrt(1/2)) with no reward. No such
        vector is longer than sqrt(1/2), and no two have a negative inner product, so they are at most 1 apart.
        """
        missing = np.isnan(rewards)
        r = np.nan_to_num(rewards).clip(-0.5, 0.5)
        weights = weights.clip(0, 1)
        seen = weights * ~missing
        terms = seen / 2, seen * r, seen * (0.5 - 2 * r**2), weights * missing / math.sqrt(2)
        sums, sigma = self._released(name, np.array([np.bincount(actions, each, action_count) for each in terms]), 1)
        return Moments(2 * sums[0], sums[1], sums[2] / 2, math.sqrt(2) * sums[3], sigma)

    def mean(self, name: str, terms: Floats, low: float, high: float) -> Mean:
        """Each term is clipped to this range, whose half-width is c, and x is its distance from the middle.

        A user adds (x, c - x^2 / c). That lies in the disc of radius c, so the squares cost no further budget.
        """
        middle, c = (low + high) / 2, (high - low) / 2
        x = terms.clip(low, high) - middle
        sums, sigma = self._released(name, np.array([x.sum(), (c - x**2 / c).sum()]), 2 * c)
        shift, slack = sums / len(terms)
        noise = sigma / len(terms)
        square = middle**2 + 2 * middle * shift + c * (c - slack)
        return Mean(Noisy(middle + shift, noise), Noisy(square, noise * math.hypot(2 * middle, c)))

    def _released(self, name: str, clean: Floats, sensitivity: float) -> Noisy:
        if name not in self._unspent:
            raise BudgetError(f"the budget covers one release of the {name}, and it has been made.")
        sensitivity *= self._privacy.episodes_per_user
        sigma = sensitivity / (self._privacy.gaussian_mu * math.sqrt(self._unspent.pop(name)))
        noisy = self._randomness.gaussian(name, np.ravel(clean).astype(float), sensitivity, sigma)
        self.values[name] = noisy.reshape(np.shape(clean))
        self.lines[name] = GAUSSIAN.line("gaussian", 1, sensitivity, sigma)
        return Noisy(self.values[name], self._randomness.certified.get(name, self.lines[name])["sigma"])

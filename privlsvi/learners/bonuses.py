"""The ridge regression of one step, and the bonus that `lsvi` adds to it. docs/methods.md gives the formulas."""

import math
from abc import abstractmethod
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from pydantic import Field

from privlsvi.core.arrays import Floats
from privlsvi.core.parts import Part, Real, checked_result
from privlsvi.core.stored import Stored
from privlsvi.core.userfiles import reference_to
from privlsvi.learners.release import Release, Target
from privlsvi.problem.guard import PROBE_ROWS, Guard
from privlsvi.problem.matrices import Vectors, spectrum

FAILURE_PROBABILITY = 0.05


class Terms(NamedTuple):
    """What bonuses are made of. It holds either their arrays at some features, or a bonus's factor on each."""

    ridge_share: Any = 0.0  # |M^p phi|
    width: Any = 0.0  # |phi| in the Lambda^-1 norm
    noise_gain: Any = 0.0  # |F phi|
    anytime_width: Any = 0.0  # The width times the root of ln(1 + width^2 tr Lambda), which grows where data do not.

    def times(self, factors: "Terms") -> Floats:
        return (
            factors.ridge_share * self.ridge_share
            + factors.width * self.width
            + factors.noise_gain * self.noise_gain
            + factors.anytime_width * self.anytime_width
        )


@dataclass
class Regression(Stored):
    """The iterated ridge of one matrix Lambda, in the eigenvectors of its blocks, where all its matrices are diagonal.

    With p iterations, M = lambda Lambda^-1 and F = Lambda^-1 (I + M + ... + M^(p-1)).
    """

    eigenvectors: Floats  # (blocks, p, p)
    gains: Floats  # The eigenvalues of F, (blocks, p, 1).
    squares: Floats  # Those of M^2p, Lambda^-1, F^2 and Lambda^-1 again, (blocks, p, 4).
    trace: float

    def weights(self, vector: Floats) -> Floats:
        """F y, as (blocks, p, 1)."""
        vector = vector.reshape(self.gains.shape)
        if self.gains.shape[1] == 1:
            return self.gains * vector
        return self.eigenvectors @ (self.gains * (self.eigenvectors.mT @ vector))

    def terms(self, features: Vectors) -> Terms:
        """Each is (n, A)."""
        rotated = features.times(self.eigenvectors)
        squares = Vectors(rotated * rotated, features.starts).times(self.squares)
        ridge_share, width, noise_gain, _ = np.moveaxis(np.sqrt(squares), -1, 0)
        return Terms(ridge_share, width, noise_gain, width * np.sqrt(np.log1p(width**2 * self.trace)))


def regressions(matrices: Floats, ridge: float, iterations: int) -> list[Regression]:
    """One for each matrix of a stack."""
    values, vectors = spectrum(matrices)
    shares = ridge / values
    gains = sum(shares**power for power in range(iterations)) / values
    squares = np.stack([shares ** (2 * iterations), 1 / values, gains**2, 1 / values], axis=-1)
    return list(map(Regression, vectors, gains[..., None], squares, values.sum(axis=(1, 2)).tolist()))


class Fit:
    """What a user's bonus sees of one step's regression at n feature vectors. Its arrays are copies."""

    def __init__(self, regression: Regression, features: Vectors, release: Release, h: int) -> None:
        self.terms = Terms(*(each.ravel() for each in regression.terms(features)))
        self.ridge_shares = self.terms.ridge_share
        self.widths = self.terms.width
        self.noise_gains = self.terms.noise_gain
        self.trace = regression.trace
        self.release = release
        self._features = features
        self._h = h

    @cached_property
    def features(self) -> Floats:
        return self._features.dense(self.release.dimension).reshape(len(self.widths), -1)

    @cached_property
    def covariance(self) -> Floats:
        return self.release.covariances[self._h].copy()


class Bonus(Part):
    """The optimism of the `lsvi` planner, which multiplies it by `bonus_scale`. Define `bonus(fit, target)`."""

    prefix = "agent."
    key = "agent.bonus"
    interface = "privlsvi.Bonus"
    default_scale: ClassVar[float] = 1.0

    @abstractmethod
    def bonus(self, fit: Fit, target: Target) -> ArrayLike:
        """One number for each of the n feature vectors of `fit`."""


@dataclass
class OwnBonus(Stored):
    """A user's bonus at one step. Call it with features (n, A)."""

    bonus: Bonus
    scale: float
    regression: Regression
    release: Release
    target: Target

    def __call__(self, features: Vectors) -> Floats:
        return self._at(features) if self.release.task.states else self._guard(features)

    @cached_property
    def _guard(self) -> Guard:
        """Where states cannot be listed, it meets users' own features."""
        probe = self.release.task.features.made_up(PROBE_ROWS)
        return Guard(self._at, probe, f"{reference_to(type(self.bonus))}.bonus")

    def _at(self, features: Vectors) -> Floats:
        fit = Fit(self.regression, features, self.release, self.target.step)
        found = self.bonus.bonus(fit, self.target._replace(vector=self.target.vector.copy()))
        checked = checked_result(self.bonus, "bonus", found, (features.starts.size,))
        return self.scale * checked.reshape(len(features), -1)


class BuiltInBonus(Bonus):
    """A weighted sum of `Regression.terms`. A policy holds the four factors, and so depends on no later formula."""

    @abstractmethod
    def factors(self, release: Release, target: Target) -> Terms: ...

    def bonus(self, fit: Fit, target: Target) -> Floats:
        return fit.terms.times(self.factors(fit.release, target))


class Optimistic(BuiltInBonus):
    """Gives the ridge's share of the estimate to the top of the range, and adds half a standard error."""

    name = "optimistic"

    def factors(self, release: Release, target: Target) -> Terms:
        return Terms(ridge_share=target.half_range, width=target.half_range / 2)


class Anytime(BuiltInBonus):
    """The optimistic bonus with a width that grows for a neglected direction, and a term for the noise in y."""

    name = "anytime"

    def factors(self, release: Release, target: Target) -> Terms:
        return Terms(ridge_share=target.half_range, noise_gain=target.sigma / 4, anytime_width=target.half_range / 2)


class Penalty(BuiltInBonus):
    """For a log: the ridge's share goes to the bottom of the range, and the anytime bonus's errors are subtracted."""

    name = "penalty"
    pessimism: Real = Field(default=3.0, ge=0, le=1e6)

    def factors(self, release: Release, target: Target) -> Terms:
        to_the_bottom = target.half_range if self.pessimism else 0
        return Terms(
            ridge_share=-to_the_bottom,
            noise_gain=-self.pessimism * target.sigma / 4,
            anytime_width=-self.pessimism * target.half_range / 2,
        )


class Textbook(BuiltInBonus):
    """LSVI-UCB's beta |phi|, with terms for the ridge and for the noise."""

    name = "textbook"
    default_scale = 0.03

    def factors(self, release: Release, target: Target) -> Terms:
        d = release.dimension
        low, high = release.task.reward_range
        reward_size = max(-low, high)
        if release.task.centred and not release.task.ends_early:  # A shift of the rewards then changes nothing.
            reward_size = high - low
        log_events = math.log(2 * release.episodes * release.horizon / FAILURE_PROBABILITY)
        sampling = target.half_range * d * math.sqrt(2 * (log_events + math.log(d)))
        ridge_and_matrix_noise = math.sqrt(d * (release.ridge + release.eta)) * (reward_size + target.half_range)
        target_noise = target.sigma * (math.sqrt(d) + math.sqrt(2 * log_events)) / math.sqrt(release.floor)
        return Terms(width=sampling + ridge_and_matrix_noise + target_noise)


BONUSES: dict[str, type[Bonus]] = {each.name: each for each in (Textbook, Optimistic, Anytime)}

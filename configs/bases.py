"""Tasks whose features are written twice: as a user might type them, and in a tidy basis of the same span."""

from typing import Literal

import numpy as np
from gymnasium import spaces
from numpy.polynomial import chebyshev

from privlsvi import FiniteMDP, LinearMDP, SampledMDP

Basis = Literal["typed", "tidy"]


def _mixture(weights, typed, basis, rng, horizon=5):
    """Each pair is a mixture of a few factors. The weights (S, A, d) of that mixture are the tidy features."""
    states, _, factors = weights.shape
    transitions = weights @ rng.dirichlet(np.full(states, 0.3), factors)
    features = typed if basis == "typed" else weights
    start = np.full(states, 1 / states)
    return FiniteMDP(transitions, weights @ rng.random(factors), horizon=horizon, features=features, start=start)


def _bandit(tidy, typed, basis, rng):
    """Each of three actions has a mean reward that is linear in the features (S, p) of the user."""
    means = tidy @ rng.normal(size=(tidy.shape[1], 3))
    means = 0.1 + 0.8 * (means - means.min()) / np.ptp(means)
    features = typed if basis == "typed" else tidy
    start = np.full(len(tidy), 1 / len(tidy))
    return FiniteMDP(None, means, horizon=1, state_features=features, start=start, bernoulli_rewards=True)


def _unit(values):
    return 2 * (values - values.min(axis=0)) / np.ptp(values, axis=0) - 1


def Mixed(basis: Basis = "typed", instance_seed: int = 0) -> LinearMDP:
    """The weights of six factors, times a random matrix."""
    rng = np.random.default_rng(instance_seed)
    weights = rng.dirichlet(np.full(6, 0.3), (25, 4))
    return _mixture(weights, weights @ rng.normal(size=(6, 6)), basis, rng)


def Prices(basis: Basis = "typed", instance_seed: int = 0) -> LinearMDP:
    """A constant, the stock, the price in cents, and the stock's worth."""
    stock, cents = np.meshgrid(np.linspace(0, 500, 15), np.linspace(999, 2499, 5), indexing="ij")
    u, v = stock / 500, (cents - 999) / 1500
    corners = np.stack([u * v, u * (1 - v), (1 - u) * v, (1 - u) * (1 - v)], axis=-1)
    typed = np.stack([np.ones_like(stock), stock, cents, stock * cents], axis=-1)
    return _mixture(corners, typed, basis, np.random.default_rng(instance_seed))


def Years(basis: Basis = "typed", instance_seed: int = 0) -> LinearMDP:
    """The powers of a year of birth, up to its cube. The tidy features are Chebyshev's polynomials."""
    years = np.arange(1940.0, 2010)
    tidy = chebyshev.chebvander(_unit(years), 3)
    return _bandit(tidy, np.vander(years, 4), basis, np.random.default_rng(instance_seed))


def Indicators(basis: Basis = "typed", instance_seed: int = 0) -> LinearMDP:
    """An intercept beside an indicator for each of five regions, and a weight in both kilograms and pounds."""
    rng = np.random.default_rng(instance_seed)
    regions = np.eye(5)[np.arange(100) % 5]
    kilograms = rng.uniform(45, 130, (100, 1))
    typed = np.hstack([np.ones((100, 1)), regions, kilograms, kilograms / 0.45359237])
    return _bandit(np.hstack([regions, _unit(kilograms)]), typed, basis, rng)


def Levels(basis: Basis = "typed", instance_seed: int = 0) -> LinearMDP:
    """A table of five states and two actions, coded as "at least this pair". The tidy features are one-hot."""
    one_hot = np.eye(10).reshape(5, 2, 10)
    return _mixture(one_hot, one_hot @ np.tri(10), basis, np.random.default_rng(instance_seed))


def Bumps(bumps: int = 12, instance_seed: int = 0) -> LinearMDP:
    """Overlapping radial features, which have no tidier form. Their short directions are a useful prior."""
    rng = np.random.default_rng(instance_seed)
    features = np.exp(-((bumps * (np.linspace(0, 1, 60)[:, None] - np.linspace(0, 1, bumps))) ** 2) / 2)
    features /= features.sum(axis=1, keepdims=True)
    means = features @ rng.random((bumps, 3))
    start = np.full(60, 1 / 60)
    return FiniteMDP(None, means, horizon=1, state_features=features, start=start, bernoulli_rewards=True)


class Weather(SampledMDP):
    """A function on a Box: a constant, the temperature in kelvins, its square, and the pressure in pascals."""

    LOW = np.array([260, 95_000])
    HIGH = np.array([310, 105_000])

    def __init__(self, basis: Basis = "typed", instance_seed: int = 0):
        super().__init__(
            observation_space=spaces.Box(self.LOW, self.HIGH, dtype=np.float64),
            actions=3,
            horizon=1,
            dimension=4,
            feature_bound=1.5e5 if basis == "typed" else 2,
            reward_range=(0, 1),
            ends_early=False,
            constant_in_span=True,
        )
        self.basis = basis
        self.slopes = np.random.default_rng(instance_seed).uniform(-0.16, 0.16, (3, 3))

    def tidy(self, observations):
        warmth, pressure = (2 * (observations - self.LOW) / (self.HIGH - self.LOW) - 1).T
        return np.column_stack([warmth, 2 * warmth**2 - 1, pressure])

    def state_features(self, observations):
        kelvins, pascals = observations.T
        columns = [kelvins, kelvins**2, pascals] if self.basis == "typed" else self.tidy(observations).T
        return np.column_stack([np.ones(len(observations)), *columns])

    def draw_starts(self, count, rng):
        return rng.uniform(self.LOW, self.HIGH, (count, 2))

    def means(self, observations):
        return 0.5 + self.tidy(observations) @ self.slopes

    def regrets(self, observations, actions):
        means = self.means(observations)
        return means.max(axis=1) - means[np.arange(len(actions)), actions]

    def draw_steps(self, h, observations, actions, rng):
        wins = rng.random(len(actions)) < self.means(observations)[np.arange(len(actions)), actions]
        return observations, wins.astype(float), np.zeros(len(actions), dtype=bool)

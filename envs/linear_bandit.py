from typing import Annotated

import gymnasium
import numpy as np
from annotated_types import Ge, Le

from privlsvi import AtLeastTwo, FiniteMDP, LinearMDP, SampledMDP, Seed

__all__ = ["LinearBandit"]

BEST = 0.75


def LinearBandit(
    arms: AtLeastTwo = 25,
    dimension: AtLeastTwo = 5,
    gap: Annotated[float, Ge(0), Le(BEST)] = 0.1,
    redraw: bool = True,
    instance_seed: Seed = 0,
) -> LinearMDP:
    """A linear bandit (H = 1), on which the agent is rarely switching OFUL.

    Arms and theta are unit vectors. One arm has mean 0.75; the others are uniform on the sphere given a
    mean in [-0.75, 0.75 - gap]. Rewards are +-1. With `redraw` the arms are new in each round, and regret
    is the sum of 0.75 - (the chosen arm's mean). Without it they are drawn once, and regret is exact.

    Source: the experiments of Shariff and Sheffet (2018), Differentially Private Contextual Linear Bandits.
    """
    rng = np.random.default_rng(instance_seed)
    bandit = _RedrawnArms(arms, dimension, gap, rng)
    if redraw:
        return bandit
    features = bandit.draw_starts(1, rng)
    means = features @ bandit.theta
    return FiniteMDP(
        np.ones((1, arms, 1)),
        means,
        horizon=1,
        features=features,
        reward_range=(-1, 1),
        bernoulli_rewards=True,
    )


def _unit(vectors: np.ndarray) -> np.ndarray:
    vectors /= np.sqrt(np.einsum("nd,nd->n", vectors, vectors))[:, None]
    return vectors


class _RedrawnArms(SampledMDP):
    """The observation is the round's arms, (arms, d)."""

    def __init__(self, arms: int, dimension: int, gap: float, rng: np.random.Generator) -> None:
        super().__init__(
            observation_space=gymnasium.spaces.Box(-1, 1, (arms, dimension), np.float64),
            actions=arms,
            horizon=1,
            dimension=dimension,
            feature_bound=1,
            reward_range=(-1, 1),
            ends_early=False,
        )
        self.theta = _unit(rng.standard_normal((1, dimension)))[0]
        self._arms = arms
        self._highest = BEST - gap
        # On the sphere, an arm's mean t has density proportional to (1 - t^2)^((d - 3) / 2).
        means = -BEST + (BEST + self._highest) * (np.arange(10**5) + 0.5) / 10**5
        others = float(np.average(means, weights=(1 - means**2) ** ((dimension - 3) / 2)))
        self.optimal_value = BEST
        self.random_value = (BEST + (arms - 1) * others) / arms

    def features(self, observations: np.ndarray) -> np.ndarray:
        return observations

    def draw_starts(self, count: int, rng: np.random.Generator) -> np.ndarray:
        theta = self.theta
        arms = _unit(rng.standard_normal((count * self._arms, len(theta))))
        rejected = np.flatnonzero(self._outside(arms))
        while len(rejected):
            arms[rejected] = fresh = _unit(rng.standard_normal((len(rejected), len(theta))))
            rejected = rejected[self._outside(fresh)]
        best = np.arange(count) * self._arms + rng.integers(self._arms, size=count)
        sideways = arms[best] - np.outer(arms[best] @ theta, theta)
        arms[best] = BEST * theta + (1 - BEST**2) ** 0.5 * _unit(sideways)
        return arms.reshape(count, self._arms, -1)

    def _outside(self, arms: np.ndarray) -> np.ndarray:
        means = arms @ self.theta
        return (means < -BEST) | (means > self._highest)

    def _means(self, observations: np.ndarray, actions: np.ndarray) -> np.ndarray:
        return observations[np.arange(len(actions)), actions] @ self.theta

    def draw_steps(
        self, h: int, observations: np.ndarray, actions: np.ndarray, rng: np.random.Generator
    ) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        wins = rng.uniform(-1, 1, len(actions)) < self._means(observations, actions)
        return observations, np.where(wins, 1.0, -1.0), np.ones(len(actions), dtype=bool)

    def regrets(self, observations: np.ndarray, actions: np.ndarray) -> np.ndarray:
        return np.maximum(BEST - self._means(observations, actions), 0)

import gymnasium
import numpy as np

from privlsvi import AtLeastTwo, FiniteMDP, LinearMDP, SampledMDP, Seed, require_table

__all__ = ["AffineBandit"]


def AffineBandit(
    arms: AtLeastTwo = 100, dimension: AtLeastTwo = 5, redraw: bool = False, instance_seed: Seed = 0
) -> LinearMDP:
    """A linear bandit (H = 1) with an intercept and rewards of 0 or 1.

    An arm is a uniform unit vector in d - 1 dimensions followed by 1, and theta is half a unit vector followed
    by 0.5, so every mean lies in [0, 1]. The arms are drawn once, or with `redraw` anew in each round.

    Source: the experiments of Chowdhury and Zhou (2022), Shuffle Private Linear Contextual Bandits; with
    `redraw` and d = 10, those of Zhou and Chowdhury (2024), On Differentially Private Federated Linear
    Contextual Bandits.
    """
    require_table(arms, dimension)
    rng = np.random.default_rng(instance_seed)
    bandit = _RedrawnArms(arms, dimension, rng)
    if redraw:
        return bandit
    features = bandit.draw_starts(1, rng)
    return FiniteMDP(
        np.ones((1, arms, 1)), features @ bandit.theta, horizon=1, features=features, bernoulli_rewards=True
    )


def _arms(shape: tuple[int, ...], rng: np.random.Generator) -> np.ndarray:
    arms = rng.standard_normal(shape)
    arms[..., -1] = 0
    arms /= np.sqrt(np.einsum("...d,...d->...", arms, arms))[..., None]
    arms[..., -1] = 1
    return arms


class _RedrawnArms(SampledMDP):
    """The observation is the round's arms, (arms, d)."""

    def __init__(self, arms: int, dimension: int, rng: np.random.Generator) -> None:
        super().__init__(
            observation_space=gymnasium.spaces.Box(-1, 1, (arms, dimension), np.float64),
            actions=arms,
            horizon=1,
            dimension=dimension,
            feature_bound=2**0.5,
            reward_range=(0, 1),
            ends_early=False,
            constant_in_span=True,
        )
        self.theta = _arms((dimension,), rng) / 2
        self._shape = (arms, dimension)
        from scipy.special import betainc  # Here, since importing the package loads this file.

        # An arm's mean follows Beta(a, a) with a = (d - 2) / 2; at d = 2 it is 0 or 1.
        a = max(dimension / 2 - 1, 1e-12)
        below = betainc(a, a, (np.arange(10**4) + 0.5) / 10**4)
        self.optimal_value = float(1 - np.mean(below**arms))
        self.random_value = 0.5

    def features(self, observations: np.ndarray) -> np.ndarray:
        return observations

    def draw_starts(self, count: int, rng: np.random.Generator) -> np.ndarray:
        return _arms((count, *self._shape), rng)

    def draw_steps(
        self, h: int, observations: np.ndarray, actions: np.ndarray, rng: np.random.Generator
    ) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        wins = rng.random(len(actions)) < observations[np.arange(len(actions)), actions] @ self.theta
        return observations, wins.astype(float), np.ones(len(actions), dtype=bool)

    def regrets(self, observations: np.ndarray, actions: np.ndarray) -> np.ndarray:
        means = (observations.reshape(-1, self._shape[1]) @ self.theta).reshape(len(actions), -1)
        return means.max(axis=1) - means[np.arange(len(actions)), actions]

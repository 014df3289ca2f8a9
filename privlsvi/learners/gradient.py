"""A private policy gradient, in which each user of a pair is the other's baseline.

With G_t for the return from step t, consecutive users A and B give

    g = sum_t (G^A_t - G^B_t) (grad ln pi(a^A_t | s^A_t) - grad ln pi(a^B_t | s^B_t)),   scaled to length 1
    theta += rate * the noisy mean of g
    batch = max(20, 4 sigma sqrt(k), growth * users so far),                             where k is theta's length
"""

from dataclasses import dataclass

import numpy as np
from pydantic import Field
from scipy.special import softmax

from privlsvi.core.arrays import Floats
from privlsvi.core.parts import Real, offers
from privlsvi.learners.batched import BatchedMethod, BatchTask, growing_batch
from privlsvi.privacy.batches import Episodes
from privlsvi.problem.matrices import Vectors
from privlsvi.problem.policy import Formula, Policy


@dataclass
class LinearSoftmax(Formula):
    theta: Floats  # (H, d)

    def __call__(self, h: int, features: Vectors) -> Floats:
        return softmax(np.einsum("nak,kna->na", features.rows, self.theta[h].take(features.places)), axis=-1)


class Gradient(BatchedMethod):
    """pi(a | s) is proportional to exp(theta . phi(s, a)), and theta follows the mean of the pairs' unit gradients."""

    name = "gradient"
    group = 2
    rate: Real = Field(default=20.0, gt=0, le=1e6)
    growth: Real = Field(default=0.1, ge=0, le=1e3)

    def start(self, task: BatchTask) -> Floats:
        """One theta for all steps of a stationary task, and otherwise one for each."""
        return np.zeros((1 if task.stationary else task.horizon, task.dimension))

    def policy(self, task: BatchTask, state: Floats) -> Policy:
        theta = np.broadcast_to(state, (task.horizon, task.dimension))
        return Policy(probabilities=LinearSoftmax(theta), weights=theta)

    def batch_size(self, task: BatchTask, played: int) -> int:
        """With a table of features, one noisy step could saturate the softmax, and a worse action would stay."""
        least = 4 * self.rate * task.sigma if task.public.finite else 0
        return growing_batch(task, played, self.growth, self.group, least)

    def vectors(self, task: BatchTask, state: Floats, episodes: Episodes) -> Floats:
        """Scaling each g to length 1 needs no scale of the rewards, and gives every pair the same say."""
        g = self.pair_gradients(state, episodes)
        lengths = np.linalg.norm(g, axis=1, keepdims=True)
        return g / np.where(lengths < 1e-12, np.inf, lengths)

    def pair_gradients(self, theta: Floats, episodes: Episodes) -> Floats:
        """g, the sum over t of (G_t - G'_t) (grad ln pi_t - grad ln pi'_t). Its mean is twice the value's gradient."""
        features = episodes.features  # (n, H, A, d), and 0 after an end.
        probabilities = softmax(np.vecdot(features, theta[:, None, :]), axis=-1)
        chosen = episodes.actions[..., None] == np.arange(features.shape[2])
        scores = np.einsum("nha,nhad->nhd", chosen - probabilities, features)
        returns = episodes.rewards[:, ::-1].cumsum(axis=1)[:, ::-1]
        by_step = (returns[::2] - returns[1::2])[..., None] * (scores[::2] - scores[1::2])
        return by_step.sum(axis=1) if len(theta) == 1 else by_step.reshape(len(by_step), -1)

    @offers("users")
    def step(self, task: BatchTask, state: Floats, mean: Floats) -> Floats:
        return state + self.rate * mean.reshape(state.shape)

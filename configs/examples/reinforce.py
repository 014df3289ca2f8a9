import numpy as np
from scipy.special import softmax

import privlsvi


class Reinforce(privlsvi.BatchedMethod):
    """REINFORCE, on whether a return beats a baseline that follows the median return."""

    rate: float = 20.0

    def start(self, task):  # The state holds theta, and then the baseline.
        return np.zeros(task.dimension + 1)

    def policy(self, task, state):
        return privlsvi.Policy(probabilities=lambda h, features: softmax(features @ state[:-1], axis=-1))

    def vectors(self, task, state, episodes):  # One row for each user, from that user alone.
        features = episodes.features
        chosen = np.eye(task.actions)[episodes.actions]
        score = np.einsum("nha,nhad->nd", chosen - softmax(features @ state[:-1], axis=-1), features)
        better = np.sign(episodes.rewards.sum(axis=1, keepdims=True) - state[-1])
        return np.hstack([better * score, better])

    def step(self, task, state, mean):
        widest = task.horizon * np.ptp([0, *task.reward_range])
        return state + np.append(self.rate * mean[:-1], widest / 10 * mean[-1])

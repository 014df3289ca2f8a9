"""A bandit's model from one release, shrunk toward the best single action.

The features are a constant c = sqrt(1/3) and the centred columns, which share the rest of the squared norm. Rewards are
scaled to [-1/2, 1/2], and y is their released mean. v is 1/4 - y^2, with y taken two noise scales nearer to 0. With G+
for G~ without its negative eigenvalues, and e for the constant's direction:

    R~_a - G~_a e y / c = G+_a theta_a + error,    with covariance v G+_a + (sigma_R^2 + sigma_G^2 y^2 / (2 c^2)) I
    theta_a = beta + m_a e + tau delta_a

The prior is normal and independent, with variance v / c^2 along the constant and v / (1 - c^2) elsewhere.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.special import softmax

from privlsvi.core.arrays import Floats, Ints
from privlsvi.problem.matrices import Vectors
from privlsvi.problem.policy import Formula

# By how much the columns' effects may differ between actions. Half of the prior says that they hardly do.
TAUS = np.append(0.5 ** np.arange(7), 1e-3)
PRIOR = np.append(np.full(7, 1 / 14), 1 / 2)


class Posterior(NamedTuple):
    """Of rewards that are scaled to [-1/2, 1/2]. Action a is worth `mean + x . theta[a]` at the features x."""

    mean: float
    theta: Floats  # (A, p)
    covariances: Floats  # (A, p, p)


def posterior(grams: Floats, rewards: Floats, gram_sigma: float, reward_sigma: float, c: float) -> Posterior:
    """From G~ (A, p, p) and R~ (A, p). The first feature is the constant c."""
    rows = max(1.0, grams[:, 0, 0].sum() / c**2)
    mean = float(np.clip(rewards[:, 0].sum() / (c * rows), -0.5, 0.5))
    error = math.sqrt(len(grams)) * math.hypot(reward_sigma / c, gram_sigma / (2 * c**2)) / rows
    variance = max(0.25 - max(abs(mean) - 2 * error, 0) ** 2, 1e-4)  # Noise must not make the rewards look certain.
    residuals = rewards - grams[:, 0] * mean / c

    # The likelihood of each action's theta, as an information matrix J and vector b.
    values, vectors = np.linalg.eigh(grams)
    values = np.maximum(values, 0)
    gains = values / (variance * values + reward_sigma**2 + (gram_sigma * mean / c) ** 2 / 2)
    information = vectors * (gains * values)[:, None] @ vectors.mT
    evidence = (vectors * gains[:, None] @ vectors.mT @ residuals[..., None])[..., 0]

    columns = grams.shape[1] - 1
    shared = np.array([c**2, *[1 - c**2] * columns]) / variance  # The prior's precisions.
    fits = [_given_tau(information, evidence, shared, shared / [1, *[tau**2] * columns]) for tau in TAUS]
    logs, thetas, covariances = map(np.array, zip(*fits, strict=True))
    weights = softmax(logs + np.log(PRIOR))
    theta = np.tensordot(weights, thetas, 1)
    between = np.einsum("t,tai,taj->aij", weights, thetas - theta, thetas - theta, optimize=True)
    return Posterior(mean, theta, np.tensordot(weights, covariances, 1) + between)


def _given_tau(information: Floats, evidence: Floats, shared: Floats, own: Floats) -> tuple[float, Floats, Floats]:
    """The log marginal likelihood, and each theta's mean and covariance, where theta = beta + the action's own part.

    Given beta the actions are independent, so the cost is linear in them.
    """
    given_beta = np.linalg.inv(information + np.diag(own))
    pull = given_beta * own  # How much of beta reaches theta.
    alone = (given_beta @ evidence[..., None])[..., 0]
    of_beta = np.linalg.inv(np.diag(shared) + (information @ pull).sum(axis=0))
    beta_evidence = (own * alone).sum(axis=0)
    beta = of_beta @ beta_evidence
    fit = np.vdot(evidence, alone) + beta @ beta_evidence
    volume = np.linalg.slogdet(pull)[1].sum() + np.linalg.slogdet(of_beta)[1]
    return (fit + volume) / 2, alone + pull @ beta, given_beta + pull @ of_beta @ pull.mT


@dataclass
class BestMean(Formula):
    """The action with the largest posterior mean, less some standard deviations."""

    theta: Floats  # (A, p)
    roots: Floats | None  # Of the covariances, times the pessimism.

    @classmethod
    def of(cls, found: Posterior, pessimism: float) -> "BestMean":
        if not pessimism:
            return cls(found.theta, None)
        values, vectors = np.linalg.eigh(found.covariances)
        return cls(found.theta, pessimism * vectors * np.sqrt(np.maximum(values, 0))[:, None])

    def __call__(self, h: int, features: Vectors) -> Ints:
        scores = features.rows[:, 0] @ self.theta.T
        if self.roots is not None:
            scores -= np.linalg.norm(features.times(self.roots), axis=-1)
        return scores.argmax(axis=-1)


def mean_features(grams: Floats, c: float) -> Floats:
    """Those of the log's users."""
    totals = grams[:, 0].sum(axis=0)
    columns = c * totals[1:] / max(totals[0], c**2)
    longest = math.sqrt(1 - c**2)
    return np.append(c, columns * longest / max(longest, float(np.linalg.norm(columns)), 1e-300))

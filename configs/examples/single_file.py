"""Private LSVI-UCB with the Rayleigh rule, from top to bottom: `python configs/examples/single_file.py`.

It is `method: note` with the binary tree for its mechanism, on a finite environment with no early end. The package
only builds that environment, whose features and horizon are public. So is the range to which rewards are clipped.
"""

import math

import numpy as np
from scipy.optimize import brentq
from scipy.stats import chi2, norm

import privlsvi


def mu_of(epsilon, delta):
    """The budget in Gaussian DP."""

    def delta_at(mu):
        return norm.cdf(mu / 2 - epsilon / mu) - math.exp(epsilon + norm.logcdf(-mu / 2 - epsilon / mu))

    return brentq(lambda mu: delta_at(mu) - delta, 1e-6, 100)


def norm_bound(d, matrices):
    """With probability 0.95, none of so many matrices (Z + Z^T) / 2 has a larger norm. docs/privacy.md proves it."""

    def log_tail(x):
        return (d - 1) / (2 * x * x) + (d - 3) / 2 * math.log(2) + chi2.logsf(x * x, d)

    return brentq(lambda x: log_tail(x) - math.log(0.05 / (2 * matrices)), 0.1, math.sqrt(2 * d) + 20)


def gap_of(env, policy):
    """The regret of one episode. It only measures, and the learner never sees it."""
    return env.optimal_value - env.policy_value(lambda h, states: policy[h, states])


def run(env, reward_range, episodes, epsilon, delta=1e-5, alpha=4, bonus_scale=0.002, check_every=1, seed=0):
    """The regret, and the episodes after which the policy was updated. Each episode is one user."""
    rng = np.random.default_rng(seed)
    states = np.arange(env.observation_space.n)
    phi = env.features(states)  # (S, A, d)
    phi = phi / np.linalg.norm(phi, axis=-1).max()
    H, d = env.horizon, phi.shape[-1]
    least, most = reward_range

    # Half of mu^2 goes to the matrices. A user lies in one node of the tree on each level, and a release sums as many.
    mu = mu_of(epsilon, delta) / math.sqrt(2)
    releases = (episodes - 1) // check_every
    levels = releases.bit_length()
    node_sigma = math.sqrt(2 * H * levels) / mu
    eta = node_sigma * math.sqrt(levels) * norm_bound(d, releases * H)
    ridge = max(1, 2 * eta)

    # The raw data, which leave only with noise: the sums of phi phi^T, of phi r, and of phi for each next state.
    gram = np.zeros((H, d, d))
    rewards = np.zeros((H, d))
    moves = np.zeros((H, d, len(states)))
    nodes = np.zeros((levels, H, d, d))

    def released_covariances(t):
        """Release t has one node's noise for each set bit of t, and the lowest one is new."""
        lowest = (t & -t).bit_length() - 1
        z = node_sigma * rng.standard_normal((H, d, d))
        nodes[:lowest] = 0
        nodes[lowest] = (z + z.mT) / 2
        return ridge * np.eye(d) + gram + nodes.sum(axis=0)

    def plan(covariances, update):
        """The other half of mu^2 goes to the targets, in shares that sum to 1 over all updates."""
        logs = math.log(2 * episodes * H / 0.05)
        policy = np.empty((H, len(states)), dtype=int)
        values = np.zeros(len(states))
        for h in reversed(range(H)):
            low, high = least + values.min(), most + values.max()
            centre, half_range = (low + high) / 2, (high - low) / 2
            sigma = 2 * half_range * math.sqrt(H * (31 + update) * (32 + update) / 32) / mu if update else 0
            target = rewards[h] + moves[h] @ (values - centre) + sigma * rng.standard_normal(d)
            beta = half_range * d * math.sqrt(2 * (logs + math.log(d)))
            beta += math.sqrt(d * (ridge + eta)) * (most - least + half_range)
            beta += sigma * (math.sqrt(d) + math.sqrt(2 * logs)) / math.sqrt(ridge - eta)
            inverse = np.linalg.inv(covariances[h])
            widths = np.sqrt(np.einsum("sai,ij,saj->sa", phi, inverse, phi))
            upper = centre + phi @ inverse @ target + bonus_scale * beta * widths
            policy[h] = (upper + 1e-9 * half_range * rng.random(phi.shape[1])).argmax(axis=1)  # Ties go at random.
            values = upper.max(axis=1).clip(low, high)
        return policy

    reference = np.tile(ridge * np.eye(d), (H, 1, 1))
    policy = plan(reference, 0)
    gap = gap_of(env, policy)
    regret, updates = 0.0, []
    state, _ = env.reset(seed=seed)
    for k in range(1, episodes + 1):
        for h in range(H):
            action = policy[h, state]
            x = phi[state, action]
            state, reward, *_ = env.step(action)
            gram[h] += np.outer(x, x)
            rewards[h] += x * min(max(reward, least), most)
            moves[h, :, state] += x
        state, _ = env.reset()
        regret += gap
        if k % check_every or k == episodes:
            continue
        covariances = released_covariances(k // check_every)
        # The Rayleigh rule: replan if, at some step, some direction has grown by more than alpha.
        if np.linalg.eigvalsh(alpha * reference - covariances).min() < 0:
            updates.append(k)
            values, vectors = np.linalg.eigh(covariances)
            reference = vectors * np.maximum(values, ridge - eta)[:, None] @ vectors.mT
            policy = plan(reference, len(updates))
            gap = gap_of(env, policy)
    return regret, updates


if __name__ == "__main__":
    river = privlsvi.make("RiverSwim", states=3, horizon=5)
    regret, updates = run(river, reward_range=(0, 1), episodes=100_000, epsilon=10, check_every=20)
    print(f"regret {regret:.0f}, with {len(updates)} updates, after episodes {updates}")

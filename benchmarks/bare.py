"""Times the work of `step` between updates on RiverSwim, in bare NumPy: no Gymnasium, no checks and no log.

It plays an episode, adds it to the sums, draws noise, and makes the Rayleigh test. It never replans, since
`step` does not either in so few private episodes. Its noise is a plain random walk, which is cheaper than `blt`.
"""

import json
import sys
import time

import numpy as np

import privlsvi

ALPHA, RIDGE = 4, 1e5


def main(episodes: int) -> None:
    model, rng = privlsvi.make("RiverSwim").model, np.random.default_rng(0)
    assert model is not None
    horizon, states, actions, _ = model.probabilities.shape
    steps, d, cumulative = np.arange(horizon), states * actions, model.probabilities.cumsum(axis=-1)
    policy, features = rng.integers(actions, size=(horizon, states)), np.eye(d)
    covariances, rewards = np.array([RIDGE * np.eye(d)] * horizon), np.zeros((horizon, d))
    moves, limit = np.zeros((horizon, d, states)), ALPHA * covariances
    started = time.perf_counter()
    for _ in range(episodes):
        state, path = 0, []
        for h, draw in enumerate(rng.random((horizon,))):
            action = policy[h, state]
            outcome = h, state, action, cumulative[h, state, action].searchsorted(draw)
            path.append((state * actions + action, model.rewards[outcome], state := model.next_states[outcome]))
        pairs, paid, reached = map(np.array, zip(*path, strict=True))
        phi, noise = features[pairs], rng.standard_normal((horizon, d, d))
        rewards += phi * paid[:, None]
        moves[steps, :, reached] += phi
        covariances += phi[:, :, None] * phi[:, None, :] + noise + noise.transpose(0, 2, 1)
        np.linalg.cholesky(limit - covariances)  # It raises where the rule would fire.
    print(json.dumps({"rate": episodes / (time.perf_counter() - started)}))


if __name__ == "__main__":
    main(int(sys.argv[1]))

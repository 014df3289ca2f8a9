"""The time that conditioning takes on 1e5 pairs with d = 50, and that of a default run of 1e6 users on them."""

import json
import tempfile
import time
from pathlib import Path

import numpy as np

import privlsvi
from privlsvi.mdp.base import task_of

STATES, ACTIONS, DIMENSION = 25_000, 4, 50

if __name__ == "__main__":
    rng = np.random.default_rng(0)
    weights = rng.dirichlet(np.full(DIMENSION, 0.3), (STATES, ACTIONS))
    units = 10 ** rng.uniform(-2, 2, DIMENSION)
    mu = rng.dirichlet(np.full(STATES, 0.3), DIMENSION) / units[:, None]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "model.npz")
        start = np.full(STATES, 1 / STATES)
        np.savez(path, features=weights * units, mu=mu, theta=rng.random(DIMENSION) / units, start=start)
        env = privlsvi.make("Arrays", path=path, horizon=10)
    started = time.process_time()
    task_of(env).conditioned()
    conditioned = time.process_time()
    privlsvi.simulate(env, episodes=10**6, privacy=privlsvi.Privacy(epsilon=1))
    print(json.dumps({"seconds": conditioned - started, "run": time.process_time() - conditioned}))

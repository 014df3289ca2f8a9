"""The time of one run of the gradient, and that of its episodes alone under the same policies."""

import json
import time
from itertools import pairwise

import numpy as np

import privlsvi
from privlsvi.mdp.base import SampledMDP

USERS = 1000
BOUNDS = [(-2.4, 2.4), (-1.5, 1.5), (-0.21, 0.21), (-2, 2)]


def play(env: SampledMDP, policy: privlsvi.Policy, users: int, rng: np.random.Generator) -> None:
    observations = env.draw_starts(users, rng)
    for h in range(env.horizon):
        observations, _, ends = env.draw_steps(h, observations, policy.sample(h, observations, rng), rng)
        observations = observations[~ends]
        if ends.all():
            return


def main() -> None:
    env = privlsvi.make("CartPole", mesh_bounds=BOUNDS)
    privacy = privlsvi.Privacy(epsilon=3)
    assert isinstance(env, SampledMDP)

    def run(users: int) -> privlsvi.Run:
        return privlsvi.simulate(env, episodes=users, privacy=privacy, method="gradient", evaluation=0)

    started = time.process_time()
    edges = [0, *run(USERS).updates, USERS]
    whole = time.process_time() - started
    alone = 0.0
    for first, last in pairwise(edges):
        policy = vars(run(first + 1))["policy"]  # A shorter run with the same seed ends with this batch's policy.
        started = time.process_time()
        play(env, policy, last - first, np.random.default_rng(first))
        alone += time.process_time() - started
    print(json.dumps({"seconds": whole, "alone": alone}))


if __name__ == "__main__":
    main()

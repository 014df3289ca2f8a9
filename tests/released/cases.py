"""Programs written against commit 91d2ad7. Run as a script there, this file printed runs.json."""

import hashlib
import json

import privlsvi
from privlsvi import Batches, Determinant, Doubling, EveryEpisode, Privacy, Rayleigh

ENVS = {
    "river": ("RiverSwim", {"states": 3, "horizon": 4}),
    "simplex": ("Simplex", {"horizon": 3, "bernoulli_rewards": True}),
    "lock": ("CombinationLock", {"horizon": 4}),
    "sea": ("DeepSea", {"size": 3}),
    "hard": ("HardToLearn", {"horizon": 3}),
    "lake": ("Gymnasium", {"name": "FrozenLake-v1", "horizon": 6, "kwargs": {"desc": ["SF", "HG"]}}),
    "arms": ("LinearBandit", {"redraw": False}),
    "bandit": ("LinearBandit", {"arms": 5}),
    "latent": ("LatentMixture", {"nodes": 50, "horizon": 3}),
}
OPTIONS = {
    "plain": {"privacy": None},
    "blt": {"privacy": Privacy(epsilon=30)},
    "tree": {"privacy": Privacy(epsilon=60, mechanism="tree", gram_share=0.3), "rule": Rayleigh(alpha=2)},
    "determinant": {"privacy": Privacy(epsilon=30), "rule": Determinant(check_every=7), "centre": False},
    "doubling": {"privacy": Privacy(epsilon=10, mechanism="tree"), "rule": Doubling(), "bonus_scale": 0},
    "batches": {"privacy": Privacy(epsilon=10, lambda_over_eta=1.1), "rule": Batches(count=6)},
    "frozen": {"privacy": Privacy(epsilon=30, max_updates=3), "bonus_scale": 0.01},
    "control": {"privacy": Privacy(epsilon=30, add_noise=False, max_updates="theorem")},
    "always": {"privacy": None, "rule": EveryEpisode()},
}
EPISODES = {"step": 300, "batch": 4000, "leap": 30_000}
CASES = [
    f"{env} {options} {engine}"
    for env in ENVS
    for options in OPTIONS
    for engine in EPISODES
    if engine != "leap" or env not in ("bandit", "latent")
]


def outcome(case):
    env, options, engine = case.split()
    env = privlsvi.make(ENVS[env][0], **ENVS[env][1])
    episodes = 20 if options == "always" else EPISODES[engine]
    run = privlsvi.simulate(env, episodes=episodes, engine=engine, seed=3, **OPTIONS[options])
    times = hashlib.sha256(repr(run.updates).encode()).hexdigest()[:8]
    return [times, *(float(f"{x:.10g}") for x in (run.regret, run.mean_return, run.ridge, run.ledger.get("mu", 0)))]


if __name__ == "__main__":
    print("{\n" + ",\n".join(f"{json.dumps(case)}: {json.dumps(outcome(case))}" for case in CASES) + "\n}")

"""Programs written against commit 4a7a54c. There, `python -m released.later_cases` printed later_runs.json."""

import hashlib
import json

from released.signs import fixed_signs

import privlsvi
from privlsvi import Determinant, Doubling, Geometric, Privacy, Rayleigh

ENVS = {
    "river": ("RiverSwim", {"states": 3, "horizon": 4}),
    "simplex": ("Simplex", {"horizon": 3, "bernoulli_rewards": True}),
    "hard": ("HardToLearn", {"horizon": 3}),
    "lake": ("Gymnasium", {"name": "FrozenLake-v1", "horizon": 6, "kwargs": {"desc": ["SF", "HG"]}}),
    "bandit": ("LinearBandit", {"arms": 5}),
    "latent": ("LatentMixture", {"nodes": 50, "horizon": 3}),
}
FINITE, ONE_HOT = ["river", "simplex", "hard", "lake"], ["river", "lake"]
OPTIONS = {
    "plain": (ENVS, {"privacy": None}),
    "lean": (ENVS, {"privacy": Privacy(epsilon=30)}),
    "joint": (["river", "hard", "bandit"], {"privacy": Privacy(epsilon=30, joint_sensitivity=True, max_releases=12)}),
    "targets": (["river", "lake"], {"privacy": Privacy(epsilon=30, release="targets")}),
    "fixed": (["river", "simplex"], {"privacy": Privacy(epsilon=30), "rule": Determinant(check_every=5)}),
    "whole": (ONE_HOT, {"privacy": Privacy(epsilon=30, diagonal=False), "bonus": "textbook"}),
    "ucbvi": (ONE_HOT, {"privacy": Privacy(epsilon=30), "planner": "ucbvi"}),
    "unpooled": (ONE_HOT, {"privacy": Privacy(epsilon=60), "planner": "ucbvi", "pool_steps": False}),
    "federated": ([*FINITE, "bandit"], {"privacy": Privacy(epsilon=60, trust="federated", silos=3)}),
    "distributed": ([*FINITE, "bandit"], {"privacy": Privacy(epsilon=60, trust="distributed", max_releases=16)}),
    "local": ([*FINITE, "bandit"], {"privacy": Privacy(epsilon=2000, trust="local")}),
    "even": (["river"], {"privacy": Privacy(epsilon=2000, trust="local"), "rule": Rayleigh(check_every=3)}),
    "uneven": (["river"], {"privacy": Privacy(epsilon=500, trust="local"), "rule": Geometric(start=5, count=6)}),
    "doubling": (["latent"], {"privacy": Privacy(epsilon=10), "rule": Doubling()}),
    "luyo": (["river", "latent"], {"privacy": Privacy(epsilon=10), "method": "luyo"}),
    "ngo": (["river", "latent"], {"privacy": Privacy(epsilon=100), "method": "ngo"}),
}
EPISODES = {"step": 300, "batch": 4000, "leap": 30_000}
CASES = [
    f"{env} {options} {engine}"
    for options, (envs, _) in OPTIONS.items()
    for env in envs
    for engine in EPISODES
    if engine != "leap" or env in FINITE
]


@fixed_signs
def outcome(case):
    env, options, engine = case.split()
    env, options = privlsvi.make(ENVS[env][0], **ENVS[env][1]), {"method": "lean"} | OPTIONS[options][1]
    run = privlsvi.simulate(env, episodes=EPISODES[engine], engine=engine, seed=3, **options)
    times = hashlib.sha256(repr(run.updates).encode()).hexdigest()[:8]
    return [times, *(float(f"{x:.10g}") for x in (run.regret, run.mean_return, run.ridge, run.ledger.get("mu", 0)))]


if __name__ == "__main__":
    print("{\n" + ",\n".join(f"{json.dumps(case)}: {json.dumps(outcome(case))}" for case in CASES) + "\n}")

"""Programs written against commit 4687923. There, `python -m released.frugal_cases` printed frugal_runs.json."""

import hashlib
import json
import tempfile
from pathlib import Path

import numpy as np
from released.signs import fixed_signs

import privlsvi
from privlsvi import Determinant, Geometric, Privacy


def dataset():
    rng = np.random.default_rng(0)
    rows = [(rng.integers(18, 90), rng.choice(["north", "south", "west"])) for _ in range(60)]
    lines = [f"{age},{site},{'high' if age > 50 or site == 'west' else 'low'}\n" for age, site in rows]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "patients.csv")
        path.write_text("age,site,dose\n" + "".join(lines))
        return privlsvi.make("Dataset", path=path, label="dose")


ENVS = {
    "river": lambda: privlsvi.make("RiverSwim", states=3, horizon=4),
    "simplex": lambda: privlsvi.make("Simplex", horizon=3, bernoulli_rewards=True),
    "lake": lambda: privlsvi.make("Gymnasium", name="FrozenLake-v1", horizon=6, kwargs={"desc": ["SF", "HG"]}),
    "dataset": dataset,
    "latent": lambda: privlsvi.make("LatentMixture", nodes=50, horizon=3),
    "cart": lambda: privlsvi.make("CartPole", mesh=[1, 1, 3, 2], horizon=8),
    "pole": lambda: privlsvi.make(
        "Gymnasium", name="CartPole-v1", horizon=6, repeat=3, reward_range=(1, 1), mesh=[1, 1, 3, 1]
    ),
    "car": lambda: privlsvi.make("Gymnasium", name="MountainCar-v0", horizon=3, reward_range=(-1, 0), mesh=2),
}
FINITE = ["river", "simplex", "lake", "dataset"]
OPTIONS = {
    "plain": (ENVS, {"privacy": None}),
    "frugal": (ENVS, {"privacy": Privacy(epsilon=30)}),
    "lsvi": (["river", "lake"], {"privacy": Privacy(epsilon=30), "planner": "lsvi"}),
    "unpooled": (["river", "cart"], {"privacy": Privacy(epsilon=60), "pool_steps": False}),
    "whole": (["dataset", "cart"], {"privacy": Privacy(epsilon=30, blocks=False)}),
    "focused": (["river", "simplex", "lake", "dataset"], {"privacy": Privacy(epsilon=30, weights="focused")}),
    "equal": (["cart"], {"privacy": Privacy(epsilon=30, weights="equal")}),
    "determinant": (["lake", "dataset", "cart"], {"privacy": Privacy(epsilon=30), "rule": Determinant(alpha=8)}),
    "geometric": (["river", "cart"], {"privacy": Privacy(epsilon=10), "rule": Geometric(start=10, count=6)}),
    "federated": (["river", "dataset", "cart"], {"privacy": Privacy(epsilon=60, trust="federated", silos=3)}),
}
EPISODES = {"step": 200, "batch": 2000, "leap": 30_000}
CASES = [
    f"{env} {options} {engine}"
    for options, (envs, _) in OPTIONS.items()
    for env in envs
    for engine in EPISODES
    if engine != "leap" or (env in FINITE and options != "focused")
]

# A user's parts may declare parameters whose names later became keys.
PARTS = """
import privlsvi
from released.signs import fixed_signs

class Warm(privlsvi.Bonus):
    temperature: float = 1.0
    transitions: int = 1

    def bonus(self, fit, target):
        return self.temperature * target.half_range * fit.widths * fit.release.ridge**0.5 / self.transitions

class Shaken(privlsvi.Planner):
    temperature: float = 1.0

    def plan(self, release):
        return privlsvi.Policy(scores=self.temperature * release.rng.random((4, 3, 2)) + [0, 0.5])
"""
CONFIGS = {
    "bonus": '{bonus: "parts.py:Warm", temperature: 0.3, transitions: 2}',
    "bonus at its defaults": '{bonus: "parts.py:Warm"}',
    "planner": '{planner: "parts.py:Shaken", temperature: 2}',
}
CASES += CONFIGS


def run_config(agent):
    from privlsvi.cli import main

    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "parts.py").write_text(PARTS)
        config = Path(folder, "config.yaml")
        config.write_text(
            "method: frugal\nenv: {id: RiverSwim, states: 3, horizon: 4}\nepisodes: 30000\nprivacy: {epsilon: 30}\n"
            f"agent: {agent}\nreport: {{figures: []}}\n"
        )
        assert main([str(config), "--out", f"{folder}/out", "--jobs", "1"]) == 0
        return privlsvi.load(f"{folder}/out").rows[0].runs[0]


def simulate(env, options, engine):
    keywords = {"method": "frugal", "episodes": EPISODES[engine], "engine": engine, "seed": 3, "evaluation": 20}
    return privlsvi.simulate(ENVS[env](), **keywords, **OPTIONS[options][1])


@fixed_signs
def outcome(case):
    run = run_config(CONFIGS[case]) if case in CONFIGS else simulate(*case.split())
    times = hashlib.sha256(repr(run.updates).encode()).hexdigest()[:8]
    numbers = run.regret or 0, run.mean_return, run.last_value, run.ridge, run.ledger.get("mu", 0)
    return [times, *(float(f"{x:.10g}") for x in numbers)]


if __name__ == "__main__":
    import contextlib
    import sys

    with contextlib.redirect_stdout(sys.stderr):
        lines = [f"{json.dumps(case)}: {json.dumps(outcome(case))}" for case in CASES]
    print("{\n" + ",\n".join(lines) + "\n}")

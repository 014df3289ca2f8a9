"""Small logs, and releases of them with a seeded source of noise."""

import csv

import numpy as np

from benchmarks.trials import Seeded
from privlsvi import Log, LogResult, Privacy
from privlsvi.checks.log_audit import Recording
from privlsvi.logs.releasing import release
from privlsvi.logs.study import Study

TRIAL = {
    "action": "arm",
    "actions": ["placebo", "low", "high"],
    "reward": "change",
    "reward_range": [-100, 100],
    "numbers": {"age": [18, 90]},
    "categories": {"site": [1, 2]},
    "propensity": "uniform",
}
VISITS = {
    "action": "arm",
    "actions": ["placebo", "low", "high"],
    "reward": "change",
    "reward_range": [-100, 100],
    "categories": {"site": [1, 2], "age": {"cuts": [50]}},
    "horizon": 3,
    "user": "id",
    "step": "visit",
    "ended": "over",
    "propensity": "chance",
}
POOLED = VISITS | {"stationary": True}
MESH = POOLED | {"categories": {}, "numbers": {"age": [18, 90], "site": [1, 2]}, "mesh": [3, 2]}


def table(users, steps=1, seed=0):
    """The high dose is best under 50, and the low one above."""
    rng = np.random.default_rng(seed)
    rows = users * steps
    age = rng.integers(18, 91, rows)
    arm = rng.choice(TRIAL["actions"], rows)
    change = (rng.normal(0, 10, rows) + (arm == "high") * (60 - age) + (arm == "low") * 10).round(1)
    columns = {"id": np.arange(rows) // steps, "visit": np.arange(rows) % steps, "age": age, "arm": arm}
    columns |= {"site": rng.integers(1, 3, rows), "change": change, "chance": np.full(rows, 1 / 3)}
    return {name: column.tolist() for name, column in columns.items()} | {"over": [None] * rows}


def write_csv(path, columns, encoding="utf-8", **dialect):
    with path.open("w", encoding=encoding, newline="") as file:
        csv.writer(file, **dialect).writerows([list(columns), *zip(*columns.values(), strict=True)])
    return path


def released(source, keys, randomness, epsilon=1, **options):
    log = Log(source, **keys)
    return release(Study.of(log.declared, Privacy(epsilon=epsilon), options), log.read()[0], randomness)


def seeded(source, keys, seed=0, **options):
    return LogResult(released(source, keys, Seeded(np.random.default_rng(seed)), **options))


def clean_sums(source, keys, **options):
    recording = Recording()
    released(source, keys, recording, **options)
    return recording.sums

"""Simulated trials for `learn`: what its policy gains, and how often its intervals hold the truth.

`python benchmarks/trials.py results/trials` writes the two tables. The noise is seeded, which a real log's never is.
"""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from privlsvi import Log, LogResult, Privacy
from privlsvi.core.arrays import Floats, Ints
from privlsvi.logs.outcome import release
from privlsvi.logs.study import Study
from privlsvi.reports.formats import as_markdown
from privlsvi.reports.intervals import interval

COLUMNS = [f"x{place}" for place in range(1, 9)]
TO_STATE_ONE = np.array([[0.2, 0.7], [0.5, 0.4]])  # By state and action.


class Seeded:
    def __init__(self, rng: np.random.Generator) -> None:
        self._rng = rng
        self.certified: dict[str, dict[str, float]] = {}

    def gaussian(self, name: str, clean: Floats, sensitivity: float, sigma: float) -> Floats:
        return self._rng.normal(clean, sigma)

    def permutation(self, count: int) -> Ints:
        return self._rng.permutation(count)


def learnt(rows: dict[str, Any], keys: dict[str, Any], rng: np.random.Generator, **options: Any) -> LogResult:
    log = Log(rows, action="a", reward="r", **keys)
    return LogResult(release(Study.of(log.declared, Privacy(epsilon=1), options), log.read()[0], Seeded(rng)))


def gains_in_a_trial(k: float, seed: int, users: int = 7000) -> dict[str, float]:
    """P(y = 1) = 0.4 + 0.1 x2 + 0.03 [a = 1] + k x1 [a = 2]. Both rivals see every row, and have no noise."""
    rng = np.random.default_rng(seed)

    def means(x: Floats) -> Floats:
        return 0.4 + 0.1 * x[:, 1:2] + np.column_stack([0 * x[:, 0], 0 * x[:, 0] + 0.03, k * x[:, 0]])

    x, fresh = rng.uniform(-1, 1, (users, 8)), rng.uniform(-1, 1, (20_000, 8))
    a = rng.integers(3, size=users)
    r = 1.0 * (rng.random(users) < means(x)[np.arange(users), a])
    keys = {"actions": [0, 1, 2], "reward_range": [0, 1], "numbers": {name: [-1, 1] for name in COLUMNS}}
    result = learnt(dict(zip(COLUMNS, x.T, strict=True), a=a, r=r), keys | {"propensity": "uniform"}, rng)

    def ridge(action: int) -> Floats:
        """Its penalty is chosen by generalised cross-validation."""
        centre, mean = x[a == action].mean(axis=0), r[a == action].mean()
        own, paid = x[a == action] - centre, r[a == action] - mean
        solvers = [np.linalg.solve(own.T @ own + penalty * np.eye(8), own.T) for penalty in np.logspace(0, 5, 11)]
        best = min(solvers, key=lambda each: np.std(paid - own @ (each @ paid)) / (len(own) - np.trace(each @ own)))
        return mean + (fresh - centre) @ (best @ paid)

    choices = {
        "learn": result.policy(0, fresh),
        "best single action": np.argmax([r[a == action].mean() for action in range(3)]),
        "ridge, not private": np.argmax([ridge(action) for action in range(3)], axis=0),
    }
    truth = means(fresh)
    return {name: truth[np.arange(len(fresh)), each].mean() - truth.mean() for name, each in choices.items()}


class Case(NamedTuple):
    """Two states and two actions. A reward is the top of its range with the chance `means`, and else the bottom."""

    users: int = 10_000
    horizon: int = 1
    reward_range: tuple[float, float] = (0, 1)
    means: Any = ((0.3, 0.7), (0.8, 0.4))
    chances: tuple[float, float] = (0.5, 0.5)  # Of action 1, by state.
    propensity: Any = "uniform"
    max_ratio: float | None = None
    lost: float = 0  # Of the rewards of action 1.
    cut: float = 0  # The chance that a user is not seen after a step.


CASES = {
    "rewards in [0, 1]": Case(),
    "rewards in [-1, 0.1]": Case(reward_range=(-1, 0.1)),
    "rewards in [5, 6]": Case(reward_range=(5, 6)),
    "rewards in [0, 1e-8]": Case(reward_range=(0, 1e-8)),
    "a rare reward": Case(64_000, reward_range=(0, 500), means=((0.001, 0.003), (0.003, 0.001))),
    "a 94 to 6 split": Case(30_000, chances=(0.94, 0.94), propensity={0: 0.06, 1: 0.94}),
    "a cap that binds": Case(30_000, chances=(0.2, 0.7), propensity="p", max_ratio=3),
    "rewards lost in one arm": Case(reward_range=(-1, 0.1), lost=0.3),
    "H = 3, with cut episodes": Case(30_000, horizon=3, cut=0.3),
}


def judged(case: Case, seed: int) -> tuple[LogResult, float, float]:
    """The result, and its policy's true gains over the log and over its best single action."""
    rng = np.random.default_rng(seed)
    users, horizon = case.users, case.horizon
    chances, (low, high) = np.array(case.chances), case.reward_range
    states, actions = np.zeros((2, users, horizon + 1), dtype=int)
    states[:, 0] = rng.random(users) < 0.5
    for h in range(horizon):
        actions[:, h] = rng.random(users) < chances[states[:, h]]
        states[:, h + 1] = rng.random(users) < TO_STATE_ONE[states[:, h], actions[:, h]]
    lengths = np.minimum(horizon, rng.geometric(case.cut or 1e-12, users))
    seen = np.arange(horizon + 1) < lengths[:, None]
    s, a, u = states[seen], actions[seen], seen.nonzero()[0]
    r = np.where(rng.random(len(s)) < np.array(case.means)[s, a], high, low).astype(float)
    r[(a == 1) & (rng.random(len(s)) < case.lost)] = np.nan
    rows = {"s": s, "a": a, "r": r, "u": u, "p": np.where(a, chances[s], 1 - chances[s]), "e": lengths[u] == horizon}
    keys = {"actions": [0, 1], "reward_range": [low, high], "categories": {"s": [0, 1]}, "propensity": case.propensity}
    keys |= {"horizon": horizon, "user": "u", "ended": "e"} if horizon > 1 else {}
    result = learnt(rows, keys, rng, max_ratio=case.max_ratio)

    def value(of_action_one: Callable[[int], Any]) -> float:
        following = np.zeros(2)
        for h in reversed(range(horizon)):
            q = low + (high - low) * np.array(case.means) + following[0] + TO_STATE_ONE * np.diff(following)
            following = q[:, 0] + of_action_one(h) * (q[:, 1] - q[:, 0])
        return following.mean()

    own = value(lambda h: result.policy(h, np.arange(2) if horizon > 1 else np.arange(2.0)[:, None]))
    return result, own - value(lambda h: chances), own - value(lambda h: result.best_action)


def coverage(case: Case, draws: int) -> dict[str, float]:
    found = []
    for result, gain, over_best in (judged(case, seed) for seed in range(draws)):
        (low, high), (least, most) = (each or (np.nan, np.nan) for each in (result.interval, result.interval_over_best))
        found.append((low <= gain <= high, least <= over_best <= most, gain, (high - low) / 2))
    names = ("covers the gain", "covers the gain over best", "true gain", "half-width")
    return dict(zip(names, np.mean(found, axis=0).tolist(), strict=True))


def main(folder: Path) -> None:
    gains = []
    for k in (0, 0.1, 0.3):
        draws = [gains_in_a_trial(k, seed) for seed in range(40)]
        gains.append({"k": k} | {name: interval([each[name] for each in draws]) for name in draws[0]})
    covered = [{"case": name, "users": case.users} | coverage(case, 400) for name, case in CASES.items()]
    folder.mkdir(parents=True, exist_ok=True)
    for name, records, note in (
        ("gains.md", gains, "The true gain over the log: mean ± 95% interval over 40 draws of 7,000 users; ε = 1."),
        ("coverage.md", covered, "Shares and means of 400 draws; ε = 1."),
    ):
        (folder / name).write_text(text := as_markdown(records, [note]), "utf-8")
        print(text)


if __name__ == "__main__":
    main(Path(sys.argv[1]))

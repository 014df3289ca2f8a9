"""Simulated trials for `learn`: what its policy gains, and how often its intervals hold the truth.

`python benchmarks/trials.py results/trials` writes the three tables. The noise is seeded, which a real log's never is.
"""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from privlsvi import Log, LogResult, Privacy
from privlsvi.core.arrays import Floats, Ints
from privlsvi.logs.outcome import Outcome
from privlsvi.logs.releasing import release
from privlsvi.logs.study import Study
from privlsvi.reports.formats import as_markdown
from privlsvi.reports.intervals import interval

DRAWS = 300
GAINS = {"gain": "policy over log", "over_best": "policy over best", "best_gain": "best over log"}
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


def learnt(rows: dict[str, Any], keys: dict[str, Any], rng: np.random.Generator, **options: Any) -> Outcome:
    log = Log(rows, action="a", reward="r", **keys)
    return release(Study.of(log.declared, Privacy(epsilon=1), options), log.read()[0], Seeded(rng))


def gains_in_a_trial(k: float, seed: int, users: int = 7000) -> dict[str, float]:
    """P(y = 1) = 0.4 + 0.1 x2 + 0.03 [a = 1] + k x1 [a = 2]. Both rivals see every row, and have no noise."""
    rng = np.random.default_rng(seed)

    def means(x: Floats) -> Floats:
        return 0.4 + 0.1 * x[:, 1:2] + np.column_stack([0 * x[:, 0], 0 * x[:, 0] + 0.03, k * x[:, 0]])

    x, fresh = rng.uniform(-1, 1, (users, 8)), rng.uniform(-1, 1, (20_000, 8))
    a = rng.integers(3, size=users)
    r = 1.0 * (rng.random(users) < means(x)[np.arange(users), a])
    keys = {"actions": [0, 1, 2], "reward_range": [0, 1], "numbers": {name: [-1, 1] for name in COLUMNS}}
    result = LogResult(learnt(dict(zip(COLUMNS, x.T, strict=True), a=a, r=r), keys | {"propensity": "uniform"}, rng))

    def ridge(action: int) -> Floats:
        """Its penalty is chosen by generalised cross-validation."""
        centre, mean = x[a == action].mean(axis=0), r[a == action].mean()
        own, paid = x[a == action] - centre, r[a == action] - mean
        solvers = [np.linalg.solve(own.T @ own + penalty * np.eye(8), own.T) for penalty in np.logspace(0, 5, 11)]
        best = min(solvers, key=lambda each: np.std(paid - own @ (each @ paid)) / (len(own) - np.trace(each @ own)))
        return mean + (fresh - centre) @ (best @ paid)

    choices = {
        "the verdict": result.recommend(dict(zip(COLUMNS, fresh.T, strict=True))),
        "learnt policy": result.policy(0, fresh),
        "best action, not private": np.argmax([r[a == action].mean() for action in range(3)]),
        "ridge, not private": np.argmax([ridge(action) for action in range(3)], axis=0),
    }
    truth = means(fresh)
    return {name: truth[np.arange(len(fresh)), each].mean() - truth.mean() for name, each in choices.items()}


class Case(NamedTuple):
    """Two states and two actions. A reward is the top of its range with the chance `means`, and else the bottom."""

    users: int = 10_000
    horizon: int = 1
    reward_range: tuple[float, float] = (0, 1)
    means: Any = ((0.3, 0.7), (0.8, 0.5))  # By state and action.
    chances: tuple[float, float] = (0.5, 0.5)  # Of action 1, by state.
    lost: tuple[float, float] = (0, 0)  # Of each action's rewards.
    blank: float = 0  # Of the states.
    cut: float = 0  # The chance that a user is not seen after a step.
    keys: Any = None  # Of `log`.
    max_ratio: float | None = None


NO_EFFECT = ((0.5, 0.5), (0.5, 0.5))
CASES = {
    "rewards in [0, 1]": Case(),
    "rewards in [-1, 0.1]": Case(reward_range=(-1, 0.1)),
    "one action is better for all": Case(means=((0.3, 0.6), (0.4, 0.7))),
    "a rare reward": Case(64_000, reward_range=(0, 500), means=((0.001, 0.003), (0.003, 0.001))),
    "a 94 to 6 split": Case(30_000, chances=(0.94, 0.94), keys={"propensity": {0: 0.06, 1: 0.94}}),
    "a column of propensities": Case(chances=(0.2, 0.7), keys={"propensity": "p", "least_propensity": 0.2}),
    "a cap that binds": Case(30_000, chances=(0.2, 0.7), keys={"propensity": "p"}, max_ratio=3),
    "40% of states blank": Case(blank=0.4),
    "40% of states blank, and dropped": Case(blank=0.4, keys={"missing": "drop"}),
    "rewards lost in one arm": Case(reward_range=(-1, 0.1), lost=(0, 0.3)),
    "H = 3, with cut episodes": Case(30_000, horizon=3, cut=0.3),
    "a mesh, 50% of rewards lost": Case(lost=(0.5, 0.5), keys={"categories": {}, "numbers": {"s": [0, 1]}, "mesh": 2}),
    **{
        f"H = {horizon}, {share:.0%} of rewards lost{words}": Case(20_000, horizon, means=means, lost=(share, share))
        for horizon in (1, 2, 3)
        for share, means, words in ((0.2, Case().means, ""), (0.5, NO_EFFECT, ", no effect"), (0.8, Case().means, ""))
    },
}


def judged(case: Case, seed: int) -> tuple[Outcome, dict[str, float], list[float]]:
    """The outcome, the true value of each of its gains, and that of always taking each action."""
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
    r[rng.random(len(s)) < np.array(case.lost)[a]] = np.nan
    rows = {"s": s, "a": a, "r": r, "u": u, "p": np.where(a, chances[s], 1 - chances[s]), "e": lengths[u] == horizon}
    if case.blank:
        rows["s"] = np.where(rng.random(len(s)) < case.blank, np.nan, s)
    keys = {"actions": [0, 1], "reward_range": [low, high], "categories": {"s": [0, 1]}, "propensity": "uniform"}
    keys |= {"horizon": horizon, "user": "u", "ended": "e"} if horizon > 1 else {}
    outcome = learnt(rows, keys | (case.keys or {}), rng, max_ratio=case.max_ratio)

    def value(of_action_one: Callable[[int], Any]) -> float:
        following = np.zeros(2)
        for h in reversed(range(horizon)):
            q = low + (high - low) * np.array(case.means) + following[0] + TO_STATE_ONE * np.diff(following)
            following = q[:, 0] + of_action_one(h) * (q[:, 1] - q[:, 0])
        return following.mean()

    def learnt_chances(h: int) -> Floats:
        """The third level is that of a blank."""
        blank = case.blank * outcome.declared.has_blank_levels
        chosen = outcome.actions(np.full(3, h), np.array([[0.0], [1.0], [2.0 * (blank > 0)]]))
        return (1 - blank) * chosen[:2] + blank * chosen[2]

    always = [value(lambda h: 0), value(lambda h: 1)]
    own, logged, best = value(learnt_chances), value(lambda h: chances), always[outcome.findings.best_action or 0]
    return outcome, {"gain": own - logged, "over_best": own - best, "best_gain": best - logged}, always


def judged_among_many(seed: int) -> tuple[Outcome, dict[str, float], list[float]]:
    """30 actions that all pay 0.005."""
    rng = np.random.default_rng(seed)
    rows = {"a": rng.integers(30, size=10_000), "s": rng.integers(3, size=10_000), "r": rng.random(10_000) < 0.005}
    keys = {"actions": range(30), "reward_range": [0, 1], "categories": {"s": [0, 1, 2]}, "propensity": "uniform"}
    return learnt(rows, keys, rng), dict.fromkeys(GAINS, 0.0), [0.005] * 30


def coverage(draw: Callable[[int], tuple[Outcome, dict[str, float], list[float]]], draws: int) -> dict[str, Any]:
    """A gain that is withheld counts as a miss."""
    records = []
    for outcome, truths, values in map(draw, range(draws)):
        found = outcome.findings
        gains = {name: getattr(found, name) for name in GAINS}
        record = {GAINS[name]: bool(gain and gain.low <= truths[name] <= gain.high) for name, gain in gains.items()}
        held = [each.low <= values[each.action] <= each.high for each in found.values or []]  # type: ignore[operator]
        advised = {"policy": found.gain, "best_action": found.best_gain, "log": None}[found.verdict]
        records.append(
            record
            | {"all values": all(held) if held else np.nan, "called shown": bool(advised and advised.low > 0)}
            | {
                "true gain": truths["gain"],
                "half-width": (found.gain.high - found.gain.low) / 2 if found.gain else np.nan,
            }
        )
    return {name: float(np.mean([each[name] for each in records])) for name in records[0]}


def finds_the_best_arm(seed: int) -> bool:
    """Four arms and 2,100 users. The best is ahead by 28, and a reward's standard deviation is 120."""
    rng = np.random.default_rng(seed)
    a = rng.integers(4, size=2100)
    rows = {"a": a, "r": rng.normal(np.array([-17, 55, 19, 27])[a], 120)}
    found = learnt(rows, {"actions": range(4), "reward_range": [-250, 250], "propensity": "uniform"}, rng).findings
    return (found.verdict, found.best_action) == ("best_action", 1)


def main(folder: Path) -> None:
    gains = []
    for k in (0, 0.1, 0.3):
        draws = [gains_in_a_trial(k, seed) for seed in range(DRAWS)]
        gains.append({"k": k} | {name: interval([each[name] for each in draws]) for name in draws[0]})
    cases = {name: partial(judged, case) for name, case in CASES.items()} | {"30 actions, no effect": judged_among_many}
    covered = [{"case": name} | coverage(draw, DRAWS) for name, draw in cases.items()]
    winner = [{"the verdict names the best of four arms": np.mean(list(map(finds_the_best_arm, range(DRAWS))))}]
    folder.mkdir(parents=True, exist_ok=True)
    for name, records, note in (
        (
            "gains.md",
            gains,
            f"The true gain over the log: mean ± 95% interval over {DRAWS} draws of 7,000 users; ε = 1.",
        ),
        ("coverage.md", covered, f"The share of {DRAWS} draws in which each interval holds the truth; ε = 1."),
        ("winner.md", winner, f"The share of {DRAWS} draws of 2,100 users; ε = 1."),
    ):
        (folder / name).write_text(text := as_markdown(records, [note]), "utf-8")
        print(text)


if __name__ == "__main__":
    main(Path(sys.argv[1]))

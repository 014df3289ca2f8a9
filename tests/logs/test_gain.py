"""The interval for the gain over the log covers the truth, and is not much wider than it must be."""

import numpy as np
import pytest
from logged import Seeded, released

MEANS = np.array([[0.3, 0.7], [0.8, 0.4]])  # Of the rewards, by state and action.
TO_STATE_ONE = np.array([[0.2, 0.7], [0.5, 0.4]])


def simulated(rng, users, horizon, chances, missing):
    """`chances` are the behaviour's for action 1, by state. `missing` of its rewards are lost."""
    states = np.zeros((users, horizon + 1), dtype=int)
    states[:, 0] = rng.random(users) < 0.5
    actions = np.zeros((users, horizon), dtype=int)
    for h in range(horizon):
        actions[:, h] = rng.random(users) < chances[states[:, h]]
        states[:, h + 1] = rng.random(users) < TO_STATE_ONE[states[:, h], actions[:, h]]
    states, actions = states[:, :-1].ravel(), actions.ravel()
    rewards = 1.0 * (rng.random(len(states)) < MEANS[states, actions])
    rewards[(actions == 1) & (rng.random(len(states)) < missing)] = np.nan
    taken = np.where(actions, chances[states], 1 - chances[states])
    return {"s": states, "a": actions, "r": rewards, "p": taken, "u": np.arange(len(states)) // horizon}


def value(chances_by_step, missing):
    following = np.zeros(2)
    for chances in reversed(chances_by_step):
        q = MEANS * [1, 1 - missing] + TO_STATE_ONE * following[1] + (1 - TO_STATE_ONE) * following[0]
        following = q[:, 0] * (1 - chances) + q[:, 1] * chances
    return following.mean()


def trial(seed, users, horizon, chances, missing=0.0, propensity="p", **options):
    """The release, the true gain, and the log."""
    rng = np.random.default_rng(seed)
    chances = np.array(chances)
    keys = {"action": "a", "actions": [0, 1], "reward": "r", "reward_range": [0, 1], "categories": {"s": [0, 1]}}
    keys |= {"propensity": propensity} | ({"horizon": horizon, "user": "u"} if horizon > 1 else {})
    log = simulated(rng, users, horizon, chances, missing)
    outcome = released(log, keys, Seeded(rng), **options)
    states = np.arange(2) if horizon > 1 else np.arange(2.0)[:, None]
    learnt = np.array([outcome.policy(h, states) for h in range(horizon)])
    return outcome, value(learnt, missing) - value([chances] * horizon, missing), learnt


CASES = {
    "no cap": {"chances": [0.5, 0.5], "propensity": "uniform"},
    "a cap that does not bind": {"chances": [0.5, 0.52]},
    "a cap that binds": {"chances": [0.2, 0.7], "max_ratio": 2},
    "missing rewards": {"chances": [0.5, 0.5], "propensity": "uniform", "missing": 0.3},
}


@pytest.mark.slow
@pytest.mark.parametrize("horizon", [1, 3])
@pytest.mark.parametrize("case", ["a cap that does not bind", "a cap that binds", "missing rewards"])
def test_the_interval_covers_the_true_gain(case, horizon):
    trials = [trial(seed, 3000, horizon, epsilon=3, **CASES[case]) for seed in range(500)]
    assert np.mean([each.gain.interval[0] <= truth <= each.gain.interval[1] for each, truth, _ in trials]) >= 0.93
    assert np.mean([np.ptp(each.gain.interval) for each, _, _ in trials]) < 0.6 * 2 * horizon  # Of all gains.
    assert (np.mean([each.gain.estimate is None for each, _, _ in trials]) > 0.9) == (case == "a cap that binds")


@pytest.mark.parametrize("horizon", [1, 3])
@pytest.mark.parametrize("case", ["no cap", "a cap that does not bind"])
@pytest.mark.slow
def test_the_interval_is_nearly_as_narrow_as_one_that_knows_the_variance(case, horizon):
    chances = np.array(CASES[case]["chances"])
    many = simulated(np.random.default_rng(99), 100_000, horizon, chances, 0)
    states, actions, rewards, taken = (many[name].reshape(-1, horizon) for name in "sarp")
    widths = []
    for seed in range(20):
        outcome, _, learnt = trial(seed, 20_000, horizon, holdout=0.5, **CASES[case])
        ratios = ((learnt[np.arange(horizon), states] == actions) / taken).prod(axis=1)
        variance = np.var((ratios - 1) * (rewards.sum(axis=1) - horizon / 2))
        known = 2 * 1.96 * np.hypot((variance / 1e4) ** 0.5, outcome.ledger["gains"]["sigma"] / 1e4)
        widths.append(np.ptp(outcome.gain.interval) / known)
    assert 0.98 <= np.mean(widths) <= 1.3

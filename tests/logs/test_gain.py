"""The intervals hold the truth, and a gain is withheld where the released numbers contradict its assumptions."""

from functools import partial

import numpy as np
import pytest
from logged import Seeded, seeded
from scipy.stats import multivariate_normal

from benchmarks.trials import (
    CASES,
    GAINS,
    Case,
    coverage,
    finds_the_best_arm,
    gains_in_a_trial,
    judged,
    judged_among_many,
)
from privlsvi import InputError, Log, Privacy
from privlsvi.learners import shrinkage
from privlsvi.logs import gain, values
from privlsvi.logs.standins import FollowUp, Response
from privlsvi.privacy.summaries import Releases

UNIT = {"action": "a", "actions": [0, 1], "reward": "r", "reward_range": [0, 1]}


@pytest.mark.parametrize("name", [name for name in CASES if not name.startswith(("H = 2", "H = 3, 20", "H = 1, 20"))])
@pytest.mark.slow
def test_every_interval_holds_the_truth(name):
    case = CASES[name]._replace(users=CASES[name].users // 2)
    found = coverage(partial(judged, case), 8)
    assert np.nanmin([found[each] for each in (*GAINS.values(), "all values")]) >= 6 / 8
    assert found["half-width"] < 0.2 * case.horizon * np.ptp(case.reward_range)


def test_the_top_of_many_actions_that_pay_alike_is_not_called_better():
    found = coverage(judged_among_many, 8)
    assert (found["all values"], found["called shown"]) == (1, 0)


def test_the_verdict_names_a_clear_winner():
    assert all(map(finds_the_best_arm, range(20)))


@pytest.mark.parametrize("horizon", [1, 2])
def test_observed_rewards_stand_in_for_the_missing_ones(horizon, monkeypatch):
    def error():
        outcome, truths, _ = judged(Case(40_000, horizon, lost=(0.5, 0.5)), 0)
        return abs(outcome.findings.gain.estimate / truths["gain"] - 1)

    assert error() < 0.15
    monkeypatch.setattr(Response, "of", lambda observed, *_: Response(np.ones(len(observed)), 0.0))
    assert error() > 0.35


@pytest.mark.parametrize("mean", [0.002, 0.3])
def test_an_actions_interval_covers_with_few_users_and_a_rare_reward(mean):
    rng, held = np.random.default_rng(0), []
    for users in rng.choice([60, 600, 6000], 300):
        releases = Releases(Privacy(epsilon=1), {"rewards": 0.35}, Seeded(rng))
        table = releases.moments("rewards", np.zeros(users, int), np.ones(users), (rng.random(users) < mean) - 0.5, 1)
        (value,) = values.action_values(values.Tables(table, table, table))
        held.append(value.mean - value.below <= mean - 0.5 <= value.mean + value.above)
    assert np.mean(held) >= 0.94


def test_the_interval_counts_the_error_of_the_cut():
    """For 3% of users the log takes the policy's action with chance 0.001, and it pays 1. Other rewards are rare."""
    rng = np.random.default_rng(0)
    kinds = [(0.03 * 0.001, 1000, 1), (0.03 * 0.999, 0, 0)]
    kinds += [(0.97 * 0.5 * (0.05 if y else 0.95), ratio, y) for ratio in (0, 2) for y in (0, 1)]
    chances, ratios, rewards = np.array(kinds).T
    whole = FollowUp(np.ones(1), 0), Response(np.ones(2), 0)
    bounds = gain.Bounds((0, 1), (0, 1), chances @ rewards, 10, True, *whole)
    shares = gain.shares_of_contrasts(0.8, can_bind=True, needs_best=False)
    held = 0
    for kind in rng.choice(len(kinds), (100, 30_000), p=chances):
        users = gain.HeldOut(ratios[kind], ratios[kind], rewards[kind], np.ones(len(kind)))
        found = gain.Contrasts(users, bounds, Releases(Privacy(epsilon=1), shares, Seeded(rng))).policy_over_log()
        held += found.low <= chances @ ((ratios - 1) * rewards) <= found.high
    assert held >= 95


def arms(share, users=40_000, means=(0.6, 0.4)):
    rng = np.random.default_rng(1)
    a = 1 * (rng.random(users) < share)
    return {"a": a, "r": 1 * (rng.random(users) < np.array(means)[a]), "p": np.where(a, share, 1 - share)}


@pytest.mark.parametrize("propensity", [0.2, {0: 0.5, 1: 0.4}, {0: 1}, {0: 0.5, 2: 0.5}])
def test_an_impossible_propensity_is_refused(propensity):
    with pytest.raises(InputError, match=r"log\.propensity"):
        Log({}, **UNIT, propensity=propensity)


@pytest.mark.parametrize("propensity", ["uniform", {0: 0.2, 1: 0.8}, "treated"])
def test_a_propensity_that_the_release_contradicts_gives_no_gain(propensity):
    result = seeded(arms(0.2) | {"treated": np.full(40_000, 0.2)}, UNIT | {"propensity": propensity})
    assert (result.gain, result.interval, result.interval_over_best) == (None, None, None)
    assert "contradict log.propensity" in " ".join(str(result).split())


def test_the_cap_follows_declared_chances_and_is_named_where_it_withholds_the_gain():
    assert seeded(arms(0.94), UNIT | {"propensity": {0: 0.06, 1: 0.94}}).gain == pytest.approx(0.188, abs=0.04)
    capped = seeded(arms(0.94), UNIT | {"propensity": "p"})
    assert (capped.verdict, "max_ratio" in str(capped)) == ("log", True)
    declared = seeded(arms(0.94), UNIT | {"propensity": "p", "least_propensity": 0.06})
    assert (declared.gain, declared.verdict) == (pytest.approx(0.188, abs=0.04), "best_action")


def test_an_action_that_some_users_could_not_get_has_no_value_for_all():
    """The healthy half always get 0, and do well. Among the others, the actions are alike."""
    rows = arms(0.5, means=(0.2, 0.2))
    healthy = np.arange(40_000) % 2 == 0
    rows = {name: np.where(healthy, cell, rows[name]) for name, cell in {"a": 0, "r": 1, "p": 1.0}.items()}
    found = seeded(rows, UNIT | {"propensity": "p", "least_propensity": 0.5})._outcome.findings
    (rare,) = (each for each in found.values if each.action == 1)
    assert (rare.value, rare.low < 0.6 < rare.high + 0.02) == (None, True)


def test_a_rare_reward_has_a_narrow_interval():
    rng = np.random.default_rng(0)
    rows = {"a": rng.integers(3, size=64_000), "r": 500.0 * (rng.random(64_000) < 0.002)}
    keys = UNIT | {"actions": [0, 1, 2], "reward_range": [0, 500], "propensity": "uniform"}
    assert np.ptp(seeded(rows, keys).interval) / 2 < 1.5


def test_the_policy_personalises_where_that_pays():
    draws = [gains_in_a_trial(0.3, seed) for seed in range(8)]
    assert np.mean([each["the verdict"] for each in draws]) > 2 * np.mean(
        [each["best action, not private"] for each in draws]
    )


def test_the_posterior_is_that_of_one_joint_normal_model():
    rng = np.random.default_rng(0)
    actions, size, c = 3, 3, 3**-0.5
    x = np.concatenate([np.full((actions, 400, 1), c), rng.uniform(-0.5, 0.5, (actions, 400, 2))], axis=-1)
    grams = x.mT @ x
    rewards = (grams @ rng.normal(0, 0.2, (actions, size, 1)))[..., 0]
    found = shrinkage.posterior(grams, rewards, 0, 1e-9, c)
    v = 0.25 - found.mean**2
    gram = (np.eye(actions)[:, None, :, None] * grams[:, :, None]).reshape(9, 9)
    residuals = (rewards - grams[:, 0] * found.mean / c).ravel()
    shared = np.diag([v / c**2, *[v / (1 - c**2)] * 2])
    weights, means, squares = [], [], []
    for tau, chance in zip(shrinkage.TAUS, shrinkage.PRIOR, strict=True):
        prior = np.kron(np.ones((3, 3)), shared) + np.kron(np.eye(3), shared * [1, tau**2, tau**2])
        marginal = gram @ prior @ gram + v * gram
        step = prior @ gram @ np.linalg.inv(marginal)
        weights.append(chance * multivariate_normal(cov=marginal).pdf(residuals))
        means.append(step @ residuals)
        squares.append(prior - step @ gram @ prior + np.outer(means[-1], means[-1]))
    mean = np.average(means, 0, weights)
    covariance = np.average(squares, 0, weights) - np.outer(mean, mean)
    assert found.theta.ravel() == pytest.approx(mean, abs=1e-7)
    assert found.covariances[1] == pytest.approx(covariance[3:6, 3:6], abs=1e-8)

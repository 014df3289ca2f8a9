"""The intervals hold the truth, and a gain is withheld where the released numbers contradict its assumptions."""

import numpy as np
import pytest
from logged import Seeded, seeded
from scipy.stats import multivariate_normal

from benchmarks.trials import CASES, Case, coverage, gains_in_a_trial, judged
from privlsvi import InputError, Log, Privacy
from privlsvi.learners import shrinkage
from privlsvi.logs import gain
from privlsvi.logs.model import Model
from privlsvi.privacy.holdout import Releases, shares_of_contrasts

UNIT = {"action": "a", "actions": [0, 1], "reward": "r", "reward_range": [0, 1]}


@pytest.mark.parametrize("case", CASES)
def test_both_intervals_hold_the_truth(case):
    found = coverage(CASES[case]._replace(users=CASES[case].users // 2), 15)
    assert min(found["covers the gain"], found["covers the gain over best"]) >= 12 / 15
    assert found["half-width"] < (4 if case == "a rare reward" else 1) * found["true gain"] + (case == "a rare reward")


@pytest.mark.parametrize("ends", [(0, 1), (-1, 0.1), (5, 6)])
def test_a_missing_reward_takes_the_models_prediction(ends, monkeypatch):
    def error():
        result, truth, _ = judged(Case(30_000, reward_range=ends, means=((0.2, 0.8), (0.2, 0.8)), lost=0.4), 0)
        return abs(result.gain - truth)

    assert error() < 0.015
    monkeypatch.setattr(Model, "rewards", lambda self, h, observations, actions: 0.0)
    assert error() > 0.015


def test_the_interval_counts_the_error_of_the_cut():
    """For 3% of users the log takes the policy's action with chance 0.001, and it pays 1. Other rewards are rare."""
    rng = np.random.default_rng(0)
    kinds = [(0.03 * 0.001, 1000, 1), (0.03 * 0.999, 0, 0)]
    kinds += [(0.97 * 0.5 * (0.05 if y else 0.95), ratio, y) for ratio in (0, 2) for y in (0, 1)]
    chances, ratios, rewards = np.array(kinds).T
    bounds = gain.Bounds((0, 1), chances @ rewards, 10, True, gain.FollowUp(np.ones(0), 0))
    held = 0
    for kind in rng.choice(len(kinds), (100, 30_000), p=chances):
        users = gain.HeldOut(ratios[kind], ratios[kind], rewards[kind], np.ones(len(kind)))
        found, _ = gain.gains(users, bounds, Releases(Privacy(epsilon=1), shares_of_contrasts(True), Seeded(rng)))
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
    assert (capped.gain, "max_ratio" in str(capped)) == (None, True)


def test_a_rare_reward_has_a_narrow_interval():
    rng = np.random.default_rng(0)
    rows = {"a": rng.integers(3, size=64_000), "r": 500.0 * (rng.random(64_000) < 0.002)}
    keys = UNIT | {"actions": [0, 1, 2], "reward_range": [0, 500], "propensity": "uniform"}
    assert np.ptp(seeded(rows, keys).interval) / 2 < 1.5


def test_the_policy_personalises_where_that_pays():
    draws = [gains_in_a_trial(0.3, seed) for seed in range(8)]
    assert np.mean([each["learn"] for each in draws]) > 2.5 * np.mean([each["best single action"] for each in draws])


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

"""Early weights, and the policy to deploy."""

import pickle

import numpy as np
import pytest
from support import algorithm, inside, play, read_csv, stationary_mdp

import privlsvi
from privlsvi import Agent, Doubling, Privacy, make, simulate
from privlsvi.learners import ucbvi, weightings

ONE = Privacy(epsilon=1)


@pytest.mark.parametrize(
    ("env", "keys", "weights", "joint"),
    [
        ("RiverSwim", {}, "early", False),
        ("RiverSwim", {"rule": Doubling()}, "early", False),
        ("RiverSwim", {"privacy": Privacy(epsilon=100)}, "equal", True),
        ("RiverSwim", {"privacy": Privacy(epsilon=1, joint_sensitivity=True)}, "equal", True),
        ("RiverSwim", {"rule": privlsvi.Rayleigh(check_every=10)}, "equal", True),
        ("CombinationLock", {}, "equal", True),
        ("Simplex", {"rule": Doubling()}, "equal", True),
        ("Simplex", {"privacy": Privacy(epsilon=1, release="targets")}, "equal", False),
        ("MountainCar", {}, "focused", False),
    ],
)
def test_the_defaults_take_every_saving_that_applies(env, keys, weights, joint):
    privacy = algorithm(make(env), **{"episodes": 1000, "privacy": ONE, "method": "soft"} | keys).settings.privacy
    assert (privacy.weights, privacy.joint_sensitivity) == (weights, joint)


def test_early_weights_end_and_each_later_step_weighs_one(monkeypatch):
    monkeypatch.setattr(weightings, "EARLY_USERS", 40)
    env = stationary_mdp(terminal=False)
    agent = Agent(env, episodes=200, privacy=Privacy(epsilon=20), rule=Doubling(), seed=0)
    totals = []
    for users in (16, 16, 32):
        play(env, agent, users)
        totals.append(inside(agent)[1].parties.clean["matrices"].sum())
    assert totals[1] - totals[0] != pytest.approx(3 * 16)
    assert totals[2] - totals[1] == pytest.approx(3 * 32)


def test_a_heavy_step_counts_as_one_sample():
    env = stationary_mdp()
    agent = Agent(env, episodes=200, privacy=Privacy(epsilon=1e5, weights="early"), rule=Doubling(), seed=0)
    visits = np.zeros(8)
    for state, action, *_ in (step for episode in play(env, agent, 128) for step in episode):
        visits[2 * state + action] += 1
    release = inside(agent)[0].release
    counts = release.matrices.ravel()
    assert (ucbvi._samples(release, counts, 0) <= np.minimum(visits + release.ridge + 1, counts)).all()


@pytest.mark.slow
def test_weights_that_passed_for_samples_would_stall_a_rare_chain(monkeypatch):
    def worst():
        tasks = (make("RareChain", instance_seed=seed) for seed in range(12))
        privacy = Privacy(epsilon=10)
        return max(simulate(env, episodes=10**9, privacy=privacy, seed=s).regret for s, env in enumerate(tasks))

    monkeypatch.setattr(weightings, "EARLY_USERS", 20_000)
    mended = worst()
    monkeypatch.setattr(ucbvi, "_samples", lambda release, counts, index: counts)
    assert mended < worst() / 3


@pytest.mark.parametrize("env", ["RiverSwim", "Simplex"])
def test_the_best_policy_is_the_offline_plan_from_the_last_release(env):
    env = make(env, horizon=4)
    agent = Agent(env, episodes=1000, privacy=Privacy(epsilon=100), seed=0)
    play(env, agent, 400)
    learner, before = inside(agent)[0], agent.ledger
    offline = algorithm(env, episodes=400, privacy=ONE, method="offline", pessimism=1).settings.planner
    expected = learner.release.planned(offline, learner.task, np.random.default_rng(0))
    np.testing.assert_allclose(agent.best_policy.values, expected.values)
    assert (agent.best_policy.values < agent.policy.values + 1e-9).all()
    assert (agent.best_policy.randomised, agent.ledger) == (False, before)


def test_asking_for_the_best_policy_changes_no_run():
    env = make("RiverSwim", states=3, horizon=4)
    one, other = (Agent(env, episodes=400, privacy=Privacy(epsilon=100), seed=0) for _ in range(2))
    for seed in range(8):
        assert play(env, one, 50, seed) == play(env, other, 50, seed)
        assert one.best_policy.actions.shape == (4, 3)


class Tempered(privlsvi.Planner):
    def plan(self, release):
        return privlsvi.Policy(probabilities=lambda h, features: np.tile([0.3, 0.6, 0.1], (len(features), 1)))


@pytest.mark.parametrize(
    ("env", "keys"),
    [
        ("Simplex", {"privacy": Privacy(epsilon=10, release="targets")}),
        ("Simplex", {"method": "gradient"}),
        ("MountainCar", {"method": "gradient"}),
        ("LatentMixture", {"planner": Tempered()}),
    ],
)
def test_with_no_pessimistic_plan_it_is_the_most_likely_actions(env, keys):
    env = make(env, horizon=3)
    run = simulate(env, **{"episodes": 2000, "privacy": Privacy(epsilon=10), "evaluation": 50} | keys)
    states = np.array([env.reset(seed=seed)[0] for seed in range(20)])
    assert run.best_policy(1, states).tolist() == run.policy.probabilities(1, states).argmax(axis=1).tolist()
    assert (run.best_value, run.best_policy.randomised) == (run.greedy_value, False)


@pytest.mark.parametrize(("env", "method"), [("Simplex", "soft"), ("MountainCar", "soft"), ("MountainCar", "gradient")])
def test_a_stored_run_keeps_its_best_policy_and_value(env, method, run, config, tmp_path):
    run(config(env=f"{{id: {env}, horizon: 3}}", method=method, episodes=2000, seeds=1, evaluation=20))
    stored = privlsvi.load(tmp_path / "out").rows[0].runs[0]
    env = make(env, horizon=3)
    fresh = simulate(env, episodes=2000, privacy=Privacy(epsilon=100), method=method, evaluation=20)
    states = np.array([env.reset(seed=seed)[0] for seed in range(20)])
    for each in (stored, pickle.loads(pickle.dumps(fresh))):
        np.testing.assert_array_equal(
            each.best_policy.probabilities(0, states), fresh.best_policy.probabilities(0, states)
        )
    assert float(read_csv(tmp_path / "out" / "runs.csv")[0]["best_value"]) == fresh.best_value

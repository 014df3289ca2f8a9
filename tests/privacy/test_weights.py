"""Weights stay within each user's allowance, keep the sensitivities, and leave the regression unbiased."""

import itertools
import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from support import (
    algorithm,
    calibrated,
    clean_matrices,
    episode_of,
    inside,
    play,
    small_mdp,
    stationary_mdp,
    taped_run,
)

import privlsvi
from privlsvi import Agent, FiniteMDP, InputError, Privacy, Weighting, make, simulate
from privlsvi.learners.lsvi import scales_of
from privlsvi.learners.weightings import Steering
from privlsvi.privacy import gdp
from privlsvi.privacy.privatizer import Privatizer
from privlsvi.privacy.weights import bounded, largest_weight, spend
from privlsvi.problem.matrices import Vectors, floored, written_out
from privlsvi.sim.chain import Chain

FOCUSED = Privacy(epsilon=1, weights="focused")
SIGNED = np.array([[[1, 0], [0.6, 0.8]], [[-1, 0], [0, 1]], [[0, -1], [0.8, -0.6]], [[1, 0], [1, 0]]])
QUICK = settings(max_examples=100, deadline=None, derandomize=True)


def slow_bound(wanted, features, pooled):
    """One user, by bisection on the bound as it is stated."""

    def keeps(weights):
        if pooled:
            return np.linalg.norm(weights @ np.abs(features)) <= len(wanted) * (1 + 1e-13)
        return weights**2 @ (features**2).sum(axis=1) <= len(wanted) * (1 + 1e-13)

    weights = np.zeros(len(wanted))
    for h, weights[h] in enumerate(wanted):
        if not keeps(weights):
            low, high = 0, wanted[h]
            for _ in range(60):
                weights[h] = (low + high) / 2
                low, high = (weights[h], high) if keeps(weights) else (low, weights[h])
            return weights, True
    return weights, False


@pytest.mark.parametrize("pooled", [True, False])
@pytest.mark.parametrize(("sparse", "entries"), [(True, 1), (True, 2), (False, 2)])
def test_the_bound_equals_its_slow_twin(pooled, sparse, entries):
    rng, largest = np.random.default_rng(0), largest_weight(5, pooled)
    values = rng.uniform(-1, 1, (5, 100, entries)) / entries**0.5 * (rng.random((5, 100, 1)) < 0.9)
    starts = rng.integers(2, size=(5, 100)) * (1 if sparse else 2)
    features = Vectors(values, starts, np.array([0, 2])[:entries] if sparse else None)
    wanted = largest * rng.random((5, 100)) ** 0.5
    weights, cut = bounded(wanted, features, largest, 4 * pooled)
    slow = [slow_bound(wanted[:, user], features.dense(4)[:, user], pooled) for user in range(100)]
    np.testing.assert_allclose(weights.T, [each for each, _ in slow], atol=1e-6)
    assert cut.tolist() == [each for _, each in slow]
    assert 10 < cut.sum() < 100


def protocol_of(horizon, signed, pooled):
    env = stationary_mdp(
        horizon, features=SIGNED if signed else np.abs(SIGNED) / np.abs(SIGNED).sum(axis=-1, keepdims=True)
    )
    return calibrated(env, episodes=10, privacy=FOCUSED, method="frugal", pool_steps=pooled)


def in_sensitivities(protocol, steps, wanted):
    """One user's terms, each in units of the sensitivity that its noise is calibrated to."""
    privatizer = Privatizer(*protocol, 0)
    privatizer.add(episode_of(privatizer.task, steps), lambda at, features: np.asarray(wanted, dtype=float)[at])
    return {name: privatizer.parties.clean[name].ravel() / each.sensitivity for name, each in protocol[2].sums.items()}


@pytest.mark.parametrize(("signed", "pooled"), list(itertools.product([False, True], repeat=2)))
def test_a_search_over_pairs_of_short_episodes_reaches_the_sensitivities_and_never_passes_them(signed, pooled):
    protocol, features = protocol_of(2, signed, pooled), [(1, 0), (0, 1), (0.6, 0.8), *[(-1, 0)] * signed]
    steps = list(itertools.product(features, (0, 1), (0, 1, None)))
    episodes = [[a] for a in steps if a[2] is None] + [[a, b] for a in steps if a[2] is not None for b in steps]
    found = [in_sensitivities(protocol, each, wanted) for each in episodes for wanted in ([9, 9], [1, 1], [0.5, 9])]
    for name in ("matrices", "statistics", "cut_users"):
        terms = np.array([each[name] for each in found])
        squares = (terms**2).sum(axis=1)
        assert (squares[:, None] + squares - 2 * terms @ terms.T).max() == pytest.approx(1, abs=1e-9), name


@QUICK
@given(st.booleans(), st.booleans(), arrays(float, (2, 4, 5), elements=st.floats(-1, 1)), st.data())
def test_no_two_episodes_move_a_sum_by_more_than_its_sensitivity(signed, pooled, draws, data):
    protocol, terms = protocol_of(4, signed, pooled), []
    for user in draws:
        phi = user[:, :2] / np.maximum(np.linalg.norm(user[:, :2], axis=1, keepdims=True), 0.1)
        steps = [
            (each if signed else abs(each), abs(r), int(3 * abs(s)))
            for each, (r, s) in zip(phi, user[:, 2:4], strict=True)
        ]
        if (length := data.draw(st.integers(1, 5))) < 5:
            steps = [*steps[: length - 1], (*steps[length - 1][:2], None)]
        terms.append(in_sensitivities(protocol, steps, 6 * user[:, 4] + 2))
    for name in terms[0]:
        assert np.linalg.norm(terms[0][name] - terms[1][name]) <= 1 + 1e-9


def test_the_estimate_is_unbiased_where_an_episodes_length_depends_on_its_outcome():
    """One state and one action: the episode ends with chance 1/2, so its length is its outcome."""
    env = FiniteMDP(np.full((2, 1, 2), 0.5), [[0], [0]], horizon=6, terminal_states=(1,))
    task = algorithm(env, episodes=10**5, privacy=FOCUSED, method="frugal").task
    steps = (
        Chain(env.model, task, privlsvi.Policy(np.zeros((6, 2), int)), np.random.default_rng(0), True)
        .ordered(10**5)
        .steps
    )

    def bias(weights):
        return weights[~steps.continues].sum() / weights.sum() - 0.5

    in_order, cut = spend(steps, lambda h, features: np.full(len(h), 2.5), task, True)
    played = steps.paths >= 0
    clipped_afterwards = np.minimum(2.5, 6 / played.sum(axis=0)) * played
    assert 0.2 < cut / 10**5 < 0.3
    assert abs(bias(in_order.counts)) < 0.005
    assert bias(np.bincount(steps.paths[played], clipped_afterwards[played], 24).reshape(-1, 2)) > 0.03


@pytest.mark.parametrize("env", [stationary_mdp(4), stationary_mdp(4, features=SIGNED), small_mdp()])
def test_the_batch_engine_makes_the_same_run_as_the_step_engine(env):
    options = {"method": "frugal", "privacy": Privacy(epsilon=30, weights="focused")}
    step, batch = (taped_run(env, engine, 800, 0, **options) for engine in ("step", "batch"))
    assert (step.updates, step.gaps) == (batch.updates, batch.gaps)
    assert step.ledger["cut_users"] == pytest.approx(batch.ledger["cut_users"])
    assert len(step.updates) > 1


@pytest.mark.parametrize(
    ("env", "privacy"),
    [
        (lambda: stationary_mdp(4), {}),
        (small_mdp, {}),
        (lambda: make("MountainCar", mesh=3, horizon=4), {}),
        (lambda: make("MountainCar", mesh=3, horizon=4), {"blocks": False}),
    ],
)
def test_focused_weights_equal_their_formula(env, privacy):
    env = env()
    agent = Agent(env, episodes=99, privacy=Privacy(epsilon=300, weights="focused", **privacy), method="frugal", seed=0)
    play(env, agent, 60)
    learner, _ = inside(agent)
    learner.steering, ridge = Steering(0.9), learner.calibration.ridge
    learner._fix_weights()
    states = np.array([env.observation_space.sample() for _ in range(20)])
    features, steps = learner.task.features.at(states, np.arange(20) % 2), np.arange(20) % env.horizon
    matrices = written_out(floored(learner.covariances, ridge))[np.minimum(steps, len(learner.covariances) - 1)]
    phi = features.dense(learner.task.dimension)
    q = ridge * np.vecdot(phi, np.linalg.solve(matrices, phi[..., None])[..., 0]) / np.vecdot(phi, phi)
    largest = env.horizon if learner.settings.pool_steps else env.horizon**0.5
    np.testing.assert_allclose(learner.wanted(steps, features), largest * 0.9 * q)


def test_the_level_follows_the_share_of_users_who_were_cut():
    levels = [Steering(1).after(100, cut, noise=100).level for cut in (10, -60, 550)]
    assert np.log(levels) == pytest.approx([0.4, 0.5, -0.5])
    assert Steering(1).after(100, 10, noise=101) == Steering(1)
    agent = Agent(
        stationary_mdp(), episodes=99, privacy=Privacy(epsilon=1e6, weights="focused"), method="frugal", rule="doubling"
    )
    learner, privatizer = inside(agent)
    play(stationary_mdp(), agent, 32)
    level, cut = learner.steering.level, privatizer.cut_users
    play(stationary_mdp(), agent, 32)
    assert learner.steering.level == pytest.approx(level * math.exp(0.5 - (privatizer.cut_users - cut) / 32), 1e-3)


@pytest.mark.parametrize(
    "trust", [{}, {"trust": "federated", "silos": 2}, {"trust": "distributed"}, {"trust": "local"}]
)
def test_the_ledger_counts_cut_users_at_4_percent_under_every_trust_model(trust):
    privacy = Privacy(epsilon=100, weights="focused", **trust)
    ledger = simulate(
        stationary_mdp(), episodes=200, privacy=privacy, method="frugal", rule="doubling", engine="step"
    ).ledger
    assert ledger["spent"]["epsilon"] == pytest.approx(100)
    assert (ledger["cut_users"]["mu"] / ledger["spent"]["mu"]) ** 2 == pytest.approx(0.04)
    assert ledger["cut_users"]["count"] % 1 != 0


def test_focused_weights_lower_the_regret_of_a_long_episode_and_avoid_leap():
    runs = [
        simulate(make("RiverSwim"), episodes=2 * 10**5, privacy=each, method="frugal")
        for each in (FOCUSED, Privacy(epsilon=1, weights="equal"))
    ]
    assert [run.engine for run in runs] == ["batch", "leap"]
    assert runs[0].regret < 0.9 * runs[1].regret


@pytest.mark.parametrize(
    ("privacy", "options", "message"),
    [
        ({"release": "targets"}, {}, "set privacy.release to statistics"),
        ({"joint_sensitivity": True}, {}, "remove privacy.joint_sensitivity"),
        ({}, {"method": "note"}, "check_every to paced"),
        ({}, {"engine": "leap"}, "use batch"),
        ({"weights": "focussed"}, {}, "did you mean focused"),
    ],
)
def test_what_weights_cannot_go_with_is_refused(privacy, options, message):
    with pytest.raises(InputError, match=message):
        privacy = Privacy(**{"epsilon": 1, "weights": "focused"} | privacy)
        simulate(stationary_mdp(), episodes=99, privacy=privacy, **{"method": "frugal"} | options)


def weighting(function):
    return type("Mine", (Weighting,), {"weights": lambda self, h, features, known: function(features, known)})()


@pytest.mark.parametrize(
    ("function", "message"),
    [
        (lambda phi, known: np.abs(phi[:, 0]) / np.abs(phi).max(), "mixes its rows"),
        (lambda phi, known: np.full(len(phi), -1.0), "numbers of at least 0"),
        (lambda phi, known: np.full(len(phi), np.nan), "NaN"),
        (lambda phi, known: 1.0, r"shape \(\)"),
    ],
)
def test_a_bad_weighting_is_refused(function, message):
    with pytest.raises(InputError, match=message):
        simulate(small_mdp(), episodes=10**4, privacy=Privacy(epsilon=1, weights=weighting(function)), method="frugal")


def test_a_greedy_weighting_is_bounded_and_cannot_change_what_it_is_given():
    def greedy(features, known):
        features *= 100
        assert not (known.covariances.flags.writeable or known.values.flags.writeable)
        return np.full(len(features), np.inf)

    env = stationary_mdp(4)
    agent = Agent(env, episodes=9, privacy=Privacy(epsilon=1, weights=weighting(greedy)), method="frugal")
    play(env, agent, 5)
    assert clean_matrices(agent).sum() == pytest.approx(5 * 4)


@pytest.mark.parametrize(
    ("privacy", "method", "factor"),
    [
        ({}, "note", 4),
        ({"weights": "focused"}, "frugal", 4),
        ({"trust": "distributed"}, "lean", 4),
        ({"trust": "local"}, "lean", 2),
    ],
)
def test_several_episodes_a_user_multiply_every_noise_scale_and_spend_the_same(privacy, method, factor):
    one, four = (
        simulate(
            small_mdp(1),
            episodes=8,
            privacy=Privacy(epsilon=1, episodes_per_user=m, **privacy),
            method=method,
            rule="doubling",
        )
        for m in (1, 4)
    )
    for name in one.ledger.keys() & {"matrices", "statistics", "targets", "cut_users"}:
        assert np.divide(four.ledger[name]["sigma"], one.ledger[name]["sigma"]) == pytest.approx(factor)
    assert (four.ledger["spent"]["epsilon"], four.eta / one.eta) == pytest.approx((1, factor))
    assert "up to 4" in four.ledger["adjacency"]


def test_an_episode_longer_than_h_is_told_the_remedy():
    agent = Agent(small_mdp(1), episodes=9, privacy=Privacy(epsilon=1), method="note")
    agent.act(0)
    with pytest.raises(InputError, match="episodes_per_user"):
        agent.observe(0, 0, False)


def test_a_ledgers_mu_gives_its_epsilon_at_any_delta():
    mu = gdp.mu_of(1, 1e-5)
    assert privlsvi.epsilon_at(mu, 1e-5) == pytest.approx(1)
    assert gdp.delta_of(mu, privlsvi.epsilon_at(mu, 1e-9)) == pytest.approx(1e-9)
    for bad in ((-1, 0.1), (1, 0), (math.nan, 0.1), ({}, 0.1)):
        with pytest.raises(InputError):
            privlsvi.epsilon_at(*bad)


@pytest.mark.parametrize("pooled", [True, False])
def test_samples_bounds_what_one_user_adds_to_a_trace_and_is_reached(pooled):
    """Pooled, the worst user spreads over H orthogonal features. Otherwise it spends all on one step."""
    largest, features = largest_weight(9, pooled), Vectors(np.ones((9, 1, 1)), np.arange(9)[:, None])
    scales = scales_of(*calibrated(stationary_mdp(9), episodes=1, privacy=FOCUSED, method="frugal", pool_steps=pooled))
    rng = np.random.default_rng(0)
    wishes = [np.full(9, 3.0), np.full(9, largest), *rng.uniform(0, largest, (50, 9))]
    weights = np.array([bounded(wanted[:, None], features, largest, 9 * pooled)[0][:, 0] for wanted in wishes])
    assert (weights.sum(axis=1) if pooled else weights).max() == pytest.approx(scales.samples)

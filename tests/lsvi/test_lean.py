"""The lean method: each part against its formula, and what it must not change."""

import itertools
import math

import gymnasium
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import (
    algorithm,
    calibrated,
    episode_of,
    inside,
    play,
    small_mdp,
    stationary_mdp,
    table,
    taped_run,
)

import privlsvi
from privlsvi import Agent, Determinant, Doubling, FiniteMDP, InputError, Privacy, Rayleigh, simulate
from privlsvi.learners.rules import paced_point
from privlsvi.privacy import accounting, gdp
from privlsvi.privacy.privatizer import Privatizer
from privlsvi.problem.features import spans_constant, table_of
from privlsvi.problem.task import Task

SIGNED = np.array([[[1, 0], [-1, 0]], [[0, 1], [0, -1]], [[0.6, 0.8], [-0.6, 0.8]], [[1, 0], [0.3, 0.1]]])
SCALED_ONE_HOT = (
    np.eye(5)[[[0, 1], [2, 3], [4, 0], [1, 1]]] * np.array([[1, -0.5], [0.7, 1], [0.2, -1], [1, 0]])[..., None]
)


def policies(env, episodes=1500, engine="batch", **options):
    found = []
    run = taped_run(env, engine, episodes, 0, policies=found, **options)
    assert len(run.updates) > 2
    return run.updates, found


@pytest.mark.parametrize("engine", ["step", "batch"])
@pytest.mark.parametrize("centre", [True, False])
@pytest.mark.parametrize("bonus", ["textbook", "optimistic"])
@pytest.mark.parametrize("make", [small_mdp, lambda: small_mdp(terminal=False), lambda: small_mdp(1), stationary_mdp])
def test_without_noise_statistics_give_the_policies_of_targets(make, bonus, centre, engine):
    options = {"episodes": 300, "engine": engine, "bonus": bonus, "centre": centre}
    found = [
        policies(make(), privacy=Privacy(epsilon=math.inf, release=each), **options)
        for each in ("targets", "statistics")
    ]
    assert found[0] == found[1]


@pytest.mark.parametrize("rule", [Rayleigh(), Determinant(check_every=1), Doubling()], ids=repr)
@pytest.mark.parametrize("features", [None, SCALED_ONE_HOT], ids=["unit", "scaled"])
@pytest.mark.parametrize("more", [{}, {"pool_steps": False, "engine": "step"}, {"method": "note"}], ids=str)
def test_without_noise_diagonals_give_the_policies_of_dense_matrices(more, features, rule):
    options = {"method": "lean", "rule": rule, "episodes": 400} | more
    found = [
        policies(stationary_mdp(features=features), privacy=Privacy(epsilon=math.inf, diagonal=each), **options)
        for each in (True, False)
    ]
    assert found[0] == found[1]


@pytest.mark.parametrize("planner", ["lsvi", "ucbvi"])
@pytest.mark.parametrize("privacy", [None, Privacy(epsilon=50)])
@pytest.mark.parametrize(
    ("terminal", "shift", "scale"), [(True, 0, 1e3), (True, 0, 1e-4), (False, 1e3, 1), (False, -50, 0.01)]
)
def test_shifting_or_scaling_the_rewards_changes_no_policy(terminal, shift, scale, privacy, planner):
    plain, moved = stationary_mdp(terminal=terminal), stationary_mdp(terminal=terminal, shift=shift, scale=scale)
    options = {"method": "lean", "privacy": privacy, "planner": planner}
    assert policies(plain, **options) == policies(moved, **options)


@pytest.mark.parametrize("options", [{}, {"bonus": "optimistic"}])
@pytest.mark.parametrize("shift", [1e3, -1e6])
def test_a_shift_changes_no_policy_of_the_notes_method_either(shift, options):
    envs = (stationary_mdp(terminal=False, shift=each) for each in (0, shift))
    one, other = (policies(env, privacy=Privacy(epsilon=50), **options) for env in envs)
    assert one == other


def every_step(env):
    """Each (s, a, reward at an end of its range, next state or the end), and a step that is not played."""
    task = algorithm(env, episodes=9, privacy=None).task
    ends = [None] * task.ends_early
    steps = itertools.product(range(task.states), range(task.actions), task.reward_range, [0, 1, *ends])
    return [*steps, None]


def contribution(protocol, steps):
    played = []
    for state, action, reward, following in itertools.takewhile(bool, steps):
        played.append((table(protocol[0])[state, action], reward, following))
        if following is None:
            break
    privatizer = Privatizer(*protocol, 0)
    privatizer.add(episode_of(protocol[0], played))
    return [each.ravel() for each in privatizer.parties.clean.values()]


def squared_distances(vectors):
    squares = (vectors**2).sum(axis=1)
    return squares[:, None] + squares - 2 * vectors @ vectors.T


@pytest.mark.parametrize("pool", [False, True])
@pytest.mark.parametrize(
    ("features", "horizon", "kappa"),
    [(None, 2, 3), (np.abs(SIGNED), 2, 3), (SIGNED, 2, 5), (SCALED_ONE_HOT, 2, 5), (SIGNED, 1, 1)],
    ids=["one-hot", "positive", "signed", "signed one-hot", "bandit"],
)
def test_no_pair_of_episodes_exceeds_the_sensitivities_and_some_come_close(features, horizon, kappa, pool):
    env = stationary_mdp(horizon, features=features, shift=-1, scale=2)
    protocol = calibrated(env, episodes=9, privacy=Privacy(epsilon=1), method="lean", pool_steps=pool)
    assert sum(accounting.kappa(protocol[0])) == kappa
    sums = [contribution(protocol, steps) for steps in itertools.product(every_step(env), repeat=horizon)]
    matrices, statistics = (squared_distances(np.array(each)) for each in zip(*sums, strict=True))
    steps = horizon**2 if pool else horizon  # A pooled sum has the noise of H steps.
    # Unless it is pooled, the last step's T does not hold the next state.
    reached = kappa if pool or kappa != 3 else (3 + 2.5) / 2
    assert matrices.max() == pytest.approx(2 * steps)
    assert 0.89 * reached * steps <= statistics.max() <= kappa * steps + 1e-9
    for weights in ((1, 1), (0.25, 0.1), (0.01, 1)):
        found = (weights[0] * matrices + weights[1] * statistics).max()
        assert (
            0.85
            <= found
            / (steps * accounting.joint_mu(protocol[0], (2 * weights[0]) ** 0.5, (kappa * weights[1]) ** 0.5) ** 2)
            <= 1 + 1e-9
        )


@pytest.mark.parametrize("seed", range(20))
def test_the_facts_about_a_feature_table_equal_their_definitions(seed):
    rng = np.random.default_rng(seed)
    dense = rng.choice([-1, 0.5, 1], (3, 2, 3), p=[0.05, 0.15, 0.8]) * (
        np.eye(3)[rng.integers(3, size=(3, 2))] if seed % 2 else rng.random((3, 2, 3)) ** 2
    )
    task, rows = Task(1, (0, 1), table_of(dense), None), dense.reshape(6, 3)
    assert task.one_hot == bool(seed % 2)
    assert task.aligned == ((rows @ rows.T).min() >= 0)
    assert spans_constant(task.features) == np.allclose(rows @ np.linalg.lstsq(rows, np.ones(6))[0], 1)


def test_the_calibration_follows_the_formulas():
    privacy = Privacy(epsilon=1, mechanism="tree", max_releases=100)
    chosen, _ = inside(Agent(stationary_mdp(), episodes=10**6, privacy=privacy, method="lean"))
    scales = chosen.calibration
    sigma, statistics_sigma = (
        each.sigma / math.sqrt(3) for each in scales.sums.values()
    )  # Of one of the pooled steps.
    half = gdp.mu_of(1, 1e-5) / math.sqrt(2)  # And 100 has 7 bits.
    assert sigma == pytest.approx(math.sqrt(2 * 3 * 7) / half)
    assert statistics_sigma == pytest.approx(math.sqrt(3 * 3 * 7) / half)
    ridge = sigma * math.sqrt(7 * 3) * math.sqrt(2 * math.log(2 * 100 * 8 / 0.05))
    assert (scales.eta, scales.ridge) == pytest.approx((ridge, ridge))
    assert chosen.update_bound == pytest.approx(8 * math.log(1 + 3e6 / (ridge * 8)) / math.log(1.5))


@pytest.mark.parametrize("engine", ["step", "batch", "leap"])
@pytest.mark.parametrize("joint", [False, True])
def test_a_run_that_makes_every_release_spends_exactly_its_budget(engine, joint):
    privacy = Privacy(epsilon=100, max_releases=6, joint_sensitivity=joint)
    rule = Rayleigh(alpha=1.01)
    run = simulate(stationary_mdp(), episodes=2000, privacy=privacy, method="lean", engine=engine, rule=rule)
    assert len(run.updates) == run.releases == run.ledger["matrices"]["releases"] == 6
    assert run.ledger["statistics"]["releases"] == len(run.updates)
    assert run.ledger["spent"]["epsilon"] == pytest.approx(100)
    separate = math.hypot(run.ledger["matrices"]["mu"], run.ledger["statistics"]["mu"])
    assert (separate > 1.01 * run.ledger["spent"]["mu"]) == joint


@settings(derandomize=True, deadline=None, database=None)
@given(st.integers(1, 10**12), st.floats(0.01, 1e4), st.integers(1, 300), st.floats(0, 1), st.randoms())
def test_releases_never_pass_max_releases_whenever_the_rule_fires(episodes, ridge, most, chance, rng):
    played, last, released = 0, 0, 0
    while (point := paced_point(played, released, last, ridge, most, episodes)) is not None:
        plain = max(math.ceil(ridge), played - last)
        assert point - played == plain if 2 * released < most else point - played >= plain
        played, released = point, released + 1
        last = played if rng.random() < chance else last
    assert released <= most
    assert played < episodes


def test_the_releases_last_to_the_end_when_every_one_fires():
    run = simulate(
        stationary_mdp(),
        episodes=10**9,
        privacy=Privacy(epsilon=1, max_releases=40),
        method="lean",
        rule=Determinant(alpha=1.001),
    )
    assert run.releases == 40
    assert run.updates[-1] > 10**8


def test_the_privatizer_itself_refuses_a_grid_that_cheats():
    env = stationary_mdp()
    agent = Agent(env, episodes=100, privacy=Privacy(epsilon=1e4, max_releases=1), method="lean")
    privatizer = inside(agent)[1]
    with pytest.raises(privlsvi.BudgetError, match="only at the one before"):
        privatizer.announce(99)
    play(env, agent, privatizer.next_point)
    with pytest.raises(privlsvi.BudgetError, match="covers no fresh target"):
        privatizer.release_target(1, 0, None, 0, 0)
    privatizer.points.append(privatizer.users + 1)
    with pytest.raises(privlsvi.BudgetError, match="1 releases"):
        play(env, agent, 1)


def naive_upper_values(planner, pooled, visits, moves, paid, scale, ridge):
    """U (H, S, A) from sums (H, S, A, ...), for rewards in [0, 1] and episodes that can end."""
    horizon, states, actions = visits.shape
    if pooled:
        visits, moves, paid = (np.broadcast_to(each.sum(axis=0), each.shape) for each in (visits, moves, paid))
    upper, values = np.zeros(visits.shape), np.zeros(states + 1)
    for h in reversed(range(horizon)):
        low, high = values.min(), values.max() + 1
        middle, half = (low + high) / 2, (high - low) / 2
        for s, a in itertools.product(range(states), range(actions)):
            n, row = max(visits[h, s, a], 0), moves[h, s, a]
            if planner == "lsvi":
                y = paid[h, s, a] + row @ (values - (middle - 0.5))
                upper[h, s, a] = middle + y / (n + ridge) + half * (ridge / (n + ridge) + 0.5 / math.sqrt(n + ridge))
                continue
            row = np.where(row < scale * math.sqrt(2 * math.log(moves[: 1 if pooled else None].size / 0.05)), 0, row)
            p, c = row / (row.sum() or 1), min(n, row.sum())
            r = np.clip(0.5 + paid[h, s, a] / n, 0, 1) if n else 0.5
            spread = p @ values**2 - (p @ values) ** 2 + r * (1 - r)
            upper[h, s, a] = (c * (r + p @ values) + ridge * high) / (c + ridge) + math.sqrt(
                max(spread, 0) / (c + ridge)
            ) / 2
        values[:-1] = upper[h].max(axis=1).clip(low, high)
    return upper, values[:-1]


@pytest.mark.parametrize("pooled", [False, True])
@pytest.mark.parametrize("planner", ["lsvi", "ucbvi"])
def test_both_planners_equal_their_formulas_on_the_logged_episodes(planner, pooled):
    env = stationary_mdp()
    agent = Agent(
        env, episodes=65, privacy=None, method="lean", rule=Doubling(), planner=planner, pool_steps=pooled, seed=0
    )
    visits, moves, paid = np.zeros((3, 4, 2)), np.zeros((3, 4, 2, 5)), np.zeros((3, 4, 2))
    for episode in play(env, agent, 64):
        for h, (state, action, reward, following, done) in enumerate(episode):
            visits[h, state, action] += 1
            paid[h, state, action] += reward - 0.5
            moves[h, state, action, 4 if following == 3 or (done and not pooled) else following] += 1
    upper, values = naive_upper_values(planner, pooled, visits, moves, paid, 0, 1)
    np.testing.assert_allclose(agent.policy.values[0], values, atol=1e-7)
    np.testing.assert_allclose(np.take_along_axis(upper, agent.policy.actions[..., None], -1)[..., 0], upper.max(-1))


@pytest.mark.parametrize("planner", ["lsvi", "ucbvi"])
def test_both_planners_equal_their_formulas_on_noisy_releases(planner):
    env = stationary_mdp()
    agent = Agent(
        env, episodes=1025, privacy=Privacy(epsilon=10), method="lean", rule=Doubling(), planner=planner, seed=0
    )
    play(env, agent, 1024)
    learner, privatizer = inside(agent)
    ridge, released = learner.calibration.ridge, privatizer.release("statistics")[0]
    sums = [learner.covariances.ravel() - ridge, released[1:].T, released[0]]
    visits, moves, paid = (np.array([each, 0 * each, 0 * each]).reshape(3, 4, 2, *each.shape[1:]) for each in sums)
    scale = learner.calibration.sums["statistics"].scale
    assert 0 < (moves[0] < 3 * scale).mean() < 1
    np.testing.assert_allclose(
        agent.policy.values[0], naive_upper_values(planner, True, visits, moves, paid, scale, ridge)[1], atol=1e-7
    )


def test_a_pooled_agent_must_be_told_a_true_end_from_the_cut():
    agent = Agent(stationary_mdp(horizon=2), episodes=5, privacy=None, method="lean")
    agent.act(0), agent.observe(0.5, 1, False), agent.act(1)
    with pytest.raises(InputError, match="needs ended="):
        agent.observe(0.5, 1, True)
    agent.observe(0.5, 1, True, ended=False)
    endless = Agent(stationary_mdp(horizon=2, terminal=False), episodes=5, privacy=None, method="lean")
    endless.act(0), endless.observe(0.5, 1, False), endless.act(1), endless.observe(0.5, 1, True)
    assert agent.updates == endless.updates


@pytest.mark.parametrize(("limit", "stationary"), [(19, False), (20, True), (100, True)])
def test_a_time_limit_below_the_horizon_is_not_stationary(limit, stationary):
    env = privlsvi.make("Gymnasium", name="FrozenLake-v1", horizon=20, kwargs={"max_episode_steps": limit})
    assert algorithm(env, episodes=9, privacy=None, method="lean").settings.pool_steps == stationary


def test_rewards_above_the_middle_of_their_range_need_the_optimistic_bonus():
    env = FiniteMDP(np.ones((1, 5, 1)), [[0.6, 0.7, 0.8, 0.9, 1]], horizon=2)

    def worst(**options):
        return max(
            simulate(env, episodes=10**6, privacy=None, method="lean", seed=s, **options).gaps[-1] for s in range(4)
        )

    assert worst() == 0 < worst(bonus_scale=0)


def test_thousands_of_one_hot_features_need_no_square_matrix():
    import tracemalloc

    env = FiniteMDP(np.full((4, 5000, 4), 0.25), np.linspace(0, 1, 20_000).reshape(4, -1), horizon=2)
    tracemalloc.start()
    run = simulate(env, episodes=10**6, privacy=Privacy(epsilon=100, max_releases=4), method="lean")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (len(run.updates) > 0, peak < 20_000**2 / 4) == (True, True)
    with pytest.raises(InputError, match=r"20000 rows.* or method: soft"):
        simulate(env, episodes=10, privacy=None, method="note")


@pytest.mark.parametrize(
    ("name", "most"), [("RiverSwim", 1.3e5), ("Simplex", 3e4), ("CombinationLock", 6.5e4), ("HardToLearn", 3.1e5)]
)
@pytest.mark.slow
def test_untuned_regret_at_epsilon_one(name, most):
    env = privlsvi.make(name)
    runs = [simulate(env, episodes=10**7, privacy=Privacy(epsilon=1), method="lean", seed=seed) for seed in range(10)]
    assert np.mean([run.regret for run in runs]) < most


@pytest.mark.parametrize(
    ("name", "episodes", "most"), [("FrozenLake-v1", 10**8, 0.005), ("CliffWalking-v1", 10**9, 0.1)]
)
@pytest.mark.slow
def test_toy_text_tasks_are_learnt_untuned_with_and_without_privacy(name, episodes, most):
    env = privlsvi.make("Gymnasium", name=name, horizon=20)
    for privacy, planner in itertools.product([Privacy(epsilon=1), None], ["lsvi", "ucbvi"]):
        assert simulate(env, episodes=episodes, privacy=privacy, method="lean", planner=planner).gaps[-1] < most


class Corridor(privlsvi.LinearMDP):
    """No model: walk right to the exit, which pays 1 and ends the episode."""

    def __init__(self, stationary):
        space = gymnasium.spaces.Discrete(4)
        bounds = {"feature_bound": 1, "reward_range": (0, 1), "stationary": stationary}
        super().__init__(observation_space=space, actions=2, horizon=4, dimension=8, **bounds)

    def features(self, observations):
        return np.eye(8).reshape(4, 2, 8)[observations]

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        self.state = self.steps = 0
        return 0, {}

    def step(self, action):
        self.state, self.steps = max(self.state + 2 * int(action) - 1, 0), self.steps + 1
        ended = self.state == 3
        return self.state, float(ended), ended, self.steps == 4, {"ended": ended}


def test_an_environment_without_a_model_pools_its_steps_only_if_it_says_that_it_is_stationary():
    options = {"episodes": 1500, "privacy": Privacy(epsilon=20), "method": "lean", "pool_steps": True}
    run = simulate(Corridor(stationary=True), **options)
    assert set(run.fired_steps) == {None}
    assert run.mean_returns[-1] == 1
    with pytest.raises(InputError, match="stationary"):
        simulate(Corridor(stationary=False), **options)

"""The policy gradient against its formula, and wherever a method can be used."""

import pickle
import shutil

import numpy as np
import pytest
from scipy.special import softmax
from scipy.stats import ttest_ind
from support import (
    ROOT,
    contents,
    play,
    read_csv,
    small_mdp,
    stationary_mdp,
    table,
)

import privlsvi
from privlsvi import Agent, Gradient, InputError, Privacy, simulate
from privlsvi.mdp.base import task_of
from privlsvi.privacy.batches import episodes_of
from privlsvi.sim.chain import Chain

WIDE = [(-2.4, 2.4), (-1.5, 1.5), (-0.21, 0.21), (-2, 2)]


def table_at(task, theta):
    theta = np.broadcast_to(theta, (task.horizon, task.dimension))
    return privlsvi.Policy(probabilities=softmax(np.einsum("sad,hd->hsa", table(task), theta), axis=-1))


def drawn(env, theta, users):
    task = task_of(env)
    chain = Chain(env.model, task, table_at(task, theta), np.random.default_rng(0), True)
    return episodes_of(task, *chain.ordered(users).steps.by_user())


@pytest.mark.parametrize(
    ("env", "thetas"),
    [(stationary_mdp(features=np.random.default_rng(2).normal(size=(4, 2, 3))), 3), (stationary_mdp(), 1)],
)
def test_half_of_g_is_unbiased_for_the_gradient_of_the_exact_value(env, thetas):
    task = task_of(env)
    theta = np.random.default_rng(1).normal(size=(thetas, task.dimension))
    steps = 1e-5 * np.eye(theta.size).reshape(-1, *theta.shape)
    values = [[env.model.policy_value(table_at(task, theta + sign * step)) for step in steps] for sign in (1, -1)]
    exact = np.subtract(*values) / 2e-5
    halves = Gradient().pair_gradients(theta, drawn(env, theta, 200_000)) / 2
    errors = halves.std(axis=0) / len(halves) ** 0.5
    assert (np.abs(halves.mean(axis=0) - exact) <= 4 * errors + 1e-9).all()
    assert np.abs(exact).max() > 15 * errors.max()


def test_the_vectors_are_those_of_a_loop_over_pairs_and_steps():
    env = stationary_mdp()
    theta = np.random.default_rng(1).normal(size=(1, 8))
    episodes = drawn(env, theta, 200)

    def score(user, t):
        phi = episodes.features[user, t]
        return phi[episodes.actions[user, t]] - softmax(phi @ theta[0]) @ phi

    expected = np.zeros((100, 8))
    for pair, (a, b) in enumerate(np.arange(200).reshape(-1, 2)):
        g = sum(
            (episodes.rewards[a, t:] - episodes.rewards[b, t:]).sum() * (score(a, t) - score(b, t)) for t in range(3)
        )
        if np.linalg.norm(g) >= 1e-12:
            expected[pair] = g / np.linalg.norm(g)
    assert 0 < np.count_nonzero(expected.any(axis=1)) < 100
    assert Gradient().vectors(None, theta, episodes) == pytest.approx(expected)


@pytest.mark.slow
def test_it_balances_the_pole_from_a_thousand_users():
    env = privlsvi.make("CartPole", mesh_bounds=WIDE)
    runs = [
        simulate(env, episodes=1000, privacy=Privacy(epsilon=3), method="gradient", seed=seed, evaluation=50)
        for seed in range(3)
    ]
    assert np.mean([run.last_value for run in runs]) > 400
    assert {(len(run.updates), run.engine, run.ridge, run.randomised) for run in runs} == {(20, "batch", None, True)}
    assert runs[0].ledger["spent"]["epsilon"] == pytest.approx(3)


def test_batches_outweigh_the_noise_and_then_grow():
    run = simulate(stationary_mdp(), episodes=5000, privacy=Privacy(epsilon=1), method=Gradient(growth=0.25))
    least = 4 * run.ledger["sums"]["sigma"] * Gradient().rate
    expected = [2 * np.ceil(max(least, played / 4) / 2) for played in [0, *run.updates[:-1]]]
    assert np.diff([0, *run.updates]).tolist() == expected
    assert expected[0] == 598 < expected[-1]


def test_step_and_batch_agree_in_distribution_and_leap_is_refused():
    def regrets(engine, seeds):
        options = {"episodes": 200, "privacy": Privacy(epsilon=20), "method": "gradient", "engine": engine}
        return [simulate(stationary_mdp(), seed=seed, **options).regret for seed in seeds]

    step = regrets("step", range(30))
    assert ttest_ind(step, regrets("batch", range(30, 130))).pvalue > 0.01
    assert np.mean(step) < 0.7 * 200 * (stationary_mdp().optimal_value - stationary_mdp().random_value)
    with pytest.raises(InputError, match="use batch"):
        regrets("leap", [0])


@pytest.mark.filterwarnings("ignore:a copy of a private agent")
@pytest.mark.parametrize("make", [small_mdp, lambda: privlsvi.make("CartPole", horizon=6)])
def test_an_agent_that_is_pickled_inside_a_pair_goes_on_as_the_original(make):
    agent = Agent(make(), episodes=200, privacy=Privacy(epsilon=50), method="gradient", seed=0)
    play(make(), agent, 31)
    twin = pickle.loads(pickle.dumps(agent))
    for each in (agent, twin):
        play(make(), each, 100, seed=1)
    assert (twin.updates, twin.ledger) == (agent.updates, agent.ledger)
    assert np.array_equal(twin.policy.method_state, agent.policy.method_state)
    assert len(agent.updates) >= 5


def test_a_stored_policy_plays_as_the_original(run, config, tmp_path):
    run(config(env="{id: CartPole, horizon: 10}", method="gradient", seeds=1, evaluation=0))
    original = simulate(
        privlsvi.make("CartPole", horizon=10), episodes=300, privacy=Privacy(epsilon=100), method="gradient"
    )
    observations = np.random.default_rng(0).normal(0, 0.1, (9, 4))
    expected = original.policy.probabilities(2, observations)
    assert np.ptp(expected) > 0.1
    from_its_file = privlsvi.load(tmp_path / "out").rows[0].runs[0]
    shutil.rmtree(tmp_path / "out" / "runs")
    for stored in (
        from_its_file,
        privlsvi.load(tmp_path / "out").rows[0].runs[0],
        pickle.loads(pickle.dumps(original)),
    ):
        assert stored.policy.probabilities(2, observations) == pytest.approx(expected)


def test_keys_go_to_the_rows_that_take_them_and_other_columns_are_blank(run, cli, config, tmp_path):
    path = config(sweep="{method: [soft, gradient], switching.alpha: [4, 8]}", tune="{agent.rate: [5, 20], seeds: 1}")
    assert "8 runs computed" in run(path)
    rows = read_csv(tmp_path / "out" / "table.csv")
    assert [(row["method"], row["alpha"], bool(row["rate"]), bool(row["lambda"])) for row in rows] == [
        ("soft", "4", False, True),
        ("soft", "8", False, True),
        ("gradient", "", True, False),
    ]
    before = contents(tmp_path / "out")
    assert "0 runs computed, 8 reused" in run(tmp_path / "out" / "config.yaml")
    assert contents(tmp_path / "out") == before
    code, out, _ = cli("plan", path)
    assert (code, "first update" in out, " k" in out) == (0, True, True)


@pytest.mark.parametrize(
    ("key", "message"),
    [
        ("switching={alpha: 4}", "switching.alpha does not apply to the method gradient"),
        ("agent={temperature: 1}", "agent.temperature does not apply"),
        ("privacy={epsilon: 1, mechanism: tree}", "privacy.mechanism does not apply"),
        ("privacy={epsilon: 1, trust: local}", "use central"),
        ("agent={rate: -1}", "agent.rate is -1"),
        ("agent={rat: 1}", "did you mean rate?"),
    ],
)
def test_a_key_that_does_not_apply_is_refused(run, config, key, message):
    assert message in run(config(method="gradient", **dict([key.split("=")])), code=2)


@pytest.mark.slow
def test_the_manuals_method_learns_and_an_edit_computes_its_rows_again(run, tmp_path):
    source = (ROOT / "configs/examples/reinforce.py").read_text()
    (tmp_path / "reinforce.py").write_text(source)
    (tmp_path / "pole.yaml").write_text((ROOT / "configs/examples/reinforce.yaml").read_text())
    arguments = tmp_path / "pole.yaml", "seeds=1", "evaluation=50"
    run(*arguments)
    assert [float(row["last_value"]) > 150 for row in read_csv(tmp_path / "out" / "runs.csv")] == [True, True]
    assert privlsvi.load(tmp_path / "out").rows[1].runs[0].policy.method_state.shape == (11,)
    (tmp_path / "reinforce.py").write_text(source.replace("widest / 10", "widest / 9"))
    assert "1 run computed, 1 reused" in run(*arguments)


@pytest.mark.parametrize("means", [[0.3, 0.7], [0.2, 0.5, 0.8]])
@pytest.mark.slow
def test_the_gradient_ends_on_the_best_of_well_separated_arms(means):
    env = privlsvi.FiniteMDP(None, [means], horizon=1, bernoulli_rewards=True)
    options = {"episodes": 10**5, "privacy": Privacy(epsilon=1), "method": "gradient"}
    assert sum(simulate(env, seed=seed, **options).gaps[-1] < 0.05 for seed in range(40)) >= 39

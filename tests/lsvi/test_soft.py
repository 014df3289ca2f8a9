"""The softmax and the projected model against their formulas, and the method soft."""

import re
from types import SimpleNamespace

import numpy as np
import pytest
from scipy.optimize import minimize
from support import (
    algorithm,
    inside,
    play,
    read_csv,
    small_mdp,
    stationary_mdp,
)

from privlsvi import Agent, Batches, FiniteMDP, Privacy, make, simulate
from privlsvi.checks.audit import audit
from privlsvi.learners.bonuses import Optimistic, regressions
from privlsvi.learners.planners import Lsvi, UpperPolicy
from privlsvi.learners.ucbvi import onto_simplex


def trained(env, **options):
    """An agent's policy just after an update, and that update's release."""
    privacy = Privacy(epsilon=5, weights="focused")  # With weights, the learner keeps its release.
    agent = Agent(env, episodes=600, privacy=privacy, method="soft", seed=0, rule=Batches(count=2), **options)
    play(env, agent, 300)
    return agent.policy, inside(agent)[0].release


def softmax_of(upper, optimism):
    tau = np.maximum(0.5 * np.take_along_axis(optimism, upper.argmax(axis=1)[:, None], 1), 1e-300)
    odds = np.exp((upper - upper.max(axis=1, keepdims=True)) / tau)
    return odds / odds.sum(axis=1, keepdims=True)


def test_under_lsvi_the_temperature_follows_the_scaled_bonus_of_the_greedy_action():
    policy, release = trained(small_mdp(), bonus="optimistic", iterations=1, bonus_scale=0.7)
    phi, values = release.features, None
    for h in reversed(range(3)):
        target, inverse = release.target(h, values), np.linalg.inv(release.covariances[h])
        shares, widths = np.linalg.norm(release.ridge * phi @ inverse, axis=-1), np.sqrt(np.vecdot(phi @ inverse, phi))
        optimism = 0.7 * target.half_range * (shares + widths / 2)
        upper = target.centre + phi @ inverse @ target.vector + optimism
        following, values = values, upper.max(axis=1).clip(target.low, target.high)
        np.testing.assert_allclose(policy.probabilities(h, [0, 1, 2]), softmax_of(upper, optimism))
        regression = regressions(release.matrices, release.ridge, 1)[h]
        step = Lsvi(bonus=Optimistic(), bonus_scale=0.7)._upper_bound(release, regression, h, following)
        at_features = UpperPolicy([step], np.zeros((1, 2)), 0.5)
        np.testing.assert_allclose(at_features(0, release.task.table), softmax_of(upper, optimism))


def solved_projection(row, allowed, total):
    """The slow twin: a generic solver."""
    bounds = [(0, None if each else 0) for each in allowed]
    constraint = {"type": "eq", "fun": lambda x: x.sum() - 1}
    found = minimize(
        lambda x: ((x - row / total) ** 2).sum(),
        allowed / allowed.sum(),
        bounds=bounds,
        constraints=constraint,
        tol=1e-13,
    )
    return total * found.x


def test_the_projection_equals_a_generic_solvers():
    rng = np.random.default_rng(0)
    rows, totals = rng.normal(0, 2, (40, 7)), rng.uniform(0.5, 20, 40)
    allowed = (rng.random(rows.shape) < 0.6) | (np.arange(7) == 0)
    solved = [solved_projection(*each) for each in zip(rows, allowed, totals, strict=True)]
    np.testing.assert_allclose(onto_simplex(np.where(allowed, rows, -np.inf), totals), solved, atol=1e-4)


@pytest.mark.parametrize("pooled", [True, False])
def test_ucbvi_equals_its_formula_with_a_projected_model_and_a_softmax(pooled):
    policy, release = trained(stationary_mdp(), pool_steps=pooled, bonus="optimistic")
    statistics, ridge = (
        SimpleNamespace(rewards=release.statistics[:, 0], transitions=release.statistics[:, 1:], scale=release.scale),
        release.ridge,
    )
    counts, values, hidden = release.covariances.diagonal(0, 1, 2) - ridge, np.zeros(5), 0
    for h in reversed(range(3)):
        index, high = 0 if pooled else h, 1 + values.max()
        reached = counts[(h + 1) % 3].reshape(4, 2).max(axis=1) > ridge if pooled or h < 2 else np.zeros(4, bool)
        cutoff = statistics.scale * np.sqrt(2 * np.log(max(2, (~reached).sum() * (counts[h] > ridge).sum())))
        upper, estimate = np.zeros(8), np.zeros(8)
        for pair, n in enumerate(counts[h]):
            row = statistics.transitions[index, :, pair]
            p = solved_projection(row, (row > cutoff) | np.append(reached, True), n) / n if n > 1e-9 else 0 * row
            hidden += ((p > 1e-3) & (row < cutoff))[:4].sum()
            r = np.clip(0.5 + statistics.rewards[index, pair] / n, 0, 1) if n > 1e-9 else 0.5
            x, variance = (ridge / (n + ridge)) ** 3, p @ (values - p @ values) ** 2 + r * (1 - r)
            estimate[pair] = r + p @ values
            weight = np.clip(release.weighed.squares[index, pair] / (n + ridge), 1, release.weighed.largest)
            upper[pair] = (1 - x) * estimate[pair] + x * high + np.sqrt(variance * weight / (n + ridge)) / 2
        values[:4] = upper.reshape(4, 2).max(axis=1).clip(0, high)
        np.testing.assert_allclose(policy.values[h], values[:4], atol=1e-4)
        expected = softmax_of(upper.reshape(4, 2), (upper - estimate).reshape(4, 2))
        np.testing.assert_allclose(policy.probabilities(h, np.arange(3)), expected[:3], atol=1e-3)
    assert hidden  # Some mass lay below the cut-off.


def test_soft_with_its_keys_turned_off_is_frugal_and_without_noise_the_projection_changes_nothing():
    env, options = (
        make("RiverSwim", states=4, horizon=5),
        {"episodes": 10**5, "privacy": Privacy(epsilon=3)},
    )
    frugal = simulate(env, method="frugal", **options)
    assert simulate(env, method="soft", temperature=0, **options) == frugal
    assert simulate(env, method="frugal", temperature=0.5, **options) == simulate(env, method="soft", **options)
    plain = options | {"privacy": None, "method": "soft"}
    assert simulate(env, transitions="cutoff", **plain) == simulate(env, **plain)


def test_soft_opens_the_lock_in_half_the_updates_and_learns_a_dense_table():
    options = {"episodes": 10**7, "privacy": Privacy(epsilon=1)}
    soft, frugal = (simulate(make("CombinationLock"), method=each, **options) for each in ("soft", "frugal"))
    assert (len(soft.updates) < 0.55 * len(frugal.updates), soft.regret < 1.2 * frugal.regret) == (True, True)
    rng = np.random.default_rng(0)
    dense = FiniteMDP(rng.dirichlet(np.ones(30), (30, 4)), rng.random((30, 4)), horizon=10)
    projected, cutoff = (
        simulate(dense, method="soft", transitions=each, **options) for each in ("projected", "cutoff")
    )
    assert projected.regret < 0.7 * cutoff.regret


@pytest.mark.parametrize("engine", ["step", "batch"])
@pytest.mark.parametrize(
    "privacy",
    [{"trust": "federated", "silos": 2}, {"trust": "distributed"}, {"trust": "local"}, {"weights": "focused"}],
    ids=str,
)
def test_soft_learns_under_every_trust_model_and_with_weights(privacy, engine):
    env = FiniteMDP(np.ones((1, 3, 1)), [[0.1, 0.9, 0.2]], horizon=2)
    run = simulate(env, episodes=600, privacy=Privacy(epsilon=1000, **privacy), method="soft", engine=engine)
    assert (run.randomised, run.gaps[0] > 0.7, run.gaps[-1] < 0.15) == (True, True, True)


def test_the_audit_passes_on_soft():
    privacy = Privacy(epsilon=1, max_releases=3)
    findings = audit(algorithm(stationary_mdp(2), episodes=4, privacy=privacy, method="soft"), 200)
    assert [(each.releases, each.refuted) for each in findings] == [
        (kind, False) for kind in ("matrices", "statistics", "cut_users", "both", "grid")
    ]


@pytest.mark.parametrize(
    ("word", "message"),
    [
        ("agent.temperature=-1", "agent.temperature is -1; it must be a number that is at least 0"),
        ("agent.transitions=smooth", "it must be cutoff or projected"),
        ("agent={planner: lsvi, transitions: projected}", "belongs to the ucbvi planner"),
    ],
)
def test_bad_keys_get_one_line(word, message, run, config):
    assert message in run(config(method="soft"), word, code=2)


def test_tables_say_which_rows_are_randomised_and_a_key_goes_to_the_rows_that_take_it(run, config, tmp_path):
    path = config(sweep="{method: [note, frugal, soft], agent.transitions: [projected]}")
    columns = "report.columns=[method, plays]"
    assert re.search(r"note +deterministic.*\n.*frugal.* deterministic.*\n.*soft.* randomised", run(path, columns))
    assert "whether they play at random" in run(path)
    rows = read_csv(tmp_path / "out" / "runs.csv")[::2]
    assert [(row["agent.transitions"], row["randomised"]) for row in rows] == [
        ("", "False"),
        ("projected", "False"),
        ("projected", "True"),
    ]
    assert "0 runs computed" in run(tmp_path / "out" / "config.yaml", "--jobs", 1)

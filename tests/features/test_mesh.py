"""Continuous states on a mesh, block matrices, factored models, and many copies of a Gymnasium task."""

import itertools
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.spaces import Box
from scipy.interpolate import RegularGridInterpolator
from support import algorithm, clean_matrices, inside, play, read_csv

import privlsvi
from privlsvi import Agent, FiniteMDP, InputError, Privacy, make, simulate
from privlsvi.learners.rules import Threshold
from privlsvi.mdp.base import task_of
from privlsvi.mdp.factored import FactoredMDP
from privlsvi.mdp.gymnasium.copies import Copies, VectorCopies
from privlsvi.privacy import accounting
from privlsvi.problem import matrices
from privlsvi.problem.matrices import Vectors
from privlsvi.problem.mesh import mesh_on

CAR = {"name": "MountainCar-v0", "mesh": [3, 3], "repeat": 8, "horizon": 25, "reward_range": [-1, -1]}
POLE = {"name": "CartPole-v1", "mesh": [1, 1, 3, 3], "mesh_bounds": [[-1, 1]] * 4, "reward_range": [1, 1]}


def test_the_weights_of_a_mesh_are_those_of_multilinear_interpolation():
    rng, mesh = np.random.default_rng(0), mesh_on(Box(-1, 2, (4,)), [3, 1, 2, 5])
    points, at_nodes = rng.uniform(-2, 3, (200, 4)), rng.random((3, 2, 5))
    slow = RegularGridInterpolator([np.linspace(-1, 2, n) for n in (3, 2, 5)], at_nodes)
    psi = mesh(points).dense(30)
    np.testing.assert_allclose(psi @ at_nodes.ravel(), slow(points[:, [0, 2, 3]].clip(-1, 2)))
    assert (psi.min(), psi.sum(axis=1)) == (0, pytest.approx(1))
    np.testing.assert_allclose(mesh(mesh.nodes()).dense(30), np.eye(30), atol=1e-12)
    assert mesh.nearest(points).tolist() == psi.argmax(axis=1).tolist()


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"mesh": [8, 8, 8]}, "3 counts, but an observation has 2"),
        ({"mesh": [10**6, 10**6]}, "past the limits"),
        ({"mesh": [100, 100]}, "past the limit of 2048"),
        ({"mesh": [0, 2]}, "at least 1"),
        ({"name": "CartPole-v1", "mesh": 3}, "coordinate 1 .* give env.mesh_bounds"),
        ({"mesh_bounds": [[1, 0], [0, 1]]}, "low below high"),
        ({"name": "FrozenLake-v1"}, "needs a Box"),
    ],
)
def test_a_bad_mesh_is_refused_with_its_cause(changes, message):
    with pytest.raises(InputError, match=message):
        make("Gymnasium", **CAR | changes)


@pytest.mark.parametrize(
    ("name", "task", "repeat"), [("MountainCar", "MountainCar-v0", 8), ("CartPole", "CartPole-v1", 4)]
)
def test_a_bundled_control_task_follows_gymnasiums_step_for_step(name, task, repeat):
    ours, theirs, rng, ends = make(name, repeat=repeat), gymnasium.make(task).unwrapped, np.random.default_rng(0), 0
    states = rng.uniform(
        0.9 * np.maximum(ours.observation_space.low / (2 if name == "CartPole" else 1), -2),
        np.minimum(ours.observation_space.high / (2 if name == "CartPole" else 1), 2),
        (400, len(ours.observation_space.low)),
    )
    actions = rng.integers(ours.action_space.n, size=400)
    for state, action, *found in zip(states, actions, *ours.draw_steps(0, states.copy(), actions, rng), strict=True):
        theirs.reset()
        theirs.state, total = state.copy(), 0
        for _ in range(repeat):
            _, reward, ended, *_ = theirs.step(int(action))
            total += reward
            if ended:
                break
        assert found == [pytest.approx(np.array(theirs.state), abs=1e-9), total, ended]
        ends += ended
    assert 10 < ends < 390
    starts = np.array([theirs.reset(seed=seed)[0] for seed in range(300)])
    for extreme in (np.min, np.max):
        np.testing.assert_allclose(extreme(ours.draw_starts(300, rng), axis=0), extreme(starts, axis=0), atol=0.005)


def test_the_sums_on_a_mesh_equal_a_plain_loop():
    env = make("CartPole", mesh=[1, 2, 3, 2], horizon=4)
    agent = Agent(env, episodes=40, privacy=Privacy(epsilon=1, weights="equal"), method="frugal", seed=0)
    task, gram, moves = task_of(env), np.zeros((24, 24)), np.zeros((13, 24))
    for state, action, _, following, _ in itertools.chain(*play(env, agent, 30)):
        phi = np.kron(np.eye(2)[action], task.mesh(state).dense(12))
        ended = abs(following[2]) > np.radians(12)
        gram += np.outer(phi, phi)
        moves += np.outer(np.append(task.mesh(following).dense(12) * (not ended), ended), phi)
    _, privatizer = inside(agent)
    np.testing.assert_allclose(matrices.written_out(clean_matrices(agent))[0], gram, atol=1e-12)
    np.testing.assert_allclose(privatizer.parties.clean["statistics"][0, 1:], moves, atol=1e-12)
    assert moves[-1].any()


class Wave(privlsvi.SampledMDP):
    """Its feature is positive at both nodes of the mesh [2], and negative between them."""

    def __init__(self, **promises):
        space = Box(0, 1, (1,), np.float64)
        super().__init__(
            observation_space=space, actions=2, horizon=2, dimension=1, feature_bound=1, reward_range=(0, 1), **promises
        )

    def state_features(self, observations):
        return np.cos(2 * np.pi * observations)

    def draw_starts(self, count, rng):
        return rng.random((count, 1))

    def draw_steps(self, h, observations, actions, rng):
        return rng.random(observations.shape), actions * 1.0, False


def test_nothing_is_inferred_from_the_features_at_the_nodes():
    options = {"episodes": 99, "privacy": Privacy(epsilon=1), "method": "frugal"}

    def kappa(env):
        return sum(accounting.kappa(algorithm(env, **options).task))

    assert (kappa(Wave(mesh=2)), kappa(make("MountainCar"))) == (5, 3)
    with pytest.raises(InputError, match="declares nonnegative=True"):
        simulate(Wave(mesh=2, nonnegative=True), **options)
    for change, message in (
        ({"planner": "ucbvi"}, "one-hot"),
        ({"privacy": Privacy(epsilon=1, diagonal=True)}, "not diagonal"),
    ):
        with pytest.raises(InputError, match=message):
            algorithm(make("MountainCar"), **options | change)


def test_only_frugal_takes_a_mesh_that_is_not_named():
    sizes = [algorithm(Wave(), episodes=9, privacy=None, method=each).task.states for each in ("frugal", "lean")]
    assert sizes == [64, 0]


def test_a_class_with_no_features_takes_the_default_mesh_or_is_told_to_name_one():
    class Bare(Wave):
        state_features = privlsvi.LinearMDP.state_features

        def __init__(self, high, **mesh):
            space = Box(0, high, (1,), np.float64)
            privlsvi.SampledMDP.__init__(
                self, observation_space=space, actions=2, horizon=2, reward_range=(0, 1), **mesh
            )

    options = {"episodes": 20_000, "privacy": Privacy(epsilon=100), "method": "frugal"}
    default, named = simulate(Bare(1), **options), simulate(Bare(1, mesh=64), **options)
    assert default.mean_returns == named.mean_returns and default.updates
    with pytest.raises(InputError, match=r"Bare has no features; .* or give a mesh"):
        Bare(np.inf)


@pytest.mark.slow
def test_a_bundled_control_tasks_policy_plays_gymnasiums_task():
    env, task = make("CartPole"), gymnasium.make("CartPole-v1")
    policy = simulate(env, episodes=1000, privacy=None, method="frugal", evaluation=0).policy
    observation, _ = task.reset(seed=0)
    for step in range(100):  # Random play lasts about 22.
        if step % env.repeat == 0:
            action = env.task_action(policy, step // env.repeat, observation)
        observation, _, fallen, *_ = task.step(action)
        assert not fallen


@pytest.mark.parametrize("engine", ["step", "batch"])
@pytest.mark.parametrize(
    "trust", [{}, {"trust": "federated", "silos": 2}, {"trust": "distributed"}, {"trust": "local"}]
)
@pytest.mark.slow
def test_a_mesh_learns_under_every_trust_model(engine, trust):
    env, privacy = make("LatentMixture", mesh=16, nodes=50, horizon=2), Privacy(epsilon=1000, **trust)
    runs = [
        simulate(env, episodes=400, privacy=privacy, method="frugal", engine=engine, seed=seed) for seed in range(5)
    ]
    assert np.median([run.gaps[-1] for run in runs]) < (env.optimal_value - env.random_value) / 4


def test_an_agent_on_a_mesh_does_not_grow_with_its_users():
    env = make("LatentMixture", nodes=5)
    agent, sizes = Agent(env, episodes=10**12, privacy=None, method="frugal", seed=0), []
    for _ in range(2):
        play(env, agent, 150)
        sizes.append(len(pickle.dumps(agent)))
    assert sizes[1] < sizes[0] + 100


class Nodes(privlsvi.Planner):
    def plan(self, release):
        return privlsvi.Policy(np.tile(np.arange(len(release.features)) % 3, (release.horizon, 1)))


def test_a_planner_that_gives_only_actions_gets_the_nearest_nodes():
    policy = simulate(
        make("LatentMixture", mesh=3, nodes=5), episodes=5, privacy=None, planner=Nodes(), method="note"
    ).policy
    assert policy(0, [[0.2], [0.3], [0.7], [0.8]]).tolist() == [0, 1, 1, 2]


def test_a_gymnasium_task_runs_with_no_code_and_its_policy_is_stored_and_played(run, config, tmp_path):
    sweep, report = "{privacy.weights: [equal, focused]}", "{baseline: {weights: equal}}"
    run(
        config(
            env={"id": "Gymnasium", **POLE, "horizon": 10, "repeat": 3},
            method="frugal",
            sweep=sweep,
            report=report,
            evaluation=50,
        )
    )
    env, stored = make("Gymnasium", **POLE, horizon=10, repeat=3), privlsvi.load(tmp_path / "out").rows[1].runs[0]
    again = simulate(env, episodes=300, privacy=Privacy(epsilon=100), method="frugal", evaluation=50)
    points = np.random.default_rng(0).uniform(-1, 1, (500, 4))
    assert stored.policy(3, points).tolist() == again.policy(3, points).tolist() != [0] * 500
    assert env.task_action(stored.policy, 3, points[0]) == again.policy(3, points)[0]
    values = np.array([float(row["last_value"]) for row in read_csv(tmp_path / "out" / "runs.csv")]).reshape(2, 2)
    assert values[1, 0] == again.last_value
    assert float(read_csv(tmp_path / "out" / "table.csv")[1]["last_difference"]) == pytest.approx(
        np.diff(values.mean(axis=1))[0]
    )


def test_evaluation_changes_nothing_else_and_estimates_the_last_policys_value():
    env, options = make("Simplex", horizon=3), {"episodes": 200, "privacy": Privacy(epsilon=1), "method": "frugal"}
    for engine, count in (("step", 1500), ("batch", 10**5), ("leap", 10**7)):
        plain, evaluated = (simulate(env, engine=engine, evaluation=each, **options) for each in (None, count))
        assert (plain.gaps, plain.ledger, plain.played_value) == (evaluated.gaps, evaluated.ledger, None)
        assert evaluated.last_value == pytest.approx(plain.last_value, abs=2 / count**0.5)
        assert evaluated.last_value != plain.last_value


def test_the_vector_form_and_separate_copies_play_the_same_episodes():
    """Pushing always the same way ends every episode, at its own time and often in mid-repeat."""
    env, found = make("Gymnasium", **POLE, horizon=9, repeat=4), []
    for copies in (VectorCopies(env.task), Copies(env.task)):
        starts = copies.start(60, np.random.default_rng(0))
        if found:
            for copy, start in zip(copies._live, found[0][0], strict=True):
                copy.inner.unwrapped.state = start.copy()
        steps, live = [starts], 60
        while live:
            steps.append(copies.step(len(steps) - 1, np.ones(live, int)))
            live -= steps[-1][2].sum()
        found.append(steps)
    for vector, separate in zip(found[0][1:], found[1][1:], strict=True):
        assert [each.tolist() for each in vector[1:]] == [each.tolist() for each in separate[1:]]
        np.testing.assert_allclose(vector[0][~vector[2]], separate[0][~vector[2]], atol=1e-5)
    assert {1, 2, 4} <= {reward for step in found[0][1:] for reward in step[1]}


def test_a_mesh_makes_a_task_stationary_only_within_its_time_limit():
    assert [task_of(make("Gymnasium", **CAR | {"horizon": each})).stationary for each in (25, 26)] == [True, False]
    assert task_of(make("Gymnasium", **CAR)).reward_range == (-8, -1)


@pytest.mark.parametrize("horizon", [1, 3])
def test_without_noise_blocks_change_no_run(horizon):
    rng = np.random.default_rng(0)
    transitions = rng.dirichlet([1] * 6, (6, 3)) if horizon > 1 else None
    env = FiniteMDP(
        transitions, rng.random((6, 3)), horizon=horizon, state_features=rng.normal(size=(6, 4)), start=[1 / 6] * 6
    )
    whole, blocks = (
        simulate(env, episodes=10**4, privacy=Privacy(epsilon=np.inf, blocks=each), method="frugal")
        for each in (False, True)
    )
    assert (whole.updates, whole.gaps) == (blocks.updates, blocks.gaps)
    np.testing.assert_allclose(whole.policy.weights, blocks.policy.weights, atol=1e-9)


def test_a_factored_model_has_the_values_and_the_steps_of_its_table():
    rng = np.random.default_rng(0)
    features, mu, theta = rng.dirichlet([0.5] * 3, (5, 2)), rng.dirichlet([0.5] * 5, (4, 3)), rng.random((4, 3))
    start, actions = rng.dirichlet([1] * 5), rng.integers(2, size=(4, 5))
    factored = FactoredMDP(features, mu, theta, start, 4)
    table = FiniteMDP(features @ mu[:, None], np.einsum("sad,hd->hsa", features, theta), horizon=4, start=start)
    values = [
        [each.optimal_value, each.random_value, each.policy_value(lambda h, s: actions[h, s])]
        for each in (factored, table)
    ]
    assert values[0] == pytest.approx(values[1])
    following, rewards, _ = factored.draw_steps(2, np.full(10**5, 3), np.ones(10**5, int), rng)
    np.testing.assert_allclose(np.bincount(following) / 10**5, features[3, 1] @ mu[2], atol=0.006)
    assert rewards[0] == pytest.approx(features[3, 1] @ theta[2])


def test_many_states_need_no_table_and_get_fresh_targets(tmp_path):
    rng = np.random.default_rng(0)
    arrays = {
        "features": rng.dirichlet([1] * 3, (10**4, 2)),
        "mu": rng.dirichlet([1] * 10**4, 3),
        "theta": rng.random(3),
    }
    np.savez(tmp_path / "m.npz", **arrays, start=np.full(10**4, 1e-4))
    for env, release in (
        (make("Simplex", states=2000, horizon=4), "targets"),
        (make("Arrays", path=tmp_path / "m.npz", horizon=3), "statistics"),
    ):
        run = simulate(env, episodes=30_000, privacy=Privacy(epsilon=10), method="frugal")
        assert (run.engine, release in run.ledger) == ("batch", True)
        assert run.gaps[-1] < (env.optimal_value - env.random_value) / 10


@pytest.mark.parametrize("floor", [None, 0.5])
@pytest.mark.parametrize("rule", [privlsvi.Rayleigh(alpha=2), privlsvi.Determinant(alpha=1.01)], ids=repr)
@pytest.mark.parametrize("size", [1, 3])
def test_blocks_do_what_whole_matrices_do(size, rule, floor):
    roots = np.random.default_rng(0).standard_normal((2, 200, 2, size, size))
    reference, current = roots[0] @ roots[0].mT / 3 + np.eye(size), roots[1] @ roots[1].mT - 0.2 * np.eye(size)
    old, new = matrices.written_out(reference), matrices.written_out(current)
    np.testing.assert_allclose(
        matrices.written_out(matrices.floored(current, 0.5)), matrices.floored(new, 0.5), atol=1e-12
    )
    if rule.name == "determinant":
        values = np.linalg.eigvalsh(new)
        growth = np.maximum(values, floor or 0).prod(axis=1) / np.linalg.det(old)
    else:
        growth = np.linalg.eigvals(np.linalg.solve(old, new)).real.max(axis=1)
    threshold = Threshold(rule, reference, floor)
    np.testing.assert_allclose(threshold.growth(current), growth, atol=1e-12)
    np.testing.assert_array_equal(threshold.fires(current), growth > rule.alpha)
    assert 0 < (growth > rule.alpha).mean() < 1


@pytest.mark.parametrize("count", [5, 6000])
@pytest.mark.parametrize(("entries", "offsets"), [(1, None), (2, [0, 3]), (5, None), (20, None)])
@pytest.mark.parametrize("size", [5, 20])
def test_the_sums_over_vectors_equal_plain_loops(count, entries, offsets, size):
    rng, size = np.random.default_rng(0), max(size, entries)
    starts = 5 * rng.integers(4, size=count) * (entries < 20) + rng.integers(2, size=count) * (entries < 5)
    vectors = Vectors(rng.random((count, entries)), starts, offsets and np.array(offsets))
    targets, weights, dense = rng.integers(7, size=(3, count)), rng.random((3, count)), vectors.dense(20)
    total, slow, slow_gram = np.zeros((7, 20)), np.zeros((7, 20)), np.zeros((7, 20, 20))
    for i in range(count):
        slow_gram[targets[0, i]] += weights[0, i] * np.outer(dense[i], dense[i])
        for target, weight in zip(targets[:, i], weights[:, i], strict=True):
            slow[target] += weight * dense[i]
    matrices.add_vectors(total, targets, weights, vectors)
    gram = matrices.gram((7, 20 // size, size, size), targets[0], weights[0], vectors)
    forms = np.einsum("ni,nij,nj->n", dense, slow_gram[targets[1]], dense)
    np.testing.assert_allclose(total, slow)
    np.testing.assert_allclose(matrices.written_out(gram), slow_gram)
    np.testing.assert_allclose(matrices.quadratic_forms(gram, targets[1], vectors), forms)

"""Features are learnt alike in any basis."""

import pickle

import numpy as np
import pytest
from gymnasium import spaces
from support import ROOT, algorithm, episode_of, inside, play

import privlsvi
from privlsvi import Agent, Doubling, FiniteMDP, InputError, Privacy, make, simulate
from privlsvi.checks.audit import audit
from privlsvi.mdp.base import task_of
from privlsvi.privacy import privatizer
from privlsvi.problem import conditioning
from privlsvi.problem.design import least_maps

ONE = Privacy(epsilon=1)
BASES = ROOT / "configs" / "bases.py"


def bandit(features, means=None):
    means = np.zeros(np.shape(features)[:2]) if means is None else means
    return FiniteMDP(None, means, horizon=1, features=features, start=np.full(len(means), 1 / len(means)))


def conditioned(env):
    task = algorithm(env, episodes=10, privacy=ONE, method="soft").task
    return task.table.dense(task.dimension).reshape(-1, task.dimension), task_of(env).conditioner.found


def mixing(rng, size, condition):
    left, right = (np.linalg.qr(rng.normal(size=(size, size))).Q for _ in range(2))
    return left * np.geomspace(1, condition, size) @ right


TABLES = {
    "plain": lambda rng: rng.normal(size=(9, 3, 5)),
    "collinear": lambda rng: rng.normal(size=(9, 3, 3)) @ rng.normal(size=(3, 6)),
    "a column of zeros": lambda rng: rng.random((9, 3, 5)) * [1, 1, 0, 1, 1],
    "one state": lambda rng: rng.random((1, 7, 4)),
    "more columns than pairs": lambda rng: rng.normal(size=(2, 3, 11)),
    "a long table": lambda rng: rng.standard_t(5, size=(1500, 3, 4)),
}


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("kind", TABLES)
def test_a_change_of_basis_leaves_the_inner_products(kind, seed):
    rng = np.random.default_rng(seed)
    table = TABLES[kind](rng)
    products = []
    for condition in (1e2, 1e4, 1e6):
        rows, found = conditioned(bandit(table @ mixing(rng, table.shape[-1], condition)))
        assert np.linalg.norm(rows, axis=1).max() == pytest.approx(1)
        assert rows.shape[1] == np.linalg.matrix_rank(table.reshape(-1, table.shape[-1]))
        assert found.kind == "full"
        products.append(rows[:200] @ rows[:200].T)
    np.testing.assert_allclose(products[1:], [products[0]] * 2, atol=1e-6)


@pytest.mark.parametrize("count", [40, 30_000])
def test_the_map_is_near_that_of_the_plain_iteration(count):
    rng = np.random.default_rng(0)
    rows = rng.random((count, 4)) ** 3 @ mixing(rng, 4, 10)
    weights = np.full(count, 1 / count)
    for _ in range(400):
        inverse = np.linalg.inv(rows.T * weights @ rows)
        weights *= np.vecdot(rows @ inverse, rows) / 4
    plain = inverse / np.vecdot(rows @ inverse, rows).max()
    full = least_maps(rows).full
    assert np.linalg.eigvals(np.linalg.solve(plain, full @ full.T)).real == pytest.approx(np.ones(4), abs=0.12)


def test_the_structure_that_lowers_the_noise_is_kept():
    rng = np.random.default_rng(0)
    assert task_of(make("RiverSwim")).conditioner.found.kind == "none"
    assert task_of(make("MountainCar")).conditioner is None
    rows, found = conditioned(bandit(rng.dirichlet([0.2] * 4, (40, 3)) * [1, 50, -1, 1e-4]))
    assert (found.kind, rows.min()) == ("diagonal", pytest.approx(0, abs=1e-3))
    for one_hot in (np.diag([1, 1e3, -2, 1e-3]), mixing(rng, 4, 1e5)):
        task, settings = algorithm(bandit(one_hot.reshape(2, 2, 4)), episodes=10, privacy=ONE, method="soft")
        assert (task.one_hot, settings.planner.name) == (True, "ucbvi")
    task, settings = algorithm(make(f"{BASES}:Indicators"), episodes=10, privacy=ONE, method="soft")
    assert (settings.privacy.blocks, task.dimension) == (True, 3 * 6)


@pytest.mark.parametrize("name", ["Mixed", "Prices", "Years", "Indicators", "Levels", "Weather"])
@pytest.mark.slow
def test_regret_as_typed_is_near_that_in_a_tidy_basis(name):
    def regret(basis, **keys):
        episodes = 10**5 if name == "Weather" else 10**7
        tasks = (make(f"{BASES}:{name}", basis=basis, instance_seed=seed) for seed in range(8))
        return sum(simulate(env, episodes=episodes, privacy=ONE, seed=s, **keys).regret for s, env in enumerate(tasks))

    typed = regret("typed")
    assert typed < 1.5 * regret("tidy")
    assert typed < regret("typed", condition=False) / 1.5


@pytest.mark.parametrize("privacy", [None, ONE])
def test_no_seed_stalls_on_similar_arms(privacy):
    rng = np.random.default_rng(6)
    features = np.concatenate([np.ones((1, 6, 1)), 0.5 + 0.05 * rng.random((1, 6, 3))], axis=-1)
    means = features @ rng.normal(size=4)
    env = bandit(features, (means - means.min()) / np.ptp(means))
    assert max(simulate(env, episodes=10**9, privacy=privacy, seed=seed).regret for seed in range(10)) < 1e4


@pytest.mark.parametrize(
    ("name", "keys"),
    [
        ("Years", {"engine": "batch"}),
        ("Years", {"engine": "step", "episodes": 3000, "privacy": Privacy(epsilon=30, trust="federated", silos=2)}),
        ("Years", {"privacy": Privacy(epsilon=10, trust="distributed")}),
        ("Years", {"episodes": 10**7, "privacy": Privacy(epsilon=10, trust="local")}),
        ("Years", {"method": "offline"}),
        ("Years", {"method": "lean", "condition": True}),
        ("Years", {"method": "note", "condition": True, "rule": privlsvi.Rayleigh(check_every=100)}),
    ],
)
def test_every_engine_trust_model_and_method_learns_typed_features(name, keys):
    env = make(f"{BASES}:{name}", instance_seed=1)
    keys = {"episodes": 50_000, "privacy": Privacy(epsilon=10)} | keys
    on, off = (simulate(env, **keys | more) for more in ({}, {"condition": False}))
    assert on.gaps[-1] < off.gaps[-1] / 3


@pytest.mark.parametrize(
    ("method", "default"),
    {"soft": True, "frugal": True, "offline": True, "note": False, "luyo": False, "ngo": False, "lean": False}.items(),
)
def test_the_default_of_each_method(method, default):
    task, settings = algorithm(make(f"{BASES}:Prices"), episodes=100, privacy=ONE, method=method)
    assert (settings.condition, task.features.basis is not None) == (default, default)


def test_the_gradient_is_left_alone():
    assert algorithm(make(f"{BASES}:Prices"), episodes=100, privacy=ONE, method="gradient").task.features.basis is None
    with pytest.raises(InputError, match=r"agent\.condition does not apply"):
        simulate(make("Simplex"), episodes=100, privacy=ONE, method="gradient", condition=True)


@pytest.mark.parametrize("name", ["Years", "Indicators", "Weather"])
def test_weights_are_in_the_users_own_basis(name):
    env = make(f"{BASES}:{name}")
    policy = simulate(env, episodes=300_000, privacy=None, rule=Doubling(), method="frugal").policy
    states = env.draw_starts(50, np.random.default_rng(0)) if name == "Weather" else np.arange(50)
    means = env.means(states) if name == "Weather" else env.model.action_values(0, np.zeros(env.model.states))[states]
    typed = task_of(env).features(states).dense(task_of(env).dimension)
    best = np.arange(50), means.argmax(axis=1)
    assert np.median(np.abs(0.5 + typed @ policy.weights[0] - means)[best]) < 0.01


@pytest.mark.filterwarnings("ignore:a copy of a private agent")
def test_a_stored_policy_or_agent_keeps_its_map():
    env = make(f"{BASES}:Weather")
    agent = Agent(env, episodes=1000, privacy=Privacy(epsilon=100), seed=0)
    play(env, agent, 300)
    twin, policy = pickle.loads(pickle.dumps([agent, agent.policy]))
    states = env.draw_starts(50, np.random.default_rng(0))
    for each in (twin.policy, policy.bind(make(f"{BASES}:Weather"))):
        np.testing.assert_array_equal(each.probabilities(0, states), agent.policy.probabilities(0, states))
    assert [step[0][1] for step in play(env, twin, 200)] == [step[0][1] for step in play(env, agent, 200)]


class Line(privlsvi.SampledMDP):
    """Action 1 pays above 50. Real states lie in `real`, whatever was declared."""

    def __init__(self, space=None, function=None, real=(0, 100), horizon=1, bound=1e4, **keys):
        space = spaces.Box(0, 100, (1,), np.float64) if space is None else space
        sizes = {"actions": 2, "horizon": horizon, "dimension": 2, "feature_bound": bound}
        super().__init__(observation_space=space, reward_range=(0, 1), constant_in_span=True, **sizes, **keys)
        self.function, self.real = function or (lambda x: x), real

    def state_features(self, observations):
        return np.hstack([np.ones_like(observations), self.function(observations)])

    def draw_starts(self, count, rng):
        return rng.uniform(*self.real, (count, 1))

    def draw_steps(self, h, observations, actions, rng):
        rewards = np.where(actions, observations[:, 0] / self.real[1], 0.5)
        return self.draw_starts(len(actions), rng), rewards, np.zeros(len(actions), dtype=bool)


WHOLE_LINE = spaces.Box(-np.inf, np.inf, (1,), np.float64)


def found_of(env):
    return task_of(env).conditioner.found


def test_an_unbounded_space_gets_no_map_until_it_has_bounds():
    assert found_of(Line(WHOLE_LINE)).basis is None
    assert "coordinate 0" in found_of(Line(WHOLE_LINE)).obstacle
    np.testing.assert_array_equal(found_of(Line(WHOLE_LINE, mesh_bounds=[(0, 100)])).basis, found_of(Line()).basis)


def test_the_probe_leaves_out_what_no_user_could_have():
    def lengths(env):
        features = task_of(env).conditioned().features
        return np.sqrt(features(np.array([[0.0], [100.0]])).squared_norms[:, 0])

    assert lengths(Line(spaces.Box(0, 1e9, (1,), np.float64), bound=101)) == pytest.approx([1, 1], abs=0.1)
    assert lengths(Line(spaces.Box(-100, 100, (1,), np.float64), np.sqrt)) == pytest.approx([1, 1], abs=0.1)


def test_a_direction_that_the_probe_does_not_show_keeps_its_declared_scale():
    features = task_of(Line(function=lambda x: 5000.0 * (x == 12.345))).conditioned().features
    usual, rare = features(np.array([[1.0], [12.345]])).rows[:, 0]
    assert (np.linalg.norm(usual), np.linalg.norm(rare - usual)) == pytest.approx((1, 0.5))


def test_a_gymnasium_tasks_own_features_are_probed_on_its_own_space():
    def hand(observation, action):
        return np.kron(np.eye(2)[action], [1, observation[0], observation[1] * 1000])

    env = make("Gymnasium", name="Blackjack-v1", horizon=3, reward_range=(-1, 1), features=hand, feature_bound=2e4)
    assert (found_of(env).kind, found_of(env).before > 1e6) == ("full", True)


@pytest.mark.parametrize("release", ["statistics", "targets"])
def test_a_long_row_enters_with_the_inverse_of_its_squared_length(release):
    privacy = Privacy(epsilon=1, release=release, blocks=False)
    door = inside(Agent(Line(), episodes=9, privacy=privacy, rule=Doubling()))[1]
    phi = np.array([3.0, 4, 0, 0])
    door.add(episode_of(door.task, [(phi, 1.0, None)]))
    np.testing.assert_allclose(door.parties.clean["matrices"][0, 0], np.outer(phi, phi) / 25)
    if release == "targets":
        door._sum_for_targets()
    rewards = door.parties.clean["statistics"] if release == "statistics" else door.outcomes
    np.testing.assert_allclose(rewards[0, 0], phi * 0.5 / 25)


def test_users_beyond_the_probe_are_learnt_from_and_the_declared_bound_still_holds():
    env = Line(WHOLE_LINE, real=(0, 100), mesh_bounds=[(0, 60)])
    policy = simulate(env, episodes=10**5, privacy=Privacy(epsilon=10), evaluation=0).policy
    assert policy(0, np.array([[40.0], [60], [100]])).tolist() == [0, 1, 1]
    with pytest.raises(InputError, match="feature_bound 100"):
        simulate(Line(real=(0, 200), bound=100), episodes=1000, privacy=ONE)


@pytest.mark.parametrize("horizon", [1, 2])
@pytest.mark.slow
def test_the_audit_tries_a_long_row(horizon, monkeypatch):
    method = algorithm(Line(horizon=horizon), episodes=3, privacy=ONE, method="soft", rule=Doubling())
    assert not any(each.refuted for each in audit(method, 300))
    monkeypatch.setattr(privatizer, "shortening", lambda steps, task: lambda given: given)
    (found,) = (each for each in audit(method, 300) if each.releases == "matrices")
    assert (found.refuted, found.pair) == (True, "a long row")


@pytest.mark.parametrize(
    ("build", "message"),
    [
        (lambda: bandit(np.zeros((2, 2, 3))), "all zero"),
        (lambda: FiniteMDP(None, np.eye(2), horizon=1, state_features=np.zeros((2, 2)), feature_bound=1), "all zero"),
        (lambda: bandit(np.full((2, 2, 3), np.nan)), r"features\[0, 0, 0\] is nan"),
        (lambda: Line(function=lambda x: x * np.nan), "holds NaN"),
        (lambda: type("Zero", (Line,), {"state_features": lambda _, x: np.zeros((len(x), 2))})(), "all zero"),
    ],
)
def test_features_with_nan_or_all_zero_are_refused(build, message):
    with pytest.raises(InputError, match=message):
        simulate(build(), episodes=100, privacy=ONE)


def test_check_and_plan_say_how_the_features_are_conditioned(cli, config, tmp_path):
    path = config(env=f'"{BASES}:Prices"', method=None, sweep="{method: [soft, note]}")
    code, out, _ = cli("check", path)
    assert (code, "Conditioning changes their basis" in out, "Setting agent.condition to true" in out) == (
        0,
        True,
        True,
    )
    header, _, soft, note = (
        [cell.strip() for cell in line.split("  ") if cell] for line in cli("plan", path)[1].splitlines()[:4]
    )
    assert ("map" in header, "full" in soft, "off" in note) == (True, True, True)
    task = "id: Gymnasium, name: CartPole-v1, horizon: 2, reward_range: [0, 1]"
    unbounded = f'{{{task}, state_features: "f.py:f", feature_bound: 50}}'
    (tmp_path / "f.py").write_text("def f(observations):\n    return observations\n")
    assert "no bounds on coordinates 1, 3 of the observation" in cli("check", config(env=unbounded, method=None))[1]


def test_a_sweep_conditions_a_task_once(run, config, monkeypatch):
    calls = []
    monkeypatch.setattr(conditioning, "least_maps", lambda rows: calls.append(rows) or least_maps(rows))
    run(config(env=f'"{BASES}:Prices"', method=None, sweep="{privacy.epsilon: [10, 100], method: [soft, frugal]}"))
    assert len(calls) == 1

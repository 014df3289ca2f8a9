"""Pure epsilon-DP: the noise is Laplace's, at the scale of the L1 sensitivities, and all else is refused."""

import itertools
import math
import pickle

import numpy as np
import pytest
from scipy import stats
from support import inside, play, read_csv

import privlsvi
from privlsvi import Agent, InputError, Privacy, make, simulate
from privlsvi.checks.audit import audit
from privlsvi.config.keys import from_keywords
from privlsvi.config.resolve import resolve
from privlsvi.learners.lsvi import calibration_of
from privlsvi.mdp.base import task_of
from privlsvi.privacy import laws, running
from privlsvi.privacy.accounting import with_ridge
from privlsvi.privacy.laws import LAPLACE
from privlsvi.privacy.privatizer import Privatizer
from privlsvi.privacy.steps import steps_of_episodes
from privlsvi.problem.matrices import Vectors


def pure(epsilon=1, **keys):
    return Privacy(epsilon=epsilon, delta=0, **keys)


def river():
    return make("RiverSwim", states=3, horizon=3)


def method(env, privacy=None, **options):
    return resolve(task_of(env), from_keywords({"episodes": 10**6, "privacy": privacy or pure(), **options}))


@pytest.mark.parametrize("terms", [1, 7])
def test_a_sum_of_draws_is_that_of_single_laplace_draws(terms):
    rng = np.random.default_rng(0)
    slow = rng.laplace(scale=0.5**0.5, size=(terms, 20_000)).sum(axis=0)
    assert stats.ks_2samp(LAPLACE.draws(rng, terms, (20_000,)), slow).pvalue > 0.01


@pytest.mark.parametrize("terms", [1, 4, 100])
def test_the_tail_holds_where_the_gaussian_one_would_not(terms):
    sums = LAPLACE.draws(np.random.default_rng(0), terms, (10**6,)) / math.sqrt(terms)
    assert np.mean(sums > LAPLACE.tail(terms, 10)) <= math.exp(-10)
    assert LAPLACE.tail(terms, 10) < 2.2 * math.sqrt(20)
    assert (np.mean(sums > laws.GAUSSIAN.tail(terms, 10)) > math.exp(-10)) == (terms < 100)


@pytest.mark.parametrize("env", [river, lambda: make("Simplex", states=6, horizon=2)], ids=["diagonal", "dense"])
def test_eta_holds_at_every_release_in_95_percent_of_runs(env):
    task, settings = method(env())
    calibration = calibration_of(task, settings)
    gram = calibration.sums["matrices"]
    etas = np.array([with_ridge(calibration, settings, max(0, t - 8)).eta for t in range(1, 61)])
    rng, shape = np.random.default_rng(0), (200 * gram.shape[0], *gram.shape[1:])
    noise = running.Noise(calibration.process, shape[0], running.free_entries("matrices", shape))
    matrices = [running.shaped("matrices", shape, gram.sigma * noise.at(t, rng), LAPLACE) for t in range(1, 61)]
    worst = (np.abs(np.linalg.eigvalsh(matrices)).reshape(60, 200, -1).max(axis=-1) / etas[:, None]).max(axis=0)
    assert np.mean(worst <= 1) >= 0.95
    assert np.median(worst) > 0.35


def signed(horizon):
    """Two actions whose features have L1 norm sqrt(2), on coordinates of their own."""
    rows = np.array([[1, 1, 0, 0], [0, 0, 1, -1], [1, -1, 0, 0], [1, 0, 0, 1]]) / 2**0.5
    moves = np.full((2, 2, 2), 0.5)
    return privlsvi.FiniteMDP(moves, np.full((2, 2), 0.5), horizon=horizon, features=rows.reshape(2, 2, 4))


@pytest.mark.parametrize("env", [river, lambda: signed(2), lambda: signed(1)])
@pytest.mark.parametrize("pooled", [True, False])
def test_neighbours_move_each_sum_by_at_most_its_l1_sensitivity_and_some_reach_it(env, pooled):
    task, settings = method(env(), pool_steps=pooled, condition=False)
    calibration = calibration_of(task, settings)

    def sums(state, action, reward, following):
        privatizer = Privatizer(task, settings, calibration, 0)
        privatizer.add(steps_of_episodes(task, [[(state, action, None, reward, following)] * task.horizon]))
        return privatizer.parties.clean

    users = [sums(*each) for each in itertools.product(range(2), range(2), (0.0, 0.3, 1.0), range(2))]
    for name, each in calibration.sums.items():
        furthest = max(np.abs(one[name] - other[name]).sum() for one, other in itertools.combinations(users, 2))
        assert furthest == pytest.approx(each.sensitivity)
        assert each.sigma == pytest.approx(2**0.5 * each.sensitivity / 0.5)


def test_a_feature_past_the_l1_bound_is_refused():
    task, settings = method(make("Simplex", states=6, horizon=1, dimension=3), condition=False)
    step = (0, 0, Vectors(np.full((1, 3), 3**-0.5), np.zeros(1, int)), 0.5, None)
    with pytest.raises(InputError, match="longer than"):
        Privatizer(task, settings, calibration_of(task, settings), 0).add(steps_of_episodes(task, [[step]]))


def test_off_the_diagonal_the_noise_has_half_the_scale():
    noise = running.shaped("matrices", (1, 1, 2, 2), np.ones((1, 3)), LAPLACE)
    assert noise[0, 0] == pytest.approx(np.array([[1, 0.5], [0.5, 1]]))


@pytest.mark.parametrize("trust", ["central", pytest.param("local", marks=pytest.mark.slow)])
def test_the_engines_agree(trust):
    def outcomes(engine, seeds):
        privacy = pure(30 if trust == "central" else 300, trust=trust)
        runs = [simulate(river(), episodes=400, privacy=privacy, engine=engine, seed=seed) for seed in range(seeds)]
        return [(run.nonprivate_diagnostics.noise_over_eta[0], run.regret) for run in runs]

    slow = outcomes("step", 30)
    for engine in ("batch", "leap"):
        assert stats.ttest_ind(slow, outcomes(engine, 40), equal_var=False).pvalue.min() > 0.002


@pytest.mark.parametrize("options", [{}, {"planner": "lsvi"}, {"pool_steps": False}, {"rule": "doubling"}])
def test_it_learns_and_the_ledger_adds_epsilons(options):
    run = simulate(river(), episodes=10**6, privacy=pure(episodes_per_user=2), **options)
    ledger = run.ledger
    assert run.regret < 0.1 * run.episodes * (run.optimal_value - run.random_value)
    assert (ledger["epsilon"], ledger["delta"], ledger["mu"], ledger["spent"]["epsilon"]) == (
        1,
        0,
        None,
        pytest.approx(1),
    )
    assert (ledger["matrices"]["sensitivity"], ledger["matrices"]["epsilon"]) == (12, pytest.approx(0.5))
    assert run.update_bound is None


@pytest.mark.parametrize("trust", ["central", "local"])
def test_an_agents_releases_are_rounded_and_it_is_pickled(trust):
    env = river()
    agent = Agent(env, episodes=900, privacy=pure(300, trust=trust), seed=0)
    play(env, agent, 300)
    agent = pickle.loads(pickle.dumps(agent))
    play(env, agent, 300)
    learner = inside(agent)[0]
    grain = 2.0 ** round(math.log2(learner.calibration.sums["statistics"].sigma / 1024))
    assert agent.updates[-1] > 300
    assert not (learner.release.statistics % grain).any()
    assert (learner.release.statistics % (64 * grain)).any()


def test_the_map_is_chosen_with_the_l1_norm_in_mind():
    rows = np.random.default_rng(0).dirichlet(np.full(8, 0.6), (1, 60))
    env = privlsvi.FiniteMDP(np.ones((1, 60, 1)), np.full((1, 60), 0.5), horizon=1, features=rows)
    gaussian, laplace = (method(env, privacy).task for privacy in (Privacy(epsilon=1), pure()))
    assert LAPLACE.longest(laplace) < 0.8 * LAPLACE.longest(gaussian)


@pytest.mark.parametrize(
    ("keys", "options", "key"),
    [
        ({"release": "targets"}, {}, "privacy.release"),
        ({}, {"method": "note"}, "privacy.release"),
        ({}, {"rule": privlsvi.Rayleigh(check_every=1)}, "switching.check_every"),
        ({"weights": "focused"}, {}, "privacy.weights"),
        ({"joint_sensitivity": True}, {}, "privacy.joint_sensitivity"),
        ({"trust": "distributed"}, {}, "privacy.trust"),
        ({"trust": "federated", "silos": 2}, {}, "privacy.trust"),
        ({"mechanism": "tree"}, {}, "privacy.mechanism"),
        ({}, {"method": "gradient"}, "the method gradient"),
        ({}, {"method": "offline"}, "the method offline"),
    ],
)
def test_what_it_does_not_cover_is_refused(keys, options, key):
    with pytest.raises(InputError, match=key) as refusal:
        simulate(river(), episodes=1000, privacy=pure(**keys), **options)
    assert "privacy.delta" in str(refusal.value)


def test_a_log_and_a_gaussian_budget_are_refused():
    with pytest.raises(InputError, match=r"privacy\.delta is 0"):
        privlsvi.learn(privlsvi.Log({}, action="a", actions=[0, 1], reward="r", reward_range=[0, 1]), privacy=pure())
    with pytest.raises(InputError, match=r"privacy\.delta is 0"):
        Privacy(mu=1, delta=0)


def test_delta_is_swept_and_the_resolved_config_runs_again(run, cli, config, tmp_path):
    path = config(sweep="{privacy.delta: [0, 1e-5]}", method="soft", privacy="{epsilon: 100}")
    assert "delta" in run(path).split()
    assert [row["delta"] for row in read_csv(tmp_path / "out" / "runs.csv")[::2]] == ["0.0", "1e-05"]
    assert "0 runs computed" in run(tmp_path / "out" / "config.yaml")
    assert cli("plan", path)[0] == 0


def test_a_delta_that_is_typed_as_text_gets_the_same_defaults_and_refusals(run, config, tmp_path):
    run(config(method="soft", privacy='{epsilon: 10, delta: "0"}'))
    assert read_csv(tmp_path / "out" / "runs.csv")[0]["privacy.weights"] == "equal"
    assert "privacy.weights" in run(
        config(method="soft", privacy='{epsilon: 10, delta: "0.0", weights: early}'), code=2
    )


def test_a_mechanism_goes_only_to_the_rows_whose_delta_takes_one(run, config, tmp_path):
    run(config(sweep="{privacy.delta: [0, 1e-5]}", method="soft", privacy="{epsilon: 100, mechanism: tree}"))
    assert [row["privacy.mechanism"] for row in read_csv(tmp_path / "out" / "runs.csv")[::2]] == ["", "tree"]


def test_a_legend_names_every_line(run, config, tmp_path):
    cases = "{cases: [{privacy.delta: 0}, {privacy.delta: 1e-5}, {privacy.epsilon: inf}]}"
    run(config(sweep=cases, method="soft", privacy="{epsilon: 100}"))
    (legend,) = privlsvi.load(tmp_path / "out").plot("regret", panels="epsilon").legends
    assert {text.get_text() for text in legend.get_texts()} >= {"δ = 0", "δ = 10⁻⁵", "no privacy"}


def refuted(env, trials):
    return {each.releases for each in audit(method(env), trials) if each.refuted}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("env", "keys"),
    [
        (river, {"episodes_per_user": 2}),
        (river, {"trust": "local"}),
        (lambda: make("LinearBandit"), {}),
        (lambda: make("MountainCar", mesh=2, horizon=2), {}),
    ],
)
def test_the_audit_passes_and_is_tight(env, keys):
    found = {each.releases: each for each in audit(method(env(), pure(**keys)), 300)}
    assert not any(each.refuted for each in found.values())
    assert found["statistics"].epsilon_at_least > 0.8 * found["statistics"].epsilon_spent


def half_the_noise(self, rng, terms, shape, draws=laws.Laplace.draws):
    return draws(self, rng, terms, shape) / 2


def shared_noise(self, rng, terms, shape, draws=laws.Laplace.draws):
    return np.broadcast_to(draws(self, rng, terms, (1,)), shape)


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("draws", half_the_noise),
        ("sensitivities", lambda self, task, pooled: (task.horizon, 1.5 * task.horizon)),
        ("draws", shared_noise),
    ],
)
def test_the_audit_refutes_a_planted_fault(name, fault, monkeypatch):
    monkeypatch.setattr(laws.Laplace, name, fault)
    assert refuted(river(), 100) >= {"matrices", "statistics"}


@pytest.mark.slow
def test_the_audit_refutes_gaussian_noise_of_the_same_variance(monkeypatch):
    monkeypatch.setattr(laws.Laplace, "draws", laws.Gaussian.draws)
    assert "statistics" in refuted(river(), 500)

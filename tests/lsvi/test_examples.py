"""The examples run, and the public parts can be reused."""

import itertools
import warnings

import numpy as np
import pytest
from scipy.stats import ttest_ind
from support import ROOT

import privlsvi
from privlsvi import InputError, Privacy, make, simulate
from privlsvi.core.userfiles import load_module, load_object

EXAMPLES = ROOT / "configs" / "examples"
TEN = Privacy(epsilon=10)


def river():
    return make("RiverSwim", states=3, horizon=4)


def test_the_single_file_agrees_with_the_method_note():
    """Their streams differ, so the first update, which is where the noise and lambda show, and regret agree in law."""
    single = load_module(EXAMPLES / "single_file.py")
    keys = {"episodes": 3000, "bonus_scale": 0.002}
    privacy, rule = Privacy(epsilon=100, mechanism="tree"), privlsvi.Rayleigh(check_every=20)
    ours = [single.run(river(), (0, 1), epsilon=100, check_every=20, seed=seed, **keys) for seed in range(12)]
    runs = [simulate(river(), method="note", privacy=privacy, rule=rule, seed=seed, **keys) for seed in range(40)]
    assert single.mu_of(100, 1e-5) == pytest.approx(runs[0].ledger["mu"])
    sigma = runs[0].ledger["matrices"]["sigma"]
    assert sigma * 8**0.5 * single.norm_bound(6, 149 * 4) == pytest.approx(runs[0].eta)
    measured = [(regret, updates[0], len(updates)) for regret, updates in ours]
    expected = [(run.regret, run.updates[0], len(run.updates)) for run in runs]
    assert ttest_ind(measured, expected, equal_var=False).pvalue.min() > 0.005
    assert np.mean(measured, axis=0) == pytest.approx(np.mean(expected, axis=0), rel=0.25)


PARTS = {
    "trace_rule.py:Trace": "rule",
    "widening_rule.py:Widening": "rule",
    "power_bonus.py:Power": "bonus",
    "rlsvi.py:Rlsvi": "planner",
    "hoeffding.py:Hoeffding": "planner",
    "reinforce.py:Reinforce": "method",
    "independent.py:Independent": "mechanism",
    "../variance.py:InverseVariance": "weights",
}
SMALL = {
    "Gymnasium": {"name": "FrozenLake-v1", "horizon": 3},
    "DeepSea": {"size": 3},
    "LatentMixture": {"nodes": 10},
    "Arrays": {"path": "m.npz", "horizon": 2},
    "Dataset": {"path": "d.csv", "label": "y"},
}


def test_every_example_is_listed():
    files = {path.name for path in EXAMPLES.glob("*.py")} - {"single_file.py", "fourier.py"}
    assert files <= {name.partition(":")[0] for name in PARTS}


@pytest.mark.slow
@pytest.mark.parametrize("entry", privlsvi.catalogue.discover()[0], ids=lambda entry: entry.name)
def test_every_example_runs_on_every_environment_or_refuses_it(entry, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "d.csv").write_text("x,y\n1,a\n2,b\n5,b\n")
    np.savez("m.npz", features=np.eye(2)[None], mu=np.ones((2, 1)), theta=np.array([0.2, 0.8]), start=np.ones(1))
    short = {"horizon": 3} if "horizon" in privlsvi.mdp.making.parameters(entry) else {}
    env = make(entry.name, **SMALL.get(entry.name, short))
    ran = set()
    for name, role in PARTS.items():
        part = load_object(f"{EXAMPLES}/{name}")()
        of_privacy = {role: part, "max_releases": 16} if role in ("mechanism", "weights") else {}
        options = {} if of_privacy else {role: part}
        try:
            with warnings.catch_warnings(action="ignore", category=UserWarning):
                simulate(env, episodes=60, privacy=Privacy(epsilon=1e4, **of_privacy), evaluation=2, **options)
            ran.add(name)
        except InputError as error:
            assert any(words in str(error) for words in ("one-hot", "statistics", "planner", "finite states")), name
    assert ran >= {name for name in PARTS if name.startswith(("trace", "widening", "power", "rlsvi", "reinforce"))}


@pytest.mark.parametrize(
    ("planner", "env"), [(privlsvi.Ucbvi, river), (privlsvi.Lsvi, lambda: make("Simplex", horizon=2))]
)
def test_a_subclass_or_a_caller_of_a_public_planner_runs_as_soft_does(planner, env):
    class Same(planner):
        pass

    class Calling(privlsvi.Planner):
        def plan(self, release):
            return planner().plan(release)

    def run(privacy=TEN, **options):
        return simulate(env(), episodes=10**5, privacy=privacy, **options).gaps

    assert run(planner=Same()) == run()
    equal = Privacy(epsilon=10, weights="equal")
    assert run(equal, planner=Calling()) == run(equal)


def test_a_planners_own_bonus_is_used_and_a_method_fills_in_the_rest():
    def run(**options):
        return simulate(river(), episodes=10**5, privacy=TEN, **options).gaps

    assert run(planner=privlsvi.Lsvi(bonus="textbook")) == run(bonus="textbook") != run(planner="lsvi")
    assert run(planner=privlsvi.Lsvi(), method="note") == run(method="note")


def test_ucbvi_refuses_a_release_without_counts():
    class Calling(privlsvi.Planner):
        def plan(self, release):
            return privlsvi.Ucbvi().plan(release)

    with pytest.raises(InputError, match="release: statistics"):
        simulate(river(), episodes=10**5, privacy=TEN, method="note", planner=Calling())


@pytest.mark.parametrize("engine", ["step", "batch", "leap"])
@pytest.mark.parametrize("check_every", [50, "paced"])
def test_a_rule_reads_lambda_and_the_users(engine, check_every):
    seen = []

    class Late(privlsvi.AdaptiveRule):
        monotone = True

        def growth(self, reference, current, users, ridge):
            seen.append((users, ridge))
            return np.full(len(current), 9.0 * (users >= 500))

    run = simulate(river(), episodes=2000, privacy=TEN, rule=Late(check_every=check_every), engine=engine)
    tested = [users for users, _ in itertools.groupby(users for users, _ in seen) if users > 1]
    assert run.updates == [users for users in tested if users >= 500] != []
    assert {ridge for _, ridge in seen} == {run.ridge}


def test_a_batched_method_sees_the_states_and_the_size_of_its_batch():
    sizes, moves = [], []

    class Watching(privlsvi.Gradient):
        def vectors(self, task, state, episodes):
            moves.append((episodes.states, episodes.next_states, episodes.features, episodes.actions))
            return super().vectors(task, state, episodes)

        def step(self, task, state, mean, users):
            sizes.append(users)
            return super().step(task, state, mean)

    run = simulate(river(), episodes=600, privacy=TEN, method=Watching())
    assert sizes[-len(run.updates) :] == np.diff([0, *run.updates]).tolist()
    for states, following, features, _ in moves:
        assert (features[..., 0, :].argmax(axis=-1) // 2 == states).all()
        assert (following[:, :-1] == states[:, 1:]).all()


@pytest.mark.parametrize(
    "keys",
    [
        {"method": "gradient", "switching": "{alpha: 2}"},
        {"sweep": "{cases: [{method: gradient, switching: {rule: doubling}}, {method: soft}]}"},
    ],
)
def test_a_switching_key_beside_a_batched_method_is_refused(keys, run, config):
    assert "does not apply to the method gradient" in run(config(**keys), code=2)

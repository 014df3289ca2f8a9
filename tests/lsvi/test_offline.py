"""The method offline: the pessimistic planners against their formulas, and its runs in experiments."""

import numpy as np
import pytest
from scipy.stats import ttest_ind
from support import algorithm, calibrated, read_csv, small_mdp, stationary_mdp

import privlsvi
from privlsvi import Agent, InputError, Privacy, simulate
from privlsvi.checks.audit import audit
from privlsvi.learners.lsvi import calibration_of
from privlsvi.learners.release import planned_once
from privlsvi.privacy.running import Noise

PRIVATE = {"privacy": Privacy(epsilon=1), "method": "offline"}


@pytest.mark.parametrize("pessimism", [0, 3])
@pytest.mark.parametrize("planner", ["lsvi", "ucbvi"])
def test_a_bandits_planned_value_is_its_formula(planner, pessimism):
    env = privlsvi.FiniteMDP(None, [[0.5]], horizon=1)
    *method, calibration = calibrated(env, episodes=100, planner=planner, pessimism=pessimism, **PRIVATE)
    ridge = calibration.ridge
    sigma = calibration.sums["statistics"].scale
    n, mean = 80, 0.9
    total = n + ridge
    share = (ridge / total) ** 3
    sampling = np.log(2) / total
    if planner == "lsvi":
        errors = sampling**0.5 / 4 + sigma / 4 * (1 - share) / n
    else:
        noise = np.log(2) ** 0.5 * sigma / total
        share = max(share, sampling + 0.1 * noise)
        errors = (sampling * mean * (1 - mean)) ** 0.5 / 2 + 0.3 * noise
    expected = (1 - share) * mean + share * (0 if pessimism else 0.5) - pessimism * errors
    policy = planned_once(
        *method, calibration_of(*method), np.full((1, 1, 1, 1), n), np.full((1, 1, 1), n * (mean - 0.5)), 0
    )
    assert policy.values.item() == pytest.approx(expected)


@pytest.mark.parametrize(
    ("name", "keys", "users", "most"),
    [
        ("RiverSwim", {}, 10**4, 0.01),
        ("Simplex", {}, 10**4, 0.05),
        ("Gymnasium", {"name": "FrozenLake-v1", "horizon": 20}, 10**5, 0.02),
    ],
)
def test_the_learnt_policy_is_nearly_optimal(name, keys, users, most):
    env = privlsvi.make(name, **keys)
    runs = [simulate(env, episodes=users, behaviour=0.3, seed=seed, **PRIVATE) for seed in range(20)]
    assert np.mean([run.gaps[-1] for run in runs]) <= most
    assert (runs[0].updates, runs[0].regret) == ([users], pytest.approx(users * runs[0].gaps[0]))
    assert runs[0].ledger["spent"]["epsilon"] == pytest.approx(1)


@pytest.mark.slow
def test_the_three_engines_agree():
    def gaps(engine, first):
        options = PRIVATE | {"privacy": Privacy(epsilon=5), "episodes": 150, "engine": engine, "method": "note"}
        return [simulate(stationary_mdp(), seed=seed, **options).gaps[-1] for seed in range(first, first + 40)]

    step = gaps("step", 0)
    assert min(ttest_ind(step, gaps(engine, 40)).pvalue for engine in ("batch", "leap")) > 0.01


def test_without_a_model_the_learnt_policy_is_evaluated_and_the_behaviour_is_uniform():
    env = privlsvi.make("MountainCar", horizon=2)
    run = simulate(env, episodes=50, evaluation=5, **PRIVATE)
    assert (run.last_value, run.mean_return) == (-16, -16)
    with pytest.raises(InputError, match="needs an environment with a finite model"):
        simulate(env, episodes=50, behaviour=0.5, **PRIVATE)


def test_it_is_swept_beside_an_online_method(run, config, tmp_path):
    run(config(sweep="{method: [soft, offline], agent.pessimism: [0, 3], switching.alpha: [8]}"))
    rows = read_csv(tmp_path / "out" / "table.csv")
    assert [(row["method"], row["pessimism"], bool(row["final_gap"])) for row in rows] == [
        ("soft", "", True),
        ("offline", "0", True),
        ("offline", "3", True),
    ]
    assert "0 runs computed" in run(tmp_path / "out" / "config.yaml")


def test_keys_and_uses_that_do_not_apply_are_refused():
    with pytest.raises(InputError, match="pessimism does not apply to the method soft"):
        simulate(small_mdp(), episodes=9, privacy=None, method="soft", pessimism=1)
    with pytest.raises(InputError, match="rule does not apply"):
        simulate(small_mdp(), episodes=9, rule="doubling", **PRIVATE)
    with pytest.raises(InputError, match=r"privlsvi\.learn"):
        Agent(small_mdp(), episodes=9, **PRIVATE)


def test_the_audit_passes_and_refutes_too_little_noise(monkeypatch):
    method = algorithm(privlsvi.make("CloseCall"), episodes=100, **PRIVATE)
    assert not any(finding.refuted for finding in audit(method, 1000))
    monkeypatch.setattr(Noise, "at", lambda self, *arguments, at=Noise.at: at(self, *arguments) / 2)
    assert all(finding.refuted for finding in audit(method, 1000))

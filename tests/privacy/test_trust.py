"""The real parties of each trust model, against the summed noise that the fast engines draw."""

import dataclasses
import math

import numpy as np
import pytest
from support import algorithm, calibrated, episode_of, nobody, stationary_mdp, table

from privlsvi import Batches, Determinant, Doubling, Geometric, InputError, Privacy, Rayleigh, make, simulate
from privlsvi.learners.lsvi import LsviLearner
from privlsvi.privacy import gdp, trust
from privlsvi.privacy.privatizer import Privatizer


@pytest.fixture
def sent(monkeypatch):
    """The messages that leave the parties."""
    heard = []
    monkeypatch.setattr(trust, "sent", lambda name, message: heard.append((name, message.copy())) or message)
    return heard


MODELS = {
    "federated": {"trust": "federated", "silos": 3},
    "distributed": {"trust": "distributed"},
    "local": {"trust": "local"},
}


def noise_of(protocol, seed, real_parties):
    """Every release of a run whose users add nothing, as (releases, entries)."""
    privatizer, releases = Privatizer(*protocol, seed, real_parties), []
    for point in privatizer.points:
        while privatizer.users < point:
            privatizer.add(nobody(privatizer.task))
        matrices = privatizer.release("matrices")[:, 0]
        releases.append([*matrices[0, 0], matrices[-1, 1, 1], *privatizer.release("statistics").ravel()[[0, 3, -1]]])
    return np.array(releases)


@pytest.mark.parametrize(
    ("rule", "pool"), [(Doubling(), True), (Rayleigh(check_every=2), False)], ids=["uneven", "even"]
)
@pytest.mark.parametrize("model", MODELS)
@pytest.mark.slow
def test_the_parties_messages_sum_to_the_noise_that_the_fast_engines_draw(model, rule, pool):
    env = stationary_mdp(horizon=2, features=np.random.default_rng(0).dirichlet([1, 1], (4, 2)))
    privacy = Privacy(epsilon=1, **MODELS[model])
    protocol = calibrated(env, episodes=7, privacy=privacy, method="lean", rule=rule, pool_steps=pool)
    if model == "federated":
        left = np.array(protocol[1].privacy.mechanism.factorise(3)[0])
        over_time = 3 * left @ left.T
    else:
        terms = np.array(protocol[2].points) if model == "local" else np.arange(1, 4)
        over_time = np.minimum.outer(terms, terms)
    sigma, statistics_sigma = (each.sigma for each in protocol[2].sums.values())
    entries = np.array([1, 0.5, 1]) * sigma**2, np.full(3, statistics_sigma**2)
    expected = np.kron(over_time, np.diag(np.concatenate(entries)))
    scale = np.sqrt(np.outer(expected.diagonal(), expected.diagonal()))
    for real_parties in (True, False):
        samples = np.array([noise_of(protocol, seed, real_parties).ravel() for seed in range(800)])
        errors = (samples.T @ samples / 800 - expected) / scale
        assert np.abs(errors).max() < 0.18  # Three and a half standard errors of a variance.
        assert abs(errors.diagonal().mean()) < 0.06


def test_the_largest_scales_follow_the_formulas():
    def scale(**privacy):
        *_, calibration = calibrated(
            make("Simplex"), episodes=10**6, privacy=Privacy(epsilon=1, max_releases=64, **privacy), method="lean"
        )
        return calibration.sums["statistics"].scale

    alone = math.sqrt(3 * 10) * math.sqrt(2) / gdp.mu_of(1, 1e-5)
    assert scale(mechanism="tree") == pytest.approx(alone * 7)
    assert scale(trust="federated", silos=25) == pytest.approx(5 * scale())
    assert (scale(trust="distributed"), scale(trust="local")) == pytest.approx((alone * 8, alone * 1000))


@pytest.mark.parametrize("engine", ["step", "batch", "leap"])
def test_one_silo_equals_central(engine):
    central, silo = (
        simulate(stationary_mdp(), episodes=1500, privacy=Privacy(epsilon=50, **more), method="lean", engine=engine)
        for more in ({}, {"trust": "federated", "silos": 1})
    )
    assert (silo.updates, silo.gaps) == (central.updates, central.gaps)
    assert silo.mean_returns == pytest.approx(central.mean_returns)
    assert silo.ledger == central.ledger | {"trust": {"model": "federated", "trusted": "the user's own silo"}}
    assert len(central.updates) > 2


def sync_times(own_state, sent, replayed=None):
    """Silo 0's users all visit `own_state`. With `replayed`, it sends those messages whatever it holds."""
    privacy = Privacy(epsilon=100, trust="federated", silos=2)
    task, settings = algorithm(stationary_mdp(2), episodes=400, privacy=privacy, method="lean", rule=Rayleigh(alpha=2))
    learner, times = LsviLearner(task, settings, 0), []
    if replayed:
        tape, silo = iter(replayed[::2]), learner.privatizer.parties.silos[0]
        release = silo.release
        silo.release = lambda *arguments: [release(*arguments), next(tape)[1]][1]
    sent.clear()
    for k in range(400):
        learner.add(episode_of(task, [(table(task)[1 if k % 2 else own_state, 0], 1, None)]))
        times += [k + 1] * learner.privatizer.due
        learner.update()
    return times, list(sent)


def test_a_silos_raw_data_changes_no_sync_time_while_its_messages_are_held(sent):
    times, messages = sync_times(0, sent)
    assert sync_times(1, sent, replayed=messages)[0] == times != sync_times(1, sent)[0]


@pytest.mark.parametrize("model", MODELS)
def test_messages_have_a_fixed_shape_and_the_last_cell_is_never_sent(model, sent):
    privacy = Privacy(epsilon=1, **MODELS[model])
    privatizer = Privatizer(*calibrated(stationary_mdp(), episodes=6, privacy=privacy, rule=Batches(count=3)), 0)
    for _ in range(6):
        privatizer.add(nobody(privatizer.task))
        if privatizer.due:
            privatizer.release("matrices"), privatizer.release("statistics")
    assert len(sent) == 2 * {"federated": 2 * 3, "distributed": 2, "local": 4}[model]
    assert {(kind, sums.shape, bool(sums.all())) for kind, sums in sent} == {
        ("matrices", (3, 1, 8, 8), True),
        ("statistics", (3, 6, 8), True),
    }


def test_a_local_user_has_spent_the_budget_before_any_release():
    protocol = calibrated(
        stationary_mdp(), episodes=6, privacy=Privacy(epsilon=1, trust="local"), rule=Batches(count=2)
    )
    privatizer = Privatizer(*protocol, 0)
    privatizer.add(nobody(privatizer.task))
    ledger = privatizer.ledger
    assert (ledger["spent"]["epsilon"], ledger["trust"]["trusted"]) == (pytest.approx(1), "no one")


@pytest.mark.parametrize("rule", [Rayleigh(), Determinant(check_every=20), Geometric(start=5, count=4)], ids=repr)
@pytest.mark.parametrize("model", MODELS)
@pytest.mark.slow
def test_every_model_runs_with_every_kind_of_rule_on_every_engine(model, rule):
    privacy = Privacy(epsilon=1e4, **MODELS[model])
    for env, engines in (
        (make("LinearBandit", arms=4), ["step", "batch"]),
        (stationary_mdp(), ["step", "batch", "leap"]),
    ):
        for engine in engines:
            run = simulate(env, episodes=200, privacy=privacy, rule=rule, engine=engine, method="note")
            assert 0 < len(run.updates) <= run.releases
            assert run.ledger["spent"]["epsilon"] <= 1e4 * (1 + 1e-9)
            assert max(dataclasses.asdict(run.nonprivate_diagnostics)["noise_over_eta"]) < 1.1


def test_too_many_real_silos_are_refused_and_the_fast_engine_takes_them():
    options = {"episodes": 10**7, "privacy": Privacy(epsilon=1, trust="federated", silos=10**6), "method": "lean"}
    assert simulate(make("RiverSwim"), **options).releases > 0
    with pytest.raises(InputError, match="or another engine"):
        simulate(make("RiverSwim"), engine="step", **options)

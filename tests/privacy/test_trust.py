"""The real parties of each trust model, against the summed noise that the fast engines draw."""

import dataclasses
import math

import numpy as np
import pytest
from support import algorithm, episode_of, stationary_mdp

from privlsvi import Batches, Determinant, Doubling, Geometric, InputError, Privacy, Rayleigh, make, simulate
from privlsvi.lsvi.learner import LsviLearner
from privlsvi.privacy import gdp
from privlsvi.privacy.privatizer import Privatizer
from privlsvi.privacy.transitions import Transitions

MODELS = {
    "federated": {"trust": "federated", "silos": 3},
    "distributed": {"trust": "distributed"},
    "local": {"trust": "local"},
}


def noise_of(protocol, seed, real_parties):
    """Every release of a run whose users add nothing, as (releases, entries)."""
    privatizer, releases = Privatizer(protocol, seed, real_parties), []
    for point in protocol.timing:
        privatizer.add(Transitions.blank(protocol.problem, point - privatizer.grid.users))
        matrices = privatizer.release("matrices")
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
    protocol = algorithm(env, episodes=7, privacy=privacy, method="lean", rule=rule, pool_steps=pool).protocol
    if model == "federated":
        left = np.array(protocol.calibration.trust.mechanism.factorise(3)[0])
        over_time = 3 * left @ left.T
    else:
        terms = np.array(protocol.timing) if model == "local" else np.arange(1, 4)
        over_time = np.minimum.outer(terms, terms)
    sigma, statistics_sigma = (each.sigma for each in protocol.calibration.sums.values())
    entries = np.array([1, 0.5, 1]) * sigma**2, np.full(3, statistics_sigma**2)
    expected = np.kron(over_time, np.diag(np.concatenate(entries))) * (2 if pool else 1)
    scale = np.sqrt(np.outer(expected.diagonal(), expected.diagonal()))
    for real_parties in (True, False):
        samples = np.array([noise_of(protocol, seed, real_parties).ravel() for seed in range(800)])
        errors = (samples.T @ samples / 800 - expected) / scale
        assert np.abs(errors).max() < 0.18  # Three and a half standard errors of a variance.
        assert abs(errors.diagonal().mean()) < 0.06


def test_the_largest_scales_follow_the_formulas():
    def scale(**privacy):
        chosen = algorithm(
            make("Simplex"), episodes=10**6, privacy=Privacy(epsilon=1, max_releases=64, **privacy), method="lean"
        )
        return chosen.protocol.calibration.largest_scale("statistics")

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
    assert (silo.updates, silo.gaps, silo.mean_returns) == (central.updates, central.gaps, central.mean_returns)
    assert silo.ledger == central.ledger | {"trust": {"model": "federated", "trusted": "the user's own silo"}}
    assert len(central.updates) > 2


def sync_times(own_state, replayed=None):
    """Silo 0's users all visit `own_state`. With `replayed`, it sends those messages whatever it holds."""
    privacy = Privacy(epsilon=100, trust="federated", silos=2)
    chosen, sent = (
        algorithm(stationary_mdp(2), episodes=400, privacy=privacy, method="lean", rule=Rayleigh(alpha=2)),
        [],
    )
    problem, privatizer = chosen.protocol.problem, Privatizer(chosen.protocol, 0, True, sent.append)
    if replayed:
        tape = iter(replayed[::2])
        for name in ("matrices", "statistics"):
            privatizer.unprotected(name).silos[0].release = lambda position: next(tape).sums
    learner, times = LsviLearner(chosen, privatizer, 0).start(), []
    for k in range(400):
        privatizer.add(episode_of(problem, [(problem.table.dense[1 if k % 2 else own_state, 0], 1, None)]))
        times += [k + 1] * privatizer.grid.due
        learner.update()
    return times, sent


def test_a_silos_raw_data_changes_no_sync_time_while_its_messages_are_held():
    times, messages = sync_times(0)
    assert sync_times(1, replayed=messages)[0] == times != sync_times(1)[0]


@pytest.mark.parametrize("model", MODELS)
def test_messages_have_a_fixed_shape_and_the_last_cell_is_never_sent(model):
    privacy = Privacy(epsilon=1, **MODELS[model])
    protocol, sent = algorithm(stationary_mdp(), episodes=6, privacy=privacy, rule=Batches(count=3)).protocol, []
    privatizer = Privatizer(protocol, 0, True, sent.append)
    for _ in range(6):
        privatizer.add(Transitions.blank(protocol.problem, 1))
        if privatizer.grid.due:
            privatizer.release("matrices"), privatizer.release("statistics")
    assert len(sent) == 2 * {"federated": 2 * 3, "distributed": 2, "local": 4}[model]
    assert {(kind, sums.shape, bool(sums.all())) for kind, sums in sent} == {
        ("matrices", (3, 8, 8), True),
        ("statistics", (3, 6, 8), True),
    }


def test_a_local_user_has_spent_the_budget_before_any_release():
    protocol = algorithm(
        stationary_mdp(), episodes=6, privacy=Privacy(epsilon=1, trust="local"), rule=Batches(count=2)
    ).protocol
    privatizer = Privatizer(protocol, 0, True)
    privatizer.add(Transitions.blank(protocol.problem, 1))
    ledger = privatizer.ledger.summary()
    assert (ledger["epsilon"], ledger["trust"]["trusted"]) == (pytest.approx(1), "no one")


@pytest.mark.parametrize("rule", [Rayleigh(), Determinant(check_every=20), Geometric(start=5, count=4)], ids=repr)
@pytest.mark.parametrize("model", MODELS)
def test_every_model_runs_with_every_kind_of_rule_on_every_engine(model, rule):
    privacy = Privacy(epsilon=1e4, **MODELS[model])
    for env, engines in (
        (make("LinearBandit", arms=4), ["step", "batch"]),
        (stationary_mdp(), ["step", "batch", "leap"]),
    ):
        for engine in engines:
            run = simulate(env, episodes=200, privacy=privacy, rule=rule, engine=engine)
            assert 0 < len(run.updates) <= run.releases
            assert run.ledger["epsilon"] <= 1e4 * (1 + 1e-9)
            assert max(dataclasses.asdict(run.nonprivate_diagnostics)["noise_over_eta"]) < 1.1


def test_too_many_real_silos_are_refused_and_the_fast_engine_takes_them():
    options = {"episodes": 10**7, "privacy": Privacy(epsilon=1, trust="federated", silos=10**6), "method": "lean"}
    assert simulate(make("RiverSwim"), **options).releases > 0
    with pytest.raises(InputError, match="Use another engine"):
        simulate(make("RiverSwim"), engine="step", **options)

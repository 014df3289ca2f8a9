"""Calibration, the ledger, and the guards of the budget."""

import json
import math
from pathlib import Path

import numpy as np
import pytest
from support import calibrated, inside, play, small_mdp

import privlsvi
from privlsvi import Agent, Batches, BudgetError, Doubling, InputError, Privacy, Rayleigh, simulate
from privlsvi.learners.lsvi import share_of_targets
from privlsvi.privacy import gdp

REFERENCE = json.loads(Path(__file__).with_name("gaussian_reference.json").read_text())


@pytest.mark.parametrize(("epsilon", "delta", "sigma"), REFERENCE["sigmas"])
def test_calibration_agrees_with_dp_accounting(epsilon, delta, sigma):
    mu = gdp.mu_of(epsilon, delta)
    assert 1 / mu == pytest.approx(sigma, rel=1e-6)
    assert gdp.epsilon_of(mu, delta) == pytest.approx(epsilon, rel=1e-8)


@pytest.mark.parametrize(("multipliers", "delta", "epsilon"), REFERENCE["compositions"])
def test_composition_agrees_with_dp_accounting(multipliers, delta, epsilon):
    assert gdp.epsilon_of(np.linalg.norm(1 / np.array(multipliers)), delta) == pytest.approx(epsilon, rel=1e-4)


@pytest.mark.parametrize("epsilon", [1e-6, 1e6])
@pytest.mark.parametrize("delta", [1e-100, 0.999])
def test_the_limits_of_the_budget_calibrate(epsilon, delta):
    assert gdp.delta_of(gdp.mu_of(epsilon, delta), epsilon) == pytest.approx(delta, rel=1e-3)


def test_tree_calibration_follows_the_formulas():
    privacy = Privacy(epsilon=1, mechanism="tree", gram_share=0.25, lambda_over_eta=3)
    *_, calibration = calibrated(small_mdp(), episodes=1000, privacy=privacy, rule=Rayleigh(check_every=10))
    sigma = calibration.sums["matrices"].sigma
    assert sigma == pytest.approx(math.sqrt(2 * 3 * 7) * 2 * 3.7306316348)  # 99 has 7 bits.
    assert calibration.ridge == 3 * calibration.eta
    assert sum(share_of_targets(update, None) for update in range(1, 10**5)) == pytest.approx(1 - 32 / (10**5 + 31))


@pytest.mark.parametrize("engine", ["step", "batch", "leap"])
@pytest.mark.parametrize("mechanism", ["tree", "blt"])
def test_a_fixed_schedule_spends_exactly_its_budget(engine, mechanism):
    privacy = Privacy(epsilon=2, mechanism=mechanism)
    ledger = simulate(small_mdp(), episodes=200, privacy=privacy, rule=Doubling(), engine=engine, method="note").ledger
    assert ledger["spent"]["epsilon"] == pytest.approx(2)
    assert (ledger["matrices"]["releases"], ledger["targets"]["releases"]) == (8, 24)


@pytest.mark.parametrize("engine", ["step", "batch", "leap"])
def test_the_ledger_composes_every_release(engine):
    run = simulate(small_mdp(), episodes=3000, privacy=Privacy(epsilon=20), engine=engine, method="note")
    matrices, targets = run.ledger["matrices"], run.ledger["targets"]
    assert matrices["releases"] == 2999  # Also those that a fast engine never looked at.
    assert targets["releases"] == 3 * len(run.updates) > 0
    sigmas, sensitivities = (np.array([matrices[key], *targets[key]]) for key in ("sigma", "sensitivity"))
    assert run.ledger["spent"]["epsilon"] == pytest.approx(gdp.epsilon_of(np.linalg.norm(sensitivities / sigmas), 1e-5))
    assert run.ledger["spent"]["epsilon"] < 20


def test_no_release_passes_the_budget():
    env = small_mdp()
    agent = Agent(env, episodes=10, privacy=Privacy(epsilon=1), rule=Batches(count=2), seed=0, method="note")
    play(env, agent, 5)
    spent = agent.ledger
    with pytest.raises(BudgetError, match="would pass the privacy budget"):
        inside(agent)[1].release_target(0.01, 0, None, 0, 0)
    play(env, agent, 5)
    with pytest.raises(BudgetError, match="off the grid"):
        inside(agent)[1].release("matrices")
    with pytest.raises(BudgetError, match="off the grid"):
        inside(agent)[1].release_target(0.01, 0, None, 0, 0)
    with pytest.raises(BudgetError, match="10 episodes"):
        play(env, agent, 1)
    assert agent.ledger == spent


def test_the_privatizer_clips_a_value_function_to_its_stated_range():
    env = small_mdp()
    agent = Agent(env, episodes=30, privacy=None, seed=0, method="note")
    play(env, agent, 20)
    honest, lying = np.full(3, 1.0), np.full(3, 1e9)
    np.testing.assert_array_equal(*(inside(agent)[1].release_target(1, 0, v, 0, 1)[0] for v in (honest, lying)))


def test_constant_rewards_still_hide_an_early_end():
    env = privlsvi.FiniteMDP(
        np.full((2, 1, 2), 0.5), np.ones((2, 1)), horizon=2, terminal_states=(1,), reward_range=(1, 1)
    )
    targets = simulate(env, episodes=10, privacy=Privacy(epsilon=1), rule=Batches(count=2), method="note").ledger[
        "targets"
    ]
    assert targets["sensitivity"] == [0, 1]
    assert targets["sigma"][1] > 0


@pytest.mark.parametrize("engine", ["step", "batch", "leap"])
def test_max_updates_freezes_the_policy(engine):
    privacy = Privacy(epsilon=100, max_updates=2)
    run = simulate(small_mdp(), episodes=3000, privacy=privacy, engine=engine, method="note")
    assert (len(run.updates), run.frozen) == (2, True)
    assert run.ledger["matrices"]["releases"] == run.updates[-1]
    assert run.ledger["targets"]["mu"] == pytest.approx(gdp.mu_of(100, 1e-5) / math.sqrt(2))


def test_max_updates_from_the_theorem():
    privacy = Privacy(epsilon=1, max_updates="theorem")
    chosen, _ = inside(Agent(small_mdp(), episodes=10**6, privacy=privacy, method="note"))
    ridge = chosen.calibration.ridge
    assert chosen.max_updates == math.floor(9 * math.log(1 + 1e6 / (3 * ridge)) / math.log(4 / 3))
    with pytest.raises(InputError, match="alpha above c"):
        Agent(small_mdp(), episodes=10**6, privacy=privacy, rule=Rayleigh(alpha=2), method="note")


def test_the_control_has_the_same_lambda_and_claims_no_privacy():
    private, control = (
        simulate(small_mdp(), episodes=10**5, privacy=Privacy(epsilon=1, add_noise=n), method="note")
        for n in (True, False)
    )
    assert control.ridge == private.ridge
    assert control.ledger == {"private": False}
    assert max(control.nonprivate_diagnostics.noise_over_eta) == 0 < min(private.nonprivate_diagnostics.noise_over_eta)


def test_diagnostics_respect_the_theorem():
    run = simulate(
        privlsvi.make("RiverSwim", states=3, horizon=5),
        episodes=10**6,
        privacy=Privacy(epsilon=1),
        bonus_scale=1,
        method="note",
    )
    found = run.nonprivate_diagnostics
    assert len(found.clean_growth) == len(run.updates) <= run.update_bound
    assert max(found.noise_over_eta) < 1
    assert 4 / 3 < min(found.clean_growth) <= max(found.clean_growth) < 4 * 3
    assert all(found.optimistic)
    greedy = simulate(
        privlsvi.make("RiverSwim"), episodes=1000, privacy=None, bonus_scale=0, centre=False, method="note"
    )
    assert not any(greedy.nonprivate_diagnostics.optimistic)


def test_an_indefinite_release_is_floored_and_counted():
    env = small_mdp()

    class Watching(privlsvi.Planner):
        def plan(self, release):
            self._seen = release.covariances
            return privlsvi.Policy(np.zeros((3, 3)))

    agent = Agent(
        env, episodes=40, privacy=Privacy(epsilon=1), rule=Doubling(), planner=Watching(), seed=0, method="note"
    )
    inside(agent)[1].parties.sigmas["matrices"] *= 1000
    play(env, agent, 40)
    learner, _ = inside(agent)
    assert learner.floored >= 12
    assert np.linalg.eigvalsh(learner.covariances).min() < 0
    smallest = np.linalg.eigvalsh(learner.settings.planner._seen).min()
    assert smallest == pytest.approx(learner.calibration.ridge - learner.calibration.eta)


def test_max_updates_above_the_grid_wastes_no_budget():
    runs = [
        simulate(
            small_mdp(), episodes=200, privacy=Privacy(epsilon=2, max_updates=most), rule=Doubling(), method="note"
        )
        for most in (None, 1000)
    ]
    assert runs[0] == runs[1]
    assert runs[1].ledger["spent"]["epsilon"] == pytest.approx(2)


@pytest.mark.parametrize(("most", "frozen"), [(None, False), (3, True), (6, True), (7, False)])
def test_the_agent_and_the_run_agree_on_frozen(most, frozen):
    env, options = (
        small_mdp(),
        {"episodes": 40, "privacy": Privacy(epsilon=1, max_updates=most), "rule": Doubling(), "method": "note"},
    )
    agent = Agent(env, **options)
    play(env, agent, 40)
    assert agent.frozen == simulate(env, **options).frozen == frozen

"""R and T are released at the updates alone, in epochs."""

import math

import numpy as np
import pytest
from support import algorithm, inside, play, small_mdp, stationary_mdp

import privlsvi
from privlsvi import Agent, Doubling, Privacy, Rayleigh, make, simulate
from privlsvi.checks.audit import audit
from privlsvi.learners.lsvi import LsviLearner
from privlsvi.privacy.mechanisms import BinaryTree, Blt, Epochs, process_for
from privlsvi.privacy.privatizer import Privatizer


class Independent(privlsvi.Mechanism):
    def factorise(self, releases):
        return np.tri(releases), np.eye(releases)


def dense_left_factor(mechanism, lengths):
    """B of the epochs side by side, in draws of the first."""
    total = sum(lengths)
    left, start = np.zeros((total, total)), 0
    first = process_for(mechanism, lengths[0]).column_norm(lengths[0])
    for length in lengths:
        own = mechanism.factorise(length)[0] * process_for(mechanism, length).column_norm(length) / first
        left[start : start + length, start : start + length] = own
        left[start + length :, start : start + length] = own[-1]
        start += length
    return left


@pytest.mark.parametrize("mechanism", [Blt(), BinaryTree(), Independent()], ids=lambda each: each.name)
def test_epochs_have_the_noise_and_the_norms_of_their_dense_factors(mechanism):
    epochs, left = Epochs(mechanism, 3), dense_left_factor(mechanism, [3, 6, 12])
    rng, state, noise = np.random.default_rng(0), np.zeros((epochs.buffers, 40_000)), []
    for position in range(21):
        state = epochs.jump(state, position, 1, rng)
        noise.append(epochs.noise(state).copy())
    covariance = left @ left.T
    np.testing.assert_allclose(np.cov(noise), covariance, atol=0.03 * covariance.max())
    assert [epochs.row_norm_at(t) for t in range(1, 22)] == pytest.approx(np.linalg.norm(left, axis=1))
    right = np.linalg.solve(left, np.tri(21))
    assert np.linalg.norm(right, axis=0).max() == pytest.approx(epochs.column_norm(21))


@pytest.mark.parametrize(
    "trust", [{}, {"trust": "federated", "silos": 3}, {"trust": "distributed"}, {"trust": "local"}], ids=str
)
@pytest.mark.parametrize("rule", [Rayleigh(alpha=1.5, check_every=8), Doubling()], ids=["rule", "schedule"])
def test_a_planner_is_told_the_noise_of_its_own_release(trust, rule):
    env = privlsvi.FiniteMDP(np.full((12, 4, 12), 1 / 12), np.zeros((12, 4)), horizon=2)
    privacy = Privacy(epsilon=1e5, **trust)
    agent = Agent(env, episodes=10**4, privacy=privacy, rule=rule, seed=0)
    play(env, agent, 70)
    release = inside(agent)[0].release
    ends = release.statistics[0, -1]  # No episode ends early, so these are noise alone.
    assert ends.std() / release.scale == pytest.approx(1, abs=0.35)


def test_statistics_are_charged_at_updates_alone_and_have_no_cap():
    privacy = Privacy(epsilon=1e4, joint_sensitivity=False)
    run = simulate(stationary_mdp(), episodes=600, privacy=privacy, rule=Rayleigh(alpha=1.001, check_every=1))
    assert run.ledger["matrices"]["releases"] >= run.ledger["statistics"]["releases"] == len(run.updates) > 128 + 256
    assert run.ledger["statistics"]["mu"] == pytest.approx(run.ledger["mu"] * math.sqrt(0.5))


def test_the_top_of_a_ledger_is_the_guarantee():
    ledger = simulate(make("Simplex"), episodes=10**6, privacy=Privacy(epsilon=1)).ledger
    assert (ledger["epsilon"], privlsvi.epsilon_at(ledger["mu"], 1e-5)) == (1, pytest.approx(1))
    assert ledger["spent"].keys() == {"mu", "epsilon"}
    assert 0.5 < ledger["spent"]["epsilon"] < 0.99
    assert ledger["statistics"]["releases"] < ledger["matrices"]["releases"] / 5


def findings(trials):
    privacy = Privacy(epsilon=1, max_releases=4)
    method = algorithm(small_mdp(1, one_hot=True), episodes=5, privacy=privacy, method="soft")
    return {each.releases: each for each in audit(method, trials)}


@pytest.mark.slow
def test_the_audit_finds_epochs_tight():
    found = findings(1000)
    assert not any(each.refuted for each in found.values())
    assert found["statistics"].mu_measured / found["statistics"].mu_spent == pytest.approx(1, abs=0.12)


def forgets_finished_epochs(self, state, position, count, rng, jump=Epochs.jump):
    return jump(self, state * (self._locate(position + 1)[1] > 1), position, count, rng)


def later_epochs_get_less(self, state, position, count, rng, jump=Epochs.jump):
    self._locate(position + 1)
    self.units[1:] = [0.3] * (len(self.units) - 1)
    return jump(self, state, position, count, rng)


def no_new_noise_after_a_skipped_point(self, name, position=Privatizer.draws):
    skipped = name == "statistics" and self.readings < self.releases
    return max(1, position(self, name) - 1) if skipped else position(self, name)


def reads_when_the_raw_data_say(self, update=LsviLearner.update):
    update(self)
    if self.privatizer.parties.clean["matrices"].sum() > 0:
        self.privatizer.release("statistics")


FAULTS = {
    "an epoch forgets the noise of the last": (Epochs, "jump", forgets_finished_epochs, "statistics"),
    "later epochs get too little noise": (Epochs, "jump", later_epochs_get_less, "statistics"),
    "an update reuses the last one's noise": (
        Privatizer,
        "draws",
        no_new_noise_after_a_skipped_point,
        "statistics",
    ),
    "a reading's time follows the raw data": (LsviLearner, "update", reads_when_the_raw_data_say, "grid"),
}


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.slow
def test_each_planted_fault_is_refuted(fault, monkeypatch):
    *patch, part = FAULTS[fault]
    monkeypatch.setattr(*patch)
    assert findings(300)[part].refuted

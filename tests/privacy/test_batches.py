"""The privatizer of batched methods: the audit passes, and each planted fault is caught."""

import copy

import numpy as np
import pytest
from gymnasium.spaces import Box
from support import algorithm, nobody, small_mdp

import privlsvi
from privlsvi import BudgetError, Privacy
from privlsvi.checks.audit import audit
from privlsvi.learners.batched import BatchedLearner
from privlsvi.mdp.base import task_of
from privlsvi.privacy import batches
from privlsvi.privacy.batches import BatchPrivatizer, bounded
from privlsvi.sim.loop import engine_for


def audited(**privacy):
    method = algorithm(small_mdp(), episodes=1000, privacy=Privacy(epsilon=1, **privacy), method="gradient")
    (finding,) = audit(method, 1000)
    return finding


@pytest.mark.parametrize("episodes", [1, 3])
@pytest.mark.slow
def test_the_audit_finds_the_claim_tight(episodes):
    finding = audited(episodes_per_user=episodes)
    assert (finding.refuted, finding.mu_measured) == (False, pytest.approx(finding.mu_spent, rel=0.1))


def no_bound(monkeypatch):
    monkeypatch.setattr(batches, "bounded", lambda vectors: vectors)


def sensitivity_of_one(monkeypatch):
    monkeypatch.setattr(batches, "sensitivity", lambda privacy: 1.0)


def a_user_in_two_batches(monkeypatch):
    def release(self, release=BatchPrivatizer.release):
        total = self.total.copy()
        mean = release(self)
        self.total += total
        return mean

    monkeypatch.setattr(BatchPrivatizer, "release", release)


def pairs_in_order_of_finishing(monkeypatch):
    def add(self, steps, vectors, add=BatchPrivatizer.add):
        add(self, steps._replace(paths=steps.paths[:, (steps.paths >= 0).sum(axis=0).argsort(kind="stable")]), vectors)

    monkeypatch.setattr(BatchPrivatizer, "add", add)


def noise_reused(monkeypatch):
    def release(self, release=BatchPrivatizer.release):
        self.rng = copy.deepcopy(vars(self).setdefault("first", self.rng))
        return release(self)

    monkeypatch.setattr(BatchPrivatizer, "release", release)


@pytest.mark.parametrize(
    "plant", [no_bound, sensitivity_of_one, a_user_in_two_batches, pairs_in_order_of_finishing, noise_reused]
)
@pytest.mark.slow
def test_the_audit_refutes_a_planted_fault(plant, monkeypatch):
    plant(monkeypatch)
    assert audited().refuted


class Countdown(privlsvi.SampledMDP):
    """A user's episode lasts as many steps as the first observation says."""

    def __init__(self):
        space = Box(0, 4, (1,), np.float64)
        super().__init__(observation_space=space, actions=2, horizon=4, reward_range=(0, 1))

    def draw_starts(self, count, rng):
        self.lengths = rng.integers(1, 5, (count, 1))
        return self.lengths.astype(float)

    def draw_steps(self, h, observations, actions, rng):
        return observations - 1, np.ones(len(actions)), observations[:, 0] == 1


def test_users_who_play_side_by_side_keep_the_places_at_which_they_began():
    env = Countdown()
    method = algorithm(env, episodes=100, privacy=None, method="gradient")
    engine = engine_for(env, method, "batch", np.random.default_rng(0))
    states, _, _, played = engine.draw(BatchedLearner(*method, 0).policy, 30, 60).steps.by_user()
    assert played.sum(axis=1).tolist() == states[:, 0, 0].tolist() == env.lengths[:, 0].tolist()


def test_only_vectors_longer_than_one_are_scaled():
    found = bounded(np.array([[0.3, 0.4], [3, 4], [3e200, -4e200], [0, 0]]))
    assert found == pytest.approx(np.array([[0.3, 0.4], [0.6, 0.8], [0.6, -0.8], [0, 0]]))


def test_a_batchs_end_is_fixed_before_its_users_and_it_is_released_once():
    task = task_of(small_mdp())
    learner = BatchedLearner(*algorithm(small_mdp(), episodes=100, privacy=Privacy(epsilon=100), method="gradient"), 0)
    privatizer = learner.privatizer
    learner.add(nobody(task, 3))
    for call in (
        privatizer.release,
        lambda: privatizer.announce(4),
        lambda: learner.add(nobody(task, 18)),
    ):
        with pytest.raises(BudgetError):
            call()
    learner.add(nobody(task, 17))
    assert privatizer.ledger["spent"]["epsilon"] == 0
    privatizer.release()
    assert privatizer.ledger["spent"]["epsilon"] == pytest.approx(100)
    with pytest.raises(BudgetError):
        privatizer.release()

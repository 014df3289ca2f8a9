"""The privatizer of batched methods: the audit passes, and each planted fault is caught."""

import numpy as np
import pytest
from gymnasium.spaces import Box
from support import algorithm, small_mdp

import privlsvi
from privlsvi import BudgetError, Privacy
from privlsvi.checks.audit import audit
from privlsvi.common.seeding import PlayStreams
from privlsvi.engines.sampled import ArraySampler
from privlsvi.mdp.base import problem_of
from privlsvi.privacy import batches
from privlsvi.privacy.batches import BatchPrivatizer, bounded
from privlsvi.privacy.trajectories import Trajectories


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
        total = self._total.copy()
        mean = release(self)
        self._total += total
        return mean

    monkeypatch.setattr(BatchPrivatizer, "release", release)


def pairs_in_order_of_finishing(monkeypatch):
    def add(self, users, add=BatchPrivatizer.add):
        add(self, users.part(users.played.sum(axis=0).argsort(kind="stable")))

    monkeypatch.setattr(BatchPrivatizer, "add", add)


def noise_reused(monkeypatch):
    def noise(self, noise=BatchPrivatizer._noise):
        return vars(self).setdefault("first", noise(self))

    monkeypatch.setattr(BatchPrivatizer, "_noise", noise)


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
    users = ArraySampler(method, env, method.build(0).policy, PlayStreams.of(0, "")).draw(30, 60).trajectories
    assert users.played.sum(axis=0).tolist() == users.observations[0, :, 0].tolist() == env.lengths[:, 0].tolist()


def test_only_vectors_longer_than_one_are_scaled():
    found = bounded(np.array([[0.3, 0.4], [3, 4], [3e200, -4e200], [0, 0]]))
    assert found == pytest.approx(np.array([[0.3, 0.4], [0.6, 0.8], [0.6, -0.8], [0, 0]]))


def test_a_batchs_end_is_fixed_before_its_users_and_it_is_released_once():
    problem = problem_of(small_mdp())
    learner = algorithm(small_mdp(), episodes=100, privacy=Privacy(epsilon=100), method="gradient").build(0)
    privatizer = learner.privatizer
    privatizer.add(Trajectories.blank(problem, 3))
    for call in (
        privatizer.release,
        lambda: privatizer.open(4, None),
        lambda: privatizer.add(Trajectories.blank(problem, 18)),
    ):
        with pytest.raises(BudgetError):
            call()
    privatizer.add(Trajectories.blank(problem, 17))
    assert learner.ledger["epsilon"] == 0
    privatizer.release()
    assert learner.ledger["epsilon"] == pytest.approx(100)
    with pytest.raises(BudgetError):
        privatizer.release()

"""The audit accepts the real privatizer, measures nearly all it spends, and catches planted faults."""

import dataclasses
from types import SimpleNamespace

import numpy as np
import pytest
from support import algorithm, small_mdp, stationary_mdp

import privlsvi
from privlsvi import Doubling, Privacy, Rayleigh, make
from privlsvi.checks import audit as auditing
from privlsvi.checks.audit import audit
from privlsvi.learners import lsvi
from privlsvi.learners.lsvi import LsviLearner
from privlsvi.privacy import accounting, privatizer, running, weights
from privlsvi.privacy.privatizer import Privatizer
from privlsvi.privacy.running import Curator, Noise
from privlsvi.privacy.trust import Silos, Users
from privlsvi.problem.mesh import Mesh
from privlsvi.problem.task import Task


def findings(trials=200, episodes=3, rule=None, centre=True, **privacy):
    options = {
        "episodes": episodes,
        "privacy": Privacy(epsilon=1, **privacy),
        "rule": rule or Doubling(),
        "method": "note",
    }
    return {each.releases: each for each in audit(algorithm(small_mdp(horizon=2), centre=centre, **options), trials)}


def lean_findings(env=None, trials=300, **privacy):
    """Two releases of a pooled run, so that few trials estimate the covariance well."""
    privacy = Privacy(epsilon=1, max_releases=2, **privacy)
    chosen = algorithm(env or stationary_mdp(horizon=2), episodes=4, privacy=privacy, method="lean")
    return {each.releases: each for each in audit(chosen, trials)}


@pytest.mark.parametrize(("mechanism", "rule", "centre"), [("blt", Rayleigh(), True), ("tree", Doubling(), False)])
@pytest.mark.slow
def test_the_real_privatizer_is_tight_and_not_refuted(mechanism, rule, centre):
    found = findings(2000, 5, rule, centre, mechanism=mechanism)
    assert not any(finding.refuted for finding in found.values())
    for part in ("matrices", "targets"):
        assert 0.9 <= found[part].mu_measured / found[part].mu_spent < 1.07
        assert 0.8 < found[part].epsilon_at_least / found[part].epsilon_spent < 1
    assert found["matrices"].pair != found["targets"].pair


def with_target_noise(draws, release_target=Privatizer.release_target):
    """`draws(privatizer, h, real)` stands in for the generator of one target."""

    def faulty(self, share, h, *value):
        real, self.rng = self.rng, SimpleNamespace(standard_normal=lambda size: draws(self, h, real))
        found = release_target(self, share, h, *value)
        self.rng = real
        return found

    return Privatizer, "release_target", faulty, "targets"


def reused(self, h, rng):
    return vars(self).setdefault("kept", rng.standard_normal((2, 2)))[h]


def forget_termination(self, low, high, target_range=Task.target_range):
    return target_range(dataclasses.replace(self, ends_early=False), low, high)


FAULTS = {
    "matrix noise halved": (Noise, "at", lambda self, *n, at=Noise.at: at(self, *n) / 2, "matrices"),
    "noise shared between steps": (Noise, "at", lambda self, *n, at=Noise.at: at(self, *n)[[0, 0]], "matrices"),
    "target noise halved": with_target_noise(lambda self, h, rng: rng.standard_normal(2) / 2),
    "target noise reused": with_target_noise(reused),
    "target noise left out": with_target_noise(lambda *_: np.zeros(2)),
    "range forgets an early end": (Task, "target_range", forget_termination, "targets"),
}


@pytest.mark.parametrize("rewards", [(0, 1), (-1, 0.1), (5, 6)])
@pytest.mark.parametrize("centre", [True, False])
def test_a_small_audit_finds_the_targets_tight_on_any_range_of_rewards(rewards, centre):
    env = privlsvi.FiniteMDP(None, [[rewards[0], rewards[1]]], horizon=1, reward_range=rewards)
    method = algorithm(env, episodes=2, privacy=Privacy(epsilon=1), method="note", rule=Doubling(), centre=centre)
    found = {each.releases: each for each in audit(method, 200)}
    assert not any(each.refuted for each in found.values())
    assert found["targets"].mu_measured / found["targets"].mu_spent == pytest.approx(1, abs=0.25)


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.slow
def test_each_planted_fault_is_refuted(fault, monkeypatch):
    owner, name, replacement, part = FAULTS[fault]
    monkeypatch.setattr(owner, name, replacement)
    found = findings()
    assert found[part].refuted
    assert not found["targets" if part == "matrices" else "matrices"].refuted


SIGNED = np.array([[[1, 0], [0.6, 0.8]], [[-1, 0], [0, 1]], [[0, -1], [0.8, -0.6]], [[1, 0], [1, 0]]])
TIGHT = {
    "one-hot": lambda: lean_findings(trials=1000),
    "signed": lambda: lean_findings(stationary_mdp(2, features=SIGNED), 1000),
    "bandit": lambda: lean_findings(make("LinearBandit"), 1000),
    "one local message": lambda: lean_findings(trials=1000, trust="local"),
    "the silos' transcripts": lambda: lean_findings(trials=1000, trust="federated", silos=3),
    "one cell's sum": lambda: lean_findings(trials=1000, trust="distributed"),
}


@pytest.mark.parametrize("case", TIGHT)
@pytest.mark.slow
def test_statistics_and_every_trust_model_are_tight_and_not_refuted(case):
    found = TIGHT[case]()
    assert found.keys() == {"matrices", "statistics", "both", "grid"}
    assert not any(finding.refuted for finding in found.values())
    assert found["both"].epsilon_spent == pytest.approx(1)
    for part in ("matrices", "statistics"):
        # Without a constant in the span, rewards in [0, 1] use half of their frame, and 5 is not quite reached.
        assert 0.86 <= found[part].mu_measured / found[part].mu_spent < 1.1


@pytest.mark.slow
def test_the_joint_sensitivity_is_tight():
    found = lean_findings(make("LinearBandit"), 2000, joint_sensitivity=True)["both"]
    assert (found.refuted, found.epsilon_spent) == (False, pytest.approx(1))
    assert found.mu_measured / found.mu_spent == pytest.approx(1, abs=0.07)


def scaled_statistics(rows, add=privatizer.add_outcomes):
    def faulty(total, steps, task):
        add(own := np.zeros_like(total), steps, task)
        own[:, rows] *= 3
        total += own

    return privatizer, "add_outcomes", faulty


def timing_from_raw_data(self, release=LsviLearner.update):
    release(self)
    if self.privatizer.parties.clean["matrices"].sum() > 0 and self.privatizer.passed == 1:
        self.privatizer.points[1:] = [self.privatizer.users + 1]


def past_the_last_release(self, name, release=Privatizer.release):
    self.calibration = dataclasses.replace(self.calibration, releases=10**6)
    return release(self, name)


def users_add(factor, start=Users.__init__):
    def faulty(self, calibration):
        start(self, calibration)
        self.sums = {name: dataclasses.replace(each, sigma=factor * each.sigma) for name, each in self.sums.items()}

    return Users, "__init__", faulty


def silos_add(factor, first, start=Silos.__init__):
    def faulty(self, calibration):
        start(self, calibration)
        for silo in self.silos[first:]:
            silo.sigmas = {name: factor * sigma for name, sigma in silo.sigmas.items()}

    return Silos, "__init__", faulty


def same_noise(first, start=Silos.__init__):
    def faulty(self, calibration):
        start(self, calibration)
        for silo in self.silos[first + 1 :]:
            silo.noises = self.silos[first].noises

    return Silos, "__init__", faulty


SILOS = {"trust": "federated", "silos": 4}
NO_CAP = lsvi, "paced_point", lambda *n, point=lsvi.paced_point: point(*n[:4], None, n[5])
LEAN_FAULTS = {
    "T outweighs its noise": ([scaled_statistics(slice(1, None))], {}, "statistics"),
    "R outweighs its noise": ([scaled_statistics(0)], {}, "statistics"),
    "pooled steps get one step's noise": ([users_add(0.5**0.5)], {"trust": "local"}, "matrices"),
    "a release time reads raw data": ([(LsviLearner, "update", timing_from_raw_data)], {}, "grid"),
    "the grid passes max_releases": ([NO_CAP, (Privatizer, "release", past_the_last_release)], {}, "grid"),
    "a local user adds too little": ([users_add(0.5)], {"trust": "local"}, "both"),
    "a cell's shares fall short": ([users_add(0.5)], {"trust": "distributed"}, "both"),
    "silos share one mechanism's noise": ([silos_add(0.5, 0)], SILOS, "both"),
    "only the first silo adds noise": ([silos_add(0, 1)], SILOS, "both"),
    "the last silo adds no noise": ([silos_add(0, 2)], SILOS, "both"),
    "all silos draw the same noise": ([same_noise(0)], SILOS, "both"),
    "all but the first draw the same noise": ([same_noise(1)], SILOS, "both"),
}


@pytest.mark.parametrize("fault", LEAN_FAULTS)
@pytest.mark.slow
def test_each_fault_in_the_statistics_the_grid_or_a_party_is_refuted(fault, monkeypatch):
    patches, privacy, part = LEAN_FAULTS[fault]
    for patch in patches:
        monkeypatch.setattr(*patch)
    found = lean_findings(trials=500 if fault.startswith("pooled") else 120, **privacy)  # The others are gross.
    assert found[part].refuted
    assert not found["matrices" if part == "grid" else "grid"].refuted


def car():
    return make("MountainCar", mesh=2, horizon=2)


WEIGHTED = {"weights": "focused"}


@pytest.mark.parametrize(
    ("env", "privacy"),
    [
        (car, {"blocks": True, **WEIGHTED}),
        (lambda: small_mdp(2), {"trust": "local", "episodes_per_user": 2, **WEIGHTED}),
        (lambda: small_mdp(2), {"episodes_per_user": 50}),
    ],
    ids=["mesh, blocks and weights", "a matrix a step", "many episodes"],
)
@pytest.mark.slow
def test_meshes_weights_and_users_with_several_episodes_are_tight_and_not_refuted(env, privacy):
    found = lean_findings(env(), 500, **privacy)
    assert not any(finding.refuted for finding in found.values())
    for part in ("matrices", *["cut_users"] * ("weights" in privacy)):
        assert 0.85 <= found[part].mu_measured / found[part].mu_spent < 1.15


def with_no_noise(self, name, position, rng, release=Curator.release):
    return self.clean[name].copy() if name == "cut_users" else release(self, name, position, rng)


def each_step_alone(wanted, features, largest, dimension):
    allowed = np.minimum(wanted, largest / np.maximum(features.squared_norms, 1e-9) ** 0.5)
    return allowed, (allowed < wanted).any(axis=0)


def group_factor(factor, sums=accounting._sums):
    return accounting, "_sums", lambda task, settings, group: sums(task, settings, factor(group))


def unclipped(self, observations):
    return observations.shape[:-1], observations.reshape(1, -1)


def same_noise_in_each_block(name, shape, draws, law, shaped=running.shaped):
    return shaped(name, shape, draws)[:, [0, 0]] if name == "matrices" else shaped(name, shape, draws)


WEIGHT_FAULTS = {
    "no bound": ((weights, "bounded", lambda wanted, *_: (wanted, wanted[0] < 0)), None, WEIGHTED, "matrices"),
    "a bound on each step alone": ((weights, "bounded", each_step_alone), None, WEIGHTED, "matrices"),
    "a count with no noise": ((Curator, "release", with_no_noise), None, WEIGHTED, "cut_users"),
    "a mesh that extrapolates": ((Mesh, "_positions", unclipped), car, {}, "statistics"),
    "blocks that share their noise": ((running, "shaped", same_noise_in_each_block), car, {"blocks": True}, "matrices"),
    "the noise of one episode": (group_factor(lambda m: 1), None, {"episodes_per_user": 2}, "both"),
    "the root of m under a curator": (group_factor(np.sqrt), None, {"episodes_per_user": 3}, "both"),
}


@pytest.mark.parametrize("fault", WEIGHT_FAULTS)
@pytest.mark.slow
def test_each_fault_in_weights_a_mesh_or_a_group_is_refuted(fault, monkeypatch):
    patch, env, privacy, part = WEIGHT_FAULTS[fault]
    monkeypatch.setattr(*patch)
    monkeypatch.setattr(auditing, "_grid_fault", lambda *_: None)  # These faults are not the grid's.
    assert lean_findings(env and env(), 250, **privacy)[part].refuted

"""The audit accepts the real privatizer, measures nearly all it spends, and catches planted faults."""

import copy
import dataclasses

import numpy as np
import pytest
from support import algorithm, small_mdp, stationary_mdp

from privlsvi import Doubling, Privacy, Rayleigh, make
from privlsvi.checks.audit import audit
from privlsvi.features.mesh import Mesh
from privlsvi.lsvi.learner import LsviLearner
from privlsvi.matrices.layouts import Blocks
from privlsvi.privacy import trust
from privlsvi.privacy.calibrating import CalibratedStatistic
from privlsvi.privacy.ledger import Ledger
from privlsvi.privacy.noise import ContinualNoise
from privlsvi.privacy.pace import Pace
from privlsvi.privacy.privatizer import Privatizer
from privlsvi.privacy.ranges import Ranges
from privlsvi.privacy.statistics import CutUserCount, Outcomes
from privlsvi.privacy.sums import Federation, Users
from privlsvi.privacy.weights import Allowance


def findings(trials=200, episodes=3, rule=None, centre=True, **privacy):
    options = {"episodes": episodes, "privacy": Privacy(epsilon=1, **privacy), "rule": rule or Doubling()}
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


def reuse(self, sigma):
    """The same two draws, one a step, at every update."""
    self.calls = getattr(self, "calls", -1) + 1
    self.kept = getattr(self, "kept", None) or list(self._target_rng.standard_normal((2, 2)))
    return sigma * self.kept[self.calls % 2]


def forget_termination(self, low, high, of_target=Ranges.of_target):
    return of_target(dataclasses.replace(self, ends_early=False), low, high)


FAULTS = {
    "matrix noise halved": (
        ContinualNoise,
        "at",
        lambda self, n, at=ContinualNoise.at: at(self, n) / 2,
        "matrices",
    ),
    "noise shared between steps": (
        ContinualNoise,
        "at",
        lambda self, n, at=ContinualNoise.at: at(self, n)[[0, 0]],
        "matrices",
    ),
    "target noise halved": (
        Privatizer,
        "_target_noise",
        lambda self, s, f=Privatizer._target_noise: f(self, s / 2),
        "targets",
    ),
    "target noise reused": (Privatizer, "_target_noise", reuse, "targets"),
    "target noise left out": (Privatizer, "_target_noise", lambda self, sigma: np.zeros(2), "targets"),
    "range forgets an early end": (Ranges, "of_target", forget_termination, "targets"),
}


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


def scaled_statistics(rows, add=Outcomes.add):
    def faulty(self, total, transitions):
        add(self, own := np.zeros_like(total), transitions)
        own[:, rows] *= 3
        total += own

    return faulty


def timing_from_raw_data(self, release=LsviLearner.update):
    release(self)
    if self.privatizer.unprotected("matrices").clean.sum() > 0 and self.grid.passed == 1:
        self.grid.points[1:] = [self.grid.users + 1]


def short_share(self, own, share, noisy=Users._noisy):
    return noisy(self, own, share / 4)


def silent_silos(first):
    def faulty(name, silos, wiretap):
        for silo in silos[first:]:
            silo.noise = None
        return Federation(name, silos, wiretap)

    return faulty


def same_noise(first):
    def faulty(name, silos, wiretap):
        for silo in silos[first + 1 :]:
            silo.noise = copy.deepcopy(silos[first].noise)
        return Federation(name, silos, wiretap)

    return faulty


SILOS = {"trust": "federated", "silos": 4}
LEAN_FAULTS = {
    "T outweighs its noise": ([(Outcomes, "add", scaled_statistics(slice(1, None)))], {}, "statistics"),
    "R outweighs its noise": ([(Outcomes, "add", scaled_statistics(0))], {}, "statistics"),
    "pooled steps get one step's noise": (
        [(CalibratedStatistic, "party_sigma", CalibratedStatistic.sigma)],
        {"trust": "local"},
        "matrices",
    ),
    "a release time reads raw data": ([(LsviLearner, "update", timing_from_raw_data)], {}, "grid"),
    "the grid passes max_releases": (
        [
            (Pace, "after", lambda self, *n, after=Pace.after: after(dataclasses.replace(self, releases=None), *n)),
            (Ledger, "charge_grid", lambda self, position: setattr(self, "releases", position)),
        ],
        {},
        "grid",
    ),
    "a local user adds too little": ([(Users, "_noisy", short_share)], {"trust": "local"}, "both"),
    "a cell's shares fall short": ([(Users, "_noisy", short_share)], {"trust": "distributed"}, "both"),
    "silos share one mechanism's noise": (
        [(CalibratedStatistic, "party_sigma", property(lambda self: self.sigma * (2 / 4) ** 0.5))],
        SILOS,
        "both",
    ),
    "only the first silo adds noise": ([(trust, "Federation", silent_silos(1))], SILOS, "both"),
    "the last silo adds no noise": ([(trust, "Federation", silent_silos(2))], SILOS, "both"),
    "all silos draw the same noise": ([(trust, "Federation", same_noise(0))], SILOS, "both"),
    "all but the first draw the same noise": ([(trust, "Federation", same_noise(1))], SILOS, "both"),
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


def with_no_noise(self, name, plus=0.0, release=Privatizer.release):
    noisy = release(self, name, plus)
    return self.unprotected(name).clean.copy() if name == CutUserCount.name else noisy


def each_step_alone(self, wanted, features):
    weights = np.minimum(wanted, self.largest / np.maximum(features.squared_norms, 1e-9) ** 0.5)
    return weights, (weights < wanted).any(axis=0)


def unclipped(self, observations):
    return observations.shape[:-1], observations.reshape(1, -1)


def same_noise_in_each_block(self, entries, unpack=Blocks.unpack):
    return unpack(self, entries)[..., [0, 0], :, :]


WEIGHT_FAULTS = {
    "no bound": ((Allowance, "bounded", lambda self, wanted, _: (wanted, wanted[0] < 0)), None, WEIGHTED, "matrices"),
    "a bound on each step alone": ((Allowance, "bounded", each_step_alone), None, WEIGHTED, "matrices"),
    "a count with no noise": ((Privatizer, "release", with_no_noise), None, WEIGHTED, "cut_users"),
    "a mesh that extrapolates": ((Mesh, "_positions", unclipped), car, {}, "statistics"),
    "blocks that share their noise": ((Blocks, "unpack", same_noise_in_each_block), car, {"blocks": True}, "matrices"),
    "the noise of one episode": ((trust.Trust, "group_factor", lambda *_: 1), None, {"episodes_per_user": 2}, "both"),
    "the root of m under a curator": (
        (trust.Trust, "group_factor", trust.Local.group_factor),
        None,
        {"episodes_per_user": 3},
        "both",
    ),
}


@pytest.mark.parametrize("fault", WEIGHT_FAULTS)
@pytest.mark.slow
def test_each_fault_in_weights_a_mesh_or_a_group_is_refuted(fault, monkeypatch):
    patch, env, privacy, part = WEIGHT_FAULTS[fault]
    monkeypatch.setattr(*patch)
    monkeypatch.setattr("privlsvi.checks.lsvi_audit.grid_fault", lambda *_: None)  # These faults are not the grid's.
    assert lean_findings(env and env(), 250, **privacy)[part].refuted

"""An empirical test of the privatizer: how well can its releases tell two neighbouring histories apart?

The method and its limits are in docs/privacy.md.
"""

import dataclasses
import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from gymnasium.spaces import Discrete
from scipy.stats import chi2, t

from privlsvi.arrays import Floats
from privlsvi.checks.grid import grid_fault
from privlsvi.mdp.features import FeatureTable
from privlsvi.method import Algorithm
from privlsvi.privacy import gdp
from privlsvi.privacy.calibration import Calibration, calibrate
from privlsvi.privacy.data import Episodes
from privlsvi.privacy.parties import Message
from privlsvi.privacy.privatizer import Privatizer
from privlsvi.privacy.release import ValueFunction
from privlsvi.privacy.sensitivity import kappa, worst_overlap
from privlsvi.rules import Batches, Rayleigh

MAX_HORIZON, MAX_RELEASES, MAX_UPDATES = 3, 8, 4
REFUTATION_LEVEL = 1e-4  # A tight mechanism would fail a test at the 5% level one time in twenty.


class Finding(NamedTuple):
    releases: str  # matrices, targets or statistics, both, or grid
    pair: str  # The neighbouring episodes that were easiest to tell apart.
    mu_spent: float | None
    mu_measured: float | None
    epsilon_spent: float | None
    epsilon_at_least: float | None  # With 95% confidence.
    refuted: bool


class _Pair(NamedTuple):
    name: str
    episodes: tuple[Episodes, Episodes]
    values: Floats  # V of the two states, at every step but the last. Updates take its rows in turn.


def shortened(algorithm: Algorithm) -> Calibration:
    """A run small enough to estimate its noise covariance, with the same budget, bounds and kinds of release."""
    full, privacy = algorithm.calibration, algorithm.calibration.privacy
    features = np.array([[[1.0, 0]], [[-1, 0] if kappa(full.problem) == 5 else [0, 1]]])
    table, horizon = FeatureTable.of(features), min(full.problem.horizon, MAX_HORIZON)
    small = dataclasses.replace(
        full.problem,
        horizon=horizon,
        dimension=2,
        actions=1,
        table=table,
        features=table,
        observation_space=Discrete(2),
    )
    releases = max(1, min(full.releases, MAX_UPDATES if full.statistics else MAX_RELEASES))
    users = 1 if privacy.trust == "central" else 2  # In a cell.
    rule = Rayleigh(check_every=users) if algorithm.rule.adaptive else Batches(count=releases + 1)
    changes = {"max_updates": full.max_updates and min(full.max_updates, MAX_UPDATES), "silos": privacy.silos and 2}
    privacy = privacy.model_copy(update=changes)
    return calibrate(
        small, users * (releases + 1), rule, privacy, full.mechanism, centre=full.centred, pool=full.pooled
    )


def identity(algorithm: Algorithm) -> str:
    """Equal for two algorithms whose audits would be."""
    small = shortened(algorithm)
    bounds = small.problem.horizon, small.problem.reward_range, small.problem.ends_early, kappa(small.problem)
    kinds = small.centred, small.pooled, small.releases, small.max_updates, algorithm.rule.paced
    return repr((bounds, kinds, small.privacy, type(small.mechanism)))


def audit(algorithm: Algorithm, trials: int) -> list[Finding]:
    """Audit the shortened run, with `trials` runs a history."""
    calibration = shortened(algorithm)
    privacy, second = calibration.privacy, calibration.privacy.release
    found: dict[str, list[Finding]] = {"matrices": [], second: [], "both": []}
    pairs = list(_pairs(calibration))
    for pair in pairs:
        seen = [[_observed(calibration, each, pair.values, seed) for seed in range(trials)] for each in pair.episodes]
        ledger = seen[0][0][1].ledger.summary()
        for part in found:
            kinds = ["matrices", second] if part == "both" else [part]
            one, other = (np.array([np.concatenate([run[kind] for kind in kinds]) for run, _ in each]) for each in seen)
            spent = ledger.get(part, ledger)["mu"]
            measured, likely, certain = _distinguish(one, other, len(pairs))
            epsilons = (gdp.epsilon_of(mu, privacy.delta) for mu in (spent, likely))
            refuted = certain > spent or ledger["epsilon"] > privacy.epsilon * (1 + 1e-6)
            found[part].append(Finding(part, pair.name, spent, measured, next(epsilons), next(epsilons), refuted))
    findings = [max(each, key=lambda finding: (finding.refuted, finding.mu_measured)) for each in found.values()]
    if algorithm.rule.paced:
        fault = grid_fault(algorithm, calibration, min(algorithm.calibration.releases, MAX_RELEASES))
        findings.append(
            Finding("grid", fault or "times follow the releases", None, None, None, None, fault is not None)
        )
    return findings


def _pairs(calibration: Calibration) -> Iterator[_Pair]:
    """No one pair is worst for every kind of release. Only features that the calibration allows are tried."""
    problem, share, statistics = calibration.problem, calibration.privacy.gram_share, calibration.statistics
    horizon, (other_reward, reward) = problem.horizon, sorted(problem.reward_range, key=abs)

    def episode(angle: float, length: int = horizon, paid: float = reward, state: int = 1) -> Episodes:
        played = np.arange(horizon + 1)[:, None] < length + (calibration.pooled and length == horizon)
        features = played[:-1, :, None] * np.round([math.cos(angle), math.sin(angle)], 15)
        return Episodes(features, played[:-1] * paid, np.full((horizon, 1), state), played[1:])

    extreme = np.array([[0, reward]])  # With the reward, state 1 is an end of the target's range.
    yield _Pair("orthogonal features", (episode(0), episode(math.pi / 2)), extreme)
    if statistics:
        yield _Pair("other rewards and moves", (episode(0), episode(0, paid=other_reward, state=0)), extreme)
    if not statistics or kappa(problem) != 3:
        yield _Pair("opposite features", (episode(0), episode(math.pi)), extreme)
    if not calibration.privacy.diagonal:
        overlap = (
            worst_overlap(problem, share / 2, (1 - share) / kappa(problem)) if statistics else (1 - share) / (4 * share)
        )
        aligned = statistics and kappa(problem) == 3
        other = (
            episode(math.acos(overlap), paid=other_reward, state=0) if aligned else episode(math.acos(-min(1, overlap)))
        )
        yield _Pair("oblique features", (episode(0), other), extreme)
    if not statistics:  # Reused noise shows only if the quantity under it changes between updates.
        yield _Pair("changing values", (episode(0), episode(math.pi)), np.array([[0, reward], [reward, 0]]))
    if problem.ends_early and horizon > 1:
        yield _Pair("an early end", (episode(0), episode(0, length=1)), np.full((1, 2), 10 * reward))


def _observed(
    calibration: Calibration, first: Episodes, values: Floats, seed: int
) -> tuple[dict[str, Floats], Privatizer]:
    """All that an untrusted eye sees of one run, by kind. The user in question is first, and so in every release."""
    releases: list[Message] = []
    messages: list[Message] = []
    privatizer = Privatizer(calibration, seed, real_parties=True, wiretap=messages.append)
    nobody, horizon = Episodes.empty(calibration.problem, 1), calibration.problem.horizon
    for update, point in enumerate(calibration.grid, start=1):
        while privatizer.episodes < point:
            privatizer.add(nobody if privatizer.episodes else first)
        releases.append(Message("matrices", privatizer.release_covariances()))
        if calibration.statistics:
            releases.append(Message("statistics", privatizer.release_statistics()))
        elif update <= (calibration.max_updates or MAX_UPDATES):
            value = ValueFunction(values[update % len(values)].take, values.min(), values.max())
            targets = [privatizer.release_target(update, h, value if h + 1 < horizon else None) for h in range(horizon)]
            releases += [Message("targets", target.vector) for target in targets]
    # The server's releases; the first silo's transcript; each cell's sum; the first two users' messages.
    seen = {"central": releases, "federated": messages[::2], "distributed": messages, "local": messages[:4]}
    arrays: dict[str, list[Floats]] = {}
    for kind, sums in seen[calibration.privacy.trust]:
        arrays.setdefault(kind, []).append((calibration.scales.form.pack(sums) if kind == "matrices" else sums).ravel())
    return {kind: np.concatenate(each) for kind, each in arrays.items()}, privatizer


def _distinguish(first: Floats, second: Floats, pairs: int) -> tuple[float, float, float]:
    """The measured mu of the best linear statistic, and lower bounds at 95% and at the refutation level.

    Row i of both samples has the same seed, so their difference shows the shift without the noise.
    The statistic is fitted on one half of the trials and scored on the other.
    """
    half = len(first) // 2
    shift = (first - second)[:half].mean(axis=0)
    if np.abs(shift).max() < 1e-9 * np.abs(first).max() or not shift.any():
        return 0.0, 0.0, 0.0
    covariance = (np.cov(first[:half].T) + np.cov(second[:half].T)) / 2
    # The jitter keeps a direction without noise finite, and lets the statistic find it.
    jitter = 1e-10 * covariance.diagonal() + 1e-12 * (shift @ shift)
    weights = np.linalg.solve(covariance + np.diag(jitter), shift)
    one, other = first[half:] @ weights, second[half:] @ weights
    count, gap, spread = len(one), one - other, max(one.std(ddof=1), other.std(ddof=1))
    if spread == 0:
        return math.inf, math.inf, math.inf

    def at_least(level: float) -> float:
        each = level / (2 * pairs)
        least_gap = gap.mean() - t.isf(each, count - 1) * gap.std(ddof=1) / math.sqrt(count)
        return max(0.0, least_gap / spread * math.sqrt(chi2.ppf(each, count - 1) / (count - 1)))

    return float(gap.mean() / spread), at_least(0.05), at_least(REFUTATION_LEVEL)

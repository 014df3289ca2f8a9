"""An empirical test of the privatizer: how well can its releases tell two neighbouring histories apart?

The method and its limits are in docs/privacy.md.
"""

from typing import NamedTuple

import numpy as np

from privlsvi.arrays import Floats
from privlsvi.checks.distinguish import distinguish
from privlsvi.checks.grid import grid_fault
from privlsvi.checks.neighbours import MAX_RELEASES, MAX_UPDATES, Pair, pairs, shortened
from privlsvi.lsvi.method import LsviMethod
from privlsvi.privacy import gdp
from privlsvi.privacy.ledger import Ledger
from privlsvi.privacy.privatizer import Privatizer
from privlsvi.privacy.statistics import Gram
from privlsvi.privacy.sums import Message
from privlsvi.privacy.targets import ValueFunction
from privlsvi.privacy.transitions import Transitions


class Finding(NamedTuple):
    releases: str  # One kind of release; both, for all kinds together; or grid.
    pair: str  # The neighbouring episodes that were easiest to tell apart.
    mu_spent: float | None
    mu_measured: float | None
    epsilon_spent: float | None
    epsilon_at_least: float | None  # With 95% confidence.
    refuted: bool


def identity(algorithm: LsviMethod) -> str:
    """Equal for two algorithms whose audits would be."""
    small = shortened(algorithm)
    protocol = small.protocol
    sums = small.protocol.calibration.sums.values()
    statistics = [(each.statistic.shape, each.statistic.squared_sensitivity, each.sigma) for each in sums]
    kinds = type(protocol.problem.basis), protocol.episodes, small.max_updates, algorithm.rule.paced
    return repr((protocol.ranges, statistics, kinds, small.privacy, type(small.privacy.mechanism)))


def audit(algorithm: LsviMethod, trials: int) -> list[Finding]:
    """Audit the shortened run, with `trials` runs a history."""
    small = shortened(algorithm)
    privacy = small.privacy
    tried = list(pairs(small))
    found = dict[str, list[Finding]]()
    first: dict[object, list[tuple[dict[str, Floats], Ledger]]] = {}  # Most pairs share their first history.
    for pair in tried:
        if (key := (id(pair.episodes[0]), pair.values.tobytes(), pair.silo)) not in first:
            first[key] = [_observed(small, pair, pair.episodes[0], seed) for seed in range(trials)]
        seen = first[key], [_observed(small, pair, pair.episodes[1], seed) for seed in range(trials)]
        every = list(seen[0][0][0])
        ledger = seen[0][0][1].summary()
        for part, kinds in ({kind: [kind] for kind in every} | {"both": every}).items():
            one, other = (np.array([np.concatenate([run[kind] for kind in kinds]) for run, _ in each]) for each in seen)
            spent = ledger.get(part, ledger)["mu"]
            measured, likely, certain = distinguish(one, other, len(tried))
            epsilons = (gdp.epsilon_of(mu, privacy.delta) for mu in (spent, likely))
            refuted = certain > spent or ledger["epsilon"] > privacy.epsilon * (1 + 1e-6)
            finding = Finding(part, pair.name, spent, measured, next(epsilons), next(epsilons), refuted)
            found.setdefault(part, []).append(finding)
    findings = [max(each, key=lambda finding: (finding.refuted, finding.mu_measured)) for each in found.values()]
    if algorithm.rule.paced:
        fault = grid_fault(algorithm.rule, small, min(algorithm.protocol.calibration.releases, MAX_RELEASES))
        findings.append(
            Finding("grid", fault or "times follow the releases", None, None, None, None, fault is not None)
        )
    return findings


def _observed(small: LsviMethod, pair: Pair, episode: Transitions, seed: int) -> tuple[dict[str, Floats], Ledger]:
    """The messages of one run that the trust model exposes, by kind. The user in question is in every release."""
    releases: list[Message] = []
    messages: list[Message] = []
    protocol = small.protocol
    horizon = small.protocol.problem.horizon
    privatizer = Privatizer(protocol, seed, real_parties=True, wiretap=messages.append)
    nobody = Transitions.blank(protocol.problem, 1)
    grid = privatizer.grid
    places = range(pair.silo, protocol.episodes, small.privacy.silos or 1)[: small.privacy.episodes_per_user]
    privatizer.weigh_by(lambda steps, features: np.full(len(steps), np.inf))  # The worst that a weighting can ask.
    for update, point in enumerate(grid.points, start=1):
        while grid.users < point:
            privatizer.add(episode if grid.users in places else nobody)
        releases += [Message(name, privatizer.release(name)) for name in protocol.calibration.sums]
        if protocol.targets and update <= (small.max_updates or MAX_UPDATES):
            value = ValueFunction(pair.values[update % len(pair.values)], pair.values.min(), pair.values.max())
            for h in range(horizon):
                vector, _ = privatizer.release_target(update, h, value if h + 1 < horizon else ValueFunction(None))
                releases.append(Message("targets", vector))
    if protocol.calibration.trust.spends_on_sending:  # Every user's message is alike, so the first cell's will do.
        messages = messages[: len(protocol.calibration.sums) * grid.points[0]]
    arrays: dict[str, list[Floats]] = {}
    for kind, sums in messages or releases:
        arrays.setdefault(kind, []).append((protocol.scales.layout.pack(sums) if kind == Gram.name else sums).ravel())
    return {kind: np.concatenate(each) for kind, each in arrays.items()}, privatizer.ledger

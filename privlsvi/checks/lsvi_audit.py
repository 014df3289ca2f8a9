"""The audit of LSVI-UCB's privatizer."""

import numpy as np

from privlsvi.arrays import Floats
from privlsvi.checks.findings import Finding, Transcript, findings
from privlsvi.checks.grid import grid_fault
from privlsvi.checks.neighbours import MAX_RELEASES, MAX_UPDATES, Pair, pairs, shortened
from privlsvi.lsvi.method import LsviMethod
from privlsvi.privacy.privatizer import Privatizer
from privlsvi.privacy.statistics import Gram
from privlsvi.privacy.sums import Message
from privlsvi.privacy.targets import ValueFunction
from privlsvi.privacy.transitions import Transitions


def identity(method: LsviMethod) -> str:
    """Equal for two algorithms whose audits would be."""
    small = shortened(method)
    protocol = small.protocol
    sums = small.protocol.calibration.sums.values()
    statistics = [(each.statistic.shape, each.statistic.squared_sensitivity, each.sigma) for each in sums]
    kinds = type(protocol.problem.basis), protocol.episodes, small.max_updates, method.rule.paced
    return repr(
        (
            protocol.ranges,
            statistics,
            kinds,
            small.privacy,
            type(small.privacy.mechanism),
            type(protocol.calibration.trust),
        )
    )


def audit(method: LsviMethod, trials: int) -> list[Finding]:
    small = shortened(method)
    first: dict[object, list[Transcript]] = {}  # Most pairs share their first history.
    histories = {}
    for pair in list(pairs(small)):
        key = (id(pair.episodes[0]), pair.values.tobytes(), pair.silo)
        if key not in first:
            first[key] = [_observed(small, pair, pair.episodes[0], seed) for seed in range(trials)]
        histories[pair.name] = first[key], [_observed(small, pair, pair.episodes[1], seed) for seed in range(trials)]
    found = findings(histories, small.privacy)
    if method.rule.paced:
        fault = grid_fault(method.rule, small, min(method.protocol.calibration.releases, MAX_RELEASES))
        found.append(Finding("grid", fault or "times follow the releases", None, None, None, None, fault is not None))
    return found


def _observed(small: LsviMethod, pair: Pair, episode: Transitions, seed: int) -> Transcript:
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
    return Transcript({kind: np.concatenate(each) for kind, each in arrays.items()}, privatizer.ledger.summary)

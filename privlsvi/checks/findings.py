"""From what an observer sees of neighbouring histories to a verdict on the ledger's claim."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from privlsvi.checks.distinguish import distinguish
from privlsvi.checks.pure import epsilon_between
from privlsvi.core.arrays import Floats
from privlsvi.privacy.settings import Privacy

_TESTS = {"mu": distinguish, "epsilon": epsilon_between}  # By the unit of the budget.


class Finding(NamedTuple):
    releases: str  # One kind of release; both, for all kinds together; or grid.
    pair: str  # The neighbouring episodes that were easiest to tell apart.
    mu_spent: float | None
    mu_measured: float | None
    epsilon_spent: float | None
    epsilon_at_least: float | None  # With 95% confidence.
    refuted: bool

    def record(self) -> dict[str, Any]:
        return self._asdict() | {"refuted": "REFUTED" if self.refuted else "no"}


class Transcript(NamedTuple):
    """One run."""

    exposed: dict[str, Floats]  # By the kind of release.
    source: Any  # What has its `ledger`.


Histories = tuple[list[Transcript], list[Transcript]]  # Runs of two neighbours, seed for seed.


def findings(pairs: Mapping[str, Histories], privacy: Privacy) -> list[Finding]:
    """For each kind of release, and for all together, that of the pair which is easiest to tell apart."""
    law = privacy.law
    found: dict[str, list[tuple[bool, float, Finding]]] = {}
    for name, histories in pairs.items():
        kinds = list(histories[0][0].exposed)
        ledger = histories[0][0].source.ledger
        parts = {kind: [kind] for kind in kinds} | ({"both": kinds} if len(kinds) > 1 else {})
        for part, watched in parts.items():
            one, other = (_samples(runs, watched) for runs in histories)
            spent = ledger.get(part, ledger["spent"])[law.unit]
            measured, likely, certain = _TESTS[law.unit](one, other, len(pairs))
            refuted = certain > spent or ledger["spent"]["epsilon"] > privacy.epsilon * (1 + 1e-6)
            claim, seen, at_least = (law.stated(each, privacy.delta) for each in (spent, measured, likely))
            finding = Finding(part, name, claim["mu"], seen["mu"], claim["epsilon"], at_least["epsilon"], refuted)
            found.setdefault(part, []).append((refuted, measured, finding))
    return [max(each, key=lambda entry: entry[:2])[2] for each in found.values()]


def _samples(runs: list[Transcript], kinds: list[str]) -> Floats:
    return np.array([np.concatenate([run.exposed[kind] for kind in kinds]) for run in runs])

"""One private release of a log, and all that is computed from it."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from privlsvi.logs.episodes import LoggedEpisodes
from privlsvi.logs.gain import Gain, gain_from
from privlsvi.logs.study import Study
from privlsvi.lsvi.offline import Released
from privlsvi.policies.policy import Policy
from privlsvi.privacy.ledger import summary
from privlsvi.privacy.once import Once, Randomness
from privlsvi.privacy.statistics import Gram, Outcomes

TIE_SEED = 0  # Ties are broken in public, so that the policy depends on the releases alone.


@dataclass(frozen=True)
class Outcome:
    """Nothing here is raw data, so all of it may be published."""

    study: Study
    users: int
    released: Released
    held_out_sums: dict[str, float]  # Empty if no one was held out.
    policy: Policy
    ledger: dict[str, Any]

    @cached_property
    def gain(self) -> Gain | None:
        if not self.held_out_sums:
            return None
        return gain_from(self.held_out_sums, self.study.gain_sums, self.study.held_out(self.users))


def release(study: Study, episodes: LoggedEpisodes, randomness: Randomness) -> Outcome:
    """Each user either teaches the policy or judges it, so both parts may spend the whole budget."""
    held_out, learners = map(
        np.sort, np.split(randomness.permutation(episodes.users), [study.held_out(episodes.users)])
    )
    method = study.method(len(learners), randomness)
    privatizer = method.privatizer(None)
    for transitions in episodes.transitions(learners, method.reads_last_state):
        privatizer.add(transitions)
    released = Released.by(privatizer)
    policy = method.planned(released, TIE_SEED)
    ledger = privatizer.ledger.summary()
    if not len(held_out):
        return Outcome(study, episodes.users, released, {}, policy, ledger)

    sums = study.gain_sums
    clean = np.sum([sums.of(*terms) for terms in episodes.ratios_and_returns(held_out, policy)], axis=0)
    return Outcome(
        study, episodes.users, released, sums.released(clean, randomness), policy, _with_holdout(ledger, study)
    )


def _with_holdout(ledger: dict[str, Any], study: Study) -> dict[str, Any]:
    lines = study.gain_sums.ledger_lines()
    parts = {"learning": ledger["mu"], "holdout": math.hypot(*(line["mu"] for line in lines.values()))}
    spent = {name: ledger[name] for name in (Gram.name, Outcomes.name)} | lines | {"disjoint_parts": parts}
    return summary(study.privacy, Once, spent, max(parts.values()))

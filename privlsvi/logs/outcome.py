"""One private release of a log, and all that is computed from it."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from privlsvi.core.arrays import Floats
from privlsvi.core.policy import Policy
from privlsvi.learners.lsvi import calibration_of
from privlsvi.learners.offline import planned
from privlsvi.logs.episodes import LoggedEpisodes
from privlsvi.logs.gain import Gain, gain_from
from privlsvi.logs.study import Study
from privlsvi.privacy import accounting
from privlsvi.privacy.accounting import OUTCOMES
from privlsvi.privacy.privatizer import Privatizer
from privlsvi.privacy.running import GRAM
from privlsvi.privacy.trust import Holder, Randomness

TIE_SEED = 0  # Ties are broken in public, so that the policy depends on the releases alone.


class Released(NamedTuple):
    matrices: Floats  # G~
    statistics: Floats  # R~ and T~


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
    task, settings = study.method(len(learners))
    privatizer = Privatizer(task, settings, calibration_of(task, settings), None)
    privatizer.parties = Holder(privatizer.calibration, randomness)
    for steps in episodes.steps(learners, settings.pool_steps and task.horizon > 1):
        privatizer.add(steps)
    released = Released(privatizer.release(GRAM), privatizer.release(OUTCOMES))
    policy = planned(task, settings, *released, TIE_SEED)
    ledger = privatizer.ledger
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
    spent = {name: ledger[name] for name in (GRAM, OUTCOMES)} | lines | {"disjoint_parts": parts}
    return accounting.ledger(study.privacy, ledger["trust"]["trusted"], spent, max(parts.values()))

"""A log's release, and what was found from it. Nothing here is raw data, so all of it may be published."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, NamedTuple

import numpy as np

from privlsvi.core.arrays import BLOCK_ENTRIES, Floats, Ints
from privlsvi.logs.declaration import Declaration
from privlsvi.logs.gain import Gain
from privlsvi.logs.states import observations_of
from privlsvi.problem.policy import Policy

Verdict = Literal["policy", "best_action", "log"]


class Worth(NamedTuple):
    """An action's mean return, with higher for better, and its interval."""

    action: int
    value: float | None  # None where the noise or the cap hides it.
    low: float | None
    high: float | None


@dataclass(frozen=True)
class Findings:
    """They are stored, so that no later formula changes them."""

    verdict: Verdict = "log"
    held_out: int = 0
    gain: Gain | None = None  # The policy's, over the log.
    over_best: Gain | None = None  # The policy's, over the best single action.
    best_gain: Gain | None = None  # That action's, over the log.
    withheld: str | None = None  # Why no gain is given: "shares", "ratios" or "follow-up".
    best_action: int | None = None
    is_constant: bool = False  # Whether the policy is the best single action.
    values: list[Worth] | None = None  # From the best bet down.
    shares: list[float] | None = None  # Of the users, by the policy's action for their first row.
    share_noise: float = 0.0
    rows_used: int | None = None
    reward_noise: float | None = None  # In the learners' mean reward of one action, or of one action in one state.
    # A release of format 4 or 5. Its model gave the values and filled in rewards, it has no level for a blank, and it
    # recommends its policy's actions under any verdict.
    is_earlier: bool = False


def verdict_of(found: Findings, is_randomised: bool) -> Verdict:
    """The best bet. A random mix of actions is none, but a log that chose by the state must be shown to be beaten."""
    over_best, best_gain = found.over_best, found.best_gain
    if best_gain is None:
        return "log"
    shown: dict[Verdict, bool] = {
        "policy": not found.is_constant and found.gain is not None and found.gain.low > 0,
        "best_action": best_gain.low > 0,
    }
    bet: Verdict = "policy" if _is_ahead(found.gain, over_best, best_gain) else "best_action"
    own = found.gain if bet == "policy" else best_gain
    is_judged = own is not None and own.estimate is not None and own.high >= 0
    if shown[bet] or (is_randomised and (is_judged or found.values is not None)):
        return bet
    return next((name for name, is_shown in shown.items() if is_shown), "log")


def _is_ahead(gain: Gain | None, over_best: Gain | None, best_gain: Gain) -> bool:
    """Whether the policy leads the best action by a standard error; or, if the cap hides that, is sure of more gain."""
    if gain is None or over_best is None:
        return False
    if over_best.estimate is None:
        return over_best.low > 0 or gain.low > max(0, best_gain.low)
    return over_best.estimate > math.hypot(over_best.noise, over_best.sampling)


class _EarlierDeclaration(Declaration):
    @property
    def has_blank_levels(self) -> bool:
        return False


@dataclass(frozen=True)
class Outcome:
    config: dict[str, Any]
    users: int
    released: dict[str, Floats]
    policy: Policy
    ledger: dict[str, Any]
    findings: Findings

    @cached_property
    def declared(self) -> Declaration:
        if self.findings.is_earlier:
            keys = dict(self.config["log"])
            keys["missing"] = keys.get("missing") or "drop"
            keys["ignore_case"] = False if keys.get("user") else None
            return _EarlierDeclaration(**keys)
        return Declaration(**self.config["log"])

    def actions(self, steps: Ints, values: Floats) -> Ints:
        """The policy's, for the values (n, columns) of the state's columns, with none missing."""
        observations = observations_of(self.declared, values)
        size = 1 + BLOCK_ENTRIES // (len(self.declared.actions) * (1 + values.shape[1]))
        actions = np.empty(len(steps), dtype=np.int64)
        for h in np.unique(steps).tolist():
            here = np.flatnonzero(steps == h)
            for part in np.split(here, range(size, len(here), size)):
                actions[part] = self.policy(h, observations[part])
        return actions

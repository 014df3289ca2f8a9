"""One private release of a log, and what is found from it."""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from privlsvi.core.arrays import BLOCK_ENTRIES, Floats, Ints
from privlsvi.core.policy import Policy
from privlsvi.learners.lsvi import calibration_of
from privlsvi.logs.declaration import Declaration
from privlsvi.logs.episodes import LoggedEpisodes
from privlsvi.logs.gain import MOST_WEIGHT, Bounds, FollowUp, Gain, contradicts, gains
from privlsvi.logs.model import linear_model, table_model, with_cut_rows
from privlsvi.logs.states import observations_of
from privlsvi.logs.study import Study
from privlsvi.privacy import accounting
from privlsvi.privacy.accounting import OUTCOMES
from privlsvi.privacy.holdout import Releases, shares_of_contrasts, shares_of_counts
from privlsvi.privacy.privatizer import Privatizer
from privlsvi.privacy.running import GRAM
from privlsvi.privacy.trust import Holder, Randomness


@dataclass(frozen=True)
class Findings:
    """They are stored, so that no later formula changes them. A release of format 4 has its gain alone."""

    held_out: int = 0
    gain: Gain | None = None
    over_best: Gain | None = None
    withheld: str | None = None  # Why the held-out users give no gain: "shares", "ratios" or "follow-up".
    best_action: int | None = None
    values: list[float] | None = None  # The model's return of always taking each action,
    errors: list[float] | None = None  # and its standard deviation.
    shares: list[float] | None = None  # Of the users, by the policy's action for their first row.
    share_noise: float = 0.0
    rows_used: int | None = None
    reward_noise: float | None = None  # In the mean reward of one action, or of one action in one state.


@dataclass(frozen=True)
class Outcome:
    """Nothing here is raw data, so all of it may be published."""

    config: dict[str, Any]
    users: int
    released: dict[str, Floats]
    policy: Policy
    ledger: dict[str, Any]
    findings: Findings

    @cached_property
    def declared(self) -> Declaration:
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


def release(study: Study, episodes: LoggedEpisodes, randomness: Randomness) -> Outcome:
    """Each user either teaches the policy or judges it, so both parts may spend what the counts leave."""
    declared, users = study.declared, episodes.users
    held_out, learners = map(np.sort, np.split(randomness.permutation(users), [study.held_out(users)]))
    method = study.method(len(learners))
    horizon, pooled = declared.horizon, method.settings.pool_steps and declared.horizon > 1

    counts = Releases(study.privacy, shares_of_counts(horizon), randomness)
    tally = episodes.tally(pooled)
    rows = float(np.clip(counts.vector("rows", tally.rows, horizon).value, 0, users * horizon))
    logged = counts.vector("logged_actions", tally.first_actions, math.sqrt(2))
    follow_up = FollowUp(np.ones(0), 0.0)
    if horizon > 1:
        follow_up = FollowUp.of(counts.vector("follow_up", tally.follow_up, math.sqrt(2 * (horizon - 1))), users)

    calibration = calibration_of(*method)
    privatizer = Privatizer(*method, calibration, None)
    privatizer.parties = Holder(calibration, randomness)
    for steps in episodes.steps(learners, pooled):
        privatizer.add(steps)
    matrices, statistics = privatizer.release(GRAM), privatizer.release(OUTCOMES)
    learnt_rows = rows * len(learners) / users
    if declared.is_linear:
        model = linear_model(method, calibration, matrices, statistics, study.shrinks)
    else:
        scaled = with_cut_rows(matrices, statistics, calibration, follow_up.weights) if horizon > 1 else statistics
        model = table_model(method, calibration, matrices, scaled, learnt_rows)

    chosen = counts.vector("chosen_actions", episodes.first_choices(model.policy), math.sqrt(2))
    total = max(np.maximum(chosen.value, 0).sum(), 1)
    best = int(model.values.argmax())
    findings = Findings(
        held_out=len(held_out),
        best_action=best,
        values=model.values.tolist(),
        errors=None if model.errors is None else model.errors.tolist(),
        shares=(np.maximum(chosen.value, 0) / total).tolist(),
        share_noise=chosen.sigma / min(total, users),
        rows_used=round(rows),
        reward_noise=study.noise_of_one_row / max(learnt_rows, 1),
    )

    contrasts = Releases(study.privacy, shares_of_contrasts(study.cap_can_bind), randomness)
    if declared.chances is not None and contradicts(logged, declared.chances):
        findings = replace(findings, withheld="shares")
    elif follow_up.weights.prod() > MOST_WEIGHT:
        findings = replace(findings, withheld="follow-up")
    elif len(held_out):
        ends = declared.return_range
        bounds = Bounds(ends, float(np.clip(model.mean_return, *ends)), study.cap, study.cap_can_bind, follow_up)
        both = gains(episodes.held_out(held_out, model, best, follow_up.weights), bounds, contrasts)
        findings = replace(findings, gain=both[0], over_best=both[1]) if both else replace(findings, withheld="ratios")

    released = {GRAM: matrices, OUTCOMES: statistics} | counts.values | contrasts.values
    ledger = _ledger(study, privatizer.ledger, counts, contrasts, randomness)
    return Outcome(study.sections(), users, released, model.policy, ledger, findings)


def _ledger(
    study: Study, learning: dict[str, Any], counts: Releases, contrasts: Releases, randomness: Randomness
) -> dict[str, Any]:
    lines = {name: learning[name] for name in (GRAM, OUTCOMES)} | counts.lines | contrasts.lines
    lines = {name: line | randomness.certified.get(name, {}) for name, line in lines.items()}
    parts = {"learning": learning["spent"]["mu"], "holdout": contrasts.mu}
    mu = math.hypot(counts.mu, max(parts.values()))
    return accounting.ledger(study.privacy, learning["trust"]["trusted"], lines | {"disjoint_parts": parts}, mu)

"""The audit of learning from a log, on made-up logs with the declared columns.

It reads two neighbouring logs as `learn` does, and finds exactly how far apart their clean sums are. The real source of
noise is then asked to hide that distance.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from privlsvi.checks.findings import Finding, Histories, Transcript, findings
from privlsvi.checks.neighbours import MAX_EPISODES
from privlsvi.core.arrays import Floats, Ints
from privlsvi.logs.columns import Category, Column, Number
from privlsvi.logs.declaration import Declaration
from privlsvi.logs.log import Log
from privlsvi.logs.outcome import Outcome
from privlsvi.logs.releasing import release
from privlsvi.logs.study import Study
from privlsvi.privacy.accounting import OUTCOMES
from privlsvi.privacy.running import GRAM
from privlsvi.privacy.trust import Randomness

_USERS = 60
Row = dict[str, Any]


class Sum(NamedTuple):
    clean: Floats
    sensitivity: float
    sigma: float


class Recording:
    """Keeps the clean sums. Its releases are fixed, so all logs get one policy. The first users are held out."""

    def __init__(self) -> None:
        self.sums: dict[str, Sum] = {}
        self.certified: dict[str, dict[str, float]] = {}

    def gaussian(self, name: str, clean: Floats, sensitivity: float, sigma: float) -> Floats:
        self.sums[name] = Sum(clean, sensitivity, sigma)
        if name in (GRAM, OUTCOMES):  # So the policy's action varies.
            return np.random.default_rng(len(clean)).normal(0, 100 * sigma, len(clean))
        return np.full(len(clean), 1e12 if name == "departures" else 0.0)  # So the policy is judged.

    def permutation(self, count: int) -> Ints:
        return np.arange(count)


def audit(study: Study, trials: int, randomness: Randomness) -> list[Finding]:
    usual, outcome = _sums(study, {})
    noise = {name: randomness.gaussian(name, np.zeros(trials), *each[1:]) for name, each in usual.items()}
    histories: dict[str, Histories] = {}
    faults = []
    for name, places, one, other in _pairs(study, outcome):
        (first, _), (second, changed) = (_sums(study, dict.fromkeys(places, rows)) for rows in (one, other))
        shifts = {kind: float(np.linalg.norm(first[kind].clean - second[kind].clean)) for kind in first}
        moved = {kind for kind, shift in shifts.items() if shift > 1e-9 * first[kind].sensitivity}
        if changed.users != _USERS:
            faults.append(f"{name}: the number of users changed")
        if moved & study.shares_of_held_out.keys() and moved & {GRAM, OUTCOMES}:
            faults.append(f"{name}: the user is in both parts")
        if any(shift > first[kind].sensitivity * (1 + 1e-9) for kind, shift in shifts.items()):
            faults.append(f"{name}: a sum moved past its sensitivity")
        histories[name] = _runs(noise, shifts, outcome), _runs(noise, dict.fromkeys(shifts, 0.0), outcome)
    exact = Finding("clean sums", faults[0] if faults else "within their bounds", None, None, None, None, bool(faults))
    *each, together = findings(histories, study.privacy)
    return [*each, together._replace(releases="all"), exact]


def _runs(noise: dict[str, Floats], shifts: dict[str, float], outcome: Outcome) -> list[Transcript]:
    """The noise is isotropic, so each release is watched along its shift alone."""
    exposed = np.column_stack([draws + shifts[kind] for kind, draws in noise.items()])
    return [Transcript(dict(zip(noise, each[:, None], strict=True)), outcome) for each in exposed]


def _sums(study: Study, replaced: dict[int, list[Row]]) -> tuple[dict[str, Sum], Outcome]:
    declared = study.declared
    rows = []
    for user in range(_USERS):
        usual = _episode(declared, user % 5 / 4, user % len(declared.actions), user % 3 / 2)
        for step, row in enumerate(replaced.get(user, usual) if declared.user else replaced.get(user, usual)[:1]):
            rows.append({declared.step: step} | row | {declared.user: f"user {user}"})
    table = {name: [row.get(name) for row in rows] for name in declared.names}
    keys = declared.model_dump() | {"date_format": None}  # Its steps are numbers.
    recording = Recording()
    return recording.sums, release(study, Log(table, **keys).read()[0], recording)


def _cell(column: Column, share: float) -> Any:
    """At this share of the way from the column's first value to its last."""
    if isinstance(column, Number):
        return column.low + share * (column.high - column.low)
    if isinstance(column, Category):
        return column.levels[round(np.clip(share, 0, 1) * (len(column.levels) - 1))]
    return column.cuts[0] - 1 + share * (column.cuts[-1] - column.cuts[0] + 1)


def _episode(declared: Declaration, state: float, action: int, reward: float, chance: float = 0.5) -> list[Row]:
    row = {column.name: _cell(column, state) for column in declared.state_columns}
    row[declared.action] = declared.actions[action]
    row[declared.reward] = _cell(declared.reward_column, reward)
    if declared.propensity_column:
        row[declared.propensity_column.name] = chance
    return [row] * declared.horizon


def _pairs(study: Study, usual: Outcome) -> Iterator[tuple[str, range, list[Row], list[Row]]]:
    """Each pair's name, the places of the user's episodes, and the two sets of rows."""
    declared = study.declared
    episodes = min(study.privacy.episodes_per_user, MAX_EPISODES)
    best = _episode(declared, 0, 0, 1, 1e-9)
    parts = {"learning": range(_USERS - episodes, _USERS)}
    if study.held_out(_USERS) >= episodes:
        parts["held out"] = range(episodes)
    favoured = _favoured(usual)
    lowest, highest = (
        [row | {declared.reward: _cell(declared.reward_column, end)} for row in favoured] for end in (0, 1)
    )
    for part, places in parts.items():
        yield f"another action, {part}", places, best, _episode(declared, 0, 1, 1, 1e-9)
        yield f"another state and reward, {part}", places, best, _episode(declared, 1, 0, 0, 1e-9)
        yield f"another reward, {part}", places, best, _episode(declared, 0, 0, 0, 1e-9)
        yield f"out of range, {part}", places, best, _episode(declared, 1e6, 0, -1e6)
        yield f"missing cells, {part}", places, best, [{}]
        yield f"cells not as declared, {part}", places, [{}], [dict.fromkeys(best[0], "neither")]
        yield f"more than H rows, {part}", places, best, 5 * _episode(declared, 0, 1, 0)
        yield f"the policy's actions, {part}", places, lowest, highest
        yield f"cut off, {part}", places, highest, [highest[0] | {str(declared.ended): False}]
        yield f"a missing reward, {part}", places, highest, [row | {declared.reward: None} for row in highest]
        yield f"only one agrees, {part}", places, highest, [highest[0] | {declared.action: None}]


def _favoured(outcome: Outcome) -> list[Row]:
    """An episode that the policy would play, and that was most unlikely in the log."""
    declared = outcome.declared
    first = np.array([[column.low if isinstance(column, Number) else 0.0 for column in declared.state_columns]])
    actions = outcome.actions(np.arange(declared.horizon), first.repeat(declared.horizon, axis=0))
    return [_episode(declared, 0, action, 0, 1e-9)[0] for action in actions]

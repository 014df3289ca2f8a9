"""Which action a learnt policy takes where. It is asked about made-up users alone."""

import math
from collections.abc import Sequence
from itertools import groupby, product
from typing import Any, NamedTuple

import numpy as np

from privlsvi.core.arrays import Floats, Ints
from privlsvi.logs.columns import Column, Number
from privlsvi.logs.outcome import Outcome
from privlsvi.logs.recommending import actions_at
from privlsvi.logs.states import level_counts, made_up_values
from privlsvi.reports.cells import Named

MOST_LISTED = 40
_PROFILES = 400
_RANGES = 4  # Into which a number is cut in a table.
_PIXELS = 120


class Axis(NamedTuple):
    """A column, or the step."""

    name: str
    values: Floats
    labels: list[str] | None  # None for a number.


def axes_of(outcome: Outcome) -> list[Axis]:
    """The step comes last, even where there is only one."""
    horizon = outcome.study.declared.horizon
    step = Axis("step", np.arange(float(horizon)), list(map(str, range(horizon))))
    return [*map(_axis, outcome.study.declared.state_columns), step]


def _axis(column: Column) -> Axis:
    if isinstance(column, Number):
        return Axis(column.name, np.linspace(column.low, column.high, _PIXELS), None)
    return Axis(column.name, np.arange(float(len(column.labels))), column.labels)


def actions_of(outcome: Outcome, points: Floats) -> Ints:
    """For points (n, axes)."""
    actions = np.zeros(len(points), dtype=np.int64)
    for h in np.unique(points[:, -1]):
        here = points[:, -1] == h
        actions[here] = actions_at(outcome, int(h), points[here, :-1])
    return actions


def _made_up(outcome: Outcome) -> Floats:
    declared = outcome.study.declared
    steps = np.arange(_PROFILES) * declared.horizon // _PROFILES
    return np.column_stack([made_up_values(declared, _PROFILES), steps])


def by_influence(outcome: Outcome) -> list[int]:
    """The places of the axes that have several values, from the one that changes the action most often."""
    points = _made_up(outcome)
    usual = actions_of(outcome, points)
    changes = {}
    for place, axis in enumerate(axes_of(outcome)):
        if len(axis.values) > 1:
            moved = points.copy()
            moved[:, place] = np.random.default_rng(1).permutation(points[:, place])
            changes[place] = np.count_nonzero(actions_of(outcome, moved) != usual)
    return sorted(changes, key=lambda place: -changes[place])


def can_be_listed(outcome: Outcome) -> bool:
    declared = outcome.study.declared
    return not declared.numbers and math.prod(level_counts(declared)) <= MOST_LISTED


def listed(outcome: Outcome) -> list[dict[str, Any]]:
    """A record for each combination of categories."""
    *columns, step = axes_of(outcome)
    names = outcome.study.declared.action_column.labels
    records: list[Any] = []
    for levels in product(*(range(len(axis.values)) for axis in columns)):
        actions = actions_of(outcome, np.array([[*levels, h] for h in step.values]))
        record = {Named(axis.name): (axis.labels or [])[level] for axis, level in zip(columns, levels, strict=True)}
        records.append(record | {Named("recommended action"): _over_steps([names[action] for action in actions])})
    return records


def _over_steps(names: Sequence[str]) -> str:
    stretches = [(name, [h for h, _ in members]) for name, members in groupby(enumerate(names), lambda each: each[1])]
    if len(stretches) == 1:
        return names[0]
    return "; ".join(
        f"{name} at step {steps[0]}" if len(steps) == 1 else f"{name} at steps {steps[0]} to {steps[-1]}"
        for name, steps in stretches
    )


def shares(outcome: Outcome, places: Sequence[int]) -> list[dict[str, Any]]:
    """For each value or range of these axes, how often each action is taken when all else is spread evenly."""
    names = outcome.study.declared.action_column.labels
    axes = axes_of(outcome)
    records = []
    for place in places:
        for label, values in _parts(axes[place]):
            points = _made_up(outcome)
            points[:, place] = np.resize(values, len(points))
            found = np.bincount(actions_of(outcome, points), minlength=len(names)) / len(points)
            taken = [
                f"{names[action]} ({found[action]:.0%})"
                for action in np.argsort(-found, kind="stable")[:3]
                if found[action]
            ]
            records.append({"column": axes[place].name, "value": label, "recommended actions": ", ".join(taken)})
    return records


def _parts(axis: Axis) -> list[tuple[str, Floats]]:
    if axis.labels:
        return [(label, axis.values[[level]]) for level, label in enumerate(axis.labels[:MOST_LISTED])]
    ends = np.linspace(axis.values[0], axis.values[-1], _RANGES + 1)
    parts = np.array_split(axis.values, _RANGES)
    return [(f"{low:.4g} to {high:.4g}", part) for low, high, part in zip(ends, ends[1:], parts, strict=False)]

"""Which action a learnt policy takes where. It is asked about made-up users alone."""

import math
from collections.abc import Sequence
from itertools import groupby, product
from typing import Any, NamedTuple

import numpy as np

from privlsvi.core.arrays import Floats, Ints
from privlsvi.logs.columns import Column, Number
from privlsvi.logs.declaration import Declaration
from privlsvi.logs.outcome import Outcome
from privlsvi.logs.states import level_counts

MOST_LISTED = 40
_PROFILES = 300
_PIXELS = 120


class Axis(NamedTuple):
    """A column, or the step."""

    name: str
    values: Floats
    labels: list[str] | None  # None for a number.


class Influence(NamedTuple):
    place: int  # Of the axis.
    shares: Floats  # Of the actions, at each of its labels or at a number's two ends.

    @property
    def size(self) -> float:
        return np.ptp(self.shares, axis=0).max()


def axes_of(outcome: Outcome) -> list[Axis]:
    """The step comes last, even where there is only one."""
    horizon = outcome.declared.horizon
    step = Axis("earlier rows", np.arange(float(horizon)), list(map(str, range(horizon))))
    return [*(_axis(outcome.declared, column) for column in outcome.declared.state_columns), step]


def _axis(declared: Declaration, column: Column) -> Axis:
    if isinstance(column, Number):
        return Axis(column.name, np.linspace(column.low, column.high, _PIXELS), None)
    labels = declared.labels_of(column)
    return Axis(column.name, np.arange(float(len(labels))), labels)


def actions_of(outcome: Outcome, points: Floats) -> Ints:
    """For points (n, axes)."""
    return outcome.actions(points[:, -1].astype(np.int64), points[:, :-1])


def influences(outcome: Outcome) -> list[Influence]:
    """Of the axes that have several values, from the one that changes the action most."""
    axes = axes_of(outcome)
    rng = np.random.default_rng(0)
    points = np.column_stack([rng.choice(axis.values, _PROFILES) for axis in axes])
    found = []
    for place, axis in enumerate(axes):
        moved = points.copy()
        shares = []
        for moved[:, place] in axis.values[:MOST_LISTED] if axis.labels else axis.values[[0, -1]]:
            shares.append(np.bincount(actions_of(outcome, moved), minlength=len(outcome.declared.actions)) / _PROFILES)
        found.append(Influence(place, np.array(shares)))
    return sorted((each for each in found if len(each.shares) > 1), key=lambda each: -each.size)


def directions(outcome: Outcome, most: int) -> list[dict[str, Any]]:
    """A record for each of the columns that change the choice most, with the action toward which its values lead."""
    names = outcome.declared.action_column.labels
    axes = axes_of(outcome)
    records = []
    for place, shares in (each for each in influences(outcome)[:most] if each.size > 0.1):
        towards: dict[str, list[str]] = {}
        for label, lift in zip(axes[place].labels or ["low", "high"], shares - shares.mean(axis=0), strict=False):
            if lift.max() > 0.04:
                towards.setdefault(names[lift.argmax()], []).append(label)
        for action, labels in towards.items():
            records.append({"column": axes[place].name, "values": ", ".join(labels), "lead toward": action})
    return records


def can_be_listed(outcome: Outcome) -> bool:
    return not outcome.declared.numbers and math.prod(level_counts(outcome.declared)) <= MOST_LISTED


def listed(outcome: Outcome) -> list[dict[str, Any]]:
    """A record for each combination of categories."""
    *columns, step = axes_of(outcome)
    names = outcome.declared.action_column.labels
    records: list[Any] = []
    for levels in product(*(range(len(axis.values)) for axis in columns)):
        actions = actions_of(outcome, np.array([[*levels, h] for h in step.values]))
        record = {axis.name: (axis.labels or [])[level] for axis, level in zip(columns, levels, strict=True)}
        records.append(record | {"the policy's action": _over_steps([names[action] for action in actions])})
    return records


def _over_steps(names: Sequence[str]) -> str:
    stretches = [(name, [h for h, _ in members]) for name, members in groupby(enumerate(names), lambda each: each[1])]
    if len(stretches) == 1:
        return names[0]
    return "; ".join(
        f"{name} at step {steps[0]}" if len(steps) == 1 else f"{name} at steps {steps[0]} to {steps[-1]}"
        for name, steps in stretches
    )

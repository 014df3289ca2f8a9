"""A learnt policy's actions for new rows."""

from typing import Any

import numpy as np

from privlsvi.core.arrays import BLOCK_ENTRIES, Floats, Ints
from privlsvi.core.errors import InputError, warn
from privlsvi.logs.cells import numbers_of
from privlsvi.logs.columns import Level
from privlsvi.logs.log import as_source, naming
from privlsvi.logs.outcome import Outcome
from privlsvi.logs.rows import RowReader
from privlsvi.logs.sources import Piece, pieces
from privlsvi.logs.states import observations_of


def actions_at(outcome: Outcome, h: int, values: Floats) -> Ints:
    """For the values (n, columns) of the state's columns, with none missing."""
    task = outcome.study.task
    observations = observations_of(outcome.study.declared, task, values)
    parts = min(len(values), 1 + len(values) * task.actions * task.dimension // BLOCK_ENTRIES)
    return np.concatenate([outcome.policy(h, part) for part in np.array_split(observations, parts)])


def recommended(outcome: Outcome, rows: Any) -> list[Level | None]:
    declared = outcome.study.declared
    step = declared.step or "step"
    names = declared.state_names | ({step: "log.step"} if declared.horizon > 1 else {})
    source = as_source(rows)
    reader = RowReader(declared)
    found: list[Level | None] = []
    with naming(source):
        for piece in pieces(source, declared, names):
            values = reader.states(piece)
            steps = _steps(piece, step, declared.horizon, declared.decimal)
            whole = ~np.isnan(values).any(axis=1)
            actions = np.full(len(values), -1)
            for h in np.unique(steps[whole]).tolist():
                actions[whole & (steps == h)] = actions_at(outcome, h, values[whole & (steps == h)])
            found += [None if action < 0 else declared.actions[action] for action in actions.tolist()]
    for remark in reader.remarks():
        warn(remark)
    return found


def _steps(piece: Piece, name: str, horizon: int, mark: str) -> Ints:
    if horizon == 1:
        return np.zeros(len(piece.rows), dtype=np.int64)
    steps = numbers_of(piece.columns[name], mark)
    wrong = ~np.isin(steps, np.arange(horizon))
    if wrong.any():
        place = int(wrong.argmax())
        raise InputError(
            f"row {piece.rows[place]} has {piece.columns[name][place]!r} in {name!r}; it must be the number of the "
            f"user's earlier steps, from 0 to {horizon - 1}."
        )
    return steps.astype(np.int64)

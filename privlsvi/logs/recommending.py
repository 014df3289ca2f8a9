"""The verdict's actions for new rows."""

import re
from collections.abc import Sequence
from itertools import islice
from typing import Any, TextIO

import numpy as np

from privlsvi.core.arrays import Floats, Ints
from privlsvi.core.errors import InputError, warn
from privlsvi.logs.columns import Level
from privlsvi.logs.declaration import Declaration
from privlsvi.logs.faults import Kind
from privlsvi.logs.outcome import Outcome
from privlsvi.logs.rows import Keys, Part, RowReader, layout_of
from privlsvi.tables.cells import Cells, each_text, numbers
from privlsvi.tables.tables import SEPARATORS, Table, as_source, naming

EARLIER = "earlier_rows"
ADDED = "recommended"
_FORMULA = re.compile(r"\n(?=[-=+@\s])(?![-+][\d.,]+([eE][-+]?\d+)?\n)\s*[-=+@].")  # In a cell between line ends.


def recommended(outcome: Outcome, rows: Any) -> list[Level | None]:
    source = as_source(rows)
    with naming(source):
        places = _actions(outcome, _opened(outcome.declared, source))
    return np.array([*outcome.declared.actions, None], dtype=object)[places].tolist()


def write_recommended(outcome: Outcome, rows: Any, out: TextIO) -> None:
    """The rows as CSV, with one more column."""
    declared = outcome.declared
    with naming(rows):
        table = _opened(declared, rows)
        if ADDED in table.header:
            raise InputError(f"it has a column {ADDED} already; rename it.")
        lines: list[str] = []
        places = _actions(outcome, table, lines)
    separator = table.separator
    if declared.header:
        print(*_written(np.array([*table.header, ADDED], dtype=object), separator), sep=separator, file=out)
    actions = _written(np.array([*declared.action_column.labels, ""], dtype=object), separator)
    endings = [f"{separator}{action}\n" for action in actions]
    written = map(str.__add__, lines, map(endings.__getitem__, places.tolist()))
    while text := "".join(islice(written, 10_000)):
        out.write(text)


def _lines(columns: Sequence[Cells], separator: str) -> list[str]:
    return list(map(separator.join, zip(*(_written(cells, separator) for cells in columns), strict=True)))


def _written(cells: Cells, separator: str) -> list[str]:
    """As CSV cells. A spreadsheet would take some texts for formulas."""
    special = separator + '"\r\n'

    def guarded(text: str) -> str:
        text = "'" + text if _FORMULA.match(f"\n{text}\n") else text
        return '"' + text.replace('"', '""') + '"' if any(map(text.__contains__, special)) else text

    if cells.dtype != object:
        return np.where(np.isnan(cells), "", cells.astype(str)).tolist()
    texts = cells.tolist()
    needs_care = any(map("".join(texts).__contains__, special)) or _FORMULA.search("\n".join(["", *texts, ""]))
    return each_text(cells, guarded, object).tolist() if needs_care else texts


def _opened(declared: Declaration, source: Any) -> Table:
    """The rows may be saved otherwise than the log was. Its decimal mark holds only with its separator."""
    layout = layout_of(declared, source)
    layout = layout._replace(separators=layout.separators + SEPARATORS, takes_only_sheet=True)
    table = Table(source, declared.state_names, layout)
    if declared.decimal and declared.separator and table.separator != layout.separators[0]:
        return Table(source, declared.state_names, layout._replace(decimal=None))
    return table


def _actions(outcome: Outcome, table: Table, lines: list[str] | None = None) -> Ints:
    """-1 where there is none. The rows are added to `lines` as CSV, so that they are read once."""
    declared, found = outcome.declared, outcome.findings
    reader = RowReader(declared, table)
    steps, states = _read(declared, reader, table, lines)
    if late := np.count_nonzero(steps >= declared.horizon):
        warn(f"{late} rows come after the policy's {declared.horizon} steps, and get no action.")
    if found.verdict == "log":
        warn("the report's verdict is to keep the log's policy, so these actions of the learnt one are not advised.")
    actions = np.full(len(steps), -1)
    placed = steps < declared.horizon
    if found.verdict == "best_action" and not found.is_earlier:
        actions[placed] = found.best_action
        return actions
    for remark in reader.found.remarks():
        warn(remark)
    placed &= ~np.isnan(states).any(axis=1)
    actions[placed] = outcome.actions(steps[placed].astype(np.int64), states[placed])
    return actions


def _read(declared: Declaration, reader: RowReader, table: Table, lines: list[str] | None) -> tuple[Floats, Floats]:
    """Each row's step, which is NaN if it has no id, and its state."""
    ordering = _ordering(declared, table)
    user, step = (name if name in ordering else None for name in (declared.user, declared.step))
    keys: list[Keys] = []
    steps, states = [], []
    for part in reader.parts(dict.fromkeys([*declared.state_names, *ordering]), whole=lines is not None):
        if lines is not None:
            lines.extend(_lines(part.whole, table.separator))
        keys.append(reader.keys(part, user, step))
        steps.append(_earlier_rows(part, table) if EARLIER in ordering else np.zeros(len(part.rows)))
        states.append(reader.states(part))
    earlier = np.concatenate(steps)
    if user:
        users, order, _ = reader.ordered(keys, user, step)
        earlier[:] = np.nan
        earlier[order] = np.arange(len(order)) - np.searchsorted(users[order], users[order])
    if unordered := reader.found.remarks(Kind.UNORDERED):
        raise InputError(unordered[0])
    return earlier, np.concatenate(states)


def _ordering(declared: Declaration, table: Table) -> list[str]:
    """The columns that tell each row's step."""
    if declared.horizon == 1:
        return []
    if table.has(EARLIER):
        return [EARLIER]
    if not table.has(str(declared.user)):
        raise InputError(
            f"the action depends on the step, so give each user's rows so far, with the column {declared.user!r}; "
            f"or give a column {EARLIER}, with the number of the user's earlier rows."
        )
    return [name for name in (declared.user, declared.step) if name and table.has(name)]


def _earlier_rows(part: Part, table: Table) -> Floats:
    steps = numbers(part.cells[EARLIER], table.mark)
    wrong = ~(steps >= 0) | (steps != np.floor(steps))
    if wrong.any():
        raise InputError(f"row {part.rows[wrong][0]} has no whole number from 0 in {EARLIER!r}.")
    return steps

"""Signs that a table, though it can be read, does not mean what its reading says."""

import math
import re
from collections.abc import Sequence

import numpy as np

from privlsvi.core.errors import InputError, warn
from privlsvi.mdp.tables.columns import Column, TextColumn

_FEW_ROWS = 20  # Below this, values may well all differ by chance.
_IDENTIFIER = re.compile(r"(?i:(.*[\W_])?(id|uid|mrn))|.*[a-z]I[dD]")
_ROW_NUMBER = re.compile(r"|(.*[\W_])?index|unnamed: 0", re.IGNORECASE)
_WITH_UNIT = re.compile(r"[-+]?\d[\d.,]* ?([^\d\s.,].*)")
_SUMMARY = re.compile(r"((grand|sub) ?)?totals?:?|sum:?|mean:?|average:?", re.IGNORECASE)
_OF_A_LOG = re.compile(r"rewards?|propensity(.score)?", re.IGNORECASE)
_ACTION = re.compile(r"action|arm|treatment", re.IGNORECASE)
_OUTCOME = re.compile(r"outcome|click(ed)?|response|success|conver(ted|sion)", re.IGNORECASE)


def identifies(column: TextColumn) -> bool:
    """Whether its values tell the rows apart, and so say nothing of another row."""
    rows = sum(cell not in column.gaps for cell in column.cells)
    distinct = len(column.spellings)
    if column.declared or distinct < 2 or distinct <= len(column.cells) / 2:
        return False
    named = bool(_IDENTIFIER.fullmatch(column.name))
    numbered = bool(_ROW_NUMBER.fullmatch(column.name))
    if not column.marks:
        slips = min(each.count(None) for each in column.readings.values())
        mostly_numbers = slips <= distinct / 10 or all(map(_WITH_UNIT.fullmatch, column.spellings))
        return named or (not mostly_numbers and (numbered or rows >= _FEW_ROWS or distinct == rows > 5))
    values = np.array(column.readings[column.marks[0]], dtype=float)
    if (values % 1).any():
        return False
    counts_the_rows = rows >= _FEW_ROWS and distinct == rows == np.ptp(values) + 1
    is_plain_index = column.name.lower() in ("", "index", "unnamed: 0") or (np.diff(values) > 0).all()
    return bool(named or counts_the_rows or (numbered and distinct == rows and is_plain_index))


def require_no_summary_row(label: Column, others: Sequence[Column], line: int) -> None:
    """Of the last row, which stands on `line`."""
    columns = [label, *others]
    alone = [each for each in columns if (each.values == each.values[-1]).sum() == 1]
    worded = any(_SUMMARY.fullmatch(str(each.values[-1])) for each in alone)
    summed = len(label.values) > 4 and any(
        each.is_numeric and math.isclose(each.values[-1], each.values[:-1].sum(), rel_tol=1e-6) for each in alone
    )
    if summed and (worded or any(each is label for each in alone)):
        raise InputError(f"row {line}, the last, is the sum of the rows above it, and no user; remove it.")
    if worded or (summed and len(label.values) >= _FEW_ROWS):
        warn(f"row {line}, the last of the table, looks like a total or a mean of the others; if it is, remove it.")


def warn_of_merged_arms(text: TextColumn, label: Column) -> None:
    seen: dict[float, str] = {}
    for cell, value in dict(zip(text.cells, label.values.tolist(), strict=True)).items():
        first = seen.setdefault(value, cell)
        if len({re.sub(r"[.,]0$", "", each) for each in (first, cell)}) > 1:
            warn(
                f"the labels {first!r} and {cell!r} are read as one number, and so as one arm; "
                f"if they are two codes, add {label.name!r} to env.categorical."
            )
            return


def warn_of_units(text: TextColumn) -> None:
    units = [_WITH_UNIT.fullmatch(each) for each in text.spellings]
    if not text.declared and len(units) > 2 and all(units) and len({each[1].lower() for each in units if each}) == 1:
        warn(
            f"column {text.name} holds numbers with a unit, such as {text.spellings[0]!r}, and each is read as a "
            f"category of its own; remove the unit, or if that is meant, add {text.name!r} to env.categorical."
        )


def warn_of_an_outlier(column: Column) -> None:
    values = np.unique(column.values)
    if len(values) < 4:
        return
    widest = int(np.diff(values).argmax())
    above = (column.values > values[widest]).mean()
    usual, odd = (values[: widest + 1], values[-1]) if above < 0.5 else (values[widest + 1 :], values[0])
    if min(above, 1 - above) <= 0.1 and len(usual) > 2 and np.ptp(usual) < 0.1 * np.ptp(values):
        warn(
            f"column {column.name} has the value {odd:g}, far from the others, which run from {usual[0]:g} to "
            f"{usual[-1]:g} and are left almost equal once it is scaled; if it stands for a missing value, blank it "
            "and set env.missing."
        )


def warn_if_a_log(label: str, others: Sequence[str]) -> None:
    for name in others:
        if _OF_A_LOG.fullmatch(name) or (_ACTION.fullmatch(label) and _OUTCOME.fullmatch(name)):
            warn(
                f"the column {name} suggests a log, in which {label} is the action that was taken and not the right "
                "one. A Dataset pays for copying the label; to learn from a log, see docs/logs.md."
            )
            return

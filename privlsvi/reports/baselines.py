"""Each row's regret as a multiple of a baseline row's, paired by seed."""

from collections.abc import Sequence

import numpy as np

from privlsvi.arrays import Floats
from privlsvi.common.errors import InputError
from privlsvi.reports.choice import Selector, resolved, select
from privlsvi.reports.intervals import Ratio, paired_ratio
from privlsvi.reports.naming import Entry, differences, is_task, name, split


def by_seed(rows: Sequence[Entry]) -> tuple[list[int], Floats, Floats]:
    """The seeds that all these rows have, and on them the regrets and update counts (rows, seeds)."""
    seeds = sorted(set.intersection(*({run.seed for run in row.runs} for row in rows)))
    runs = [[run for run in sorted(row.runs, key=lambda run: run.seed) if run.seed in seeds] for row in rows]
    regrets = np.array([[run.regret for run in each] for each in runs], dtype=float)
    return seeds, regrets, np.array([[len(run.updates) for run in each] for each in runs], dtype=float)


def baselines(rows: Sequence[Entry], everything: Sequence[Entry], selector: Selector) -> list[Entry | None]:
    """For each row, the selected row that has its task and is otherwise most like it."""
    fixed = resolved(selector, everything, "baseline")
    free = [key for key in differences(everything) if key not in fixed]
    task, others = [key for key in free if is_task(key)], [key for key in free if not is_task(key) and key != "label"]
    candidates = split(select(everything, [selector], "baseline"), task)
    found: list[Entry | None] = []
    for row in rows:
        same_task = candidates.get(name(row.chosen, task), [])
        distances = [sum(row.chosen.get(key) != each.chosen.get(key) for key in others) for each in same_task]
        least = min(distances, default=0)
        nearest = [each for each, distance in zip(same_task, distances, strict=True) if distance == least]
        if len(nearest) > 1 and not any(each is row for each in nearest):
            raise InputError(
                f"report.baseline matches {len(nearest)} rows that differ in {', '.join(differences(nearest))}; "
                "add one of those keys to it."
            )
        found.append(row if len(nearest) > 1 else nearest[0] if nearest else None)
    return found


def ratio(row: Entry, baseline: Entry | None) -> Ratio | None:
    if baseline is row:
        return Ratio(1.0, None, None)
    return None if baseline is None else paired_ratio(*by_seed([row, baseline])[1])

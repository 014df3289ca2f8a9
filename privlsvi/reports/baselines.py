"""Rows against each other, paired by seed: each against its baseline, and all against the best of their task."""

from collections.abc import Callable, Sequence

import numpy as np

from privlsvi.core.arrays import Floats
from privlsvi.core.errors import InputError
from privlsvi.reports.cells import Blank
from privlsvi.reports.choice import Selector, resolved, select
from privlsvi.reports.intervals import Difference, Ratio, paired_difference, paired_ratio
from privlsvi.reports.naming import NamedRow, differences, is_task, split
from privlsvi.sim.run import Run

Score = Callable[[Run], float | None]


def regret_of(run: Run) -> float | None:
    return run.regret


def by_seed(rows: Sequence[NamedRow], of: Score = regret_of) -> tuple[list[int], Floats]:
    """The seeds that all these rows have, and on them a number of each run (rows, seeds)."""
    seeds = sorted(set.intersection(*({run.seed for run in row.runs} for row in rows)))
    runs = [[run for run in sorted(row.runs, key=lambda run: run.seed) if run.seed in seeds] for row in rows]
    return seeds, np.array([[of(run) for run in each] for each in runs], dtype=float)


def baselines(rows: Sequence[NamedRow], everything: Sequence[NamedRow], selector: Selector) -> list[NamedRow | None]:
    """For each row, the selected row that has its task and is otherwise most like it."""
    fixed = resolved(selector, everything, "baseline")
    free = [key for key in differences(everything) if key not in fixed]
    task = [key for key in free if is_task(key)]
    others = [key for key in free if not is_task(key) and key != "label"]
    candidates = select(everything, [selector], "baseline")

    def agree(row: NamedRow, other: NamedRow, key: str) -> bool:
        """A run without privacy has no delta, and so serves for any."""
        return row.chosen.get(key) == other.chosen.get(key) or (key == "privacy.delta" and key not in other.chosen)

    found: list[NamedRow | None] = []
    for row in rows:
        same_task = [each for each in candidates if all(agree(row, each, key) for key in task)]
        distances = [sum(not agree(row, each, key) for key in others) for each in same_task]
        least = min(distances, default=0)
        nearest = [each for each, distance in zip(same_task, distances, strict=True) if distance == least]
        if len(nearest) > 1 and not any(each is row for each in nearest):
            raise InputError(
                f"report.baseline matches {len(nearest)} rows that differ in {', '.join(differences(nearest))}; "
                "add one of those keys to it."
            )
        found.append(row if len(nearest) > 1 else nearest[0] if nearest else None)
    return found


def ratio_of(values: Floats, baseline: Floats) -> Ratio | Blank:
    if not len(values):
        return Blank("no shared seed")
    if np.isnan([values, baseline]).any():
        return Blank("regret unknown")
    return paired_ratio(values, baseline) or Blank("baseline has no regret")


def ratio(row: NamedRow, baseline: NamedRow | None) -> Ratio | Blank:
    if baseline is row and all(run.regret is not None for run in row.runs):
        return Ratio(1.0, None, None)
    return Blank("no baseline") if baseline is None else ratio_of(*by_seed([row, baseline])[1])


def difference(row: NamedRow, baseline: NamedRow | None, of: Score) -> Difference | Blank:
    if baseline is None:
        return Blank("no baseline")
    if baseline is row:
        return Difference(0.0, None)
    return paired_difference(*by_seed([row, baseline], of)[1]) or Blank("no shared seed")


def best_rows(rows: Sequence[NamedRow], of: Score) -> set[int]:
    """The ids of each task's best row, and of those that tie with it. Regret is best when low, a return when high."""
    rivals = [row for row in rows if row.runs and row.row.settings.get("privacy.add_noise") is not False]
    rivals = [row for row in rivals if of(row.runs[0]) is not None]
    best = set[int]()
    for members in split(rivals, list(filter(is_task, differences(rivals)))).values():
        means = np.array([by_seed([row], of)[1].mean() for row in members]) * (1 if of is regret_of else -1)
        leaders = [row for row, mean in zip(members, means, strict=True) if mean == means.min()]
        for row in members if len(members) > 1 else ():
            found = [ratio(row, each) if of is regret_of else difference(row, each, of) for each in leaders]
            if any(row is each for each in leaders) or any(getattr(each, "tie", False) for each in found):
                best.add(id(row))
    return best

"""What a table can say of each row: alone, against its baseline, and against the best of its task."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from privlsvi.core.arrays import four_digits
from privlsvi.core.errors import InputError
from privlsvi.reports.inputs import Run
from privlsvi.reports.intervals import Estimate, interval, paired_difference, paired_ratio
from privlsvi.reports.tidy import by_seed, differences, is_task, rows_of, split

MEASURES = (
    *("seeds", "regret", "median_regret", "stalled", "ratio", "mean_return", "updates", "releases", "bound", "lambda"),
    *("final_gap", "last_value", "greedy_value", "best_value", "return_difference", "last_difference"),
    *("optimal_value", "random_regret", "worst_seed", "width_growth", "plays", "marks"),
)
AGAINST_A_BASELINE = {"ratio": "regret", "return_difference": "mean_return", "last_difference": "last_value"}
MARKS = {
    "†": "no theorem bounds the updates (rayleigh has one for alpha > c); this has no bearing on privacy",
    "‡": "a tuned value lies at the edge of its grid",
    "§": "max_updates froze the policy",
    "¶": "a control with the private lambda and no noise: NOT private",
    "*": "some seeds stalled, with far more regret than the others in the last half; all_rows.csv counts them",
    "°": "some or all seeds never updated, and so played the untrained policy",
    "!": "some runs failed or are missing, so the row has fewer seeds",
}
_OVER_SEEDS = ("regret", "mean_return", "updates", "releases", "final_gap", "last_value", "greedy_value", "best_value")


def measures(runs: pd.DataFrame) -> pd.DataFrame:
    """A line for each row. The comparisons with a baseline are left empty."""
    lines = {row: _measures(own) for row, own in runs.groupby(level=0, sort=False)}
    return pd.DataFrame(list(lines.values()), index=list(lines), columns=list(MEASURES), dtype=object)


def _measures(runs: pd.DataFrame) -> dict[str, Any]:
    row = runs.source.iloc[0]
    if not row.runs:
        return {"seeds": 0, "marks": "!" if row.missing else ""}
    regrets = runs.regret.to_numpy(float)
    median = float(np.median(regrets))
    stalled = None if math.isnan(median) else _stalled(row.runs, median)
    applies = (
        "switching.alpha" in row.settings and runs.update_bound.isna().any(),
        row.at_edge,
        runs.frozen.any(),
        row.settings.get("privacy.add_noise") is False,
        stalled,
        (runs.updates == 0).any(),
        row.missing,
    )
    optimum = interval(runs.optimal_value)
    return {name: interval(runs[name]) for name in _OVER_SEEDS} | {
        "seeds": len(runs),
        "median_regret": median,
        "stalled": stalled,
        "bound": _mean(runs.update_bound),
        "lambda": _mean(runs["lambda"]),
        # With fewer digits, a precise return beside it would seem to exceed it.
        "optimal_value": optimum
        if runs.optimal_value.nunique() != 1
        else Estimate(_mean(runs.optimal_value), digits=6),
        "random_regret": _mean(random_gaps(runs) * row.runs[0].episodes),
        "worst_seed": float(regrets.max() / median) if median else None,
        "width_growth": _width_growth(row.runs),
        "plays": "randomised" if runs.randomised.any() else "deterministic",
        "marks": "".join(mark for mark, shown in zip(MARKS, applies, strict=True) if shown),
    }


def random_gaps(runs: pd.DataFrame) -> "pd.Series[float]":
    """The regret of a uniformly random policy in one episode."""
    return runs.optimal_value.astype(float) - runs.random_value.astype(float)


def _mean(column: "pd.Series[Any]") -> float:
    """For numbers that differ between seeds only if each has its own instance. Equal ones stay exact."""
    values = column.to_numpy(float)
    return float(values[0] if (values == values[0]).all() else values.mean())


def _stalled(runs: Sequence[Run], median: float) -> int:
    """The seeds with far more regret than the others in the last half, unless that is harmless late exploring."""
    late = np.array([np.diff(run.regret_at([run.episodes / 2, run.episodes])).item() for run in runs])
    random = np.array([run.episodes / 2 * ((run.optimal_value or 0) - (run.random_value or 0)) for run in runs])
    unusual = late > max(median, 5 * np.median(late))
    harmful = (late > 5 * median) | (late > random / 100)
    return int(np.count_nonzero(unusual & harmful))


def _width_growth(runs: Sequence[Run]) -> float | None:
    found = [run.nonprivate_diagnostics for run in runs]
    growths = [each for one in found for each in (*one.clean_growth, one.final_growth) if each is not None]
    return math.sqrt(four_digits(max(growths))) if growths else None


def baselines(
    runs: pd.DataFrame, everything: pd.DataFrame, candidates: pd.DataFrame, fixed: Sequence[str]
) -> dict[int, int | None]:
    """For each row, the candidate that has its task and is otherwise most like it."""
    free = [key for key in differences(everything) if key not in (*fixed, "label")]
    offered = rows_of(candidates)[free]
    of_the_task = np.array(list(map(is_task, free)), dtype=bool)
    # A run without privacy has no delta, and so serves for any.
    excused = (offered.to_numpy() == "") & (offered.columns == "privacy.delta")
    rows = rows_of(runs)
    found = {}
    for row, settings in zip(rows.index, rows[free].to_numpy(), strict=True):
        unlike = (offered.to_numpy() != settings) & ~excused
        distances = pd.Series(unlike.sum(axis=1), offered.index)[~unlike[:, of_the_task].any(axis=1)]
        nearest = distances.index[distances == distances.min()]
        if len(nearest) > 1 and row not in nearest:
            keys = ", ".join(differences(everything.loc[nearest]))
            raise InputError(
                f"report.baseline matches {len(nearest)} rows that differ in {keys}; add one of those keys to it."
            )
        found[row] = row if row in nearest else min(nearest, default=None)
    return found


def _compared(samples: pd.DataFrame, measure: str, row: int, other: int | None) -> Estimate:
    if other is None:
        return Estimate(reason="no baseline")
    if measure != "regret":
        return Estimate(0.0, (math.nan,)) if other == row else paired_difference(samples.loc[row], samples.loc[other])
    if other == row and samples.loc[row].count():
        return Estimate(1.0, (math.nan, math.nan))
    return paired_ratio(samples.loc[row], samples.loc[other])


def against(everything: pd.DataFrame, measure: str, baseline_of: dict[int, int | None]) -> "pd.Series[Any]":
    """Regret as a ratio, and a return as a difference."""
    samples = by_seed(everything, measure)
    return pd.Series({row: _compared(samples, measure, row, other) for row, other in baseline_of.items()}, dtype=object)


def best_rows(runs: pd.DataFrame, measure: str, within: Sequence[str]) -> list[int]:
    """The best of each task and value of the keys `within`, and those that tie with it. Controls do not compete."""
    controls = np.array([row.settings.get("privacy.add_noise") is False for row in runs.source])
    rivals = runs[runs[measure].notna() & ~controls]
    samples = by_seed(rivals, measure)
    losses = samples.mean(axis=1) * (1 if measure == "regret" else -1)
    best = []
    for task in split(rows_of(rivals), list({*filter(is_task, differences(rivals)), *within})):
        leaders = task.index[losses[task.index] == losses[task.index].min()]
        # One seed shows nothing to be the best.
        if len(task) > 1 and samples.loc[leaders].count(axis=1).min() > 1:
            best += [row for row in task.index if not all(_is_beaten(samples, measure, row, by) for by in leaders)]
    return best


def _is_beaten(samples: pd.DataFrame, measure: str, row: int, by: int) -> bool:
    compared = _compared(samples, measure, row, by)
    if compared.reason:  # There is no ratio to a row with no regret.
        compared = paired_difference(samples.loc[row], samples.loc[by])
    return row != by and not compared.tie

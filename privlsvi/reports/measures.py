"""What a table can say of a row's runs."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from privlsvi.experiments.results import Row
from privlsvi.experiments.store import rounded
from privlsvi.reports.intervals import interval
from privlsvi.sim.run import Run

MARKS = {
    "†": "no theorem bounds the updates (rayleigh has one for alpha > c); this has no bearing on privacy",
    "‡": "a tuned value lies at the edge of its grid",
    "§": "max_updates froze the policy",
    "¶": "a control with the private lambda and no noise: NOT private",
    "*": "some seeds stalled, with far more regret than the others in the last half; all_rows.csv counts them",
    "!": "some runs failed or are missing, so the row has fewer seeds",
}


def marks(row: Row) -> str:
    applies = (
        "switching.check_every" in row.settings and any(run.update_bound is None for run in row.runs),
        row.at_edge,
        any(run.frozen for run in row.runs),
        row.settings.get("privacy.add_noise") is False,
        _stalled(row),
        row.missing,
    )
    return "".join(mark for mark, shown in zip(MARKS, applies, strict=True) if shown)


def random_gap(run: Run) -> float | None:
    return None if run.optimal_value is None or run.random_value is None else run.optimal_value - run.random_value


def _width_growth(row: Row) -> float | None:
    found = [run.nonprivate_diagnostics for run in row.runs]
    growths = [each for one in found for each in (*one.clean_growth, one.final_growth) if each is not None]
    return math.sqrt(rounded(max(growths))) if growths else None


def _worst_seed(row: Row) -> float | None:
    median = _median_regret(row)
    return max(run.regret or 0 for run in row.runs) / median if median else None


def _median_regret(row: Row) -> float | None:
    regrets = np.array([run.regret for run in row.runs], dtype=float)
    return float(np.median(regrets)) if len(regrets) and not np.isnan(regrets).any() else None


def _stalled(row: Row) -> int | None:
    """The seeds whose regret over the last half exceeds the median total, and five times the median over that half."""
    median = _median_regret(row)
    if median is None:
        return None
    late = np.array([np.diff(run.regret_at(np.array([run.episodes / 2, run.episodes]))).item() for run in row.runs])
    return int(np.count_nonzero(late > max(median, 5 * np.median(late))))


def _plays(row: Row) -> str | None:
    if not row.runs:
        return None
    return "randomised" if any(run.randomised for run in row.runs) else "deterministic"


def _over_seeds(of: Callable[[Run], float | None]) -> Callable[[Row], Any]:
    return lambda row: interval([of(run) for run in row.runs])


def _mean(of: Callable[[Run], float | None]) -> Callable[[Row], float | None]:
    """For numbers that differ between seeds only if each has its own instance."""

    def measure(row: Row) -> float | None:
        values = [of(run) for run in row.runs]
        if not values or None in values:
            return None
        return values[0] if len(set(values)) == 1 else float(np.mean(np.array(values, dtype=float)))

    return measure


MEASURES: dict[str, Callable[[Row], Any]] = {
    "seeds": lambda row: len(row.runs),
    "regret": _over_seeds(lambda run: run.regret),
    "median_regret": _median_regret,
    "stalled": _stalled,
    "ratio": lambda row: None,  # This and the differences need the baseline, and the table fills them in.
    "mean_return": _over_seeds(lambda run: run.mean_return),
    "updates": _over_seeds(lambda run: len(run.updates)),
    "releases": _over_seeds(lambda run: run.releases),
    "bound": _mean(lambda run: run.update_bound),
    "lambda": _mean(lambda run: run.ridge),
    "final_gap": _over_seeds(lambda run: run.gaps[-1] if run.gaps else None),
    "last_value": _over_seeds(lambda run: run.last_value),
    "greedy_value": _over_seeds(lambda run: run.greedy_value),
    "return_difference": lambda row: None,
    "last_difference": lambda row: None,
    "optimal_value": _mean(lambda run: run.optimal_value),
    "random_regret": _mean(lambda run: None if (gap := random_gap(run)) is None else gap * run.episodes),
    "worst_seed": _worst_seed,
    "width_growth": _width_growth,
    "plays": _plays,
    "marks": marks,
}

"""Tables derived from several rows: the rules at equal updates, and growth rates in K."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from privlsvi.core.arrays import Floats
from privlsvi.reports.cells import PLAIN_NUMBER
from privlsvi.reports.intervals import Estimate, interval, paired_ratio
from privlsvi.reports.tables import setting_columns, shared_settings
from privlsvi.reports.tidy import TUNED, as_run, by_seed, differences, names, rows_of, split, symbol

WIDEST_JUMP = 3  # In updates or in regret, between two settings that are interpolated.
ALONG_A_CURVE = ("switching.alpha", "switching.count", "switching.start")
EQUAL_UPDATES_NOTE = (
    "Regret (mean ± 95% interval) at equal mean updates, and its ratio to the first rule's, paired by seed. It is "
    f"interpolated on log-log axes between two settings of a rule, if they lie within a factor of {WIDEST_JUMP}."
)
FITS_NOTE = (
    "Least-squares slopes for each seed (mean ± 95% interval): of ln regret in ln K, and of updates in ln K. "
    "The tail is the three largest K."
)


def curve_names(runs: pd.DataFrame, keys: Sequence[str], printed: bool) -> "pd.Series[Any]":
    """Rows that agree on `keys` and differ in one number of their rule are one curve, and so get one name."""
    found = []
    for members in split(rows_of(runs), keys):
        numbers = [key for key in ALONG_A_CURVE if key in differences(members)]
        found.append(names(runs, [*keys, *numbers[1:]], printed)[members.index])
    return pd.concat(found)


def _regrets_at(regrets: pd.DataFrame, counts: "pd.Series[float]", updates: float) -> "pd.Series[float] | str":
    """By seed, on the curve whose rows have these increasing mean updates. Or else the reason why there are none."""
    if not counts.iloc[0] <= updates <= counts.iloc[-1]:
        return "out of range"
    upper = int(counts.searchsorted(updates))
    ends = counts.iloc[[upper if counts.iloc[upper] == updates else upper - 1, upper]]
    pair = regrets.loc[ends.index].dropna(axis=1)
    if pair.empty:
        return "no shared seed" if regrets.loc[ends.index].notna().any(axis=None) else "regret unknown"
    start, end = np.log1p(ends.to_numpy())
    if end - start > np.log(WIDEST_JUMP) or pair.mean(axis=1).max() > WIDEST_JUMP * pair.mean(axis=1).min():
        return "too far apart"
    share = (np.log1p(updates) - start) / (end - start) if end > start else 0.0
    return (pair.iloc[0] ** (1 - share) * pair.iloc[1] ** share).reindex(regrets.columns)


def equal_updates(runs: pd.DataFrame, printed: bool = False) -> list[dict[str, Any]]:
    """Compared at each update count of the first rule, and of each with one setting. Rayleigh comes first."""
    varied = differences(runs, ["switching.rule"])
    of_rules = [key for key in varied if key.startswith("switching.") or key == "privacy.max_releases"]
    keys = [key for key in varied if key not in (*of_rules, "label")]
    of_curves = sorted((key for key in of_rules if key not in ALONG_A_CURVE), key="switching.rule".__ne__)
    settings = setting_columns(shared_settings(runs), keys, printed)
    records = []
    for task in split(runs, keys):
        counts = task.updates.groupby(level=0).mean().sort_values(kind="stable")
        every = dict(list(counts.groupby(curve_names(task, of_curves, printed))))
        # A first rule that meets no other would leave the rest without a ratio.
        meeting = [name for name, own in every.items() if sum(_overlap(own, other) for other in every.values()) > 1]
        curves = {name: every[name] for name in sorted(meeting, key=lambda name: not str(name).startswith("rayleigh"))}
        anchors = {count for place, own in enumerate(curves.values()) if place == 0 or len(own) == 1 for count in own}
        regrets = by_seed(task, "regret")
        for updates in sorted(anchors):
            found = {str(name): _regrets_at(regrets, own, updates) for name, own in curves.items()}
            if sum(not isinstance(each, str) for each in found.values()) > 1:
                records.append(settings[task.index[0]] | {"updates": updates} | _beside(found))
    return records


def _overlap(counts: "pd.Series[float]", others: "pd.Series[float]") -> bool:
    return counts.min() <= others.max() and others.min() <= counts.max()


def _beside(found: dict[str, "pd.Series[float] | str"]) -> dict[str, Estimate | None]:
    """Each curve's regret, and its ratio to the first one's."""
    first = next(iter(found.values()))
    cells = {}
    for place, (name, regrets) in enumerate(found.items()):
        cells[name] = Estimate(reason=regrets) if isinstance(regrets, str) else interval(regrets.dropna())
        if place and isinstance(regrets, str):
            cells[f"{name} ratio"] = cells[name]
        elif place:
            cells[f"{name} ratio"] = (
                Estimate(reason="no baseline") if isinstance(first, str) else paired_ratio(regrets, first)
            )
    return cells


def series_along(runs: pd.DataFrame, key: str) -> list[pd.DataFrame]:
    """The groups of rows in which only the finite number `key` varies. Each is in order, with that number as `x`."""
    if key not in differences(runs):
        return []
    texts = as_run(runs)[key][rows_of(runs)[key] != TUNED]
    numeric = runs.assign(x=texts[[bool(PLAIN_NUMBER.fullmatch(text)) for text in texts]].astype(float))
    numeric = numeric[np.isfinite(numeric.x)]
    groups = split(numeric, [other for other in differences(numeric) if other != key])
    return [each.sort_values("x", kind="stable") for each in groups if each.x.nunique() > 1]


def fits(runs: pd.DataFrame, printed: bool = False) -> list[dict[str, Any]]:
    """Where K is swept: the exponent of regret, and the slope of updates in ln K."""
    series = series_along(runs, "episodes")
    keys = [key for key in differences(runs) if key != "episodes"]
    settings = setting_columns(shared_settings(runs), keys, printed)
    records = []
    for members in series:
        x = np.log(rows_of(members).x.to_numpy())
        updates = by_seed(members, "updates").dropna(axis=1)
        regrets = by_seed(members, "regret")[updates.columns]
        logs = np.log(regrets.where(regrets > 0).to_numpy())
        tail = len(x) > 3
        slopes = {
            "regret_exponent": _slope(x, logs),
            "tail_exponent": _slope(x[-3:], logs[-3:]) if tail else None,
            "updates_per_ln_K": _slope(x, updates.to_numpy()),
            "tail_updates_per_ln_K": _slope(x[-3:], updates.to_numpy()[-3:]) if tail else None,
        }
        named = {symbol(name) if printed else name: slope for name, slope in slopes.items()}
        records.append(settings[members.index[0]] | named)
    return records


def _slope(x: Floats, values: Floats) -> Estimate | None:
    if not values.size or not np.isfinite(values).all():
        return Estimate(reason="regret 0 or unknown" if values.size else "no shared seed")
    return interval(np.polyfit(x, values - values[0], 1)[0] + 0.0)  # A flat series gets 0, not a rounding error.

"""Tables derived from several rows: the rules at equal updates, and growth rates in K."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import Any

import numpy as np

from privlsvi.core.arrays import Floats
from privlsvi.reports.baselines import by_seed, ratio_of
from privlsvi.reports.cells import Blank, Named
from privlsvi.reports.intervals import Interval, Ratio, interval
from privlsvi.reports.naming import BY_METHOD, TUNED, NamedRow, differences, group, name, split
from privlsvi.reports.tables import setting_columns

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


def mean_updates(row: NamedRow) -> float:
    return float(np.mean([len(run.updates) for run in row.runs]))


def chosen_columns(row: NamedRow, keys: Sequence[str]) -> dict[str, Any]:
    """The settings that a group of rows shares."""
    shared = {key: row.row.settings[key] if value == BY_METHOD else value for key, value in row.chosen.items()}
    return setting_columns(shared, keys)


def _regrets_at(curve: list[NamedRow], updates: float) -> dict[int, float] | Blank:
    """By seed."""
    counts = [mean_updates(row) for row in curve]
    if not counts[0] <= updates <= counts[-1]:
        return Blank("out of range")
    upper = bisect_left(counts, updates)
    lower = upper if counts[upper] == updates else upper - 1
    seeds, regrets = by_seed([curve[lower], curve[upper]])
    start, end = np.log1p([counts[lower], counts[upper]])
    if not seeds or np.isnan(regrets).any():
        return Blank("regret unknown" if seeds else "no shared seed")
    if end - start > np.log(WIDEST_JUMP) or regrets.mean(axis=1).max() > WIDEST_JUMP * regrets.mean(axis=1).min():
        return Blank("too far apart")
    share = (np.log1p(updates) - start) / (end - start) if end > start else 0.0
    return dict(zip(seeds, (regrets[0] ** (1 - share) * regrets[1] ** share).tolist(), strict=True))


def curves_of(rows: Sequence[NamedRow], keys: Sequence[str]) -> dict[str, list[NamedRow]]:
    """Rows that agree on `keys` and differ in one number of their rule, in order of updates. Any other gets a curve."""
    pairs = []
    for members in split(rows, keys).values():
        along_key, *others = [key for key in ALONG_A_CURVE if key in differences(members)] or [""]
        members.sort(key=lambda row: (mean_updates(row), repr(row.chosen.get(along_key))))
        pairs += [(name(row.chosen, [*keys, *others]), row) for row in members]
    return group(pairs)


def _overlap(curve: list[NamedRow], other: list[NamedRow]) -> bool:
    return mean_updates(curve[0]) <= mean_updates(other[-1]) and mean_updates(other[0]) <= mean_updates(curve[-1])


def _ratio(regrets: dict[int, float] | Blank, first: dict[int, float] | Blank) -> Ratio | Blank:
    if isinstance(regrets, Blank) or isinstance(first, Blank):
        return regrets if isinstance(regrets, Blank) else Blank("no baseline")
    return ratio_of(*(np.array([each[seed] for seed in first if seed in regrets]) for each in (regrets, first)))


def equal_updates(rows: Sequence[NamedRow]) -> list[dict[str, Any]]:
    """Compared at each update count of the first rule, and of each with one setting. Rayleigh comes first."""
    varied = differences(rows)
    keys = [key for key in varied if not key.startswith("switching.") and key not in ("label", "privacy.max_releases")]
    of_curve = [
        "switching.rule",
        *(key for key in varied if key not in (*keys, *ALONG_A_CURVE, "label", "switching.rule")),
    ]
    records = []
    for members in split(rows, keys).values():
        every = dict(
            sorted(curves_of(members, of_curve).items(), key=lambda item: (not item[0].startswith("rayleigh"), item[0]))
        )
        # A first rule that meets no other would leave the rest without a ratio.
        curves = {
            label: curve
            for label, curve in every.items()
            if any(other is not curve and _overlap(curve, other) for other in every.values())
        }
        anchors = [row for index, curve in enumerate(curves.values()) if index == 0 or len(curve) == 1 for row in curve]
        for updates in sorted({mean_updates(row) for row in anchors}):
            found = {label: _regrets_at(curve, updates) for label, curve in curves.items()}
            if sum(isinstance(each, dict) for each in found.values()) < 2:
                continue
            record = chosen_columns(members[0], keys) | {"updates": updates}
            first = next(iter(found.values()))
            for label, regrets in found.items():
                record[label] = regrets if isinstance(regrets, Blank) else interval(list(regrets.values()))
                if first is not regrets:
                    record[Named(f"{label} ratio", f"{getattr(label, 'typeset', label)} ratio")] = _ratio(
                        regrets, first
                    )
            records.append(record)
    return records


def along(rows: Sequence[NamedRow], key: str) -> tuple[list[str], dict[str, list[NamedRow]]]:
    """The other keys that vary, and the series of rows in which only the number `key` does."""
    numeric = [row for row in rows if type(row.row.settings.get(key)) in (int, float) and row.chosen[key] != TUNED]
    numeric = [row for row in numeric if np.isfinite(row.row.settings[key])]
    keys = [other for other in differences(numeric) if other != key]
    series = {
        label: sorted(each, key=lambda row: row.row.settings[key]) for label, each in split(numeric, keys).items()
    }
    return keys, {label: each for label, each in series.items() if len({row.row.settings[key] for row in each}) > 1}


def fits(rows: Sequence[NamedRow]) -> list[dict[str, Any]]:
    """Where K is swept: the exponent of regret, and the slope of updates in ln K."""

    def slope(x: Floats, values: Floats) -> Interval | Blank | None:
        if not values.size or not np.isfinite(values).all():
            return Blank("regret 0 or unknown" if values.size else "no shared seed")
        return interval(np.polyfit(x, values - values[0], 1)[0] + 0.0)  # A flat series gets 0, not a rounding error.

    keys, series = along(rows, "episodes")
    records = []
    for members in series.values():
        log_episodes = np.log([row.chosen["episodes"] for row in members])
        regrets = by_seed(members)[1]
        updates = by_seed(members, lambda run: len(run.updates))[1]
        log_regrets = np.log(np.where(regrets > 0, regrets, np.nan))
        tail = len(members) > 3
        records.append(
            chosen_columns(members[0], keys)
            | {
                "regret_exponent": slope(log_episodes, log_regrets),
                "tail_exponent": slope(log_episodes[-3:], log_regrets[-3:]) if tail else None,
                "updates_per_ln_K": slope(log_episodes, updates),
                "tail_updates_per_ln_K": slope(log_episodes[-3:], updates[-3:]) if tail else None,
            }
        )
    return records

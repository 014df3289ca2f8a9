"""The notes under a table: all that a reader must know of its rows, and that its columns do not show."""

from collections.abc import Sequence
from typing import Any

import pandas as pd

from privlsvi.config.presets import PRESETS
from privlsvi.core.userfiles import split_reference
from privlsvi.privacy.settings import Privacy
from privlsvi.reports.cells import exact
from privlsvi.reports.measures import AGAINST_A_BASELINE, MARKS
from privlsvi.reports.tidy import TUNED, as_run, differences, keys_of, names, rows_of, short

# These are stated where all rows share them, unless they have the value given here. config.yaml has the rest.
_STATED = dict.fromkeys(("label", "env.id", "env.name", "method", "episodes", "privacy.epsilon", "privacy.delta")) | {
    "privacy.trust": "central",
    "privacy.episodes_per_user": "1",
    "switching.rule": "rayleigh",
}
_ALWAYS_STATED = "¶*°!"  # The marks of a row that is not private, or has stalled, untrained or lost seeds.
_BUILT_IN = {*PRESETS["soft"], "agent.bonus_scale", *(f"privacy.{key}" for key in Privacy.model_fields)}


def notes(
    runs: pd.DataFrame, values: pd.DataFrame, columns: Sequence[str], baseline: dict[str, Any] | None, printed: bool
) -> list[str]:
    """For a table of these columns. `values` has every measure of each row."""
    rows = rows_of(runs)
    tuned = dict.fromkeys(key for row in rows.source for key in row.tuned)
    settings = as_run(runs).mask(rows[keys_of(rows)] == TUNED, TUNED)
    seeds = set(values.seeds)
    opening = "Mean ± 95% interval" + (f" over {min(seeds)} seeds" if len(seeds) == 1 else "")
    if seeds == {1}:
        opening = "One seed, so there are no intervals"
    shared = _shared(settings, [*columns, *differences(settings), *tuned], printed)
    found = [f"{opening}; {shared}." if shared else f"{opening}."]

    varied = [key for key in differences(rows) if rows[key][rows[key] != ""].nunique() > 1 or key.startswith("env.")]
    unshown = [] if "row" in columns else [short(key) for key in varied if key not in (*columns, "label")]
    plays = set(values.plays.dropna())
    if "plays" not in columns and len(plays) > 1:  # The literature counts a randomised policy's updates apart.
        unshown.append("whether they play at random")
    if unshown:
        found.append(f"The rows also differ in {', '.join(unshown)}; all_rows.csv has these columns.")
    if "plays" not in columns and plays == {"randomised"}:
        found.append("The policies are randomised.")
    if any(row.settings.get("method") in ("luyo", "ngo") for row in rows.source):
        found.append("luyo and ngo are approximations of published algorithms, made from their abstracts.")
    if tuned:
        some = "" if all(row.tuned for row in rows.source) else " in some rows"
        found.append(f"Tuned{some}, on other seeds: {', '.join(map(short, tuned))}.")
    if baseline and (compared := [column for column in AGAINST_A_BASELINE if column in columns]):
        kinds = dict.fromkeys("ratios of regret" if column == "ratio" else "differences" for column in compared)
        other = ", ".join(f"{key} {exact(value)}" for key, value in baseline.items())
        found.append(f"{' and '.join(kinds).capitalize()} are against {other}, with 95% intervals paired by seed.")
    for mark in (mark for mark in MARKS if mark in "".join(values.marks)):
        if "marks" in columns:
            found.append(f"{mark} {MARKS[mark]}.")
        elif mark in _ALWAYS_STATED:
            found.append(f"Among these rows: {MARKS[mark]}.")
    return list(filter(None, found))


def _shared(settings: pd.DataFrame, shown: Sequence[str], printed: bool) -> str:
    """What all rows have in common: the task, whatever is unusual, and a user's own parts with their parameters."""
    several_envs = "env.id" in shown or "env.name" in shown
    keys = [key for key in keys_of(settings) if key not in shown and not (several_envs and key.startswith("env."))]
    common = {key: text for key in keys if (text := max(settings[key]))}
    stated = [key for key, usual in _STATED.items() if common.get(key, usual) != usual]
    own = [key for key, text in common.items() if key != "label" and split_reference(text)]
    sections = {"agent" if key == "method" else key.partition(".")[0] for key in own}
    parameters = [key for key in common if key.partition(".")[0] in sections and key not in _BUILT_IN]
    return names(pd.DataFrame([common]), list(dict.fromkeys([*stated, *own, *parameters])), printed).item()

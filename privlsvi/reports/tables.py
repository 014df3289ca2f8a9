"""The main table, as the report chooses it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import pandas as pd

from privlsvi.core.errors import InputError
from privlsvi.reports.choice import Choice, find_key, select
from privlsvi.reports.intervals import Estimate
from privlsvi.reports.measures import AGAINST_A_BASELINE, MEASURES, against, baselines, best_rows, measures
from privlsvi.reports.notes import notes
from privlsvi.reports.tidy import (
    BY_METHOD,
    IDENTIFYING,
    TUNED,
    as_run,
    count,
    differences,
    distinguishing,
    headings,
    names,
    rows_of,
    short,
    spelt,
    split,
)

MOST_KEY_COLUMNS = 3  # Where more keys are needed to tell the rows apart, they are named in words.


def setting_columns(settings: pd.DataFrame, keys: Sequence[str], printed: bool = False) -> dict[int, dict[str, Any]]:
    """For each row, these settings under their headings."""
    columns = {heading: spelt(settings, key, printed) for key, heading in headings(keys, MEASURES, printed).items()}
    return {row: {heading: columns[heading][place] for heading in columns} for place, row in enumerate(settings.index)}


def shared_settings(runs: pd.DataFrame) -> pd.DataFrame:
    """Each row's settings, for a line that stands for several rows. A tuned value may differ between those."""
    settings = as_run(runs)
    chosen = rows_of(runs)[settings.columns]
    return chosen.mask(chosen == BY_METHOD, settings)


PROMISED = ("privacy.epsilon", "privacy.delta", "privacy.trust")


class Table:
    """The rows of `runs`, out of `everything`, with every measure of each. Building one checks the choice."""

    def __init__(self, runs: pd.DataFrame, everything: pd.DataFrame, choice: Choice) -> None:
        self._runs = runs
        self._rows = rows_of(runs)
        self._choice = choice
        self._values = measures(runs)
        if choice.baseline:
            fixed = [find_key(key, everything, "baseline", [TUNED]) for key in choice.baseline]
            found = baselines(runs, everything, select(everything, [choice.baseline], "baseline"), fixed)
            for column, measure in AGAINST_A_BASELINE.items():
                self._values[column] = against(everything, measure, found)
        self._tuned = [key for row in self._rows.source for key in row.tuned]
        self._across = find_key(choice.across, everything, "across") if choice.across else None
        known = runs.regret[runs.seed.notna()].notna()
        self._all_regret = known.all()
        self._any_regret = known.any() or known.empty
        self._headed = self._telling(self._asked_for(everything) or dict.fromkeys(self._default_columns()))
        self._marked = self._with_bold()
        self.frame(printed=False)

    def _asked_for(self, everything: pd.DataFrame) -> dict[str, str | None]:
        """Each column, and its heading if one was given."""
        given = self._choice.headed_columns()
        headed = {find_key(word, everything, "columns", ["row", *MEASURES]): text for word, text in given.items()}
        compared = headed.keys() & AGAINST_A_BASELINE
        if compared and not self._choice.baseline:
            raise InputError(
                f"report.columns has {min(compared)}, which needs report.baseline, as in {{rule: rayleigh}}."
            )
        if compared == {"ratio"} and not self._any_regret:
            return {"last_difference" if key == "ratio" else key: text for key, text in headed.items()}
        return headed

    def _telling(self, headed: dict[str, str | None]) -> dict[str, str | None]:
        """With a column for each setting without which two rows would look alike, or would hide their privacy."""
        if "row" in headed or self._across:
            return headed
        keys = differences(self._rows)
        shown = [key for key in headed if key in keys]
        hidden = [key for key in keys if key not in shown]
        added = distinguishing(self._rows, hidden, shown) if count(self._rows, shown) < len(self._rows) else []
        promised = [key for key in hidden if key in PROMISED and "label" not in shown]
        columns = list(headed.items())
        first = next((place for place, (key, _) in enumerate(columns) if key in MEASURES), len(columns))
        return dict(columns[:first]) | dict.fromkeys([*added, *promised]) | dict(columns[first:])

    def _default_columns(self) -> list[str]:
        rows = self._rows
        keys = differences(rows, self._tuned) or differences(rows, IDENTIFYING)
        if self._across:
            return [*self._beside_across(keys), "regret" if self._all_regret else "last_value", "updates"]
        keys = distinguishing(rows, keys) or keys
        applies = {
            "seeds": self._values.seeds.nunique() > 1,
            **dict.fromkeys(["regret", "ratio"], self._any_regret),
            **dict.fromkeys(["mean_return", "return_difference"], not self._all_regret),
            "updates": True,
            "releases": any(row.settings.get("privacy.trust", "central") != "central" for row in rows.source),
            "last_value": self._choice.baseline is None or not self._all_regret,
            "last_difference": not self._all_regret,
            "optimal_value": self._choice.baseline is None,
        }
        naming = keys if len(keys) <= MOST_KEY_COLUMNS else ["row"]
        return [*naming, *(column for column, shown in applies.items() if shown), "marks"]

    def _beside_across(self, keys: list[str]) -> list[str]:
        """An environment's parameters go across with it."""
        gone = "env." if self._across == "env.id" else ()
        return [key for key in keys if key != self._across and not key.startswith(gone)]

    def _with_bold(self) -> pd.DataFrame:
        """The values, with the best marked in the columns that rank the rows."""
        by_regret: list[str] = ["regret", "ratio"] if self._any_regret else []
        ranking = [column for column in by_regret if column in self._headed][:1]
        if not (ranking and self._all_regret):
            ranking += [column for column in ("mean_return", "last_value") if column in self._headed]
        marked = self._values.copy()
        for column in ranking:
            measure = AGAINST_A_BASELINE.get(column, column)
            for row in best_rows(self._runs, measure, [self._across] if self._across else []):
                if isinstance(cell := marked.at[row, column], Estimate):
                    marked.at[row, column] = replace(cell, best=True)
        return marked

    def full(self) -> pd.DataFrame:
        """Every measure, beside the settings that tell the rows apart."""
        keys = differences(self._rows, [*self._tuned, *IDENTIFYING])
        return as_run(self._rows)[keys].rename(columns=headings(keys, MEASURES, printed=False)).join(self._values)

    def frame(self, printed: bool) -> pd.DataFrame:
        """The chosen columns, under their headings."""
        columns = list(self._headed)
        heading = headings(columns, MEASURES, printed)
        heading |= {column: text for column, text in self._headed.items() if text is not None}
        if repeated := [text for text, times in Counter(heading.values()).items() if times > 1]:
            raise InputError(f"report.columns has two columns with the heading {repeated[0]}; rename one.")
        settings = shared_settings(self._rows) if self._across else as_run(self._rows)
        cells = self._marked.assign(**{key: spelt(settings, key, printed) for key in columns if key in settings})
        naming = [key for key in self._beside_across(differences(self._rows)) if key not in columns]
        cells["row"] = names(self._rows, naming, printed)
        if not self._across:
            return cells[columns].rename(columns=heading)
        # What a row plays describes it, as its settings do, and is not repeated in each group.
        keys = [key for key in columns if (key not in MEASURES or key == "plays") and key != self._across]
        groups = names(as_run(self._rows), [self._across], printed).replace("", f"no {short(self._across)}")
        if clash := set(groups) & {heading[key] for key in keys}:
            raise InputError(f"report.across gives a column the heading {min(clash)}, which another has; rename that.")
        wide = self._pivoted(cells.assign(group=groups), keys)
        words = headings(MEASURES, (), printed) | heading
        return wide.set_axis([(group, words[column]) for group, column in wide.columns.to_numpy()], axis=1)

    @property
    def _measures_across(self) -> list[str]:
        return [column for column in self._headed if column in MEASURES and column != "plays"] or ["regret"]

    def _pivoted(self, cells: pd.DataFrame, keys: list[str]) -> pd.DataFrame:
        """A line for each value of the keys, and each group's measures. Only the first has room for its interval."""
        cells["line"] = cells.groupby(keys, sort=False, dropna=False).ngroup() if keys else 0
        crowded = max(split(cells, ["line", "group"]), key=len)
        if len(crowded) > 1:
            raise InputError(
                "report.across would put several rows in one cell; they differ in "
                f"{', '.join(differences(self._rows.loc[crowded.index]))}. "
                "Add such a key to report.columns, or choose among them with report.rows."
            )
        shown = self._measures_across
        for column in set(shown[1:]) - AGAINST_A_BASELINE.keys():
            cells[column] = pd.Series(map(_brief, cells[column]), cells.index, object)
        wide = cells.pivot(index="line", columns="group", values=shown).swaplevel(axis=1)
        wide = wide[[(group, column) for group in cells.group.unique() for column in shown]]
        return pd.concat({"": cells.drop_duplicates("line").set_index("line")[keys]}, axis=1).join(wide)

    def notes(self, printed: bool) -> list[str]:
        columns = [*self._headed, *([self._across] if self._across else [])]
        first, *others = notes(self._runs, self._values, columns, self._choice.baseline, printed)
        if self._across and len(self._measures_across) == 1:
            first = f"Cells show the {self._measures_across[0].replace('_', ' ')}. {first}"
        if printed and any(getattr(cell, "best", False) for cell in self._marked.to_numpy().flat):
            first += " Bold marks each task's best, and what ties with it."
        return [first, *others]


def _brief(cell: Any) -> Any:
    return replace(cell, shows_interval=False) if isinstance(cell, Estimate) else cell


def tuning_table(runs: pd.DataFrame) -> list[dict[str, Any]]:
    """Every candidate's mean regret on the tuning seeds; its negated mean return where regret is unknown."""
    settings = setting_columns(as_run(runs), differences(runs)).values()
    return [
        line | {short(key): value for key, value in trial.items()}
        for line, row in zip(settings, rows_of(runs).source, strict=True)
        for trial in row.trials
    ]

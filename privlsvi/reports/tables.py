"""The main table, as the report chooses it, and the record of tuning."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from privlsvi.core.errors import InputError
from privlsvi.core.settings import Privacy
from privlsvi.core.userfiles import split_reference
from privlsvi.learners.presets import PRESETS
from privlsvi.reports.baselines import Score, baselines, best_rows, difference, ratio, regret_of
from privlsvi.reports.cells import Beside, Best, Named, Several, exact
from privlsvi.reports.choice import AGAINST_A_BASELINE, Choice, column_key, find_key
from privlsvi.reports.formats import symbol
from privlsvi.reports.measures import MARKS, MEASURES
from privlsvi.reports.naming import (
    IDENTIFYING,
    TUNED,
    NamedRow,
    differences,
    group,
    headings,
    name,
    short,
    spelt,
    split,
    varying,
)

Record = dict[str, Any]
# The note states these where all rows share them, unless they have the value given here. config.yaml has the rest.
_STATED = dict.fromkeys(("label", "env.id", "env.name", "method", "episodes", "privacy.epsilon", "privacy.delta")) | {
    "privacy.trust": "central",
    "privacy.episodes_per_user": 1,
    "switching.rule": "rayleigh",
}
_BUILT_IN = {*PRESETS["soft"], "agent.bonus_scale", *(f"privacy.{key}" for key in Privacy.model_fields)}
_RETURNS: dict[str, Score] = {"mean_return": lambda run: run.mean_return, "last_value": lambda run: run.last_value}
_DIFFERENCES = {"return_difference": "mean_return", "last_difference": "last_value"}


def setting_columns(settings: dict[str, Any], keys: Sequence[str]) -> Record:
    return {
        heading: spelt(key, settings[key]) if key in settings else None
        for key, heading in headings(keys, MEASURES).items()
    }


class Table:
    """The rows shown, out of `everything`, with every measure of each."""

    def __init__(self, rows: Sequence[NamedRow], everything: Sequence[NamedRow], choice: Choice) -> None:
        self._rows = rows
        self._choice = choice
        self._values: list[Record] = [{key: measure(row.row) for key, measure in MEASURES.items()} for row in rows]
        for values in self._values:
            if values["optimal_value"] is not None:
                values["optimal_value"] = Beside(values["optimal_value"], map(values.get, (*_RETURNS, "greedy_value")))
        if choice.baseline:
            for row, values, other in zip(
                rows, self._values, baselines(rows, everything, choice.baseline), strict=True
            ):
                values["ratio"] = ratio(row, other)
                values |= {key: difference(row, other, _RETURNS[of]) for key, of in _DIFFERENCES.items()}
        self._keys = differences(rows, always=[key for row in rows for key in row.row.tuned])
        self._headed = {column_key(word, everything): heading for word, heading in choice.headed_columns().items()}
        self._across = choice.across and find_key(choice.across, everything, "across")
        compared = self._headed.keys() & AGAINST_A_BASELINE
        if compared and not choice.baseline:
            raise InputError(
                f"report.columns has {min(compared)}, which needs report.baseline, as in {{rule: rayleigh}}."
            )
        known = [values["regret"] is not None for values in self._values if values["seeds"]]
        self._all_regret = all(known)
        self._any_regret = any(known) or not known
        if "ratio" in self._headed and not (self._any_regret or self._headed.keys() & _DIFFERENCES):
            self._headed = {"last_difference" if key == "ratio" else key: text for key, text in self._headed.items()}

    def full(self) -> list[Record]:
        """Every measure, beside the settings that tell the rows apart."""
        keys = differences(self._rows, always=[*self._keys, *IDENTIFYING])
        return [
            setting_columns(row.row.settings, keys) | values
            for row, values in zip(self._rows, self._values, strict=True)
        ]

    def _default_columns(self) -> list[str]:
        keys = self._keys or [*IDENTIFYING]
        rows = self._rows
        if "label" in keys and not self._across and len(split(rows, ["label"])) == len(rows):
            keys = [key for key in keys if key == "label" or any(key in row.row.tuned for row in rows)]
        if self._across:
            keys = [
                key for key in keys if key != self._across and not (self._across == "env.id" and key.startswith("env."))
            ]
            return [*keys, "regret" if self._all_regret else "last_value", "updates"]
        communicates = any(
            row.row.settings.get("switching.check_every") == "paced"
            or row.chosen.get("privacy.trust", "central") != "central"
            for row in rows
        )
        columns = [*keys, *(each for each in ("plays", "seeds") if self._differ_in(each))]
        if self._any_regret:
            columns += ["regret", "ratio"]
        if not self._all_regret:
            columns += ["mean_return", "return_difference"]
        columns += ["updates", "releases"] if communicates else ["updates"]
        columns += ["last_value"] if self._all_regret else ["last_value", "last_difference"]
        return [*columns, "optimal_value", "marks"]

    def _differ_in(self, measure: str) -> bool:
        return len({values[measure] for values in self._values} - {None}) > 1

    def _with_bold(self, columns: list[str]) -> list[Record]:
        """Each row's values, with the best marked in the columns that rank the rows."""
        ranks: dict[str, Score] = dict.fromkeys(["regret", "ratio"] * self._any_regret, regret_of)
        ranks |= {} if self._all_regret and ranks.keys() & set(columns) else _RETURNS
        marked = [dict(values) for values in self._values]
        contests = split(self._rows, [self._across] if self._across else []).values()  # One for each printed column.
        for column in (each for each in columns if each in ranks and (each != "ratio" or "regret" not in columns)):
            best = {each for rows in contests for each in best_rows(rows, ranks[column])}
            for row, values in zip(self._rows, marked, strict=True):
                if id(row) in best and isinstance(values[column], tuple):
                    values[column] = Best(values[column])
        return marked

    def chosen(self) -> tuple[list[Record], list[str]]:
        """The records to print, and the notes that go under them."""
        columns = list(self._headed) or self._default_columns()
        # What a row plays describes it, as its settings do, and is not repeated in each column of `across`.
        keys = [column for column in columns if column not in MEASURES or (self._across and column == "plays")]
        heading = {column: column for column in columns} | headings(keys, MEASURES)
        heading |= {column: Named(text) for column, text in self._headed.items() if text is not None}
        if repeated := [text for text, count in Counter(heading.values()).items() if count > 1]:
            raise InputError(f"report.columns has two columns with the heading {repeated[0]}; rename one.")
        marked = self._with_bold(columns)
        bold = any(isinstance(each, Best) for values in marked for each in values.values())
        naming = [key for key in differences(self._rows) if key != self._across and key not in keys]
        if self._across == "env.id":
            naming = [key for key in naming if not key.startswith("env.")]

        def setting(row: NamedRow, key: str) -> str | None:
            if key == "row":
                return name(row.chosen, naming)
            if key == "plays":
                return MEASURES[key](row.row)
            tuned_apart = self._across and key in row.row.tuned  # Each cell of the line has a value of its own.
            return TUNED if tuned_apart else spelt(key, row.row.settings[key]) if key in row.chosen else None

        if not self._across:
            records = [
                {heading[c]: values[c] if c in MEASURES else setting(row, c) for c in columns}
                for row, values in zip(self._rows, marked, strict=True)
            ]
            return records, self._notes(columns, "", bold)
        measures = [column for column in columns if column not in keys] or ["regret"]
        lines: dict[str, Record] = {}
        filled: dict[tuple[str, str], NamedRow] = {}
        for row, values in zip(self._rows, marked, strict=True):
            line = {heading[key]: setting(row, key) for key in keys if key != self._across}
            column = name(row.row.settings, [self._across]) or Named(f"no {short(self._across)}")
            if column in line:
                raise InputError(f"report.across gives a column the heading {column}, which another has; rename that.")
            if (other := filled.setdefault((repr(line), column), row)) is not row:
                raise InputError(
                    "report.across would put several rows in one cell; they differ in "
                    f"{', '.join(differences([row, other]))}. "
                    "Add such a key to report.columns, or choose among them with report.rows."
                )
            lines.setdefault(repr(line), line)[column] = Several({each: values[each] for each in measures})
        opening = f"Cells show the {symbol(measures[0])}. " * (len(measures) == 1)
        return list(lines.values()), self._notes([*columns, self._across], opening, bold)

    def _notes(self, columns: list[str], opening: str, bold: bool) -> list[str]:
        settings = [row.row.settings for row in self._rows]
        shown = {*columns, *varying(settings), *(key for row in self._rows for key in row.row.tuned)}
        common = {key: value for each in settings for key, value in each.items() if key not in shown}
        if "env.id" in shown or "env.name" in shown:
            common = {key: value for key, value in common.items() if not key.startswith("env.")}
        stated = name(
            common, [key for key, usual in _STATED.items() if common.get(key, usual) != usual] + _of_own_parts(common)
        )
        counts = {values["seeds"] for values in self._values}
        seeds = f" over {min(counts)} seeds" if len(counts) == 1 else ""
        first = opening + ("One seed, so there are no intervals" if counts == {1} else f"Mean ± 95% interval{seeds}")
        joint = "; " * bool(stated)
        ending = " Bold marks each task's best, and what ties with it." * bold
        notes: list[str] = [Named(f"{first}{joint}{stated}.", f"{first}{joint}{stated.typeset}.{ending}")]
        notes += self._unshown(columns)
        if {"luyo", "ngo"} & {each.get("method") for each in settings}:
            notes.append("luyo and ngo are approximations of published algorithms, made from their abstracts.")
        if tuned := dict.fromkeys(short(key) for row in self._rows for key in row.row.tuned):
            some = "" if all(row.row.tuned for row in self._rows) else " in some rows"
            notes.append(f"Tuned{some}, on other seeds: {', '.join(tuned)}.")
        if self._choice.baseline and (compared := AGAINST_A_BASELINE & set(columns)):
            kinds = " and ".join(
                ["ratios of regret"] * ("ratio" in compared) + ["differences"] * (compared != {"ratio"})
            )
            against = ", ".join(f"{key} {exact(value)}" for key, value in self._choice.baseline.items())
            few = " A ratio needs three seeds for its interval." * ("ratio" in compared and min(counts) < 3)
            notes.append(f"{kinds.capitalize()} are against {against}, with 95% intervals paired by seed.{few}")
        if "plays" not in columns:
            notes += self._randomised_note()
        present = "".join(values["marks"] for values in self._values)
        # A row that is not private, or has lost or stalled seeds, is owned up to even where its marks are not shown.
        return notes + [
            f"{mark} {text}." if "marks" in columns else f"Among these rows: {text}."
            for mark, text in MARKS.items()
            if mark in present and ("marks" in columns or mark in "¶*!")
        ]

    def _unshown(self, columns: list[str]) -> list[str]:
        """A sentence for each setting that differs between the rows, and has no column."""
        keys = differences(self._rows)
        shown = [key for key in keys if key in columns or "row" in columns]
        sentences = []
        for key in (key for key in keys if key not in (*shown, "label")):
            rows = [row for row in self._rows if key in row.chosen]
            by_value = group((spelt(key, row.chosen[key]), row) for row in rows)
            # Rows are named by one column, if that is enough to tell their value.
            telling = [[each] for each in shown if len(split(rows, [each])) == len(split(rows, [each, key]))]
            names = {value: " and ".join(split(own, [*telling, shown][0])) for value, own in by_value.items()}
            usual = max(names, key=lambda value: len(by_value[value]))
            others = [f"{value} for {text}" if text else value for value, text in names.items() if value != usual]
            where = " where it applies" * (len(rows) < len(self._rows))
            values = ", ".join([*others, f"and otherwise {usual}"]) if others else usual
            sentences.append(f"{key} is {values}{where}.")
        return [" ".join(sentences)] if sentences else []

    def _randomised_note(self) -> list[str]:
        """Updates of deterministic and of randomised policies are counted apart in the literature."""
        randomised = [row for row in self._rows if MEASURES["plays"](row.row) == "randomised"]
        if not self._differ_in("plays"):
            return ["The policies are randomised."] if randomised else []
        others = [row for row in self._rows if row.runs and not any(row is each for each in randomised)]
        for key in differences(self._rows):
            names = split(randomised, [key])
            other_names = split(others, [key])
            if "" in names or not names.keys().isdisjoint(other_names):
                continue
            if "" not in other_names and len(other_names) < len(names):
                return [f"The policies are deterministic under {'; '.join(other_names)}, and randomised otherwise."]
            return [f"The policies are randomised under {'; '.join(names)}, and deterministic otherwise."]
        return ["Some rows play randomised policies; the column `plays` of all_rows.csv says which."]


def _of_own_parts(settings: dict[str, Any]) -> list[str]:
    """The keys that name a user's own parts, and those parts' parameters."""
    own = [key for key, value in settings.items() if key != "label" and split_reference(value)]
    sections = {"agent" if key == "method" else key.partition(".")[0] for key in own}
    parameters = [key for key in settings if key.partition(".")[0] in sections and key not in _BUILT_IN]
    return [key for key in dict.fromkeys([*own, *parameters]) if key not in _STATED]


def tuning_table(rows: Sequence[NamedRow]) -> list[Record]:
    """Every candidate's mean regret on the tuning seeds; its negated mean return where regret is unknown."""
    keys = differences(rows)
    return [
        setting_columns(row.row.settings, keys) | {short(key): value for key, value in trial.items()}
        for row in rows
        for trial in row.row.trials
    ]

"""The main table, as the report chooses it, and the record of tuning."""

from collections.abc import Sequence
from typing import Any

from privlsvi.common.errors import InputError
from privlsvi.reports.baselines import baselines, ratio
from privlsvi.reports.choice import Choice, column_key, find_key
from privlsvi.reports.formats import Several, Typed, exact
from privlsvi.reports.measures import MARKS, MEASURES
from privlsvi.reports.naming import IDENTIFYING, TUNED, Entry, differences, headings, name, short, split, varying

Record = dict[str, Any]
_ALWAYS_STATED = (
    "episodes",
    "method",
    "privacy.epsilon",
    "privacy.delta",
    "privacy.mechanism",
    "privacy.silos",
    "agent.bonus_scale",
)
_STATED_UNLESS = {
    "privacy.trust": "central",
    "privacy.release": None,
    "privacy.ridge": None,
    "privacy.joint_sensitivity": False,
    "agent.planner": "lsvi",
    "agent.bonus": None,
    "agent.pool_steps": None,
}
_RATIO_NOTE = (
    "Ratio: regret over that of the row with {}, with a 95% bootstrap interval paired by seed; a tie if it holds 1."
)


def setting_columns(settings: dict[str, Any], keys: Sequence[str]) -> Record:
    return {
        heading: exact(settings[key]) if key in settings else None for key, heading in headings(keys, MEASURES).items()
    }


class Table:
    """The rows shown, out of `everything`, with every measure of each."""

    def __init__(self, rows: Sequence[Entry], everything: Sequence[Entry], choice: Choice) -> None:
        self._rows, self._choice = rows, choice
        self._against = baselines(rows, everything, choice.baseline) if choice.baseline else [None] * len(rows)
        self._values: list[Record] = [
            {key: measure(row.row) for key, measure in MEASURES.items()} | {"ratio": ratio(row, baseline)}
            for row, baseline in zip(rows, self._against, strict=True)
        ]
        self._keys = differences(rows, always=[key for row in rows for key in row.row.tuned])
        self._headed = {column_key(word, everything): heading for word, heading in choice.headed_columns().items()}
        self._across = choice.across and find_key(choice.across, everything, "across")
        if "ratio" in self._headed and not choice.baseline:
            raise InputError("report.columns has ratio, which needs report.baseline, as in {rule: rayleigh}.")

    def full(self) -> list[Record]:
        """Every measure, beside the settings that tell the rows apart."""
        keys = differences(self._rows, always=[*self._keys, *IDENTIFYING])
        return [
            setting_columns(row.row.settings, keys) | values
            for row, values in zip(self._rows, self._values, strict=True)
        ]

    def _default_columns(self) -> list[str]:
        keys, rows = self._keys or [*IDENTIFYING], self._rows
        if "label" in keys and not self._across and len(split(rows, ["label"])) == len(rows):
            keys = [key for key in keys if key == "label" or any(key in row.row.tuned for row in rows)]
        has_regret = all(values["regret"] is not None for values in self._values if values["seeds"])
        score = ["regret"] if has_regret else ["regret", "mean_return"]
        if self._across:
            keys = [
                key for key in keys if key != self._across and not (self._across == "env.id" and key.startswith("env."))
            ]
            return [*keys, score[-1], "updates"]
        communicates = any(
            row.row.settings.get("switching.check_every") == "paced"
            or row.chosen.get("privacy.trust", "central") != "central"
            for row in rows
        )
        seeds = ["seeds"] * (len({values["seeds"] for values in self._values}) > 1)
        return [
            *keys,
            *seeds,
            *score,
            "ratio",
            "updates",
            *["releases"] * communicates,
            "last_value",
            "optimal_value",
            "marks",
        ]

    def chosen(self) -> tuple[list[Record], list[str]]:
        """The records to print, and the notes that go under them."""
        columns = list(self._headed) or self._default_columns()
        keys = [column for column in columns if column not in MEASURES]
        heading = {column: column for column in columns} | headings(keys, MEASURES)
        heading |= {column: Typed(text) for column, text in self._headed.items() if text is not None}
        naming = [key for key in differences(self._rows) if key != self._across and key not in keys]
        if self._across == "env.id":
            naming = [key for key in naming if not key.startswith("env.")]

        def setting(row: Entry, key: str) -> str | None:
            if key == "row":
                return name(row.chosen, naming)
            tuned_apart = self._across and key in row.row.tuned  # Each cell of the line has a value of its own.
            return TUNED if tuned_apart else exact(row.row.settings[key]) if key in row.chosen else None

        if not self._across:
            records = [
                {heading[c]: values[c] if c in MEASURES else setting(row, c) for c in columns}
                for row, values in zip(self._rows, self._values, strict=True)
            ]
            return records, self._notes(columns, "")
        measures = [column for column in columns if column in MEASURES] or ["regret"]
        lines: dict[str, Record] = {}
        filled: dict[tuple[str, str], Entry] = {}
        for row, values in zip(self._rows, self._values, strict=True):
            line = {heading[key]: setting(row, key) for key in keys if key != self._across}
            column = Typed(name(row.row.settings, [self._across]) or f"no {short(self._across)}")
            if (other := filled.setdefault((repr(line), column), row)) is not row:
                raise InputError(
                    "report.across would put several rows in one cell; they differ in "
                    f"{', '.join(differences([row, other]))}. "
                    "Add such a key to report.columns, or choose among them with report.rows."
                )
            lines.setdefault(repr(line), line)[column] = Several({each: values[each] for each in measures})
        first, *others = (each.replace("_", " ") for each in measures)
        cells = f"Cells show the {first}" + (f", and in brackets the {', '.join(others)}. " if others else ". ")
        return list(lines.values()), self._notes([*columns, self._across], cells)

    def _notes(self, columns: list[str], opening: str) -> list[str]:
        settings = [row.row.settings for row in self._rows]
        shown = {*columns, *varying(settings), *(key for row in self._rows for key in row.row.tuned)}
        common = {key: value for each in settings for key, value in each.items() if key not in shown}
        implied = {key for row in self._rows for key in row.row.implied}
        if "env.id" in shown:
            common = {key: value for key, value in common.items() if not key.startswith("env.") or value == "per_seed"}
        stated = [
            key
            for key in common
            if key.startswith(("env.", "switching.", "label"))
            or key in _ALWAYS_STATED
            or (key in _STATED_UNLESS and key not in implied and common[key] != _STATED_UNLESS[key])
        ]
        counts = {values["seeds"] for values in self._values}
        seeds = f" over {min(counts)} seed{'s' * (min(counts) > 1)}" if len(counts) == 1 else ""
        notes = [f"{opening}Mean ± 95% interval{seeds}. {name(common, stated)}."]
        if tuned := dict.fromkeys(short(key) for row in self._rows for key in row.row.tuned):
            some = "" if all(row.row.tuned for row in self._rows) else " in some rows"
            notes.append(f"Tuned{some}, on other seeds: {', '.join(tuned)}.")
        if "ratio" in columns and self._choice.baseline:
            notes.append(_RATIO_NOTE.format(", ".join(f"{k} {exact(v)}" for k, v in self._choice.baseline.items())))
        present = "".join(values["marks"] for values in self._values)
        # A row that is not private, or has lost seeds, is owned up to even where its marks are not shown.
        return notes + [
            f"{mark} {text}." if "marks" in columns else f"Among these rows: {text}."
            for mark, text in MARKS.items()
            if mark in present and ("marks" in columns or mark in "¶!")
        ]


def tuning_table(rows: Sequence[Entry]) -> list[Record]:
    """Every candidate's mean regret on the tuning seeds; its negated mean return where regret is unknown."""
    keys = differences(rows)
    return [
        setting_columns(row.row.settings, keys) | {short(key): value for key, value in trial.items()}
        for row in rows
        for trial in row.row.trials
    ]

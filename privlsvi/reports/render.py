"""Every table and figure of an experiment, as file contents."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

import matplotlib
import pandas as pd
from matplotlib.figure import Figure

from privlsvi.core.errors import InputError, suggest
from privlsvi.reports import comparisons, formats
from privlsvi.reports.choice import FIGURES, ON_REQUEST, Choice, NoMatch, choices, select
from privlsvi.reports.drawing import Unreadable, saved, style_of
from privlsvi.reports.figures import Figures
from privlsvi.reports.inputs import Results
from privlsvi.reports.measures import AGAINST_A_BASELINE
from privlsvi.reports.tables import Table, tuning_table
from privlsvi.reports.tidy import tidy


def table_files(
    stem: str, plain: formats.Tabular, printed: formats.Tabular, notes: Sequence[str], mathematics: bool = False
) -> dict[str, bytes]:
    return {
        f"{stem}.md": formats.as_markdown(printed, notes, mathematics).encode(),
        f"{stem}.tex": formats.as_latex(printed, notes, mathematics).encode(),
        f"{stem}.csv": formats.as_csv(plain).encode(),
    }


def figure_files(stem: str, draw: Callable[[], Figure | None], choice: Choice) -> dict[str, bytes]:
    with matplotlib.rc_context(style_of(choice)):
        figure = draw()
        return saved(stem, figure) if figure else {}


def plot(results: Results, name: str, keys: dict[str, Any]) -> Figure:
    """For `Results.plot`."""
    if name not in (*FIGURES, *ON_REQUEST):
        raise InputError(f"the figure is {name!r}, which is not known; {suggest(name, (*FIGURES, *ON_REQUEST))}")
    choice = Choice(**keys)
    everything = tidy(results)
    try:
        figure = Figures(select(everything, choice.rows, "rows").dropna(subset="seed"), everything, choice).drawn(name)
    except Unreadable as error:
        advice = "choose fewer rows, as in rows={'method': 'soft'}"
        raise InputError(f"the figure would have {error}; {advice}.") from None
    if figure is None:
        raise InputError(f"the figure {name} does not apply to these rows; choose another.")
    return figure


class _View(NamedTuple):
    choice: Choice
    runs: pd.DataFrame  # Without the rows that have none.
    table: Table
    figures: Figures


class Report:
    """Building one checks every choice. If `lenient`, a choice that matches no row is dropped with a remark."""

    def __init__(self, results: Results, section: dict[str, Any], lenient: bool = False) -> None:
        self._results = results
        self._everything = everything = tidy(results)
        self._views: dict[str, _View] = {}
        self.remarks: list[str] = []
        for prefix, given in choices(section).items():
            choice = self._matching(given) if lenient else given
            rows = select(everything, choice.rows, "rows")
            runs = rows.dropna(subset="seed")
            self._views[prefix] = _View(
                choice, runs, Table(rows, everything, choice), Figures(runs, everything, choice)
            )
            style_of(choice)

    def _matching(self, choice: Choice) -> Choice:
        for key, selectors in {"rows": choice.rows, "baseline": choice.baseline and [choice.baseline]}.items():
            try:
                select(self._everything, selectors or None, key)
            except NoMatch as error:
                self.remarks.append(f"{error} That choice is left out.")
                choice = choice.model_copy(update={key: None})
                if key == "baseline":
                    kept = [{c: text} for c, text in choice.headed_columns().items() if c not in AGAINST_A_BASELINE]
                    choice = choice.model_copy(update={"columns": kept or None})
        return choice

    def names(self) -> list[str]:
        """Of every file that the report may write."""
        own = [f"{stem}.{kind}" for stem in ("table", "equal_updates", "fits") for kind in ("md", "tex", "csv")]
        own += [f"{stem}.{kind}" for stem in (*FIGURES, *ON_REQUEST) for kind in ("png", "pdf")]
        return ["runs.csv", "tuning.csv", "all_rows.csv", *(prefix + name for prefix in self._views for name in own)]

    def tables(self) -> tuple[dict[str, bytes], str]:
        """The files by name, and the main view's tables as text for a terminal."""
        everything = self._everything
        main = self._views[""]
        whole = Table(everything, everything, Choice(baseline=main.choice.baseline)) if main.choice.rows else main.table
        data: dict[str, formats.Tabular] = {
            "runs": self._results.records(),
            "all_rows": whole.full(),
            "tuning": tuning_table(everything),
        }
        files = {f"{stem}.csv": formats.as_csv(each).encode() for stem, each in data.items() if len(each)}
        for prefix, (choice, _, table, _) in self._views.items():
            # Unless columns were chosen, a program that reads the table gets every one.
            plain = table.frame(printed=False) if choice.columns or choice.across else table.full()
            files |= table_files(
                f"{prefix}table", plain, table.frame(printed=True), table.notes(printed=True), choice.math
            )
        texts = [formats.as_text(main.table.frame(printed=False), main.table.notes(printed=False))]
        derived = {
            "equal_updates": (comparisons.equal_updates, [comparisons.EQUAL_UPDATES_NOTE]),
            "fits": (comparisons.fits, [comparisons.FITS_NOTE]),
        }
        for stem, (derive, notes) in derived.items():
            if len(main.runs) and (records := derive(main.runs, False)):
                files |= table_files(stem, records, derive(main.runs, True), notes, main.choice.math)
                texts.append(formats.as_text(records, notes))
        if "equal_updates.csv" not in files and main.runs.rule.nunique() > 1:
            self.remarks.append(
                "Not written: equal_updates, since no two rules make as many updates on one task with known "
                "regret. Sweep switching.alpha or switching.count so that their ranges overlap."
            )
        return files, "\n".join(texts)

    def figures(self) -> Iterator[dict[str, bytes]]:
        """One figure's files at a time. One that cannot be drawn leaves a remark."""
        for prefix, (choice, _, _, figures) in self._views.items():
            skipped: dict[str, list[str]] = {}
            for name in FIGURES if choice.figures is None else choice.figures:
                try:
                    if files := figure_files(prefix + name, partial(figures.drawn, name), choice):
                        yield files
                except Unreadable as error:
                    skipped.setdefault(str(error), []).append(prefix + name)
                except ValueError as error:
                    if not choice.math:
                        raise
                    cause = str(error).strip().splitlines()[-1]
                    self.remarks.append(f"Not drawn: {prefix + name}. Its mathematics does not parse: {cause}")
            self.remarks += [
                f"Not drawn: {', '.join(stems)}, with {reason}. Choose rows with `report DIR rows.KEY=VALUE`."
                for reason, stems in skipped.items()
            ]

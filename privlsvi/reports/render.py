"""Every table and figure of an experiment, as file contents."""

from collections.abc import Iterator, Sequence
from typing import Any

from privlsvi.experiments.results import Results
from privlsvi.reports import comparisons, formats
from privlsvi.reports.choice import AGAINST_A_BASELINE, FIGURES, ON_REQUEST, Choice, NoMatch, Selector, choices, select
from privlsvi.reports.drawing import Unreadable, figure_files, style_of
from privlsvi.reports.figures import Figures
from privlsvi.reports.naming import NamedRow, entries
from privlsvi.reports.tables import Table, tuning_table


def table_files(
    stem: str, records: formats.Records, notes: Sequence[str], mathematics: bool = False
) -> dict[str, bytes]:
    return {
        f"{stem}.md": formats.as_markdown(records, notes, mathematics).encode(),
        f"{stem}.tex": formats.as_latex(records, notes, mathematics).encode(),
        f"{stem}.csv": formats.as_csv(records).encode(),
    }


class Report:
    """Building one checks every choice. If `lenient`, a choice that matches no row is dropped with a remark."""

    def __init__(self, results: Results, section: dict[str, Any], lenient: bool = False) -> None:
        self._results = results
        self._everything = entries(results.rows)
        self._lenient = lenient
        self._views: dict[str, tuple[Choice, list[NamedRow], Table, Figures]] = {}
        self.remarks: list[str] = []
        for prefix, choice in choices(section).items():
            if choice.rows and not self._picks_rows(choice.rows, "rows"):
                choice = choice.model_copy(update={"rows": None})
            if choice.baseline and not self._picks_rows([choice.baseline], "baseline"):
                columns = [
                    {c: text} if text else c
                    for c, text in choice.headed_columns().items()
                    if c not in AGAINST_A_BASELINE
                ]
                choice = choice.model_copy(update={"baseline": None, "columns": columns or None})
            rows = select(self._everything, choice.rows, "rows") if choice.rows else self._everything
            table = Table(rows, self._everything, choice)
            table.chosen()
            style_of(choice)
            figures = Figures([row for row in rows if row.runs], self._everything, choice)
            self._views[prefix] = choice, rows, table, figures
        main, _, table, _ = self._views[""]
        self._whole = Table(self._everything, self._everything, Choice(baseline=main.baseline)) if main.rows else table

    def _picks_rows(self, selectors: list[Selector], where: str) -> bool:
        try:
            select(self._everything, selectors, where)
        except NoMatch as error:
            if not self._lenient:
                raise
            self.remarks.append(f"{error} That choice is left out.")
            return False
        return True

    def names(self) -> list[str]:
        """Of every file that the report may write."""
        own = [f"{stem}.{kind}" for stem in ("table", "equal_updates", "fits") for kind in ("md", "tex", "csv")]
        own += [f"{stem}.{kind}" for stem in (*FIGURES, *ON_REQUEST) for kind in ("png", "pdf")]
        return ["runs.csv", "tuning.csv", "all_rows.csv", *(prefix + name for prefix in self._views for name in own)]

    def tables(self) -> tuple[dict[str, bytes], str]:
        """The files by name, and the main view's tables as text for a terminal."""
        files = {
            "runs.csv": formats.as_csv(self._results.records()).encode(),
            "all_rows.csv": formats.as_csv(self._whole.full()).encode(),
        }
        if trials := tuning_table(self._everything):
            files["tuning.csv"] = formats.as_csv(trials).encode()
        texts = []
        for prefix, (choice, rows, table, _) in self._views.items():
            rows = [row for row in rows if row.runs]
            contents = {"table": table.chosen()}
            if not prefix:
                contents["equal_updates"] = comparisons.equal_updates(rows), [comparisons.EQUAL_UPDATES_NOTE]
                rules = {row.row.settings.get("switching.rule") for row in rows} - {None}
                if len(rules) > 1 and not contents["equal_updates"][0]:
                    self.remarks.append(
                        "Not written: equal_updates, since no two rules make as many updates on one task with known "
                        "regret. Sweep switching.alpha or switching.count so that their ranges overlap."
                    )
                contents["fits"] = comparisons.fits(rows), [comparisons.FITS_NOTE]
            for stem, (records, notes) in contents.items():
                if records:
                    files |= table_files(prefix + stem, records, notes, choice.math)
                if records and not prefix:
                    texts.append(formats.as_text(records, notes))
            if not (choice.columns or choice.across):  # A program that reads the table wants every column.
                files[f"{prefix}table.csv"] = formats.as_csv(table.full()).encode()
        return files, "\n".join(texts)

    def figures(self) -> Iterator[dict[str, bytes]]:
        """One figure's files at a time. One that cannot be drawn leaves a remark."""
        for prefix, (choice, rows, _, figures) in self._views.items():
            skipped: dict[str, list[str]] = {}
            for stem in (
                (FIGURES if choice.figures is None else choice.figures) if any(row.runs for row in rows) else ()
            ):
                try:
                    if panels := getattr(figures, stem)():
                        yield figure_files(prefix + stem, panels, choice)
                except Unreadable as error:
                    skipped.setdefault(str(error), []).append(prefix + stem)
                except ValueError as error:
                    if not choice.math:
                        raise
                    cause = str(error).strip().splitlines()[-1]
                    self.remarks.append(f"Not drawn: {prefix + stem}. Its mathematics does not parse: {cause}")
            self.remarks += [
                f"Not drawn: {', '.join(stems)}, with {reason}. Choose rows with `report DIR rows.KEY=VALUE`."
                for reason, stems in skipped.items()
            ]

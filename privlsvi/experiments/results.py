"""An experiment's stored results, as Python objects."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from privlsvi.core.errors import InputError
from privlsvi.experiments import store
from privlsvi.sim.run import Run

if TYPE_CHECKING:
    from matplotlib.figure import Figure
    from pandas import DataFrame


@dataclass(frozen=True)
class Row:
    """One line of the table: a setting, and its runs."""

    settings: dict[str, Any]  # By dotted key, with the tuned values in.
    runs: list[Run]
    missing: int  # Seeds whose run failed, or whose file is gone.
    tuned: list[str]  # The keys that tuning chose,
    at_edge: list[str]  # and those of them at the edge of their grid.
    trials: list[dict[str, Any]]  # Each candidate's values and mean `loss` on the tuning seeds.
    implied: list[str] = field(default_factory=list)  # The keys that stand at the method's default.


@dataclass(frozen=True)
class Results:
    """The rows of one experiment, in the order of its config."""

    rows: list[Row]

    def records(self) -> list[dict[str, Any]]:
        """One dict a run, as in runs.csv."""
        keys = list(dict.fromkeys(key for row in self.rows for key in row.settings))
        return [_record(row, run, keys) for row in self.rows for run in row.runs]

    def frame(self) -> "DataFrame":
        """The records as a tidy table: a row for each run, and a column for each setting and measure."""
        import pandas as pd

        return pd.DataFrame(self.records())

    def plot(self, figure: str = "regret", **keys: Any) -> "Figure":
        """One of a report's figures, as a matplotlib figure. `keys` are those of `report`, such as `rows`."""
        from privlsvi.reports.render import plot  # Matplotlib is slow to import.

        return plot(self, figure, keys)


def _record(row: Row, run: Run, keys: list[str]) -> dict[str, Any]:
    private = run.ledger["private"]
    return {key: row.settings.get(key) for key in keys} | {
        "seed": run.seed,
        "engine": run.engine,
        "rule": row.settings.get("switching.rule"),
        "alpha": row.settings.get("switching.alpha"),
        "epsilon": row.settings["privacy.epsilon"] if private else float("inf"),
        "delta": run.ledger.get("delta"),
        "epsilon_spent": run.ledger["spent"]["epsilon"] if private else None,
        "regret": run.regret,
        "updates": len(run.updates),
        "update_bound": run.update_bound,
        "optimal_value": run.optimal_value,
        "random_value": run.random_value,
        "final_gap": run.gaps[-1] if run.gaps else None,
        "mean_return": run.mean_return,
        "lambda": run.ridge,
        "eta": run.eta,
        "frozen": run.frozen,
        "floored": run.floored,
        "releases": run.releases,
        "last_value": run.last_value,
        "greedy_value": run.greedy_value,
        "best_value": run.best_value,
        "randomised": run.randomised,
    }


def manifest_of(folder: Path) -> dict[str, Any]:
    manifest = store.read_manifest(folder)
    if manifest is None:
        raise InputError(f"{folder} holds no readable {store.MANIFEST}; run its config to the end first.")
    return manifest


def stored_runs(folder: Path, entries: list[dict[str, Any]]) -> dict[str, Run]:
    """The manifest's runs by key: each from its own file, or else from the archive."""
    runs = {key: store.read_run(folder, key) for entry in entries for key in entry["runs"]}
    archived = store.read_archive(folder) if None in runs.values() else {}
    return {key: found for key, run in runs.items() if (found := run or archived.get(key))}


def archive_of(folder: Path, entries: list[dict[str, Any]]) -> bytes:
    """The manifest's runs as an archive. A committed folder has nothing else, and compressing is slow."""
    if not (folder / "runs").is_dir():
        return (folder / store.ARCHIVE).read_bytes()
    return store.archive(stored_runs(folder, entries))


def from_manifest(entries: list[dict[str, Any]], stored: dict[str, Run]) -> Results:
    rows = []
    for entry in entries:
        runs = [stored[key] for key in entry["runs"] if key in stored]
        tuning = entry["tuned"], entry["at_edge"], entry["trials"]
        rows.append(Row(entry["settings"], runs, len(entry["runs"]) - len(runs), *tuning, entry.get("implied", [])))
    return Results(rows)


def load(folder: str | os.PathLike[str]) -> Results:
    """The results stored in an output folder."""
    folder = Path(folder)
    entries = manifest_of(folder)["rows"]
    if not (stored := stored_runs(folder, entries)):
        raise InputError(f"{folder / 'runs'} holds none of the table's runs; run its config to compute them.")
    return from_manifest(entries, stored)

"""Compares a rerun's table with the committed one, cell by cell."""

import csv
import json
import math
from pathlib import Path

from privlsvi.experiments.provenance import arithmetic

# A tuned choice may differ where candidates nearly tie. The row's updates and ridge then differ with it.
_TUNED = ("bonus_scale", "start", "alpha", "count", "rate")
# A ratio and a maximum have no interval of the usual kind.
_DEPENDS_ON_DRAWS: tuple[str, ...] = ("marks", "ratio", "ratio_low", "ratio_high", "width_growth", "worst_seed")
_DEPENDS_ON_DRAWS += ("median_regret", "stalled")


def committed_tables(results: Path, configs: Path) -> dict[str, Path]:
    """Folders by name. The quickstart's is in reference/, so that running it changes no committed file."""
    tables = [*sorted(results.glob("*/table.csv")), *sorted(results.glob("reference/*/table.csv"))]
    folders = {table.parent.name: table.parent for table in tables}
    return {
        name: folder for name, folder in folders.items() if name == "theorem" or (configs / f"{name}.yaml").is_file()
    }


def same_arithmetic(committed: Path) -> bool:
    return json.loads((committed / "provenance.json").read_bytes())["arithmetic"] == arithmetic()


def _rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def mismatches(committed: Path, rerun: Path, exact: bool) -> list[str]:
    """Cells must be equal if `exact`. Otherwise means must have overlapping intervals, and the rest be close.

    Columns that are younger than the committed table are passed over.
    """
    found = []
    names = sorted(path.name for path in committed.glob("*.csv")) if exact else []
    names = names or ["all_rows.csv" if (committed / "all_rows.csv").exists() else "table.csv"]
    for name in names:
        old, new = _rows(committed / name), _rows(rerun / name) if (rerun / name).exists() else []
        if len(old) != len(new) or any(before.keys() - after.keys() for before, after in zip(old, new, strict=True)):
            found.append(f"{name} has other rows or columns")
            continue
        for line, (before, after) in enumerate(zip(old, new, strict=True), start=2):
            for column, value in before.items():
                if value != after[column] and (exact or not _close(column, before, after)):
                    found.append(f"{name}, line {line}, {column}: committed {value}, now {after[column]}")
    return found


def _close(column: str, before: dict[str, str], after: dict[str, str]) -> bool:
    retuned = "regret" in before and any(before.get(key) != after.get(key) for key in _TUNED)
    if column.endswith("_ci") or column in _DEPENDS_ON_DRAWS or (retuned and column != "regret"):
        return True
    try:
        margin = sum(float(row.get(f"{column}_ci") or 0) for row in (before, after))
        return math.isclose(float(before[column]), float(after[column]), rel_tol=0.01, abs_tol=margin + 1e-12)
    except ValueError:
        return False

"""A contextual bandit from a labelled table."""

from pathlib import Path
from typing import Literal

from privlsvi.core.errors import InputError
from privlsvi.mdp.base import LinearMDP
from privlsvi.mdp.labelled import MAX_BYTES, MAX_ROWS, read_labelled
from privlsvi.tables.tables import Layout, separators_of

Names = list[str | int] | str | int | None


def Dataset(
    path: str | Path,
    label: str | int,
    ignore: Names = None,
    header: bool | None = None,
    separator: str | None = None,
    decimal: Literal[".", ","] | None = None,
    categorical: Names = None,
    missing: Literal["refuse", "drop", "fill"] | None = None,
    encoding: str | None = None,
    sheet: str | int | None = None,
) -> LinearMDP:
    """A contextual bandit from a table's file: each user is a row drawn at random, and the row's `label` pays 1.

    Numbers are scaled to [-1, 1], text becomes indicators, and there is an intercept. Constant columns are dropped,
    and so are those in `ignore`. The other keys settle what the file leaves open; with `header: false`, columns are
    numbered from 1. The file is the simulated population: its rows are drawn again and again, so epsilon protects
    one draw, and not a row.

    Source: the reduction of classification to a bandit in Dudik, Langford and Li (2011).
    """
    separators = separators_of("env.separator", separator)
    layout = Layout(
        "env", MAX_ROWS, MAX_BYTES, separators, decimal, header, encoding, None if sheet is None else str(sheet)
    )
    try:
        return read_labelled(Path(path), str(label), _listed(ignore), _listed(categorical), missing or "refuse", layout)
    except InputError as error:
        raise InputError(f"env.path {path}: {error}") from None


def _listed(names: Names) -> list[str]:
    if names is None:
        return []
    return list(map(str, names if isinstance(names, list) else [names]))

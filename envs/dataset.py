from pathlib import Path

from privlsvi import InputError, LinearMDP
from privlsvi.mdp.tables.csvfile import read_columns
from privlsvi.mdp.tables.population import Population

__all__ = ["Dataset"]


def Dataset(path: str | Path, label: str | int, ignore: list[str | int] | str | None = None) -> LinearMDP:
    """A contextual bandit from a CSV file: each user is a row drawn at random, and the row's `label` pays 1.

    Numbers are scaled to [-1, 1], text becomes indicators, and there is an intercept. Constant columns are dropped,
    and so are those in `ignore`. The file is the simulated population: its rows are drawn again and again, so
    epsilon protects one draw, and not a row.

    Source: the reduction of classification to a bandit in Dudik, Langford and Li (2011).
    """
    names = [ignore] if isinstance(ignore, str) else ignore or []
    try:
        return Population(*read_columns(Path(path), str(label), list(map(str, names))))
    except InputError as error:
        raise InputError(f"env.path {path}: {error}") from None

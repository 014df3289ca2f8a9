"""A labelled table as a contextual bandit: each user is a row, the arms are the labels, and the right arm pays 1."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from privlsvi.core.arrays import MAX_DENSE_DIMENSION, MAX_TABLE_ENTRIES, Floats
from privlsvi.core.errors import InputError
from privlsvi.mdp.finite import FiniteMDP
from privlsvi.problem.features import Features

MAX_ARMS = 100


class Column(NamedTuple):
    """One column of a `Population`."""

    name: str
    values: NDArray[Any]  # Floats, or names.


class Population(FiniteMDP):
    """`labels` names the arms, and `columns` those that were kept. State i is row i."""

    def __init__(self, label: Column, columns: Sequence[Column], reading: Sequence[str] = ()) -> None:
        arms, right = np.unique(label.values, return_inverse=True)
        if not 2 <= len(arms) <= MAX_ARMS:
            raise InputError(
                f"the label has {len(arms)} different values; each is an arm, and there must be 2 to {MAX_ARMS}."
            )
        levels = [(column.name, *np.unique(column.values, return_inverse=True)) for column in columns]
        levels = [(name, values, codes) for name, values, codes in levels if len(values) > 1]
        widths = [(len(values) if values.dtype == object else 1, name) for name, values, _ in levels]
        width = 1 + sum(each for each, _ in widths)
        if width > MAX_DENSE_DIMENSION or len(right) * len(arms) * width > MAX_TABLE_ENTRIES:
            raise InputError(
                f"{len(right)} rows, {len(arms)} arms and {width} features are past the limits of "
                f"{MAX_DENSE_DIMENSION} features, and of {MAX_TABLE_ENTRIES:.0e} for their product; use fewer "
                f"rows, or ignore columns such as {max(widths)[1]}."
            )
        rows = np.column_stack([np.ones(len(right)), *(_encoded(values)[codes] for _, values, codes in levels)])
        super().__init__(
            rewards=np.eye(len(arms))[right],
            horizon=1,
            state_features=rows,
            feature_bound=math.sqrt(1 + len(levels)),
            start=np.full(len(right), 1 / len(right)),
        )
        self.labels = arms.tolist()
        self.columns = [name for name, _, _ in levels]
        self.reading = list(reading)  # How its file was read, if it came from one.

    def _conditioner(self, features: Features) -> None:
        """The columns are scaled already, and their short directions are a useful prior."""
        return None


def _encoded(values: NDArray[Any]) -> Floats:
    """The features of each of a column's sorted values, of norm at most 1."""
    if values.dtype == object:
        return np.eye(len(values))
    return np.interp(values, values[[0, -1]], [-1, 1])[:, None]

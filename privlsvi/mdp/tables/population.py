"""A labelled table as a contextual bandit: each user is a row, the arms are the labels, and the right arm pays 1."""

import math
import re

import numpy as np

from privlsvi.arrays import Floats
from privlsvi.common.errors import InputError
from privlsvi.common.limits import MAX_DENSE_DIMENSION, MAX_TABLE_ENTRIES
from privlsvi.mdp.finite import FiniteMDP
from privlsvi.mdp.tables.csvfile import Column

MAX_ARMS = 100
_FEW_ROWS = 20  # Below this, values may well all differ by chance.
_IDENTIFIER = re.compile(r"|(?i:(.*[\W_])?(id|index|uid|mrn)|unnamed: 0)|.*[a-z]I[dD]")


class Population(FiniteMDP):
    """`labels` names the arms, and `columns` those that were kept. State i is row i."""

    def __init__(self, labels: Column, columns: dict[str, Column]) -> None:
        arms, right = np.unique(labels, return_inverse=True)
        if not 2 <= len(arms) <= MAX_ARMS:
            raise InputError(
                f"the label has {len(arms)} different values; each is an arm, and there must be 2 to {MAX_ARMS}."
            )
        levels = {name: np.unique(column, return_inverse=True) for name, column in columns.items()}
        levels = {name: each for name, each in levels.items() if len(each[0]) > 1}
        for name, (values, _) in levels.items():
            if _identifies(name, values, len(labels)):
                raise InputError(
                    f"column {name or 'with no name'} has {len(values)} different values in {len(labels)} rows, as "
                    f"identifiers have; list it in env.ignore, as in ignore: [{name!r}]."
                )
        widths = {name: len(values) if values.dtype == object else 1 for name, (values, _) in levels.items()}
        if (width := 1 + sum(widths.values())) > MAX_DENSE_DIMENSION or len(labels) * len(
            arms
        ) * width > MAX_TABLE_ENTRIES:
            raise InputError(
                f"{len(labels)} rows, {len(arms)} arms and {width} features are past the limits of "
                f"{MAX_DENSE_DIMENSION} features, and of {MAX_TABLE_ENTRIES:.0e} for their product; use fewer "
                f"rows, or ignore columns such as {max(widths, key=widths.__getitem__)}."
            )
        rows = np.column_stack([np.ones(len(labels)), *(_encoded(values)[codes] for values, codes in levels.values())])
        super().__init__(
            rewards=np.eye(len(arms))[right],
            horizon=1,
            state_features=rows,
            feature_bound=math.sqrt(1 + len(levels)),
            start=np.full(len(labels), 1 / len(labels)),
        )
        self.labels = arms.tolist()
        self.columns = list(levels)


def _encoded(values: Column) -> Floats:
    """The features of each of a column's sorted values, of norm at most 1."""
    if values.dtype == object:
        return np.eye(len(values))
    return np.interp(values, values[[0, -1]], [-1, 1])[:, None]


def _identifies(name: str, values: Column, rows: int) -> bool:
    named = bool(_IDENTIFIER.fullmatch(name))
    if values.dtype == object:
        return len(values) > rows / 2 and (named or rows >= _FEW_ROWS or len(values) == rows > 5)
    counted = rows >= _FEW_ROWS and len(values) == rows == values[-1] - values[0] + 1
    return not (values % 1).any() and (counted or (named and len(values) > rows / 2))

"""A labelled table as a contextual bandit: each user is a row, the arms are the labels, and the right arm pays 1."""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from privlsvi.core.arrays import MAX_DENSE_DIMENSION, MAX_TABLE_ENTRIES, Floats, Ints
from privlsvi.core.errors import InputError, warn
from privlsvi.mdp.finite import FiniteMDP
from privlsvi.mdp.tables.columns import Column

MAX_ARMS = 100
_BINS = 5
_LARGEST_MISFIT = 0.1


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

    def _warn_before_learning(self) -> None:
        if self.reading and self._misfit > _LARGEST_MISFIT:
            warn(
                f"the rewards are far from linear in the columns: the best fit is off by about {self._misfit:.2f} in "
                "an arm's chance of being right. Accuracy may then swing from update to update, even without "
                "privacy; columns that are cut into ranges, as categories, fit better."
            )

    @cached_property
    def _misfit(self) -> float:
        """Among rows of similar fitted reward, how far their mean reward is from the fit, beyond what chance gives."""
        rows = self._table(np.arange(self.model.states)).rows[:, 0]
        rewards = self.model.rewards[0, :, :, 0]
        if len(rewards) < 10 * _BINS:
            return 0.0
        fitted = rows @ np.linalg.lstsq(rows, rewards)[0]
        residuals = np.take_along_axis(rewards - fitted, _order(fitted), axis=0)
        bins = np.array_split(residuals, _BINS)
        squares = np.mean([each.mean(axis=0) ** 2 - 2 * each.var(axis=0) / len(each) for each in bins], axis=0)
        return math.sqrt(max(0.0, squares.max()))


def _order(fitted: Floats) -> Ints:
    """Of the rows, for each arm. Equal fits are shuffled, since a file may be sorted by its label."""
    return (fitted + 1e-9 * np.random.default_rng(0).random(fitted.shape)).argsort(axis=0)


def _encoded(values: NDArray[Any]) -> Floats:
    """The features of each of a column's sorted values, of norm at most 1."""
    if values.dtype == object:
        return np.eye(len(values))
    return np.interp(values, values[[0, -1]], [-1, 1])[:, None]

"""A tabular model from released counts, with two ways to take the noise out of its transitions."""

import math
from typing import NamedTuple

import numpy as np

from privlsvi.arrays import Bools, Floats, Ints
from privlsvi.features.tables import OneHotTable
from privlsvi.lsvi.planners.release import Release, ReleasedStatistics
from privlsvi.matrices.theory import FAILURE_PROBABILITY


class TabularModel(NamedTuple):
    """One step's model of the d pairs. P is sparse: pair `pairs[i]` leads to `successors[i]` with `chances[i]`."""

    counts: Floats
    rewards: Floats
    pairs: Ints
    successors: Ints
    chances: Floats

    def mean(self, terms: Floats) -> Floats:
        return np.bincount(self.pairs, self.chances * terms, len(self.counts)).astype(float, copy=False)


class CutOffModels:
    """An entry of T~ that noise alone could explain is taken for 0."""

    def __init__(self, release: Release, statistics: ReleasedStatistics, table: OneHotTable) -> None:
        self._release = release
        self._statistics = statistics
        self._table = table
        self._visits = np.maximum(release.context.scales.layout.diagonal(release.matrices) - release.ridge, 0)
        entries = max(1, statistics.transitions.size)
        self._cutoff = statistics.scale * math.sqrt(2 * math.log(entries / FAILURE_PROBABILITY))

    def model(self, index: int) -> TabularModel:
        """That of one matrix."""
        release = self._release
        ranges = release.context.ranges
        visits = self._visits[index]
        middle, width = ranges.reward_frame
        rewards = middle + width * self._statistics.rewards[index] / np.where(visits > 0, visits, np.inf)
        can_end = ranges.ends_early or index + 1 == release.horizon
        transitions = self._statistics.transitions[index]
        successors, pairs, masses = self._kept(index, transitions if can_end else transitions[:-1])
        totals = np.bincount(pairs, masses, release.dimension)
        counts = np.minimum(visits, totals) if release.horizon > 1 else visits
        return TabularModel(counts, np.clip(rewards, *ranges.rewards), pairs, successors, masses / totals[pairs])

    def _kept(self, index: int, transitions: Floats) -> tuple[Ints, Ints, Floats]:
        """The successor, the pair and the mass of each entry of `transitions` (successors, d) that stays."""
        successors, pairs = np.divmod(np.flatnonzero(transitions > self._cutoff), transitions.shape[1])
        return successors, pairs, transitions[successors, pairs]


class ProjectedModels(CutOffModels):
    """Each pair's counts are the nearest ones that are non-negative and add up to its visits.

    Only states that are known to be reached may take mass from below the cut-off. Otherwise noise would lead to
    unvisited states, whose values are optimistic.
    """

    def _kept(self, index: int, transitions: Floats) -> tuple[Ints, Ints, Floats]:
        if not (self._statistics.scale and transitions.size):
            return super()._kept(index, transitions)
        allowed = (transitions > self._cutoff) | self._reached(index)[: len(transitions), None]
        pairs = np.flatnonzero(allowed.any(axis=0) & (self._visits[index] > 0))
        if not pairs.size:
            return pairs, pairs, np.zeros(0)
        successors = np.flatnonzero(allowed.any(axis=1))
        rows = np.where(allowed, transitions, -np.inf)[successors].T[pairs]
        masses = onto_simplex(rows, self._visits[index, pairs])
        at_pair, at_successor = np.nonzero(masses > 0)
        return successors[at_successor], pairs[at_pair], masses[at_pair, at_successor]

    def _reached(self, index: int) -> Bools:
        """The states in which the next step's matrix has a count above lambda, and then the end."""
        if index + 1 == self._release.horizon:
            return np.arange(self._table.states + 1) == self._table.states
        following = self._visits[self._release.context.index(index + 1)]
        return np.append(following[self._table.axes].max(axis=1) > self._release.ridge, True)


def onto_simplex(rows: Floats, totals: Floats) -> Floats:
    """The Euclidean projection of each row onto {x >= 0, sum x = total}. An entry of -inf becomes 0."""
    descending = np.sort(rows, axis=1)[:, ::-1]
    # The solution is the row less a threshold, which is the largest of those that the k top entries would need.
    thresholds = (descending.cumsum(axis=1) - totals[:, None]) / np.arange(1, rows.shape[1] + 1)
    return np.maximum(rows - thresholds.max(axis=1, keepdims=True), 0)


MODELS = {"cutoff": CutOffModels, "projected": ProjectedModels}

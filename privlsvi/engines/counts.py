"""The `leap` engine's stretches: any number of episodes as counts, split only where the search must look."""

from collections.abc import Callable
from functools import cached_property

import numpy as np

from privlsvi.arrays import Ints
from privlsvi.engines.chain import Chain, ChainBatch, Ordered
from privlsvi.learning import EpisodeBatch
from privlsvi.privacy.trajectories import Trajectories

_LONGEST = 10**9 - 1  # NumPy's hypergeometric sampler takes no more.
_CELLS_AT_ONCE = 512  # In one step. Below this, a draw costs little more than the call itself.
_FEW_OUTCOMES = 6  # Up to here, scalar draws beat one multivariate draw.


def short_length(states: int, outcomes: int) -> int:
    """Up to this many episodes are cheaper in order than as counts."""
    return 512 + 4 * states * outcomes


class CountingChain(Chain):
    @property
    def short(self) -> int:
        return min(self.longest_ordered, short_length(*self.shape[1:]))

    @cached_property
    def _prepared(self) -> dict[int, list["Counts"]]:
        """Stretches by length that nothing has looked at yet, so each is as good as a fresh draw."""
        return {}

    def foresee(self, lengths: Callable[[], list[int]], next_length: int) -> None:
        at_once = _CELLS_AT_ONCE // self.rewards[0].size
        if at_once and not self._prepared.get(next_length):
            for stretch in self.draw_counts(lengths()[:at_once]):
                self._prepared.setdefault(stretch.length, []).append(stretch)

    def draw(self, at_most: int, expected: int) -> EpisodeBatch:
        if self._prepared.get(at_most):
            return self._prepared[at_most].pop()
        count = min(at_most, _LONGEST, 4 * expected + 64)  # Overshooting costs nothing.
        if count <= self.short:
            return self.play(self.rng.random((self.shape[0] + 1, count)))
        return self.draw_counts([count])[0]

    def draw_counts(self, lengths: list[int]) -> list["Counts"]:
        """Independent stretches, drawn side by side."""
        horizon, rows, _ = self.shape
        counts = np.empty((len(lengths), *self.shape), dtype=np.int64)
        places = (self.successors[:, None] + rows * np.arange(len(lengths))[:, None, None]).reshape(horizon, -1)
        arrivals = self.rng.multinomial(lengths, self.start)
        for h in range(horizon):
            counts[:, h] = drawn = self.rng.multinomial(arrivals, self.probabilities[h])
            arrivals = np.zeros(arrivals.shape, dtype=np.int64)
            np.add.at(arrivals.ravel(), places[h], drawn.ravel())
        return [Counts(self, each, length) for each, length in zip(counts, lengths, strict=True)]


class Counts(ChainBatch):
    """Given the counts, the outcomes of each (h, s) fall on the episodes that are there in uniform order."""

    chain: CountingChain

    def __init__(self, chain: CountingChain, counts: Ints, length: int) -> None:
        self.chain = chain
        self._counts = counts
        self.length = length

    @property
    def counts(self) -> Ints:
        return self._counts

    @property
    def trajectories(self) -> Trajectories:
        return self.expand().trajectories

    def split(self, at: int) -> tuple[EpisodeBatch, EpisodeBatch]:
        if self.length <= self.chain.short:
            return self.expand().split(at)
        return self.split_counts(at)

    def split_counts(self, at: int) -> tuple["Counts", "Counts"]:
        """Row by row, the left part takes as many outcomes as it has arrivals, without replacement."""
        arrivals = self.chain.rng.multivariate_hypergeometric(self.counts[0].sum(axis=-1), at)
        take = self._take_few if self.chain.shape[2] <= _FEW_OUTCOMES else self._take_many
        left = take(arrivals)
        return Counts(self.chain, left, at), Counts(self.chain, self.counts - left, self.length - at)

    def _take_many(self, arrivals: Ints) -> Ints:
        left = np.zeros_like(self.counts)
        for h, successors in enumerate(self.chain.successors):
            for state in np.flatnonzero(arrivals):
                left[h, state] = self.chain.rng.multivariate_hypergeometric(self.counts[h, state], arrivals[state])
            arrivals = np.bincount(successors.ravel(), left[h].ravel(), len(arrivals)).astype(np.int64)
        return left

    def _take_few(self, first_arrivals: Ints) -> Ints:
        _, rows, outcomes = self.chain.shape
        cells = np.flatnonzero(self.counts)
        # Rows are numbered h (S + 1) + s, so a row's arrivals are complete before its first cell comes up.
        next_rows = (cells // (rows * outcomes) + 1) * rows + self.chain.successors.ravel()[cells]
        later = (self.counts.sum(axis=-1, keepdims=True) - self.counts.cumsum(axis=-1)).ravel()[cells]
        wanted = first_arrivals.tolist() + [0] * (len(self.counts) * rows)
        draw = self.chain.rng.hypergeometric
        taken = []
        columns = (cells // outcomes, self.counts.ravel()[cells], later, next_rows)
        for row, here, rest, next_row in zip(*(column.tolist() for column in columns), strict=True):
            count = draw(here, rest, wanted[row]) if rest and wanted[row] else wanted[row]
            wanted[row] -= count
            wanted[next_row] += count
            taken.append(count)
        left = np.zeros_like(self.counts)
        left.flat[cells] = taken
        return left

    def expand(self) -> Ordered:
        """An order for these episodes, with the law that it has given the counts."""
        chain = self.chain
        horizon, rows, outcomes = self.chain.shape
        by_state = np.tile(np.arange(rows * outcomes), horizon).repeat(self.counts.ravel()).reshape(horizon, -1)
        shuffles = chain.rng.random(by_state.shape) / 2
        cells = np.empty_like(by_state)
        states = chain.rng.permutation(by_state[0] // outcomes)
        for h in range(horizon):
            cells[h, (states + shuffles[h]).argsort()] = by_state[h]
            states = chain.successors[h].take(cells[h])
        return Ordered(chain, cells, self.counts)

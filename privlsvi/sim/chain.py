"""The `batch` and `leap` engines of a finite model: its episodes in order, or only how often each outcome occurred."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.random import Generator

from privlsvi.core.arrays import BLOCK_ENTRIES, Floats, Ints
from privlsvi.mdp.finite import thresholds
from privlsvi.mdp.model import Model
from privlsvi.privacy.steps import Steps
from privlsvi.problem.policy import Policy
from privlsvi.problem.task import Task
from privlsvi.sim.draws import Batch

LONGEST_SPLIT = 10**9 - 1  # NumPy's hypergeometric sampler takes no more.
_BUCKETS = 128  # For each state. It is a power of two, so that a key's bucket is exact.
_FEW_OUTCOMES = 6  # Up to here, scalar draws beat one multivariate draw.


def short_length(states: int, outcomes: int) -> int:
    """Up to this many episodes are cheaper in order than as counts."""
    return 512 + 4 * states * outcomes


@dataclass
class ChainEngine:
    model: Model
    task: Task
    rng: Generator
    leaps: bool  # Whether it may draw counts.
    keeps_paths: bool = False
    chain: "Chain | None" = None

    def chain_of(self, policy: Policy) -> "Chain":
        if self.chain is None or not policy.same_as(self.chain.policy):
            self.chain = Chain(self.model, self.task, policy, self.rng, self.keeps_paths)
        return self.chain

    def draw(self, policy: Policy, at_most: int, expected: int) -> Batch:
        chain = self.chain_of(policy)
        if not self.leaps:
            return chain.ordered(min(at_most, chain.longest_ordered, expected // 2 + 64))
        users = min(at_most, 4 * expected + 64)  # Overshooting costs nothing.
        return chain.ordered(users) if users <= chain.short else Counts(chain, chain.counted([users])[0], users)


class Chain:
    """A finite model under one policy, as arrays (H, S + 1, O) of outcomes. State S is the end, which is never left.

    A cell is one state and outcome of a step, numbered state * O + outcome. Under a randomised policy an outcome
    includes the action, so that a state's users are split over the actions and their results in one draw.
    """

    def __init__(self, model: Model, task: Task, policy: Policy, rng: Generator, keeps_paths: bool) -> None:
        probabilities, successors, rewards = model.played(policy)
        horizon, end, outcomes = probabilities.shape
        self.policy = policy
        self.rng = rng
        self.keeps_paths = keeps_paths
        self.shape = (horizon, end + 1, outcomes)
        self.start = np.append(model.start, 0)
        self.probabilities = np.zeros(self.shape)
        self.probabilities[:, :end] = probabilities
        self.probabilities[:, end, 0] = 1
        self.successors = np.full(self.shape, end)
        self.successors[:, :end] = successors
        self.rewards = rewards
        self.longest_ordered = max(1, BLOCK_ENTRIES // (2 * horizon))
        self.short = min(self.longest_ordered, short_length(end + 1, outcomes))
        # The privatizer gets a row for each step, state and action that may be played there.
        h, states, actions = np.indices((horizon, end, task.actions if policy.randomised else 1)).reshape(3, -1)
        actions = actions if policy.randomised else np.ravel(policy.actions)  # type: ignore[arg-type]
        reached = successors.reshape(len(h), -1)
        continues = reached < end
        rows = h, states, actions, task.features.at(states, actions)
        paid = np.ascontiguousarray(rewards).reshape(reached.shape)
        self.template = Steps(0, *rows, paid, paid, reached * continues, continues, None)

    def steps(self, counts: Ints, users: int, cells: Ints | None) -> Steps:
        paths = None
        if cells is not None and self.keeps_paths:
            size = self.rewards[0].size
            paths = cells + size * np.arange(len(cells))[:, None]
            if counts[:, -1].any():
                paths[cells >= size] = -1
        weights = counts[:, :-1].astype(float).reshape(self.template.rewards.shape)
        return self.template._replace(users=users, counts=weights, paths=paths)

    @cached_property
    def _thresholds(self) -> Floats:
        """Row s shifted by 2 s, so that one sorted search finds each episode's cell."""
        return (thresholds(self.probabilities) + 2 * np.arange(self.shape[1])[:, None]).reshape(self.shape[0], -1)

    @cached_property
    def _guide(self) -> Ints:
        """For each step and bucket of keys, the cell of all its keys, or -1 if a threshold divides them."""
        edges = np.arange(2 * self.shape[1] * _BUCKETS + 1) / _BUCKETS
        first = np.array([limits.searchsorted(edges, "right") for limits in self._thresholds])
        return np.where(first[:, :-1] == first[:, 1:], first[:, :-1], -1)

    def _looked_up(self, h: int, keys: Floats) -> Ints:
        """What the sorted search gives, several times faster."""
        cells = self._guide[h].take((keys * _BUCKETS).astype(np.int64))
        divided = np.flatnonzero(cells < 0)
        cells[divided] = self._thresholds[h].searchsorted(keys[divided], "right")
        return cells

    def ordered(self, users: int) -> "Ordered":
        uniforms = self.rng.random((self.shape[0] + 1, users))
        cells = np.empty((self.shape[0], users), dtype=np.int64)
        doubled = 2.0 * self.successors.reshape(len(cells), -1)
        rows = 2.0 * thresholds(self.start).searchsorted(uniforms[0], "right")
        few = users < self.shape[1] * _BUCKETS
        for h, limits in enumerate(self._thresholds):
            keys = rows + uniforms[h + 1]
            cells[h] = limits.searchsorted(keys, "right") if few else self._looked_up(h, keys)
            rows = doubled[h].take(cells[h])
        return Ordered(self, cells)

    def counted(self, lengths: list[int]) -> Ints:
        """The counts of independent stretches of any length, drawn side by side at the cost of H multinomial draws."""
        horizon, rows, _ = self.shape
        counts = np.empty((len(lengths), *self.shape), dtype=np.int64)
        places = (self.successors[:, None] + rows * np.arange(len(lengths))[:, None, None]).reshape(horizon, -1)
        arrivals = self.rng.multinomial(lengths, self.start)
        for h in range(horizon):
            counts[:, h] = drawn = self.rng.multinomial(arrivals, self.probabilities[h])
            arrivals = np.zeros(arrivals.shape, dtype=np.int64)
            np.add.at(arrivals.ravel(), places[h], drawn.ravel())
        return counts


class Ordered:
    """Episodes in order: the cell (H, n) of each at each step."""

    regret = None

    def __init__(self, chain: Chain, cells: Ints, counts: Ints | None = None) -> None:
        self.chain = chain
        self.cells = cells
        if counts is None:
            size = chain.successors.size
            numbered = cells + np.arange(0, size, size // len(cells))[:, None]
            counts = np.bincount(numbered.ravel(), minlength=size).reshape(chain.shape)
        self.counts = counts

    @cached_property
    def steps(self) -> Steps:
        return self.chain.steps(self.counts, self.cells.shape[1], self.cells)

    def split(self, at: int) -> tuple["Ordered", "Ordered"]:
        left = Ordered(self.chain, self.cells[:, :at])
        return left, Ordered(self.chain, self.cells[:, at:], self.counts - left.counts)


class Counts:
    """Given the counts, the outcomes of each step and state fall on the episodes that are there in uniform order."""

    regret = None

    def __init__(self, chain: Chain, counts: Ints, users: int) -> None:
        self.chain = chain
        self.counts = counts
        self.users = users

    @cached_property
    def steps(self) -> Steps:
        return self.chain.steps(self.counts, self.users, None)

    def split(self, at: int) -> tuple[Batch, Batch]:
        return self.expand().split(at) if self.users <= self.chain.short else self.split_counts(at)

    def split_counts(self, at: int) -> tuple["Counts", "Counts"]:
        """Row by row, the left part takes as many outcomes as it has arrivals, without replacement."""
        arrivals = self.chain.rng.multivariate_hypergeometric(self.counts[0].sum(axis=-1), at)
        take = self._take_few if self.chain.shape[2] <= _FEW_OUTCOMES else self._take_many
        left = take(arrivals)
        return Counts(self.chain, left, at), Counts(self.chain, self.counts - left, self.users - at)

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

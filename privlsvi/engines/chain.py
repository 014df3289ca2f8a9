"""A finite MDP under one policy, and the `batch` engine's ordered episodes in it."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cached_property

import numpy as np

from privlsvi.arrays import BLOCK_ENTRIES, Floats, Ints
from privlsvi.features.tables import FeatureTable
from privlsvi.learning import EpisodeBatch
from privlsvi.mdp.finite import thresholds
from privlsvi.mdp.model import Model
from privlsvi.policies.tables import ActionTable
from privlsvi.privacy.trajectories import Trajectories
from privlsvi.privacy.transitions import Transitions


class Chain:
    """Arrays (H, S + 1, O) of outcomes. State S is the end: it has no features and never leaves.

    A cell is one (state, outcome) of a step, numbered state * O + outcome. Under a randomised policy, an outcome
    includes the action, so a state's users are split over the actions and their results in one draw.
    """

    def __init__(self, model: Model, table: FeatureTable, policy: ActionTable, rng: np.random.Generator) -> None:
        probabilities, successors, rewards = model.played(policy)
        horizon, end, outcomes = probabilities.shape
        self.shape = (horizon, end + 1, outcomes)
        self.rng = rng
        self.start = np.append(model.start, 0)
        self.probabilities = np.zeros(self.shape)
        self.rewards = np.zeros(self.shape)
        self.successors = np.full(self.shape, end)
        self.probabilities[:, :end] = probabilities
        self.probabilities[:, end, 0] = 1
        self.rewards[:, :end] = rewards
        self.successors[:, :end] = successors
        # For the privatizer, a column is a state with one of the actions that may be played there.
        played = np.arange(table.actions) if policy.randomised else policy.actions[..., None]
        pairs = np.broadcast_arrays(np.arange(end)[:, None], played, np.empty((horizon, 1, 1)))[:2]
        self._states, self._actions = (each.reshape(horizon, -1) for each in pairs)
        self._features = table.at(self._states, self._actions)
        self._columns = (*self._states.shape, -1)
        continues = (successors < end).reshape(self._columns)
        paid = np.ascontiguousarray(rewards).reshape(self._columns)
        self._outcomes = paid, successors.reshape(self._columns) * continues, continues
        self.longest_ordered = max(1, BLOCK_ENTRIES // (2 * horizon))

    def transitions(self, counts: Ints, users: int, paths: Ints | None) -> Transitions:
        weights = counts[:, :-1].astype(float).reshape(self._columns)
        return Transitions(users, self._features, weights, *self._outcomes, paths)

    def trajectories(self, cells: Ints) -> Trajectories:
        steps = np.arange(len(cells))[:, None]
        columns = cells // self._outcomes[0].shape[-1]
        played = columns < self._states.shape[1]
        at = steps, columns * played
        return Trajectories(
            self._states[at], self._actions[at], self.rewards.reshape(len(cells), -1)[steps, cells], played
        )

    @cached_property
    def _cell_thresholds(self) -> Floats:
        """Row s shifted by 2 s, so that one sorted search finds each episode's cell."""
        return (thresholds(self.probabilities) + 2 * np.arange(self.shape[1])[:, None]).reshape(self.shape[0], -1)

    def play(self, uniforms: Floats) -> "Ordered":
        """The episodes that uniform draws (H + 1, n) lead to."""
        cells = np.empty((self.shape[0], uniforms.shape[1]), dtype=np.int64)
        doubled = 2.0 * self.successors.reshape(len(cells), -1)
        rows = 2.0 * thresholds(self.start).searchsorted(uniforms[0], "right")
        for h, limits in enumerate(self._cell_thresholds):
            cells[h] = limits.searchsorted(rows + uniforms[h + 1], "right")
            rows = doubled[h].take(cells[h])
        return Ordered(self, cells)

    def foresee(self, lengths: Callable[[], list[int]], next_length: int) -> None:
        """Ordered episodes cost the same whenever they are drawn."""

    def draw(self, at_most: int, expected: int) -> EpisodeBatch:
        count = min(at_most, self.longest_ordered, expected // 2 + 64)
        return self.play(self.rng.random((self.shape[0] + 1, count)))


class ChainBatch(ABC):
    """Episodes of a chain, known at least by how often each cell occurred."""

    chain: Chain
    length: int
    cells: Ints | None = None  # (H, n), if their order is known.
    _transitions: Transitions | None = None

    @property
    @abstractmethod
    def counts(self) -> Ints:
        """(H, S + 1, O)."""

    @property
    def transitions(self) -> Transitions:
        if self._transitions is None:
            self._transitions = self.chain.transitions(self.counts, self.length, self.cells)
        return self._transitions

    def totals(self) -> tuple[float, None]:
        return float(np.add.reduce(np.vecdot(self.chain.rewards, self.counts), axis=None)), None


class Ordered(ChainBatch):
    """Episodes in order: the cell (H, n) of each at each step."""

    cells: Ints

    def __init__(self, chain: Chain, cells: Ints, counts: Ints | None = None) -> None:
        self.chain = chain
        self.cells = cells
        self.length = cells.shape[1]
        self._counts = counts

    @property
    def counts(self) -> Ints:
        if self._counts is None:
            size = self.chain.rewards.size
            per_step = self.chain.rewards[0].size
            numbered = self.cells + np.arange(0, size, per_step)[:, None]
            self._counts = np.bincount(numbered.ravel(), minlength=size).reshape(self.chain.shape)
        return self._counts

    @property
    def trajectories(self) -> Trajectories:
        return self.chain.trajectories(self.cells)

    def split(self, at: int) -> tuple["Ordered", "Ordered"]:
        left = Ordered(self.chain, self.cells[:, :at])
        return left, Ordered(self.chain, self.cells[:, at:], self.counts - left.counts)

"""From rows to one episode a user. What a user adds depends on that user's own rows alone."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from privlsvi.core.arrays import BLOCK_ENTRIES, Bools, Floats, Ints, Observations
from privlsvi.core.errors import InputError
from privlsvi.logs.declaration import Declaration
from privlsvi.logs.faults import Counts
from privlsvi.logs.gain import HeldOut
from privlsvi.logs.model import Model
from privlsvi.logs.rows import Rows
from privlsvi.logs.standins import FollowUp, Response
from privlsvi.logs.states import observations_of
from privlsvi.privacy.steps import Steps, single_steps
from privlsvi.problem.policy import Policy
from privlsvi.problem.task import Task

MAX_STEPS = 5 * 10**8  # Users times H.


class _Episodes(NamedTuple):
    """Some users' first H rows, as arrays (H, n)."""

    rows: Ints
    acted: Bools  # Whether this row and all before it have a state, an action and a propensity.
    ends: Bools  # Whether the episode truly ends with this row.
    following: Ints  # The next row,
    leads_on: Bools  # if there is one with a state.

    @property
    def lost(self) -> Bools:
        """(H, n): whether the user reached this step, and was not seen at it."""
        return np.vstack([~self.acted[:1], self.acted[:-1] & ~self.ends[:-1] & ~self.acted[1:]])


class Tally(NamedTuple):
    """Raw counts over all users."""

    rows: float  # Those that learning can use.
    first_actions: Floats  # (A,)
    follow_up: Floats  # (2, H): the users who were seen at each step, and those who were lost there.
    responses: Floats  # (2, A): the rows with a reward, and those without.


class LoggedEpisodes:
    """`order` has the places of the rows, by user and then by step."""

    def __init__(
        self, rows: Rows, order: Ints, faults: Counts, declared: Declaration, task: Task, has_last_observations: bool
    ) -> None:
        self._rows = rows
        self._order = order
        self.faults = faults
        self._declared = declared
        self._task = task
        self._has_last_observations = has_last_observations
        self._lengths = np.bincount(rows.users[order])
        self._starts = self._lengths.cumsum() - self._lengths
        self._has_state = ~np.isnan(rows.states).any(axis=1)
        self.users = len(self._lengths)
        self.longer = int(np.count_nonzero(self._lengths > task.horizon + has_last_observations))  # Not private.
        if self.users * task.horizon > MAX_STEPS:
            raise InputError(f"its users times log.horizon are past the limit of {MAX_STEPS:.0e}; lower the horizon.")

    def _pieces(self, users: Ints) -> Iterator[_Episodes]:
        task = self._task
        rows = self._rows
        entries = 8 * task.horizon + (0 if task.finite else task.dimension * task.horizon)
        size = max(1, BLOCK_ENTRIES // entries)
        steps = np.arange(task.horizon + 1)[:, None]
        for start in range(0, len(users), size):
            some = users[start : start + size]
            present = steps < self._lengths[some]
            at = self._order[self._starts[some] + steps * present]
            has_state = present & self._has_state.take(at)
            acted = np.logical_and.accumulate(has_state & ~np.isnan(rows.actions[at] + rows.propensities[at]))
            ends = ~present[1:] & (rows.ended[at[:-1]] != 0)
            yield _Episodes(at[:-1], acted[:-1], ends, at[1:], has_state[1:])

    def _observations(self, at: Ints) -> Observations:
        return observations_of(self._declared, self._rows.states[at])

    def _used(self, piece: _Episodes, pooled: bool) -> Bools:
        """A row is learnt from if it and all before it are whole."""
        used = np.logical_and.accumulate(piece.acted & ~np.isnan(self._rows.rewards[piece.rows]))
        if pooled:  # A file seldom says where row H led. Keeping it only where it ends would bias a pooled model.
            used[-1] &= self._has_last_observations
        return used

    def steps(self, users: Ints, pooled: bool) -> Iterator[Steps]:
        rows = self._rows
        for piece in self._pieces(users):
            used = self._used(piece, pooled)
            taken = piece.rows[used]
            leads_on = used & piece.leads_on & (self._task.horizon > 1)
            done = self._observations(taken), rows.actions[taken].astype(np.int64), rows.rewards[taken]
            reached = self._observations(piece.following[leads_on])
            known = piece.leads_on | piece.ends
            known[-1] |= not pooled
            h, user = used.nonzero()
            steps = single_steps(self._task, used.shape[1], (h, user), *done, reached, leads_on[used])
            yield steps._replace(known=known[used])

    def tally(self, pooled: bool) -> Tally:
        rows, count = self._rows, self._task.actions

        def of(piece: _Episodes) -> tuple[Any, ...]:
            at = piece.rows[piece.acted]
            kinds = np.isnan(rows.rewards[at]) * count + rows.actions[at].astype(np.int64)
            return (
                self._used(piece, pooled).sum(),
                np.bincount(rows.actions[piece.rows[0, piece.acted[0]]].astype(np.int64), minlength=count),
                np.array([piece.acted.sum(axis=1), piece.lost.sum(axis=1)]),
                np.bincount(kinds, minlength=2 * count).reshape(2, count),
            )

        parts = map(of, self._pieces(np.arange(self.users)))
        return Tally(*(np.sum(each, axis=0, dtype=float) for each in zip(*parts, strict=True)))

    def first_rows(self) -> tuple[Ints, Floats, Floats]:
        """The actions, the propensities and the rewards of those that have a state, an action and a propensity."""
        rows = self._rows
        at = self._order[self._starts]
        at = at[self._has_state.take(at) & ~np.isnan(rows.actions[at] + rows.propensities[at])]
        return rows.actions[at].astype(np.int64), rows.propensities[at], rows.rewards[at]

    def choices(self, policy: Policy, best: int) -> tuple[Floats, int]:
        """How many users the policy gives each action at their first row, and how many not `best` at some row."""
        first_choices = np.zeros(self._task.actions)
        departures = 0
        for piece in self._pieces(np.arange(self.users)):
            departs = np.zeros(piece.rows.shape[1], dtype=bool)
            for h in range(np.count_nonzero(piece.acted.any(axis=1))):
                chosen = policy(h, self._observations(piece.rows[h, piece.acted[h]]))
                departs[piece.acted[h]] |= chosen != best
                if h == 0:
                    first_choices += np.bincount(chosen, minlength=len(first_choices))
            departures += int(departs.sum())
        return first_choices, departures

    def held_out(self, users: Ints, model: Model, best: int, follow_up: FollowUp, response: Response) -> HeldOut:
        """A reward's distance from the mean counts for those that are missing too, and a missing one has none."""
        rows = self._rows
        parts = []
        for piece in self._pieces(users):
            agrees = np.ones(piece.rows.shape[1], dtype=bool)
            always_best = agrees.copy()
            returns = np.zeros(len(agrees))
            for h in range(np.count_nonzero(piece.acted.any(axis=1))):
                acted = piece.acted[h]
                here = piece.rows[h, acted]
                actions = rows.actions[here].astype(np.int64)
                agrees[acted] &= model.policy(h, self._observations(here)) == actions
                always_best[acted] &= actions == best
                distances = np.nan_to_num(rows.rewards[here] - model.mean_reward)
                returns[acted] += model.mean_reward + response.weights[actions] * distances
            chances = np.maximum(np.where(piece.acted, rows.propensities[piece.rows], 1).prod(axis=0), 1e-300)
            weight = np.where(piece.acted, follow_up.weights[:, None], 1).prod(axis=0) * ~piece.lost.any(axis=0)
            parts.append(HeldOut(agrees / chances, always_best / chances, returns, weight))
        return HeldOut(*map(np.concatenate, zip(*parts, strict=True)))

"""From rows to one episode a user. What a user adds depends on that user's own rows alone."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from privlsvi.core.arrays import BLOCK_ENTRIES, Bools, Floats, Ints, Observations
from privlsvi.core.errors import InputError
from privlsvi.core.policy import Policy
from privlsvi.core.task import Task
from privlsvi.logs.declaration import Declaration
from privlsvi.logs.gain import HeldOut
from privlsvi.logs.model import Model
from privlsvi.logs.rows import Rows, in_order
from privlsvi.logs.states import observations_of
from privlsvi.privacy.steps import Steps, single_steps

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
        """(H - 1, n): whether the user went on after this row, and was cut off."""
        return self.acted[:-1] & ~self.ends[:-1] & ~self.acted[1:]


class Tally(NamedTuple):
    """Raw counts over all users."""

    rows: Floats  # Those that learning can use.
    first_actions: Floats  # (A,)
    follow_up: Floats  # (2, H - 1): the users who were seen again after each step, and those who were cut off there.


class LoggedEpisodes:
    def __init__(self, rows: Rows, declared: Declaration, task: Task, has_last_observations: bool) -> None:
        self._rows = rows
        self._declared = declared
        self._task = task
        self._has_last_observations = has_last_observations
        self._order = in_order(rows.users, rows.steps, rows.numbers, declared.step)
        self._lengths = np.bincount(rows.users)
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
        actions = self._task.actions
        parts = [
            (
                self._used(piece, pooled).sum(),
                np.bincount(self._rows.actions[piece.rows[0, piece.acted[0]]].astype(np.int64), minlength=actions),
                np.array([piece.acted[1:].sum(axis=1), piece.lost.sum(axis=1)]),
            )
            for piece in self._pieces(np.arange(self.users))
        ]
        return Tally(*(np.sum(each, axis=0, dtype=float) for each in zip(*parts, strict=True)))

    def first_choices(self, policy: Policy) -> Floats:
        """How many users the policy gives each action at their first row."""
        counts = np.zeros(self._task.actions)
        for piece in self._pieces(np.arange(self.users)):
            if len(at := piece.rows[0][self._has_state.take(piece.rows[0])]):
                counts += np.bincount(policy(0, self._observations(at)), minlength=len(counts))
        return counts

    def held_out(self, users: Ints, model: Model, best: int, weights: Floats) -> HeldOut:
        """A missing reward is the model's prediction. A user with no whole first row has the ratio 1."""
        rows = self._rows
        parts = []
        for piece in self._pieces(users):
            agrees = np.ones(piece.rows.shape[1], dtype=bool)
            always_best = agrees.copy()
            returns = np.zeros(len(agrees))
            for h in range(np.count_nonzero(piece.acted.any(axis=1))):
                acted = piece.acted[h]
                here = piece.rows[h, acted]
                observations, actions = self._observations(here), rows.actions[here].astype(np.int64)
                agrees[acted] &= model.policy(h, observations) == actions
                always_best[acted] &= actions == best
                rewards = rows.rewards[here]
                if (missing := np.isnan(rewards)).any():
                    rewards[missing] = model.rewards(h, observations[missing], actions[missing])
                returns[acted] += rewards
            chances = np.maximum(np.where(piece.acted, rows.propensities[piece.rows], 1).prod(axis=0), 1e-300)
            weight = np.where(piece.acted[1:], weights[:, None], 1).prod(axis=0) * ~piece.lost.any(axis=0)
            parts.append(HeldOut(agrees / chances, always_best / chances, returns, weight))
        return HeldOut(*map(np.concatenate, zip(*parts, strict=True)))

"""From rows to one episode a user. What a user adds depends on that user's own rows alone."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from privlsvi.core.arrays import BLOCK_ENTRIES, Bools, Floats, Ints, Observations
from privlsvi.core.errors import InputError
from privlsvi.core.policy import Policy
from privlsvi.core.task import Task
from privlsvi.logs.declaration import Declaration
from privlsvi.logs.rows import Rows
from privlsvi.logs.states import observations_of
from privlsvi.privacy.steps import Steps, single_steps

MAX_STEPS = 5 * 10**8  # Users times H.


class _Steps(NamedTuple):
    """Some users' first H + 1 rows, as arrays (H + 1, n)."""

    rows: Ints
    present: Bools  # Whether the episode has such a row.
    has_state: Bools
    acted: Bools  # Whether this row and all before it have a state, an action and a propensity.


class LoggedEpisodes:
    def __init__(self, rows: Rows, declared: Declaration, task: Task, has_last_observations: bool) -> None:
        self._rows = rows
        self._declared = declared
        self._task = task
        self._has_last_observations = has_last_observations
        self._order = np.lexsort((rows.steps, rows.users))
        self._lengths = np.bincount(rows.users)
        self._starts = self._lengths.cumsum() - self._lengths
        self._has_state = ~np.isnan(rows.states).any(axis=1)
        self.users = len(self._lengths)
        if self.users * task.horizon > MAX_STEPS:
            raise InputError(f"its users times log.horizon are past the limit of {MAX_STEPS:.0e}; lower the horizon.")
        if declared.step:
            self._require_no_repeated_step()

    def _require_no_repeated_step(self) -> None:
        users = self._rows.users[self._order]
        steps = self._rows.steps[self._order]
        repeats = np.flatnonzero((users[1:] == users[:-1]) & (steps[1:] == steps[:-1]))
        if len(repeats):
            one, other = self._rows.numbers[self._order[repeats[0] : repeats[0] + 2]]
            raise InputError(f"rows {one} and {other} repeat a step of one user in {self._declared.step!r}; keep one.")

    def remarks(self) -> list[str]:
        """Not private."""
        horizon = self._task.horizon
        found = []
        longer = np.count_nonzero(self._lengths > horizon + self._has_last_observations)
        if longer:
            found.append(f"{longer} users have more rows than log.horizon, which is {horizon}; the rest are left out.")
        if horizon > 1 and self._rows.steps.min() != 0:
            found.append(f"the steps start at {self._rows.steps.min():g}, but `recommend` counts them from 0.")
        return found

    def _pieces(self, users: Ints) -> Iterator[_Steps]:
        task = self._task
        rows = self._rows
        entries = 8 * task.horizon + (0 if task.finite else task.dimension * max(task.horizon, task.actions))
        size = max(1, BLOCK_ENTRIES // entries)
        steps = np.arange(task.horizon + 1)[:, None]
        for start in range(0, len(users), size):
            some = users[start : start + size]
            present = steps < self._lengths[some]
            at = self._order[self._starts[some] + steps * present]
            ends = np.abs(rows.ended[at]) > 0
            present[1:] &= np.cumsum(ends, axis=0)[:-1] == 0
            has_state = present & self._has_state.take(at)
            acted = has_state & ~np.isnan(rows.actions[at] + rows.propensities[at])
            yield _Steps(at, present, has_state, np.logical_and.accumulate(acted))

    def _observations(self, at: Ints) -> Observations:
        return observations_of(self._declared, self._task, self._rows.states[at])

    def steps(self, users: Ints, pooled: bool) -> Iterator[Steps]:
        """A row counts if it and all before it are whole, and if it is known where it led."""
        task = self._task
        rows = self._rows
        for steps in self._pieces(users):
            at = steps.rows[:-1]
            continues = steps.has_state[1:]
            known = continues | (~steps.present[1:] & (rows.ended[at] != 0))
            # Keeping row H only where it ends would bias a pooled model toward ending.
            known[-1] = known[-1] & self._has_last_observations if pooled else True
            counts = known & np.logical_and.accumulate(steps.acted[:-1] & ~np.isnan(rows.rewards[at]))
            taken = at[counts]
            leads_on = counts & continues & (task.horizon > 1)
            reached = self._observations(steps.rows[1:][leads_on])
            done = self._observations(taken), rows.actions[taken].astype(np.int64), rows.rewards[taken]
            yield single_steps(task, at.shape[1], counts.nonzero(), *done, reached, leads_on[counts])

    def ratios_and_returns(self, users: Ints, policy: Policy) -> Iterator[tuple[Floats, Floats]]:
        """For a deterministic policy. A step whose reward is missing keeps its ratio, and pays the least."""
        rows = self._rows
        least = self._task.reward_range[0]
        for steps in self._pieces(users):
            at = steps.rows[:-1]
            acted = steps.acted[:-1]
            agrees = np.ones(at.shape[1], dtype=bool)
            for h in np.flatnonzero(acted.any(axis=1)).tolist():
                here = at[h, acted[h]]
                agrees[acted[h]] &= policy(h, self._observations(here)) == rows.actions[here]
            chances = np.where(acted, rows.propensities[at], 1).prod(axis=0)
            returns = np.where(acted, np.nan_to_num(rows.rewards[at], nan=least), 0).sum(axis=0)
            yield agrees / np.maximum(chances, 1e-300), returns

"""The private half of a batched method: it forms the groups, bounds the vectors, adds noise and keeps the ledger."""

from typing import Any, Protocol

import numpy as np

from privlsvi.arrays import Floats
from privlsvi.common.errors import BudgetError
from privlsvi.common.seeding import stream
from privlsvi.features.stateless import FeatureWatch
from privlsvi.privacy.ledger import summary
from privlsvi.privacy.settings import Privacy
from privlsvi.privacy.trajectories import Trajectories, UserEpisodes
from privlsvi.privacy.trust import Central
from privlsvi.problem import Problem

PIECE_BYTES = 64 * 10**6


class VectorFunction(Protocol):
    def __call__(self, episodes: UserEpisodes) -> Floats:
        """One finite vector for each group."""

    def require_unchanged(self) -> None:
        """Raise InputError if the users so far have changed the function."""


def sensitivity(privacy: Privacy) -> float:
    """Each of a user's episodes changes one vector, of length at most 1."""
    return 2.0 * privacy.episodes_per_user


def noise_scale(privacy: Privacy) -> float:
    """Each user is in one batch, so every sum may spend the whole budget."""
    return sensitivity(privacy) / privacy.mu


def groups_in_a_piece(problem: Problem, group: int) -> int:
    return max(1, PIECE_BYTES // (8 * group * problem.horizon * problem.actions * problem.dimension))


class BatchPrivatizer:
    """Call `open` before a batch's users arrive, `add` as they do, and `release` when `users` reaches `end`."""

    def __init__(
        self, problem: Problem, episodes: int, privacy: Privacy, group: int, size: int, seed: int | None
    ) -> None:
        self._problem = problem
        self._episodes = episodes
        self._privacy = privacy
        self._group = group
        self._watch = FeatureWatch(problem.features, privacy.private)
        self._rng = stream(seed, "batch noise")
        self._total = np.zeros(size)
        self._waiting = Trajectories.blank(problem, 0)  # The users of a group that is not yet whole.
        self.users = 0
        self.releases = 0
        self.start = 0
        self.end: int | None = None  # None for the batch that reaches K, which is never released.

    def open(self, users: int, vectors: VectorFunction) -> None:
        if self.users != self.start or self.end is not None:
            raise BudgetError("a batch's end can be fixed only before its users arrive.")
        self.end = self.start + users if self.start + users < self._episodes else None
        self.vectors = vectors

    def add(self, trajectories: Trajectories) -> None:
        """If it raises, nothing has changed."""
        users = self.users + trajectories.users
        if users > (self.end or self._episodes):
            raise BudgetError(f"the batch ends at {self.end or self._episodes} episodes, and takes no more.")
        trajectories = trajectories.checked(self._problem)
        if self.end:
            arrived = self._waiting.followed_by(trajectories)
            whole = arrived.users - arrived.users % self._group
            added = self._sum(arrived.part(slice(whole)))
            if users == self.end:
                self._watch.require_unchanged()
                self.vectors.require_unchanged()
            self._total += added
            self._waiting = arrived.part(slice(whole, None))
        self.users = users

    def _sum(self, groups: Trajectories) -> Floats:
        total = np.zeros(len(self._total))
        piece = self._group * groups_in_a_piece(self._problem, self._group)
        for start in range(0, groups.users, piece):
            episodes = groups.part(slice(start, start + piece)).with_features(self._problem)
            total += bounded(self.vectors(episodes)).sum(axis=0)
        return total

    def release(self) -> Floats:
        """The noisy mean of the batch's vectors. The number of groups is public."""
        if self.users != self.end:
            raise BudgetError(f"episode {self.users} ends no batch; the budget covers no release there.")
        mean = (self._total + self._noise()) / ((self.users - self.start) // self._group)
        self._total = np.zeros(len(self._total))
        self.releases += 1
        self.start = self.users
        self.end = None
        return mean

    def _noise(self) -> Floats:
        scale = noise_scale(self._privacy) if self._privacy.private else 0.0
        return self._rng.normal(0, scale, len(self._total))

    def ledger(self) -> dict[str, Any]:
        privacy = self._privacy
        if not privacy.private:
            return {"private": False}
        mu = sensitivity(privacy) / noise_scale(privacy) if self.releases else 0.0
        line = {"releases": self.releases, "sensitivity": sensitivity(privacy), "sigma": noise_scale(privacy), "mu": mu}
        return summary(privacy, Central, {"sums": line}, mu)


def bounded(vectors: Floats) -> Floats:
    """Any that is longer than 1 is scaled down to that length."""
    vectors = np.asarray(vectors, dtype=float)
    vectors = vectors / np.maximum(np.abs(vectors).max(axis=1, keepdims=True), 1)  # So that no square overflows.
    return vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1)

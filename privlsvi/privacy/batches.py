"""The private half of a batched method: it forms the groups, bounds the vectors, adds noise and keeps the ledger."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from privlsvi.core.arrays import Bools, Floats, Ints, Observations
from privlsvi.core.errors import BudgetError
from privlsvi.core.seeding import stream
from privlsvi.core.stored import Stored
from privlsvi.privacy import accounting
from privlsvi.privacy.laws import GAUSSIAN
from privlsvi.privacy.running import rounded
from privlsvi.privacy.settings import Privacy, Settings
from privlsvi.privacy.steps import Steps
from privlsvi.problem.task import Task

PIECE_BYTES = 64 * 10**6


@dataclass(frozen=True)
class Episodes:
    """What `vectors` sees of n users. The arrays are read-only, and are 0 after an episode's end."""

    features: Floats  # (n, H, A, d)
    actions: Ints  # (n, H)
    rewards: Floats  # (n, H)
    played: Bools  # (n, H)
    states: Observations  # (n, H, ...)

    @property
    def next_states(self) -> Observations:
        """(n, H, ...). They are 0 where no step follows."""
        return np.concatenate([self.states[:, 1:], np.zeros_like(self.states[:, :1])], axis=1)

    def __post_init__(self) -> None:
        for array in vars(self).values():
            array.flags.writeable = False


def episodes_of(task: Task, states: Observations, actions: Ints, rewards: Floats, played: Bools) -> Episodes:
    features = np.zeros((*played.shape, task.actions, task.dimension))
    if played.any():
        features[played] = task.features(states[played]).dense(task.dimension)
    return Episodes(features, actions, rewards, played, states)


def sensitivity(privacy: Privacy) -> float:
    """Each of a user's episodes changes one vector, of length at most 1."""
    return 2.0 * privacy.episodes_per_user


def noise_scale(privacy: Privacy) -> float:
    """Each user is in one batch, so every sum may spend the whole budget."""
    return sensitivity(privacy) / privacy.gaussian_mu


def bounded(vectors: Floats) -> Floats:
    """Any that is longer than 1 is scaled down to that length."""
    vectors = vectors / np.maximum(np.abs(vectors).max(axis=1, keepdims=True), 1)  # So that no square overflows.
    return vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1)


class BatchPrivatizer(Stored):
    """Call `announce` before a batch's users arrive, `add` as they do, and `release` at `next_point`."""

    def __init__(self, task: Task, settings: Settings, group: int, size: int, seed: int | None) -> None:
        self.task = task
        self.settings = settings
        self.group = group
        self.sigma = noise_scale(settings.privacy) if settings.privacy.private else 0.0
        self.rng = None if seed is None else stream(seed, "noise")  # With no seed, each release draws fresh entropy.
        self.total = np.zeros(size)
        self.waiting: list[Any] = []  # `Steps.by_user` of a group that is not yet whole.
        self.users = 0
        self.releases = 0
        self.start = 0
        self.next_point: int | None = None  # None for the batch that reaches K, which is never released.

    def announce(self, users: int) -> None:
        if self.users != self.start or self.next_point is not None:
            raise BudgetError("a batch's end can be fixed only before its users arrive.")
        self.next_point = self.start + users if self.start + users < self.settings.episodes else None

    def add(self, steps: Steps, vectors: Callable[[Episodes], Floats]) -> None:
        """If it raises, nothing has changed."""
        last = self.next_point or self.settings.episodes
        if self.users + steps.users > last:
            raise BudgetError(f"the batch ends at {last} episodes, and takes no more.")
        steps = steps.checked(self.task)
        if self.next_point:
            arrived: list[Any] = list(steps.by_user())
            if self.waiting:
                arrived = [np.concatenate(pair) for pair in zip(self.waiting, arrived, strict=True)]
            whole = len(arrived[0]) - len(arrived[0]) % self.group
            group_bytes = 8 * self.group * self.task.horizon * self.task.actions * self.task.dimension
            piece = self.group * max(1, PIECE_BYTES // group_bytes)
            total = self.total.copy()
            for start in range(0, whole, piece):
                episodes = episodes_of(self.task, *(each[start : min(start + piece, whole)] for each in arrived))
                total += bounded(vectors(episodes)).sum(axis=0)
            self.total = total
            self.waiting = [each[whole:].copy() for each in arrived] if whole < len(arrived[0]) else []
        self.users += steps.users

    def release(self) -> Floats:
        """The noisy mean of the batch's vectors. The number of groups is public."""
        if self.users != self.next_point:
            raise BudgetError(f"episode {self.users} ends no batch; the budget covers no release there.")
        rng = self.rng or np.random.default_rng()
        noisy = rounded(self.total + self.sigma * rng.standard_normal(len(self.total)), self.sigma)
        groups = (self.users - self.start) // self.group
        self.total = np.zeros(len(self.total))
        self.releases += 1
        self.start = self.users
        self.next_point = None
        return noisy / groups

    @property
    def ledger(self) -> dict[str, Any]:
        privacy = self.settings.privacy
        mu = GAUSSIAN.spent(sensitivity(privacy), self.sigma) if self.releases else 0.0
        line = {"releases": self.releases, "sensitivity": sensitivity(privacy), "sigma": self.sigma, "mu": mu}
        return accounting.ledger(privacy, accounting.TRUSTED["central"], {"sums": line}, mu)

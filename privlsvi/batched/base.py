"""The interface of a batched method, and all that one may know."""

import math
from abc import abstractmethod
from dataclasses import dataclass
from typing import ClassVar

import numpy as np
from numpy.typing import ArrayLike

from privlsvi.arrays import Floats
from privlsvi.common.errors import InputError
from privlsvi.common.parts import Part
from privlsvi.policies.policy import Policy
from privlsvi.privacy.trajectories import UserEpisodes
from privlsvi.problem import Problem


@dataclass(frozen=True)
class BatchTask:
    """The public facts of a run."""

    problem: Problem
    episodes: int  # K
    sigma: float  # The scale of the noise in each entry of a batch's sum.
    known_size: int | None = None

    @property
    def horizon(self) -> int:
        return self.problem.horizon

    @property
    def actions(self) -> int:
        return self.problem.actions

    @property
    def dimension(self) -> int:
        return self.problem.dimension

    @property
    def stationary(self) -> bool:
        return self.problem.stationary

    @property
    def reward_range(self) -> tuple[float, float]:
        return self.problem.reward_range

    @property
    def features(self) -> Floats | None:
        """The read-only table (S, A, d) of the states, or of a mesh's nodes; None if there are neither."""
        table = self.problem.table
        return None if table is None else np.broadcast_to(table.dense, table.dense.shape)

    @property
    def size(self) -> int:
        """k, the length of a vector."""
        if self.known_size is None:
            raise InputError("task.size is found by calling start and vectors, so those two cannot read it.")
        return self.known_size


class BatchedMethod(Part):
    """A whole private learner. Define `start`, `policy`, `vectors` and `step`; the package does the rest.

    Its state is an array that is computed from released values only. Each `group` consecutive users give one vector.
    """

    prefix = "agent."
    key = "method"
    interface = "privlsvi.BatchedMethod"
    group: ClassVar[int] = 1

    @abstractmethod
    def start(self, task: BatchTask) -> ArrayLike:
        """The first state."""

    @abstractmethod
    def policy(self, task: BatchTask, state: Floats) -> Policy:
        """What the next batch plays."""

    def batch_size(self, task: BatchTask, played: int) -> int:
        """The users of the batch that follows `played` users: a whole number of groups."""
        return growing_batch(task, played, 0.1, self.group)

    @abstractmethod
    def vectors(self, task: BatchTask, state: Floats, episodes: UserEpisodes) -> ArrayLike:
        """(n / group, k) for n users, each row from its own group alone. Any longer than 1 is scaled down."""

    @abstractmethod
    def step(self, task: BatchTask, state: Floats, mean: Floats) -> ArrayLike:
        """The next state, from the noisy mean (k,) of the batch's vectors."""


def growing_batch(task: BatchTask, played: int, growth: float, group: int) -> int:
    """Enough users to outweigh the noise, and a share of those so far, so that the updates grow as ln K."""
    users = max(20, 4 * task.sigma * math.sqrt(task.size), growth * played)
    return group * math.ceil(users / group)

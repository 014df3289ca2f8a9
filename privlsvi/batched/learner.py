"""Runs a batched method: play a batch with one policy, release the mean of its vectors, and take a step."""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from privlsvi.arrays import Floats
from privlsvi.batched import calls
from privlsvi.batched.base import BatchedMethod, BatchTask
from privlsvi.common.parts import copy_of
from privlsvi.learning import Episodes, Learner, Method
from privlsvi.privacy.batches import BatchPrivatizer, noise_scale

_SCHEDULE_CHECKED = 10_000  # Batches whose sizes are tried before a run.


class BatchedLearner(Learner):
    method: "Batched"

    def __init__(self, method: "Batched", seed: int | None) -> None:
        self.method = method
        self.part = copy_of(method.part)
        self.privatizer = BatchPrivatizer(
            method.problem, method.episodes, method.privacy, self.part.group, method.task.size, seed
        )
        self.updates = []
        self._open(calls.first_state(self.part, method.task))

    def add(self, episodes: Episodes) -> None:
        self.privatizer.add(episodes.trajectories)

    def update(self) -> None:
        if self.users == self.next_stop:
            mean = self.privatizer.release()
            self.updates.append(self.users)
            self._open(calls.next_state(self.part, self.method.task, self.state, mean))

    def _open(self, state: Floats) -> None:
        task = self.method.task
        self.state = state
        self.policy = calls.policy_at(self.part, task, state)
        self.privatizer.open(
            calls.batch_size(self.part, task, self.users), calls.CheckedVectors(self.part, task, state)
        )

    @property
    def users(self) -> int:
        return self.privatizer.users

    @property
    def next_stop(self) -> int | None:
        return self.privatizer.end

    @property
    def ledger(self) -> dict[str, Any]:
        return self.privatizer.ledger()


@dataclass(frozen=True, kw_only=True)
class Batched(Method):
    part: BatchedMethod

    @cached_property
    def task(self) -> BatchTask:
        task = BatchTask(self.problem.detached(), self.episodes, noise_scale(self.privacy))
        return replace(task, known_size=calls.vector_size(self.part, task))

    def build(self, seed: int | None) -> BatchedLearner:
        return BatchedLearner(self, seed)

    @property
    def needs_paths(self) -> str:
        return "a batched method reads each user's own episode"

    def try_out(self) -> None:
        part = copy_of(self.part)
        state = BatchedLearner(self, 0).state
        state = calls.next_state(part, self.task, state, np.full(self.task.size, 0.1 / math.sqrt(self.task.size)))
        calls.policy_at(part, self.task, state)
        calls.CheckedVectors(part, self.task, state)
        self._stops()

    def _stops(self) -> list[int]:
        """The ends of the first batches that are released."""
        part = copy_of(self.part)
        stops = [0]
        while stops[-1] < self.episodes and len(stops) <= _SCHEDULE_CHECKED:
            stops.append(stops[-1] + calls.batch_size(part, self.task, stops[-1]))
        return [stop for stop in stops[1:] if stop < self.episodes]

    def forecast(self) -> dict[str, Any]:
        stops = self._stops()
        return {
            "releases": len(stops) if len(stops) < _SCHEDULE_CHECKED else f"{_SCHEDULE_CHECKED} or more",
            "sigma": self.task.sigma if self.privacy.private else 0.0,
            "k": self.task.size,
            "first update": stops[0] if stops else "never",
        }

    def warnings(self) -> list[str]:
        if self._stops():
            return []
        first = calls.batch_size(copy_of(self.part), self.task, 0)
        return [f"the first batch needs {first} episodes, so the {self.episodes} hold no update. Use more episodes."]

"""Learning from a log: one release of all users' sums, and one pessimistic plan."""

from typing import Any

import numpy as np

from privlsvi.core.arrays import Floats, Ints
from privlsvi.learners.lsvi import calibration_of
from privlsvi.learners.release import planned_once
from privlsvi.privacy.accounting import OUTCOMES
from privlsvi.privacy.privatizer import Privatizer
from privlsvi.privacy.running import GRAM
from privlsvi.privacy.settings import Settings
from privlsvi.privacy.steps import Steps
from privlsvi.problem.matrices import Vectors
from privlsvi.problem.policy import Formula, Policy
from privlsvi.problem.task import Task


class Uniform(Formula):
    def __call__(self, h: int, features: Vectors) -> Floats:
        return np.full(features.starts.shape, 1 / features.starts.shape[1])


def behaviour(task: Task, random_share: float, best_actions: Ints | None) -> Policy:
    """The policy that makes a simulated log."""
    chances: Any = Uniform()
    if best_actions is not None:
        chances = random_share / task.actions + (1 - random_share) * np.eye(task.actions)[best_actions]
    return Policy(probabilities=chances).fitted(task, "the behaviour")


class OfflineLearner:
    """In an experiment: play the behaviour for all K episodes, and update once, after the last."""

    frozen = False
    pessimistic_policy = None  # Its own is that already.

    def __init__(self, task: Task, settings: Settings, seed: int, policy: Policy) -> None:
        self.task = task
        self.settings = settings
        self.calibration = calibration_of(task, settings)
        self.privatizer = Privatizer(task, settings, self.calibration, seed)
        self.policy = policy
        self.updates: list[int] = []
        self._seed = seed

    def add(self, steps: Steps) -> None:
        self.privatizer.add(steps)

    def update(self) -> None:
        if self.privatizer.due:
            released = self.privatizer.release(GRAM), self.privatizer.release(OUTCOMES)
            self.policy = planned_once(self.task, self.settings, self.calibration, *released, self._seed)
            self.updates.append(self.privatizer.users)

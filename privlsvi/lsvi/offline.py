"""Learning from a log: sum all users' statistics, release them once, and plan pessimistically."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal, NamedTuple, Self

import numpy as np
from pydantic import Field

from privlsvi.arrays import Floats, Ints
from privlsvi.common.errors import InputError
from privlsvi.common.seeding import stream
from privlsvi.common.settings import Real, Whole, Word
from privlsvi.learning import Episodes, Learner, Measurements, Method
from privlsvi.lsvi.method import LsviMethod
from privlsvi.lsvi.planners.base import planned_policy
from privlsvi.lsvi.planners.release import Release, ReleasedStatistics
from privlsvi.lsvi.rules.base import Schedule
from privlsvi.lsvi.settings import AgentSettings
from privlsvi.mdp.model import Model
from privlsvi.policies.policy import Policy
from privlsvi.privacy.privatizer import Privatizer
from privlsvi.privacy.statistics import Gram, Outcomes


class OfflineSettings(AgentSettings):
    planner: Annotated[Literal["lsvi", "ucbvi"], Word] = Field(default="lsvi", description="lsvi or ucbvi")
    pessimism: Real = Field(default=3.0, ge=0, le=1e6, description="a number from 0 to 1e6")
    iterations: Whole = Field(default=3, ge=1, le=100, description="a whole number from 1 to 100")
    transitions: Annotated[Literal["cutoff", "projected"], Word] = Field(
        default="projected", description="cutoff or projected"
    )
    behaviour: Real = Field(default=1.0, ge=0, le=1, description="the share of random actions, from 0 to 1")


class AfterTheLast(Schedule):
    """No grid reaches its K, so a log of n users is assembled as a run of n + 1."""

    def grid(self, episodes: int) -> Sequence[int]:
        return [episodes - 1]


class Released(NamedTuple):
    matrices: Floats  # G~, in the run's layout.
    statistics: Floats  # R~ and T~.

    @classmethod
    def by(cls, privatizer: Privatizer) -> Self:
        return cls(privatizer.release(Gram.name), privatizer.release(Outcomes.name))


@dataclass(frozen=True, kw_only=True)
class Offline(Method):
    settings: OfflineSettings
    parts: LsviMethod
    best_actions: Ints | None = None  # (H, S), for the behaviour alone.

    def privatizer(self, seed: int | None) -> Privatizer:
        return Privatizer(self.parts.protocol, seed, real_parties=True)

    def planned(self, released: Released, seed: int) -> Policy:
        """`seed` only breaks ties."""
        context = self.parts.context
        scales = context.scales
        covariances, _ = scales.floor(released.matrices + scales.ridge * scales.layout.identity())
        noise_scale = self.parts.protocol.calibration.added_scale(Outcomes.name)
        statistics = ReleasedStatistics(context, released.statistics, noise_scale)
        release = Release(context, covariances, statistics, stream(seed, "ties"))
        return planned_policy(self.parts.planner, release, self.problem.detached())

    def behaviour(self) -> Policy:
        """The policy that makes the log."""
        problem = self.problem
        chances: Any = _uniform
        if problem.table is not None:
            chances = np.full((problem.horizon, problem.states, problem.actions), 1 / problem.actions)
        if self.best_actions is not None:
            share = self.settings.behaviour
            chances = share * chances + (1 - share) * np.eye(problem.actions)[self.best_actions]
        return Policy(probabilities=chances).fitted(problem.detached(), "the behaviour")

    def in_simulator(self, model: Model | None) -> Self:
        if self.settings.behaviour == 1:
            return self
        if model is None:
            raise InputError(
                f"agent.behaviour is {self.settings.behaviour:g}, so the other actions are optimal ones, and finding "
                "those needs an environment with a finite model; set it to 1."
            )
        return replace(self, best_actions=model.best_actions())

    def build(self, seed: int | None) -> Learner:
        raise InputError("the method offline plays no real users; collect their log, and pass it to privlsvi.learn.")

    def build_simulated(self, seed: int, real_parties: bool) -> Learner:
        return OfflineLearner(self, seed)

    def try_out(self) -> None:
        """It has no part of the user's."""

    def forecast(self) -> dict[str, Any]:
        columns = self.parts.forecast()
        return {
            name: columns[name] for name in ("releases", "sigma", "statistics sigma", "eta", "lambda", "first update")
        }

    @property
    def reads_last_state(self) -> bool:
        return self.parts.reads_last_state


def _uniform(h: int, features: Floats) -> Floats:
    return np.full(features.shape[:2], 1 / features.shape[1])


class OfflineLearner(Learner):
    """In an experiment: play the behaviour for all K episodes, and update once, after the last."""

    method: Offline

    def __init__(self, method: Offline, seed: int) -> None:
        self.method = method
        self.privatizer = method.privatizer(seed)
        self.policy = method.behaviour()
        self.updates = []
        self._seed = seed

    def add(self, episodes: Episodes) -> None:
        self.privatizer.add(episodes.transitions)

    def update(self) -> None:
        if self.users == self.method.episodes:
            self.policy = self.method.planned(Released.by(self.privatizer), self._seed)
            self.updates.append(self.users)

    @property
    def users(self) -> int:
        return self.privatizer.grid.users

    @property
    def next_stop(self) -> int | None:
        return self.privatizer.grid.next_point

    @property
    def ledger(self) -> dict[str, Any]:
        return self.privatizer.ledger.summary()

    def measurements(self) -> Measurements:
        scales = self.method.parts.protocol.scales
        return Measurements(releases=len(self.updates), ridge=scales.ridge, eta=scales.eta, update_bound=1)

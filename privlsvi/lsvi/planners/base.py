"""The interfaces of a planner and of a bonus."""

from abc import abstractmethod
from typing import ClassVar

import numpy as np
from numpy.typing import ArrayLike
from pydantic import Field

from privlsvi.arrays import Floats, Ints
from privlsvi.common.errors import InputError
from privlsvi.common.parts import Part, bad_result
from privlsvi.common.settings import Real, Whole
from privlsvi.lsvi.planners.fit import Fit
from privlsvi.lsvi.planners.release import Release, Target
from privlsvi.policies.policy import Policy
from privlsvi.privacy.protocol import ReleaseProtocol
from privlsvi.problem import Problem

TIE = 1e-9


class Planner(Part):
    """Turns a release into a policy. Define `plan(release)`."""

    prefix = "agent."
    key = "agent.planner"
    interface = "privlsvi.Planner"

    @abstractmethod
    def plan(self, release: Release) -> Policy:
        """Called once with no data, and then at every update."""

    def require_protocol(self, protocol: ReleaseProtocol) -> None:
        """Raise InputError if the planner cannot work with this problem or these releases."""


def planned_policy(planner: Planner, release: Release, problem: Problem) -> Policy:
    """The planner's checked policy. Afterwards the release leads to no generator and to no fresh target."""
    try:
        policy = planner.plan(release)
    finally:
        release.close()
    if not isinstance(policy, Policy):
        raise bad_result(planner, "plan", f"a {type(policy).__name__}", "a privlsvi.Policy")
    return policy.fitted(problem, f"{release.context.planner}.plan")


class OptimisticPlanner(Planner):
    """A planner with an optimism bonus, an iterated ridge, and a policy that may be a softmax of its values."""

    iterations: Whole = Field(default=1, ge=1, le=100, description="a whole number from 1 to 100")
    temperature: Real = Field(default=0.0, ge=0, le=1e6, description="a number from 0 to 1e6")

    def require_protocol(self, protocol: ReleaseProtocol) -> None:
        if self.iterations > 1 and protocol.scales.least_eigenvalue < protocol.scales.ridge:
            raise InputError(
                f"agent.iterations is {self.iterations}, but under privacy.ridge: shift noise can take a matrix "
                "below the ridge, where the iteration diverges; set privacy.ridge to floor."
            )

    def temperatures(self, optimism: Floats, actions: Ints) -> Floats:
        """tau for each state: a share of the greedy action's optimism, so that the policy sharpens as that fades."""
        return self.temperature * np.maximum(np.take_along_axis(optimism, actions[..., None], axis=-1)[..., 0], 0)


class Bonus(Part):
    """The optimism of the `lsvi` planner, which multiplies it by `bonus_scale`. Define `bonus(fit, target)`."""

    prefix = "agent."
    key = "agent.bonus"
    interface = "privlsvi.Bonus"
    default_scale: ClassVar[float] = 1.0
    reads_target: ClassVar[bool] = True  # If not, steps that share a matrix share the bonus too.

    @abstractmethod
    def bonus(self, fit: Fit, target: Target) -> ArrayLike:
        """One number for each of the n feature vectors of `fit`."""

    def step_factor(self, release: Release, target: Target) -> float:
        """A factor of the bonus that is the same for all features, and so is computed once a step."""
        return 1.0

    def tie_margin(self, release: Release, best: Floats, half_range: Floats) -> Floats:
        """Scores this close to the best are tied. No shift or scaling of the rewards changes which those are."""
        return TIE * half_range


def greedy(scores: Floats, margin: Floats, priorities: Floats) -> Ints:
    """The best action along the last axis; among those within `margin` of it, that of highest priority."""
    return np.where(scores >= scores.max(axis=-1, keepdims=True) - margin, priorities, -1).argmax(axis=-1)


def behind_the_best(scores: Floats, margin: Floats) -> Floats:
    """Each score less the largest along the last axis, and 0 for those that tie with it."""
    behind = scores - scores.max(axis=-1, keepdims=True)
    return np.where(behind < -margin, behind, 0)

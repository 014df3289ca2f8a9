"""All that is settled in public before a log is opened: its declaration, the budget, the planner and the holdout."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any

from pydantic import Field

from privlsvi.config.forecast import forecast
from privlsvi.config.resolve import Method, resolve, values_of
from privlsvi.config.sections import sections_of
from privlsvi.core.errors import InputError, bad_value
from privlsvi.core.parts import Real, Section
from privlsvi.learners.lsvi import calibration_of
from privlsvi.logs.declaration import Declaration
from privlsvi.logs.gain import Z, shares_of_contrasts
from privlsvi.logs.states import require_releasable, task_of_log
from privlsvi.privacy.accounting import OUTCOMES
from privlsvi.privacy.running import free_entries
from privlsvi.privacy.settings import Privacy
from privlsvi.privacy.summaries import shared_out
from privlsvi.problem.task import Task

NO_SEED = "a real log takes no seed, since whoever knows it can subtract the noise; remove it."

# Shares of mu^2.
FAULTS_SHARE = 0.01
COUNTS_SHARE = 0.05
VALUES_SHARES = 0.12, 0.35  # The least and the most.


class Holdout(Section):
    holdout: Real = Field(ge=0, lt=1, description="a share of the users, from 0 to below 1")
    max_ratio: Annotated[Real, Field(ge=1, le=1e6)] | None = None


@dataclass(frozen=True)
class Study:
    declared: Declaration
    privacy: Privacy
    agent: Mapping[str, Any]
    evaluation: Holdout
    users: int = 1  # It is public. Until the log is opened, the shares are those of a small log.

    @classmethod
    def of(cls, declared: Declaration, privacy: Any, options: Mapping[str, Any]) -> "Study":
        """`options` are `holdout`, `max_ratio` and the keys of `agent`. None stands for the default."""
        agent = {key: value for key, value in options.items() if value is not None}
        if agent.keys() & {"seed", "seeds"}:
            raise InputError(NO_SEED)
        if not isinstance(privacy, Privacy | None):
            raise bad_value("privacy", privacy, "a privlsvi.Privacy(epsilon=...)")
        if privacy is None or not privacy.private:
            raise InputError(
                "a real log is always released with noise; give a finite privacy.epsilon, and leave add_noise true."
            )
        if privacy.law.only:
            raise InputError("privacy.delta is 0, which does not cover learning from a log; give a delta above 0.")
        if "behaviour" in agent:
            raise InputError("agent.behaviour makes a simulated log, and a real one has its own; remove it.")
        if "condition" in agent:
            raise InputError("agent.condition is given, but a log's declaration scales its columns; remove it.")
        has_propensity = declared.propensity is not None
        given = {key: agent.pop(key) for key in Holdout.model_fields if key in agent}
        evaluation = Holdout(**{"holdout": 0.3 if has_propensity else 0.0} | given)
        if evaluation.holdout and not has_propensity:
            raise InputError(
                "holdout is above 0, but judging a policy needs log.propensity; give it, or remove holdout."
            )
        study = cls(declared, privacy, agent, evaluation)
        require_releasable(study.released_entries)
        return study

    @cached_property
    def task(self) -> Task:
        return task_of_log(self.declared)

    @property
    def shrinks(self) -> bool:
        """Whether the policy is shrunk toward the best single action. Any key of a planner asks for that planner."""
        return self.declared.is_linear and self.agent.keys() <= {"pessimism"}

    @property
    def has_learners(self) -> bool:
        """With one step and no columns, the best single action is the only policy worth learning."""
        return self.declared.horizon > 1 or bool(self.declared.state_names)

    @property
    def weighs_values(self) -> bool:
        return self.declared.propensity is not None and self.declared.chances is None

    @cached_property
    def shares_of_all(self) -> dict[str, float]:
        """Of the sums over all users."""
        declared = self.declared
        counts = {"rows": 0.5, "logged_actions": 1.5}
        if self.has_learners:
            counts |= {"chosen_actions": 1, "departures": 1, "follow_up": 1 if declared.horizon == 1 else 3}
        if declared.horizon > 1:
            return {"faults": FAULTS_SHARE} | shared_out(COUNTS_SHARE, **counts, responses=2)
        shares = {"faults": FAULTS_SHARE} | shared_out(COUNTS_SHARE * sum(counts.values()) / 5, **counts)
        total = self._share_of_values if self.has_learners else 1 - sum(shares.values())
        weighted = {"weighted_rewards": 2, "twice_weighted_rewards": 0.5} if self.weighs_values else {}
        return shares | shared_out(total, rewards=1, **weighted)

    @property
    def _share_of_values(self) -> float:
        """What makes the noise in a rare action's value half of its sampling error, for a reward of 0 or 1.

        Without propensities the values decide nothing.
        """
        mu = self.privacy.gaussian_mu / self.privacy.episodes_per_user
        needed = 16 * self.cap / (self.users * mu**2) if self.declared.propensity is not None else 0
        return min(max(needed, VALUES_SHARES[0]), VALUES_SHARES[1])

    @property
    def share_of_parts(self) -> float:
        """The learners and the held-out users each have it."""
        return 1 - sum(self.shares_of_all.values())

    @property
    def shares_of_held_out(self) -> dict[str, float]:
        return shares_of_contrasts(self.share_of_parts, self.cap_can_bind, needs_best=self.declared.horizon > 1)

    @property
    def pools_steps(self) -> bool:
        return self.declared.horizon > 1 and self.method().settings.pool_steps

    @property
    def pessimism(self) -> float:
        return values_of(self._resolved(self.privacy.given(), 1).settings)["agent.pessimism"]

    def method(self, users: int = 1) -> Method:
        """The learners', with their share of the budget. `users` is their number."""
        budget = {f"privacy.{key}" for key in ("epsilon", "mu", "rho")}
        given = {key: value for key, value in self.privacy.given().items() if key not in budget}
        return self._resolved(given | {"privacy.mu": self.privacy.gaussian_mu * math.sqrt(self.share_of_parts)}, users)

    def _resolved(self, privacy: dict[str, Any], users: int) -> Method:
        defaults = {"privacy.gram_share": 0.25} if self.shrinks else {}
        agent = {f"agent.{key}": value for key, value in self.agent.items()}
        fixed = {"method": "offline", "episodes": users, "agent.behaviour": float(self.declared.chances is not None)}
        return resolve(self.task, defaults | privacy | agent | fixed)

    @property
    def released_entries(self) -> int:
        if not self.has_learners:
            return 4 * self.task.actions
        sums = calibration_of(*self.method()).sums
        return sum(each.shape[0] * free_entries(name, each.shape) for name, each in sums.items())

    def held_out(self, users: int) -> int:
        return min(users - 1, round(self.evaluation.holdout * users))

    @property
    def _largest_ratio(self) -> float:
        declared = self.declared
        least = (
            (declared.same_chance or declared.least_propensity) if declared.chances is None else declared.chances.min()
        )
        return math.exp(min(50, -declared.horizon * math.log(least))) if least else math.inf

    @property
    def cap(self) -> float:
        """Of a user's ratio. Where none is known to be the largest, it is twice that of one uniform step, or 10."""
        usual = 100.0
        if self._largest_ratio == math.inf:
            usual = min(usual, max(10, 2 * self.task.actions))
        return min(self._largest_ratio, self.evaluation.max_ratio or usual)

    @property
    def cap_can_bind(self) -> bool:
        """Also where the declaration leaves room for an action that the log never takes."""
        declared = self.declared
        takes_all = declared.chances is not None or (declared.least_propensity or 1) * self.task.actions <= 1.025
        return not takes_all or self.cap < self._largest_ratio * (1 - 1e-9)

    @cached_property
    def noise_of_one_row(self) -> float:
        """Divided by the learners' rows, it is the noise in one mean reward, if they spread evenly over all."""
        if not self.has_learners:
            sigma = self.privacy.episodes_per_user / (
                self.privacy.gaussian_mu * math.sqrt(self.shares_of_all["rewards"])
            )
            return self.task.reward_frame[1] * sigma * self.task.actions
        sums = calibration_of(*self.method()).sums[OUTCOMES]
        constant = getattr(self.task.features.source, "constant", None)
        means = self.task.actions / constant if constant else sums.shape[0] * self.task.dimension
        return self.task.reward_frame[1] * sums.sigma * means

    def forecast(self) -> dict[str, Any]:
        """The columns of `plan`."""
        columns = forecast(*self.method()) if self.has_learners else {}
        share = self.evaluation.holdout * self.has_learners
        rows = Z * self.noise_of_one_row / (0.05 * (self.task.reward_frame[1] or 1))
        for_the_gain = None
        if share:
            gain_mu = self.privacy.gaussian_mu * math.sqrt(self.shares_of_held_out["gains"])
            for_the_gain = Z * self.privacy.episodes_per_user * self.cap / (0.01 * gain_mu * share)
        return {
            "epsilon": self.privacy.epsilon,
            "d": self.task.dimension,
            "released numbers": self.released_entries,
            **{name: columns.get(name) for name in ("sigma", "statistics sigma", "lambda")},
            "users needed": rows / (self.task.horizon * (1 - share)),
            "users for the gain": for_the_gain,
        }

    def sections(self) -> dict[str, Any]:
        """As a config would give them, with every default, but without the log's path."""
        sections = sections_of(self._resolved(self.privacy.given(), 1).settings, {})
        del sections["agent"]["behaviour"], sections["agent"]["condition"]
        agent = {"pessimism": sections["agent"]["pessimism"]} if self.shrinks else sections["agent"]
        log = self.declared.model_dump(mode="json", exclude_none=True)
        return {
            "log": log,
            "privacy": sections["privacy"],
            "agent": agent,
            **self.evaluation.model_dump(exclude_none=True),
        }

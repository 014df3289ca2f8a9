"""All that is settled in public before a log is opened: its declaration, the budget, the planner and the holdout."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any

from pydantic import Field

from privlsvi.core.errors import InputError, bad_value
from privlsvi.core.parts import Real, Section
from privlsvi.core.settings import Privacy
from privlsvi.core.task import Task
from privlsvi.experiments.sections import sections_of
from privlsvi.learners.forecast import forecast
from privlsvi.learners.lsvi import calibration_of
from privlsvi.learners.resolve import Method, resolve
from privlsvi.logs.declaration import Declaration
from privlsvi.logs.gain import Z
from privlsvi.logs.states import require_releasable, task_of_log
from privlsvi.privacy.accounting import OUTCOMES
from privlsvi.privacy.holdout import COUNTS_SHARE, shares_of_contrasts
from privlsvi.privacy.running import free_entries

NO_SEED = "a real log takes no seed, since whoever knows it can subtract the noise; remove it."


class Holdout(Section):
    holdout: Real = Field(ge=0, lt=1, description="a share of the users, from 0 to below 1")
    max_ratio: Annotated[Real, Field(ge=1, le=1e6)] | None = None


@dataclass(frozen=True)
class Study:
    declared: Declaration
    privacy: Privacy
    agent: Mapping[str, Any]
    evaluation: Holdout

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

    def method(self, users: int = 1) -> Method:
        """The learners', with their share of the budget. Neither the noise nor the plan depends on their number."""
        budget = {f"privacy.{key}" for key in ("epsilon", "mu", "rho")}
        given = {key: value for key, value in self.privacy.given().items() if key not in budget}
        return self._resolved(given | {"privacy.mu": self.privacy.gaussian_mu * math.sqrt(1 - COUNTS_SHARE)}, users)

    def _resolved(self, privacy: dict[str, Any], users: int) -> Method:
        defaults = {"privacy.gram_share": 0.25} if self.shrinks else {}
        agent = {f"agent.{key}": value for key, value in self.agent.items()}
        fixed = {"method": "offline", "episodes": users, "agent.behaviour": float(self.declared.chances is not None)}
        return resolve(self.task, defaults | privacy | agent | fixed)

    @property
    def released_entries(self) -> int:
        sums = calibration_of(*self.method()).sums
        return sum(each.shape[0] * free_entries(name, each.shape) for name, each in sums.items())

    def held_out(self, users: int) -> int:
        return min(users - 1, round(self.evaluation.holdout * users))

    @property
    def _largest_ratio(self) -> float:
        declared = self.declared
        least = declared.same_chance if declared.chances is None else declared.chances.min()
        return math.exp(min(50, -declared.horizon * math.log(least))) if least else math.inf

    @property
    def cap(self) -> float:
        """Of a user's ratio."""
        return min(self._largest_ratio, self.evaluation.max_ratio or (10 if self.declared.propensity_column else 100))

    @property
    def cap_can_bind(self) -> bool:
        """Also where the log may never take an action that the policy takes."""
        return self.declared.chances is None or self.cap < self._largest_ratio * (1 - 1e-9)

    @cached_property
    def noise_of_one_row(self) -> float:
        """Divided by the learners' rows, it is the noise in one mean reward, if they spread evenly over all."""
        sums = calibration_of(*self.method()).sums[OUTCOMES]
        constant = getattr(self.task.features.source, "constant", None)
        means = self.task.actions / constant if constant else sums.shape[0] * self.task.dimension
        return self.task.reward_frame[1] * sums.sigma * means

    def forecast(self) -> dict[str, Any]:
        """The columns of `plan`."""
        columns = forecast(*self.method())
        share = self.evaluation.holdout
        rows = Z * self.noise_of_one_row / (0.05 * (self.task.reward_frame[1] or 1))
        gain_mu = self.privacy.gaussian_mu * math.sqrt(shares_of_contrasts(self.cap_can_bind)["gains"])
        held_out = Z * self.privacy.episodes_per_user * self.cap / (0.01 * gain_mu)
        return {
            "epsilon": self.privacy.epsilon,
            "d": self.task.dimension,
            "released numbers": self.released_entries,
            **{name: columns[name] for name in ("sigma", "statistics sigma", "lambda")},
            "users needed": rows / (self.task.horizon * (1 - share)),
            "users for the gain": held_out / share if share else None,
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

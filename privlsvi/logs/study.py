"""All that is settled in public before a log is opened: its declaration, the budget, the planner and the holdout."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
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
from privlsvi.logs.states import made_up_values, observations_of, require_releasable, task_of_log
from privlsvi.privacy.holdout import GAINS, GainSums
from privlsvi.privacy.running import free_entries

NO_SEED = "a real log takes no seed, since whoever knows it can subtract the noise; remove it."


class Holdout(Section):
    holdout: Real = Field(ge=0, lt=1, description="a share of the users, from 0 to below 1")
    max_ratio: Real = Field(default=10.0, ge=1, le=1e6, description="a number from 1 to 1e6")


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

    def method(self, users: int = 1) -> Method:
        """Neither the noise nor the plan depends on the number of users."""
        given = self.privacy.given() | {f"agent.{key}": value for key, value in self.agent.items()}
        return resolve(self.task, given | {"method": "offline", "episodes": users})

    @property
    def released_entries(self) -> int:
        sums = calibration_of(*self.method()).sums
        return sum(each.shape[0] * free_entries(name, each.shape) for name, each in sums.items())

    def held_out(self, users: int) -> int:
        return min(users - 1, round(self.evaluation.holdout * users))

    @cached_property
    def gain_sums(self) -> GainSums:
        declared = self.declared
        low, high = declared.reward_range
        if declared.horizon > 1:
            low, high = min(0, declared.horizon * low), max(0, declared.horizon * high)
        actions = len(declared.actions)
        uniform = declared.chance is not None and math.isclose(declared.chance, 1 / actions)
        can_bind = not (uniform and actions**declared.horizon <= self.evaluation.max_ratio)
        cap = self.evaluation.max_ratio if can_bind else float(actions**declared.horizon)
        return GainSums(self.privacy, (low, high), cap, can_bind)

    @property
    def unknowns(self) -> int:
        """The rank that one matrix can have. A category's indicators add up to the intercept."""
        collinear = 0 if self.task.states else len(self.declared.categories) * self.task.actions
        return self.task.dimension - collinear

    def users_needed(self) -> int:
        """For data to equal lambda in the mean direction, if users spread evenly and last all H steps."""
        task, settings = self.method()
        observations = observations_of(self.declared, self.task, made_up_values(self.declared, 500))
        size = self.task.features.at(observations, np.zeros(500, dtype=np.int64)).squared_norms.mean()
        steps = task.horizon if settings.pool_steps else 1
        return math.ceil(
            calibration_of(task, settings).ridge * self.unknowns / (size * steps * (1 - self.evaluation.holdout))
        )

    def forecast(self) -> dict[str, Any]:
        """The columns of `plan`."""
        columns = forecast(*self.method())
        share = self.evaluation.holdout
        return {
            "epsilon": self.privacy.epsilon,
            "d": self.task.dimension,
            "released numbers": self.released_entries,
            **{name: columns[name] for name in ("sigma", "statistics sigma", "lambda")},
            "users needed": float(self.users_needed()),
            "users for the gain": Z * self.gain_sums.sigma(GAINS) / (share * self.gain_sums.width / 100)
            if share
            else None,
        }

    def sections(self) -> dict[str, Any]:
        """As a config would give them, with every default, but without the log's path."""
        sections = sections_of(self.method().settings, {})
        del sections["agent"]["behaviour"]
        log = self.declared.model_dump(mode="json", exclude_none=True)
        return {"log": log, "privacy": sections["privacy"], "agent": sections["agent"], **dict(self.evaluation)}

    @classmethod
    def from_sections(cls, sections: Mapping[str, Any]) -> "Study":
        options = sections["agent"] | {key: sections[key] for key in Holdout.model_fields}
        return cls.of(Declaration(**sections["log"]), Privacy(**sections["privacy"]), options)

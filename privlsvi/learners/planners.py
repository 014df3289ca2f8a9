"""From a release to a policy: least-squares value iteration. docs/methods.md has the formulas."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Annotated, Any

import numpy as np
from pydantic import BeforeValidator, Field, InstanceOf

from privlsvi.core.arrays import Floats, Ints
from privlsvi.core.parts import Part, Real, Whole, class_of
from privlsvi.core.stored import Stored
from privlsvi.learners.bonuses import BONUSES, Anytime, Bonus, BuiltInBonus, OwnBonus, Regression, Terms, regressions
from privlsvi.learners.release import Release, Values
from privlsvi.problem.matrices import Vectors
from privlsvi.problem.policy import Formula, Policy, softmax

TIE = 1e-9  # Of the target's half range. Scores this close to the best are tied.


class Planner(Part):
    """Turns a release into a policy. Define `plan(release)`."""

    prefix = "agent."
    key = "agent.planner"
    interface = "privlsvi.Planner"

    @abstractmethod
    def plan(self, release: Release) -> Policy:
        """Called once with no data, and then at every update."""


class OptimisticPlanner(Planner):
    """The defaults are those of `soft`. In a run, a field that was not given takes its own method's."""

    iterations: Whole = Field(default=3, ge=1, le=100)
    temperature: Real = Field(default=0.5, ge=0, le=1e6)

    def _before_they_existed(self) -> dict[str, Any]:
        earlier = {"iterations": 1, "temperature": 0.0, "transitions": "cutoff"}
        return {name: value for name, value in earlier.items() if name in type(self).model_fields}


def choice(
    upper: Floats, optimism: Floats, margin: Any, priorities: Floats, temperature: float
) -> tuple[Ints, Floats, Floats]:
    """The greedy actions, each action's score behind the best, and the softmax's tau. Actions are on the last axis.

    Ties go to the highest priority. tau is a share of the greedy action's optimism, so it fades as that does.
    """
    behind = upper - upper.max(axis=-1, keepdims=True)
    tied = behind >= -margin
    actions = np.where(tied, priorities, -1).argmax(axis=-1)
    of_the_best = np.take_along_axis(optimism, actions[..., None], axis=-1)[..., 0]
    return actions, np.where(tied, 0, behind), temperature * np.maximum(of_the_best, 0)


def table_policy(
    release: Release, upper: Floats, optimism: Floats, half_ranges: Floats, temperature: float, **recorded: Any
) -> Policy:
    """From U and its optimism at every step, state and action."""
    priorities = release.rng.random((release.horizon, 1, release.actions))
    margin = TIE * half_ranges[:, None, None]
    actions, scores, temperatures = choice(upper, optimism, margin, priorities, temperature)
    if release.task.mesh:  # Between nodes too, ties go by the priorities.
        scores = scores + margin * (priorities - 1)
    elif not temperature:
        return Policy(actions, **recorded)
    return Policy(actions, scores=scores, temperatures=temperatures if temperature else None, **recorded)


@dataclass
class UpperBound(Stored):
    """U(s, a) = m + phi^T F y + the bonus, at one step."""

    regression: Regression
    weights: Floats  # F y
    low: float
    high: float
    centre: float
    half_range: float
    bonus: Floats | OwnBonus  # A built-in one's factors, in the order of `Terms`.

    def __call__(self, features: Vectors, terms: Terms | None = None) -> tuple[Floats, Floats]:
        """U and its bonus, both (n, A). The features' `terms` may be known from another step."""
        if isinstance(self.bonus, OwnBonus):
            bonus = self.bonus(features)
        else:
            terms = self.regression.terms(features) if terms is None else terms
            bonus = terms.times(Terms(*self.bonus))
        return self.centre + features.times(self.weights)[..., 0] + bonus, bonus

    def clipped_best(self, upper: Floats) -> Floats:
        return upper.max(axis=1).clip(self.low, self.high)

    def values(self, features: Vectors) -> Floats:
        return self.clipped_best(self(features)[0])


@dataclass
class UpperPolicy(Formula):
    """The policy where states cannot be listed. It gives actions, or with a temperature their probabilities."""

    steps: list[UpperBound]
    priorities: Floats  # (H, A)
    temperature: float

    def __call__(self, h: int, features: Vectors) -> Any:
        margin = TIE * self.steps[h].half_range
        actions, scores, temperatures = choice(*self.steps[h](features), margin, self.priorities[h], self.temperature)
        return softmax(scores, temperatures, actions) if self.temperature else actions


def _named_bonus(choice: Any) -> Any:
    return class_of(Bonus, BONUSES, choice)() if isinstance(choice, str) else choice


class Lsvi(OptimisticPlanner):
    """Least-squares value iteration: V(s) is the largest U(s, a), clipped to the target's range."""

    name = "lsvi"
    bonus: Annotated[InstanceOf[Bonus], BeforeValidator(_named_bonus)] = Anytime()
    bonus_scale: Real = Field(default=1.0, ge=0, le=1e6)

    def model_post_init(self, context: Any) -> None:
        if "bonus_scale" not in self.model_fields_set and not self.keeps_default("bonus_scale"):
            vars(self)["bonus_scale"] = _named_bonus(self.bonus).default_scale

    def plan(self, release: Release) -> Policy:
        fits = regressions(release.matrices, release.ridge, self.iterations)
        if release.task.table is None:
            return self._as_function(release, fits)
        return self._as_table(release, fits, _in_blocks(release.task.table, release.matrices.shape[-1]))

    def _as_table(self, release: Release, fits: list[Regression], table: Vectors) -> Policy:
        """For finite states or a mesh's nodes."""
        upper = np.empty((release.horizon, release.task.states, release.actions))
        optimism = np.empty(upper.shape)
        values = np.empty(upper.shape[:2])
        weights = np.empty((release.horizon, release.dimension))
        half_ranges = np.empty(release.horizon)
        for h in reversed(range(release.horizon)):
            is_last = h == release.horizon - 1
            if is_last or len(fits) > 1:  # Pooled steps share one matrix.
                regression = fits[min(h, len(fits) - 1)]
                terms = regression.terms(table)
            step = self._upper_bound(release, regression, h, None if is_last else values[h + 1])
            upper[h], optimism[h] = step(table, terms)
            values[h] = step.clipped_best(upper[h])
            weights[h] = step.weights.ravel()
            half_ranges[h] = step.half_range
        return table_policy(release, upper, optimism, half_ranges, self.temperature, weights=weights, values=values)

    def _as_function(self, release: Release, fits: list[Regression]) -> Policy:
        steps: list[UpperBound] = []
        for h in reversed(range(release.horizon)):
            next_values = steps[0].values if steps else None
            steps.insert(0, self._upper_bound(release, fits[min(h, len(fits) - 1)], h, next_values))
        weights = np.array([step.weights.ravel() for step in steps])
        priorities = release.rng.random((release.horizon, release.actions))
        function = UpperPolicy(steps, priorities, self.temperature)
        if self.temperature:
            return Policy(probabilities=function, weights=weights)
        return Policy(choose=function, weights=weights)

    def _upper_bound(self, release: Release, regression: Regression, h: int, values: Values) -> UpperBound:
        target = release.target_of(h, values)
        bonus: Floats | OwnBonus
        if isinstance(self.bonus, BuiltInBonus):
            bonus = self.bonus_scale * np.array(self.bonus.factors(release, target))
        else:
            bonus = OwnBonus(self.bonus, self.bonus_scale, regression, release, target)
            if not release.task.states:
                bonus(release.task.features.made_up(1))  # It is tried before any user meets it.
        weights = regression.weights(target.vector)
        return UpperBound(regression, weights, target.low, target.high, target.centre, target.half_range, bonus)


def _in_blocks(table: Vectors, size: int) -> Vectors:
    """Sparse features are written out once, in the blocks of the matrices."""
    return Vectors(table.dense(size), table.starts // size * size) if table.rows.shape[-1] < size else table

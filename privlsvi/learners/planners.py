"""From a release to a policy: least-squares value iteration, and its tabular form. docs/methods.md has the formulas."""

import math
from abc import abstractmethod
from dataclasses import dataclass
from typing import Annotated, Any, Literal, NamedTuple

import numpy as np
from pydantic import Field, InstanceOf

from privlsvi.core.arrays import Floats, Ints
from privlsvi.core.matrices import Vectors
from privlsvi.core.parts import Part, Real, Whole, Word
from privlsvi.core.policy import Formula, Policy, softmax
from privlsvi.core.stored import Stored
from privlsvi.core.task import TargetRange
from privlsvi.learners.bonuses import FAILURE_PROBABILITY, Bonus, BuiltInBonus, OwnBonus, Regression, regressions
from privlsvi.learners.release import Release, Values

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
    iterations: Whole = Field(default=1, ge=1, le=100)
    temperature: Real = Field(default=0.0, ge=0, le=1e6)


def choice(
    upper: Floats, optimism: Floats, margin: Any, priorities: Floats, temperature: float
) -> tuple[Ints, Floats, Floats]:
    """The greedy actions, each action's score behind the best, and the softmax's tau. Actions are on the last axis.

    Ties go to the highest priority. tau is a share of the greedy action's optimism, so it fades as that does.
    """
    behind = upper - upper.max(axis=-1, keepdims=True)
    tied = behind >= -margin
    actions = np.where(tied, priorities, -1).argmax(axis=-1)
    of_the_best = optimism.reshape(actions.size, -1)[np.arange(actions.size), actions.ravel()].reshape(actions.shape)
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
    bonus: Floats | OwnBonus  # The factors of a built-in one.

    def __call__(self, features: Vectors, terms: Floats | None = None) -> tuple[Floats, Floats]:
        """U and its bonus, both (n, A). The features' `terms` may be known from another step."""
        if isinstance(self.bonus, OwnBonus):
            bonus = self.bonus(features)
        else:
            terms = self.regression.terms(features) if terms is None else terms
            bonus = terms.reshape(-1, 4).dot(self.bonus).reshape(terms.shape[:2])
        return self.centre + features.times(self.weights)[..., 0] + bonus, bonus

    def clipped_best(self, upper: Floats) -> Floats:
        return np.minimum(np.maximum(np.maximum.reduce(upper, axis=1), self.low), self.high)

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


class Lsvi(OptimisticPlanner):
    """Least-squares value iteration: V(s) is the largest U(s, a), clipped to the target's range."""

    name = "lsvi"
    bonus: InstanceOf[Bonus]
    bonus_scale: Real = Field(ge=0, le=1e6)

    def plan(self, release: Release) -> Policy:
        table = release.task.table
        if (
            table is not None and table.rows.shape[-1] < release.matrices.shape[-1]
        ):  # Written out once, in the blocks of the matrices.
            size = release.matrices.shape[-1]
            table = Vectors(table.dense(size), table.starts // size * size)
        fits = regressions(release.matrices, release.ridge, self.iterations)
        steps: list[UpperBound] = []
        upper, optimism = np.empty((2, release.horizon, release.task.states, release.actions))
        planned = np.empty(upper.shape[:2])
        values: Values = None
        terms = None
        for h in reversed(range(release.horizon)):
            regression = fits[min(h, len(fits) - 1)]
            step = self._upper_bound(release, regression, h, values)
            steps.insert(0, step)
            if table is None:
                values = step.values
                continue
            if terms is None or len(fits) > 1:  # Pooled steps share one matrix.
                terms = regression.terms(table)
            upper[h], optimism[h] = step(table, terms)
            planned[h] = values = step.clipped_best(upper[h])

        weights = np.array([step.weights.ravel() for step in steps])
        if table is not None:
            half_ranges = np.array([step.half_range for step in steps])
            return table_policy(
                release, upper, optimism, half_ranges, self.temperature, weights=weights, values=planned
            )
        function = UpperPolicy(steps, release.rng.random((release.horizon, release.actions)), self.temperature)
        return Policy(**{"probabilities" if self.temperature else "choose": function}, weights=weights)  # type: ignore[arg-type]

    def _upper_bound(self, release: Release, regression: Regression, h: int, values: Values) -> UpperBound:
        target = release.target_of(h, values)
        bonus: Floats | OwnBonus
        if isinstance(self.bonus, BuiltInBonus):
            bonus = self.bonus_scale * np.array(self.bonus.factors(release, target))
        else:
            bonus = OwnBonus(self.bonus, self.bonus_scale, regression, release, target)
            if not release.task.states:
                bonus(release.task.features.made_up(1))  # It is tried before any user meets it.
        return UpperBound(regression, regression.weights(target.vector), *target[1:5], bonus)


class TabularModel(NamedTuple):
    """One step's model of the d pairs. P is sparse: pair `pairs[i]` leads to `successors[i]` with `chances[i]`."""

    counts: Floats
    rewards: Floats
    pairs: Ints
    successors: Ints
    chances: Floats

    def mean(self, terms: Floats) -> Floats:
        return np.bincount(self.pairs, self.chances * terms, len(self.counts)).astype(float, copy=False)


class Ucbvi(OptimisticPlanner):
    """Value iteration on an estimated tabular model, with a bonus from its variances. After Qiao and Wang (2023)."""

    name = "ucbvi"
    bonus: Annotated[Literal["optimistic", "anytime"], Word] = Field(
        default="optimistic", description="optimistic or anytime, since any other belongs to the lsvi planner"
    )
    transitions: Annotated[Literal["cutoff", "projected"], Word] = "cutoff"

    def plan(self, release: Release) -> Policy:
        task = release.task
        assert task.table is not None
        axes = task.table.starts
        least, most = task.reward_range
        visits = np.maximum(release.matrices.diagonal(0, -2, -1).reshape(-1, task.dimension) - release.ridge, 0)
        upper, optimism = np.empty((2, task.horizon, *axes.shape))
        half_ranges = np.empty(task.horizon)
        values = np.zeros((task.horizon + 1, task.states + 1))  # The last state is the end.
        for h in reversed(range(task.horizon)):
            if h == task.horizon - 1 or len(visits) > 1:  # Pooled steps share one model.
                model = self._model(release, visits, min(h, len(visits) - 1))
                share, sampling, noise = self._uncertainty(model.counts + release.ridge, release)
            next_values = values[h + 1].take(model.successors)
            mean = model.mean(next_values)
            squares = (next_values - mean[model.pairs]) ** 2
            variance = model.mean(squares) + (model.rewards - least) * (most - model.rewards)
            error = noise * np.sqrt(task.reward_frame[1] ** 2 + np.bincount(model.pairs, squares, len(mean)))
            bounds = task.target_range(values[h + 1, :-1].min(), values[h + 1, :-1].max())
            estimate = model.rewards + mean
            bound = self._bound(estimate, share, np.sqrt(sampling * variance) / 2 + error, bounds)
            upper[h] = bound[axes]
            optimism[h] = (bound - estimate)[axes]
            half_ranges[h] = bounds.half_range
            values[h, :-1] = upper[h].max(axis=1).clip(bounds.low, bounds.high)
        return table_policy(release, upper, optimism, half_ranges, self.temperature, values=values[:-1, :-1])

    def _uncertainty(self, counts: Floats, release: Release) -> tuple[Floats, Floats, Floats | float]:
        """From N: the share x that goes to the top of the range, L / N, and the factor of the noise's error."""
        share = (release.ridge / counts) ** self.iterations
        if self.bonus == "optimistic":
            return share, 1 / counts, 0.0
        logs = np.log1p(counts.sum() / counts)
        logs *= np.maximum(1, (logs - math.log(len(counts))) / 4)  # A pair that is long neglected is tried again.
        noise = np.sqrt(logs) * release.scale / counts
        hidden = logs / counts + 0.1 * noise  # The chance of a successor that was never drawn, or that the noise hides.
        return np.minimum(1, np.maximum(share, hidden)), logs / counts, 0.3 * noise

    def _bound(self, estimate: Floats, share: Floats, spread: Floats, bounds: TargetRange) -> Floats:
        """U for each pair, from r + P V."""
        return (1 - share) * estimate + share * bounds.high + spread

    def _model(self, release: Release, visits: Floats, index: int) -> TabularModel:
        """That of one matrix. An entry of T~ that noise alone could explain is taken for 0."""
        task = release.task
        sums = np.zeros((1, task.dimension)) if release.statistics is None else release.statistics[index]
        middle, width = task.reward_frame
        rewards = middle + width * sums[0] / np.where(visits[index] > 0, visits[index], np.inf)
        moves = sums[1:] if task.ends_early or index + 1 == task.horizon else sums[1:-1]
        if self.transitions == "projected" and release.scale and moves.size:
            successors, pairs, masses = _projected(release, moves, visits, index)
        else:
            entries = max(1, len(visits) * sums[1:].size)
            cutoff = release.scale * math.sqrt(2 * math.log(entries / FAILURE_PROBABILITY))
            successors, pairs = np.divmod(np.flatnonzero(moves > cutoff), task.dimension)
            masses = moves[successors, pairs]
        totals = np.bincount(pairs, masses, task.dimension)
        counts = np.minimum(visits[index], totals) if task.horizon > 1 else visits[index]
        return TabularModel(counts, rewards.clip(*task.reward_range), pairs, successors, masses / totals[pairs])


def _projected(release: Release, moves: Floats, visits: Floats, index: int) -> tuple[Ints, Ints, Floats]:
    """The successors, pairs and masses of the nearest counts that are non-negative and add up to each pair's visits.

    Only the end, and states that are known to be reached, may take mass from below the cut-off. Otherwise noise would
    lead to unvisited states, whose values are optimistic.
    """
    assert release.task.table is not None
    following = visits[min(index + 1, len(visits) - 1)]
    reached = (following[release.task.table.starts].max(axis=1) > release.ridge) & (index + 1 < release.horizon)
    # Noise alone would take about one of the entries that matter past this cut-off.
    doubtful = np.count_nonzero(~reached) * np.count_nonzero(visits[index] > release.ridge)
    cutoff = release.scale * math.sqrt(2 * math.log(max(2, int(doubtful))))
    allowed = (moves > cutoff) | np.append(reached, True)[: len(moves), None]
    pairs = np.flatnonzero(allowed.any(axis=0) & (visits[index] > 0))
    successors = np.flatnonzero(allowed.any(axis=1))
    if not pairs.size:
        return pairs, pairs, np.zeros(0)
    masses = onto_simplex(np.where(allowed, moves, -np.inf)[successors].T[pairs], visits[index, pairs])
    at_pair, at_successor = np.nonzero(masses > 0)
    return successors[at_successor], pairs[at_pair], masses[at_pair, at_successor]


def onto_simplex(rows: Floats, totals: Floats) -> Floats:
    """The Euclidean projection of each row onto {x >= 0, sum x = total}. An entry of -inf becomes 0."""
    descending = np.sort(rows, axis=1)[:, ::-1]
    # The solution is the row less a threshold, which is the largest of those that the k top entries would need.
    thresholds = (descending.cumsum(axis=1) - totals[:, None]) / np.arange(1, rows.shape[1] + 1)
    return np.maximum(rows - thresholds.max(axis=1, keepdims=True), 0)


PLANNERS: dict[str, type[Planner]] = {"lsvi": Lsvi, "ucbvi": Ucbvi}

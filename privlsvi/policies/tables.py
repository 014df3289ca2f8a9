"""Policies for finite states, held as tables."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from privlsvi.arrays import Floats, Ints
from privlsvi.common.errors import InputError
from privlsvi.features.mesh import Mesh
from privlsvi.policies.base import (
    Randomised,
    Representation,
    bad_policy,
    checked_actions,
    checked_numbers,
    checked_probabilities,
    require_listed_states,
    require_step,
)
from privlsvi.policies.meshes import InterpolatedProbabilities, InterpolatedScores, InterpolatedSoftmax, NearestNode
from privlsvi.policies.sampling import softmax
from privlsvi.problem import Problem


@dataclass(eq=False)
class ActionTable(Representation):
    """One action for each step and state, (H, S)."""

    actions: Ints
    mesh = None

    def best(self, h: int, observations: Any) -> Ints:
        require_step(h, len(self.actions))
        return self.actions[h, self._states(observations)]

    def best_for_one(self, h: int, observation: Any) -> int:
        if np.size(observation) != 1:
            raise self._no_state()
        return super().best_for_one(h, observation)

    def pick(self, h: int, state: int, rng: np.random.Generator) -> int:
        """The action for one state that is known to exist."""
        return self.actions.item(h, state)

    def fitted(self, problem: Problem, author: str) -> Representation:
        require_listed_states(problem, author)
        table = ActionTable(checked_actions(author, self.actions, (problem.horizon, problem.states), problem.actions))
        return table.on_mesh(problem.mesh) if problem.mesh else table

    def on_mesh(self, mesh: Mesh) -> Representation:
        return NearestNode(self.actions, mesh)

    def same_as(self, other: Representation) -> bool:
        return type(other) is ActionTable and bool((self.actions == other.actions).all())

    def arrays(self) -> dict[str, Any]:
        return {"actions": self.actions}

    def _states(self, observations: Any) -> Ints:
        states = np.asarray(observations)
        if states.dtype.kind not in "iu" or ((states < 0) | (states >= self.actions.shape[1])).any():
            raise self._no_state()
        return states

    def _no_state(self) -> InputError:
        return InputError(
            f"the policy's observations are the states 0 to {self.actions.shape[1] - 1}; to play it on a "
            "Gymnasium task's own observations and actions, call env.task_action(policy, h, observation)."
        )


@dataclass(eq=False)
class ProbabilityTable(Randomised, ActionTable):
    """A distribution for each step and state, (H, S, A). `actions` are the most likely ones."""

    table: Floats

    def best(self, h: int, observations: Any) -> Ints:
        return ActionTable.best(self, h, observations)

    def probabilities(self, h: int, observations: Any, actions: int = 0) -> Floats:
        require_step(h, len(self.table))
        return self.table[h].take(self._states(observations), axis=0)

    def pick(self, h: int, state: int, rng: np.random.Generator) -> int:
        running = self.table[h, state].cumsum()
        return int(running.searchsorted(rng.random() * running[-1], "right"))

    def greedy(self) -> Representation:
        return ActionTable(self.actions)

    def fitted(self, problem: Problem, author: str) -> Representation:
        require_listed_states(problem, author)
        shape = (problem.horizon, problem.states, problem.actions)
        table = checked_probabilities(author, self.table, shape)
        actions = checked_actions(author, self.actions, shape[:2], problem.actions)
        largest = table.max(axis=-1)
        if (np.take_along_axis(table, actions[..., None], axis=-1)[..., 0] < largest - 1e-6).any():
            raise bad_policy(author, "actions that are not the most likely ones", "the probabilities alone")
        if problem.mesh:
            return InterpolatedProbabilities(table, problem.mesh)
        return ProbabilityTable(actions, table) if np.count_nonzero(table) > actions.size else ActionTable(actions)

    def on_mesh(self, mesh: Mesh) -> Representation:
        return InterpolatedProbabilities(self.table, mesh)

    def same_as(self, other: Representation) -> bool:
        return self is other

    def arrays(self) -> dict[str, Any]:
        return {"actions": self.actions, "probabilities": self.table}


@dataclass(eq=False)
class Scores(Representation):
    """A planner's scores (H, S, A), the `actions` that break their ties, and perhaps `temperatures` (H, S).

    Fitting gives another class.
    """

    scores: Floats
    actions: Ints | None = None
    temperatures: Floats | None = None
    mesh = None

    def _table(self) -> ActionTable:
        actions = self.scores.argmax(axis=-1) if self.actions is None else self.actions
        if self.temperatures is None:
            return ActionTable(actions)
        return ProbabilityTable(actions, softmax(self.scores, self.temperatures, actions))

    def best(self, h: int, observations: Any) -> Ints:
        return self._table().best(h, observations)

    def probabilities(self, h: int, observations: Any, actions: int) -> Floats:
        return self._table().probabilities(h, observations, self.scores.shape[-1])

    def fitted(self, problem: Problem, author: str) -> Representation:
        require_listed_states(problem, author)
        shape = (problem.horizon, problem.states, problem.actions)
        checked = Scores(checked_numbers(author, "scores", self.scores, shape), self.actions)
        if self.temperatures is not None:
            checked.temperatures = checked_numbers(author, "temperatures", self.temperatures, shape[:2])
            if checked.temperatures.min() < 0:
                raise bad_policy(author, f"a temperature of {checked.temperatures.min():g}", "none below 0")
        return checked.on_mesh(problem.mesh) if problem.mesh else checked._table().fitted(problem, author)

    def on_mesh(self, mesh: Mesh) -> Representation:
        if self.temperatures is None or not self.temperatures.any():
            return InterpolatedScores(self.scores, mesh)
        return InterpolatedSoftmax(self.scores, self.temperatures, mesh)

    def arrays(self) -> dict[str, Any]:
        return {"scores": self.scores, "actions": self.actions, "temperatures": self.temperatures}

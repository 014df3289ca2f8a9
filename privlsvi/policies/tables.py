"""Policies for finite states, held as tables."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from privlsvi.arrays import Floats, Ints
from privlsvi.common.errors import InputError
from privlsvi.features.mesh import Mesh
from privlsvi.policies.base import Representation, checked_actions, checked_numbers, require_listed_states, require_step
from privlsvi.policies.meshes import InterpolatedScores, NearestNode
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

    def fitted(self, problem: Problem, author: str) -> Representation:
        require_listed_states(problem, author)
        table = ActionTable(checked_actions(author, self.actions, (problem.horizon, problem.states), problem.actions))
        return table.on_mesh(problem.mesh) if problem.mesh else table

    def on_mesh(self, mesh: Mesh) -> Representation:
        return NearestNode(self.actions, mesh)

    def same_as(self, other: Representation) -> bool:
        return isinstance(other, ActionTable) and bool((self.actions == other.actions).all())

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
class Scores(Representation):
    """A planner's scores (H, S, A), and the `actions` by which it breaks their ties. Fitting gives another class."""

    scores: Floats
    actions: Ints | None = None
    mesh = None

    def _table(self) -> ActionTable:
        return ActionTable(self.scores.argmax(axis=-1) if self.actions is None else self.actions)

    def best(self, h: int, observations: Any) -> Ints:
        return self._table().best(h, observations)

    def fitted(self, problem: Problem, author: str) -> Representation:
        require_listed_states(problem, author)
        scores = checked_numbers(author, "scores", self.scores, (problem.horizon, problem.states, problem.actions))
        return Scores(scores).on_mesh(problem.mesh) if problem.mesh else self._table().fitted(problem, author)

    def on_mesh(self, mesh: Mesh) -> Representation:
        return InterpolatedScores(self.scores, mesh)

    def arrays(self) -> dict[str, Any]:
        return {"scores": self.scores, "actions": self.actions}

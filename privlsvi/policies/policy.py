"""The public face of a policy: what a planner returns, and what a run leaves behind."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from privlsvi.arrays import Floats, Ints, Observations
from privlsvi.common.errors import InputError
from privlsvi.common.services import Pickled
from privlsvi.features.functions import Features
from privlsvi.features.mesh import Mesh
from privlsvi.policies.base import Representation, Unplayable, checked_numbers
from privlsvi.policies.functions import ChoiceFunction
from privlsvi.policies.tables import ActionTable, Scores
from privlsvi.problem import Problem


class Policy(Pickled):
    """Call it with a step and a batch of observations to get their actions; `action` takes one observation.

    A planner gives `actions`, a table (H, S); or `scores` (H, S, A), which a mesh interpolates; or
    `choose(h, features)`, from features (n, A, d) to n actions. `weights` (H, d) are only recorded, and so are the
    planned `values` (H, S), or those of the first step alone, `start_values`.
    """

    representation: Representation
    actions: Ints | None
    mesh: Mesh | None

    def __init__(
        self,
        actions: ArrayLike | None = None,
        *,
        choose: Callable[[int, Floats], ArrayLike] | None = None,
        scores: ArrayLike | None = None,
        weights: ArrayLike | None = None,
        values: ArrayLike | None = None,
        start_values: ArrayLike | None = None,
    ) -> None:
        self.scores = _floats(scores)
        self.weights = _floats(weights)
        self.values = _floats(values)
        self.start_values = _floats(start_values)
        if self.start_values is None and self.values is not None and self.values.ndim == 2:
            self.start_values = self.values[0]
        table = None if actions is None else np.array(actions)
        if self.scores is not None:
            self.represent(Scores(self.scores, table))
        elif table is not None:
            self.represent(ActionTable(table))
        else:
            self.represent(Unplayable() if choose is None else ChoiceFunction(choose))

    def represent(self, representation: Representation) -> None:
        self.representation = representation
        self.actions = representation.actions
        self.mesh = representation.mesh
        self.scores = getattr(representation, "scores", self.scores)

    def __call__(self, h: int, observations: Any) -> Ints:
        return self.representation.best(h, observations)

    def action(self, h: int, observation: Any) -> int:
        return self.representation.best_for_one(h, observation)

    def choose(self, h: int, features: Floats) -> Ints:
        """The actions for features (n, A, d), already divided by their bound."""
        if not isinstance(self.representation, ChoiceFunction):
            raise InputError("this policy has no `choose`; call it with a step and observations.")
        return self.representation.at_features(h, features)

    def decide(self, h: int, observations: Observations, features: Features) -> tuple[Ints, Floats | None]:
        """For an engine: the actions, and their features (n, d) if it took those to choose them."""
        return self.representation.decide(h, observations, features)

    def fitted(self, problem: Problem, author: str) -> "Policy":
        """A checked copy of what `author` returned, to be played on `problem`, whose features must be detached."""
        policy = object.__new__(type(self))
        vars(policy).update(vars(self))
        horizon = problem.horizon
        shapes = {
            "weights": (horizon, problem.dimension),
            "values": (horizon, problem.states),
            "start_values": (problem.states,),
        }
        for name, shape in shapes.items():
            if getattr(self, name) is not None:
                setattr(policy, name, checked_numbers(author, name, getattr(self, name), shape))
        reassigned = self.actions is not None and self.actions is not self.representation.actions
        given = ActionTable(np.asarray(self.actions)) if reassigned else self.representation
        policy.represent(given.fitted(problem, author))
        return policy

    def same_as(self, other: "Policy") -> bool:
        """Whether both are known to play alike."""
        return self is other or self.representation.same_as(other.representation)

    def detached(self) -> "Policy":
        """Only the tables and the weights, which can be stored and sent without any code."""
        policy = Policy(weights=self.weights)
        policy.represent(self.representation.without_code())
        return policy


def _floats(given: ArrayLike | None) -> Floats | None:
    return None if given is None else np.array(given, dtype=float)

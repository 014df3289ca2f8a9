"""The public face of a policy: what a planner returns, and what a run leaves behind."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from privlsvi.arrays import Floats, Ints, Observations
from privlsvi.common.errors import InputError
from privlsvi.common.rowwise import TRIAL_ROWS, on_trial, require_rowwise
from privlsvi.common.services import Pickled
from privlsvi.common.userfiles import reference_to
from privlsvi.features.functions import Features
from privlsvi.features.mesh import Mesh
from privlsvi.features.observations import made_up_observations
from privlsvi.policies.base import Decision, Representation, Unplayable, checked_actions, checked_numbers
from privlsvi.policies.functions import ChoiceFunction, ProbabilityFunction
from privlsvi.policies.sampling import draw
from privlsvi.policies.tables import ActionTable, ProbabilityTable, Scores
from privlsvi.problem import Problem


class Policy(Pickled):
    """Call it with a step and a batch of observations to get their most likely actions; `action` takes one.

    A planner gives one of these:
    - `actions`, a table (H, S);
    - `scores` (H, S, A), which a mesh interpolates, and for a softmax of them also `temperatures` (H, S);
    - `choose(h, features)`, from features (n, A, d) to n actions;
    - `probabilities`, a table (H, S, A) or a function like `choose` that gives (n, A).

    `weights` (H, d) are only recorded, and so are the planned `values` (H, S), or those of the first step alone,
    `start_values`.
    """

    representation: Representation
    actions: Ints | None
    mesh: Mesh | None
    action_count: int | None = None  # A, once the policy has been fitted to a problem.
    method_state: Floats | None = None  # Under a batched method, the state from which it was made.

    def __init__(
        self,
        actions: ArrayLike | None = None,
        *,
        choose: Callable[[int, Floats], ArrayLike] | None = None,
        scores: ArrayLike | None = None,
        temperatures: ArrayLike | None = None,
        probabilities: ArrayLike | Callable[[int, Floats], ArrayLike] | None = None,
        weights: ArrayLike | None = None,
        values: ArrayLike | None = None,
        start_values: ArrayLike | None = None,
    ) -> None:
        self.scores = _floats("scores", scores)
        self.weights = _floats("weights", weights)
        self.values = _floats("values", values)
        self.start_values = _floats("start_values", start_values)
        if self.start_values is None and self.values is not None and self.values.ndim == 2:
            self.start_values = self.values[0]
        if temperatures is not None and scores is None:
            raise InputError("a Policy was given temperatures but no scores; give both.")
        table = None if actions is None else np.array(actions)
        if probabilities is not None:
            if scores is not None or choose is not None:
                raise InputError("a Policy was given probabilities beside scores or `choose`; give one of them.")
            self.represent(_randomised(probabilities, table))
        elif self.scores is not None:
            self.represent(Scores(self.scores, table, _floats("temperatures", temperatures)))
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

    def probabilities(self, h: int, observations: Any) -> Floats:
        """The chance of each action, (n, A). A table that was never played counts its actions up to the largest."""
        largest = 0 if self.action_count or self.actions is None else self.actions.max()
        return self.representation.probabilities(h, observations, self.action_count or largest + 1)

    def sample(self, h: int, observations: Any, rng: np.random.Generator) -> Ints:
        """An action for each observation, as the policy is played."""
        return draw(self.probabilities(h, observations), rng)

    def decide(self, h: int, observations: Observations, features: Features, rng: np.random.Generator) -> Decision:
        """For an engine."""
        if self._overrides_call:
            return checked_actions(self._name, self(h, observations), (len(observations),), features.actions), None
        return self.representation.decide(h, observations, features, rng)

    @property
    def _overrides_call(self) -> bool:
        return type(self).__call__ is not Policy.__call__ and not self.representation.randomised

    @property
    def _name(self) -> str:
        return f"{reference_to(type(self))}.__call__"

    def _require_playable_override(self, problem: Problem) -> None:
        """A subclass's own `__call__` is played on continuous states. On finite ones the engines play the table."""
        if not problem.finite:
            trial = made_up_observations(problem.observation_space, TRIAL_ROWS)
            for h in range(problem.horizon):
                if on_trial(partial(self, h), trial) is not None:
                    require_rowwise(partial(self, h), trial, self._name)
        elif not np.array_equal([self(h, np.arange(problem.states)) for h in range(problem.horizon)], self.actions):  # type: ignore[arg-type]
            raise InputError(
                f"{self._name} gives other actions than the policy's table, which is what is played and valued; "
                "pass those actions to Policy(actions) instead."
            )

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
        policy.action_count = problem.actions
        if policy._overrides_call:
            policy._require_playable_override(problem)
        return policy

    def same_as(self, other: "Policy") -> bool:
        """Whether both are known to play alike."""
        return self is other or self.representation.same_as(other.representation)

    def greedy(self) -> "Policy":
        """The policy that always takes this one's most likely action."""
        return self._with(self.representation.greedy())

    def detached(self) -> "Policy":
        """Only the tables and the weights, which can be stored and sent without any code."""
        return self._with(self.representation.without_code())

    def _with(self, representation: Representation) -> "Policy":
        policy = Policy(weights=self.weights)
        policy.represent(representation)
        policy.action_count = self.action_count
        policy.method_state = self.method_state
        return policy


def _randomised(probabilities: Any, actions: Ints | None) -> Representation:
    if callable(probabilities):
        return ProbabilityFunction(probabilities)
    table = _floats("probabilities", probabilities)
    if table is None or table.ndim != 3 or not table.size:
        raise InputError(f"a Policy's probabilities have shape {np.shape(probabilities)}; it must be (H, S, A).")
    return ProbabilityTable(table.argmax(axis=-1) if actions is None else actions, table)


def _floats(name: str, given: ArrayLike | None) -> Floats | None:
    try:
        return None if given is None else np.array(given, dtype=float)
    except (TypeError, ValueError):
        raise InputError(f"a Policy's {name} are no rectangular array of numbers; give one.") from None

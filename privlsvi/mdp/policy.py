"""A deterministic policy: what a planner returns, and what a run leaves behind."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from privlsvi.arrays import Floats, Ints
from privlsvi.common.errors import InputError
from privlsvi.mdp.observations import as_batch
from privlsvi.mdp.problem import Problem


class Policy:
    """Call it with a step and a batch of observations to get their actions; `action` takes one observation.

    A planner gives either `actions`, a table (H, S), or `choose(h, features)`, from features (n, A, d) to n
    actions. `weights` (H, d) and `start_values` (S,), the planned V of the first step, are only recorded.
    """

    def __init__(
        self,
        actions: ArrayLike | None = None,
        *,
        choose: Callable[[int, Floats], ArrayLike] | None = None,
        weights: ArrayLike | None = None,
        start_values: ArrayLike | None = None,
    ) -> None:
        self.actions: Ints | None = None if actions is None else np.array(actions)
        self.weights: Floats | None = None if weights is None else np.array(weights, dtype=float)
        self.start_values: Floats | None = None if start_values is None else np.array(start_values, dtype=float)
        self._choose, self._planner = choose, "the planner"
        self._problem: Problem | None = None

    def __call__(self, h: int, observations: Any) -> Ints:
        if self.actions is not None:
            states = np.asarray(observations)
            self._require_step(h, len(self.actions))
            if states.dtype.kind not in "iu" or ((states < 0) | (states >= self.actions.shape[1])).any():
                raise InputError(f"the policy's observations are the states 0 to {self.actions.shape[1] - 1}.")
            return self.actions[h, states]
        problem = self._environment()
        self._require_step(h, problem.horizon)
        return self.choose(h, problem.features(np.asarray(observations)))

    def action(self, h: int, observation: Any) -> int:
        if self.actions is not None:
            return int(self(h, observation))
        return int(self(h, as_batch(self._environment().observation_space, observation))[0])

    def choose(self, h: int, features: Floats) -> Ints:
        """The actions for features (n, A, d), already divided by their bound."""
        if self._choose is None:
            raise self._bad("a Policy with no `choose`", "one where the states are not finite")
        return self._checked(self._choose(h, features), (len(features),))

    def fit_to(self, problem: Problem, planner: str) -> None:
        """Check a planner's policy against the problem, and tabulate it if the states are finite."""
        self._problem, self._planner = problem, planner
        if problem.table is not None and self.actions is None and self._choose:
            self.actions = np.array([self.choose(h, problem.table.dense) for h in range(problem.horizon)])
        if problem.table is not None:
            self.actions = self._checked(self.actions, (problem.horizon, problem.states))
        elif self.actions is not None or self._choose is None:
            raise self._bad("a Policy with no `choose`, or with a table", "`choose` alone where states are not finite")
        shapes = {"weights": (problem.horizon, problem.dimension), "start_values": (problem.states,)}
        for name, shape in shapes.items():
            if (array := getattr(self, name)) is not None and (array.shape != shape or not np.isfinite(array).all()):
                raise self._bad(f"{name} of shape {array.shape}, or with NaN", f"finite ones of shape {shape}")

    def same_as(self, other: "Policy") -> bool:
        """Whether both are known to take the same actions."""
        if self.actions is None or other.actions is None:
            return self is other
        return self is other or bool((self.actions == other.actions).all())

    def detached(self) -> "Policy":
        """Only the table and the weights, which can be stored and sent without the environment."""
        return Policy(self.actions, weights=self.weights)

    def _checked(self, actions: Any, shape: tuple[int, ...]) -> Ints:
        array, count = np.asarray(actions), self._environment().actions
        if array.shape != shape:
            raise self._bad(f"actions of shape {array.shape}", f"shape {shape}")
        whole = array.dtype.kind in "iu" or (array.dtype.kind == "f" and (array == np.round(array)).all())
        if not (whole and array.min() >= 0 and array.max() < count):
            raise self._bad("an action that is NaN, fractional or out of range", f"whole numbers from 0 to {count - 1}")
        return array.astype(np.int64, copy=False)

    def _environment(self) -> Problem:
        if self._problem is None:
            raise InputError(
                "this policy was stored or sent without its environment's features, so only its weights are left; "
                "run the seed again with privlsvi.simulate to call it."
            )
        return self._problem

    def _require_step(self, h: int, horizon: int) -> None:
        if h not in range(horizon):
            raise InputError(f"the step is {h!r}; it must be from 0 to {horizon - 1}.")

    def _bad(self, found: str, wanted: str) -> InputError:
        return InputError(f"{self._planner}.plan returned {found}; it must return {wanted}.")

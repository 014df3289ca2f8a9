"""A deterministic policy: what a planner returns, and what a run leaves behind."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from privlsvi.arrays import Floats, Ints
from privlsvi.common.errors import InputError
from privlsvi.common.pickling import Pickled
from privlsvi.common.rowwise import require_rowwise
from privlsvi.mdp.functions import FeatureFunction
from privlsvi.mdp.observations import as_batch
from privlsvi.mdp.problem import Problem


class Policy(Pickled):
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
        self._horizon, self._choices = 0, 0
        self._features: FeatureFunction | None = None

    def __call__(self, h: int, observations: Any) -> Ints:
        if self.actions is not None:
            states = np.asarray(observations)
            self._require_step(h, len(self.actions))
            if states.dtype.kind not in "iu" or ((states < 0) | (states >= self.actions.shape[1])).any():
                raise InputError(f"the policy's observations are the states 0 to {self.actions.shape[1] - 1}.")
            return self.actions[h, states]
        features = self._feature_map()
        self._require_step(h, self._horizon)
        return self.choose(h, features(np.asarray(observations)))

    def action(self, h: int, observation: Any) -> int:
        if self.actions is not None:
            return int(self(h, observation))
        return int(self(h, as_batch(self._feature_map().space, observation))[0])

    def choose(self, h: int, features: Floats) -> Ints:
        """The actions for features (n, A, d), already divided by their bound."""
        if self._choose is None:
            raise self._bad("a Policy with no `choose`", "one where the states are not finite")
        return self._checked(self._choose(h, features.copy()), (len(features),))

    def fitted(self, problem: Problem, planner: str) -> "Policy":
        """A checked copy of a planner's policy, as a table wherever the states can be listed.

        `problem` must have detached features, since the copy keeps them.
        """
        policy = object.__new__(type(self))
        vars(policy).update(vars(self), _planner=planner, _horizon=problem.horizon, _choices=problem.actions)
        if isinstance(problem.features, FeatureFunction) and problem.table is None:
            policy._keep_function(problem.features)
        else:
            policy._tabulate(problem)
        for name, shape in {"weights": (problem.horizon, problem.dimension), "start_values": (problem.states,)}.items():
            if (given := getattr(self, name)) is not None:
                setattr(policy, name, array := np.array(given, dtype=float))
                if array.shape != shape or not np.isfinite(array).all():
                    raise policy._bad(f"{name} of shape {array.shape}, or with NaN", f"finite ones of shape {shape}")
        return policy

    def _keep_function(self, features: FeatureFunction) -> None:
        if self.actions is not None or self._choose is None:
            raise self._bad("a Policy with no `choose`, or with a table", "`choose` alone where states are not finite")
        self._features, trial = features, features.made_up()
        for h in range(self._horizon):
            require_rowwise(lambda rows: self.choose(h, rows), trial, f"the policy of {self._planner}")  # noqa: B023

    def _tabulate(self, problem: Problem) -> None:
        if self.actions is None and self._choose and (table := problem.table):
            self.actions, again = (
                np.array([self.choose(h, table.dense) for h in range(self._horizon)]) for _ in range(2)
            )
            if (self.actions != again).any():
                raise self._bad("a policy that chooses at random", "one that is deterministic between updates")
        self.actions, self._choose = self._checked(self.actions, (self._horizon, problem.states)).copy(), None

    def same_as(self, other: "Policy") -> bool:
        """Whether both are known to take the same actions."""
        if self.actions is None or other.actions is None:
            return self is other
        return self is other or bool((self.actions == other.actions).all())

    def detached(self) -> "Policy":
        """Only the table and the weights, which can be stored and sent without any code."""
        return Policy(self.actions, weights=self.weights)

    def _checked(self, actions: Any, shape: tuple[int, ...]) -> Ints:
        array, count = np.asarray(actions), self._choices
        if array.shape != shape:
            raise self._bad(f"actions of shape {array.shape}", f"shape {shape}")
        whole = array.dtype.kind in "iu" or (array.dtype.kind == "f" and (array == np.round(array)).all())
        if not (whole and array.min() >= 0 and array.max() < count):
            raise self._bad("an action that is NaN, fractional or out of range", f"whole numbers from 0 to {count - 1}")
        return array.astype(np.int64, copy=False)

    def _feature_map(self) -> FeatureFunction:
        if self._features is None:
            raise InputError(
                "this policy was stored or sent without its environment's features, so only its weights are left; "
                "run the seed again with privlsvi.simulate to call it."
            )
        return self._features

    def _require_step(self, h: int, horizon: int) -> None:
        if h not in range(horizon):
            raise InputError(f"the step is {h!r}; it must be from 0 to {horizon - 1}.")

    def _bad(self, found: str, wanted: str) -> InputError:
        return InputError(f"{self._planner}.plan returned {found}; it must return {wanted}.")

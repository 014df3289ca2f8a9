"""A deterministic policy: what a planner returns, and what a run leaves behind."""

import dataclasses
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from privlsvi.arrays import Floats, Ints, Observations
from privlsvi.common.errors import InputError
from privlsvi.common.rowwise import require_rowwise
from privlsvi.common.services import Pickled
from privlsvi.features.functions import FeatureFunction, Features
from privlsvi.features.mesh import Mesh
from privlsvi.features.observations import as_batch
from privlsvi.problem import Problem


def _floats(given: ArrayLike | None) -> Floats | None:
    return None if given is None else np.array(given, dtype=float)


class Policy(Pickled):
    """Call it with a step and a batch of observations to get their actions; `action` takes one observation.

    A planner gives `actions`, a table (H, S); or `scores` (H, S, A), which a mesh interpolates; or
    `choose(h, features)`, from features (n, A, d) to n actions. `weights` (H, d) are only recorded, and so are the
    planned `values` (H, S), or those of the first step alone, `start_values`.
    """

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
        self.actions: Ints | None = None if actions is None else np.array(actions)
        self.scores, self.weights, self.values = map(_floats, (scores, weights, values))
        planned = start_values is None and self.values is not None and self.values.ndim == 2
        self.start_values = _floats(np.asarray(values)[0] if planned else start_values)
        self._choose, self._planner = choose, "the planner"
        self._horizon, self._choices = 0, 0
        self._features: FeatureFunction | None = None
        self.mesh: Mesh | None = None

    def __call__(self, h: int, observations: Any) -> Ints:
        if self.actions is None:
            features = self._feature_map()
            self._require_step(h, self._horizon)
            return self.choose(h, features(np.asarray(observations)))
        self._require_step(h, len(self.actions))
        if self.mesh:
            points = np.asarray(observations, dtype=float)
            if self.scores is None:
                return self.actions[h, self.mesh.nearest(points)]
            psi = self.mesh(points)
            at_corners = self.scores[h].T.astype(float).take(np.asarray(psi.places).T, axis=1)
            return np.einsum("k...,ak...->a...", psi.values.T, at_corners).argmax(axis=0).T
        states = np.asarray(observations)
        if states.dtype.kind not in "iu" or ((states < 0) | (states >= self.actions.shape[1])).any():
            raise self._no_state()
        return self.actions[h, states]

    def action(self, h: int, observation: Any) -> int:
        if self.actions is None:
            return int(self(h, as_batch(self._feature_map().space, observation))[0])
        if not (self.mesh or np.size(observation) == 1):
            raise self._no_state()
        return int(self(h, observation).item())

    def decide(self, h: int, observations: Observations, features: Features) -> tuple[Ints, Floats | None]:
        """The actions, and their features (n, d) if it took those to choose them."""
        if self.actions is not None:
            return self(h, observations), None
        every = features(observations)
        return (actions := self.choose(h, every)), every[np.arange(len(every)), actions]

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
        sizes = {"H": problem.horizon, "S": problem.states, "A": problem.actions, "d": problem.dimension}
        for name, axes in {"scores": "HSA", "weights": "Hd", "values": "HS", "start_values": "S"}.items():
            setattr(policy, name, array := _floats(getattr(self, name)))
            shape = tuple(sizes[axis] for axis in axes)
            if array is not None and (array.shape != shape or not np.isfinite(array).all()):
                raise policy._bad(f"{name} of shape {array.shape}, or with NaN", f"finite ones of shape {shape}")
        if isinstance(problem.features, FeatureFunction) and problem.table is None:
            policy._keep_function(problem.features)
        else:
            policy._tabulate(problem)
        return policy

    def _keep_function(self, features: FeatureFunction) -> None:
        if self.actions is not None or self._choose is None:
            raise self._bad("a Policy with no `choose`, or with a table", "`choose` alone where states are not finite")
        self._features, trial = features, features.made_up()
        for h in range(self._horizon):
            require_rowwise(lambda rows: self.choose(h, rows), trial, f"the policy of {self._planner}")  # noqa: B023

    def _tabulate(self, problem: Problem) -> None:
        self.mesh = problem.mesh
        if self.scores is not None and (self.mesh or self.actions is None):
            # Only differences matter. In single precision, the table is small enough to store exactly.
            behind = self.scores - self.scores.max(axis=-1, keepdims=True)
            self.scores = behind.astype(np.float32) if self.mesh else behind
            self.actions = self.scores.argmax(axis=-1)
        if self.actions is None and self._choose and (table := problem.table):
            self.actions, again = (
                np.array([self.choose(h, table.dense) for h in range(self._horizon)]) for _ in range(2)
            )
            if (self.actions != again).any():
                raise self._bad("a policy that chooses at random", "one that is deterministic between updates")
        self.actions, self._choose = self._checked(self.actions, (self._horizon, problem.states)).copy(), None

    def same_as(self, other: "Policy") -> bool:
        """Whether both are known to take the same actions."""
        if self.actions is None or other.actions is None or (self.mesh and self.scores is not None):
            return self is other
        return self is other or (
            not (other.mesh and other.scores is not None) and bool((self.actions == other.actions).all())
        )

    def detached(self) -> "Policy":
        """Only the table and the weights, which can be stored and sent without any code."""
        policy = Policy(self.actions, weights=self.weights)
        if self.mesh:
            policy.mesh, policy.scores = self.mesh, self.scores
        return policy

    def stored(self) -> dict[str, Any]:
        """What plays this policy, as plain data; with no table, the weights."""
        if self.mesh and self.scores is not None:
            kept = {"scores": self.scores.astype(str).astype(float)}  # The fewest digits that give them back.
        else:
            kept = {"weights": self.weights} if self.actions is None else {"actions": self.actions}  # type: ignore[dict-item]
        mesh = {"mesh": dataclasses.asdict(self.mesh)} if self.mesh else {}
        return {name: array.tolist() for name, array in kept.items() if array is not None} | mesh

    @classmethod
    def from_stored(cls, stored: dict[str, Any]) -> "Policy":
        policy = cls(**{name: each for name, each in stored.items() if name != "mesh"})
        if "mesh" in stored:
            policy.mesh = Mesh(**stored["mesh"])
        if policy.scores is not None:
            policy.scores = policy.scores.astype(np.float32)
            policy.actions = policy.scores.argmax(axis=-1)
        return policy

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

    def _no_state(self) -> InputError:
        return InputError(
            f"the policy's observations are the states 0 to {np.asarray(self.actions).shape[1] - 1}; to play it on a "
            "Gymnasium task's own observations and actions, call env.task_action(policy, h, observation)."
        )

    def _require_step(self, h: int, horizon: int) -> None:
        if h not in range(horizon):
            raise InputError(f"the step is {h!r}; it must be from 0 to {horizon - 1}.")

    def _bad(self, found: str, wanted: str) -> InputError:
        return InputError(f"{self._planner}.plan returned {found}; it must return {wanted}.")

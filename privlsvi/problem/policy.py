"""A policy: a table of actions, scores or probabilities, with or without a mesh; or a function of features."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from privlsvi.core.arrays import Floats, Ints, Observations
from privlsvi.core.errors import InputError
from privlsvi.core.stored import State, Stored
from privlsvi.problem.features import Features
from privlsvi.problem.guard import PROBE_ROWS, Guard
from privlsvi.problem.matrices import Vectors
from privlsvi.problem.mesh import Mesh
from privlsvi.problem.observations import as_batch
from privlsvi.problem.task import Task

Function = Callable[[int, Floats], ArrayLike]  # Of a step and features (n, A, d).


class Formula(Stored, ABC):
    """A policy's function that is the package's own. It takes compact features, and needs no check."""

    @abstractmethod
    def __call__(self, h: int, features: Vectors) -> NDArray[Any]: ...


class Policy(Stored):
    """Call it with a step and a batch of observations to get their most likely actions; `action` takes one.

    A planner gives one of these:

    - `actions`, a table (H, S);
    - `scores` (H, S, A), which a mesh interpolates, and for a softmax of them also `temperatures` (H, S);
    - `choose(h, features)`, from features (n, A, d) to n actions;
    - `probabilities`, a table (H, S, A) or a function like `choose` that gives (n, A).

    `weights` (H, d) are only recorded, and so are the planned `values` (H, S). A planner gives weights on the
    features that it sees, and the policy that is played has them on the environment's own.
    """

    # These are set when the policy is fitted to a task.
    mesh: Mesh | None = None
    features: Features | None = None  # Those that `function` takes.
    horizon = 0
    action_count: int | None = None
    author = "the planner"
    takes_most_likely = False  # Whether `function` gives probabilities, of which the largest is played.
    method_state: Floats | None = None  # Under a batched method, the state from which it was made.

    def __init__(
        self,
        actions: ArrayLike | None = None,
        *,
        choose: Function | Formula | None = None,
        scores: ArrayLike | None = None,
        temperatures: ArrayLike | None = None,
        probabilities: ArrayLike | Function | Formula | None = None,
        weights: ArrayLike | None = None,
        values: ArrayLike | None = None,
    ) -> None:
        if temperatures is not None and scores is None:
            raise InputError("a Policy was given temperatures but no scores; give both.")
        if probabilities is not None and (scores is not None or choose is not None):
            raise InputError("a Policy was given probabilities beside scores or `choose`; give one of them.")
        self.function = probabilities if callable(probabilities) else choose
        self.chances = None if callable(probabilities) else _numbers("probabilities", probabilities, 3)
        self.scores = _numbers("scores", scores, 3)
        self.temperatures = _numbers("temperatures", temperatures, 2)
        self.weights = _numbers("weights", weights, 2)
        self.values = _numbers("values", values, 2)
        self.randomised = probabilities is not None or temperatures is not None
        ranked = self.scores if self.chances is None else self.chances
        self.actions = np.array(actions) if actions is not None else None if ranked is None else ranked.argmax(axis=-1)

    def __call__(self, h: int, observations: Any) -> Ints:
        if self.actions is None:
            found = self._of_features(h, self._bound_features(h)(np.asarray(observations)))
            return found.argmax(axis=-1) if self.randomised else found
        _require_step(h, len(self.actions))
        if self.mesh is None:
            return self.actions[h, self._states(observations)]
        if self.scores is None and self.chances is None:
            return self.actions[h, self.mesh.nearest(np.asarray(observations, dtype=float))]
        ranked = self.scores if self.chances is None else self.chances
        assert ranked is not None
        return self.mesh.interpolated(ranked[h], observations).argmax(axis=-1)

    def action(self, h: int, observation: Any) -> int:
        """The most likely action for one observation."""
        if self.actions is None:
            space = self._bound_features(h).space
            observation = np.asarray(observation)[None] if space is None else as_batch(space, observation)
        elif self.mesh is None and np.size(observation) != 1:
            raise self._no_state()
        return int(self(h, observation).item())

    def probabilities(self, h: int, observations: Any) -> Floats:
        """The chance of each action, (n, A). A table that was never played counts its actions up to the largest."""
        if not self.randomised:
            best = self(h, observations)
            return np.eye(self.action_count or np.max(self.actions) + 1)[best]  # type: ignore[arg-type]
        if self.actions is None:
            return self._of_features(h, self._bound_features(h)(np.asarray(observations)))
        _require_step(h, len(self.actions))
        if self.chances is not None:
            if self.mesh:
                return self.mesh.interpolated(self.chances[h], observations)
            return self.chances[h].take(self._states(observations), axis=0)
        assert self.scores is not None and self.temperatures is not None
        if self.mesh is None:
            return softmax(self.scores[h], self.temperatures[h], self.actions[h])[self._states(observations)]
        both = self.mesh.interpolated(np.column_stack([self.scores[h], self.temperatures[h]]), observations)
        return softmax(both[..., :-1], both[..., -1], both[..., :-1].argmax(axis=-1))

    def sample(self, h: int, observations: Any, rng: np.random.Generator) -> Ints:
        """An action for each observation, as the policy is played."""
        return draw(self.probabilities(h, observations), rng) if self.randomised else self(h, observations)

    def decide(self, h: int, observations: Observations, rng: np.random.Generator) -> tuple[Ints, Vectors | None]:
        """As `sample`, and also the chosen features if it had to compute them."""
        if self.actions is not None:
            return self.sample(h, observations, rng), None
        features = self._bound_features(h)(observations)
        found = self._of_features(h, features)
        actions = draw(found, rng) if self.randomised else found
        return actions, features[np.arange(len(actions)), actions]

    def pick(self, h: int, state: int, rng: np.random.Generator) -> int:
        """The action for one finite state that is known to exist."""
        if self.chances is None:
            return self.actions.item(h, state)  # type: ignore[union-attr]
        left = rng.random()
        for action, chance in enumerate(self.chances[h, state].tolist()):
            left -= chance
            if left < 0:
                return action
        return self.actions.item(h, state)  # type: ignore[union-attr]

    def bind(self, env: Any) -> Self:
        """Give a loaded policy its environment's features, which a pickle does not hold. Returns the policy."""
        if self.features is not None and not self.features.is_data:
            task = getattr(getattr(env, "unwrapped", env), "_public_task", None)
            if task is None or (task.actions, task.dimension) != (self.features.actions, self.features.dimension):
                raise InputError(
                    f"this policy needs an environment with {self.features.actions} actions and "
                    f"{self.features.dimension} features; bind it to the one on which it was learnt."
                )
            self.features = replace(task.features, basis=self.features.basis)
        return self

    def fitted(self, task: Task, author: str) -> Self:
        """A checked copy of what `author` returned, ready to be played on `task`."""
        if type(self).__call__ is not Policy.__call__:
            raise _bad(author, "a Policy with a __call__ of its own", "one whose `choose` or table gives the actions")
        policy = copy.copy(self)
        policy.horizon = task.horizon
        policy.action_count = task.actions
        policy.author = author
        _require_numbers(author, "weights", self.weights, (task.horizon, task.dimension))
        _require_numbers(author, "values", self.values, (task.horizon, task.states))
        policy.weights = None if self.weights is None else task.features.as_typed(self.weights)
        if self.actions is None:
            if self.function is None:
                raise _bad(author, "a Policy with no actions, scores, probabilities or `choose`", "one of them")
            policy.features = task.features
            # On a mesh, probabilities stay a function of the true features.
            if task.table is None or (self.randomised and not task.finite):
                policy._guards  # noqa: B018 (it tries the function before any user meets it)
                return policy
            policy._tabulate(task.table)
        policy._fit_tables(task)
        return policy

    def _tabulate(self, table: Vectors) -> None:
        first, second = (np.array([self._checked(h, table) for h in range(self.horizon)]) for _ in range(2))
        if (first != second).any():
            raise _bad(self.author, "a function that draws at random", "`probabilities`, or the same result each time")
        self.chances = first if self.randomised else None
        self.actions = first.argmax(axis=-1) if self.randomised else first

    def _fit_tables(self, task: Task) -> None:
        author = self.author
        shape = (task.horizon, task.states, task.actions)
        if task.table is None:
            raise _bad(author, "a Policy with a table", "a function alone where states are not finite")
        _require_numbers(author, "scores", self.scores, shape)
        _require_numbers(author, "temperatures", self.temperatures, shape[:2])
        if self.temperatures is not None and self.temperatures.min() < 0:
            raise _bad(author, f"a temperature of {self.temperatures.min():g}", "none below 0")
        if self.chances is not None:
            self.chances = _checked_chances(author, self.chances, shape)
        self.actions = _checked_actions(author, self.actions, shape[:2], task.actions)
        self.function = self.features = None
        self.mesh = task.mesh
        if self.mesh and self.scores is not None:
            # Only differences matter. In single precision, the table is small enough to store exactly.
            self.scores = (self.scores - self.scores.max(axis=-1, keepdims=True)).astype(np.float32)
            self.actions = self.scores.argmax(axis=-1)
            self.randomised = self.temperatures is not None and bool(self.temperatures.any())
            self.temperatures = np.float32(self.temperatures) if self.randomised else None  # type: ignore[assignment]
        elif self.scores is not None and self.temperatures is not None:
            self.chances = softmax(self.scores, self.temperatures, self.actions)
        if self.chances is not None:
            of_actions = np.take_along_axis(self.chances, self.actions[..., None], axis=-1)
            if (of_actions < self.chances - 1e-6).any():
                raise _bad(author, "actions that are not the most likely ones", "the probabilities alone")
            self.randomised = bool(self.mesh or np.count_nonzero(self.chances) > self.actions.size)
            self.chances = self.chances if self.randomised else None

    def _bound_features(self, h: int) -> Features:
        if self.features is None or self.function is None:
            raise InputError(
                "this policy was stored or sent without its environment's features, so only its weights are left; "
                "run the seed again with privlsvi.simulate to call it."
            )
        if self.features.source is None:
            raise InputError("a pickled policy does not hold its environment's features; call policy.bind(env) first.")
        _require_step(h, self.horizon)
        return self.features

    def _of_features(self, h: int, features: Vectors) -> NDArray[Any]:
        found = self.function(h, features) if isinstance(self.function, Formula) else self._guards[h](features)
        return found.argmax(axis=-1) if self.takes_most_likely else found

    @cached_property
    def _guards(self) -> list[Guard]:
        if isinstance(self.function, Formula) or self.features is None:
            return []
        probe = self.features.made_up(PROBE_ROWS)
        return [Guard(partial(self._checked, h), probe, f"the policy of {self.author}") for h in range(self.horizon)]

    def _checked(self, h: int, features: Vectors) -> NDArray[Any]:
        if isinstance(self.function, Formula):
            return self.function(h, features)
        assert self.function is not None and self.features is not None
        found = self.function(h, features.dense(self.features.dimension))
        if self.randomised or self.takes_most_likely:
            return _checked_chances(self.author, _numbers("probabilities", found), features.starts.shape)
        return _checked_actions(self.author, found, (len(features),), self.features.actions)

    def _states(self, observations: Any) -> Ints:
        states = np.asarray(observations)
        if states.dtype.kind not in "iu" or ((states < 0) | (states >= np.shape(self.actions)[1])).any():  # type: ignore[arg-type]
            raise self._no_state()
        return states

    def _no_state(self) -> InputError:
        return InputError(
            f"the policy's observations are the states 0 to {np.shape(self.actions)[1] - 1}; to play it on a "  # type: ignore[arg-type]
            "Gymnasium task's own observations and actions, call env.task_action(policy, h, observation)."
        )

    def same_as(self, other: "Policy") -> bool:
        """Whether both are known to play alike."""
        if self is other:
            return True
        plain = not any(each.randomised or each.mesh or each.actions is None for each in (self, other))
        return plain and np.array_equal(self.actions, other.actions)  # type: ignore[arg-type]

    def greedy(self) -> "Policy":
        """The policy that always takes this one's most likely action."""
        policy = copy.copy(self)
        policy.randomised = False
        policy.takes_most_likely = self.takes_most_likely or (self.actions is None and self.randomised)
        if self.mesh and self.chances is not None:
            policy.scores = self.chances.astype(np.float32)
        policy.chances = policy.temperatures = None
        return policy

    def without_code(self) -> "Policy":
        """What a stored run keeps. A function is left out, unless it and its features are the package's own."""
        policy = copy.copy(self)
        if not (isinstance(self.function, Formula) and self.features and self.features.is_data):
            policy.function = policy.features = None
        return policy

    def __getstate__(self) -> State:
        """A user's feature function can lead to the environment, and so to a user's state. It is never pickled."""
        return super().__getstate__() | {"features": self.features and self.features.without_code()}

    def __copy__(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        vars(twin).pop("_guards", None)
        return twin

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(copy.deepcopy(self.__getstate__(), memo), features=self.features)
        return twin


def softmax(scores: Floats, temperatures: Floats, best: Ints) -> Floats:
    """Proportional to exp(score / temperature) along the last axis. At temperature 0, all goes to `best`."""
    cold = temperatures[..., None] <= 0
    behind = scores - scores.max(axis=-1, keepdims=True)
    with np.errstate(over="ignore"):
        odds = np.exp(behind / np.where(cold, 1, temperatures[..., None]))
    if cold.any():
        odds = np.where(cold, best[..., None] == np.arange(scores.shape[-1]), odds)
    return odds / odds.sum(axis=-1, keepdims=True)


def draw(probabilities: Floats, rng: np.random.Generator) -> Ints:
    """One action from each distribution along the last axis."""
    running = probabilities.T.cumsum(axis=0)
    return (running[:-1] <= rng.random(running.shape[1:]) * running[-1]).sum(axis=0).T


def _bad(author: str, found: str, wanted: str) -> InputError:
    return InputError(f"{author} returned {found}; it must return {wanted}.")


def _require_step(h: int, horizon: int) -> None:
    if isinstance(h, bool | np.bool_) or h not in range(horizon):
        raise InputError(f"the step is {h!r}; it must be from 0 to {horizon - 1}.")


def _numbers(name: str, given: Any, axes: int | None = None) -> Floats | None:
    """A copy, so that the author cannot change it later."""
    try:
        array = None if given is None else np.array(given, dtype=float)
    except (TypeError, ValueError):
        raise InputError(f"a Policy's {name} are no rectangular array of numbers; give one.") from None
    if array is not None and axes == 3 and (array.ndim != 3 or not array.size):
        raise InputError(f"a Policy's {name} have shape {array.shape}; it must be (H, S, A).")
    return array


def _require_numbers(author: str, name: str, array: Floats | None, shape: tuple[int, ...]) -> None:
    if array is not None and (array.shape != shape or not np.isfinite(array).all()):
        raise _bad(author, f"{name} of shape {array.shape}, or with NaN", f"finite ones of shape {shape}")


def _checked_actions(author: str, actions: Any, shape: tuple[int, ...], count: int) -> Ints:
    array = np.asarray(actions)
    if array.shape != shape:
        raise _bad(author, f"actions of shape {array.shape}", f"shape {shape}")
    whole = array.dtype.kind in "iu" or (array.dtype.kind == "f" and (array == np.round(array)).all())
    if not (whole and array.min() >= 0 and array.max() < count):
        raise _bad(author, "an action that is NaN, fractional or out of range", f"whole numbers from 0 to {count - 1}")
    return array.astype(np.int64)


def _checked_chances(author: str, chances: Floats | None, shape: tuple[int, ...]) -> Floats:
    """Distributions along the last axis, without their rounding error."""
    if chances is None:
        raise _bad(author, "no probabilities", f"ones of shape {shape}")
    _require_numbers(author, "probabilities", chances, shape)
    totals = chances.sum(axis=-1, keepdims=True)
    if chances.min() < 0:
        raise _bad(author, f"a probability of {chances.min():g}", "none below 0")
    if np.abs(totals - 1).max() > 1e-6:
        worst = totals.flat[np.abs(totals - 1).argmax()]
        raise _bad(author, f"probabilities that sum to {worst:.7g} over the actions", "ones that sum to 1")
    return chances / totals

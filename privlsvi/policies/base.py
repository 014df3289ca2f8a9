"""The interface of the ways in which a policy is held."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, ClassVar

import numpy as np
from numpy.random import Generator

from privlsvi.arrays import Floats, Ints, Observations
from privlsvi.common.errors import InputError
from privlsvi.features.functions import Features
from privlsvi.features.mesh import Mesh
from privlsvi.policies.sampling import draw
from privlsvi.problem import Problem

Decision = tuple[Ints, Floats | None]  # The actions, and their features (n, d) if it took those to choose them.


class Representation(ABC):
    """A planner's policy is not yet tied to a problem. `fitted` checks it, and gives the one that is played."""

    actions: Ints | None  # (H, S), where there is a table of the states or of a mesh's nodes.
    mesh: Mesh | None
    randomised: ClassVar[bool] = False

    @abstractmethod
    def best(self, h: int, observations: Any) -> Ints:
        """The most likely action for each observation of a batch."""

    def best_for_one(self, h: int, observation: Any) -> int:
        return int(self.best(h, observation).item())

    def probabilities(self, h: int, observations: Any, actions: int) -> Floats:
        """(n, A), where A is the number of `actions`."""
        return np.eye(actions)[self.best(h, observations)]

    def decide(self, h: int, observations: Observations, features: Features, rng: Generator) -> Decision:
        """Only a randomised policy touches `rng`."""
        return self.best(h, observations), None

    def greedy(self) -> "Representation":
        """The policy of the most likely actions."""
        return self

    def fitted(self, problem: Problem, author: str) -> "Representation":
        """`author` is the method that returned it. `problem` must have detached features, which may be kept."""
        raise bad_policy(author, "a Policy with no actions, scores, probabilities or `choose`", "one of them")

    def same_as(self, other: "Representation") -> bool:
        """Whether both are known to play alike."""
        return self is other

    def without_code(self) -> "Representation":
        """What can be stored, or sent to another process, without any code."""
        return self

    @abstractmethod
    def arrays(self) -> dict[str, Any]:
        """The arguments of `Policy` that give it back, apart from its mesh and its code."""

    def on_mesh(self, mesh: Mesh) -> "Representation":
        """The same policy, with the nodes of `mesh` for its states."""
        raise TypeError(f"{type(self).__name__} has no table to put on a mesh")


class Randomised(Representation):
    randomised = True

    @abstractmethod
    def probabilities(self, h: int, observations: Any, actions: int = 0) -> Floats: ...

    def best(self, h: int, observations: Any) -> Ints:
        return self.probabilities(h, observations).argmax(axis=-1)

    def decide(self, h: int, observations: Observations, features: Features, rng: Generator) -> Decision:
        return draw(self.probabilities(h, observations), rng), None

    def greedy(self) -> Representation:
        return _MostLikely(self)


class _MostLikely(Representation):
    def __init__(self, randomised: Randomised) -> None:
        self._randomised = randomised
        self.actions = randomised.actions
        self.mesh = randomised.mesh

    def best(self, h: int, observations: Any) -> Ints:
        return self._randomised.best(h, observations)

    def best_for_one(self, h: int, observation: Any) -> int:
        return self._randomised.best_for_one(h, observation)

    def arrays(self) -> dict[str, Any]:
        return {}


@dataclass
class Unplayable(Representation):
    """What is left of a function when it is stored."""

    actions = None
    mesh = None

    def best(self, h: int, observations: Any) -> Ints:
        raise without_features()

    def arrays(self) -> dict[str, Any]:
        return {}


def without_features() -> InputError:
    return InputError(
        "this policy was stored or sent without its environment's features, so only its weights are left; "
        "run the seed again with privlsvi.simulate to call it."
    )


def bad_policy(author: str, found: str, wanted: str) -> InputError:
    return InputError(f"{author} returned {found}; it must return {wanted}.")


def require_step(h: int, horizon: int) -> None:
    if h not in range(horizon):
        raise InputError(f"the step is {h!r}; it must be from 0 to {horizon - 1}.")


def checked_actions(author: str, actions: Any, shape: tuple[int, ...], count: int) -> Ints:
    array = np.asarray(actions)
    if array.shape != shape:
        raise bad_policy(author, f"actions of shape {array.shape}", f"shape {shape}")
    whole = array.dtype.kind in "iu" or (array.dtype.kind == "f" and (array == np.round(array)).all())
    if not (whole and array.min() >= 0 and array.max() < count):
        wanted = f"whole numbers from 0 to {count - 1}"
        raise bad_policy(author, "an action that is NaN, fractional or out of range", wanted)
    return array.astype(np.int64)


def checked_numbers(author: str, name: str, given: Any, shape: tuple[int, ...]) -> Floats:
    """A copy, so that the author cannot change it later."""
    try:
        array = np.array(given, dtype=float)
    except (TypeError, ValueError):
        raise bad_policy(author, f"{name} that are no array of numbers", f"finite ones of shape {shape}") from None
    if array.shape != shape or np.count_nonzero(np.isfinite(array)) < array.size:
        raise bad_policy(author, f"{name} of shape {array.shape}, or with NaN", f"finite ones of shape {shape}")
    return array


def checked_probabilities(author: str, given: Any, shape: tuple[int, ...]) -> Floats:
    """Distributions along the last axis, without their rounding error."""
    array = checked_numbers(author, "probabilities", given, shape)
    totals = array.sum(axis=-1, keepdims=True)
    if array.min() < 0:
        raise bad_policy(author, f"a probability of {array.min():g}", "none below 0")
    if np.abs(totals - 1).max() > 1e-6:
        worst = totals.flat[np.abs(totals - 1).argmax()]
        raise bad_policy(author, f"probabilities that sum to {worst:.7g} over the actions", "ones that sum to 1")
    return array / totals


def require_listed_states(problem: Problem, author: str) -> None:
    if problem.table is None:
        raise bad_policy(author, "a Policy with a table", "a function alone where states are not finite")

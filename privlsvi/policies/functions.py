"""Policies that are functions of a user's features."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Self

import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike, NDArray

from privlsvi.arrays import Floats, Ints, Observations
from privlsvi.common.rowwise import require_rowwise
from privlsvi.features.functions import FeatureFunction, Features, MeshFeatures, made_up_features
from privlsvi.features.tables import FeatureTable
from privlsvi.policies.base import (
    Decision,
    Randomised,
    Representation,
    Unplayable,
    bad_policy,
    checked_actions,
    checked_probabilities,
    require_step,
    without_features,
)
from privlsvi.policies.sampling import draw
from privlsvi.policies.tables import ActionTable, ProbabilityTable
from privlsvi.problem import Problem


@dataclass(eq=False)
class FunctionOfFeatures(Representation):
    """`function` takes a step and features (n, A, d). Fitting fills in the other fields."""

    function: Callable[[int, Floats], ArrayLike]
    features: FeatureFunction | MeshFeatures | None = None
    horizon: int = 0
    author: str = "the planner"
    actions = None
    mesh = None

    @abstractmethod
    def at_features(self, h: int, features: Floats) -> NDArray[Any]:
        """The function's result, checked."""

    def _at_observations(self, h: int, observations: Any) -> NDArray[Any]:
        if self.features is None:
            raise without_features()
        require_step(h, self.horizon)
        return self.at_features(h, self.features(np.asarray(observations)))

    def best_for_one(self, h: int, observation: Any) -> int:
        if self.features is None:
            raise without_features()
        return super().best_for_one(h, self.features.as_batch(observation))

    def _tabulated(self, problem: Problem, author: str) -> NDArray[Any]:
        assert problem.table is not None
        dense = problem.table.dense
        at_features = replace(self, author=author).at_features
        first, second = (np.array([at_features(h, dense) for h in range(problem.horizon)]) for _ in range(2))
        if (first != second).any():
            raise bad_policy(author, "a function that draws at random", "`probabilities`, or the same result each time")
        return first

    def _tried(self, problem: Problem, author: str) -> Self:
        """For observations that cannot be listed, where the function will meet users' own features."""
        assert not isinstance(problem.features, FeatureTable)
        fitted = replace(self, features=problem.features, horizon=problem.horizon, author=author)
        trial = made_up_features(problem.actions, problem.dimension, problem.features.blocks)
        for h in range(problem.horizon):
            require_rowwise(partial(fitted.at_features, h), trial, f"the policy of {author}")
        return fitted

    def without_code(self) -> Representation:
        """Only the package's own functions are data."""
        return (
            self
            if getattr(self.function, "is_data", False) and self.features and self.features.is_data
            else Unplayable()
        )

    def arrays(self) -> dict[str, Any]:
        return {}


class ChoiceFunction(FunctionOfFeatures):
    """The function gives n actions."""

    def at_features(self, h: int, features: Floats) -> Ints:
        return checked_actions(self.author, self.function(h, features.copy()), (len(features),), features.shape[1])

    def best(self, h: int, observations: Any) -> Ints:
        return self._at_observations(h, observations)

    def decide(self, h: int, observations: Observations, features: Features, rng: Generator) -> Decision:
        of_every_action = features(observations)
        actions = self.at_features(h, of_every_action)
        return actions, of_every_action[np.arange(len(actions)), actions]

    def fitted(self, problem: Problem, author: str) -> Representation:
        """A table, wherever the states or the nodes of a mesh can be listed."""
        if problem.table is None:
            return self._tried(problem, author)
        return ActionTable(self._tabulated(problem, author)).fitted(problem, author)


class ProbabilityFunction(FunctionOfFeatures, Randomised):
    """The function gives probabilities (n, A)."""

    def at_features(self, h: int, features: Floats) -> Floats:
        return checked_probabilities(self.author, self.function(h, features.copy()), features.shape[:2])

    def probabilities(self, h: int, observations: Any, actions: int = 0) -> Floats:
        return self._at_observations(h, observations)

    def decide(self, h: int, observations: Observations, features: Features, rng: Generator) -> Decision:
        of_every_action = features(observations)
        actions = draw(self.at_features(h, of_every_action), rng)
        return actions, of_every_action[np.arange(len(actions)), actions]

    def fitted(self, problem: Problem, author: str) -> Representation:
        """A table for finite states. On a mesh it stays a function of the true features."""
        if not problem.finite:
            return self._tried(problem, author)
        table = self._tabulated(problem, author)
        return ProbabilityTable(table.argmax(axis=-1), table).fitted(problem, author)

"""Policies that are functions of a user's features."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from privlsvi.arrays import Floats, Ints, Observations
from privlsvi.common.rowwise import require_rowwise
from privlsvi.features.functions import FeatureFunction, Features
from privlsvi.features.observations import as_batch
from privlsvi.features.tables import FeatureTable
from privlsvi.policies.base import (
    Representation,
    Unplayable,
    bad_policy,
    checked_actions,
    require_step,
    without_features,
)
from privlsvi.policies.tables import ActionTable
from privlsvi.problem import Problem


@dataclass(eq=False)
class ChoiceFunction(Representation):
    """`choose(h, features)` takes features (n, A, d) to n actions. Fitting fills in the other fields."""

    choose: Callable[[int, Floats], ArrayLike]
    features: FeatureFunction | None = None
    horizon: int = 0
    author: str = "the planner"
    actions = None
    mesh = None

    def at_features(self, h: int, features: Floats) -> Ints:
        return checked_actions(self.author, self.choose(h, features.copy()), (len(features),), features.shape[1])

    def best(self, h: int, observations: Any) -> Ints:
        if self.features is None:
            raise without_features()
        require_step(h, self.horizon)
        return self.at_features(h, self.features(np.asarray(observations)))

    def best_for_one(self, h: int, observation: Any) -> int:
        if self.features is None:
            raise without_features()
        return super().best_for_one(h, as_batch(self.features.space, observation))

    def decide(self, h: int, observations: Observations, features: Features) -> tuple[Ints, Floats]:
        of_every_action = features(observations)
        actions = self.at_features(h, of_every_action)
        return actions, of_every_action[np.arange(len(actions)), actions]

    def fitted(self, problem: Problem, author: str) -> Representation:
        """A table, wherever the states can be listed."""
        fitted = replace(self, horizon=problem.horizon, author=author)
        if problem.table is not None:
            return fitted._tabulated(problem.table).fitted(problem, author)
        assert isinstance(problem.features, FeatureFunction)
        trial = problem.features.made_up()
        for h in range(problem.horizon):
            require_rowwise(partial(fitted.at_features, h), trial, f"the policy of {author}")
        return replace(fitted, features=problem.features)

    def _tabulated(self, table: FeatureTable) -> ActionTable:
        first, second = (np.array([self.at_features(h, table.dense) for h in range(self.horizon)]) for _ in range(2))
        if (first != second).any():
            raise bad_policy(
                self.author, "a policy that chooses at random", "one that is deterministic between updates"
            )
        return ActionTable(first)

    def without_code(self) -> Representation:
        return Unplayable()

    def arrays(self) -> dict[str, Any]:
        return {}

"""The one shape in which raw data reaches the privatizer, and the checks that it must pass there."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from privlsvi.arrays import Bools, Floats, Ints, Observations
from privlsvi.common.errors import InputError
from privlsvi.features.tables import normalise
from privlsvi.features.vectors import Vectors
from privlsvi.problem import Problem, checked_rewards


def require_early_ends(problem: Problem) -> None:
    if not problem.ends_early:
        raise InputError("an episode ended early in an environment that declares ends_early=False.")


@dataclass
class Transitions:
    """The steps of some users: at each of the H steps, n feature vectors with O weighted outcomes each.

    In episodes, column i is user i, and its one outcome has weight 1 at each step that was played. In counts, a
    column is a state, and an outcome's weight is the number of users to whom it happened.
    """

    users: int
    features: Vectors  # (H, n)
    weights: Floats  # (H, n, O)
    rewards: Floats  # (H, n, O)
    next_states: Observations  # (H, n, O, ...); with H = 1 and no basis, none.
    continues: Bools  # (H, n, O): whether the step led to a state.
    paths: Ints | None = None  # For counts of episodes in order: (H, users), each step as column * O + outcome.
    cut: Bools | None = None  # (users,): who wanted more weight than the allowance.
    sums: dict[str, Floats] = field(default_factory=dict, init=False)  # Those that are already computed.

    @classmethod
    def blank(cls, problem: Problem, users: int, features: Vectors | None = None) -> "Transitions":
        """Episodes in which nothing was played yet."""
        shape = (problem.horizon, users, 1)
        kept = shape if problem.horizon > 1 or problem.basis else (0, users, 1)
        features = features or Vectors(np.zeros(shape), np.zeros(shape, dtype=np.int64), problem.dimension)
        next_states = np.zeros(kept, problem.observation_type)
        return cls(users, features, np.zeros(shape), np.zeros(shape), next_states, np.zeros(shape, dtype=bool))

    def one_by_one(self) -> list["Transitions"]:
        if self.weights.shape[1:] != (self.users, 1):
            raise TypeError("real parties need single episodes; counts go to a curator, who draws their summed noise")
        return [self] if self.users == 1 else [self.part(slice(i, i + 1)) for i in range(self.users)]

    def part(self, users: slice) -> "Transitions":
        """Some of these episodes."""
        arrays: list[Any] = [each[:, users] for each in (self.weights, self.rewards, self.next_states, self.continues)]
        cut = None if self.cut is None else self.cut[users]
        return Transitions(arrays[0].shape[1], self.features[:, users], *arrays, None, cut)  # type: ignore[call-arg]

    @property
    def played(self) -> tuple[Ints, "Transitions"]:
        """The step of each row, and these transitions. Where a step is dear to sum, those of no weight are dropped."""
        if self.features.places is None or self.features.places.shape[-1] == 1:
            return np.arange(len(self.weights))[:, None], self
        return self._without_idle_steps

    @cached_property
    def _without_idle_steps(self) -> tuple[Ints, "Transitions"]:
        live = np.flatnonzero(self.weights.any(axis=-1))

        def kept(array: Any) -> Any:
            return array.reshape(-1, 1, *array.shape[2:]).take(live, axis=0) if len(array) else array

        features = self.features.take(live[:, None])
        arrays = map(kept, (self.weights, self.rewards, self.next_states, self.continues))
        return live[:, None] // self.weights.shape[1], Transitions(self.users, features, *arrays)

    def checked(self, problem: Problem) -> "Transitions":
        """These transitions, if they keep every bound that the noise is calibrated to. Rounding is clipped."""
        if not (_least(self.weights) >= 0 and _most(np.add.reduce(self.weights, axis=(1, 2))) <= self.users):
            raise InputError(f"the counts are not those of {self.users} episodes; the model's arrays are inconsistent.")
        if not problem.ends_early and np.count_nonzero(self.weights[:-1][~self.continues[:-1]]):
            require_early_ends(problem)
        if problem.finite and not 0 <= _least(self.next_states) <= _most(self.next_states) < problem.states:
            raise InputError(f"a next state is outside the declared observation_space {problem.observation_space}.")
        if problem.mesh and np.isnan(self.next_states).any():
            raise InputError("a next state holds NaN, so it lies nowhere on the mesh.")
        if problem.nonnegative and _least(self.features.values) < 0:
            raise InputError("a feature has a negative entry, but the environment declares nonnegative=True.")
        checked = self
        low, high = problem.reward_range
        if not low <= _least(self.rewards) <= _most(self.rewards) <= high:
            rewards = checked_rewards(np.where(self.weights > 0, self.rewards, low), problem.reward_range)
            checked = replace(checked, rewards=rewards)
        if not _most(self.features.squared_norms) ** 0.5 <= 1 + 1e-12:
            features = Vectors(normalise(self.features.values, 1.0), self.features.places, problem.dimension)
            checked = replace(checked, features=features)
        return checked


def _least(array: NDArray[Any]) -> float:
    """NaN if there is one. On a small array this is several times quicker than `min`."""
    return array.item(array.argmin())


def _most(array: NDArray[Any]) -> float:
    return array.item(array.argmax())

"""Features as a function of observations that cannot be listed."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

import gymnasium
import numpy as np
from numpy.typing import ArrayLike

from privlsvi.arrays import Floats, Ints, Observations
from privlsvi.common.errors import InputError
from privlsvi.common.limits import require_table
from privlsvi.common.rowwise import TRIAL_ROWS, on_trial, require_rowwise
from privlsvi.features.detaching import detach
from privlsvi.features.mesh import Mesh
from privlsvi.features.observations import as_batch, made_up_observations, unseeded
from privlsvi.features.tables import BlockTable, FeatureTable, in_block, in_blocks, normalise
from privlsvi.features.vectors import Vectors


@dataclass(frozen=True)
class FeatureFunction:
    """Call it with n observations to get (n, A, d), checked and divided by the bound."""

    function: Callable[[Observations], ArrayLike]
    space: gymnasium.Space[Any]
    actions: int
    dimension: int
    bound: float
    blocks: ClassVar[bool] = False

    def __call__(self, observations: Observations) -> Floats:
        return self._checked("features", observations, "(n, A, d)", (self.actions, self.dimension))

    def at(self, observations: Observations, actions: Ints) -> Vectors:
        return Vectors(self(observations)[np.arange(len(actions)), actions])

    def table_at(self, nodes: Observations) -> FeatureTable:
        require_table(len(nodes), self.actions, self.dimension)
        return FeatureTable(self(nodes))

    def _checked(self, name: str, observations: Observations, letters: str, shape: tuple[int, ...]) -> Floats:
        raw = np.asarray(self.function(np.array(observations)), dtype=float)  # A copy, in case it works in place.
        wanted = (len(observations), *shape)
        if raw.shape != wanted:
            raise InputError(f"{name} returned shape {raw.shape}; it must be {letters} = {wanted}.")
        return normalise(raw, self.bound)

    def made_up(self) -> Floats:
        return made_up_features(self.actions, self.dimension, self.blocks)

    @property
    def is_data(self) -> bool:
        """Whether it can be stored without any code."""
        return getattr(self.function, "is_data", False)

    def as_batch(self, observation: Any) -> Observations:
        return as_batch(self.space, observation)

    def detached(self) -> Self:
        """The same features with no tie to a live environment, so that a policy may hold them."""
        function = detach(self.function, made_up_observations(self.space, TRIAL_ROWS))
        return replace(self, function=function, space=unseeded(self.space))

    def require_rowwise(self) -> None:
        function = self.detached().function
        trial = made_up_observations(self.space, TRIAL_ROWS)
        first = on_trial(function, trial)
        if first is not None and np.array_equal(first, on_trial(function, trial), equal_nan=True):  # type: ignore[arg-type]
            with np.errstate(all="ignore"):
                require_rowwise(function, trial, "the environment's feature function")


@dataclass(frozen=True)
class StateFeatureFunction(FeatureFunction):
    """The function gives x(s) as (n, p), and phi(s, a) puts that in the a-th of A blocks."""

    blocks = True

    def _rows(self, observations: Observations) -> Floats:
        return self._checked("state_features", observations, "(n, p)", (self.dimension // self.actions,))

    def __call__(self, observations: Observations) -> Floats:
        return in_blocks(self._rows(observations), self.actions)

    def at(self, observations: Observations, actions: Ints) -> Vectors:
        return in_block(self._rows(observations), actions, self.actions)

    def table_at(self, nodes: Observations) -> FeatureTable:
        return BlockTable(self._rows(nodes), self.actions)


@dataclass(frozen=True)
class MeshFeatures:
    """x(s) = psi(s), the weights of a mesh."""

    mesh: Mesh
    actions: int
    blocks: ClassVar[bool] = True
    is_data: ClassVar[bool] = True

    @property
    def dimension(self) -> int:
        return self.actions * self.mesh.size

    def __call__(self, observations: Observations) -> Floats:
        return in_blocks(self.mesh(np.asarray(observations)).dense(), self.actions)

    def at(self, observations: Observations, actions: Ints) -> Vectors:
        psi = self.mesh(observations)
        return Vectors(psi.values, np.asarray(psi.places) + self.mesh.size * actions[:, None], self.dimension)

    def table_at(self, nodes: Observations) -> FeatureTable:
        return BlockTable(np.eye(len(nodes)), self.actions)

    def as_batch(self, observation: Any) -> Observations:
        return np.asarray(observation, dtype=float)[None]

    def detached(self) -> Self:
        return self


Features = FeatureTable | FeatureFunction | MeshFeatures


def made_up_features(actions: int, dimension: int, blocks: bool) -> Floats:
    """Features (n, A, d) of no one, on which to try a function before it meets users.

    Their norms are spread over (0, 1], and every second row has no negative entry.
    """
    rng = np.random.default_rng(0)
    shape = (TRIAL_ROWS, *((dimension // actions,) if blocks else (actions, dimension)))
    vectors = rng.standard_normal(shape)
    vectors[::2] = np.abs(vectors[::2])
    vectors *= 10 ** -(2 * rng.random((*shape[:-1], 1)) ** 2) / np.linalg.norm(vectors, axis=-1, keepdims=True)
    return in_blocks(vectors, actions) if blocks else vectors

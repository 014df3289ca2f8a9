"""Features as a function of observations that cannot be listed."""

import contextlib
import copy
import inspect
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from types import CodeType, MethodType
from typing import Any, ClassVar, Self

import gymnasium
import numpy as np
from numpy.typing import ArrayLike

from privlsvi.arrays import Floats, Ints, Observations
from privlsvi.common.errors import InputError
from privlsvi.common.limits import require_table
from privlsvi.common.rowwise import TRIAL_ROWS, require_rowwise
from privlsvi.features.mesh import Mesh
from privlsvi.features.observations import made_up_observations, unseeded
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
        if raw.shape != (wanted := (len(observations), *shape)):
            raise InputError(f"{name} returned shape {raw.shape}; it must be {letters} = {wanted}.")
        return normalise(raw, self.bound)

    def made_up(self) -> Floats:
        return made_up_features(self.actions, self.dimension, self.blocks)

    def detached(self) -> Self:
        """The same features with no tie to a live environment, so that a policy may hold them."""
        function = self.function
        if isinstance(function, MethodType):
            function = _alone(function, made_up_observations(self.space, TRIAL_ROWS))
        return replace(self, function=function, space=unseeded(self.space))

    def require_rowwise(self) -> None:
        function, trial = self.detached().function, made_up_observations(self.space, TRIAL_ROWS)
        try:  # A function that cannot take made-up observations, or that draws at random, cannot be tried.
            with np.errstate(all="ignore"):
                first, second = (np.asarray(function(trial.copy()), dtype=float) for _ in range(2))
        except Exception:
            return
        if first.shape[:1] == (len(trial),) and np.array_equal(first, second, equal_nan=True):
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

    def detached(self) -> Self:
        return self


Features = FeatureTable | FeatureFunction | MeshFeatures


def made_up_features(actions: int, dimension: int, blocks: bool) -> Floats:
    """Features (n, A, d) of no one, on which to try a function before it meets users.

    Their norms are spread over (0, 1], and every second row has no negative entry.
    """
    rng, shape = np.random.default_rng(0), (TRIAL_ROWS, *((dimension // actions,) if blocks else (actions, dimension)))
    vectors = rng.standard_normal(shape)
    vectors[::2] = np.abs(vectors[::2])
    vectors *= 10 ** -(2 * rng.random((*shape[:-1], 1)) ** 2) / np.linalg.norm(vectors, axis=-1, keepdims=True)
    return in_blocks(vectors, actions) if blocks else vectors


def _alone(method: MethodType, trial: Observations) -> MethodType:
    """The method on a copy of its object that has only the attributes which the method names or is seen to read."""
    owner = method.__self__
    bare, held = object.__new__(type(owner)), getattr(owner, "__dict__", {})
    alone = MethodType(method.__func__, bare)

    def take(name: str) -> None:
        try:
            vars(bare)[name] = copy.deepcopy(held[name], {id(owner): bare})
        except TypeError:  # Such as a module or an open file.
            vars(bare)[name] = held[name]

    for name in sorted(held.keys() & _names_used(method.__func__, type(owner))):
        take(name)
    for _ in held:
        with contextlib.suppress(Exception), np.errstate(all="ignore"):
            try:
                alone(trial.copy())
            except AttributeError as error:
                if error.obj is bare and error.name in held:
                    take(str(error.name))
                    continue
        break
    return alone


def _names_used(function: Callable[..., Any], kind: type) -> set[str]:
    """The names in a function's code, and in turn in the methods of `kind` and the functions that it names."""

    def names_in(code: CodeType) -> Iterator[str]:
        yield from code.co_names
        for constant in code.co_consts:
            yield from names_in(constant) if isinstance(constant, CodeType) else ()

    found, functions = set[str](), [inspect.unwrap(function)]
    for each in functions:
        for name in set(names_in(each.__code__)) - found:
            found.add(name)
            for member in (each.__globals__.get(name), *(vars(base).get(name) for base in kind.__mro__)):
                inner = member.fget if isinstance(member, property) else member
                if inspect.isfunction(inner) and inner.__module__ in {base.__module__ for base in kind.__mro__}:
                    functions.append(inspect.unwrap(inner))
    return found

"""A mesh on a Box: equally spaced nodes, and the multilinear interpolation weights psi of an observation on them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from numbers import Integral
from typing import Any, ClassVar

import numpy as np
from gymnasium import Space, spaces

from privlsvi.core.arrays import Floats, Ints, Observations
from privlsvi.core.errors import InputError
from privlsvi.core.stored import Stored
from privlsvi.problem.matrices import Vectors

MAX_NODES = 100_000
MAX_COORDINATES = 8
INFINITE = 1e30  # Tasks write infinity as the largest single-precision number.
MeshSize = int | Sequence[int]
MeshBounds = Sequence[tuple[float, float]]
DEFAULT_COUNTS = {1: 64, 2: 8, 3: 4, 4: 3}


@dataclass(frozen=True)
class Mesh(Stored):
    """Nodes are numbered with the last coordinate running fastest. A coordinate with one node is ignored."""

    counts: Sequence[int]
    bounds: MeshBounds
    shape: Sequence[int]  # Of one observation.
    is_data: ClassVar[bool] = True

    @property
    def size(self) -> int:
        return math.prod(self.counts)

    @property
    def corners(self) -> int:
        """How many entries of psi can be non-zero."""
        return 2 ** len(self._axes)

    def nodes(self) -> Floats:
        """(size, ...), as observations."""
        lines = [
            np.linspace(*ends, n) if n > 1 else [sum(ends) / 2]
            for n, ends in zip(self.counts, self.bounds, strict=True)
        ]
        return np.stack(np.meshgrid(*lines, indexing="ij"), axis=-1).reshape(self.size, *self.shape)

    @cached_property
    def _axes(self) -> list[int]:
        return [axis for axis, count in enumerate(self.counts) if count > 1]

    @cached_property
    def _geometry(self) -> tuple[Floats, Floats, Ints, Ints, Ints]:
        """For the coordinates in use: low end, nodes per unit, last node and stride; and each corner's offset."""
        counts = np.array(self.counts)
        low, high = np.array(self.bounds, dtype=float)[self._axes].T[..., None]
        last = counts[self._axes, None] - 1
        strides = (self.size // counts.cumprod())[self._axes]
        offsets = (np.arange(self.corners)[:, None] >> np.arange(len(strides)) & 1) @ strides
        return low, last / (high - low), last, strides, offsets

    def _positions(self, observations: Observations) -> tuple[tuple[int, ...], Floats]:
        """The leading shape, and the clipped coordinates in use (k, n), counted in nodes."""
        leading = observations.shape[: observations.ndim - len(self.shape)]
        if observations.shape[len(leading) :] != tuple(self.shape):
            raise InputError(
                f"observations of shape {observations.shape} do not end in the mesh's {tuple(self.shape)}."
            )
        low, density, last, _, _ = self._geometry
        positions = (observations.reshape(-1, len(self.counts)).T[self._axes] - low) * density
        if np.isnan(positions).any():
            raise InputError("an observation holds NaN, so it lies nowhere on the mesh.")
        return leading, np.minimum(np.maximum(positions, 0), last)

    def __call__(self, observations: Observations) -> Vectors:
        """psi of each observation."""
        leading, positions = self._positions(observations)
        _, _, last, strides, offsets = self._geometry
        cells = np.minimum(positions.astype(np.int64), last - 1)
        weights = np.ones((self.corners, positions.shape[1]))
        for axis, upper in enumerate(positions - cells):
            done = weights[: 1 << axis]
            np.multiply(done, upper, out=weights[1 << axis : 2 << axis])
            done *= 1 - upper
        starts = (cells * strides[:, None]).sum(axis=0)
        return Vectors(weights.T.reshape(*leading, self.corners), starts.reshape(leading), offsets)

    def interpolated(self, at_nodes: Floats, observations: Any) -> Floats:
        """From numbers (S, A) at the nodes to their weighted sums (..., A) at the observations."""
        psi = self(np.asarray(observations, dtype=float))
        at_corners = at_nodes.T.astype(float).take(psi.places, axis=1)
        return np.moveaxis(np.einsum("k...,ak...->a...", np.moveaxis(psi.rows, -1, 0), at_corners), 0, -1)

    def nearest(self, observations: Observations) -> Ints:
        leading, positions = self._positions(observations)
        return (self._geometry[3] @ np.rint(positions).astype(np.int64)).reshape(leading)


def mesh_on(space: Space[Any], counts: MeshSize, bounds: MeshBounds | None = None) -> Mesh:
    """The mesh that a user asked for, checked. One count stands for the same count on every coordinate."""
    if not isinstance(space, spaces.Box):
        raise InputError(f"env.mesh is given, but the observations are {space}; a mesh needs a Box.")
    length = math.prod(space.shape)
    sizes: list[Any] = list(counts) if isinstance(counts, Sequence | np.ndarray) else [counts] * length
    if not all(isinstance(each, Integral) and not isinstance(each, bool) and int(each) >= 1 for each in sizes):
        raise InputError(f"env.mesh is {counts!r}; it must be whole numbers of nodes, each at least 1.")
    if len(sizes) != length:
        raise InputError(
            f"env.mesh has {len(sizes)} counts, but an observation has {length} coordinates; give one each."
        )
    sizes = list(map(int, sizes))
    if math.prod(sizes) > MAX_NODES or sum(each > 1 for each in sizes) > MAX_COORDINATES:
        raise InputError(
            f"env.mesh is {counts!r}, past the limits of {MAX_NODES} nodes and {MAX_COORDINATES} coordinates in use; "
            "use fewer nodes, and a count of 1 to ignore a coordinate."
        )
    return Mesh(sizes, checked_bounds(space, sizes, bounds), space.shape)


def checked_bounds(space: spaces.Box, counts: list[int], given: MeshBounds | None) -> list[tuple[float, float]]:
    try:
        ends = np.array(np.stack([space.low.ravel(), space.high.ravel()], 1) if given is None else given, dtype=float)
    except (TypeError, ValueError):
        ends = np.zeros(0)
    if ends.shape != (len(counts), 2):
        raise InputError(
            f"env.mesh_bounds is {given!r}; it must be a [low, high] for each of {len(counts)} coordinates."
        )
    bounds = []
    for axis, (count, (low, high)) in enumerate(zip(counts, ends.tolist(), strict=True)):
        bounded = abs(low) < INFINITE and abs(high) < INFINITE
        if count > 1 and not (bounded and low < high):
            fix = "give env.mesh_bounds" if given is None else "env.mesh_bounds must be finite, with low below high"
            raise InputError(f"coordinate {axis} runs from {low:g} to {high:g}; {fix}, or give it 1 node of a mesh.")
        if count > 1 and (high <= space.low.flat[axis] or low >= space.high.flat[axis]):
            raise InputError(
                f"env.mesh_bounds gives coordinate {axis} the range {low:g} to {high:g}, outside the Box's "
                f"{space.low.flat[axis]:g} to {space.high.flat[axis]:g}; give a range that overlaps it."
            )
        middle = min(max(0.0, low), high)
        bounds.append((low, high) if bounded else (middle, middle))
    return bounds


def default_mesh(space: Space[Any], bounds: MeshBounds | None = None) -> Mesh | None:
    """For a Box of at most four coordinates, if it is bounded or `bounds` are given."""
    if not isinstance(space, spaces.Box) or space.low.size not in DEFAULT_COUNTS:
        return None
    if bounds is None and not is_bounded_box(space):
        return None
    return mesh_on(space, np.where(space.low < space.high, DEFAULT_COUNTS[space.low.size], 1).ravel().tolist(), bounds)


def require_fitting_bounds(mesh: Mesh, seen: Floats | None = None) -> None:
    """Refuse bounds that stand for infinity, or that dwarf the observations `seen`."""
    sizes = np.zeros(len(mesh.counts)) if seen is None else np.abs(seen).reshape(len(seen), -1).max(axis=0)
    for axis, (count, (low, high)) in enumerate(zip(mesh.counts, mesh.bounds, strict=True)):
        if count > 1 and (
            high - low >= 1e9 if seen is None else 0 < 100 * sizes[axis] * (count - 1) < high - low < 1e9
        ):
            raise InputError(
                f"coordinate {axis} of the mesh runs from {low:g} to {high:g}, so the observations may all fall at "
                "one point of it; give env.mesh_bounds, with the range that they really take."
            )


def is_bounded_box(space: Space[Any]) -> bool:
    return isinstance(space, spaces.Box) and max(np.abs(space.low).max(), np.abs(space.high).max()) < INFINITE


def narrowed(space: Space[Any], bounds: MeshBounds | None) -> Space[Any]:
    """The part of a Box that lies within `mesh_bounds`, if any are given."""
    if bounds is None:
        return space
    if not isinstance(space, spaces.Box):
        raise InputError(f"env.mesh_bounds is given, but the observations are {space}; it needs a Box.")
    checked_bounds(space, [1] * space.low.size, bounds)
    low, high = np.array(bounds, dtype=float).T.reshape(2, *space.shape).clip(space.low, space.high)
    if not (low <= high).all():
        raise InputError(f"env.mesh_bounds is {bounds!r}; each low must be below its high.")
    return spaces.Box(low, high, dtype=np.float64)

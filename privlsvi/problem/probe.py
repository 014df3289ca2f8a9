"""A fixed probe of a declared space, on which a feature function is conditioned. No user's state enters it."""

import contextlib
from collections.abc import Callable
from typing import Any

import numpy as np
from gymnasium import Space, spaces

from privlsvi.core.arrays import Floats, Observations
from privlsvi.problem.design import squared_lengths
from privlsvi.problem.features import Features
from privlsvi.problem.mesh import INFINITE
from privlsvi.problem.observations import item_type

STATES = 2048  # Of each kind, unless their features would have more entries than
MOST_ENTRIES = 2**22
Convert = Callable[[Observations], Observations]


def unbounded_part(space: Space[Any], name: str = "the observation") -> str | None:
    """In words, a part of the space that cannot be probed."""
    if isinstance(space, spaces.Box):
        axes = np.flatnonzero(np.maximum(np.abs(space.low), np.abs(space.high)) >= INFINITE).tolist()
        listed = ", ".join(map(str, axes[:8])) + (", ..." if len(axes) > 8 else "")
        return f"coordinate{'s' if len(axes) > 1 else ''} {listed} of {name}" if axes else None
    if isinstance(space, spaces.Dict | spaces.Tuple):
        parts = space.items() if isinstance(space, spaces.Dict) else enumerate(space)
        return next(filter(None, (unbounded_part(part, f"{name}[{key!r}]") for key, part in parts)), None)
    return None if isinstance(space, spaces.Discrete | spaces.MultiDiscrete | spaces.MultiBinary) else name


def probed_rows(features: Features, space: Space[Any], convert: Convert | None) -> Floats:
    """The rows (states, actions or 1, p) over their bound. One that no user could have, past the bound, is NaN."""
    shape = (1, features.dimension // features.actions) if features.blocks else (features.actions, features.dimension)
    count = max(64, min(STATES, MOST_ENTRIES // (shape[0] * shape[1])))
    assert callable(features.source)
    found = [np.zeros((0, *shape))]
    for kind in (_anywhere, _at_corners, _near_zero):
        observations = _drawn(space, count, kind, np.random.default_rng(0))
        with contextlib.suppress(Exception), np.errstate(all="ignore"):  # It may take real observations only.
            rows = features.source(convert(observations) if convert else observations)
            found.append(np.array(rows, dtype=float).reshape(count, *shape) / features.bound)
    rows = np.concatenate(found)
    possible = squared_lengths(rows.reshape(-1, shape[1])) <= 1 + 1e-6
    return np.where(possible.reshape(-1, shape[0], 1), rows, np.nan)


def _anywhere(low: Floats, high: Floats, rng: np.random.Generator) -> Floats:
    return rng.uniform(low, high)


def _at_corners(low: Floats, high: Floats, rng: np.random.Generator) -> Floats:
    return np.where(rng.random(low.shape) < 0.5, low, high)


def _near_zero(low: Floats, high: Floats, rng: np.random.Generator) -> Floats:
    """At every scale, for a Box that is far wider than the states that occur."""
    nearest = np.clip(0, low, high)
    scales = 10 ** rng.uniform(-9, 0, (len(low), *[1] * (low.ndim - 1)))
    return nearest + scales * (rng.uniform(low, high) - nearest)


def _drawn(space: Any, count: int, kind: Callable[..., Floats], rng: np.random.Generator) -> Observations:
    batch = np.empty(count, item_type(space))
    if isinstance(space, spaces.Dict | spaces.Tuple):
        for place, part in enumerate(space.values() if isinstance(space, spaces.Dict) else space):
            column = batch[batch.dtype.names[place]] if batch.dtype.names else batch[:, place]
            column[...] = _drawn(part, count, kind, rng)
        return batch
    low, high = (np.broadcast_to(np.asarray(end, dtype=float), batch.shape) for end in _ends(space))
    points = kind(low, high, rng)
    batch[...] = points if batch.dtype.kind == "f" else np.rint(points)
    return batch


def _ends(space: Any) -> tuple[Any, Any]:
    if isinstance(space, spaces.Box):
        return space.low, space.high
    if isinstance(space, spaces.MultiBinary):
        return 0, 1
    return space.start, space.start + (space.n if isinstance(space, spaces.Discrete) else space.nvec) - 1

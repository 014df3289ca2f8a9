"""Observations of any Gymnasium space, as arrays whose first axis counts them."""

import copy
import operator
import reprlib
from typing import Any

import numpy as np
from gymnasium import Space, spaces

from privlsvi.core.arrays import Observations
from privlsvi.core.errors import InputError

_ARRAYS = (spaces.Box, spaces.Discrete, spaces.MultiBinary, spaces.MultiDiscrete)


def item_type(space: Space[Any]) -> np.dtype[Any]:
    """One observation as a NumPy type. A Dict is a record; so is a Tuple, unless its parts are alike."""
    if isinstance(space, _ARRAYS):
        floating = np.issubdtype(space.dtype, np.floating)
        return np.dtype((float if floating else space.dtype, space.shape))
    if isinstance(space, spaces.Dict):
        return np.dtype([(str(name), item_type(part)) for name, part in space.items()])
    if isinstance(space, spaces.Tuple):
        parts = [item_type(part) for part in space]
        if len(set(parts)) == 1:
            return np.dtype((parts[0].base, (len(parts), *parts[0].shape)))
        return np.dtype([("", part) for part in parts])
    return np.dtype(object)


def _as_item(space: Space[Any], observation: Any) -> Any:
    if isinstance(space, spaces.Dict):
        return tuple(_as_item(part, observation[name]) for name, part in space.items())
    if isinstance(space, spaces.Tuple):
        items = [_as_item(part, each) for part, each in zip(space, observation, strict=True)]
        return tuple(items) if item_type(space).names else items
    if isinstance(space, _ARRAYS) and not _fits(space, np.asarray(observation)[None]):
        raise ValueError
    return observation


def _outside(space: Space[Any], observation: Any) -> InputError:
    shown = " ".join(reprlib.repr(observation).split())
    return InputError(f"the observation {shown} is outside the declared observation_space {space}; make them agree.")


def as_batch(space: Space[Any], observation: Any) -> Observations:
    """A checked copy of one observation, as a batch of one."""
    try:
        item = _as_item(space, observation)
        if isinstance(space, spaces.Box) and np.issubdtype(space.dtype, np.floating):
            return np.array(item)[None]
        batch = np.empty(1, item_type(space))
        batch[0] = item
    except (ValueError, TypeError, KeyError, IndexError, OverflowError):
        raise _outside(space, observation) from None
    return batch


def from_batch(space: Space[Any], item: Any) -> Any:
    """One item of a batch, in the form that Gymnasium gives it."""
    if isinstance(space, spaces.Dict):
        return {name: from_batch(part, item[str(name)]) for name, part in space.items()}
    if isinstance(space, spaces.Tuple):
        return tuple(from_batch(part, item[index]) for index, part in enumerate(space))
    return item


def as_state(space: Space[Any], states: int, observation: Any) -> int:
    """A checked state number."""
    try:
        state = operator.index(observation)
    except TypeError:
        raise _outside(space, observation) from None
    if not 0 <= state < states:
        raise _outside(space, observation)
    return state


def require_batch(space: Space[Any], observations: Observations, count: int) -> None:
    """Raise unless these are `count` observations, each of which `as_batch` would take."""
    array = np.asarray(observations)
    numbers_states = array.dtype.kind in "iu" or not isinstance(space, spaces.Discrete)
    if array.shape != (count, *item_type(space).shape) or not numbers_states:
        raise _outside(space, observations)
    if not _fits(space, array):
        raise _outside(space, next(array[row] for row in range(count) if not _fits(space, array[[row]])))


def _fits(space: Space[Any], batch: Observations) -> bool:
    if isinstance(space, spaces.Dict):
        return all(_fits(part, batch[str(name)]) for name, part in space.items())
    if isinstance(space, spaces.Tuple):
        columns = [batch[name] for name in batch.dtype.names] if batch.dtype.names else batch.swapaxes(0, 1)
        return all(map(_fits, space, columns))
    if not isinstance(space, _ARRAYS):
        return True
    if batch.shape[1:] != space.shape or not (batch.dtype.kind in "biuf" and np.isfinite(batch).all()):
        return False
    if np.issubdtype(space.dtype, np.floating):  # Tasks often overshoot a Box; the features' bound is what counts.
        return True
    whole = batch.astype(space.dtype)
    return np.array_equal(whole, batch) and space.contains(whole.min(axis=0)) and space.contains(whole.max(axis=0))


def same(one: Observations, other: Observations) -> bool:
    """Whether two batches are equal, but for the rounding of single precision."""
    if one.dtype.names:
        return all(same(one[name], other[name]) for name in one.dtype.names)
    if one.dtype == object:
        return repr(one.tolist()) == repr(other.tolist())
    return bool((one == other).all() or np.allclose(one, other, rtol=1e-6, atol=0))


def unseeded(space: Space[Any]) -> Space[Any]:
    """A copy without the generators that seeding or sampling left in the space."""
    if isinstance(space, spaces.Dict):
        return spaces.Dict([(name, unseeded(part)) for name, part in space.items()])
    if isinstance(space, spaces.Tuple):
        return spaces.Tuple(map(unseeded, space))
    space = copy.copy(space)
    vars(space)["_np_random"] = None
    return space


def made_up_observations(space: Space[Any], count: int) -> Observations:
    """A seeded sample of the space, which leaves the space's own generator as it is."""
    space = unseeded(space)
    space.seed(0)
    batch = np.empty(count, item_type(space))
    for row in range(count):
        batch[row] = _as_item(space, space.sample())
    return batch

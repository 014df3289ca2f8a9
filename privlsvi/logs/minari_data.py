"""A Minari dataset as a log. Only its spaces, which are public, and its episodes are read."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from gymnasium import spaces

from privlsvi.core.errors import InputError, describe, logs_module
from privlsvi.core.mesh import is_bounded_box
from privlsvi.core.parts import reject_unknown
from privlsvi.logs.sources import require_few_enough

_KEYS = ("reward_range", "horizon", "stationary", "mesh", "numbers", "categories", "propensity", "missing")


def is_minari(source: Any) -> bool:
    return source.is_dir() if isinstance(source, Path) else hasattr(source, "iterate_episodes")


class MinariEpisodes:
    """Its columns are `observation`, or `observation_0` and so on for several coordinates."""

    def __init__(self, source: Any) -> None:
        for module in ("minari", "h5py", "PIL"):
            logs_module(module)
        storages = logs_module("minari.dataset.minari_storage").MinariStorage
        folder = source if isinstance(source, Path) else Path(source.storage.data_path)
        folder = folder / "data" if (folder / "data").is_dir() else folder
        try:
            stored = storages.read_raw_metadata(os.fspath(folder))
        except ValueError:
            raise InputError(f"{folder} is a folder, but no Minari dataset; name one, or a CSV file.") from None
        if not {"observation_space", "action_space"} <= stored.keys():  # Minari would run the code that it names.
            raise InputError("the Minari dataset has no stored spaces; write it again with a current Minari.")
        self._storage = storages.read(folder)
        self._episodes = None if isinstance(source, Path) else source.episode_indices
        self._coordinates = _coordinates(self._storage.observation_space)

    def declared(self, keys: Mapping[str, Any]) -> dict[str, Any]:
        """The user's keys, and those that follow from the spaces."""
        reject_unknown("for a Minari dataset, log.", keys, _KEYS)
        actions = self._storage.action_space
        if not isinstance(actions, spaces.Discrete):
            raise InputError(f"the Minari dataset's actions are {actions}; they must be Discrete.")
        fixed = {"action": "action", "actions": _levels(actions), "reward": "reward", "user": "user", "ended": "ended"}
        return {**({} if keys.keys() & {"numbers", "categories"} else self._state()), **keys, **fixed}

    def _state(self) -> dict[str, Any]:
        state: dict[str, Any] = {"numbers": {}, "categories": {}}
        for name, space in self._coordinates.items():
            if isinstance(space, spaces.Discrete):
                state["categories"][name] = _levels(space)
            elif is_bounded_box(space):
                state["numbers"][name] = [space.low.item(), space.high.item()]
            else:
                raise InputError(
                    f"{name} of the Minari dataset is unbounded; declare each coordinate to use, as in "
                    f"numbers: {{{name}: [-1, 1]}}."
                )
        return state

    def table(self, horizon: int) -> dict[str, Any]:
        """A row for each step up to H, and one more that holds the last observation alone."""
        episodes = range(self._storage.total_episodes) if self._episodes is None else self._episodes
        require_few_enough(len(episodes))
        parts = []
        rows = 0
        try:
            for user, episode in enumerate(self._storage.get_episodes(episodes)):
                steps = min(horizon, len(episode["rewards"]))
                observations = _flat(episode["observations"])[: steps + 1]
                taken = [np.append(episode[key][:steps], np.nan) for key in ("actions", "rewards", "terminations")]
                parts.append(np.column_stack([observations, *taken, np.full(steps + 1, user)]))
                rows += steps + 1
                require_few_enough(rows)
        except (OSError, KeyError) as error:
            raise InputError(f"its episodes cannot be read ({describe(error)}).") from None
        names = [*self._coordinates, "action", "reward", "ended", "user"]
        return dict(zip(names, np.concatenate(parts or [np.zeros((0, len(names)))]).T, strict=True))


def _levels(space: Any) -> range:
    return range(int(space.start), int(space.start + space.n))


def _coordinates(space: spaces.Space[Any]) -> dict[str, Any]:
    parts = _scalars(space)
    return {"observation" if len(parts) == 1 else f"observation_{place}": part for place, part in enumerate(parts)}


def _scalars(space: spaces.Space[Any]) -> list[Any]:
    if isinstance(space, spaces.Discrete):
        return [space]
    if isinstance(space, spaces.MultiDiscrete):
        return [spaces.Discrete(n, start=start) for n, start in zip(space.nvec.flat, space.start.flat, strict=True)]
    if isinstance(space, spaces.Box):
        return [
            spaces.Box(float(low), float(high), dtype=np.float64)
            for low, high in zip(space.low.flat, space.high.flat, strict=True)
        ]
    if isinstance(space, spaces.Tuple):
        return [scalar for part in space for scalar in _scalars(part)]
    if isinstance(space, spaces.Dict):
        return [scalar for key in sorted(space) for scalar in _scalars(space[key])]
    raise InputError(f"the Minari dataset's observations hold a {type(space).__name__}; use Discrete or Box spaces.")


def _flat(observations: Any) -> Any:
    """(steps, coordinates), in the order of `_scalars`."""
    if isinstance(observations, dict):
        observations = tuple(observations[key] for key in sorted(observations))
    if isinstance(observations, tuple):
        return np.hstack(list(map(_flat, observations)))
    return np.reshape(observations, (len(observations), -1))

"""A Minari dataset as a log. Only its spaces, which are public, and its episodes are read."""

import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from gymnasium import spaces

from privlsvi.core.errors import InputError, describe, logs_module
from privlsvi.core.parts import reject_unknown
from privlsvi.logs.declaration import Declaration
from privlsvi.logs.rows import MAX_ROWS

_KEYS: tuple[str, ...] = (
    "reward_range",
    "horizon",
    "stationary",
    "mesh",
    "numbers",
    "categories",
    "propensity",
    "missing",
    "missing_values",
    "costs",
    "lower_is_better",
)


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
        try:
            self._storage = storages.read(folder)
        except ImportError:
            raise InputError(f"the Minari dataset in {folder} needs pyarrow; run pip install pyarrow.") from None
        self._episodes = None if isinstance(source, Path) else source.episode_indices
        parts = list(_coordinates(self._storage.observation_space, ()))
        names = ["observation"] if len(parts) == 1 else [f"observation_{place}" for place in range(len(parts))]
        self._coordinates = dict(zip(names, parts, strict=True))

    def declared(self, keys: Mapping[str, Any]) -> dict[str, Any]:
        """The user's keys, and those that follow from the spaces."""
        reject_unknown("for a Minari dataset, log.", keys, _KEYS)
        actions = self._storage.action_space
        if not isinstance(actions, spaces.Discrete):
            raise InputError(f"the Minari dataset's actions are {actions}; they must be Discrete.")
        fixed = {
            "action": "action",
            "actions": range(actions.start, actions.start + actions.n),
            "reward": "reward",
            "user": "user",
            "ended": "ended",
        }
        state = {} if keys.keys() & {"numbers", "categories"} else self._state()
        return {"missing": "refuse", **state, **keys, **fixed}  # Its spaces have no blanks.

    def _state(self) -> dict[str, Any]:
        state: dict[str, Any] = {"numbers": {}, "categories": {}}
        for name, coordinate in self._coordinates.items():
            if isinstance(coordinate.values, range):
                state["categories"][name] = coordinate.values
            elif coordinate.values is None:
                raise InputError(
                    f"{name} of the Minari dataset is no number; declare the others, under numbers or categories."
                )
            elif np.abs(coordinate.values).max() < 1e30:
                state["numbers"][name] = coordinate.values
            else:
                raise InputError(
                    f"{name} of the Minari dataset is unbounded; declare each coordinate to use, as in "
                    f"numbers: {{{name}: [-1, 1]}}."
                )
        return state

    def table(self, declared: Declaration) -> dict[str, Any]:
        """A row for each step up to H. Unless the episode has ended by then, one more holds the last observation."""
        reject_unknown("the Minari dataset's column ", declared.state_names, self._coordinates)
        coordinates = [self._coordinates[name] for name in declared.state_names]
        if any(each.values is None for each in coordinates):
            raise InputError("a declared part of its observations is no number; leave it out.")
        episodes = range(self._storage.total_episodes) if self._episodes is None else self._episodes
        names = [*declared.state_names, "action", "reward", "ended", "user"]
        parts = [np.zeros((0, len(names)))]
        rows = 0
        try:
            for user, episode in enumerate(self._storage.get_episodes(episodes)):
                steps = min(declared.horizon, len(episode["rewards"]))
                ended = bool(steps and episode["terminations"][steps - 1])
                part = np.full((steps + (not ended), len(names)), np.nan)
                for place, coordinate in enumerate(coordinates):
                    seen = coordinate.of(episode["observations"])[: len(part)]
                    part[: len(seen), place] = seen
                part[:steps, -4], part[:steps, -3] = episode["actions"][:steps], episode["rewards"][:steps]
                part[:, -2:] = ended, user
                parts.append(part)
                rows += len(part)
                if rows > MAX_ROWS:
                    raise InputError(f"it has more than the limit of {MAX_ROWS:,} rows; use a sample.")
        except (OSError, KeyError, ValueError) as error:
            raise InputError(f"its episodes cannot be read ({describe(error)}).") from None
        return dict(zip(names, np.concatenate(parts).T, strict=True))


class _Coordinate(NamedTuple):
    keys: tuple[Any, ...]  # That lead to its part of an observation.
    place: int  # In that part.
    values: range | tuple[float, float] | None  # Its levels or its range, unless it is no number.

    def of(self, observations: Any) -> Any:
        for key in self.keys:
            observations = observations[key]
        return np.reshape(observations, (len(observations), -1))[:, self.place]


def _coordinates(space: Any, keys: tuple[Any, ...]) -> Iterator[_Coordinate]:
    if isinstance(space, spaces.Tuple | spaces.Dict):
        for key in sorted(space) if isinstance(space, spaces.Dict) else range(len(space)):
            yield from _coordinates(space[key], (*keys, key))  # type: ignore[index]
        return
    values: Any = [None]
    if isinstance(space, spaces.Box):
        values = zip(space.low.ravel().tolist(), space.high.ravel().tolist(), strict=True)
    elif isinstance(space, spaces.MultiBinary):
        values = [range(2)] * int(np.prod(space.shape))
    elif isinstance(space, spaces.Discrete | spaces.MultiDiscrete):
        counts = space.n if isinstance(space, spaces.Discrete) else space.nvec
        values = map(range, np.ravel(space.start), np.ravel(space.start + counts))
    yield from (_Coordinate(keys, place, each) for place, each in enumerate(values))

"""A third-party Gymnasium task, with actions numbered from 0 and observations as states or feature matrices."""

import contextlib
import inspect
import math
import sys
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.utils.env_checker import data_equivalence

from privlsvi.arrays import Floats
from privlsvi.common.errors import InputError, describe, warn
from privlsvi.common.sources import import_name, source_files
from privlsvi.common.userfiles import importing_from, split_reference
from privlsvi.mdp.base import StepResult
from privlsvi.mdp.problem import as_reward, require_no_mask
from privlsvi.mdp.tables import numbers
from privlsvi.mdp.wrappers import layers

PairFeatures = Callable[[Any, int], Any]


def make_task(name: str, kwargs: dict[str, Any]) -> gymnasium.Env[Any, Any]:
    """`gymnasium.make`, where "my_task.py:X-v0" also names the file that registers the task."""
    with contextlib.ExitStack() as stack:
        full_name = name
        if parts := split_reference(name):
            folder, module = import_name(Path(parts[0]).resolve())
            stack.enter_context(importing_from(folder))
            stack.enter_context(warnings.catch_warnings())
            warnings.filterwarnings("ignore", ".*Overriding environment")
            full_name = f"{module}:{parts[1]}"
        try:
            return gymnasium.make(full_name, **kwargs)
        except (gymnasium.error.Error, ImportError, TypeError) as error:
            raise InputError(f"env.name is {name!r}, which Gymnasium cannot make: {describe(error)}") from None


def _ranges(space: gymnasium.Space[Any]) -> list[range] | None:
    """The values of each coordinate, if the space is made of whole numbers that can be counted through."""
    if isinstance(space, spaces.Discrete | spaces.MultiDiscrete):
        sizes = space.n if isinstance(space, spaces.Discrete) else space.nvec
        return [range(low, low + n) for low, n in zip(np.ravel(space.start), np.ravel(sizes), strict=True)]
    if isinstance(space, spaces.MultiBinary):
        return [range(2)] * math.prod(space.shape)
    if isinstance(space, spaces.Tuple | spaces.Dict):
        parts = [_ranges(part) for part in (space.values() if isinstance(space, spaces.Dict) else space)]
        return None if None in parts else [each for part in parts for each in part or ()]
    return None


def _coordinates(space: gymnasium.Space[Any], observation: Any) -> list[int]:
    if isinstance(space, spaces.Dict):
        return [each for name, part in space.items() for each in _coordinates(part, observation[name])]
    if isinstance(space, spaces.Tuple):
        return [each for part, value in zip(space, observation, strict=True) for each in _coordinates(part, value)]
    return [int(observation)] if isinstance(space, spaces.Discrete) else np.ravel(observation).tolist()


class Task:
    """`states` is 0 where observations become feature matrices (A, d)."""

    def __init__(
        self, name: str, inner: gymnasium.Env[Any, Any], horizon: int, function: PairFeatures | None, masks: bool
    ) -> None:
        if not isinstance(inner.action_space, spaces.Discrete):
            raise InputError(f"{name} has actions {inner.action_space}; they must be Discrete.")
        self.name, self.inner, self.horizon = name, inner, horizon
        self._function, self._refuse_masks, self._h = function, masks, 0
        self.actions = (_ranges(inner.action_space) or [])[0]
        space = self._space = inner.observation_space
        self.ranges = (_ranges(space) or []) if function is None or isinstance(space, spaces.Discrete) else []
        self.states = math.prod(map(len, self.ranges)) if self.ranges else 0
        if function is None and not self.states:
            raise InputError(
                f"env.features is missing; observations of type {type(space).__name__} "
                'need a function (observation, action) -> vector, as in features: "my_file.py:fn".'
            )

    def feature_table(self) -> Floats | None:
        """(S, A, d), if there is a feature function and the states are finite."""
        return np.array([self._features(s) for s in self.ranges[0]]) if self._function and self.states else None

    def _features(self, observation: Any) -> Floats:
        rows = [self._function(observation, action) for action in self.actions if self._function]
        return numbers("env.features", rows, (len(self.actions), "d"))

    def _convert(self, observation: Any, info: dict[str, Any]) -> Any:
        if self._refuse_masks:
            require_no_mask(info)
        if not self.states:
            return self._features(observation)
        state = 0
        for values, value in zip(self.ranges, _coordinates(self._space, observation), strict=True):
            if value not in values:
                raise InputError(f"{self.name} gave the observation {observation!r}, outside its space {self._space}.")
            state = state * len(values) + values.index(value)
        return state

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> Any:
        self._h = 0
        return self._convert(*self.inner.reset(seed=seed, options=options))

    def step(self, action: int) -> StepResult:
        observation, reward, terminated, truncated, info = self.inner.step(self.actions[action])
        self._h += 1
        cut = self._h == self.horizon
        ended = bool(terminated or (truncated and not cut))
        observation = self._convert(observation, {} if ended else info)
        return observation, as_reward(reward), bool(terminated) or cut, bool(truncated), {"ended": ended}

    def warn_if_unseeded(self) -> None:
        def trajectory() -> list[Any]:
            rng, seen = np.random.default_rng(0), []
            for episode in range(10):
                seen.append(self.reset(None if episode else 0))
                for _ in range(min(self.horizon, 20)):
                    seen.append(result := self.step(int(rng.integers(len(self.actions)))))
                    if result[2] or result[3]:
                        break
            return seen

        if not data_equivalence(trajectory(), trajectory(), exact=True):
            warn(f"{self.name} ignores its seed, so its runs cannot be repeated; draw from self.np_random in it.")

    def forget_seed(self) -> None:
        """After the checks, so that copies which are never seeded do not run in step."""
        self.inner.unwrapped.np_random = np.random.default_rng()

    def source_files(self) -> list[Path]:
        """The code of the task, of its wrappers and of the module that registers it, apart from Gymnasium's."""
        names = [kind.__module__ for layer in layers(self.inner) for kind in inspect.getmro(type(layer))]
        names += [self.name.rpartition(":")[0], str(getattr(self.inner.spec, "entry_point", "")).partition(":")[0]]
        files = [
            getattr(sys.modules.get(name), "__file__", None) for name in names if not name.startswith("gymnasium.")
        ]
        return [each for file in dict.fromkeys(files) if file for each in source_files(Path(file).resolve())]

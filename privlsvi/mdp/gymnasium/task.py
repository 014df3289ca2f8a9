"""A third-party Gymnasium task, with actions numbered from 0, each held for one or more of its steps."""

import contextlib
import copy
import inspect
import math
import reprlib
import sys
import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import gymnasium
import numpy as np
from gymnasium import spaces

from privlsvi.core.arrays import Floats, Observations
from privlsvi.core.errors import InputError, describe, warn
from privlsvi.core.sources import import_name, source_files
from privlsvi.core.stored import Stored
from privlsvi.core.userfiles import importing_from, split_reference
from privlsvi.mdp.base import StepResult
from privlsvi.mdp.dense import numbers
from privlsvi.mdp.gymnasium.wrappers import WrapperChoice, layers, wrapper_with_a_past
from privlsvi.mdp.memory import COPIES, EPISODES, MOST_STEPS, all_alike, random_play, remembers_users
from privlsvi.problem.features import state_table
from privlsvi.problem.mesh import Mesh, is_bounded_box, require_fitting_bounds
from privlsvi.problem.task import as_reward, checked_rewards, require_no_mask

PairFeatures = Callable[[Any, int], Any]


@dataclass(frozen=True)
class EachPair(Stored):
    """Features (n, A, d) from a function of one observation and one action."""

    function: PairFeatures
    actions: range

    def __call__(self, observations: Observations | list[Any]) -> Floats:
        rows = [[self.function(observation, action) for action in self.actions] for observation in observations]
        return np.array([numbers("env.features", each, (len(self.actions), "d")) for each in rows])


@contextlib.contextmanager
def importable(name: str) -> Iterator[str]:
    """The name for `gymnasium.make`. In "my_task.py:X-v0", the file that registers the task is run once a block."""
    with contextlib.ExitStack() as stack:
        full_name = name
        if parts := split_reference(name):
            folder, module = import_name(Path(parts[0]).resolve())
            stack.enter_context(importing_from(folder))
            stack.enter_context(warnings.catch_warnings())
            warnings.filterwarnings("ignore", ".*Overriding environment")
            full_name = f"{module}:{parts[1]}"
        try:
            yield full_name
        except (gymnasium.error.Error, ImportError, TypeError) as error:
            raise InputError(f"env.name is {name!r}, which Gymnasium cannot make: {describe(error)}") from None


class Recipe(NamedTuple):
    """How to make the task."""

    name: str
    kwargs: dict[str, Any]
    wrappers: list[WrapperChoice]

    def make(self, count: int, **more: Any) -> list[gymnasium.Env[Any, Any]]:
        with importable(self.name) as name:
            envs = [gymnasium.make(name, **self.kwargs | more) for _ in range(count)]
        for wrapper in self.wrappers:
            envs = list(map(wrapper.around, envs))
        return envs


def ranges_of(space: gymnasium.Space[Any]) -> list[range] | None:
    """The values of each coordinate, if the space is made of whole numbers that can be counted through."""
    if isinstance(space, spaces.Discrete | spaces.MultiDiscrete):
        sizes = space.n if isinstance(space, spaces.Discrete) else space.nvec
        return [range(low, low + n) for low, n in zip(np.ravel(space.start), np.ravel(sizes), strict=True)]
    if isinstance(space, spaces.MultiBinary):
        return [range(2)] * math.prod(space.shape)
    if isinstance(space, spaces.Tuple | spaces.Dict):
        parts = [ranges_of(part) for part in (space.values() if isinstance(space, spaces.Dict) else space)]
        return None if None in parts else [each for part in parts for each in part or ()]
    return None


def _coordinates(space: gymnasium.Space[Any], observation: Any) -> list[int]:
    if isinstance(space, spaces.Dict):
        return [each for name, part in space.items() for each in _coordinates(part, observation[name])]
    if isinstance(space, spaces.Tuple):
        return [each for part, value in zip(space, observation, strict=True) for each in _coordinates(part, value)]
    return np.ravel(observation).tolist()


class GymnasiumTask:
    """Observations become `states` numbers; or, if there are none, stay `raw` or become feature matrices (A, d)."""

    reward_range = (-math.inf, math.inf)  # Of one of the task's own steps.
    remembering: str | None = None  # What was seen to carry something from one user to the next.

    def __init__(
        self,
        recipe: Recipe,
        horizon: int,
        repeat: int,
        pairs: PairFeatures | None,
        of_states: Callable[[Any], Any] | None,
        needs_box: str | None,
        ignore_mask: bool | None,
    ) -> None:
        name = recipe.name
        self.recipe = recipe
        self.name = name
        (self.inner,) = recipe.make(1)
        if not isinstance(self.inner.action_space, spaces.Discrete):
            is_box = isinstance(self.inner.action_space, spaces.Box)
            fix = "add env.wrappers: [{name: DiscretizeAction, bins: 3}]" if is_box else "convert them in env.wrappers"
            raise InputError(f"{name} has actions {self.inner.action_space}; they must be Discrete, so {fix}.")
        self.horizon = horizon
        self.repeat = repeat
        self._h = 0
        is_taxi = type(self.inner.unwrapped).__module__ == "gymnasium.envs.toy_text.taxi"
        self.refuses_masks = not (is_taxi if ignore_mask is None else ignore_mask)
        self.actions = (ranges_of(self.inner.action_space) or [])[0]
        self._pairs = pairs and EachPair(pairs, self.actions)
        self._of_states = of_states
        space = self._space = self.inner.observation_space
        discrete = isinstance(space, spaces.Discrete)
        plain_box = is_bounded_box(space) and not pairs  # A batched method can take its coordinates.
        self.raw = bool(needs_box or plain_box or (of_states and not discrete))
        self.ranges = (ranges_of(space) or []) if discrete or not (pairs or of_states) else []
        self.states = math.prod(map(len, self.ranges)) if self.ranges else 0
        if self.raw and not isinstance(space, spaces.Box):
            key, wanted = (needs_box, "a Box") if needs_box else ("state_features", "a Box or Discrete")
            raise InputError(f"env.{key} is given, but the observations of {name} are {space}; it needs {wanted}.")
        if not (pairs or self.raw or self.states):
            raise InputError(
                f"env.features is missing; observations of type {type(space).__name__} need a function "
                '(observation, action) -> vector, as in features: "my_file.py:fn", or for a Box a mesh, as in mesh: 8, '
                "or state_features: linear; an unbounded Box then needs mesh_bounds."
            )

    def twins(self, count: int) -> list["GymnasiumTask"]:
        """Further copies of the task, from one run of its file."""
        twins = [copy.copy(self) for _ in range(count)]
        for twin, inner in zip(twins, self.recipe.make(count, disable_env_checker=True), strict=True):
            twin.inner = inner
        return twins

    def feature_table(self) -> Floats | None:
        """(S, A, d), if there is a feature function and the states are finite."""
        if self.states and self._of_states:
            rows = numbers("env.state_features", self._of_states(np.array(self.ranges[0])), (self.states, "p"))
            return state_table(rows, len(self.actions))(np.arange(self.states)).dense(rows[0].size * len(self.actions))
        return self._pairs(list(self.ranges[0])) if self._pairs and self.states else None

    def convert(self, observation: Any) -> Any:
        """One of the task's observations, as the agent sees it."""
        if self.raw:
            return np.array(observation)
        if self._pairs and not self.states:
            return self._pairs([observation])[0]
        state = 0
        try:
            for values, value in zip(self.ranges, _coordinates(self._space, observation), strict=True):
                state = state * len(values) + values.index(value)
        except (TypeError, ValueError, LookupError):
            shown = " ".join(reprlib.repr(observation).split())
            raise InputError(f"{self.name} gave the observation {shown}, outside its space {self._space}.") from None
        return state

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> Any:
        self._h = 0
        observation, info = self.inner.reset(seed=seed, options=options)
        if self.refuses_masks:
            require_no_mask(info)
        return self.convert(observation)

    def step(self, action: int) -> StepResult:
        own = self.actions[action]
        low, high = self.reward_range
        total = 0.0
        taken = 0
        terminated = truncated = False
        while taken < self.repeat and not (terminated or truncated):
            observation, paid, terminated, truncated, info = self.inner.step(own)
            reward = as_reward(paid)
            if self.repeat > 1 and not low <= reward <= high:
                reward = checked_rewards(np.array([reward]), self.reward_range).item()
            total = total + reward
            taken = taken + 1
        if self.repeat > 1:  # A sum can be rounded past its range.
            total = min(max(total, taken * low), taken * high)
        self._h += 1
        last = self._h == self.horizon
        ended = bool(terminated or (truncated and not (last and taken == self.repeat)))
        if self.refuses_masks and not ended:
            require_no_mask(info)
        return self.convert(observation), total, bool(terminated) or last, bool(truncated), {"ended": ended}

    def examine(self) -> None:
        """Play it at random, to see whether it follows its seed and what it remembers."""
        self._try_out()
        steps = self.horizon * self.repeat
        try:
            fresh = self.recipe.make(1 + COPIES, disable_env_checker=True)
        except Exception:  # A task may allow one instance only, and can still run on `step`.
            return
        with contextlib.ExitStack() as stack:
            wrapped, *copies = map(stack.enter_context, fresh)
            if wrapper := wrapper_with_a_past(wrapped, steps):
                self.remembering = f"the wrapper {wrapper}"
            elif not all_alike(random_play(each, steps) for each in copies):
                warn(
                    f"{self.name} ignores its seed, so one seed gives other results each time; draw everything from "
                    "self.np_random, and take any layout from a parameter."
                )
            elif remembers_users(copies[0], copies[1], steps):
                self.remembering = f"the task {self.name}"
        if self.remembering:
            warn(f"{self.remembering} remembers earlier episodes; draw from self.np_random, and keep nothing.")

    def require_fitting(self, mesh: Mesh) -> None:
        seen = [observation for observation, _ in random_play(self.inner, self.horizon * self.repeat)]
        require_fitting_bounds(mesh, np.array(seen, dtype=float))

    def _try_out(self) -> None:
        """Through the checks of `reset` and `step`, so that a fault of the task shows as such."""
        rng = np.random.default_rng(0)
        for episode in range(EPISODES):
            self.reset(None if episode else 0)
            for _ in range(min(self.horizon, MOST_STEPS)):
                if any(self.step(int(rng.integers(len(self.actions))))[2:4]):
                    break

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

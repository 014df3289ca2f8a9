"""Many copies of a Gymnasium task, stepped together. Each user is one copy's episode, from its reset to its end."""

import contextlib
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode

from privlsvi.core.arrays import Bools, Floats, Ints, Observations
from privlsvi.core.errors import InputError, warn
from privlsvi.mdp.agreement import first_episode, play_alike
from privlsvi.mdp.gymnasium.task import GymnasiumTask, importable
from privlsvi.mdp.gymnasium.wrappers import time_limit
from privlsvi.mdp.memory import COPIES, share_one_layout
from privlsvi.problem.task import checked_rewards, repeated_range, require_no_mask

_SEEDS = 2**31  # Some tasks take no larger one.


class Copies:
    """Separate copies, each stepped in turn. `step` takes the actions of those that have not ended.

    Gymnasium's SyncVectorEnv would also step those, until the longest episode is over.
    """

    most = 128

    def __init__(self, task: GymnasiumTask) -> None:
        self._task = task
        self._copies: list[GymnasiumTask] = []
        self._live: list[GymnasiumTask] = []
        self._rng: np.random.Generator | None = None
        self._seeded = 0

    def start(self, count: int, rng: np.random.Generator) -> Observations:
        if len(self._copies) < count:
            wanted = min(max(count, 8 * len(self._copies)), max(count, self.most))
            self._copies += self._task.twins(wanted - len(self._copies))
        seeded = self._seeded if rng is self._rng else 0  # Each run seeds every copy once.
        self._rng = rng
        self._seeded = max(seeded, count)
        self._live = self._copies[:count]
        seeds = [None] * seeded + rng.integers(_SEEDS, size=max(0, count - seeded)).tolist()
        return np.array([copy.reset(seed) for copy, seed in zip(self._live, seeds, strict=False)])

    def step(self, h: int, actions: Ints) -> tuple[Observations, Floats, Bools]:
        steps = [copy.step(action) for copy, action in zip(self._live, actions.tolist(), strict=True)]
        observations, rewards, _, _, infos = zip(*steps, strict=True)
        ends = [info["ended"] for info in infos]
        self._live = [copy for copy, ended in zip(self._live, ends, strict=True) if not ended]
        return np.array(observations), np.array(rewards), np.array(ends)

    def close(self) -> None:
        for copy in self._copies:
            copy.inner.close()


class VectorCopies:
    """The task's own vector form. What a copy does after its episode has ended is discarded."""

    most = 4096

    def __init__(self, task: GymnasiumTask) -> None:
        self._task = task
        self._limit = time_limit(task.inner)
        self._vector = self._made(1)
        self._live = np.zeros(0, dtype=np.int64)

    def _made(self, count: int) -> Any:
        recipe = self._task.recipe
        options: dict[str, Any] = recipe.kwargs | {"num_envs": count, "vectorization_mode": "vector_entry_point"}
        if "max_episode_steps" in options:  # Only `gymnasium.make` knows that -1 is no limit, and None the usual one.
            options["max_episode_steps"] = int(min(self._limit, _SEEDS - 1))
        with importable(recipe.name) as name:
            return gymnasium.make_vec(name, **options)

    def start(self, count: int, rng: np.random.Generator) -> Observations:
        if count != self._vector.num_envs:
            self._vector.close()
            self._vector = self._made(count)
        self._live = np.arange(count)
        return np.array(self._vector.reset(seed=int(rng.integers(_SEEDS)))[0], dtype=float)

    def step(self, h: int, actions: Ints) -> tuple[Observations, Floats, Bools]:
        task = self._task
        live = self._live
        count = self._vector.num_envs
        held = np.full(count, task.actions.start)
        going = np.zeros(count, dtype=bool)
        ended = np.zeros(count, dtype=bool)
        held[live] = actions + task.actions.start
        going[live] = True
        totals = np.zeros(count)
        for taken in range(1, task.repeat + 1):
            observations, rewards, terminated, truncated, info = self._vector.step(held)
            if task.refuses_masks and "action_mask" in info:
                require_no_mask({"action_mask": info["action_mask"][going & ~terminated]})
            totals[going] += checked_rewards(np.asarray(rewards, dtype=float)[going], task.reward_range)
            truncated_itself = truncated
            truncated = truncated | (h * task.repeat + taken >= self._limit)
            cut = h + 1 == task.horizon and taken == task.repeat
            ended |= going & (terminated if cut else terminated | truncated)
            going &= ~ended
        observations = np.array(observations, dtype=float)
        if self._vector.metadata.get("autoreset_mode") == AutoresetMode.SAME_STEP:  # Those cut off are already reset.
            for copy in np.flatnonzero(going & truncated_itself):
                observations[copy] = info["final_obs"][copy]
        self._live = np.flatnonzero(going)
        return observations[live], np.clip(totals[live], *repeated_range(task.reward_range, task.repeat)), ended[live]

    def close(self) -> None:
        self._vector.close()


def faithful_copies(task: GymnasiumTask) -> Copies | VectorCopies | None:
    """The fastest copies that are seen to play as one alone does. None if they share their state, or no layout."""
    with contextlib.ExitStack() as stack:
        fresh = [stack.enter_context(each) for each in task.recipe.make(COPIES, disable_env_checker=True)]
        if not share_one_layout(fresh, task.horizon * task.repeat):
            return None
    with contextlib.closing(Copies(task)) as separate:
        separate.start(3, np.random.default_rng(0))  # So that all three come from one run of the task's file.
        # First, so that a fault of the task itself shows as such.
        apart = play_alike(separate, separate, 3, len(task.actions), min(task.horizon, 30))
        return _vector_form(task, separate) or (Copies(task) if apart else None)


def _vector_form(task: GymnasiumTask, separate: Copies) -> VectorCopies | None:
    spec = task.inner.spec
    if not (task.raw and spec and spec.vector_entry_point) or task.recipe.wrappers:
        return None
    try:
        vector = VectorCopies(task)
    except InputError:  # The vector form may lack one of the task's options.
        return None
    with contextlib.suppress(Exception):
        first_episode(vector, 8, 0, len(task.actions), task.horizon)  # Some cannot go on once one copy has ended.
        if play_alike(separate, vector, 1, len(task.actions), task.horizon):
            return vector
    vector.close()
    warn(
        f"the vector form of {task.name} differs from the task on the same seeds, so slower, separate copies are used."
    )
    return None

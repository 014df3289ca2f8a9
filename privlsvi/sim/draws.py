"""An engine is a way to draw the steps of n users under a policy. These two play the environment itself.

When copies run side by side, a user's place is fixed when the episode starts. Otherwise the length of one user's
episode could move others between cells.
"""

import math
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike, NDArray

from privlsvi.core.arrays import BLOCK_ENTRIES, Bools, Floats
from privlsvi.core.errors import InputError
from privlsvi.mdp.base import LinearMDP, SampledMDP
from privlsvi.privacy.steps import Step, Steps, single_steps, steps_of_episodes
from privlsvi.problem.matrices import joined
from privlsvi.problem.mesh import Mesh
from privlsvi.problem.observations import as_batch, as_state, require_batch
from privlsvi.problem.policy import Policy
from privlsvi.problem.task import Task, as_reward, require_no_mask


class Batch(Protocol):
    """Consecutive users who played one policy."""

    @property
    def steps(self) -> Steps: ...

    @property
    def regret(self) -> float | None:
        """Their total, where the environment reports it."""

    def split(self, at: int) -> tuple["Batch", "Batch"]:
        """The first `at` users and the rest, consistent with all that was seen of the whole."""


class Engine(Protocol):
    def draw(self, policy: Policy, at_most: int, expected: int) -> Batch:
        """Fresh users. The next update is about `expected` users away, which may guide their number."""


@dataclass
class Played:
    steps: Steps
    regrets: Floats | None = None  # Of each user.

    @property
    def regret(self) -> float | None:
        return None if self.regrets is None else float(self.regrets.sum())

    def split(self, at: int) -> tuple["Played", "Played"]:
        return self._part(slice(at)), self._part(slice(at, None))

    def _part(self, users: slice) -> "Played":
        return Played(self.steps.of_users(users), None if self.regrets is None else self.regrets[users])


@dataclass
class StepEngine:
    """The plain Gymnasium loop, which is the reference for the other engines."""

    env: LinearMDP
    task: Task
    pooled: bool
    rng: Generator
    most: int  # Users at a time. Many are summed several times faster than one.
    seeded: bool = False

    def draw(self, policy: Policy, at_most: int, expected: int) -> Played:
        episodes, regrets = zip(*(self._episode(policy) for _ in range(min(at_most, self.most))), strict=True)
        return Played(steps_of_episodes(self.task, list(episodes)), None if None in regrets else np.array(regrets))

    def _episode(self, policy: Policy) -> tuple[list[Step], float | None]:
        task = self.task
        steps: list[Step] = []
        regret = features = None
        observation, info = self.env.reset() if self.seeded else self._first_reset()
        state = self._state(observation)
        last = task.horizon - 1
        states = task.states if task.finite else 0
        for h in range(task.horizon):
            if "action_mask" in info:
                require_no_mask(info)
            if states:
                action = policy.pick(h, state, self.rng)
            else:
                actions, features = policy.decide(h, state, self.rng)
                action = actions.item()
            observation, reward, terminated, truncated, info = self.env.step(action)
            ends = self._ends_at_the_cut(info) if h == last else terminated or truncated
            is_known = (
                type(observation) is int and 0 <= observation < states
            )  # The usual case, without the cost of a call.
            following = None if ends else observation if is_known else self._state(observation)
            steps.append((state, action, features, reward if type(reward) is float else as_reward(reward), following))
            if "regret" in info:
                regret = (regret or 0.0) + info["regret"]
            if ends:
                break
            state = following
        return steps, regret

    def _first_reset(self) -> tuple[Any, dict[str, Any]]:
        self.seeded = True
        return self.env.reset(seed=int(self.rng.integers(2**31)))  # Many simulators take no larger seed.

    def _state(self, observation: Any) -> Any:
        task = self.task
        if not task.finite:
            return as_batch(task.observation_space, observation)
        return as_state(task.observation_space, task.states, observation)

    def _ends_at_the_cut(self, info: dict[str, Any]) -> bool:
        """Only pooled steps use where step H leads."""
        if self.pooled and self.task.ends_early and "ended" not in info:
            raise InputError(
                'pooled steps use the last step\'s next state too, so step() must report info["ended"], to tell a true '
                "end from the cut at step H; or set agent.pool_steps to false."
            )
        return not self.pooled or (self.task.ends_early and bool(info["ended"]))


@dataclass
class ArrayEngine:
    """The `batch` engine of a `SampledMDP`, which plays many episodes side by side."""

    env: SampledMDP
    task: Task
    pooled: bool
    rng: Generator
    keeps_states: bool  # They can be large, and only a learner that reads whole episodes needs them.

    def draw(self, policy: Policy, at_most: int, expected: int) -> Played:
        env = self.env
        task = self.task
        count = min(at_most, self._longest(), expected // 2 + 32)
        regrets = None
        columns = []
        chosen = []
        live = np.arange(count)
        observations = self._checked(env.draw_starts(count, self.rng), count)
        for h in range(task.horizon):
            actions, features = policy.decide(h, observations, self.rng)
            needs_states = self.keeps_states or features is None
            states = observations.copy() if needs_states else np.empty((len(live), 0))  # It may step in place.
            losses = env.regrets(observations, actions)
            if losses is not None:
                regrets = np.zeros(count) if regrets is None else regrets
                regrets[live] += losses
            following, rewards, ends = env.draw_steps(h, observations, actions.copy(), self.rng)
            continues = ~_mask(_one_each("ends", ends, len(live)))
            if h + 1 == task.horizon:  # Only pooled steps use where step H leads.
                continues = (continues | (not task.ends_early)) & self.pooled
            observations = self._checked(np.asarray(following)[continues], int(continues.sum()))
            paid = _one_each("rewards", rewards, len(live)).astype(float)
            columns.append((np.full(len(live), h), live, states, actions, paid, observations.copy(), continues))
            chosen.append(features)
            live = live[continues]
            if not len(live):
                break
        steps, users, *arrays = (np.concatenate(each) for each in zip(*columns, strict=True))
        known = None if features is None else joined(chosen)  # type: ignore[arg-type]
        return Played(single_steps(task, count, (steps, users), *arrays, known), regrets)  # type: ignore[call-arg, arg-type]

    def _checked(self, observations: Any, count: int) -> NDArray[Any]:
        if not count:
            return np.zeros(0, self.task.observation_type)
        require_batch(self.task.observation_space, observations, count)
        return np.asarray(observations)

    def _longest(self) -> int:
        task = self.task
        state = math.prod(task.observation_type.shape)
        if isinstance(task.features.source, Mesh):
            entries = task.horizon * (task.features.source.corners + 2 * state + 8)
        else:  # A small part of the budget, so that the features of all actions stay in the cache.
            entries = max(8 * task.actions * task.dimension, task.horizon * (task.dimension + 2 * state + 8))
        return int(min(max(1, BLOCK_ENTRIES // entries), self.env.most_side_by_side()))


def _one_each(name: str, values: ArrayLike, count: int) -> NDArray[Any]:
    array = np.asarray(values)
    if array.size not in (1, count):
        raise InputError(f"draw_steps returned {name} of shape {array.shape}; it must be (n,) = ({count},).")
    return array.ravel() if array.size == count else np.broadcast_to(array.ravel(), count)


def _mask(ends: NDArray[Any]) -> Bools:
    if ends.dtype != bool and not np.isin(ends, (0, 1)).all():
        raise InputError("draw_steps returned ends that are not true or false; give a mask, and not a list of users.")
    return ends.astype(bool)

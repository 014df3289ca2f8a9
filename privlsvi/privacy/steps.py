"""The one form in which raw data reach a privatizer, and the bounds that they must keep there."""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from privlsvi.core import stored
from privlsvi.core.arrays import Bools, Floats, Ints, Observations
from privlsvi.core.errors import InputError
from privlsvi.problem.features import normalised
from privlsvi.problem.matrices import Vectors, joined
from privlsvi.problem.task import Task, checked_rewards, require_early_ends

# The state, the action, its features if the policy computed them, the reward, and the next state or None.
# A state is a number, or else a batch of one observation.
Step = tuple[Any, int, Vectors | None, float, Any]


class Steps(NamedTuple):
    """What some users did: n choices of an action, each with O outcomes and the number of users who had each.

    Single episodes have a row for each step, with one outcome of count 1. A finite model has a row for each h, state
    and action. `paths` says, for each step and user, which outcome it was, as row * O + outcome, or -1 after the end.
    """

    users: int
    h: Ints  # (n,)
    states: Observations  # (n, ...)
    actions: Ints  # (n,)
    features: Vectors  # (n,)
    counts: Floats  # (n, O)
    rewards: Floats  # (n, O)
    next_states: Observations  # (n, O, ...), which is read only where the step continues, and never at H = 1.
    continues: Bools  # (n, O)
    paths: Ints | None  # (H, users), unless only the counts are known.
    known: Bools | None = None  # (n,). In a log, a step may have been cut off before it was known where it led.

    def __reduce__(self) -> tuple[Any, ...]:
        return stored._unpickle, ("Steps", *self)

    def of_users(self, users: slice) -> "Steps":
        """Some of these single episodes."""
        assert self.paths is not None and self.counts.shape[1] == 1
        played = self.paths[:, users] >= 0
        rows = self.paths[:, users][played]
        return Steps(
            users=played.shape[1],
            h=self.h[rows],
            states=self.states.take(rows, axis=0),
            actions=self.actions[rows],
            features=self.features.take(rows),
            counts=self.counts[rows],
            rewards=self.rewards[rows],
            next_states=self.next_states.take(rows, axis=0),
            continues=self.continues[rows],
            paths=np.where(played, played.cumsum().reshape(played.shape) - 1, -1),
        )

    def by_user(self) -> tuple[Observations, Ints, Floats, Bools]:
        """The states, the actions and the rewards (users, H), all 0 after an end, and which steps were played."""
        assert self.paths is not None
        played = self.paths.T >= 0
        outcomes = self.paths.T[played]
        rows = outcomes // self.counts.shape[1]
        states = _spread(self.states[rows], played)
        actions = _spread(self.actions[rows], played)
        rewards = _spread(self.rewards.take(outcomes), played)
        return states, actions, rewards, played

    def checked(self, task: Task) -> "Steps":
        """These steps, if they keep every bound that the noise is calibrated to. Rounding error is clipped."""
        if not len(self.h):
            return self
        visits = self.counts[:, 0] if self.counts.shape[1] == 1 else self.counts.sum(axis=1)
        if not (_least(self.counts) >= 0 and _most(np.bincount(self.h, visits)) <= self.users):
            raise InputError(f"the counts are not those of {self.users} episodes; the model's arrays are inconsistent.")
        if task.horizon > 1:
            self._require_next_states(task)
        if task.nonnegative and _least(self.features.rows) < 0:
            raise InputError("a feature has a negative entry, but the environment declares nonnegative=True.")
        steps = self
        low, high = task.reward_range
        if not low <= _least(self.rewards) <= _most(self.rewards) <= high:
            rewards = checked_rewards(np.where(self.counts > 0, self.rewards, low), task.reward_range)
            steps = steps._replace(rewards=rewards)
        longest = _most(self.features.squared_norms)
        if not (longest <= 1 + 1e-12 or (task.features.can_exceed_1 and longest < math.inf)):
            rows = normalised(self.features.rows, 1.0)
            steps = steps._replace(features=Vectors(rows, self.features.starts, self.features.offsets))
        return steps

    def divided(self, lengths: Floats) -> "Steps":
        """With each feature divided by its entry of `lengths`."""
        features = self.features
        return self._replace(features=Vectors(features.rows / lengths[:, None], features.starts, features.offsets))

    def _require_next_states(self, task: Task) -> None:
        ends_early = (self.h < task.horizon - 1)[:, None] & ~self.continues
        if not task.ends_early and np.count_nonzero(self.counts[ends_early]):
            require_early_ends(task)
        if task.finite and not 0 <= _least(self.next_states) <= _most(self.next_states) < task.states:
            raise InputError(f"a next state is outside the declared observation_space {task.observation_space}.")
        if task.mesh and np.isnan(self.next_states).any():
            raise InputError("a next state holds NaN, so it lies nowhere on the mesh.")


stored.CLASSES["Steps"] = Steps


def single_steps(
    task: Task,
    users: int,
    places: tuple[Ints, Ints],
    states: Observations,
    actions: Ints,
    rewards: Floats,
    reached: Observations,
    continues: Bools,
    features: Vectors | None = None,
) -> Steps:
    """From n steps. `places` are each one's h and user, and `reached` holds the next states of those that continue."""
    paths = np.empty((task.horizon, users), dtype=np.int64)
    paths.fill(-1)
    paths[places] = np.arange(len(actions))
    next_states = np.zeros((len(actions), 1 if task.horizon > 1 else 0), task.observation_type)
    if len(reached) and task.horizon > 1:
        next_states[:, 0][continues] = reached
    if features is None:
        features = task.features.at(states, actions) if len(actions) else Vectors(np.zeros((0, 1)), actions)
    counts = np.empty((len(actions), 1))
    counts.fill(1)
    return Steps(
        users, places[0], states, actions, features, counts, rewards[:, None], next_states, continues[:, None], paths
    )


def steps_of_episodes(task: Task, episodes: list[list[Step]]) -> Steps:
    """An abandoned episode has no steps, and so adds nothing to any sum."""
    steps = [step for episode in episodes for step in episode]
    states, actions, chosen, rewards, following = zip(*steps, strict=True) if steps else [()] * 5
    if len(episodes) == 1:
        places: Any = np.arange(len(steps)), 0
    else:
        places = np.nonzero(np.arange(task.horizon) < np.array([len(each) for each in episodes])[:, None])[::-1]
    return single_steps(
        task,
        len(episodes),
        places,
        _stacked(task, states),
        np.array(actions, dtype=np.int64),
        np.array(rewards, dtype=float),
        _stacked(task, [state for state in following if state is not None]),
        np.array([state is not None for state in following], dtype=bool),
        joined(list(chosen)) if steps and chosen[0] is not None else None,
    )


def concatenated(parts: list[Steps]) -> Steps:
    """All these users' steps, without their paths."""
    return Steps(
        users=sum(part.users for part in parts),
        h=np.concatenate([part.h for part in parts]),
        states=np.concatenate([part.states for part in parts]),
        actions=np.concatenate([part.actions for part in parts]),
        features=joined([part.features for part in parts]),
        counts=np.concatenate([part.counts for part in parts]),
        rewards=np.concatenate([part.rewards for part in parts]),
        next_states=np.concatenate([part.next_states for part in parts]),
        continues=np.concatenate([part.continues for part in parts]),
        paths=None,
    )


def _stacked(task: Task, states: Any) -> Observations:
    if task.finite:
        return np.array(states, dtype=np.int64)
    return np.concatenate(states) if states else np.zeros(0, task.observation_type)


def _spread(values: NDArray[Any], played: Bools) -> NDArray[Any]:
    spread = np.zeros((*played.shape, *values.shape[1:]), values.dtype)
    spread[played] = values
    return spread


def _least(array: NDArray[Any]) -> float:
    """NaN if there is one. On a small array this is several times quicker than `min`."""
    return array.item(array.argmin())


def _most(array: NDArray[Any]) -> float:
    return array.item(array.argmax())

"""Calls a user's batched method, and holds each result to the interface.

Whatever meets users' data runs on a copy of the method, so that nothing it keeps can reach a step or a policy's pickle.
"""

import contextlib
import math
import numbers
import pickle
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from privlsvi.arrays import Floats
from privlsvi.batched.base import BatchedMethod, BatchTask
from privlsvi.common.errors import InputError
from privlsvi.common.parts import bad_result, checked_result, copy_of
from privlsvi.common.rowwise import TRIAL_ROWS, require_rowwise
from privlsvi.common.userfiles import reference_to
from privlsvi.features.functions import made_up_features
from privlsvi.policies.functions import FunctionOfFeatures
from privlsvi.policies.policy import Policy
from privlsvi.privacy.batches import groups_in_a_piece
from privlsvi.privacy.trajectories import UserEpisodes
from privlsvi.problem import Problem

_FEWEST_GROUPS = 4


def first_state(method: BatchedMethod, task: BatchTask) -> Floats:
    return _state(method, "start", method.start(task))


def next_state(method: BatchedMethod, task: BatchTask, state: Floats, mean: Floats) -> Floats:
    return _state(method, "step", method.step(task, state.copy(), mean))


def _state(method: BatchedMethod, name: str, result: Any) -> Floats:
    shape = _shape(result)
    if shape is None:
        raise bad_result(method, name, "arrays of different shapes", "one array of numbers")
    return checked_result(method, name, result, shape).astype(float)


def _shape(result: Any) -> tuple[int, ...] | None:
    try:
        return np.shape(result)
    except ValueError:
        return None


def batch_size(method: BatchedMethod, task: BatchTask, played: int) -> int:
    users = method.batch_size(task, played)
    if isinstance(users, bool) or not (
        isinstance(users, numbers.Real) and 0 < float(users) < math.inf and users % method.group == 0
    ):
        wanted = f"a whole number of groups of {method.group}, at least one"
        raise bad_result(method, "batch_size", f"{users} after {played} users", wanted)
    return int(float(users))


def policy_at(method: BatchedMethod, task: BatchTask, state: Floats) -> Policy:
    """A policy that is a function is held as the method and the state, so that even a lambda can be pickled."""
    policy = _policy(method, task, state)
    if isinstance(policy.representation, FunctionOfFeatures):
        policy.represent(replace(policy.representation, function=RebuiltFunction(copy_of(method), task, state)))
    fitted = policy.fitted(task.problem, f"{reference_to(type(method))}.policy")
    fitted.method_state = state.copy()
    return fitted


def _policy(method: BatchedMethod, task: BatchTask, state: Floats) -> Policy:
    policy = copy_of(method).policy(task, state.copy())
    if not isinstance(policy, Policy):
        raise bad_result(method, "policy", f"a {type(policy).__name__}", "a privlsvi.Policy")
    return policy


@dataclass(frozen=True, eq=False)
class RebuiltFunction:
    """The function of `method.policy(task, state)`."""

    method: BatchedMethod
    task: BatchTask
    state: Floats

    @property
    def is_data(self) -> bool:
        return self.method.is_built_in()

    @cached_property
    def _function(self) -> Callable[[int, Floats], ArrayLike]:
        representation = _policy(self.method, self.task, self.state).representation
        assert isinstance(representation, FunctionOfFeatures)
        return representation.function

    def __call__(self, h: int, features: Floats) -> ArrayLike:
        return self._function(h, features)


class CheckedVectors:
    """`vectors` during one batch. A user's own is first tried on made-up episodes."""

    def __init__(self, method: BatchedMethod, task: BatchTask, state: Floats) -> None:
        self._original = method
        self._method = copy_of(method)
        self._task = task
        self._state = state
        self._name = f"{reference_to(type(method))}.vectors"
        self._probe: UserEpisodes | None = None
        if not method.is_built_in():
            self._try_out(made_up_episodes(task.problem, method.group))

    def __call__(self, episodes: UserEpisodes) -> Floats:
        return self._of(self._method, episodes)

    def _of(self, method: BatchedMethod, episodes: UserEpisodes) -> Floats:
        found = method.vectors(self._task, self._state.copy(), episodes)
        return checked_result(method, "vectors", found, (len(episodes.played) // method.group, self._task.size))

    def _try_out(self, episodes: UserEpisodes) -> None:
        places = np.arange(len(episodes.played)).reshape(-1, self._method.group)
        halves = [episodes.of_users(each.ravel()) for each in np.array_split(places, 2)]
        copies = [copy_of(self._original) for _ in halves]
        for method, half in zip(copies, halves, strict=True):
            self._of(method, half)
        if _kept_by(copies[0]) != _kept_by(copies[1]):
            raise self._keeps_state()
        self._probe = episodes.of_users(places[0])
        self._expected = self(self._probe).copy()
        require_rowwise(lambda groups: self(episodes.of_users(groups.ravel())), places, self._name, "group")
        self.require_unchanged()

    def require_unchanged(self) -> None:
        if self._probe and not np.allclose(self(self._probe), self._expected, rtol=1e-10, atol=0):
            raise self._keeps_state()

    def _keeps_state(self) -> InputError:
        return InputError(
            f"{self._name} keeps state from one call to the next, which would break the privacy guarantee; "
            "compute each vector from its own group and from `state` alone, and let `step` carry the rest."
        )


def _kept_by(method: BatchedMethod) -> bytes | None:
    with contextlib.suppress(Exception):
        return pickle.dumps([vars(method), method.__pydantic_private__])
    return None


def vector_size(method: BatchedMethod, task: BatchTask) -> int:
    """k, from a call on made-up episodes."""
    episodes = made_up_episodes(task.problem, method.group)
    found = copy_of(method).vectors(task, first_state(method, task), episodes)
    groups = len(episodes.played) // method.group
    shape = _shape(found)
    if shape and len(shape) == 2 and shape[0] == groups and shape[1]:
        return checked_result(method, "vectors", found, shape).shape[1]
    wanted = f"one vector for each group, of shape (n / group, k) = ({groups}, k)"
    raise bad_result(method, "vectors", f"shape {shape}", wanted)


def made_up_episodes(problem: Problem, group: int) -> UserEpisodes:
    rng = np.random.default_rng(0)
    groups = max(_FEWEST_GROUPS, min(TRIAL_ROWS, groups_in_a_piece(problem, group)))
    shape = (groups * group, problem.horizon)
    lengths = rng.integers(1, problem.horizon + 1, shape[0]) if problem.ends_early else problem.horizon
    played = np.broadcast_to(np.arange(problem.horizon) < np.reshape(lengths, (-1, 1)), shape).copy()
    if problem.finite:
        features = problem.features(rng.integers(problem.states, size=played.size))
    else:
        rows = made_up_features(problem.actions, problem.dimension, problem.features.blocks)
        features = rows[rng.integers(len(rows), size=played.size)]
    features = features.reshape(*shape, problem.actions, problem.dimension) * played[..., None, None]
    actions = rng.integers(problem.actions, size=shape) * played
    return UserEpisodes(features, actions, rng.uniform(*problem.reward_range, shape) * played, played)

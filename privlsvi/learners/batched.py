"""Batched methods: play a batch with one policy, release the mean of one vector a user, and take a step.

Whatever meets users' data runs on a copy of the method, so that nothing it keeps can reach a step or a policy.
"""

import math
import numbers
from abc import abstractmethod
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar

import numpy as np
from numpy.typing import ArrayLike

from privlsvi.core.arrays import Floats, Ints
from privlsvi.core.errors import InputError
from privlsvi.core.parts import Part, asked_for, bad_result, checked_result, copy_of, offers
from privlsvi.core.stored import State, Stored
from privlsvi.core.userfiles import is_ours, reference_to
from privlsvi.privacy.batches import BatchPrivatizer, Episodes, noise_scale
from privlsvi.privacy.settings import Settings
from privlsvi.privacy.steps import Steps
from privlsvi.problem.guard import PROBE_ROWS, Guard
from privlsvi.problem.observations import made_up_observations
from privlsvi.problem.policy import Formula, Policy
from privlsvi.problem.task import Task


@dataclass(frozen=True)
class BatchTask(Stored):
    """The public facts of a run, as a batched method reads them."""

    horizon: int
    actions: int
    dimension: int
    episodes: int
    stationary: bool
    reward_range: tuple[float, float]
    sigma: float  # The scale of the noise in each entry of a batch's sum.
    public: Task
    known_size: int | None = None

    @cached_property
    def features(self) -> Floats | None:
        """The read-only table (S, A, d) of the states, or of a mesh's nodes; None if there are neither."""
        table = self.public.table
        return None if table is None else np.broadcast_to(dense := table.dense(self.dimension), dense.shape)

    @property
    def size(self) -> int:
        """k, the length of a vector."""
        if self.known_size is None:
            raise InputError("task.size is found by calling start and vectors, so those two cannot read it.")
        return self.known_size


class BatchedMethod(Part):
    """A whole private learner. Define `start`, `policy`, `vectors` and `step`; the package does the rest.

    Its state is an array that is computed from released values only. Each `group` consecutive users give one vector.
    """

    prefix = "agent."
    key = "method"
    interface = "privlsvi.BatchedMethod"
    group: ClassVar[int] = 1

    @abstractmethod
    def start(self, task: BatchTask) -> ArrayLike:
        """The first state."""

    @abstractmethod
    def policy(self, task: BatchTask, state: Floats) -> Policy:
        """What the next batch plays."""

    def batch_size(self, task: BatchTask, played: int) -> int:
        """The users of the batch that follows `played` users: a whole number of groups."""
        return growing_batch(task, played, 0.1, self.group)

    @abstractmethod
    def vectors(self, task: BatchTask, state: Floats, episodes: Episodes) -> ArrayLike:
        """(n / group, k) for n users, each row from its own group alone. Any longer than 1 is scaled down."""

    @abstractmethod
    @offers("users")
    def step(self, task: BatchTask, state: Floats, mean: Floats) -> ArrayLike:
        """The next state, from the noisy mean (k,) of the batch's vectors. Add a parameter `users` for its size."""


def growing_batch(task: BatchTask, played: int, growth: float, group: int, least: float = 0) -> int:
    """Enough users to outweigh the noise, and a share of those so far, so that the updates grow as ln K."""
    users = max(20, least, 4 * task.sigma * math.sqrt(task.size), growth * played)
    return group * math.ceil(users / group)


class BatchedLearner(Stored):
    """Play `policy`, `add` the users who played it, and then call `update`. Do so by the privatizer's `next_point`."""

    _vectors: Any = None  # It is not stored, and is made again when it is needed.
    frozen = False
    pessimistic_policy = None

    def __init__(self, task: Task, settings: Settings, seed: int | None) -> None:
        self.task = task
        self.settings = settings
        self.method: BatchedMethod = copy_of(settings.batched)
        self.facts = facts_of(task, settings)
        self.privatizer = BatchPrivatizer(task, settings, self.method.group, self.facts.size, seed)
        self.updates: list[int] = []
        self.adopt(checked_result(self.method, "start", self.method.start(self.facts), None))
        self.privatizer.announce(batch_size(self.method, self.facts, 0))

    def add(self, steps: Steps) -> None:
        vectors = self._vectors = self._vectors or self._guarded_vectors()
        self.privatizer.add(steps, lambda episodes: vectors(Groups(episodes, self.method.group)))

    def update(self) -> None:
        users = self.privatizer.users
        if users == self.privatizer.next_point:
            in_batch = users - self.privatizer.start
            mean = self.privatizer.release()
            self.updates.append(users)
            self.step(mean, in_batch)
            self.privatizer.announce(batch_size(self.method, self.facts, users))

    def step(self, mean: Floats, users: int) -> None:
        further = dict.fromkeys(asked_for(self.method.step, ["users"], 3), users)
        state = self.method.step(self.facts, self.state.copy(), mean, **further)
        self.adopt(checked_result(self.method, "step", state, None))

    def adopt(self, state: Floats) -> None:
        self.state: Floats = state.astype(float)
        policy = _policy(self.method, self.facts, self.state)
        if policy.function is not None and not isinstance(policy.function, Formula):
            policy.function = Replayed(copy_of(self.method), self.facts, self.state)
        self.policy = policy.fitted(self.task, f"{reference_to(type(self.method))}.policy")
        self.policy.method_state = self.state.copy()
        self._vectors = self._guarded_vectors()

    def __getstate__(self) -> State:
        return {name: each for name, each in super().__getstate__().items() if name != "_vectors"}

    def _guarded_vectors(self) -> Any:
        """A user's `vectors` is tried here, before any user meets it."""
        method = copy_of(self.method)

        def vectors(groups: Groups) -> Floats:
            found = method.vectors(self.facts, self.state.copy(), groups.episodes)
            return checked_result(method, "vectors", found, (len(groups), self.facts.size)).astype(float)

        if is_ours(type(method)):
            return vectors
        return Guard(vectors, made_up_groups(self.task, method.group), f"{reference_to(type(method))}.vectors", "group")


@dataclass(frozen=True)
class Groups:
    """Episodes as the rows of `vectors`, each of `size` consecutive users."""

    episodes: Episodes
    size: int

    def __len__(self) -> int:
        return len(self.episodes.played) // self.size

    def __getitem__(self, index: Ints) -> "Groups":
        users = (self.size * index[:, None] + np.arange(self.size)).ravel()
        return Groups(Episodes(*(array[users] for array in vars(self.episodes).values())), self.size)


@dataclass(frozen=True, eq=False)
class Replayed(Stored):
    """The function of `method.policy(task, state)`, held so that even a lambda can be pickled."""

    method: BatchedMethod
    task: BatchTask
    state: Floats

    @cached_property
    def _function(self) -> Any:
        return _policy(self.method, self.task, self.state).function

    def __call__(self, h: int, features: Floats) -> ArrayLike:
        return self._function(h, features)


def _policy(method: BatchedMethod, task: BatchTask, state: Floats) -> Policy:
    policy = copy_of(method).policy(task, state.copy())
    if not isinstance(policy, Policy):
        raise bad_result(method, "policy", f"a {type(policy).__name__}", "a privlsvi.Policy")
    return policy


def facts_of(task: Task, settings: Settings) -> BatchTask:
    """The length of a vector is found by a call on made-up episodes."""
    sizes = task.horizon, task.actions, task.dimension, settings.episodes
    facts = BatchTask(*sizes, task.stationary, task.reward_range, noise_scale(settings.privacy), task.without_code())
    method = copy_of(settings.batched)
    groups = made_up_groups(task, method.group)
    state = checked_result(method, "start", method.start(facts), None).astype(float)
    found = checked_result(method, "vectors", method.vectors(facts, state, groups.episodes), None)
    if found.ndim != 2 or len(found) != len(groups) or not found.size:
        wanted = f"one vector for each group, of shape (n / group, k) = ({len(groups)}, k)"
        raise bad_result(method, "vectors", f"shape {found.shape}", wanted)
    return replace(facts, known_size=found.shape[1])


def batch_size(method: BatchedMethod, task: BatchTask, played: int) -> int:
    users = method.batch_size(task, played)
    is_number = isinstance(users, numbers.Real) and not isinstance(users, bool)
    if not (is_number and 0 < users < math.inf and users % method.group == 0):
        wanted = f"a whole number of groups of {method.group}, at least one"
        raise bad_result(method, "batch_size", f"{users} after {played} users", wanted)
    return int(users)


def made_up_groups(task: Task, size: int) -> Groups:
    rng = np.random.default_rng(0)
    shape = (PROBE_ROWS * size, task.horizon)
    lengths = rng.integers(1, task.horizon + 1, (shape[0], 1)) if task.ends_early else task.horizon
    played = np.broadcast_to(np.arange(task.horizon) < lengths, shape).copy()
    known = task.table if task.table and task.finite else task.features.made_up(24)
    drawn = rng.integers(len(known), size=shape)
    features = known[drawn].dense(task.dimension) * played[..., None, None]
    actions = rng.integers(task.actions, size=shape) * played
    rewards = rng.uniform(*task.reward_range, shape) * played
    states = drawn if task.finite else made_up_observations(task.observation_space, len(known))[drawn]
    states[~played] = 0
    return Groups(Episodes(features, actions, rewards, played, states), size)

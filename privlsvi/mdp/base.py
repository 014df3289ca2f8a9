"""The base classes of environments whose states need not be finite."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cached_property, partial
from numbers import Real
from typing import Any

import gymnasium
import numpy as np

from privlsvi.core.arrays import MAX_DENSE_DIMENSION, Bools, Floats, Ints, Observations, require_count
from privlsvi.core.errors import InputError, bad_value, warn
from privlsvi.mdp.memory import plays_alike
from privlsvi.mdp.model import Model
from privlsvi.problem.conditioning import Conditioner
from privlsvi.problem.features import Features, require_some, spans_constant, state_table, table_of
from privlsvi.problem.linear import is_linear, linear_features
from privlsvi.problem.matrices import Vectors
from privlsvi.problem.mesh import (
    Mesh,
    MeshBounds,
    MeshSize,
    default_mesh,
    is_bounded_box,
    mesh_on,
    narrowed,
    require_fitting_bounds,
)
from privlsvi.problem.observations import from_batch, unseeded
from privlsvi.problem.policy import Policy
from privlsvi.problem.task import Task, require_reward_range, require_size

Chooser = Callable[[int, Observations], Ints]
StepResult = tuple[Any, float, bool, bool, dict[str, Any]]


def expected_under(policy: Chooser, h: int, observations: Observations, action_values: Floats) -> Floats:
    """V (n,) from Q (n, A) at these observations."""
    if isinstance(policy, Policy) and policy.randomised:
        return np.vecdot(policy.probabilities(h, observations), action_values)
    return action_values[np.arange(len(action_values)), policy(h, observations)]


class LinearMDP(gymnasium.Env[Any, Any], ABC):
    """A Gymnasium environment with features and declared bounds. Define `features`, `reset` and `step`.

    In place of `features`, define `state_features`, or neither, and the weights of a `mesh` then serve.
    Or pass `state_features="linear"`, for the coordinates of a Box within `mesh_bounds`.
    `dimension` is the length of the vectors that the method returns, and `feature_bound` their largest norm. A function
    is conditioned on the observation space, or on `mesh_bounds` if they are given, so keep those tight.

    Three promises lower the noise: `ends_early=False`, that every episode lasts `horizon` steps;
    `constant_in_span=True`, that some w has phi . w = 1 everywhere; and `nonnegative=True`, that no feature has a
    negative entry. `stationary=True` promises that rewards and transitions do not depend on the step, which lets
    the agent pool the steps' data.
    """

    horizon: int
    model: Model | None = None
    optimal_value: float | None = None
    random_value: float | None = None
    __shape: tuple[int, int]
    __bound: float
    __mesh_bounds: MeshBounds | None = None
    __linear: Features | None = None  # If they were asked for.
    __default_features: Features | None = None  # The same, if nothing was.
    __declared: tuple[tuple[float, float], bool, bool, bool, bool]

    def __init__(
        self,
        *,
        observation_space: gymnasium.Space[Any],
        actions: int,
        horizon: int,
        dimension: int | None = None,
        feature_bound: float | None = None,
        reward_range: tuple[float, float],
        ends_early: bool = True,
        constant_in_span: bool = False,
        stationary: bool = False,
        nonnegative: bool = False,
        mesh: MeshSize | None = None,
        mesh_bounds: MeshBounds | None = None,
        state_features: str | None = None,
    ) -> None:
        require_count("actions", actions)
        self.observation_space = observation_space
        self.action_space = gymnasium.spaces.Discrete(actions)
        self.horizon = horizon
        # Private names, so that a subclass is free to use the obvious ones.
        self.__mesh_bounds = mesh_bounds
        self.__mesh = None if mesh is None else mesh_on(observation_space, mesh, mesh_bounds)
        featureless = not (self.__defines("features") or self.__defines("state_features"))
        if state_features is not None:
            self._use_linear_features(state_features, mesh_bounds)
        elif featureless and mesh is None and dimension is None:
            self.__choose_features(actions)
        if self.__mesh:
            require_fitting_bounds(self.__mesh)
        if self.__linear or (featureless and (self.__mesh or self.__default_features)):
            if dimension is not None or feature_bound is not None:
                warn(
                    f"{type(self).__name__} has no features of its own, so dimension and feature_bound have no effect."
                )
            dimension = feature_bound = 1  # Features that are the package's own know theirs.
        require_size(horizon, dimension)
        if not (
            isinstance(feature_bound, Real | np.ndarray)
            and np.ndim(feature_bound) == 0
            and 0 < feature_bound < math.inf
        ):
            raise InputError(f"feature_bound is {feature_bound!r}; it must be positive and finite.")
        self.__shape = (actions, dimension or 0)
        self.__bound = float(feature_bound)
        self.__declared = (require_reward_range(reward_range), ends_early, constant_in_span, stationary, nonnegative)

    def _use_linear_features(self, choice: object, bounds: MeshBounds | None) -> None:
        if not is_linear(choice):
            raise bad_value("env.state_features", choice, "linear, or left out")
        self.__mesh_bounds = self.__mesh_bounds if bounds is None else bounds
        self.__linear = linear_features(self.observation_space, int(vars(self.action_space)["n"]), self.__mesh_bounds)
        self.__default_features = None
        vars(self).pop("_public_task", None)

    def __choose_features(self, actions: int) -> None:
        """Where nothing was asked for, value iteration gets a default mesh, and a batched method the coordinates."""
        space = self.observation_space
        self.__mesh = self._default_mesh(self.__mesh_bounds)
        if is_bounded_box(space) or (isinstance(space, gymnasium.spaces.Box) and self.__mesh_bounds is not None):
            self.__default_features = linear_features(space, actions, self.__mesh_bounds)
        elif self.__mesh is None:
            raise self.__no_features()

    def _default_mesh(self, bounds: MeshBounds | None) -> Mesh | None:
        return default_mesh(self.observation_space, bounds)

    def features(self, observations: Observations) -> Floats:
        """phi(s, a) for n observations and every action, as (n, A, d)."""
        features = self._feature_map()
        return features(observations).dense(features.dimension) * (
            features.bound if callable(features.source) else self.__bound
        )

    def state_features(self, observations: Observations) -> Floats:
        """x(s) for n observations, as (n, p). phi(s, a) is then x(s) in the a-th of A blocks."""
        raise NotImplementedError

    def __defines(self, name: str) -> bool:
        return getattr(getattr(self, name), "__func__", None) is not getattr(LinearMDP, name)

    def __no_features(self) -> InputError:
        return InputError(f"{type(self).__name__} has no features; define features or state_features, or give a mesh.")

    def policy_value(self, policy: Chooser) -> float | None:
        """The expected return of the policy, or None if it is not known. `expected_under` helps to compute it."""
        return None

    def _remembering(self) -> tuple[str, ...]:
        """In words, what carries something from one user to the next."""
        return ()

    def _conditioner(self, features: Features) -> Conditioner | None:
        """A mesh's weights get no map."""
        if isinstance(features.source, Mesh):
            return None
        return Conditioner(features, narrowed(self.observation_space, self.__mesh_bounds))

    def _feature_map(self) -> Features:
        space = self.observation_space
        actions, length = self.__shape
        if self.__linear:
            return self.__linear
        if self.__defines("features"):
            function = Features(self.features, actions, length, False, self.__bound, unseeded(space))
        elif self.__defines("state_features"):
            function = Features(self.state_features, actions, actions * length, True, self.__bound, unseeded(space))
        elif self.__mesh:
            return self.__mesh_features(self.__mesh, actions)
        elif self.__default_features:
            return self.__default_features
        else:
            raise self.__no_features()
        if not isinstance(space, gymnasium.spaces.Discrete):
            return function
        if space.start != 0:
            raise InputError(f"the states start at {space.start}; a LinearMDP must number them from 0.")
        rows = function(np.arange(int(space.n))).rows
        require_some(rows)
        return state_table(rows[:, 0], actions) if function.blocks else table_of(rows)

    @staticmethod
    def __mesh_features(mesh: Mesh, actions: int) -> Features:
        if mesh.size > MAX_DENSE_DIMENSION:
            raise InputError(
                f"env.mesh has {mesh.size} nodes, past the limit of {MAX_DENSE_DIMENSION} for a mesh whose "
                "weights are the features; use fewer nodes, or give state_features."
            )
        return Features(mesh, actions, actions * mesh.size, blocks=True)

    @cached_property
    def _public_task(self) -> Task:
        features = self._feature_map()
        reward_range, ends_early, constant_in_span, stationary, nonnegative = self.__declared
        if isinstance(features.source, Vectors):
            constant_in_span = spans_constant(features)
        elif features.is_data:
            constant_in_span = True
            nonnegative = isinstance(features.source, Mesh)
        offers_mesh = self.horizon > 1 and self.__mesh is None
        return Task(
            horizon=self.horizon,
            reward_range=reward_range,
            ends_early=bool(ends_early),
            centred=bool(constant_in_span),
            stationary=bool(stationary),
            observation_space=unseeded(self.observation_space),
            features=features,
            mesh=self.__mesh,
            nonnegative=bool(nonnegative),
            default_mesh=self._default_mesh(self.__mesh_bounds) if offers_mesh else None,
            remembering_wrappers=self._remembering(),
            default_features=self.__default_features,
            conditioner=self._conditioner(features),
        )


class SampledMDP(LinearMDP):
    """A linear MDP that draws many episodes at once, and so runs on the `batch` engine."""

    _observations: Observations
    _h: int | None = None
    batch_by_default = True

    @abstractmethod
    def draw_starts(self, count: int, rng: np.random.Generator) -> Observations:
        """`count` first observations."""

    @abstractmethod
    def draw_steps(
        self, h: int, observations: Observations, actions: Ints, rng: np.random.Generator
    ) -> tuple[Observations, Floats, Bools]:
        """For each observation and action: the next observation, the reward, and whether the episode ends."""

    def _obstacle_to_batches(self) -> str | None:
        """Why its episodes cannot be drawn side by side after all."""
        if not has_own_play(self, SampledMDP):
            return None
        drawn = gymnasium.Wrapper(self)
        vars(drawn).update(reset=partial(SampledMDP.reset, self), step=partial(SampledMDP.step, self))
        if plays_alike(self, drawn, self.horizon):
            return None
        return f"the step or reset of {type(self).__name__} plays otherwise than its draw_steps and draw_starts"

    def most_side_by_side(self) -> float:
        """The most episodes that `draw_starts` may be asked for."""
        return math.inf

    def regrets(self, observations: Observations, actions: Ints) -> Floats | None:
        """Each action's expected loss against the best one, for a bandit that has no `policy_value`."""
        return None

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Any, dict[str, Any]]:
        super().reset(seed=seed)
        self._observations = self.draw_starts(1, self.np_random)
        self._h = 0
        return self._observation(), {}

    def step(self, action: Any) -> StepResult:
        if self._h is None:
            raise gymnasium.error.ResetNeeded("the episode is over; call reset().")
        actions = np.array([action])
        regrets = self.regrets(self._observations, actions)
        self._observations, rewards, ends = self.draw_steps(self._h, self._observations, actions, self.np_random)
        done = bool(ends[0]) or self._h + 1 == self.horizon
        self._h = None if done else self._h + 1
        info = {"ended": bool(ends[0])} | ({} if regrets is None else {"regret": float(regrets[0])})
        return self._observation(), float(rewards[0]), done, False, info

    def _observation(self) -> Any:
        return from_batch(self.observation_space, self._observations.copy()[0])


def has_own_play(env: LinearMDP, base: type[LinearMDP]) -> bool:
    """Whether its `reset` or its `step` is not that of `base`, which a fast engine stands in for."""
    return any(getattr(getattr(env, name), "__func__", None) is not getattr(base, name) for name in ("reset", "step"))


def unwrap(env: gymnasium.Env[Any, Any]) -> LinearMDP:
    """The linear MDP inside any wrappers."""
    inner = getattr(env, "unwrapped", env)
    if not isinstance(inner, LinearMDP):
        raise InputError(
            f"{type(inner).__name__} declares no features or bounds; "
            'subclass privlsvi.LinearMDP, or use privlsvi.make("Gymnasium", name=..., horizon=...).'
        )
    return inner


def task_of(env: gymnasium.Env[Any, Any]) -> Task:
    """What is public about an environment. It has a private name there, to leave subclasses the plain ones."""
    return unwrap(env)._public_task


def obstacle_to_batches(env: LinearMDP) -> str | None:
    return env._obstacle_to_batches() if isinstance(env, SampledMDP) else None

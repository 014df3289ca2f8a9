"""The base classes of environments whose states need not be finite."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cached_property
from typing import Any

import gymnasium
import numpy as np

from privlsvi.arrays import Bools, Floats, Ints, Observations
from privlsvi.common.errors import InputError
from privlsvi.mdp.features import FeatureTable, table_of
from privlsvi.mdp.functions import FeatureFunction
from privlsvi.mdp.limits import require_count
from privlsvi.mdp.model import Model
from privlsvi.mdp.observations import from_batch
from privlsvi.mdp.problem import Problem, require_reward_range, require_size

Chooser = Callable[[int, Observations], Ints]
StepResult = tuple[Any, float, bool, bool, dict[str, Any]]


class LinearMDP(gymnasium.Env[Any, Any], ABC):
    """A Gymnasium environment with features and declared bounds. Define `features`, `reset` and `step`.

    `ends_early=False` promises that every episode lasts `horizon` steps. `constant_in_span=True`
    promises some w with phi . w = 1 everywhere. Both promises lower the noise. `stationary=True` promises
    that rewards and transitions do not depend on the step, which lets the agent pool the steps' data.
    """

    horizon: int
    model: Model | None = None
    optimal_value: float | None = None
    random_value: float | None = None

    def __init__(
        self,
        *,
        observation_space: gymnasium.Space[Any],
        actions: int,
        horizon: int,
        dimension: int,
        feature_bound: float,
        reward_range: tuple[float, float],
        ends_early: bool = True,
        constant_in_span: bool = False,
        stationary: bool = False,
    ) -> None:
        require_size(horizon, dimension)
        require_count("actions", actions)
        if not (np.ndim(feature_bound) == 0 and np.isreal(feature_bound) and 0 < feature_bound < math.inf):
            raise InputError(f"feature_bound is {feature_bound!r}; it must be positive and finite.")
        self.observation_space = observation_space
        self.action_space = gymnasium.spaces.Discrete(actions)
        self.horizon = horizon
        # Private names, so that a subclass is free to use the obvious ones.
        self.__shape = (actions, dimension)
        self.__bound = feature_bound
        self.__declared = (require_reward_range(reward_range), ends_early, constant_in_span, stationary)

    @abstractmethod
    def features(self, observations: Observations) -> Floats:
        """phi(s, a) for n observations and every action, as (n, A, d)."""

    def policy_value(self, policy: Chooser) -> float | None:
        """The expected return of `policy(h, observations) -> actions`, or None if it is not known."""
        return None

    def _feature_map(self) -> FeatureTable | FeatureFunction:
        space = self.observation_space
        function = FeatureFunction(self.features, space, *self.__shape, self.__bound)
        if not isinstance(space, gymnasium.spaces.Discrete):
            return function
        if space.start != 0:
            raise InputError(f"the states start at {space.start}; a LinearMDP must number them from 0.")
        return table_of(function(np.arange(space.n)))

    @cached_property
    def _problem(self) -> Problem:
        features, (reward_range, ends_early, constant_in_span, stationary) = self._feature_map(), self.__declared
        if isinstance(features, FeatureTable):
            constant_in_span = features.spans_constant
        promises = (bool(ends_early), bool(constant_in_span), bool(stationary))
        return Problem(self.horizon, reward_range, *promises, self.observation_space, features)


class SampledMDP(LinearMDP):
    """A linear MDP that draws many episodes at once, and so runs on the `batch` engine."""

    _observations: Observations
    _h: int | None = None

    @abstractmethod
    def draw_starts(self, count: int, rng: np.random.Generator) -> Observations:
        """`count` first observations."""

    @abstractmethod
    def draw_steps(
        self, h: int, observations: Observations, actions: Ints, rng: np.random.Generator
    ) -> tuple[Observations, Floats, Bools]:
        """For each observation and action: the next observation, the reward, and whether the episode ends."""

    def regrets(self, observations: Observations, actions: Ints) -> Floats | None:
        """Each action's expected loss against the best one, for a bandit that has no `policy_value`."""
        return None

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Any, dict[str, Any]]:
        super().reset(seed=seed)
        self._observations, self._h = self.draw_starts(1, self.np_random), 0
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


def unwrap(env: gymnasium.Env[Any, Any]) -> LinearMDP:
    """The linear MDP inside any wrappers."""
    if not isinstance(inner := getattr(env, "unwrapped", env), LinearMDP):
        raise InputError(
            f"{type(inner).__name__} declares no features or bounds; "
            'subclass privlsvi.LinearMDP, or use privlsvi.make("Gymnasium", name=..., horizon=...).'
        )
    return inner


def problem_of(env: gymnasium.Env[Any, Any]) -> Problem:
    """What is public about an environment. It has a private name there, to leave subclasses the plain ones."""
    return unwrap(env)._problem

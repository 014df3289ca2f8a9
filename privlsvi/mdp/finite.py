"""Finite MDPs: give the arrays, get Gymnasium, exact regret and every engine."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import ArrayLike

from privlsvi.core.arrays import Floats, Observations
from privlsvi.core.errors import InputError, warn
from privlsvi.mdp.agreement import disagreement
from privlsvi.mdp.base import Chooser, LinearMDP, StepResult, has_own_play, task_of
from privlsvi.mdp.dense import dense_model, numbers
from privlsvi.mdp.model import Model
from privlsvi.problem.features import Features, largest_norm, normalised, state_table, table_of, tabular
from privlsvi.problem.matrices import Vectors
from privlsvi.problem.policy import Policy
from privlsvi.problem.task import require_reward_range, require_size


def thresholds(probabilities: Floats) -> Floats:
    """Running sums along the last axis. Those that reach the total become 1.5, which no draw passes."""
    sums = probabilities.cumsum(axis=-1)
    return np.where(sums >= sums[..., -1:], 1.5, sums)


class FiniteMDP(LinearMDP):
    """A finite MDP with a known model. It is stationary, and its steps can be pooled, if no array has an axis H.

    transitions: [S, A, S], or [H, S, A, S] if they depend on the step; or, as MDP toolboxes give them, [A, S, S] or a
        sparse [S, S] for each action. If A = S, a dense array is read as [S, A, S]. With H = 1 it may be None.
    rewards: mean rewards, [S, A] or [H, S, A].
    reward_range: bounds every reward that can be reached. The noise grows with its width.
    features: [S, A, d]; one-hot if None. Their largest norm is the feature bound.
    state_features: in their place, [S, p], which each action puts in a block of its own.
    feature_bound: a bound on the norm of either, if it is not to be the largest norm.
    start: a state, or a distribution [S].
    terminal_states: a list of states, or a boolean mask [S]. Entering one ends the episode.
    bernoulli_rewards: pay one end of `reward_range` or the other, with the given mean.
    """

    model: Model
    __bound: float
    _h: int | None = None

    def __init__(
        self,
        transitions: ArrayLike | None = None,
        rewards: ArrayLike | None = None,
        *,
        horizon: int,
        features: ArrayLike | None = None,
        state_features: ArrayLike | None = None,
        feature_bound: float | None = None,
        start: ArrayLike = 0,
        terminal_states: Iterable[int] | int = (),
        reward_range: tuple[float, float] = (0.0, 1.0),
        bernoulli_rewards: bool = False,
    ) -> None:
        require_size(horizon, 1)
        reward_range = require_reward_range(reward_range)
        if isinstance(terminal_states, Iterator):
            terminal_states = tuple(terminal_states)
        model, stationary, ends_early = dense_model(
            transitions, rewards, horizon, start, terminal_states, reward_range, bernoulli_rewards
        )
        self._adopt(model, reward_range, ends_early, stationary, features, state_features, feature_bound)

    def _adopt(
        self,
        model: Model,
        reward_range: tuple[float, float],
        ends_early: bool,
        stationary: bool,
        features: ArrayLike | None = None,
        state_features: ArrayLike | None = None,
        bound: float | None = None,
    ) -> None:
        horizon, states, actions, _ = model.probabilities.shape
        self._table: Features
        if features is not None and state_features is not None:
            raise InputError("features and state_features are both given; keep one.")
        if features is not None:
            given = numbers("features", features, (states, actions, "d"))
            self._table = table_of(given)
        elif state_features is not None:
            given = numbers("state_features", state_features, (states, "p"))
            self._table = state_table(given, actions)
        else:
            self._table = tabular(states, actions)
            given = np.ones(1)
        self._tabular = features is None and state_features is None
        if self._tabular and bound is not None:
            warn("feature_bound has no effect, since neither features nor state_features is given; remove it.")
        largest = largest_norm(given)
        self.__bound = largest if bound is None or self._tabular else bound
        LinearMDP.__init__(
            self,
            observation_space=gymnasium.spaces.Discrete(states),
            actions=actions,
            horizon=horizon,
            dimension=self._table.dimension,
            feature_bound=self.__bound,
            reward_range=reward_range,
            ends_early=ends_early,
            stationary=stationary,
        )
        self.model = model
        self.optimal_value, self.random_value = model.reference_values
        self._start_thresholds = thresholds(model.start).tolist()
        self._rows: dict[tuple[int, int, int], tuple[list[float], list[tuple[int, float, bool]]]] = {}

    def features(self, observations: Observations) -> Floats:
        return self._table(observations).dense(self._table.dimension)

    def _feature_map(self) -> Features:
        unchanged = type(self).features is FiniteMDP.features
        if unchanged and self._table.blocks and isinstance(table := self._table.source, Vectors):
            return state_table(normalised(table.rows[:, 0], self.__bound), self._table.actions)
        return self._table if unchanged and self._tabular else super()._feature_map()

    @cached_property
    def _disagreement(self) -> str | None:
        """How `reset` and `step` are seen to differ from the model, which regret and the fast engines read."""
        if not has_own_play(self, FiniteMDP):
            return None
        return disagreement(self.model, lambda seed: self.reset(seed=seed)[0], self.step, task_of(self).stationary)

    def policy_value(self, policy: Chooser) -> float:
        if not (
            isinstance(policy, Policy) and policy.horizon
        ):  # Any function will do, or a policy that was never played.
            states = np.arange(self.model.states)
            if getattr(policy, "randomised", False):
                policy = Policy(probabilities=[policy.probabilities(h, states) for h in range(self.horizon)])  # type: ignore[attr-defined]
            else:
                policy = Policy([policy(h, states) for h in range(self.horizon)])
        return self.model.policy_value(policy)

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Any, dict[str, Any]]:
        super().reset(seed=seed)
        self._h = 0
        self._state = bisect_right(self._start_thresholds, self.np_random.random())
        return self._state, {}

    def step(self, action: Any) -> StepResult:
        if self._h is None:
            raise gymnasium.error.ResetNeeded("the episode is over; call reset().")
        key = (self._h, self._state, int(action))
        row = self._rows.get(key)
        if row is None:
            if not self.action_space.contains(key[2]):
                raise gymnasium.error.InvalidAction(f"action {action} is not in {self.action_space}.")
            model = self.model
            columns = (model.next_states[key].tolist(), model.rewards[key].tolist(), model.ends[key].tolist())
            row = self._rows[key] = thresholds(model.probabilities[key]).tolist(), list(zip(*columns, strict=True))
        limits, outcomes = row
        self._state, reward, ended = outcomes[bisect_right(limits, self.np_random.random())]
        done = ended or self._h + 1 == self.horizon
        self._h = None if done else self._h + 1
        return self._state, reward, done, False, {"ended": ended}


def require_own_model(env: LinearMDP) -> None:
    if isinstance(env, FiniteMDP) and env._disagreement:
        raise InputError(
            f"the step or reset of {type(env).__name__} disagrees with its model: {env._disagreement}. Regret and the "
            "fast engines follow the model, so put the change into its arrays, or subclass LinearMDP."
        )

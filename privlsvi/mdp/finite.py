"""Finite MDPs: give the arrays, get Gymnasium, exact regret and every engine."""

from bisect import bisect_right
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import ArrayLike

from privlsvi.arrays import Floats, Observations
from privlsvi.mdp.base import Chooser, LinearMDP, StepResult
from privlsvi.mdp.features import FeatureTable, table_of, tabular
from privlsvi.mdp.functions import FeatureFunction
from privlsvi.mdp.model import Model
from privlsvi.mdp.policies import Policy
from privlsvi.mdp.problem import require_reward_range, require_size
from privlsvi.mdp.tables import dense_model, numbers


def thresholds(probabilities: Floats) -> Floats:
    """Running sums along the last axis. Those that reach the total become 1.5, which no draw passes."""
    sums = probabilities.cumsum(axis=-1)
    return np.where(sums >= sums[..., -1:], 1.5, sums)


class FiniteMDP(LinearMDP):
    """A finite MDP with a known model.

    transitions: [S, A, S], or [H, S, A, S] if they depend on the step; or a sparse [S, S] for each action.
    rewards: mean rewards, [S, A] or [H, S, A], inside `reward_range`.
    features: [S, A, d]; one-hot if None. Their largest norm is the feature bound.
    start: a state, or a distribution [S].
    terminal_states: entering one ends the episode.
    bernoulli_rewards: pay one end of `reward_range` or the other, with the given mean.
    """

    model: Model
    _h: int | None = None

    def __init__(
        self,
        transitions: ArrayLike,
        rewards: ArrayLike,
        *,
        horizon: int,
        features: ArrayLike | None = None,
        start: ArrayLike = 0,
        terminal_states: tuple[int, ...] = (),
        reward_range: tuple[float, float] = (0.0, 1.0),
        bernoulli_rewards: bool = False,
    ) -> None:
        require_size(horizon, 1)
        reward_range, terminal_states = require_reward_range(reward_range), tuple(terminal_states)
        model, stationary = dense_model(
            transitions, rewards, horizon, start, terminal_states, reward_range, bernoulli_rewards
        )
        self._adopt(model, features, reward_range, bool(terminal_states), stationary)

    def _adopt(
        self,
        model: Model,
        features: ArrayLike | None,
        reward_range: tuple[float, float],
        ends_early: bool,
        stationary: bool,
    ) -> None:
        horizon, states, actions, _ = model.probabilities.shape
        given = None if features is None else numbers("features", features, (states, actions, "d"))
        self._table = tabular(states, actions) if given is None else table_of(given)
        self._tabular = given is None
        LinearMDP.__init__(
            self,
            observation_space=gymnasium.spaces.Discrete(states),
            actions=actions,
            horizon=horizon,
            dimension=self._table.dimension,
            feature_bound=1 if given is None else float(np.linalg.norm(given, axis=-1).max()),
            reward_range=reward_range,
            ends_early=ends_early,
            stationary=stationary,
        )
        self.model = model
        self.optimal_value, self.random_value = model.reference_values
        self._start_thresholds = thresholds(model.start).tolist()
        self._rows: dict[tuple[int, int, int], tuple[list[float], list[tuple[int, float, bool]]]] = {}

    def features(self, observations: Observations) -> Floats:
        return self._table(observations)

    def _feature_map(self) -> FeatureTable | FeatureFunction:
        unchanged = self._tabular and type(self).features is FiniteMDP.features
        return self._table if unchanged else super()._feature_map()

    def policy_value(self, policy: Chooser) -> float:
        if isinstance(policy, Policy) and policy.actions is not None:
            return self.model.policy_value(policy.actions)
        states = np.arange(self.model.states)
        return self.model.policy_value(np.array([policy(h, states) for h in range(self.horizon)]))

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Any, dict[str, Any]]:
        super().reset(seed=seed)
        self._h, self._state = 0, bisect_right(self._start_thresholds, self.np_random.random())
        return self._state, {}

    def step(self, action: Any) -> StepResult:
        if self._h is None:
            raise gymnasium.error.ResetNeeded("the episode is over; call reset().")
        key = (self._h, self._state, int(action))
        if key not in self._rows:
            if not self.action_space.contains(key[2]):
                raise gymnasium.error.InvalidAction(f"action {action} is not in {self.action_space}.")
            model = self.model
            columns = (model.next_states[key].tolist(), model.rewards[key].tolist(), model.ends[key].tolist())
            self._rows[key] = thresholds(model.probabilities[key]).tolist(), list(zip(*columns, strict=True))
        limits, outcomes = self._rows[key]
        self._state, reward, ended = outcomes[bisect_right(limits, self.np_random.random())]
        done = ended or self._h + 1 == self.horizon
        self._h = None if done else self._h + 1
        return self._state, reward, done, False, {"ended": ended}

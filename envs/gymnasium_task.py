from typing import Any

import gymnasium
import numpy as np
from gymnasium.spaces import Box, Discrete

from privlsvi import FiniteMDP, InputError, LinearMDP
from privlsvi.arrays import Floats, Observations
from privlsvi.common.userfiles import load_object
from privlsvi.mdp.base import StepResult
from privlsvi.mdp.features import FeatureTable, table_of, tabular
from privlsvi.mdp.functions import FeatureFunction
from privlsvi.mdp.gymtable import checked_model, has_table
from privlsvi.mdp.gymtask import PairFeatures, Task, make_task
from privlsvi.mdp.limits import require_table
from privlsvi.mdp.parameters import Count
from privlsvi.mdp.problem import require_reward_range, require_rewards

__all__ = ["Gymnasium"]


def Gymnasium(
    name: str,
    horizon: Count,
    kwargs: dict[str, Any] | None = None,
    reward_range: tuple[float, float] | None = None,
    features: str | PairFeatures | None = None,
    feature_bound: float | None = None,
    use_table: bool = True,
    ignore_mask: bool | None = None,
) -> LinearMDP:
    """Any Gymnasium task with discrete actions, cut off after `horizon` steps.

    Observations that can be counted through get one-hot features. Others need `features`, a function
    (observation, action) -> vector or its "my_file.py:name", and `feature_bound`. A task with a transition
    table `P` and an `initial_state_distrib` gets exact regret and every engine; any other needs `reward_range`.
    Termination and truncation both end the episode, the task's own time limit included. A task that masks
    actions is refused unless `ignore_mask`, which is the default for Taxi alone: its masked actions are legal.

    Source: whatever `gymnasium.make(name, **kwargs)` builds.
    """
    inner = make_task(name, kwargs or {})
    if ignore_mask is None:
        ignore_mask = type(inner.unwrapped).__module__ == "gymnasium.envs.toy_text.taxi"
    task = Task(name, inner, horizon, load_object(features) if isinstance(features, str) else features, not ignore_mask)
    require_table(horizon, task.states, len(task.actions))
    table = task.feature_table()
    env: LinearMDP
    if use_table and has_table(task):
        env = _Tabled(task, table, reward_range)
    elif reward_range is None:
        raise InputError(f"env.reward_range is missing; {name} is run without a table, so give [low, high].")
    elif task.states:
        env = _FiniteStates(task, table, reward_range)
    elif feature_bound is None:
        raise InputError("env.feature_bound is missing; give the largest norm that a feature can have.")
    else:
        env = _FeatureMatrices(task, feature_bound, reward_range)
    task.warn_if_unseeded()
    task.forget_seed()
    return env


class _ThroughTask(LinearMDP):
    """Steps go through the original environment, even where its table is known."""

    task: Task

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Any, dict[str, Any]]:
        gymnasium.Env.reset(self, seed=seed)
        return self.task.reset(seed, options), {}

    def step(self, action: Any) -> StepResult:
        return self.task.step(int(action))

    def close(self) -> None:
        self.task.inner.close()


class _FeatureMatrices(_ThroughTask):
    def __init__(self, task: Task, bound: float, reward_range: tuple[float, float]) -> None:
        self.task = task
        actions, dimension = task.reset(0).shape
        super().__init__(
            observation_space=Box(-bound, bound, (actions, dimension), np.float64),
            actions=actions,
            horizon=task.horizon,
            dimension=dimension,
            feature_bound=bound,
            reward_range=reward_range,
        )

    features = staticmethod(np.asarray)  # type: ignore[assignment]


class _FiniteStates(_ThroughTask):
    def __init__(self, task: Task, table: Floats | None, reward_range: tuple[float, float]) -> None:
        self.task, self._tabular = task, table is None
        self._table = tabular(task.states, len(task.actions)) if table is None else table_of(table)
        super().__init__(
            observation_space=Discrete(task.states),
            actions=len(task.actions),
            horizon=task.horizon,
            dimension=self._table.dimension,
            feature_bound=1 if table is None else float(np.linalg.norm(table, axis=-1).max()),
            reward_range=reward_range,
        )

    def features(self, observations: Observations) -> Floats:
        return self._table(observations)

    def _feature_map(self) -> FeatureTable | FeatureFunction:
        return self._table if self._tabular else super()._feature_map()


class _Tabled(_ThroughTask, FiniteMDP):
    def __init__(self, task: Task, table: Floats | None, reward_range: tuple[float, float] | None) -> None:
        self.task = task
        model, stationary = checked_model(task)
        listed = model.rewards[0][model.probabilities[0] > 0]
        reward_range = require_reward_range(reward_range or (listed.min(), listed.max()))
        require_rewards(model.rewards[(model.probabilities > 0) & model.reachable()[..., None, None]], reward_range)
        self._adopt(model, table, reward_range, True, stationary)

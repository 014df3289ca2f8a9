"""A Gymnasium task as a linear MDP: with its table, with counted states, or with continuous ones."""

from functools import cached_property
from typing import Any

import gymnasium
import numpy as np
from gymnasium.spaces import Box, Discrete

from privlsvi.core.arrays import Bools, Floats, Ints, Observations
from privlsvi.core.errors import InputError
from privlsvi.mdp.base import LinearMDP, SampledMDP, StepResult
from privlsvi.mdp.finite import FiniteMDP
from privlsvi.mdp.gymnasium.copies import Copies, VectorCopies, faithful_copies
from privlsvi.mdp.gymnasium.model import checked_model
from privlsvi.mdp.gymnasium.task import EachPair, GymnasiumTask, PairFeatures
from privlsvi.mdp.gymnasium.wrappers import remembering_wrappers
from privlsvi.problem.conditioning import Conditioner
from privlsvi.problem.features import Features, largest_norm, tabular
from privlsvi.problem.mesh import MeshBounds
from privlsvi.problem.observations import from_batch
from privlsvi.problem.policy import Policy
from privlsvi.problem.task import repeated_range, require_reward_range, require_rewards


class GymnasiumMDP(LinearMDP):
    """Steps go through the original environment, even where its table is known."""

    task: GymnasiumTask

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Any, dict[str, Any]]:
        gymnasium.Env.reset(self, seed=seed)
        return self.task.reset(seed, options), {}

    def step(self, action: Any) -> StepResult:
        return self.task.step(int(action))

    def _default_mesh(self, bounds: MeshBounds | None) -> None:
        return None

    def _remembering(self) -> tuple[str, ...]:
        known = [f"the wrapper {name}" for name in remembering_wrappers(self.task.inner)]
        return tuple(filter(None, [*known, self.task.remembering]))

    def task_action(self, policy: Policy, h: int, observation: Any) -> int:
        """The task's own action that `policy` takes at step h, on one of the task's own observations."""
        return self.task.actions[policy.action(h, self.task.convert(observation))]

    def close(self) -> None:
        self.task.inner.close()


class TaskWithModel(GymnasiumMDP, FiniteMDP):
    _disagreement = None  # `checked_model` has compared them.

    def __init__(self, task: GymnasiumTask, table: Floats | None, reward_range: tuple[float, float] | None) -> None:
        self.task = task
        model, stationary = checked_model(task)
        possible = model.probabilities[0] > 0
        listed = model.rewards[0][possible]
        reward_range = require_reward_range(reward_range or (listed.min(), listed.max()))
        require_rewards(model.rewards[0][possible & model.reachable().max(axis=0)[:, None, None]], reward_range)
        self._adopt(model, reward_range, True, stationary, features=table)


class TaskWithoutModel(GymnasiumMDP, SampledMDP):
    """On the batch engine it steps copies of the task, and so keeps track of those that have not ended."""

    def __init__(self, task: GymnasiumTask, **declared: Any) -> None:
        self.task = task
        self.batch_by_default = task.raw or task.repeat > 1
        rewards = repeated_range(task.reward_range, task.repeat)
        super().__init__(actions=len(task.actions), horizon=task.horizon, reward_range=rewards, **declared)

    @cached_property
    def _faithful_copies(self) -> Copies | VectorCopies | None:
        return faithful_copies(self.task)

    @property
    def _copies(self) -> Copies | VectorCopies:
        if self._faithful_copies is None:
            raise InputError(f"{self._obstacle_to_batches()}; use the step engine.")
        return self._faithful_copies

    def _obstacle_to_batches(self) -> str | None:
        if remembering := self._remembering():
            return f"each copy of {self.task.name} would have statistics of its own in {remembering[0]}"
        if self._faithful_copies is None:
            return f"copies of {self.task.name} draw layouts of their own, ignore their seeds or share their state"
        return None

    def most_side_by_side(self) -> int:
        return self._copies.most

    def draw_starts(self, count: int, rng: np.random.Generator) -> Observations:
        return self._copies.start(count, rng)

    def draw_steps(
        self, h: int, observations: Observations, actions: Ints, rng: np.random.Generator
    ) -> tuple[Observations, Floats, Bools]:
        return self._copies.step(h, actions)

    def close(self) -> None:
        super().close()
        if vars(self).get("_faithful_copies"):
            self._copies.close()


class CountableTask(TaskWithoutModel):
    def __init__(self, task: GymnasiumTask, table: Floats | None, **declared: Any) -> None:
        self._given = table
        sizes = task.states * len(task.actions) if table is None else table.shape[-1]
        bound = 1 if table is None else largest_norm(table)
        super().__init__(
            task, observation_space=Discrete(task.states), dimension=sizes, feature_bound=bound, **declared
        )

    def features(self, observations: Observations) -> Floats:
        return LinearMDP.features(self, observations) if self._given is None else self._given[observations]

    def _feature_map(self) -> Features:
        return tabular(self.task.states, len(self.task.actions)) if self._given is None else super()._feature_map()


class FeatureMatrixTask(TaskWithoutModel):
    """The observation is the matrix (A, d) of each action's features."""

    features = staticmethod(np.asarray)  # type: ignore[assignment]

    def __init__(self, task: GymnasiumTask, feature_bound: float, **declared: Any) -> None:
        shape = task.reset(0).shape
        space = Box(-feature_bound, feature_bound, shape, np.float64)
        super().__init__(task, observation_space=space, dimension=shape[1], feature_bound=feature_bound, **declared)

    def _conditioner(self, features: Features) -> Conditioner:
        return Conditioner(features, self.task.inner.observation_space, self._converted)

    def _converted(self, observations: Observations) -> Floats:
        return np.array(
            [self.task.convert(from_batch(self.task.inner.observation_space, each)) for each in observations]
        )


class BoxTask(TaskWithoutModel):
    """The observation is the task's own, for a mesh or for features of a batch of them."""

    def __init__(self, task: GymnasiumTask, pairs: PairFeatures | None, of_states: Any, **declared: Any) -> None:
        first = np.array([task.reset(0)] * 2)
        dimension = None
        if pairs:
            self.features = EachPair(pairs, task.actions)  # type: ignore[method-assign]
            dimension = self.features(first).shape[-1]
        elif of_states:
            self.state_features = of_states  # type: ignore[method-assign]
            shape = np.shape(of_states(first))
            if len(shape) != 2:
                raise InputError(f"env.state_features returned shape {shape} for 2 observations; it must be (2, p).")
            dimension = shape[1]
        super().__init__(task, observation_space=task.inner.observation_space, dimension=dimension, **declared)

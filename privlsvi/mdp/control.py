"""Control tasks on arrays, in which each action is held for several of the task's steps."""

from abc import abstractmethod
from typing import ClassVar

import numpy as np
from gymnasium.spaces import Box
from numpy.typing import ArrayLike

from privlsvi.core.arrays import Bools, Floats, Ints, Observations
from privlsvi.mdp.base import SampledMDP
from privlsvi.problem.mesh import Mesh, MeshBounds, MeshSize, mesh_on
from privlsvi.problem.policy import Policy
from privlsvi.problem.task import repeated_range


class ControlTask(SampledMDP):
    """Each of the task's steps pays `REWARD`. The features are the weights of a mesh, or linear ones."""

    REWARD: ClassVar[float]
    DEFAULT_MESH: ClassVar[MeshSize]

    def __init__(
        self,
        space: Box,
        actions: int,
        horizon: int,
        repeat: int,
        mesh: MeshSize | None,
        mesh_bounds: MeshBounds | None,
        state_features: str | None,
    ) -> None:
        super().__init__(
            observation_space=space,
            actions=actions,
            horizon=horizon,
            reward_range=repeated_range((self.REWARD, self.REWARD), repeat),
            stationary=True,
            mesh=mesh,
            mesh_bounds=mesh_bounds,
            state_features=state_features,
        )
        self.repeat = repeat

    def _default_mesh(self, bounds: MeshBounds | None) -> Mesh:
        return mesh_on(self.observation_space, self.DEFAULT_MESH, bounds)

    def task_action(self, policy: Policy, h: int, observation: ArrayLike) -> int:
        """The action that `policy` takes at step h, on an observation of Gymnasium's form of the task."""
        return policy.action(h, observation)

    @abstractmethod
    def advance(self, state: Floats, actions: Ints) -> Bools:
        """Move the coordinates (k, n) on by one of the task's steps, in place. Says which episodes that ended."""

    def draw_steps(
        self, h: int, observations: Observations, actions: Ints, rng: np.random.Generator
    ) -> tuple[Observations, Floats, Bools]:
        state = observations.T.copy()
        last = np.empty(observations.shape)
        steps = np.full(len(actions), float(self.repeat))
        ended = np.zeros(len(actions), dtype=bool)
        for taken in range(1, self.repeat + 1):
            if (now := np.flatnonzero(self.advance(state, actions) > ended)).size:
                last[now] = state.T[now]
                steps[now] = taken
                ended[now] = True
        state.T[ended] = last[ended]
        return state.T, self.REWARD * steps, ended

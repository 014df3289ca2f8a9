import numpy as np
from gymnasium.spaces import Box

from privlsvi import ControlTask, Count, MeshBounds, MeshSize

LEFT_WALL = -1.2
RIGHT_WALL = 0.6
GOAL = 0.5
TOP_SPEED = 0.07
PUSH = 0.001
GRAVITY = 0.0025


class MountainCar(ControlTask):
    """A car too weak to climb the hill, which must first back up the opposite slope.

    The observation is its position and velocity, and the actions push left, not at all, and right. Each of the
    task's steps pays -1 until the goal is reached. An episode has at most `horizon` times `repeat` of them.

    Source: Moore (1990), with the constants of Gymnasium's MountainCar-v0.
    """

    REWARD = -1.0
    DEFAULT_MESH = (8, 8)

    def __init__(
        self,
        mesh: MeshSize | None = None,
        repeat: Count = 8,
        horizon: Count = 25,
        mesh_bounds: MeshBounds | None = None,
        state_features: str | None = None,
    ) -> None:
        space = Box(np.array([LEFT_WALL, -TOP_SPEED]), np.array([RIGHT_WALL, TOP_SPEED]), dtype=np.float64)
        super().__init__(space, 3, horizon, repeat, mesh, mesh_bounds, state_features)

    def draw_starts(self, count: int, rng: np.random.Generator) -> np.ndarray:
        return np.column_stack([rng.uniform(-0.6, -0.4, count), np.zeros(count)])

    def advance(self, state: np.ndarray, actions: np.ndarray) -> np.ndarray:
        position, velocity = state
        velocity += PUSH * (actions - 1) - GRAVITY * np.cos(3 * position)
        np.minimum(np.maximum(velocity, -TOP_SPEED), TOP_SPEED, out=velocity)
        np.minimum(np.maximum(position + velocity, LEFT_WALL), RIGHT_WALL, out=position)
        velocity[(position == LEFT_WALL) & (velocity < 0)] = 0
        return (position >= GOAL) & (velocity >= 0)

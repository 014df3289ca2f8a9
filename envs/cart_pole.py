import math

import numpy as np
from gymnasium.spaces import Box

from privlsvi import ControlTask, Count, MeshBounds, MeshSize

GRAVITY = 9.8
FORCE = 10.0
SECONDS = 0.02
POLE_MASS = 0.1
MASS = 1.1
HALF_LENGTH = 0.5
TRACK = 2.4
TILT = math.radians(12)


class CartPole(ControlTask):
    """A pole to be balanced on a cart, which is pushed left or right.

    The observation is the cart's position and velocity, and the pole's angle and angular velocity. Each of the
    task's steps pays 1, until the pole tilts past 12 degrees or the cart leaves the track. An episode has at most
    `horizon` times `repeat` of them.

    Source: Barto, Sutton and Anderson (1983), with the constants and the Euler steps of Gymnasium's CartPole-v1.
    """

    REWARD = 1.0
    DEFAULT_MESH = (1, 3, 3, 3)

    def __init__(
        self,
        mesh: MeshSize | None = None,
        mesh_bounds: MeshBounds = ((-2.4, 2.4), (-0.5, 0.5), (-0.21, 0.21), (-2, 2)),
        repeat: Count = 4,
        horizon: Count = 125,
        state_features: str | None = None,
    ) -> None:
        largest = np.array([2 * TRACK, np.inf, 2 * TILT, np.inf])
        super().__init__(
            Box(-largest, largest, dtype=np.float64), 2, horizon, repeat, mesh, mesh_bounds, state_features
        )

    def draw_starts(self, count: int, rng: np.random.Generator) -> np.ndarray:
        return rng.uniform(-0.05, 0.05, (count, 4))

    def advance(self, state: np.ndarray, actions: np.ndarray) -> np.ndarray:
        position, velocity, angle, spin = state
        sine = np.sin(angle)
        cosine = np.cos(angle)
        lever = POLE_MASS * HALF_LENGTH / MASS
        push = (2 * FORCE / MASS * actions - FORCE / MASS) + lever * spin * spin * sine
        turn = (GRAVITY * sine - cosine * push) / (4 / 3 * HALF_LENGTH - lever * cosine * cosine)
        state[::2] += SECONDS * state[1::2]
        velocity += SECONDS * (push - lever * turn * cosine)
        spin += SECONDS * turn
        return (np.abs(position) > TRACK) | (np.abs(angle) > TILT)

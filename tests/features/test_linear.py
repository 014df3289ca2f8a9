"""The coordinates of a Box as features."""

import numpy as np
import pytest
from gymnasium.spaces import Box
from support import algorithm

import privlsvi
from privlsvi import InputError, simulate
from privlsvi.mdp.base import task_of

POLE = {"name": "CartPole-v1", "horizon": 20, "reward_range": (1, 1)}
BOUNDS = [(-2, 2), (0, 1), (-1, 1), (-4, 4)]


class Wide(privlsvi.SampledMDP):
    """Twelve coordinates, which no mesh takes. The sign of the first tells the action that pays."""

    def __init__(self):
        super().__init__(observation_space=Box(-1, 1, (12,), np.float64), actions=2, horizon=1, reward_range=(0, 1))

    def draw_starts(self, count, rng):
        return rng.uniform(-1, 1, (count, 12))

    def draw_steps(self, h, observations, actions, rng):
        return observations, 1.0 * (actions == (observations[:, 0] > 0)), False


@pytest.mark.parametrize(("name", "keys"), [("CartPole", {}), ("Gymnasium", POLE)])
def test_coordinates_are_clipped_and_scaled_and_a_constant_follows(name, keys):
    task = task_of(privlsvi.make(name, state_features="linear", mesh_bounds=BOUNDS, **keys))
    features = task.features(np.array([[1, 0.25, 7, -9]])).dense(10)[0]
    assert features[1] * np.sqrt(4 + 1 / 16) == pytest.approx([0] * 5 + [0.5, -0.5, 1, -1, 0.25])
    assert task.stationary


def test_they_are_the_gradients_default_unless_a_mesh_is_named():
    dimensions = [
        algorithm(privlsvi.make("MountainCar", **keys), episodes=9, privacy=None, method=method).task.dimension
        for keys, method in [({}, "gradient"), ({"mesh": 4}, "gradient"), ({}, "soft")]
    ]
    assert dimensions == [9, 48, 192]


def test_a_users_class_with_many_coordinates_learns_under_both_kinds_of_method():
    assert simulate(Wide(), episodes=3000, privacy=None, method="gradient").last_value > 0.85
    with pytest.raises(InputError, match="state_features: linear"):
        simulate(Wide(), episodes=3000, privacy=None, method="soft")
    env = privlsvi.make(f"{__file__}:Wide", state_features="linear")
    assert simulate(env, episodes=3000, privacy=None, method="soft").last_value > 0.85


def test_an_unbounded_box_needs_bounds():
    with pytest.raises(InputError, match=r"give env\.mesh_bounds"):
        privlsvi.make("Gymnasium", state_features="linear", **POLE)

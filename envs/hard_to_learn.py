from itertools import product
from typing import Annotated

import numpy as np
from annotated_types import Ge, Le

from privlsvi import Count, FiniteMDP, InputError, Probability, Seed


class HardToLearn(FiniteMDP):
    """Two states, and 2^bits actions that differ only slightly.

    An action is a vector a in {-1, +1}^bits. From state 0, which pays nothing, it reaches state 1 with
    probability `delta` + <gamma_h, a>. State 1 pays 1 a step and is never left. Each entry of gamma_h is
    +-`gap` / bits, its sign drawn from `instance_seed`. Features are (1, a, 0), scaled, in state 0 and
    (0, 0, 1) in state 1, so d = bits + 2.

    Source: after the lower-bound instance of Zhou, Gu and Szepesvari (2021).
    """

    def __init__(
        self,
        bits: Annotated[int, Ge(1), Le(10)] = 4,
        horizon: Count = 10,
        delta: Probability = 0.1,
        gap: Probability = 0.08,
        instance_seed: Seed = 0,
    ) -> None:
        if gap > min(delta, 1 - delta):
            raise InputError(f"env.gap is {gap}; delta +- gap must be a probability, and env.delta is {delta}.")
        actions = np.array(list(product([-1.0, 1.0], repeat=bits)))
        gamma = gap / bits * np.random.default_rng(instance_seed).choice([-1, 1], (horizon, bits))
        transitions = np.zeros((horizon, 2, len(actions), 2))
        transitions[:, 0, :, 1] = delta + gamma @ actions.T
        transitions[:, 1, :, 1] = 1
        transitions[..., 0] = 1 - transitions[..., 1]
        features = np.zeros((2, len(actions), bits + 2))
        features[0, :, 0] = 0.5**0.5
        features[0, :, 1:-1] = actions / (2 * bits) ** 0.5
        features[1, :, -1] = 1
        rewards = np.repeat([[0.0], [1.0]], len(actions), axis=1)
        super().__init__(transitions, rewards, horizon=horizon, features=features)

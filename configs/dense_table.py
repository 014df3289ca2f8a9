import numpy as np

from privlsvi import FiniteMDP


class DenseTable(FiniteMDP):
    """A random table in which every state can follow every other, with one-hot features."""

    def __init__(self, states: int = 30, actions: int = 3, horizon: int = 10, instance_seed: int = 0) -> None:
        rng = np.random.default_rng(instance_seed)
        transitions = rng.dirichlet(np.ones(states), (states, actions))
        super().__init__(transitions, rng.random((states, actions)), horizon=horizon)

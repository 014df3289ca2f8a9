import numpy as np

from privlsvi import AtLeastTwo, FiniteMDP, Probability, Seed, require_table


class DeepSea(FiniteMDP):
    """An N x N grid in which only always moving right finds the treasure.

    The diver starts top left and sinks one row a step, moving one column left or right. Right costs
    `move_cost` / N, and right in the bottom right corner also pays 1. Which action means right is drawn for
    each cell from `instance_seed`. The row is the step h, so the state is the column and d = 2 N.

    Source: Osband et al. (2020), Behaviour Suite for Reinforcement Learning.
    """

    def __init__(self, size: AtLeastTwo = 8, move_cost: Probability = 0.01, instance_seed: Seed = 0) -> None:
        require_table(size, size, 2, size)
        right = np.random.default_rng(instance_seed).integers(2, size=(size, size))
        goes_right = np.arange(2) == right[..., None]
        columns = np.clip(np.arange(size)[:, None] + np.where(goes_right, 1, -1), 0, size - 1)
        rewards = -move_cost / size * goes_right
        rewards[-1, -1] += goes_right[-1, -1]
        super().__init__(np.eye(size)[columns], rewards, horizon=size, reward_range=(-move_cost / size, 1))

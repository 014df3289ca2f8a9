import numpy as np

from privlsvi import Count, FiniteMDP, Probability, Seed


class LongShot(FiniteMDP):
    """A prize behind a transition that rarely happens, made to defeat an agent whose optimism fades too soon.

    At the start, one action pays half of `chance` for sure. The other pays nothing, and with probability `chance`
    leads to a room that is never left, where one random action pays 1 at every step.

    Source: made for this project.
    """

    def __init__(self, chance: Probability = 0.01, horizon: Count = 10, instance_seed: Seed = 0) -> None:
        risky, paying = np.random.default_rng(instance_seed).integers(2, size=2)
        transitions = np.eye(2)[:, None].repeat(2, axis=1)
        rewards = np.zeros((2, 2))
        transitions[0, risky] = 1 - chance, chance
        rewards[0, 1 - risky] = chance / 2
        rewards[1, paying] = 1
        super().__init__(transitions, rewards, horizon=horizon)

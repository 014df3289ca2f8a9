import numpy as np

from privlsvi import AtLeastTwo, Count, FiniteMDP, Probability, Seed, require_table

ON_TRACK = 0
FALLEN = 1


class CombinationLock(FiniteMDP):
    """One right action at each step, and a decoy for giving up.

    The right actions are drawn from `instance_seed`. Taking all of them pays 1 at the last step. Any other
    action pays `decoy` and leads to a state that pays nothing ever after. Features are one-hot, so
    d = 2 actions.

    Source: after the combination lock of Koenig and Simmons (1993).
    """

    def __init__(
        self, horizon: Count = 10, actions: AtLeastTwo = 3, decoy: Probability = 0.1, instance_seed: Seed = 0
    ) -> None:
        require_table(horizon, 2, actions, 2)
        code = np.random.default_rng(instance_seed).integers(actions, size=horizon)
        steps = np.arange(horizon)
        transitions = np.zeros((horizon, 2, actions, 2))
        transitions[..., FALLEN] = 1
        transitions[steps, ON_TRACK, code] = 1, 0
        rewards = np.zeros((horizon, 2, actions))
        rewards[:, ON_TRACK] = decoy
        rewards[steps, ON_TRACK, code] = steps == horizon - 1
        super().__init__(transitions, rewards, horizon=horizon)

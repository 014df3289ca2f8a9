import numpy as np

from privlsvi import AtLeastTwo, Count, FiniteMDP, Probability, Seed


class DenseLock(FiniteMDP):
    """A combination lock with dense features, which must be explored one step after another.

    The feature of a pair is its distribution over the doors and a pit, so d = doors + 1. Each action of a state goes
    through a door of its own, but for a share `blur` that is spread at random over all doors. At each step one door
    leads on, to a random state, and pays 1 at the last step. The others pay `decoy`, and lead to the pit for good.

    Source: made for this project, in the simplex feature space of Jin, Yang, Wang and Jordan (2020).
    """

    def __init__(
        self,
        states: Count = 20,
        doors: AtLeastTwo = 4,
        horizon: Count = 10,
        blur: Probability = 0.1,
        decoy: Probability = 0.05,
        instance_seed: Seed = 0,
    ) -> None:
        rng = np.random.default_rng(instance_seed)
        own = np.eye(doors)[rng.permuted(np.tile(np.arange(doors), (states, 1)), axis=1)]
        features = np.zeros((states + 1, doors, doors + 1))  # The last state and the last coordinate are the pit.
        features[:-1, :, :-1] = (1 - blur) * own + blur * rng.dirichlet(np.ones(doors), (states, doors))
        features[-1, :, -1] = 1
        steps, code = np.arange(horizon), rng.integers(doors, size=horizon)
        successors = np.zeros((horizon, doors + 1, states + 1))
        successors[..., -1] = 1
        successors[steps, code] = np.append(np.full(states, 1 / states), 0)
        pays = np.tile(np.append(np.full(doors, decoy), 0), (horizon, 1))
        pays[steps, code] = steps == horizon - 1
        transitions = np.einsum("sad,hdt->hsat", features, successors)
        super().__init__(transitions, np.einsum("sad,hd->hsa", features, pays), horizon=horizon, features=features)

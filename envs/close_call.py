from typing import Annotated

import numpy as np
from annotated_types import Ge, Le

from privlsvi import AtLeastTwo, Count, FiniteMDP, Seed


class CloseCall(FiniteMDP):
    """Arms that pay 0 or 1 with nearly the same chance, made to defeat an agent that settles too soon.

    One random arm has the mean 0.5 + `gap`, and the others 0.5.

    Source: the lower-bound instance of Auer, Cesa-Bianchi, Freund and Schapire (2002).
    """

    def __init__(
        self,
        gap: Annotated[float, Ge(0), Le(0.5)] = 0.001,
        actions: AtLeastTwo = 2,
        horizon: Count = 1,
        instance_seed: Seed = 0,
    ) -> None:
        means = np.full((1, actions), 0.5)
        means[0, np.random.default_rng(instance_seed).integers(actions)] += gap
        super().__init__(np.ones((1, actions, 1)), means, horizon=horizon, bernoulli_rewards=True)

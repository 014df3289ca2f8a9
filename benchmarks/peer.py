"""Times rlberry-scool's LSVI-UCB on the 6-state RiverSwim. `speed.py --peer` runs it in a venv of its own.

It replans after every episode, without privacy, and shares one matrix between steps, so it is a peer for speed only.

    python3 -m venv ../peer
    ../peer/bin/pip install --no-deps rlberry-scool==0.7.3 rlberry==0.7.3 adastop gymnasium==0.29.1
    ../peer/bin/pip install numpy scipy pandas matplotlib seaborn numba dill tqdm pyyaml joblib click docopt
    ../peer/bin/pip install cloudpickle farama-notifications typing_extensions
    python benchmarks/speed.py bare --peer ../peer/bin/python
"""

import json
import sys
import time
from typing import Any

import numpy as np
from rlberry.envs.finite_mdp import FiniteMDP
from rlberry_scool.agents.linear import LSVIUCBAgent

STATES, HORIZON = 6, 20


class OneHot:
    shape = (2 * STATES,)
    _rows = np.eye(2 * STATES)

    def map(self, observation: int, action: int) -> Any:
        return self._rows[2 * observation + action]


def main(episodes: int) -> None:
    # privlsvi is not installed in the peer's venv, so the river is spelt out here.
    transitions, rewards = np.zeros((STATES, 2, STATES)), np.zeros((STATES, 2))
    transitions[:, 0] = np.eye(STATES, k=-1)
    transitions[:, 1] = 0.05 * np.eye(STATES, k=-1) + 0.6 * np.eye(STATES) + 0.35 * np.eye(STATES, k=1)
    transitions[0, 0, 0] = 1
    transitions[0, 1, :2] = transitions[-1, 1, -2:] = 0.4, 0.6
    rewards[0, 0], rewards[-1, 1] = 0.005, 1
    agent = LSVIUCBAgent(FiniteMDP(rewards, transitions), horizon=HORIZON, feature_map_fn=lambda env: OneHot(), gamma=1)
    agent.fit(2)  # Any compilation happens here, outside the time.
    agent.reset()
    started = time.perf_counter()
    agent.fit(episodes)
    print(json.dumps({"rate": episodes / (time.perf_counter() - started)}))


if __name__ == "__main__":
    main(int(sys.argv[1]))

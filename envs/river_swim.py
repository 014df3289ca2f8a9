import numpy as np

from privlsvi import AtLeastTwo, Count, FiniteMDP, require_table

LEFT = 0
RIGHT = 1


class RiverSwim(FiniteMDP):
    """A chain with a small reward at the start and a large one against the current.

    Left always succeeds, and pays 0.005 in the first state. Right moves forward, stays or slips back
    with probabilities 0.35, 0.6, 0.05; in the first state it moves or stays with 0.6, 0.4, and in the
    last it pays 1 and stays or slips with 0.6, 0.4. Features are one-hot, so d = 2 states.

    Source: Strehl and Littman (2008), in the episodic form of Osband, Russo and Van Roy (2013).
    """

    def __init__(self, states: AtLeastTwo = 6, horizon: Count = 20) -> None:
        require_table(states, 2, states)
        transitions = np.zeros((states, 2, states))
        transitions[np.arange(states), LEFT, np.maximum(np.arange(states) - 1, 0)] = 1
        for state in range(1, states - 1):
            transitions[state, RIGHT, state - 1 : state + 2] = 0.05, 0.6, 0.35
        transitions[0, RIGHT, :2] = transitions[-1, RIGHT, -2:] = 0.4, 0.6
        rewards = np.zeros((states, 2))
        rewards[0, LEFT] = 0.005
        rewards[-1, RIGHT] = 1
        super().__init__(transitions, rewards, horizon=horizon)

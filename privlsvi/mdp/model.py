"""The true model of a finite MDP, and exact values by dynamic programming. No agent sees it."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from privlsvi.core.arrays import Bools, Floats, Ints
from privlsvi.core.errors import InputError
from privlsvi.problem.policy import Policy


def held(array: NDArray[Any]) -> NDArray[Any]:
    """The array without the repeats of broadcasting, such as those of a stationary model over its steps."""
    return array[tuple(slice(None) if stride else slice(1) for stride in array.strides)]


@dataclass(frozen=True)
class Model:
    """For each (h, s, a), O outcomes: arrays (H, S, A, O) of probability, next state, reward and end."""

    probabilities: Floats
    next_states: Ints
    rewards: Floats
    ends: Bools
    start: Floats  # (S,)

    def __post_init__(self) -> None:
        if not 0 <= held(self.next_states).min() <= held(self.next_states).max() < self.states:
            raise InputError(f"the model has a next state outside its observation_space of {self.states} states.")

    @property
    def states(self) -> int:
        return len(self.start)

    def action_values(self, h: int, next_values: Floats) -> Floats:
        """Q_h (S, A) from V_{h+1} (S,)."""
        future = next_values.take(self.next_states[h])
        future[self.ends[h]] = 0
        future += self.rewards[h]
        future *= self.probabilities[h]
        return future.sum(axis=-1)

    def under(self, actions: Ints) -> tuple[Floats, Ints, Floats]:
        """Probabilities, successors and rewards (H, S, O) under actions (H, S). Successor S is the end."""
        chosen = (np.arange(len(actions))[:, None], np.arange(self.states), actions)
        successors = np.where(self.ends[chosen], self.states, self.next_states[chosen])
        return self.probabilities[chosen], successors, self.rewards[chosen]

    def mixed(self, table: Floats) -> tuple[Floats, Ints, Floats]:
        """The same under probabilities (H, S, A), as (H, S, A O): each outcome of each action."""
        probabilities = table[..., None] * self.probabilities
        return probabilities.reshape(*table.shape[:2], -1), *self._of_every_action

    @cached_property
    def _of_every_action(self) -> tuple[Ints, Floats]:
        shape = (*self.ends.shape[:2], -1)
        return np.where(self.ends, self.states, self.next_states).reshape(shape), self.rewards.reshape(shape)

    def played(self, policy: Policy) -> tuple[Floats, Ints, Floats]:
        return self.under(np.asarray(policy.actions)) if policy.chances is None else self.mixed(policy.chances)

    def best_actions(self, rewards: Floats | None = None) -> Ints:
        """An optimal policy (H, S), for the model's rewards or for others (S, A)."""
        model = self if rewards is None else replace(self, rewards=np.broadcast_to(rewards[..., None], self.ends.shape))
        values = np.zeros(self.states)
        actions = []
        for h in reversed(range(len(self.probabilities))):
            q = model.action_values(h, values)
            values = q.max(axis=1)
            actions.append(q.argmax(axis=1))
        return np.array(actions[::-1])

    def reachable(self) -> Bools:
        """(H, S): whether some policy can be in each state at each step."""
        reached = np.zeros(self.ends.shape[:2], dtype=bool)
        reached[0] = self.start > 0
        for h, here in enumerate(reached[:-1]):
            reached[h + 1, self.next_states[h, here][(self.probabilities[h, here] > 0) & ~self.ends[h, here]]] = True
        return reached

    def policy_value(self, policy: Policy) -> float:
        """Its expected return."""
        probabilities, successors, rewards = self.played(policy)
        values = np.zeros(self.states + 1)
        for h in reversed(range(len(probabilities))):
            np.vecdot(probabilities[h], rewards[h] + values.take(successors[h]), out=values[:-1])
        return float(self.start @ values[:-1])

    @cached_property
    def reference_values(self) -> tuple[float, float]:
        """The expected returns of the best policy and of uniformly random actions."""
        best = uniform = np.zeros(self.states)
        for h in reversed(range(len(self.probabilities))):
            best = self.action_values(h, best).max(axis=1)
            uniform = self.action_values(h, uniform).mean(axis=1)
        return float(self.start @ best), float(self.start @ uniform)

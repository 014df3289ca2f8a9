"""A policy's expected return, from an environment that may know of deterministic policies only."""

from typing import Any

import numpy as np

from privlsvi.arrays import Ints
from privlsvi.common.errors import warn
from privlsvi.mdp.base import LinearMDP
from privlsvi.policies.policy import Policy

_DRAWS = 32


def expected_return(env: LinearMDP, policy: Policy) -> float | None:
    """Exact, unless the environment's `policy_value` asks a randomised policy for its actions.

    It then gets drawn actions, in place of the most likely ones, and the mean of several answers is unbiased.
    """
    if not policy.representation.randomised:
        return env.policy_value(policy)
    drawn = _Drawn(policy)
    first = env.policy_value(drawn)
    if first is None or not drawn.was_called:
        return first
    warn(
        f"{type(env).__name__}.policy_value asks a randomised policy for its actions, so regret is the mean of "
        f"{_DRAWS} draws of them; for exact regret, weigh the actions by policy.probabilities(h, observations)."
    )
    return float(np.mean([first, *(env.policy_value(drawn) or 0.0 for _ in range(_DRAWS - 1))]))


class _Drawn(Policy):
    def __init__(self, policy: Policy) -> None:
        vars(self).update(vars(policy))
        self._rng = np.random.default_rng(0)
        self.was_called = False

    def __call__(self, h: int, observations: Any) -> Ints:
        self.was_called = True
        return self.sample(h, observations, self._rng)

    def action(self, h: int, observation: Any) -> int:
        return int(self(h, [observation])[0])

    @property
    def actions(self) -> Ints | None:  # type: ignore[override]
        table = self.representation.actions
        if table is None:
            return None
        states = self.mesh.nodes() if self.mesh else np.arange(table.shape[1])
        return np.array([self(h, states) for h in range(len(table))])

"""A learner in your own Gymnasium loop."""

from typing import Any, Unpack

import gymnasium
import numpy as np

from privlsvi.common.seeding import PlayStreams, checked_seed
from privlsvi.common.services import Pickled
from privlsvi.config.methods import Options, resolve
from privlsvi.mdp.base import LinearMDP
from privlsvi.mdp.gymnasium.plain import agents_problem
from privlsvi.player import Player, Step
from privlsvi.policies.policy import Policy


class Agent(Player, Pickled):
    """Call `act`, then `observe`, at every step of at most `episodes` episodes, one for each user.

    `privacy=None` adds no noise. An argument left at None takes its default from `method`. Whoever knows `seed`
    knows the noise; None takes fresh entropy. `env` may be a plain Gymnasium task with a table and a time limit.
    """

    _first: tuple[int, int] | None = None  # For a plain task, the numbers of its first state and its first action.

    def __init__(self, env: gymnasium.Env[Any, Any], *, seed: int | None = None, **options: Unpack[Options]) -> None:
        method = resolve(agents_problem(env), options)
        method.require_room(real_parties=True)
        seed = None if seed is None else checked_seed(seed)
        super().__init__(method.build(seed), PlayStreams.of(seed, "episodes").actions)
        if not isinstance(env.unwrapped, LinearMDP):
            self._first = int(vars(env.observation_space)["start"]), int(vars(env.action_space)["start"])

    def act(self, observation: Any) -> int:
        """The action for the current step of the current episode."""
        return super().act(observation) + (self._first[1] if self._first else 0)

    def _checked(self, observation: Any) -> Any:
        shifted = self._first and isinstance(observation, int | np.integer)
        return super()._checked(observation - self._first[0] if self._first and shifted else observation)

    def _last_steps(self, step: tuple[Any, float], observation: Any, ended: bool | None) -> list[Step]:
        """A plain task does not tell an end at step H from the cut. Leaving that step out always is unbiased."""
        untold = self._first and ended is None and self._learner.method.reads_last_state
        return [] if untold else super()._last_steps(step, observation, ended)

    @property
    def updates(self) -> list[int]:
        """The episodes after which the policy changed."""
        return list(self._learner.updates)

    @property
    def policy(self) -> Policy:
        """The latest policy."""
        return self._learner.policy

    @property
    def frozen(self) -> bool:
        """Whether `privacy.max_updates` was reached, so that the policy is final."""
        return self._learner.frozen

    @property
    def ledger(self) -> dict[str, Any]:
        """The releases made so far, and the mu and (epsilon, delta) that they spent."""
        return self._learner.ledger

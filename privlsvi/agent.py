"""A learner in your own Gymnasium loop."""

from typing import Any, Unpack

import gymnasium

from privlsvi.common.seeding import PlayStreams, checked_seed
from privlsvi.common.services import Pickled
from privlsvi.config.resolving import Options, resolve
from privlsvi.mdp.base import problem_of
from privlsvi.player import Player
from privlsvi.policies.policy import Policy


class Agent(Player, Pickled):
    """Call `act`, then `observe`, at every step of at most `episodes` episodes, one for each user.

    `privacy=None` adds no noise. An argument left at None takes its default from `method`. Whoever knows `seed`
    knows the noise; None takes fresh entropy.
    """

    def __init__(self, env: gymnasium.Env[Any, Any], *, seed: int | None = None, **options: Unpack[Options]) -> None:
        method = resolve(problem_of(env), options)
        method.require_room(real_parties=True)
        seed = None if seed is None else checked_seed(seed)
        super().__init__(method.build(seed), PlayStreams.of(seed, "episodes").actions)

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

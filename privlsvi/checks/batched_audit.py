"""The audit of the batches' privatizer. Its guarantee holds for any `vectors`, so the worst one stands in."""

from typing import NamedTuple

import numpy as np
from gymnasium import spaces

from privlsvi.arrays import Floats
from privlsvi.batched.learner import Batched
from privlsvi.checks.findings import Finding, Transcript, findings
from privlsvi.checks.neighbours import MAX_EPISODES, MAX_HORIZON
from privlsvi.features.tables import tabular
from privlsvi.privacy.batches import BatchPrivatizer
from privlsvi.privacy.settings import Privacy
from privlsvi.privacy.trajectories import Trajectories, UserEpisodes
from privlsvi.problem import Problem

_BATCHES = 3
_GROUPS = 4  # In a batch.
_PROBLEM = Problem(MAX_HORIZON, (0.0, 1.0), True, True, True, spaces.Discrete(1), tabular(1, 2))


class _WorstVectors(NamedTuple):
    """Far too long, and of a sign that follows the first action of the group's first user."""

    group: int

    def __call__(self, episodes: UserEpisodes) -> Floats:
        return 5.0 - 10 * episodes.actions[:: self.group, :1]

    def require_unchanged(self) -> None:
        """It keeps nothing."""


def identity(method: Batched) -> str:
    return repr((method.privacy, method.part.group))


def audit(method: Batched, trials: int) -> list[Finding]:
    group = method.part.group
    episodes = min(method.privacy.episodes_per_user, MAX_EPISODES)
    privacy = method.privacy.model_copy(update={"episodes_per_user": episodes})

    def runs(action: int, length: int) -> list[Transcript]:
        users = _history(group, episodes, action, length)
        return [_observed(privacy, group, users, seed) for seed in range(trials)]

    usual = runs(0, 1)
    return findings({"another action": (usual, runs(1, 1)), "another length": (usual, runs(0, MAX_HORIZON))}, privacy)


def _history(group: int, episodes: int, action: int, length: int) -> Trajectories:
    """The user in question leads the first groups. Moving any user to another place would flip other vectors."""
    users = Trajectories.blank(_PROBLEM, _BATCHES * _GROUPS * group)
    users.played[:2] = True
    users.actions[0] = np.arange(users.users) % group > 0
    own = slice(0, episodes * group, group)
    users.actions[0, own] = action
    users.played[:, own] = (np.arange(MAX_HORIZON) < length)[:, None]
    return users


def _observed(privacy: Privacy, group: int, users: Trajectories, seed: int) -> Transcript:
    privatizer = BatchPrivatizer(_PROBLEM, users.users + 1, privacy, group, 1, seed)
    batch = _GROUPS * group
    means = []
    for start in range(0, users.users, batch):
        privatizer.open(batch, _WorstVectors(group))
        privatizer.add(users.part(slice(start, start + batch)))
        means.append(privatizer.release())
    return Transcript({"sums": np.concatenate(means)}, privatizer.ledger)

"""Raw data as whole episodes, for a learner that needs each user's own."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from privlsvi.arrays import Bools, Floats, Ints, Observations
from privlsvi.privacy.transitions import require_early_ends
from privlsvi.problem import Problem, checked_rewards


class Trajectories(NamedTuple):
    """Arrays (H, n, ...). Column i is the user who had place i when the episodes began."""

    observations: Observations
    actions: Ints
    rewards: Floats
    played: Bools

    @classmethod
    def blank(cls, problem: Problem, users: int) -> "Trajectories":
        shape = (problem.horizon, users)
        observations = np.zeros(shape, problem.observation_type)
        return cls(observations, np.zeros(shape, dtype=np.int64), np.zeros(shape), np.zeros(shape, dtype=bool))

    @property
    def users(self) -> int:
        return self.played.shape[1]

    def part(self, users: slice) -> "Trajectories":
        return Trajectories(*(each[:, users] for each in self))  # type: ignore[arg-type]

    def followed_by(self, later: "Trajectories") -> "Trajectories":
        return Trajectories(*(np.concatenate(pair, axis=1) for pair in zip(self, later, strict=True)))

    def checked(self, problem: Problem) -> "Trajectories":
        """The engines refuse the same episodes, whatever the learner."""
        if (self.played[0] > self.played[-1]).any():
            require_early_ends(problem)
        rewards = np.zeros(self.rewards.shape)
        rewards[self.played] = checked_rewards(self.rewards[self.played], problem.reward_range)
        return self._replace(rewards=rewards)

    def with_features(self, problem: Problem) -> "UserEpisodes":
        played = self.played.T
        features = np.zeros((*played.shape, problem.actions, problem.dimension))
        if played.any():
            features[played] = problem.features(self.observations.swapaxes(0, 1)[played])
        return UserEpisodes(features, self.actions.T * played, self.rewards.T * played, played.copy())


@dataclass(frozen=True)
class UserEpisodes:
    """What `vectors` sees of n users. The arrays are read-only, and are 0 after an episode's end."""

    features: Floats  # (n, H, A, d)
    actions: Ints  # (n, H)
    rewards: Floats  # (n, H)
    played: Bools  # (n, H)

    def __post_init__(self) -> None:
        for array in vars(self).values():
            array.flags.writeable = False

    def of_users(self, users: Ints) -> "UserEpisodes":
        return UserEpisodes(*(array[users] for array in vars(self).values()))

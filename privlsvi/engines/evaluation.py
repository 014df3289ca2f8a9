"""The last policy's mean return over further episodes. They are outside K and the guarantee: no agent sees them."""

from typing import Annotated

import numpy as np
from pydantic import Field

from privlsvi.common.seeding import PlayStreams
from privlsvi.common.settings import Settings, Whole
from privlsvi.engines.step import seeded_reset
from privlsvi.features.observations import as_batch
from privlsvi.learning import Sampler
from privlsvi.mdp.base import LinearMDP
from privlsvi.policies.policy import Policy
from privlsvi.problem import Problem, as_reward

DEFAULT_EPISODES = 1000


class Evaluation(Settings):
    evaluation: Annotated[Whole, Field(ge=0, le=10**7)] | None = Field(description="a whole number from 0 to 1e7")


def played_value(sampler: Sampler, episodes: int) -> float:
    total = 0.0
    remaining = episodes
    while remaining:
        batch = sampler.draw(remaining, 2 * remaining)
        total = total + batch.totals()[0]
        remaining = remaining - batch.length
    return total / episodes


def stepped_value(env: LinearMDP, problem: Problem, policy: Policy, episodes: int, streams: PlayStreams) -> float:
    total = 0.0
    for episode in range(episodes):
        observation, _ = env.reset() if episode else seeded_reset(env, int(streams.episodes.integers(2**63)))
        for h in range(env.horizon):
            batch = np.array([observation]) if problem.finite else as_batch(problem.observation_space, observation)
            actions, _ = policy.decide(h, batch, problem.features, streams.actions)
            observation, reward, terminated, truncated, _ = env.step(actions.item())
            total += as_reward(reward)
            if terminated or truncated:
                break
    return total / episodes

"""What an environment keeps from one episode to the next, as far as seeded random play shows.

Users are independent only if an episode follows from the generator's state and its own actions.
"""

import copy
import pickle
import random
from collections.abc import Iterable, Sequence
from numbers import Real
from typing import Any

import gymnasium
import numpy as np
from gymnasium.utils.env_checker import data_equivalence

from privlsvi.problem.observations import unseeded

Env = gymnasium.Env[Any, Any]
COPIES = 6  # So many are seldom alike by chance, even where there are few layouts.
EPISODES = 10
MOST_STEPS = 20
_GENERATORS = (np.random.Generator, np.random.RandomState, random.Random)


def random_play(env: Env, steps: int, seed: int | None = 0) -> list[tuple[Any, ...]]:
    """The observation and the reward at the first steps of a few episodes. The actions are always the same."""
    actions = _sampler(env, 0)
    seen: list[tuple[Any, ...]] = []
    for episode in range(EPISODES):
        seen.append((copy.deepcopy(env.reset(seed=None if episode else seed)[0]), 0.0))
        for _ in range(min(steps, MOST_STEPS)):
            observation, reward, terminated, truncated, _ = env.step(actions.sample())
            seen.append((copy.deepcopy(observation), float(reward) if isinstance(reward, Real) else reward))
            if terminated or truncated:
                break
    return seen


def _sampler(env: Env, seed: int) -> gymnasium.Space[Any]:
    actions = unseeded(env.action_space)
    actions.seed(seed)
    return actions


def all_alike(plays: Iterable[list[tuple[Any, ...]]]) -> bool:
    """As bytes, NaN equals itself."""
    first, *others = plays
    return all(
        data_equivalence(first, other, exact=True) or pickle.dumps(first) == pickle.dumps(other) for other in others
    )


def plays_alike(one: Env, other: Env, steps: int) -> bool:
    """From one seed. They may be one environment, which is then played twice."""
    return all_alike(random_play(env, steps) for env in (one, other))


def remembers_users(one: Env, other: Env, steps: int) -> bool:
    """Whether two copies that have played alike so far differ once they have each had other users.

    Both get as many resets and steps, so a generator that is never seeded again does not pass for a memory.
    """
    samplers = _sampler(one, 1), _sampler(other, 2)
    for episode in range(EPISODES):
        one.reset(seed=2 * episode + 1)
        other.reset(seed=2 * episode + 2)
        for _ in range(min(steps, MOST_STEPS)):
            results = [env.step(actions.sample()) for env, actions in zip((one, other), samplers, strict=True)]
            if any(terminated or truncated for _, _, terminated, truncated, _ in results):
                break
        if not plays_alike(one, other, steps):
            return True
    return False


def share_one_layout(copies: Sequence[Env], steps: int) -> bool:
    """Whether fresh copies with different seeds play alike, once their generators are put in one state."""
    for seed, env in enumerate(copies):
        env.reset(seed=seed)
    first = vars(copies[0].unwrapped)
    generators = copy.deepcopy({name: each for name, each in first.items() if isinstance(each, _GENERATORS)})
    for env in copies:
        vars(env.unwrapped).update(copy.deepcopy(generators))
    return all_alike(random_play(env, steps, None) for env in copies)

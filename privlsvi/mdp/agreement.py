"""Whether two forms of an environment are one task: its steps and its model, or one copy and several."""

from collections import Counter
from collections.abc import Callable
from typing import Any

import numpy as np

from privlsvi.core.arrays import Floats, Ints
from privlsvi.mdp.model import Model
from privlsvi.problem.task import as_reward

_LEVEL = 1e-9  # The chance that a faithful environment is refused.
_STARTS = 500
_ROUNDS = 12


def disagreement(
    model: Model, reset: Callable[[int | None], int], step: Callable[[int], tuple[Any, ...]], stationary: bool
) -> str | None:
    """The first difference seen in the starts, along an optimal policy, or in rarely reached states."""
    horizon, states, actions, _ = model.ends.shape
    starts = Counter(int(reset(None if attempt else 0)) for attempt in range(_STARTS))
    counts = np.array([starts[state] for state in range(states)])
    if (odd := _unlikely(counts, np.full(states, _STARTS), model.start)) is not None:
        return f"it started in state {odd} {counts[odd]} times in {_STARTS}, at a probability of {model.start[odd]:.3g}"

    seen: Counter[tuple[Any, ...]] = Counter()
    visits = np.zeros((states, actions))
    rng = np.random.default_rng(0)

    def play(policy: Ints, steps: int, noise: float) -> None:
        h = 0
        state = reset(None)
        for wild, other in zip(rng.random(steps) < noise, rng.integers(actions, size=steps).tolist(), strict=True):
            action = other if wild else policy.item(h, state)
            following, reward, terminated, truncated, _ = step(action)
            reward = as_reward(reward)
            last = h + 1 == horizon
            seen[
                horizon - 1 if last else 0 if stationary else h,
                state,
                action,
                following,
                reward,
                terminated or truncated or last,
            ] += 1
            visits[state, action] += 1
            h, state = (0, reset(None)) if terminated or truncated or last else (h + 1, following)

    budget = int(np.clip(10 * states * actions, 3000, 30_000))
    play(model.best_actions(), max(3000, 3 * horizon), 0)
    for _ in range(_ROUNDS):  # Each policy heads for the pairs that have been tried least.
        play(model.best_actions(rng.uniform(1, 2, visits.shape) / (1 + visits) ** 2), budget // _ROUNDS + horizon, 0.1)
    return _odd_step(model, seen)


def _odd_step(model: Model, seen: Counter[tuple[Any, ...]]) -> str | None:
    visits: Counter[tuple[Any, ...]] = Counter()
    for key, count in seen.items():
        visits[key[:3]] += count
    columns = [np.array(column) for column in zip(*seen, strict=True)]
    at = tuple(columns[:3])
    following, reward, done = (column[:, None] for column in columns[3:])
    ends = model.ends[at] | (at[0][:, None] + 1 == len(model.ends))
    slack = 1e-6 * np.ptp(model.rewards[0]) + 2e-7 * np.abs(reward)  # Single precision, but no small change.
    same = (model.next_states[at] == following) & (np.abs(model.rewards[at] - reward) <= slack) & (ends == done)
    chances = np.minimum(1.0, (model.probabilities[at] * same).sum(axis=1))
    counts = np.array(list(seen.values()))
    totals = np.array([visits[key[:3]] for key in seen])
    if (odd := _unlikely(counts, totals, chances)) is None:
        return None
    return (
        f"(s, a, s', r, done) = {list(seen)[odd][1:]} came in {counts[odd]} of {totals[odd]} visits, "
        f"but the model's probability is {chances[odd]:.3g}"
    )


def _unlikely(counts: Ints, totals: Ints, chances: Floats) -> int | None:
    """The count that fits its binomial law worst, if chance cannot explain it."""
    from scipy.special import bdtr, bdtrc  # Here, since importing the package loads the environments.

    surprise = np.minimum(bdtr(counts, totals, chances), bdtrc(counts - 1, totals, chances))
    return int(surprise.argmin()) if surprise.min() < _LEVEL / len(counts) else None


def play_alike(alone: Any, together: Any, count: int, actions: int, steps: int) -> bool:
    """Whether, from the same seeds, the first of `count` copies plays as one copy alone does."""
    for seed in range(3):
        expected = first_episode(alone, 1, seed, actions, steps)
        found = first_episode(together, count, seed, actions, steps)
        if expected.shape != found.shape or not np.allclose(expected, found, rtol=1e-4, atol=1e-5, equal_nan=True):
            return False
    return True


def first_episode(copies: Any, count: int, seed: int, actions: int, steps: int) -> Floats:
    """The observations and rewards of the first copy, under random actions that do not depend on `count`."""
    chosen = np.random.default_rng([seed, 1]).integers(actions, size=(count, steps))
    seen = [copies.start(count, np.random.default_rng(seed))[0]]
    live = np.arange(count)
    for h in range(steps):
        observations, rewards, ends = copies.step(h, chosen[live, h])
        if live[0] == 0:
            seen += [rewards[0], [] if ends[0] else observations[0]]
        live = live[~ends]
        if not len(live):
            break
    return np.concatenate([np.ravel(each) for each in seen], dtype=float)

"""From scores to probabilities, and from probabilities to actions."""

import numpy as np

from privlsvi.arrays import Floats, Ints


def softmax(scores: Floats, temperatures: Floats, best: Ints) -> Floats:
    """Proportional to exp(score / temperature) along the last axis. At temperature 0, all goes to `best`."""
    cold = temperatures[..., None] <= 0
    behind = scores - scores.max(axis=-1, keepdims=True)
    with np.errstate(over="ignore"):
        odds = np.exp(behind / np.where(cold, 1, temperatures[..., None]))
    if cold.any():
        odds = np.where(cold, best[..., None] == np.arange(scores.shape[-1]), odds)
    return odds / odds.sum(axis=-1, keepdims=True)


def draw(probabilities: Floats, rng: np.random.Generator) -> Ints:
    """One action from each distribution along the last axis."""
    running = probabilities.T.cumsum(axis=0)
    return (running[:-1] <= rng.random(running.shape[1:]) * running[-1]).sum(axis=0).T

"""From a user's arrays to a checked model."""

from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from privlsvi.core.arrays import Floats, Ints, require_table
from privlsvi.core.errors import InputError
from privlsvi.mdp.model import Model
from privlsvi.problem.task import require_rewards

ROUNDING = 1e-6  # Enough for arrays saved in single precision.


def numbers(name: str, values: ArrayLike | None, *shapes: tuple[int | str, ...]) -> Floats:
    """`values` as finite floats in one of `shapes`, where a letter stands for any length."""
    if values is None:
        raise InputError(f"{name} is missing; give an array.")
    try:
        array = np.asarray(values)
    except ValueError:
        raise InputError(f"{name} has rows of different lengths; it must be a rectangular array.") from None
    if array.dtype.kind not in "biuf":
        raise InputError(f"{name} holds {array.dtype} values; it must hold real numbers.")

    def fits(shape: tuple[int | str, ...]) -> bool:
        lengths = zip(array.shape, shape, strict=False)
        return array.ndim == len(shape) and all(isinstance(want, str) or n == want for n, want in lengths)

    if array.size == 0 or not any(map(fits, shapes)):
        wanted = " or ".join(f"[{', '.join(map(str, shape))}]" for shape in shapes)
        raise InputError(f"{name} has shape {list(array.shape)}; it must be {wanted}.")
    if not np.isfinite(array).all():
        index = np.argwhere(~np.isfinite(array))[0]
        raise InputError(f"{name}{index.tolist()} is {array[tuple(index)]}; every entry must be finite.")
    return array.astype(float)


def distributions(name: str, rows: Floats) -> Floats:
    """Check that the last axis holds distributions, and remove their rounding error."""
    bad = (np.abs(rows.sum(axis=-1) - 1) > ROUNDING) | (rows.min(axis=-1) < -ROUNDING)
    if bad.any():
        index = np.argwhere(bad)[0]
        row = rows[tuple(index)]
        raise InputError(
            f"{name}{index.tolist() or ''} sums to {row.sum():.7g} with smallest entry {row.min():.3g}; "
            "it must be a distribution: no negative entry, and a sum of 1."
        )
    rows = np.maximum(rows, 0)
    return rows / rows.sum(axis=-1, keepdims=True)


def _by_state(transitions: Any) -> Floats:
    """Transitions as [..., S, A, S], also from the [A, S, S] of MDP toolboxes, dense or sparse."""
    if hasattr(transitions, "toarray"):
        raise InputError("transitions is one sparse matrix; give a list of them, one [S, S] matrix for each action.")
    if np.iterable(transitions) and any(hasattr(each, "toarray") for each in transitions):
        given = list(transitions)
        require_table(len(given), *np.shape(given[0]))
        matrices = [each.toarray() if hasattr(each, "toarray") else each for each in given]
        return numbers("transitions", matrices, ("A", "S", "S")).swapaxes(0, 1).copy()
    dense = numbers("transitions", transitions, ("S", "A", "S"), ("H", "S", "A", "S"))
    by_action = dense.ndim == 3 and dense.shape[0] != dense.shape[1] == dense.shape[2]
    return dense.swapaxes(0, 1).copy() if by_action else dense


def state_numbers(name: str, given: Any, states: int) -> tuple[int, ...]:
    """From one state, a collection of them, or a boolean mask of all."""
    items = [
        each.item() if isinstance(each, np.generic) else each for each in (given if np.iterable(given) else [given])
    ]
    if items and np.iterable(given) and all(isinstance(each, bool) for each in items):
        if len(items) != states:
            raise InputError(f"{name} is a mask of {len(items)} entries; it must have one for each of {states} states.")
        return tuple(np.flatnonzero(items).tolist())
    for state in items:
        if isinstance(state, bool) or not isinstance(state, Real) or state not in range(states):
            raise InputError(f"{name} has the state {state!r}; a state must be from 0 to {states - 1}.")
    if len(items) == states > len(set(items)) and set(items) <= {0, 1}:
        raise InputError(f"{name} is {items}, which could be states or a mask; list each state once, or use booleans.")
    return tuple(map(int, items))


def _successors(transitions: ArrayLike, horizon: int, terminal_states: Any) -> tuple[Ints, Floats]:
    """The next states that can be reached and their probabilities, both [..., S, A, O]."""
    dense = _by_state(transitions)
    states = dense.shape[-1]
    dense = numbers("transitions", dense, (states, "A", states), (horizon, states, "A", states))
    for state in state_numbers("terminal_states", terminal_states, states):  # Its rows are often left empty.
        dense[..., state, :, state] += ~dense[..., state, :, :].any(axis=-1)
    dense = distributions("transitions", dense)
    next_states = np.argsort(dense == 0, axis=-1, kind="stable")[..., : (dense > 0).sum(axis=-1).max()].copy()
    return next_states, np.take_along_axis(dense, next_states, axis=-1)


def dense_model(
    transitions: ArrayLike | None,
    rewards: ArrayLike | None,
    horizon: int,
    start: ArrayLike,
    terminal_states: Any,
    reward_range: tuple[float, float],
    bernoulli_rewards: bool,
) -> tuple[Model, bool, bool]:
    """The model with FiniteMDP's arguments, and whether it is stationary and has terminal states."""
    if transitions is not None:
        next_states, probabilities = _successors(transitions, horizon, terminal_states)
    elif horizon == 1:
        probabilities = np.ones((*numbers("rewards", rewards, ("S", "A"), (1, "S", "A")).shape[-2:], 1))
        next_states = np.arange(len(probabilities))[:, None, None] + np.zeros(probabilities.shape, dtype=np.int64)
    else:
        raise InputError(f"transitions is missing; only H = 1 needs none, and the horizon is {horizon}.")
    states, actions, outcomes = probabilities.shape[-3:]
    terminal_states = state_numbers("terminal_states", terminal_states, states)
    if np.ndim(start) == 0:
        start = np.arange(states) == state_numbers("start", np.asarray(start).item(), states)[0]
    first = numbers("start", start, (states,))
    means = numbers("rewards", rewards, (states, actions), (horizon, states, actions))
    low, high = reward_range
    paid = np.clip(means, low, high)[..., None]

    # What does not depend on the step is held once. A policy's own outcomes are held for every step.
    stationary = probabilities.ndim == 3 and means.ndim == 2
    steps = horizon if probabilities.ndim == 4 or (bernoulli_rewards and not stationary) else 1
    require_table(max(steps * actions, horizon), states, outcomes * (1 + bernoulli_rewards))
    require_table(horizon, states, actions)
    if bernoulli_rewards and high > low:
        chance = (paid - low) / (high - low)
        probabilities = np.concatenate([probabilities * (1 - chance), probabilities * chance], axis=-1)
        next_states = np.tile(next_states, 2)
        paid = np.repeat([low, high], outcomes)
    full = (horizon, *probabilities.shape[-3:])
    model = Model(
        np.broadcast_to(probabilities, full),
        np.broadcast_to(next_states, full),
        np.broadcast_to(paid, full),
        np.broadcast_to(np.isin(next_states, terminal_states), full),
        distributions("start", first),
    )
    require_rewards(np.broadcast_to(means, full[:-1])[model.reachable()], reward_range, slack=ROUNDING * (high - low))
    return model, stationary, bool(terminal_states)

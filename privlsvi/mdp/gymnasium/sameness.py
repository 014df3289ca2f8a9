"""Chooses the fastest copies of a task that are seen to be the same task as one copy alone."""

import contextlib

import numpy as np

from privlsvi.core.arrays import Floats, Observations
from privlsvi.core.errors import InputError, warn
from privlsvi.core.userfiles import split_reference
from privlsvi.mdp.gymnasium.copies import Copies, VectorCopies
from privlsvi.mdp.gymnasium.task import GymnasiumTask

_SEEDS = 3
_EPISODES = 200
_LEVEL = 1e-7  # The chance that one statistic of faithful copies is found to differ.
_COORDINATES = 8

AnyCopies = Copies | VectorCopies
Trace = list[Floats]  # An episode's first observation, and for each step its reward and where it led.


def faithful_copies(task: GymnasiumTask) -> AnyCopies | None:
    """None if copies cannot run side by side."""
    with contextlib.closing(Copies(task)) as separate:
        independent = _keep_apart(task, separate)  # First, so that a fault of the task itself shows as such.
        vector = _vector_form(task, separate)
        if vector:
            return vector
        if independent:
            return Copies(task)
        if split_reference(task.name):  # Its copies can share nothing if each has its own run of the file.
            return Copies(task, apart=True)
        return Copies(task) if _agree_in_law(task, separate, separate) else None


def _vector_form(task: GymnasiumTask, separate: Copies) -> VectorCopies | None:
    spec = task.inner.spec
    if not (task.raw and spec and spec.vector_entry_point) or task.recipe.wrappers:
        return None
    try:
        vector = VectorCopies(task)
    except InputError:  # The vector form may lack one of the task's options.
        return None
    with contextlib.suppress(Exception):
        _play(task, vector, 8, 0, task.horizon)  # Some cannot be stepped once one copy has ended.
        if _agree_by_seed(task, separate, vector, 1, task.horizon) or _agree_in_law(task, separate, vector):
            return vector
    vector.close()
    warn(f"the vector form of {task.name} differs from the task itself, so separate copies are used, which is slower.")
    return None


def _keep_apart(task: GymnasiumTask, separate: Copies) -> bool:
    """Whether a copy's episodes stay the same when others run beside it."""
    separate.start(3, np.random.default_rng(0))  # So that all three come from one run of the task's file.
    return _agree_by_seed(task, separate, separate, 3, min(task.horizon, 30))


def _agree_by_seed(task: GymnasiumTask, alone: Copies, other: AnyCopies, count: int, steps: int) -> bool:
    for seed in range(_SEEDS):
        expected = _play(task, alone, 1, seed, steps)[0]
        found = _play(task, other, count, seed, steps)[0]
        if list(map(len, expected)) != list(map(len, found)):
            return False
        if not np.allclose(np.concatenate(expected), np.concatenate(found), rtol=1e-4, atol=1e-5, equal_nan=True):
            return False
    return True


def _agree_in_law(task: GymnasiumTask, alone: Copies, other: AnyCopies) -> bool:
    """For copies that use their seeds in another way, or that draw from one generator."""
    from scipy.stats import ks_2samp  # Here, since importing the package loads the environments.

    def statistics(copies: AnyCopies, count: int) -> Floats:
        traces = [each for seed in range(_EPISODES // count) for each in _play(task, copies, count, seed, task.horizon)]
        return np.array([_statistics(trace) for trace in traces])

    expected = statistics(alone, 1)
    found = statistics(other, 10)
    scales = np.abs(expected).max(axis=0) + 1e-300
    rounded = [np.round(each / scales, 5) for each in (expected, found)]  # Single precision is no difference.
    return not (ks_2samp(*rounded, method="asymp").pvalue < _LEVEL).any()


def _statistics(trace: Trace) -> Floats:
    """An episode's length, its return, and its first, second and last observations."""
    start, *steps = trace
    observations = [start, *(step[1:] for step in steps if len(step) > 1)]
    chosen = observations[0], observations[min(1, len(observations) - 1)], observations[-1]
    return np.concatenate([[len(steps), sum(step[0] for step in steps)], *chosen])


def _play(task: GymnasiumTask, copies: AnyCopies, count: int, seed: int, steps: int) -> list[Trace]:
    """Side by side, under random actions. The first copy's seed and actions do not depend on `count`."""

    def shortened(observations: Observations) -> Floats:
        return np.array(observations, dtype=float).reshape(len(observations), -1)[:, :_COORDINATES]

    actions = np.random.default_rng([seed, 1]).integers(len(task.actions), size=(count, steps))
    traces = [[start] for start in shortened(copies.start(count, np.random.default_rng(seed)))]
    live = np.arange(count)
    for h in range(steps):
        observations, rewards, ends = copies.step(h, actions[live, h])
        for copy, observation, reward, ended in zip(live, shortened(observations), rewards, ends, strict=True):
            traces[copy].append(np.append(reward, [] if ended else observation))
        live = live[~ends]
        if not len(live):
            break
    return traces

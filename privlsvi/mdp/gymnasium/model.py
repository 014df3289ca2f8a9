"""The transition table `P` of a toy-text task, as a model that the task is seen to follow."""

from typing import Any

import numpy as np
from gymnasium import spaces

from privlsvi.core.errors import InputError, warn
from privlsvi.mdp.agreement import disagreement
from privlsvi.mdp.dense import distributions, numbers
from privlsvi.mdp.gymnasium.task import GymnasiumTask
from privlsvi.mdp.gymnasium.wrappers import time_limit, unknown_wrappers
from privlsvi.mdp.model import Model


def has_table(task: GymnasiumTask) -> bool:
    """Whether the task has a table that can be used. Warns of one that cannot."""
    source = task.inner.unwrapped
    if not task.inner.has_wrapper_attr("P"):
        return False
    if not hasattr(source, "P"):
        reason = "it belongs to a wrapper, and not to the environment itself"
    elif unknown := unknown_wrappers(task.inner):
        reason = f"it does not show what {', '.join(unknown)} may change"
    elif task.repeat > 1:
        reason = "each action is repeated"
    elif not isinstance(task.inner.observation_space, spaces.Discrete):
        reason = "its observations are not Discrete"
    elif not hasattr(source, "initial_state_distrib"):
        reason = "it has no initial_state_distrib"
    else:
        return True
    warn(f"{task.name} has a table P that is not used, because {reason}; its regret is therefore unknown.")
    return False


def checked_model(task: GymnasiumTask) -> tuple[Model, bool]:
    """The model, and whether it is stationary: a time limit below H makes it depend on the step."""
    source: Any = task.inner.unwrapped
    rows = [[source.P[state][action] for action in task.actions] for state in task.ranges[0]]
    outcomes = max(len(row) for state_rows in rows for row in state_rows)
    # Padding repeats a real outcome at probability 0.
    padded = [[[*row, *[(0, *row[0][1:])] * (outcomes - len(row))] for row in state_rows] for state_rows in rows]
    table = numbers("P", np.array(padded, dtype=float), ("S", "A", "O", 4))
    shape = (task.horizon, *table.shape[:-1])
    ends = np.broadcast_to(table[..., 3] > 0, shape)
    limit = time_limit(task.inner)
    if not (stationary := limit >= task.horizon):
        ends = ends | (np.arange(1, task.horizon + 1) >= limit)[:, None, None, None]
    model = Model(
        np.broadcast_to(distributions("P", table[..., 0]), shape),
        np.broadcast_to(table[..., 1].astype(np.int64) - task.ranges[0].start, shape),
        np.broadcast_to(table[..., 2], shape),
        ends,
        distributions("start", numbers("initial_state_distrib", source.initial_state_distrib, (len(rows),))),
    )
    if found := disagreement(model, task.reset, task.step, stationary):
        raise InputError(f"the steps of {task.name} disagree with its table P: {found}. Set env.use_table to false.")
    return model, stationary

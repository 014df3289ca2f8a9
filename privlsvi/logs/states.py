"""The task that a declaration describes, and its observations."""

import math
from typing import Any

import numpy as np
from gymnasium import spaces

from privlsvi.core.arrays import Floats, Observations
from privlsvi.core.errors import InputError
from privlsvi.logs.declaration import Declaration
from privlsvi.problem.features import Features, tabular
from privlsvi.problem.linear import CentredColumns
from privlsvi.problem.mesh import Mesh, mesh_on
from privlsvi.problem.task import Task

MAX_RELEASED = 2 * 10**6  # Entries. Each takes OpenDP some tens of microseconds.


def level_counts(declared: Declaration) -> list[int]:
    return [len(declared.labels_of(column)) for column in declared.category_columns]


def whole_states(declared: Declaration) -> int:
    """The combinations of categories with no blank. They are numbered first."""
    return math.prod(len(column.labels) for column in declared.category_columns)


def task_of_log(declared: Declaration) -> Task:
    """It follows from the declaration alone. At H > 1 any user may stop early."""
    actions = len(declared.actions)
    ranges = [(column.low, column.high) for column in declared.number_columns]
    counts = level_counts(declared)
    low, high = np.reshape([*ranges, *((0, count - 1) for count in counts)], (-1, 2)).T
    box = spaces.Box(low, high, dtype=np.float64)
    space: spaces.Space[Any] = box
    mesh = None
    features: Features
    if declared.mesh is not None:
        mesh = _mesh(declared, box)
        features = Features(mesh, actions, actions * mesh.size, blocks=True)
    elif declared.horizon == 1:
        levels = [len(column.labels) for column in declared.category_columns]
        columns = CentredColumns(ranges, levels, declared.has_blank_levels)
        features = Features(columns, actions, actions * columns.length, True, 1.0, box)
    elif not ranges:
        require_releasable(math.prod(counts) ** 2 * actions)
        space = spaces.Discrete(math.prod(counts))
        features = tabular(math.prod(counts), actions)
    else:
        name = declared.number_columns[0].name
        raise InputError(
            f"log.horizon is above 1, where a number needs cuts, as in categories: {{{name}: {{cuts: [40, 60]}}}}; "
            "or declare numbers alone, and give log.mesh."
        )
    return Task(
        horizon=declared.horizon,
        reward_range=declared.net_range,
        ends_early=declared.horizon > 1,
        centred=True,
        stationary=declared.stationary,
        observation_space=space,
        features=features,
        mesh=mesh,
        nonnegative=mesh is not None,
    )


def _mesh(declared: Declaration, box: spaces.Box) -> Mesh:
    if declared.categories or not declared.numbers or declared.mesh is None:
        raise InputError(
            "log.mesh needs numbers alone; remove the categories, or remove the mesh and give each number cuts, "
            "as in categories: {age: {cuts: [40, 60]}}."
        )
    try:
        mesh = mesh_on(box, declared.mesh, list(zip(box.low, box.high, strict=True)))
    except InputError as error:
        raise InputError(str(error).replace("env.mesh", "log.mesh")) from None
    require_releasable(mesh.size**2 * len(declared.actions) // 2)
    return mesh


def require_releasable(entries: int) -> None:
    if entries > MAX_RELEASED:
        raise InputError(
            f"the release would have more than the limit of {MAX_RELEASED:.0e} entries; declare fewer columns, "
            "categories or nodes, or set log.stationary to true if all steps are alike."
        )


def observations_of(declared: Declaration, values: Floats) -> Observations:
    """From the values (n, columns) that the state's columns read, with none missing."""
    if declared.horizon == 1 or declared.mesh is not None:
        return values
    counts = level_counts(declared)
    strides = [math.prod(counts[place + 1 :]) for place in range(len(counts))]
    states = values.astype(np.int64) @ np.array(strides, dtype=np.int64)
    if not declared.has_blank_levels or len(counts) < 2:
        return states
    # The combinations with no blank come first, in the order that they have where blanks are dropped.
    has_blank = (np.array(counts) - 1 == np.indices(counts).reshape(len(counts), -1).T).any(axis=1)
    return has_blank.argsort(kind="stable").argsort()[states]

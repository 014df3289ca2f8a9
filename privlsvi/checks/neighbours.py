"""The audit's shortened run, and the pairs of neighbouring episodes that it tries."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from gymnasium.spaces import Box, Discrete
from numpy.typing import ArrayLike

from privlsvi.arrays import Floats, Observations
from privlsvi.features.functions import StateFeatureFunction
from privlsvi.features.mesh import mesh_on
from privlsvi.features.tables import BlockTable, table_of
from privlsvi.features.vectors import Vectors
from privlsvi.lsvi.method import LsviMethod, assemble
from privlsvi.lsvi.rules import Batches, Rayleigh
from privlsvi.privacy.once import Once
from privlsvi.privacy.statistics import Outcomes
from privlsvi.privacy.transitions import Transitions
from privlsvi.problem import Problem

MAX_HORIZON = 3
MAX_RELEASES = 8
MAX_UPDATES = 4
MAX_SILOS = 3
MAX_EPISODES = 3


class Pair(NamedTuple):
    name: str
    episodes: tuple[Transitions, Transitions]
    values: Floats  # V of the two states, at every step but the last. Updates take its rows in turn.
    silo: int = 0  # That holds the user's episodes, which all fall in the first cell.


def _on_a_circle(observations: Observations) -> Floats:
    return np.hstack([np.cos(observations), np.sin(observations)])


def _small_problem(full: LsviMethod) -> Problem:
    """Two states, or a mesh of two nodes. Its features have two entries, in each of two blocks if there are any."""
    problem = full.protocol.problem
    actions = 2 if full.privacy.blocks else 1
    signed = problem.horizon > 1 and not problem.nonnegative_inner_products
    small = replace(problem, horizon=min(problem.horizon, MAX_HORIZON), nonnegative=False, default_mesh=None)
    if problem.mesh:
        space = Box(-1, 2, (1,), np.float64)
        promised = problem.horizon > 1 and not (signed or full.protocol.targets)
        function = StateFeatureFunction(_on_a_circle, space, actions, 2 * actions, 1.0)
        mesh = mesh_on(space, 2, [(0, 1)])
        return replace(small, features=function, observation_space=space, mesh=mesh, nonnegative=promised)
    rows = np.array([[1.0, 0], [-1, 0] if signed else [0, 1]])
    table = BlockTable(rows, actions) if full.privacy.blocks else table_of(rows[:, None])
    return replace(small, features=table, observation_space=Discrete(2))


def shortened(full: LsviMethod) -> LsviMethod:
    """A run small enough to estimate its noise covariance, with the same budget, bounds and kinds of release."""
    privacy = full.privacy
    calibration = full.protocol.calibration
    releases = max(1, min(calibration.releases, MAX_RELEASES if full.protocol.targets else MAX_UPDATES))
    silos = privacy.silos and min(privacy.silos, MAX_SILOS)
    episodes = min(privacy.episodes_per_user, MAX_EPISODES)
    users = silos * episodes if silos else max(episodes, 1 + (privacy.trust != "central"))  # In a cell.
    rule = Rayleigh(check_every=users) if full.rule.adaptive else Batches(count=releases + 1)
    changes = {"max_updates": full.max_updates and min(full.max_updates, MAX_UPDATES), "silos": silos}
    privacy = privacy.model_copy(update=changes | {"episodes_per_user": episodes})
    trust = Once(episodes) if isinstance(calibration.trust, Once) else None
    return assemble(_small_problem(full), users * (releases + 1), privacy, full.agent, rule, full.planner, trust)


def pairs(small: LsviMethod) -> Iterator[Pair]:
    """No one pair is worst for every kind of release. Only features that the calibration allows are tried.

    Orthogonal features are worst for the matrices, opposite ones for the targets, equal ones with other outcomes for
    the statistics, and oblique ones for both together. The others expose a range that leaves out 0, noise that blocks
    or silos share, a wrong count of cut users, and a bound on the weights that lets steps cancel.
    """
    problem = small.protocol.problem
    share = small.privacy.gram_share
    released = small.protocol.calibration.sums.get(Outcomes.name)
    outcomes = released.statistic if released and isinstance(released.statistic, Outcomes) else None
    horizon = problem.horizon
    other_reward, reward = sorted(problem.reward_range, key=abs)
    aligned = outcomes is not None and outcomes.step_sensitivity == 3

    def episode(
        angle: float, length: int = horizon, paid: float = reward, state: int = 1, sizes: ArrayLike = 1, block: int = 0
    ) -> Transitions:
        """`sizes` multiply the steps' features. On a mesh the next state lies beyond its node, and must be clipped."""
        blank = Transitions.blank(problem, 1)
        phi = np.zeros(problem.dimension)
        blank.weights[:length] = 1
        blank.rewards[:length] = paid
        blank.next_states[:] = 3 * state - 1 if problem.mesh else state
        blank.continues[: length - (length < horizon)] = True
        phi[2 * block : 2 * block + 2] = np.round([math.cos(angle), math.sin(angle)], 15)
        return replace(blank, features=Vectors(blank.weights * np.reshape(sizes, (-1, 1, 1)) * phi))

    usual = episode(0)
    extreme = np.array([[0, reward]])  # With the reward, state 1 is an end of the target's range.
    yield Pair("orthogonal features", (usual, episode(math.pi / 2)), extreme)
    if outcomes:
        yield Pair("other rewards and moves", (usual, episode(0, paid=other_reward, state=0)), extreme)
    if not aligned:
        yield Pair("opposite features", (usual, episode(math.pi)), extreme)
    if not small.privacy.diagonal:
        overlap = (
            outcomes.worst_overlap(share / 2, (1 - share) / outcomes.step_sensitivity)
            if outcomes
            else min(1, (1 - share) / (4 * share))
        )
        other = episode(math.acos(overlap), paid=other_reward, state=0) if aligned else episode(math.acos(-overlap))
        yield Pair("oblique features", (usual, other), extreme)
    if not outcomes:  # Reused noise shows only if the quantity under it changes between updates.
        yield Pair("changing values", (usual, episode(math.pi)), np.array([[0, reward], [reward, 0]]))
    if problem.ends_early and horizon > 1:
        yield Pair("an early end", (usual, episode(0, length=1)), np.full((1, 2), 10 * reward))
    if small.privacy.blocks:
        yield Pair("another action", (usual, episode(0, block=1)), extreme)
    if small.privacy.weighted and horizon > 1:
        yield Pair("only one is cut", (usual, episode(math.pi / 2, sizes=np.arange(horizon) == 0)), extreme)
        if not aligned:
            turning = (-1) ** np.arange(horizon)
            yield Pair("features that turn", (episode(0, sizes=turning), episode(math.pi / 2, sizes=turning)), extreme)
    for silo in range(1, small.privacy.silos or 1):
        yield Pair(f"a user of silo {silo}", (usual, episode(math.pi / 2)), extreme, silo)

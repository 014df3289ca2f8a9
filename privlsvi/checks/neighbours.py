"""The audit's shortened run, and the pairs of neighbouring episodes that it tries."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
from gymnasium.spaces import Box, Discrete
from numpy.typing import ArrayLike

from privlsvi.config.resolve import Method
from privlsvi.core.arrays import Floats, Observations
from privlsvi.learners.lsvi import calibration_of, max_updates, update_bound
from privlsvi.learners.rules import AdaptiveRule, Batches, Rayleigh
from privlsvi.privacy.accounting import Calibration, worst_overlap
from privlsvi.privacy.laws import kappa
from privlsvi.privacy.steps import Step, Steps, steps_of_episodes
from privlsvi.problem.features import Features, state_table, table_of
from privlsvi.problem.matrices import Vectors
from privlsvi.problem.mesh import mesh_on
from privlsvi.problem.task import Task

MAX_HORIZON = 3
MAX_RELEASES = 8
MAX_UPDATES = 4
FIRST_EPOCH = 2
MAX_SILOS = 3
MAX_EPISODES = 3


class Pair(NamedTuple):
    name: str
    episodes: tuple[Steps, Steps]
    values: Floats  # V of the two states, at every step but the last. Updates take its rows in turn.
    silo: int = 0  # That holds the user's episodes,
    cell: int = 0  # and the cell in which they all fall.
    unread: tuple[int | None, int | None] = (None, None)  # A cell after which each history makes no update.


def _on_a_circle(observations: Observations) -> Floats:
    return np.hstack([np.cos(observations), np.sin(observations)])


def _small_task(full: Method) -> Task:
    """Two states, or a mesh of two nodes. Its features have two entries, in each of two blocks if there are any."""
    task, settings = full
    actions = 2 if settings.privacy.blocks else 1
    signed = task.horizon > 1 and not task.aligned
    small = {"horizon": min(task.horizon, MAX_HORIZON), "table": None, "default_mesh": None}
    if task.mesh or task.features.can_exceed_1:
        space = Box(-1, 2, (1,), np.float64)
        promised = task.horizon > 1 and not signed and settings.privacy.release == "statistics"
        features = Features(
            _on_a_circle, actions, 2 * actions, blocks=True, basis=np.ones(2) if task.features.can_exceed_1 else None
        )
        mesh = mesh_on(space, 2, [(0, 1)])
        return replace(task, features=features, observation_space=space, mesh=mesh, nonnegative=promised, **small)  # type: ignore[arg-type]
    rows = np.array([[1.0, 0], [-1, 0] if signed else [0, 1]])
    table = state_table(rows, actions) if settings.privacy.blocks else table_of(rows[:, None])
    return replace(task, features=table, observation_space=Discrete(2), nonnegative=False, **small)  # type: ignore[arg-type]


def shortened(full: Method) -> Method:
    """A run small enough to estimate its noise covariance, with the same budget, bounds and kinds of release."""
    privacy = full.settings.privacy
    calibration = calibration_of(*full)
    releases = max(1, min(calibration.releases, MAX_RELEASES if calibration.target_mu else MAX_UPDATES))
    silos = privacy.silos and min(privacy.silos, MAX_SILOS)
    episodes = min(privacy.episodes_per_user, MAX_EPISODES)
    cell = silos * episodes if silos else max(episodes, 1 if privacy.trust == "central" else 2)
    if full.settings.offline:
        privacy = privacy.model_copy(update={"episodes_per_user": episodes})
        return Method(_small_task(full), full.settings.model_copy(update={"privacy": privacy, "episodes": cell}))
    updates = max_updates(full.settings, calibration, update_bound(*full, calibration))
    of_privacy = {"max_updates": updates and min(updates, MAX_UPDATES), "silos": silos, "episodes_per_user": episodes}
    adaptive = isinstance(full.settings.rule, AdaptiveRule)
    changes = {
        "privacy": privacy.model_copy(update=of_privacy),
        "episodes": cell * (releases + 1),
        "rule": Rayleigh(check_every=cell) if adaptive else Batches(count=releases + 1),
    }
    return Method(_small_task(full), full.settings.model_copy(update=changes))


def feature(method: Method, angle: float, block: int = 0) -> Vectors:
    """As long as the noise's norm allows. Under diagonal matrices, the angle must put it on an axis."""
    row = np.round([[math.cos(angle), math.sin(angle)]], 15)
    if method.settings.privacy.diagonal:
        return Vectors(row.sum(axis=1, keepdims=True), np.abs(row).argmax(axis=1))
    law = method.settings.privacy.law
    return Vectors(
        row / max(1, np.linalg.norm(row[0], law.power) / law.longest(method.task) - 1e-12), np.array([2 * block])
    )


def episode_of(task: Task, features: list[Vectors], reward: float, state: int) -> Steps:
    """It ends after these steps, if they are fewer than H. On a mesh the next state lies beyond its node."""
    observation = np.array([[3.0 * state - 1]]) if task.mesh else state
    steps: list[Step] = [(observation, 0, each, reward, observation) for each in features]
    if len(steps) < task.horizon or task.horizon == 1:
        steps[-1] = (*steps[-1][:4], None)
    return steps_of_episodes(task, [steps])


def pairs(small: Method, calibration: Calibration) -> Iterator[Pair]:
    """No one pair is worst for every kind of release. Only features that the calibration allows are tried.

    Orthogonal features are worst for the matrices, opposite ones for the targets, equal ones with other outcomes for
    the statistics, and oblique ones for both together. The others expose a range that leaves out 0, noise that blocks
    or silos share, a wrong count of cut users, a bound on the weights that lets steps cancel, and a conditioned row
    that is longer than 1 and keeps its whole weight. Where R and T have cells of their own, the user also stands at
    each side of an epoch's end, and the two histories update at different times.
    """
    task, privacy = small.task, small.settings.privacy
    share = privacy.gram_share
    horizon = task.horizon
    statistics = privacy.release == "statistics"
    aligned = statistics and sum(kappa(task)) == 3
    other_reward, reward = sorted(task.reward_range, key=abs)

    def episode(
        angle: float, length: int = horizon, paid: float = reward, state: int = 1, sizes: ArrayLike = 1, block: int = 0
    ) -> Steps:
        phi = feature(small, angle, block)
        features = [Vectors(size * phi.rows, phi.starts) for size in np.broadcast_to(sizes, horizon)[:length]]
        return episode_of(task, features, paid, state)

    usual = episode(0)
    extreme = np.array([[0, reward]])  # With the reward, state 1 is an end of the target's range.
    yield Pair("orthogonal features", (usual, episode(math.pi / 2)), extreme)
    if statistics:
        unlike: Any = usual, episode(0, paid=other_reward, state=0) if aligned else episode(math.pi)
        yield Pair("other rewards and moves", (usual, episode(0, paid=other_reward, state=0)), extreme)
        if calibration.epochs and calibration.releases > FIRST_EPOCH:
            yield Pair("the last of an epoch", unlike, extreme, cell=FIRST_EPOCH - 1)
            yield Pair("the first of an epoch", unlike, extreme, cell=FIRST_EPOCH)
            yield Pair("other update times", unlike, extreme, unread=(0, 1))
            yield Pair("after a test that did not fire", unlike, extreme, cell=2, unread=(1, 1))
    if not aligned:
        yield Pair("opposite features", (usual, episode(math.pi)), extreme)
    if not privacy.diagonal:
        overlap = (
            worst_overlap(task, share**0.5, (1 - share) ** 0.5) if statistics else min(1, (1 - share) / (4 * share))
        )
        other = episode(math.acos(overlap), paid=other_reward, state=0) if aligned else episode(math.acos(-overlap))
        yield Pair("oblique features", (usual, other), extreme)
    if not statistics:  # Reused noise shows only if the quantity under it changes between updates.
        yield Pair("changing values", (usual, episode(math.pi)), np.array([[0, reward], [reward, 0]]))
    if task.ends_early and horizon > 1:
        yield Pair("an early end", (usual, episode(0, length=1)), np.full((1, 2), 10 * reward))
    if task.features.can_exceed_1:
        yield Pair("a long row", (usual, episode(math.pi / 2, sizes=3)), extreme)
        yield Pair(
            "a row just past 1", (episode(0, sizes=1.5), episode(0, sizes=1.5, paid=other_reward, state=0)), extreme
        )
    if privacy.law.longest(task) > 1:  # In the L1 norm, the longest features lie between the axes.
        unlike = episode(math.pi / 4, block=1) if privacy.blocks else episode(math.pi / 4, paid=other_reward, state=0)
        yield Pair("features between the axes", (episode(math.pi / 4), unlike), extreme)
    if privacy.blocks:
        yield Pair("another action", (usual, episode(0, block=1)), extreme)
    if privacy.weighted and horizon > 1:
        yield Pair("only one is cut", (usual, episode(math.pi / 2, sizes=np.arange(horizon) == 0)), extreme)
        if not aligned:
            turning = (-1) ** np.arange(horizon)
            yield Pair("features that turn", (episode(0, sizes=turning), episode(math.pi / 2, sizes=turning)), extreme)
    for silo in range(1, privacy.silos or 1):
        yield Pair(f"a user of silo {silo}", (usual, episode(math.pi / 2)), extreme, silo)

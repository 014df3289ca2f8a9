"""The audit's shortened run, and the pairs of neighbouring episodes that it tries."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from gymnasium.spaces import Discrete

from privlsvi.algorithm import Algorithm, assemble
from privlsvi.arrays import Floats
from privlsvi.common.vectors import Vectors
from privlsvi.mdp.features import table_of
from privlsvi.mdp.problem import Problem
from privlsvi.privacy.statistics import Outcomes
from privlsvi.privacy.transitions import Transitions
from privlsvi.rules import Batches, Rayleigh

MAX_HORIZON, MAX_RELEASES, MAX_UPDATES, MAX_SILOS = 3, 8, 4, 3


class Pair(NamedTuple):
    name: str
    episodes: tuple[Transitions, Transitions]
    values: Floats  # V of the two states, at every step but the last. Updates take its rows in turn.
    place: int = 0  # Of the user in the first cell.


def _small_problem(full: Problem) -> Problem:
    signed = full.horizon > 1 and not full.nonnegative_inner_products
    table = table_of(np.array([[[1.0, 0]], [[-1, 0] if signed else [0, 1]]]))
    return replace(full, horizon=min(full.horizon, MAX_HORIZON), features=table, observation_space=Discrete(2))


def shortened(full: Algorithm) -> Algorithm:
    """A run small enough to estimate its noise covariance, with the same budget, bounds and kinds of release."""
    privacy, calibration = full.privacy, full.protocol.calibration
    releases = max(1, min(calibration.releases, MAX_RELEASES if full.protocol.targets else MAX_UPDATES))
    silos = privacy.silos and min(privacy.silos, MAX_SILOS)
    users = silos or (1 if privacy.trust == "central" else 2)  # In a cell.
    rule = Rayleigh(check_every=users) if full.rule.adaptive else Batches(count=releases + 1)
    changes = {"max_updates": full.max_updates and min(full.max_updates, MAX_UPDATES), "silos": silos}
    problem, privacy = _small_problem(full.protocol.problem), privacy.model_copy(update=changes)
    return assemble(problem, users * (releases + 1), privacy, full.agent, rule, full.planner)


def pairs(small: Algorithm) -> Iterator[Pair]:
    """No one pair is worst for every kind of release. Only features that the calibration allows are tried."""
    problem, share = small.protocol.problem, small.privacy.gram_share
    released = small.protocol.calibration.sums.get(Outcomes.name)
    outcomes = released.statistic if released and isinstance(released.statistic, Outcomes) else None
    horizon, (other_reward, reward) = problem.horizon, sorted(problem.reward_range, key=abs)
    aligned = outcomes is not None and outcomes.step_sensitivity == 3

    def episode(angle: float, length: int = horizon, paid: float = reward, state: int = 1) -> Transitions:
        blank = Transitions.blank(problem, 1)
        blank.weights[:length], blank.rewards[:length], blank.next_states[:] = 1, paid, state
        blank.continues[: length - (length < horizon)] = True
        return replace(blank, features=Vectors(blank.weights * np.round([math.cos(angle), math.sin(angle)], 15)))

    extreme = np.array([[0, reward]])  # With the reward, state 1 is an end of the target's range.
    yield Pair("orthogonal features", (episode(0), episode(math.pi / 2)), extreme)
    if outcomes:
        yield Pair("other rewards and moves", (episode(0), episode(0, paid=other_reward, state=0)), extreme)
    if not aligned:
        yield Pair("opposite features", (episode(0), episode(math.pi)), extreme)
    if not small.privacy.diagonal:
        overlap = (
            outcomes.worst_overlap(share / 2, (1 - share) / outcomes.step_sensitivity)
            if outcomes
            else min(1, (1 - share) / (4 * share))
        )
        other = episode(math.acos(overlap), paid=other_reward, state=0) if aligned else episode(math.acos(-overlap))
        yield Pair("oblique features", (episode(0), other), extreme)
    if not outcomes:  # Reused noise shows only if the quantity under it changes between updates.
        yield Pair("changing values", (episode(0), episode(math.pi)), np.array([[0, reward], [reward, 0]]))
    if problem.ends_early and horizon > 1:
        yield Pair("an early end", (episode(0), episode(0, length=1)), np.full((1, 2), 10 * reward))
    for silo in range(1, small.privacy.silos or 1):
        yield Pair(f"a user of silo {silo}", (episode(0), episode(math.pi / 2)), extreme, silo)

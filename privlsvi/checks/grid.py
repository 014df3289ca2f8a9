"""An exact test of a paced grid: its times must follow from the releases alone, and stay within their number."""

import math
from dataclasses import replace

import numpy as np

from privlsvi.arrays import Floats
from privlsvi.features.vectors import Vectors
from privlsvi.lsvi.learner import LsviLearner
from privlsvi.lsvi.method import LsviMethod, assemble
from privlsvi.lsvi.planners.bonuses import Optimistic
from privlsvi.lsvi.planners.lsvi import Lsvi
from privlsvi.lsvi.rules.base import Rule
from privlsvi.privacy.privatizer import Privatizer
from privlsvi.privacy.protocol import ReleaseProtocol
from privlsvi.privacy.transitions import Transitions

Tape = dict[tuple[str, int], Floats]


class _Replay(Privatizer):
    """Records its releases on a tape; where the tape already has one, it releases that instead."""

    def __init__(self, protocol: ReleaseProtocol, seed: int, tape: Tape) -> None:
        super().__init__(protocol, seed, real_parties=False)
        self._tape = tape

    def release(self, name: str, plus: Floats | float = 0.0) -> Floats:
        return self._tape.setdefault((name, self.grid.passed), super().release(name, plus))


def _release_times(method: LsviMethod, feature: Floats, seed: int, tape: Tape) -> list[int]:
    """Every user has this feature at every step."""
    problem = method.protocol.problem
    times = []
    learner = LsviLearner(method, _Replay(method.protocol, seed, tape), seed).start()
    one = Transitions.blank(problem, 1)
    one.rewards[:] = problem.reward_range[1]
    one.continues[:] = True
    one = replace(one, features=Vectors(np.tile(feature, (problem.horizon, 1, 1))))
    while (point := learner.grid.next_point) is not None:
        users = point - learner.grid.users
        learner.privatizer.add(replace(one, users=users, weights=one.weights + users))
        learner.update()
        times.append(point)
    return times


def grid_fault(rule: Rule, small: LsviMethod, releases: int) -> str | None:
    """What is wrong with this rule's grid on the audit's small problem, when it is allowed this many releases."""
    problem = small.protocol.problem
    privacy = small.privacy.model_copy(update={"max_releases": releases, "max_updates": None, "weights": "equal"})
    episodes = min(10**12, 10**4 * math.ceil(small.protocol.scales.ridge))  # Long enough to use up the releases.
    method = assemble(problem, episodes, privacy, small.agent, rule, Lsvi(bonus=Optimistic(), bonus_scale=1))
    for seed in range(10):
        tape: Tape = {}
        first, *others = (_release_times(method, feature, seed, tape) for feature in np.eye(3, problem.dimension))
        if len(first) > releases:
            return f"{len(first)} releases on noise for {releases}"
        if any(times != first for times in others):
            return "other data under the same releases"
    return None

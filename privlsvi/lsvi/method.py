"""From settings with every default filled in to the objects of a run. Nothing below asks which variant it has."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from numbers import Real
from typing import Any

from pydantic import Field, StrictBool

from privlsvi.common.errors import InputError
from privlsvi.common.parts import as_part, bad_result
from privlsvi.common.settings import Settings
from privlsvi.common.userfiles import reference_to
from privlsvi.lsvi.planners.base import Planner
from privlsvi.lsvi.planners.release import ReleaseContext
from privlsvi.lsvi.rules.base import Rule, checked_grid
from privlsvi.lsvi.weightings import WEIGHTINGS
from privlsvi.lsvi.weightings.base import Weighting
from privlsvi.matrices import theory
from privlsvi.matrices.layouts import Blocks, Diagonal, Full, Layout
from privlsvi.matrices.scales import Scales
from privlsvi.privacy.calibrating import calibrate
from privlsvi.privacy.mechanisms import MECHANISMS, process_for
from privlsvi.privacy.mechanisms.base import Mechanism
from privlsvi.privacy.memory import require_matrices
from privlsvi.privacy.pace import Pace
from privlsvi.privacy.protocol import ReleaseProtocol
from privlsvi.privacy.ranges import Ranges
from privlsvi.privacy.settings import Privacy
from privlsvi.privacy.statistics import CutUserCount, Gram, Outcomes, Statistic
from privlsvi.privacy.targets import TargetBudget
from privlsvi.privacy.trust import Central, Distributed, Federated, Local, Processes, Trust
from privlsvi.privacy.weights import Allowance
from privlsvi.problem import Problem


class AgentSettings(Settings):
    prefix = "agent."
    centre: StrictBool = Field(default=True, description="true or false")
    pool_steps: StrictBool = Field(default=False, description="true or false")


@dataclass(frozen=True)
class Algorithm:
    """Every choice of a run but its seed and its engine."""

    privacy: Privacy
    agent: AgentSettings
    rule: Rule
    planner: Planner
    weighting: Weighting | None  # None for equal weights.
    protocol: ReleaseProtocol
    update_bound: float | None
    max_updates: int | None  # None if there is no end to them.
    method: str = "note"
    defaults: Mapping[str, Any] = field(default_factory=dict)  # What the method would have chosen, by dotted key.

    @cached_property
    def context(self) -> ReleaseContext:
        protocol, problem = self.protocol, self.protocol.problem
        sizes = problem.horizon, problem.actions, protocol.episodes
        return ReleaseContext(
            *sizes,
            problem.table,
            protocol.scales,
            protocol.ranges,
            reference_to(type(self.planner)),
            bool(problem.mesh),
        )


def assemble(
    problem: Problem,
    episodes: int,
    privacy: Privacy,
    agent: AgentSettings,
    rule: Rule,
    planner: Planner,
    processes: Processes = process_for,
) -> Algorithm:
    ranges = Ranges(problem.reward_range, problem.ends_early, agent.centre and problem.constant_in_span)
    d, layout = problem.dimension, _layout(problem, privacy)
    matrices = 1 if agent.pool_steps else problem.horizon
    require_matrices(problem, matrices, d if privacy.diagonal else problem.actions if privacy.blocks else 1)
    statistics: list[Statistic] = [gram := Gram(layout, problem.horizon, matrices)]
    if privacy.release == "statistics":
        basis = problem.basis if problem.horizon > 1 else None
        statistics.append(Outcomes(problem, basis, ranges.reward_frame, matrices))

    weighting, allowance = None, None
    if privacy.weighted:
        weighting = as_part(Weighting, WEIGHTINGS, privacy.weights)
        allowance = Allowance(problem.horizon, matrices < problem.horizon)
        statistics.append(CutUserCount())
    capped = privacy.max_releases if privacy.epsilon < math.inf else None
    points = () if rule.paced else checked_grid(rule, episodes)
    releases = capped or episodes - 1 if rule.paced else len(points)
    calibration = calibrate(privacy, _trust(privacy, processes), statistics, episodes, points, releases)

    eta = calibration.matrix_noise_bound(theory.FAILURE_PROBABILITY)
    ridge = max(1.0, privacy.lambda_over_eta * eta)
    samples = math.ceil(episodes * allowance.samples) if allowance else episodes * gram.pooled_steps
    scales = Scales(layout, matrices, samples, ridge, eta, privacy.ridge == "floor")
    timing = Pace(episodes, ridge / gram.pooled_steps, capped) if rule.paced else points
    bound = _update_bound(rule, scales)
    max_updates = _max_updates(privacy, rule, releases, scales, bound)
    targets = TargetBudget(calibration.target_mu, problem.horizon, max_updates) if calibration.target_mu else None
    protocol = ReleaseProtocol(problem, episodes, ranges, scales, timing, calibration, targets, allowance)
    return Algorithm(privacy, agent, rule, planner, weighting, protocol, bound, max_updates)


def _layout(problem: Problem, privacy: Privacy) -> Layout:
    if privacy.blocks:
        return Blocks(problem.dimension, problem.actions)
    return (Diagonal if privacy.diagonal else Full)(problem.dimension)


def _trust(privacy: Privacy, processes: Processes) -> Trust:
    mechanism = as_part(Mechanism, MECHANISMS, privacy.mechanism)
    models = Central(mechanism, processes), Federated(mechanism, processes, privacy.silos or 1), Distributed(), Local()
    return next(model for model in models if model.name == privacy.trust)


def _update_bound(rule: Rule, scales: Scales) -> float | None:
    bound = rule.update_bound(scales)
    if bound is not None and not (isinstance(bound, Real) and 0 <= bound < math.inf):
        raise bad_result(rule, "update_bound", repr(bound), "a finite number, or None")
    return None if bound is None else float(bound)


def _max_updates(privacy: Privacy, rule: Rule, releases: int, scales: Scales, bound: float | None) -> int | None:
    """How many ways the budget of fresh targets is split. There is never more than one update a release."""
    wanted = privacy.max_updates
    if wanted == "theorem":
        if bound is None:
            raise InputError(
                "privacy.max_updates is 'theorem', which needs a rule with an update bound, such as rayleigh with "
                f"alpha above c = {scales.least_alpha:.3g}; change the rule or give a number."
            )
        wanted = math.floor(bound)
    if wanted is None and rule.adaptive:
        return None
    return max(1, releases if wanted is None else min(wanted, releases))

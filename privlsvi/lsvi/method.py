"""From settings with every default filled in to the objects of a run. Nothing below asks which variant it has."""

import math
from dataclasses import dataclass
from numbers import Real
from typing import Any

from privlsvi.common.errors import InputError
from privlsvi.common.parts import as_part, bad_result
from privlsvi.lsvi import forecast
from privlsvi.lsvi.learner import LsviLearner
from privlsvi.lsvi.planners.base import Planner
from privlsvi.lsvi.rules.base import Rule, checked_grid
from privlsvi.lsvi.rules.monotone import require_monotone
from privlsvi.lsvi.settings import AgentSettings, LsviParts
from privlsvi.lsvi.simulated import SimulatedLsvi
from privlsvi.lsvi.weightings import WEIGHTINGS
from privlsvi.lsvi.weightings.base import Weighting
from privlsvi.matrices import theory
from privlsvi.matrices.layouts import Blocks, Diagonal, Full, Layout
from privlsvi.matrices.scales import Scales
from privlsvi.privacy.calibrating import calibrate
from privlsvi.privacy.mechanisms import MECHANISMS, process_for
from privlsvi.privacy.mechanisms.base import Mechanism
from privlsvi.privacy.memory import require_matrices, require_room
from privlsvi.privacy.pace import Pace
from privlsvi.privacy.privatizer import Privatizer
from privlsvi.privacy.protocol import ReleaseProtocol
from privlsvi.privacy.ranges import Ranges
from privlsvi.privacy.settings import Privacy
from privlsvi.privacy.statistics import CutUserCount, Gram, Outcomes, Statistic
from privlsvi.privacy.targets import TargetBudget
from privlsvi.privacy.trust import Central, Distributed, Federated, Local, Processes, Trust
from privlsvi.privacy.weights import Allowance, UnitWeights
from privlsvi.problem import Problem


@dataclass(frozen=True, kw_only=True)
class LsviMethod(LsviParts):
    def build(self, seed: int | None) -> LsviLearner:
        return LsviLearner(self, Privatizer(self.protocol, seed, real_parties=True), seed).start()

    def build_simulated(self, seed: int, real_parties: bool) -> LsviLearner:
        return SimulatedLsvi(self, Privatizer(self.protocol, seed, real_parties), seed).start()

    def try_out(self) -> None:
        learner = self.build_simulated(0, real_parties=False)
        if learner.threshold:
            learner.threshold.fires(learner.covariances)
        require_monotone(self.rule, self.problem.dimension, self.protocol.scales.ridge)

    def forecast(self) -> dict[str, Any]:
        return forecast.forecast(self)

    def warnings(self) -> list[str]:
        return forecast.warnings(self)

    def require_room(self, real_parties: bool) -> None:
        require_room(self.protocol, real_parties)

    @property
    def needs_paths(self) -> str | None:
        return "weights follow each user's path" if self.privacy.weighted else None

    @property
    def suits_step(self) -> bool:
        return self.rule.suits_step

    @property
    def reads_last_state(self) -> bool:
        return self.protocol.pooled


def assemble(
    problem: Problem,
    episodes: int,
    privacy: Privacy,
    agent: AgentSettings,
    rule: Rule,
    planner: Planner,
    trust: Trust | None = None,
) -> LsviMethod:
    """`trust` defaults to the one that `privacy` names."""
    ranges = Ranges(problem.reward_range, problem.ends_early, agent.centre and problem.constant_in_span)
    layout = _layout(problem, privacy)
    matrix_count = 1 if agent.pool_steps else problem.horizon
    require_matrices(problem, matrix_count, layout.block_size)
    allowance = (Allowance if privacy.weighted else UnitWeights)(problem.horizon, matrix_count < problem.horizon)

    gram = Gram(layout, problem.horizon, matrix_count)
    statistics: list[Statistic] = [gram]
    if privacy.release == "statistics":
        basis = problem.basis if problem.horizon > 1 else None
        statistics.append(Outcomes(problem, basis, ranges.reward_frame, matrix_count))
    if privacy.weighted:
        statistics.append(CutUserCount())

    release_cap = privacy.max_releases if privacy.epsilon < math.inf else None
    points = () if rule.paced else checked_grid(rule, episodes)
    releases = (release_cap or episodes - 1) if rule.paced else len(points)
    calibration = calibrate(privacy, trust or trust_of(privacy), statistics, episodes, points, releases)

    eta = calibration.matrix_noise_bound(theory.FAILURE_PROBABILITY)
    ridge = max(1.0, privacy.lambda_over_eta * eta)
    scales = Scales(layout, matrix_count, math.ceil(episodes * allowance.samples), ridge, eta, privacy.ridge == "floor")
    timing = Pace(episodes, ridge / gram.pooled_steps, release_cap) if rule.paced else points
    bound = _update_bound(rule, scales)
    max_updates = _max_updates(privacy, rule, releases, scales, bound)
    targets = TargetBudget(calibration.target_mu, problem.horizon, max_updates) if calibration.target_mu else None
    return LsviMethod(
        problem=problem,
        episodes=episodes,
        privacy=privacy,
        agent=agent,
        rule=rule,
        planner=planner,
        weighting=as_part(Weighting, WEIGHTINGS, privacy.weights),
        protocol=ReleaseProtocol(problem, episodes, ranges, scales, timing, calibration, targets, allowance),
        update_bound=bound,
        max_updates=max_updates,
    )


def _layout(problem: Problem, privacy: Privacy) -> Layout:
    if privacy.blocks:
        return Blocks(problem.dimension, problem.actions)
    return (Diagonal if privacy.diagonal else Full)(problem.dimension)


def trust_of(privacy: Privacy, processes: Processes = process_for) -> Trust:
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

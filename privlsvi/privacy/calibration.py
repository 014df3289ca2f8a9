"""From a privacy budget and a rule to every noise scale of a run. docs/privacy.md derives each."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from numbers import Real

from privlsvi.common import theory
from privlsvi.common.errors import InputError
from privlsvi.common.forms import Dense, Diagonal
from privlsvi.common.parts import bad_result
from privlsvi.common.scales import Scales
from privlsvi.mdp.problem import Problem
from privlsvi.mechanisms import process_for
from privlsvi.mechanisms.base import Mechanism, Process
from privlsvi.mechanisms.walk import RandomWalk
from privlsvi.privacy import gdp
from privlsvi.privacy.sensitivity import joint, kappa
from privlsvi.privacy.settings import Privacy
from privlsvi.rules.base import Rule, checked_grid
from privlsvi.rules.pace import Pace


@dataclass(frozen=True)
class Calibration:
    """Every scale of a run, fixed before any data is seen."""

    problem: Problem
    privacy: Privacy
    mechanism: Mechanism
    episodes: int
    centred: bool
    pooled: bool
    grid: Sequence[int]  # Empty if the grid is paced.
    pace: Pace | None
    releases: int  # The most that there can be.
    mu_gram: float
    mu_target: float
    process: Process | None  # None if no noise is added.
    sigma: float  # The scale of one party's draw of noise, for one step's matrix,
    statistics_sigma: float  # and for its statistics.
    spread: float  # The factor by which summing over parties and pooled steps widens a draw.
    stride: int  # Under local trust, the episodes that one draw of the summed noise stands for.
    scales: Scales
    update_bound: float | None
    max_updates: int | None  # None if the budget is open-ended.

    @property
    def statistics(self) -> bool:
        return self.privacy.release == "statistics"

    @property
    def pooling_spread(self) -> float:
        """A pooled sum carries the noise of H steps."""
        return math.sqrt(self.problem.horizon) if self.pooled else 1.0

    @property
    def largest_statistics_scale(self) -> float:
        """s: the largest noise scale of an entry of T~ or R~."""
        return self.statistics_sigma * self.spread * self.process.row_norm if self.process else 0.0

    @property
    def reward_frame(self) -> tuple[float, float]:
        """r_mid and w, so that (r - r_mid) / w lies in [-1/2, 1/2]."""
        low, high = self.problem.reward_range
        return ((low + high) / 2, high - low) if self.centred else (0.0, 2 * max(-low, high))

    def noise_position(self, release: int, episode: int) -> int:
        """How many draws the summed noise has taken by this release, which follows this episode."""
        return episode // self.stride if self.privacy.trust == "local" else release

    def noise_bound(self, failure: float) -> float:
        """With probability 1 - failure, no released matrix has noise of larger norm."""
        if self.process is None:
            return 0.0
        x = self.scales.form.noise_norm_bound(self.releases * self.scales.matrices, failure)
        return self.sigma * self.spread * self.process.row_norm * x

    def target_share(self, update: int) -> float:
        """The part of mu_target^2 that update 1, 2, ... gets. The parts sum to at most 1."""
        if self.max_updates is None:
            return 32 / ((31 + update) * (32 + update))
        return 1 / self.max_updates

    def target_sigma(self, update: int, sensitivity: float) -> float:
        """The noise of one step's fresh target at this update."""
        if not self.privacy.private:
            return 0.0
        return sensitivity * math.sqrt(self.problem.horizon / self.target_share(update)) / self.mu_target


def _summed_noise(
    privacy: Privacy, mechanism: Mechanism, episodes: int, grid: Sequence[int], releases: int
) -> tuple[Process, float, int]:
    """The noise that reaches the server, as a process; how many parties' draws each of its own sums; the stride."""
    if privacy.continual:
        return process_for(mechanism, releases), privacy.silos or 1, 1
    if privacy.trust == "distributed":
        return RandomWalk(releases), 1, 1
    stride = grid.step if isinstance(grid, range) and grid.start == grid.step else 1
    return RandomWalk(episodes / stride), stride, stride


def calibrate(
    problem: Problem, episodes: int, rule: Rule, privacy: Privacy, mechanism: Mechanism, *, centre: bool, pool: bool
) -> Calibration:
    horizon, pooled = problem.horizon, pool and problem.horizon > 1
    form = (Diagonal if privacy.diagonal else Dense)(problem.dimension)
    matrices, samples = (1, episodes * horizon) if pooled else (horizon, episodes)
    mu = gdp.mu_of(privacy.epsilon, privacy.delta) if privacy.epsilon < math.inf else math.inf
    mu_gram, mu_target = mu * math.sqrt(privacy.gram_share), mu * math.sqrt(1 - privacy.gram_share)
    if privacy.joint_sensitivity:  # The two parts together cost less than their sum, so both can be larger.
        gain = joint(problem, privacy.gram_share / 2, (1 - privacy.gram_share) / kappa(problem)) ** -0.5
        mu_gram, mu_target = gain * mu_gram, gain * mu_target
    grid = () if rule.paced else checked_grid(rule, episodes)
    releases = len(grid) if not rule.paced else privacy.max_releases if mu < math.inf else episodes - 1

    process: Process | None = None
    sigma = statistics_sigma = eta = 0.0
    spread, stride = 1.0, 1
    if mu < math.inf and releases:
        process, parties, stride = _summed_noise(privacy, mechanism, episodes, grid, releases)
        spread = math.sqrt(parties * (horizon if pooled else 1))
        sigma = math.sqrt(2 * horizon) * process.column_norm(releases) / mu_gram
        if privacy.release == "statistics":
            statistics_sigma = math.sqrt(kappa(problem) * horizon) * process.column_norm(releases) / mu_target
        eta = sigma * spread * process.row_norm * form.noise_norm_bound(releases * matrices, theory.FAILURE_PROBABILITY)
    if not privacy.add_noise:
        process, sigma, statistics_sigma = None, 0.0, 0.0

    ridge = max(1.0, privacy.lambda_over_eta * eta)
    scales = Scales(form, matrices, samples, ridge, eta, privacy.ridge == "floor")
    bound = rule.update_bound(scales)
    if bound is not None and not (isinstance(bound, Real) and 0 <= bound < math.inf):
        raise bad_result(rule, "update_bound", repr(bound), "a finite number, or None")
    pace = Pace(episodes, ridge / (horizon if pooled else 1), releases if mu < math.inf else None)
    return Calibration(
        problem=problem,
        privacy=privacy,
        mechanism=mechanism,
        episodes=episodes,
        centred=centre and problem.constant_in_span,
        pooled=pooled,
        grid=grid,
        pace=pace if rule.paced else None,
        releases=releases,
        mu_gram=mu_gram,
        mu_target=mu_target,
        process=process,
        sigma=sigma,
        statistics_sigma=statistics_sigma,
        spread=spread,
        stride=stride,
        scales=scales,
        update_bound=None if bound is None else float(bound),
        max_updates=_max_updates(privacy, rule, releases, scales, bound),
    )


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

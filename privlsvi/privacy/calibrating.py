"""From a privacy budget to every noise scale of a run. docs/privacy.md derives each."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from privlsvi.common.errors import InputError
from privlsvi.privacy.settings import Privacy
from privlsvi.privacy.statistics import CutUserCount, Gram, Outcomes, Statistic
from privlsvi.privacy.trust import SummedNoise, Trust


class CalibratedStatistic(NamedTuple):
    """A running sum that is released on the grid."""

    statistic: Statistic
    sigma: float  # The scale of one party's draw of noise, for one step.

    @property
    def party_sigma(self) -> float:
        """The same for one sum, which may pool several steps."""
        return self.sigma * math.sqrt(self.statistic.pooled_steps)


@dataclass(frozen=True)
class Calibration:
    """The noise of a run, fixed before any data is seen."""

    privacy: Privacy
    trust: Trust
    releases: int  # The most that there can be.
    noise: SummedNoise | None  # None if nothing needs it.
    sums: dict[str, CalibratedStatistic]  # By the statistic's name.
    target_mu: float  # What the running sums leave for fresh targets.

    @property
    def added_noise(self) -> SummedNoise | None:
        """The noise, unless this is the control that adds none."""
        return self.noise if self.privacy.add_noise else None

    @property
    def group(self) -> float:
        """By how much a user's several episodes multiply every sensitivity."""
        return self.trust.group_factor(self.privacy.episodes_per_user)

    def summed_sigma(self, name: str) -> float:
        """The scale of one draw of all parties' noise together, in one sum."""
        statistic, sigma = self.sums[name]
        return sigma * math.sqrt(self.noise.parties * statistic.pooled_steps) if self.noise else 0.0

    def largest_scale(self, name: str) -> float:
        """s: the largest noise scale of an entry of any release."""
        return self.summed_sigma(name) * self.noise.process.row_norm if self.noise else 0.0

    def added_scale(self, name: str) -> float:
        """The same, or 0 for the control that adds no noise."""
        return self.largest_scale(name) if self.added_noise else 0.0

    def matrix_noise_bound(self, failure: float) -> float:
        """With probability 1 - failure, no released matrix has noise of larger norm."""
        gram = self.sums[Gram.name].statistic
        if not (self.noise and isinstance(gram, Gram)):
            return 0.0
        return self.largest_scale(gram.name) * gram.layout.noise_norm_bound(self.releases * gram.shape[0], failure)


def calibrate(
    privacy: Privacy, trust: Trust, statistics: Sequence[Statistic], episodes: int, points: Sequence[int], releases: int
) -> Calibration:
    """`statistics` are G; then R and T, unless the targets are fresh; then, with weights, the count of cut users."""
    mus = _shares_of_mu(privacy, statistics)
    noise = trust.summed_noise(episodes, points, releases) if privacy.epsilon < math.inf and releases else None
    group = trust.group_factor(privacy.episodes_per_user)

    def sigma(statistic: Statistic) -> float:
        if noise is None:
            return 0.0
        sensitivity = group * math.sqrt(statistic.squared_sensitivity) * noise.process.column_norm(releases)
        return sensitivity / mus[statistic.name]

    sums = {each.name: CalibratedStatistic(each, sigma(each)) for each in statistics}
    target_mu = 0.0 if Outcomes.name in sums else mus[Outcomes.name]
    calibration = Calibration(privacy, trust, releases, noise, sums, target_mu)
    if noise:
        _require_representable(calibration)
    return calibration


def _shares_of_mu(privacy: Privacy, statistics: Sequence[Statistic]) -> dict[str, float]:
    """By the statistic's name. Fresh targets take the share of R and T."""
    rest = privacy.mu * math.sqrt(1 - CutUserCount.SHARE) if isinstance(statistics[-1], CutUserCount) else privacy.mu
    gram = math.sqrt(privacy.gram_share)
    outcomes = math.sqrt(1 - privacy.gram_share)
    mus = {
        Gram.name: rest * gram,
        Outcomes.name: rest * outcomes,
        CutUserCount.name: privacy.mu * math.sqrt(CutUserCount.SHARE),
    }
    # Together, the matrices and the statistics cost less than their sum, so both can be larger.
    gain = joint_mu(statistics[1], gram, outcomes) ** -1 if privacy.joint_sensitivity else 1
    return {name: gain * each for name, each in mus.items()}


def _require_representable(calibration: Calibration) -> None:
    """Squares must be so too, since variances and norms are made of them."""
    for name, (_, sigma) in calibration.sums.items():
        if not all(1e-150 < each < 1e150 for each in (sigma, calibration.largest_scale(name))):
            raise InputError(
                f"privacy.mechanism is {calibration.trust.mechanism_name}, whose norms give the {name} a noise scale "
                f"of {sigma:g}, which no private run can use; rescale its factors to a moderate size."
            )


def joint_mu(outcomes: Statistic, matrix_mu: float, outcomes_mu: float) -> float:
    """What the matrices and the statistics spend together, from what each would spend alone."""
    assert isinstance(outcomes, Outcomes)
    weights = matrix_mu**2 / Gram.step_sensitivity, outcomes_mu**2 / outcomes.step_sensitivity
    return matrix_mu and math.sqrt(outcomes.joint_sensitivity(*weights))

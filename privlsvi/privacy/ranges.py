"""The public ranges of rewards and of regression targets, from which their sensitivities follow."""

from dataclasses import dataclass
from typing import NamedTuple


class TargetRange(NamedTuple):
    low: float  # r + V lies in [low, high],
    high: float
    centre: float  # and within half_range of centre.
    half_range: float


@dataclass(frozen=True)
class Ranges:
    rewards: tuple[float, float]
    ends_early: bool
    centred: bool

    @property
    def reward_frame(self) -> tuple[float, float]:
        """r_mid and w, so that (r - r_mid) / w lies in [-1/2, 1/2]."""
        low, high = self.rewards
        return ((low + high) / 2, high - low) if self.centred else (0.0, 2 * max(-low, high))

    def of_target(self, low: float, high: float) -> TargetRange:
        """The range of r + V, from that of V."""
        if self.ends_early:  # An early end is worth 0, and whether it happened is private too.
            low, high = min(low, 0.0), max(high, 0.0)
        low, high = low + self.rewards[0], high + self.rewards[1]
        centre = (low + high) / 2 if self.centred else 0.0
        return TargetRange(low, high, centre, max(high - centre, centre - low))

    def of_values(self, steps: int) -> tuple[float, float]:
        """What this many steps can earn."""
        low = high = 0.0
        for _ in range(steps):
            low, high = self.of_target(low, high)[:2]
        return low, high

"""The paced grid. A policy is fixed between updates, so its matrices grow steadily and need few looks."""

import math
from dataclasses import dataclass


@dataclass(frozen=True)
class Pace:
    episodes: int
    shortest: float  # lambda, or lambda / H where the steps are pooled.
    releases: int | None  # The number that the noise is calibrated for; None without privacy.

    def after(self, played: int, released: int, last_update: int) -> int | None:
        """The episode of the next release, or None if there is no other. It reads public counts only."""
        gap = max(math.ceil(self.shortest), played - last_update)
        if self.releases is not None and 2 * released >= self.releases:
            if released >= self.releases:
                return None
            # Spread what is left evenly in ln k, so that the releases last to the end.
            gap = max(gap, math.ceil(played * ((self.episodes / played) ** (1 / (self.releases - released + 1)) - 1)))
        return played + gap if played + gap < self.episodes else None

"""The noise of a running sum at each step: independent between steps and entries, and drawn forward only."""

import numpy as np

from privlsvi.arrays import Floats
from privlsvi.privacy.mechanisms.base import CorrelatedNoise, Path


class ContinualNoise:
    """Runs a process on draws with one scale for each entry. Positions count from 1."""

    def __init__(self, process: CorrelatedNoise, scales: Floats, steps: int, rng: np.random.Generator) -> None:
        self._process = process
        self._scales = scales
        self._rng = rng
        self._states: Floats = np.zeros((steps, process.buffers, len(scales)))
        self._positions = [0] * steps

    def at(self, position: int) -> Floats:
        """The noise (steps, entries) of one release."""
        olds = set(self._positions)
        for old in sorted(olds - {position}):
            if len(olds) == 1:
                self._states = self._process.jump(self._states, old, position - old, self._rng)
            else:
                steps = [h for h, at in enumerate(self._positions) if at == old]
                self._states[steps] = self._process.jump(self._states[steps], old, position - old, self._rng)
        self._positions = [position] * len(self._positions)
        return self._process.noise(self._states) * self._scales

    def preview(self, h: int, position: int, count: int) -> Path:
        """For simulators: step h's noise at the `count` releases after `position`."""
        if skipped := position - self._positions[h]:
            self._states[h] = self._process.jump(self._states[h], self._positions[h], skipped, self._rng)
            self._positions[h] = position
        path = self._process.path(self._states[h].copy(), position, count, self._rng)
        return Path(path.noise * self._scales[:, None], path.state_after)

    def keep(self, h: int, path: Path, count: int) -> None:
        """Make the first `count` releases of a preview final, and drop the rest."""
        self._states[h] = path.state_after(count)
        self._positions[h] += count

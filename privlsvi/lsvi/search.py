"""The search for the next update of a monotone rule on a fixed grid, shared by `batch` and `leap`.

The episodes and the noise are revealed lazily, and what has been looked at is split, never redrawn.
The search stops at the first grid point where the test fires. That is a stopping time, so all that
was drawn beyond it can be dropped. The learner itself then releases, tests and replans.

Clean matrices only grow, so the one at a stretch's end bounds all those inside it. Two things follow:
- if the rule does not fire even on that bound plus `margin` I, the step is certain not to fire in the stretch,
  and its tests are skipped;
- a grid point can fire only if the rule fires on that bound plus the point's own noise.

`margin` bounds all the noise with probability 1 - 1e-9. Skipping a test does not change the agent's noise.
"""

import math
from bisect import bisect_right
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from privlsvi.arrays import BLOCK_ENTRIES, Bools, Floats, Ints
from privlsvi.learning import EpisodeBatch
from privlsvi.lsvi.learner import LsviLearner
from privlsvi.lsvi.rules.threshold import Threshold
from privlsvi.privacy.statistics import Gram
from privlsvi.privacy.sums import Curator

_FIRST_BLOCK = 256  # Grid points tested at once; the block grows while nothing fires.
_CACHED_ENTRIES = 2**16  # One step's noise block should stay in the cache.


class _Candidates(NamedTuple):
    """The grid points and steps at which the rule may fire, with their noise."""

    episodes: Ints
    steps: Ints
    noise: Floats  # packed, (width, n)

    def where(self, mask: Bools) -> "_Candidates":
        return _Candidates(self.episodes[mask], self.steps[mask], self.noise[:, mask])


class Search:
    """Feeds stretches to the privatizer, up to the first grid point that fires. An infinite `margin` skips nothing."""

    def __init__(
        self,
        learner: LsviLearner,
        threshold: Threshold,
        feed: Callable[[EpisodeBatch], None],
        margin: float,
    ) -> None:
        curator = learner.privatizer.unprotected(Gram.name)
        scales = learner.protocol.scales
        assert isinstance(curator, Curator)  # The fast engines draw the parties' summed noise directly.
        self._threshold = threshold
        self._curator = curator
        self._feed = feed
        self._progress = learner.grid
        self._grid = learner.grid.points
        self._gram = learner.protocol.calibration.sums[Gram.name].statistic.of
        self._certify = margin < math.inf
        self._pack = scales.layout.pack
        self._width = scales.layout.width
        identity = scales.layout.identity()
        self._ridge = scales.ridge * identity
        self._padded_ridge = self._ridge + (margin if self._certify else 0) * identity
        self._block = _FIRST_BLOCK if curator.noise else 1

    def scan(self, whole: EpisodeBatch) -> bool:
        """Feed `whole`, or its part up to the point that fires. Returns whether one did."""
        pending = [(whole, self._uncertain(whole, np.arange(len(self._curator.clean))))]
        last_size = math.inf
        stalls = 0
        while pending:
            stretch, uncertain = pending.pop()
            start = self._progress.users
            points = range(bisect_right(self._grid, start), bisect_right(self._grid, start + stretch.length))
            if not (points and len(uncertain)):
                self._feed(stretch)
                continue
            cached = max(_FIRST_BLOCK * self._width, _CACHED_ENTRIES)
            fitting = min(cached, 2 * BLOCK_ENTRIES // len(uncertain)) // self._width
            block = min(self._block, 32 * max(1, fitting // 32))  # BLT draws 32 releases at a time.
            if len(points) <= block:
                if self._test(stretch, points, uncertain):
                    return True
                continue
            stalls += 0.75 * last_size < len(points) < last_size
            last_size = len(points)
            kept = self._cut(stretch, uncertain, len(points), block, stalls)
            left, right = stretch.split(self._grid[points[kept - 1]] - start)
            pending += [(right, uncertain), (left, self._uncertain(left, uncertain))]
        return False

    def _uncertain(self, stretch: EpisodeBatch, steps: Ints) -> Ints:
        """Those of `steps` at which the rule may fire somewhere in the stretch."""
        if not self._certify:
            return steps
        bound = self._curator.clean[steps] + self._gram(stretch.transitions)[steps] + self._padded_ridge
        return steps[self._threshold.fires_each(steps, self._pack(bound).T)]

    def _cut(self, stretch: EpisodeBatch, uncertain: Ints, points: int, block: int, stalls: int) -> int:
        """How many grid points go to the left part. This choice affects the speed, never the law."""
        start = self._curator.clean[uncertain] + self._padded_ridge
        guess = (
            self._threshold.crossing(uncertain, start, start + self._gram(stretch.transitions)[uncertain])
            if self._certify
            else 0.0
        )
        if guess * points < block and (self._curator.noise or not self._certify):
            return block
        # Near an end, overshoot so that the crossing falls in the short part; after misses, bisect.
        near = min(guess, 1 - guess)
        near = max(2 * near if near < 0.125 else near, min(0.5, stalls / 6))
        offset = min(max(math.ceil(near * points), block), points - 1)
        return offset if guess < 0.5 else points - offset

    def _test(self, stretch: EpisodeBatch, points: range, uncertain: Ints) -> bool:
        """Draw the uncertain steps' noise at every grid point of the stretch, and test it."""
        noise = self._curator.noise
        ends = self._packed_end(stretch)
        episodes = np.array(self._grid[points.start : points.stop])
        if noise is None:
            at_point = _Candidates(episodes.repeat(len(uncertain)), uncertain, np.zeros((self._width, len(uncertain))))
            return self._narrow(stretch, self._still_possible(stretch, at_point))
        paths = {}
        found = []
        for h in uncertain.tolist():
            paths[h] = path = noise.preview(h, points.start, len(points))
            fires = self._threshold.fires_each(np.array([h]), ends[:, h, None] + path.noise)
            found.append(_Candidates(episodes, np.full(len(points), h), path.noise).where(fires))
        candidates = _Candidates(*(np.concatenate(parts, axis=-1) for parts in zip(*found, strict=True)))
        fired = self._narrow(stretch, candidates)
        passed = bisect_right(self._grid, self._progress.users) - points.start
        for h, path in paths.items():
            noise.keep(h, path, passed)
        self._block = min(2 * self._block, _CACHED_ENTRIES)
        return fired

    def _narrow(self, stretch: EpisodeBatch, candidates: _Candidates) -> bool:
        """Split until the first candidate stands at a stretch's end, where the bound is the matrix itself."""
        start = self._progress.users
        episodes = np.unique(candidates.episodes)
        if len(episodes) == 0 or episodes[0] == start + stretch.length:
            self._feed(stretch)
            return len(episodes) > 0
        cut = int(episodes[(len(episodes) - 1) // 4])
        left, right = stretch.split(cut - start)
        early = candidates.episodes <= cut
        if self._narrow(left, self._still_possible(left, candidates.where(early))):
            return True
        return self._narrow(right, candidates.where(~early))

    def _still_possible(self, stretch: EpisodeBatch, candidates: _Candidates) -> _Candidates:
        bounds = self._packed_end(stretch)[:, candidates.steps] + candidates.noise
        return candidates.where(self._threshold.fires_each(candidates.steps, bounds))

    def _packed_end(self, stretch: EpisodeBatch) -> Floats:
        return self._pack(self._curator.clean + self._gram(stretch.transitions) + self._ridge).T

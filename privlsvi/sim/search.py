"""The exact search for the next update of a monotone rule on a fixed grid. It lets K = 1e9 tests run in seconds.

The users and the noise are revealed lazily, and what has been looked at is split, never drawn again. The search stops
at the first grid point where the test fires. That is a stopping time, so all that was drawn beyond it can be dropped.
The learner itself then releases, tests and replans.

Clean matrices only grow, so the one at a stretch's end bounds all those inside it. Two things follow:

- if the rule does not fire even on that bound plus `margin` I, it is certain not to fire at that step in the stretch,
  and those tests are skipped;
- a grid point can fire only if the rule fires on that bound plus the point's own noise.

`margin` bounds all the noise with probability 1 - 1e-9. Skipping a test does not change the learner's noise.
"""

import math
from bisect import bisect_right
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from privlsvi.core.arrays import BLOCK_ENTRIES, CACHED_ENTRIES, Floats, Ints
from privlsvi.learners.lsvi import LsviLearner
from privlsvi.learners.rules import Threshold
from privlsvi.privacy.accounting import matrix_noise_bound
from privlsvi.privacy.privatizer import gram_of, shortening
from privlsvi.privacy.running import GRAM, Curator
from privlsvi.problem.matrices import triangle, worst_growth
from privlsvi.sim.chain import LONGEST_SPLIT
from privlsvi.sim.draws import Batch, Engine

MARGIN_FAILURE = 1e-9
_FIRST_BLOCK = 256  # Grid points that are tested at once. The block grows while nothing fires.


def can_search(learner: LsviLearner) -> bool:
    """The noise must take one draw for each grid point."""
    calibration = learner.calibration
    points = calibration.points
    if not (points and learner.threshold and learner.threshold.can_skip_tests):
        return False
    return calibration.users_per_draw is None or points[-1] == len(points) * calibration.users_per_draw


class _Stretch(NamedTuple):
    batch: Batch
    users: int
    gram: Floats  # What they add to the clean matrices.


class _Candidates(NamedTuple):
    """The grid points and steps at which the rule may fire, with their noise."""

    episodes: Ints
    steps: Ints
    noise: Floats

    def where(self, mask: np.ndarray) -> "_Candidates":
        return _Candidates(self.episodes[mask], self.steps[mask], self.noise[mask])


class Search:
    """It reads the curator's clean matrices and its noise, and passes users on to `feed`, which adds them."""

    def __init__(self, learner: LsviLearner, engine: Engine, feed: Callable[[Batch], None]) -> None:
        calibration = learner.calibration
        curator = learner.privatizer.parties
        assert isinstance(curator, Curator)  # The fast engines draw the parties' summed noise directly.
        self._learner = learner
        self._privatizer = learner.privatizer
        assert learner.privatizer.rng
        self._rng = learner.privatizer.rng
        self._engine = engine
        self._feed = feed
        self._curator = curator
        self._noise = curator.noises.get(GRAM)
        self._shape = calibration.sums[GRAM].shape
        diagonal = learner.settings.privacy.diagonal
        margin = matrix_noise_bound(calibration.sums[GRAM], calibration.releases, diagonal, MARGIN_FAILURE)
        self._padded_ridge = learner.ridge + margin * np.eye(self._shape[-1])
        self._usual_gap = 0  # A running mean of the users between updates.

    def to_next_update(self) -> None:
        """Feed users up to the first grid point that fires, or else up to the last."""
        privatizer = self._privatizer
        assert self._learner.threshold
        self._threshold: Threshold = self._learner.threshold
        self._block = _FIRST_BLOCK if self._noise else 1
        start = privatizer.users
        fired = False
        while not fired and privatizer.users < privatizer.points[-1]:
            expected = max(self._usual_gap, privatizer.users - start, privatizer.points[0])
            at_most = min(privatizer.points[-1] - privatizer.users, LONGEST_SPLIT)
            fired = self._scan(self._stretch(self._engine.draw(self._learner.policy, at_most, expected)))
        self._usual_gap = (self._usual_gap + privatizer.users - start) // 2

    def _stretch(self, batch: Batch) -> _Stretch:
        steps = batch.steps
        shortened = shortening(steps, self._learner.task)
        return _Stretch(batch, steps.users, gram_of(shortened(steps), self._shape))

    def _split(self, stretch: _Stretch, episode: int) -> tuple[_Stretch, _Stretch]:
        left, right = stretch.batch.split(episode - self._privatizer.users)
        return self._stretch(left), self._stretch(right)

    def _scan(self, whole: _Stretch) -> bool:
        """Feed `whole`, or its part up to the point that fires. Returns whether one did."""
        grid = self._privatizer.points
        width = len(triangle(*self._shape[1:3])[0])
        pending = [(whole, self._uncertain(whole, np.arange(self._shape[0])))]
        last_size = math.inf
        misses = 0
        while pending:
            stretch, uncertain = pending.pop()
            start = self._privatizer.users
            points = range(bisect_right(grid, start), bisect_right(grid, start + stretch.users))
            if not (points and len(uncertain)):
                self._feed(stretch.batch)
                continue
            fitting = min(max(_FIRST_BLOCK * width, CACHED_ENTRIES), 2 * BLOCK_ENTRIES // len(uncertain)) // width
            block = min(self._block, 32 * max(1, fitting // 32))  # The BLT draws 32 releases at a time.
            if len(points) <= block:
                if self._test(stretch, points, uncertain):
                    return True
                continue
            misses += 0.75 * last_size < len(points) < last_size
            last_size = len(points)
            kept = self._cut(stretch, uncertain, len(points), block, misses)
            left, right = self._split(stretch, grid[points[kept - 1]])
            pending += [(right, uncertain), (left, self._uncertain(left, uncertain))]
        return False

    def _uncertain(self, stretch: _Stretch, steps: Ints) -> Ints:
        """Those of `steps` at which the rule may fire somewhere in the stretch."""
        bound = self._curator.clean[GRAM][steps] + stretch.gram[steps] + self._padded_ridge
        return steps[self._threshold.fires(bound, steps)]

    def _cut(self, stretch: _Stretch, uncertain: Ints, points: int, block: int, misses: int) -> int:
        """How many grid points go to the left part. This choice affects the speed, and never the law."""
        guess = self._crossing(
            uncertain, self._curator.clean[GRAM][uncertain] + self._padded_ridge, stretch.gram[uncertain]
        )
        if guess * points < block and self._noise:
            return block
        # Near an end, overshoot so that the crossing falls in the short part. After misses, bisect.
        near = min(guess, 1 - guess)
        near = max(2 * near if near < 0.125 else near, min(0.5, misses / 6))
        offset = min(max(math.ceil(near * points), block), points - 1)
        return offset if guess < 0.5 else points - offset

    def _crossing(self, steps: Ints, start: Floats, added: Floats) -> float:
        """About what share of `added` makes the rule fire."""
        threshold = self._threshold
        if threshold.is_rayleigh:
            try:
                return 1 / max(1.0, float(worst_growth(threshold.limit[steps] - start, added).max()))
            except np.linalg.LinAlgError:  # It may fire at once.
                return 0.0
        low, high = (np.log(threshold.growth(each, steps).clip(1e-300, 1e300)) for each in (start, start + added))
        return float(np.clip(((math.log(threshold.alpha) - low) / np.maximum(high - low, 1e-12)).min(), 0, 1))

    def _test(self, stretch: _Stretch, points: range, uncertain: Ints) -> bool:
        """Draw the uncertain steps' noise at every grid point of the stretch, and test it."""
        episodes = np.array(self._privatizer.points[points.start : points.stop])
        if self._noise is None:
            silent = np.zeros((len(uncertain), *self._shape[1:]))
            return self._narrow(
                stretch, self._possible(stretch, _Candidates(episodes.repeat(len(uncertain)), uncertain, silent))
            )
        bounds = self._bounds(stretch)
        found = []
        later_states = {}
        for h in uncertain.tolist():
            noisy, later_states[h] = self._look_ahead(h, points, bounds[h])
            fires = np.flatnonzero(self._threshold.fires(noisy, [h]))
            found.append(_Candidates(episodes[fires], np.full(len(fires), h), noisy[fires] - bounds[h]))
        fired = self._narrow(stretch, _Candidates(*map(np.concatenate, zip(*found, strict=True))))
        passed = self._privatizer.passed
        for h, state_after in later_states.items():
            self._noise.keep(h, state_after(passed - points.start), passed)
        self._block = min(2 * self._block, CACHED_ENTRIES)
        return fired

    def _look_ahead(self, h: int, points: range, bound: Floats) -> tuple[Floats, Callable[[int], Floats]]:
        """`bound` plus step h's noise at each point, and the noise's state after any number of them.

        The determinant looks at the diagonal first. If that rules out every point, no other entry is drawn at each.
        """
        assert self._noise
        process, rng = self._noise.process, self._rng
        state = self._noise.state_at(h, points.start, rng)
        _, packed_at, scales = triangle(*self._shape[1:3])
        sigma = self._curator.sigmas[GRAM]
        drawn = scales == 1 if self._threshold.is_determinant and not self._threshold.floor else scales > 0
        path = process.path(state[:, drawn], points.start, len(points), rng)
        noise, rest = path.noise, None
        if not drawn.all():
            diagonals = sigma * noise.T.reshape(len(points), *self._shape[1:3]) + bound.diagonal(0, -2, -1)
            if self._threshold.may_fire(diagonals, [h]).any():
                rest = process.path(state[:, ~drawn], points.start, len(points), rng)
            noise = np.empty((len(scales), len(points) if rest else 0))
            if rest:
                noise[drawn], noise[~drawn] = path.noise, rest.noise

        def state_after(count: int) -> Floats:
            state[:, drawn] = path.state_after(count)
            if not drawn.all():
                others = state[:, ~drawn]
                state[:, ~drawn] = rest.state_after(count) if rest else process.jump(others, points.start, count, rng)
            return state

        # The points run fastest in memory, which is the quickest order in which to test many matrices.
        noisy = (sigma * scales[:, None] * noise).take(packed_at, axis=0)
        noisy += bound[..., None]
        return noisy.transpose(3, 0, 1, 2), state_after

    def _narrow(self, stretch: _Stretch, candidates: _Candidates) -> bool:
        """Split until the first candidate stands at a stretch's end, where the bound is the matrix itself."""
        episodes = np.unique(candidates.episodes)
        if len(episodes) == 0 or episodes[0] == self._privatizer.users + stretch.users:
            self._feed(stretch.batch)
            return len(episodes) > 0
        cut = int(episodes[(len(episodes) - 1) // 4])
        left, right = self._split(stretch, cut)
        early = candidates.episodes <= cut
        if self._narrow(left, self._possible(left, candidates.where(early))):
            return True
        return self._narrow(right, candidates.where(~early))

    def _possible(self, stretch: _Stretch, candidates: _Candidates) -> _Candidates:
        bounds = self._bounds(stretch)[candidates.steps] + candidates.noise
        return candidates.where(self._threshold.fires(bounds, candidates.steps))

    def _bounds(self, stretch: _Stretch) -> Floats:
        return self._curator.clean[GRAM] + stretch.gram + self._learner.ridge

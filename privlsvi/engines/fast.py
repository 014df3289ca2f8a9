"""The loop of the `batch` and `leap` engines, which play many episodes of one policy at a time."""

from collections.abc import Callable
from functools import partial

from privlsvi.engines.recorder import Recorder
from privlsvi.learning import EpisodeBatch, Sampler
from privlsvi.lsvi.learner import Learner
from privlsvi.lsvi.search import Search
from privlsvi.policies.policy import Policy

CERTIFICATE_FAILURE = 1e-9


def run_batches(learner: Learner, recorder: Recorder, sampler_for: Callable[[Policy], Sampler]) -> None:
    """Play all episodes. A monotone rule on a fixed grid is searched; any other is tested at every grid point."""
    grid, episodes, calibration = learner.grid, learner.protocol.episodes, learner.protocol.calibration
    noise, points = calibration.added_noise, grid.points
    searchable = learner.rule.monotone and grid.fixed
    if searchable and noise and points:  # The search takes one draw of the noise for each release.
        searchable = noise.position(len(points), points[-1]) == len(points)
    margin = calibration.matrix_noise_bound(CERTIFICATE_FAILURE) if noise else 0.0
    policy, sampler, expected = learner.policy, sampler_for(learner.policy), 0

    def feed(batch: EpisodeBatch) -> None:
        learner.privatizer.add(batch.transitions)
        recorder.played(*batch.totals())

    while (start := grid.users) < episodes:
        if not learner.policy.same_as(policy):
            policy, sampler = learner.policy, sampler_for(learner.policy)
        if searchable and learner.threshold and grid.next_point:
            search = Search(learner, learner.threshold, feed, margin)
            while (remaining := points[-1] - grid.users) > 0:
                if search.scan(sampler.draw(remaining, max(expected, grid.users - start, points[0]))):
                    break
            expected = (expected + grid.users - start) // 2
        else:
            stop = grid.next_point or episodes
            if grid.next_point and not grid.fixed:
                ahead = 2 + 2 * grid.passed // (1 + len(learner.updates))  # A few more than usually precede an update.
                sampler.foresee(partial(grid.coming_cells, ahead, learner.last_update), stop - start)
            while (remaining := stop - grid.users) > 0:
                feed(sampler.draw(remaining, 2 * remaining))
        learner.release_and_test()
        recorder.note_any_update()

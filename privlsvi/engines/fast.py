"""The loop of the `batch` and `leap` engines, which play many episodes of one policy at a time."""

from collections.abc import Callable
from functools import partial

from privlsvi.engines.recorder import Recorder
from privlsvi.engines.search import Search
from privlsvi.engines.stretch import Sampler, Stretch
from privlsvi.learner import Learner
from privlsvi.mdp.policy import Policy
from privlsvi.privacy.privatizer import SimulatorView
from privlsvi.rules.pace import Pace

CERTIFICATE_FAILURE = 1e-9


def run_stretches(
    learner: Learner, view: SimulatorView, recorder: Recorder, sampler_for: Callable[[Policy], Sampler]
) -> None:
    """Play all episodes. A monotone rule on a fixed grid is searched; any other is tested at every grid point."""
    privatizer, calibration = learner.privatizer, learner.calibration
    searchable = learner.rule.monotone and calibration.pace is None
    margin = calibration.noise_bound(CERTIFICATE_FAILURE)
    policy, sampler, expected = learner.policy, sampler_for(learner.policy), 0

    def feed(stretch: Stretch) -> None:
        privatizer.add(stretch.data)
        recorder.played(*stretch.totals())

    while (start := privatizer.episodes) < calibration.episodes:
        if not learner.policy.same_as(policy):
            policy, sampler = learner.policy, sampler_for(learner.policy)
        if searchable and learner.threshold and privatizer.next_release:
            search, grid = Search(learner, learner.threshold, view, feed, margin), calibration.grid
            while (remaining := grid[-1] - privatizer.episodes) > 0:
                if search.scan(sampler.draw(remaining, max(expected, privatizer.episodes - start, grid[0]))):
                    break
            expected = (expected + privatizer.episodes - start) // 2
        else:
            stop = privatizer.next_release or calibration.episodes
            if calibration.pace and privatizer.next_release:
                sampler.foresee(partial(_coming_cells, learner, calibration.pace), stop - start)
            while (remaining := stop - privatizer.episodes) > 0:
                feed(sampler.draw(remaining, 2 * remaining))
        learner.release_and_test()
        recorder.note_any_update()


def _coming_cells(learner: Learner, pace: Pace) -> list[int]:
    """The lengths of the paced grid's next cells if no update comes, for a few more than usually pass before one."""
    played, released = learner.privatizer.episodes, learner.privatizer.ledger.releases
    lengths = []
    for ahead in range(2 + 2 * released // (1 + len(learner.updates))):
        if (point := pace.after(played, released + ahead, learner.last_update)) is None:
            break
        lengths.append(point - played)
        played = point
    return lengths

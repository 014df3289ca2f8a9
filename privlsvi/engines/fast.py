"""The loop of the `batch` and `leap` engines, which play many episodes of one policy at a time."""

from collections.abc import Callable

from privlsvi.engines.recorder import Recorder
from privlsvi.learning import EpisodeBatch, Learner, Sampler
from privlsvi.policies.policy import Policy


def run_batches(learner: Learner, recorder: Recorder, sampler_for: Callable[[Policy], Sampler]) -> None:
    def feed(batch: EpisodeBatch) -> None:
        learner.add(batch)
        recorder.played(*batch.totals())

    policy = learner.policy
    sampler = sampler_for(policy)
    while learner.users < learner.method.episodes:
        if not learner.policy.same_as(policy):
            policy = learner.policy
            sampler = sampler_for(policy)
        learner.draw_to_stop(sampler, feed)
        learner.update()
        recorder.note_any_update()

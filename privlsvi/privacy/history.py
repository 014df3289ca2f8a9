"""The raw data, reduced to the sums that the releases need."""

from collections.abc import Callable

import numpy as np

from privlsvi.arrays import BLOCK_ENTRIES, Floats, Observations
from privlsvi.mdp.observations import item_type
from privlsvi.privacy.calibration import Calibration
from privlsvi.privacy.data import Episodes, Tally, pool

Values = Callable[[Observations], Floats]
_MANY_EPISODES = 10**9


class History:
    """Sums for each step, or for all steps together if they are pooled.

    With finite states, or H = 1, its size does not grow with the episodes. Otherwise every transition is kept,
    since each update values its next state anew.
    """

    def __init__(self, calibration: Calibration) -> None:
        problem, scales = calibration.problem, calibration.scales
        self._calibration, self._problem, self._episodes = calibration, problem, 0
        self._reward_origin = calibration.reward_frame[0] if calibration.statistics else 0.0
        self.gram = np.zeros((scales.matrices, *scales.form.identity().shape))
        self._gram_error = np.zeros_like(self.gram)
        self._reward_sums = np.zeros((scales.matrices, problem.dimension))  # Of phi (r - origin).
        # Of phi, by the next state. The last row is for the end of the episode.
        self._sums_by_successor = np.zeros((scales.matrices, problem.states + 1, problem.dimension))
        if problem.table is None:
            shape = (problem.horizon - 1, calibration.episodes if problem.horizon > 1 else 0)
            self._features = np.empty((*shape, problem.dimension))
            self._next_observations = np.empty(shape, item_type(problem.observation_space))

    def add(self, data: Episodes | Tally) -> None:
        if isinstance(data, Tally):
            self._add_tally(data)
        else:
            self._add_episodes(data)
        self._episodes += data.length

    def _add_episodes(self, episodes: Episodes) -> None:
        calibration, features, states = self._calibration, episodes.features, self._problem.states
        if states:
            successors = np.where(episodes.continues, episodes.next_observations, states)
            np.add.at(self._sums_by_successor, (np.arange(len(self.gram))[:, None], successors), features)
        else:
            if len(self._features):
                rows = slice(self._episodes, self._episodes + episodes.length)
                self._next_observations[:, rows] = episodes.next_observations
                self._features[:, rows] = features[:-1] * episodes.continues[:-1, :, None]
            self._sums_by_successor[:, 0] += features.sum(axis=1)
        self.gram += pool(calibration, calibration.scales.form.gram(features))
        self._reward_sums += pool(calibration, ((episodes.rewards - self._reward_origin)[:, None, :] @ features)[:, 0])

    def _add_tally(self, tally: Tally) -> None:
        calibration, outcomes, counts = self._calibration, tally.outcomes, tally.counts
        paid = np.vecdot(outcomes.rewards - self._reward_origin, counts)
        self._add_gram(tally.gram)
        if calibration.privacy.diagonal:
            self._reward_sums += tally.one_hot_sums(paid)
            weights = (counts * outcomes.one_hot[1][..., None]).ravel()
            np.add.at(self._sums_by_successor.reshape(-1), outcomes.one_hot_places, weights)
            return
        horizon, rows, _ = counts.shape
        flows = np.bincount(outcomes.flow_places, counts.ravel(), horizon * rows * rows).reshape(-1, rows, rows)
        self._reward_sums += pool(calibration, (paid[:, None, :] @ outcomes.features)[:, 0])
        self._sums_by_successor += pool(calibration, flows.astype(float, copy=False).mT @ outcomes.features)

    def _add_gram(self, gram: Floats) -> None:
        if self._episodes <= _MANY_EPISODES or self._calibration.privacy.diagonal:
            self.gram += gram
            return
        # Kahan's summation. Plain sums would round away what a few episodes add to a nearly collinear direction.
        owed = gram - self._gram_error
        total = self.gram + owed
        self.gram, self._gram_error = total, (total - self.gram) - owed

    def statistics(self) -> Floats:
        """R and below it T^T, as (matrices, S + 2, d). A bandit has R alone."""
        width = self._calibration.reward_frame[1]
        rewards = self._reward_sums[:, None] * (1 / width if width else 0)
        if self._problem.horizon == 1:
            return rewards
        statistics = np.concatenate([rewards, self._sums_by_successor], axis=1)
        if not self._calibration.pooled:  # Where the last step leads is of no use, so it counts as the end.
            statistics[-1, -1], statistics[-1, 1:-1] = statistics[-1, 1:].sum(axis=0), 0
        return statistics

    def target(self, h: int, next_values: Values | None, centre: float) -> Floats:
        """sum_i phi_i (r_i + V(s'_i) - centre), where V is 0 after an end and if `next_values` is None."""
        total = self._reward_sums[h] - centre * self._sums_by_successor[h].sum(axis=0)
        if next_values is None:
            return total
        if states := self._problem.states:
            return total + next_values(np.arange(states)) @ self._sums_by_successor[h, :-1]
        block = max(1, BLOCK_ENTRIES // (32 * self._problem.actions * self._problem.dimension))
        for start in range(0, self._episodes, block):
            rows = slice(start, min(start + block, self._episodes))
            features, observations = self._features[h, rows], self._next_observations[h, rows]
            if not (live := features.any(axis=1)).all():
                features, observations = features[live], observations[live]
            if len(features):
                total += next_values(observations) @ features
        return total


def statistics_shape(calibration: Calibration) -> tuple[int, int, int]:
    problem = calibration.problem
    return calibration.scales.matrices, problem.states + 2 if problem.horizon > 1 else 1, problem.dimension

"""Value iteration on a tabular model that is estimated from released counts. After DP-UCBVI (Qiao and Wang, 2023).

With s for the scale of the noise in an entry of T~, and T^ for its cleaned form, each state and action has

    n = max(G~, 0);    P = T^ / sum T^;    N = min(n, sum T^) + lambda;    r = r_mid + w R~ / n, clipped to its range
    U = (1 - x) (r + P V) + x hi + sqrt(L (Var_P V + (r - r_lo) (r_hi - r)) / N_s) / 2 + 0.3 sqrt(L) e

N_s counts samples. It is N with equal weights. Otherwise, with N_f for the count after the last cell that had weights,
N_s = (N_f + lambda) / w_f + (N - N_f - lambda). Here w_f is the mean of the weights that those cells asked for, over
the count that each added. The ridge enters it with the largest weight W, and it is kept between 1 and W.

Under the optimistic bonus, L = 1, x = (lambda / N)^p and e = 0. Under anytime, with sums over the matrix's d pairs:

    L0 = ln(1 + sum N / N);    L = L0 max(1, (L0 - ln d) / 4)
    x = min(1, max((lambda / N)^p, L / N_s + 0.1 sqrt(L) s / N))
    e = s sqrt(w^2 + sum (V(s') - P V)^2) / N,    over the kept successors

Under `cutoff`, T^ is T~ without its entries below s sqrt(2 ln(entries / 0.05)). Under `projected`, it is the nearest
non-negative row that sums to n. Only three kinds of entry may then be positive: the end of the episode, states with a
released count above lambda at the next step, and entries above s sqrt(2 ln max(2, m v)). Here m counts the other
states, and v the pairs with a count above lambda. Noise with a heavier tail than the Gaussian's raises s in each place.
"""

import math
from typing import Annotated, Literal, NamedTuple

import numpy as np
from pydantic import Field

from privlsvi.core.arrays import Floats, Ints
from privlsvi.core.errors import InputError
from privlsvi.core.parts import Word, checked_result
from privlsvi.learners.bonuses import FAILURE_PROBABILITY
from privlsvi.learners.planners import OptimisticPlanner, table_policy
from privlsvi.learners.release import Release
from privlsvi.problem.matrices import diagonals
from privlsvi.problem.policy import Policy
from privlsvi.problem.task import Task

# A successor that the noise hides is seldom the one that matters, so only this share of its chance goes to the top.
HIDDEN_SHARE = 0.1
# Of a standard error of the noise in r + P V. A whole one explores for too long, as a whole one of sampling does.
NOISE_SHARE = 0.3
# Once the log of how far a pair lags behind the mean count passes this, L grows faster, and the pair is tried again.
NEGLECT = 4


class Pairs(NamedTuple):
    """What `upper_bound` knows of the d pairs of a state and an action, at one step."""

    estimate: Floats  # r + P V
    variance: Floats  # Of r + V(s'), at most.
    samples: Floats  # N_s, with the ridge.
    share: Floats  # x, the part of the estimate that is not known.
    spread: Floats  # The built-in terms for sampling and for noise.
    low: float  # r + V lies in [low, high].
    high: float
    centre: float


class TabularModel(NamedTuple):
    """One step's model of the d pairs. P is sparse: pair `pairs[i]` leads to `successors[i]` with `chances[i]`."""

    counts: Floats
    rewards: Floats
    pairs: Ints
    successors: Ints
    chances: Floats

    def mean(self, terms: Floats) -> Floats:
        return np.bincount(self.pairs, self.chances * terms, len(self.counts)).astype(float, copy=False)


class Ucbvi(OptimisticPlanner):
    """Optimistic value iteration on released counts, for one-hot features."""

    name = "ucbvi"
    bonus: Annotated[Literal["optimistic", "anytime"], Word] = Field(
        default="anytime", description="optimistic or anytime, since any other belongs to the lsvi planner"
    )
    transitions: Annotated[Literal["cutoff", "projected"], Word] = "projected"

    def plan(self, release: Release) -> Policy:
        task = release.task
        if task.table is None or not is_tabular(task) or release.drawn is not None:
            raise InputError("Ucbvi needs one-hot features of length 1, and privacy.release: statistics; use Lsvi.")
        axes = task.table.starts
        least, most = task.reward_range
        visits = np.maximum(diagonals(release.matrices) - release.ridge, 0)
        upper = np.empty((task.horizon, *axes.shape))
        optimism = np.empty(upper.shape)
        half_ranges = np.empty(task.horizon)
        weights = np.empty((task.horizon, task.dimension))
        values = np.zeros((task.horizon + 1, task.states + 1))  # The last state is the end.
        for h in reversed(range(task.horizon)):
            if h == task.horizon - 1 or len(visits) > 1:  # Pooled steps share one model.
                index = min(h, len(visits) - 1)
                model = self._model(release, visits, index)
                counts = model.counts + release.ridge
                samples = _samples(release, counts, index)
                share, sampling, noise = self._uncertainty(counts, samples, release)
            next_values = values[h + 1].take(model.successors)
            mean = model.mean(next_values)
            squares = (next_values - mean[model.pairs]) ** 2
            variance = model.mean(squares) + (model.rewards - least) * (most - model.rewards)
            error = noise * np.sqrt(task.reward_frame[1] ** 2 + np.bincount(model.pairs, squares, len(mean)))
            bounds = task.target_range(values[h + 1, :-1].min(), values[h + 1, :-1].max())
            estimate = model.rewards + mean
            spread = np.sqrt(sampling * variance) / 2 + error
            pairs = Pairs(estimate, variance, samples, share, spread, bounds.low, bounds.high, bounds.centre)
            bound = self.upper_bound(pairs)
            if type(self).upper_bound is not Ucbvi.upper_bound:
                bound = checked_result(self, "upper_bound", bound, estimate.shape)
            upper[h] = bound[axes]
            optimism[h] = (bound - estimate)[axes]
            half_ranges[h] = bounds.half_range
            weights[h] = (1 - share) * (estimate - bounds.centre)
            values[h, :-1] = upper[h].max(axis=1).clip(bounds.low, bounds.high)
        return table_policy(
            release, upper, optimism, half_ranges, self.temperature, weights=weights, values=values[:-1, :-1]
        )

    def _uncertainty(self, counts: Floats, samples: Floats, release: Release) -> tuple[Floats, Floats, Floats | float]:
        """From N and N_s: the share x that goes to the top, L / N_s, and the factor of the noise's error."""
        share = (release.ridge / counts) ** self.iterations
        if self.bonus == "optimistic":
            return share, 1 / samples, 0.0
        logs = np.log1p(counts.sum() / counts)
        logs *= np.maximum(1, (logs - math.log(len(counts))) / NEGLECT)
        noise = np.sqrt(logs) * release.scale * release.heaviness(float(logs.max())) / counts
        # The chance of a successor that was never drawn, or that the noise hides.
        hidden = logs / samples + HIDDEN_SHARE * noise
        return np.minimum(1, np.maximum(share, hidden)), logs / samples, NOISE_SHARE * noise

    def upper_bound(self, pairs: Pairs) -> Floats:
        """U for each pair. A subclass may define its own."""
        return (1 - pairs.share) * pairs.estimate + pairs.share * pairs.high + pairs.spread

    def _model(self, release: Release, visits: Floats, index: int) -> TabularModel:
        """That of one matrix. An entry of T~ that noise alone could explain is taken for 0."""
        task = release.task
        sums = np.zeros((1, task.dimension)) if release.statistics is None else release.statistics[index]
        middle, width = task.reward_frame
        rewards = middle + width * sums[0] / np.where(visits[index] > 0, visits[index], np.inf)
        moves = sums[1:] if task.ends_early or index + 1 == task.horizon else sums[1:-1]
        if self.transitions == "projected" and release.scale and moves.size:
            successors, pairs, masses = _projected(release, moves, visits, index)
        else:
            entries = max(1, len(visits) * sums[1:].size)
            cutoff = release.beyond_noise(entries / FAILURE_PROBABILITY)
            successors, pairs = np.divmod(np.flatnonzero(moves > cutoff), task.dimension)
            masses = moves[successors, pairs]
        totals = np.bincount(pairs, masses, task.dimension)
        counts = np.minimum(visits[index], totals) if task.horizon > 1 else visits[index]
        return TabularModel(counts, rewards.clip(*task.reward_range), pairs, successors, masses / totals[pairs])


def is_tabular(task: Task) -> bool:
    """Whether the features are one-hot and of length 1, as `ucbvi` needs."""
    return task.table is not None and task.one_hot and bool(np.abs(task.table.rows - 1).max() < 1e-9)


def _samples(release: Release, counts: Floats, index: int) -> Floats:
    """N_s. A step that weighed W is still one sample."""
    weighed = release.weighed
    if weighed is None:
        return counts
    weighted = np.maximum(weighed.counts[index], release.ridge)
    mean_weight = np.clip(weighed.squares[index] / weighted, 1, weighed.largest)
    weighted = np.minimum(weighted, counts)
    return weighted / mean_weight + (counts - weighted)


def _projected(release: Release, moves: Floats, visits: Floats, index: int) -> tuple[Ints, Ints, Floats]:
    """The successors, pairs and masses of the nearest counts that are non-negative and add up to each pair's visits.

    Only the end, and states that are known to be reached, may take mass from below the cut-off. Otherwise noise would
    lead to unvisited states, whose values are optimistic.
    """
    assert release.task.table is not None
    following = visits[min(index + 1, len(visits) - 1)]
    reached = (following[release.task.table.starts].max(axis=1) > release.ridge) & (index + 1 < release.horizon)
    # Noise alone would take about one of the entries that matter past this cut-off.
    doubtful = np.count_nonzero(~reached) * np.count_nonzero(visits[index] > release.ridge)
    cutoff = release.beyond_noise(max(2, int(doubtful)))
    allowed = (moves > cutoff) | np.append(reached, True)[: len(moves), None]
    pairs = np.flatnonzero(allowed.any(axis=0) & (visits[index] > 0))
    successors = np.flatnonzero(allowed.any(axis=1))
    if not pairs.size:
        return pairs, pairs, np.zeros(0)
    masses = onto_simplex(np.where(allowed, moves, -np.inf)[successors].T[pairs], visits[index, pairs])
    at_pair, at_successor = np.nonzero(masses > 0)
    return successors[at_successor], pairs[at_pair], masses[at_pair, at_successor]


def onto_simplex(rows: Floats, totals: Floats) -> Floats:
    """The Euclidean projection of each row onto {x >= 0, sum x = total}. An entry of -inf becomes 0."""
    descending = np.sort(rows, axis=1)[:, ::-1]
    # The solution is the row less a threshold, which is the largest of those that the k top entries would need.
    thresholds = (descending.cumsum(axis=1) - totals[:, None]) / np.arange(1, rows.shape[1] + 1)
    return np.maximum(rows - thresholds.max(axis=1, keepdims=True), 0)

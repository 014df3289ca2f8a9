"""The `leap` engine on a paced grid: several cells are drawn and tested at once, which is quicker than one by one.

Until an update, the grid's points are known. Each gets its own users and its own noise, as it would have in turn. The
first that fires is a stopping time, so all that was drawn beyond it can be dropped. The learner itself then releases
the same matrices, tests them and replans.
"""

from collections.abc import Callable

import numpy as np

from privlsvi.core.arrays import CACHED_ENTRIES, Floats, Ints
from privlsvi.learners.lsvi import LsviLearner
from privlsvi.privacy.running import GRAM, Curator, Noise, shaped
from privlsvi.privacy.steps import Steps
from privlsvi.problem.matrices import gram
from privlsvi.sim.chain import Chain, ChainEngine, Counts
from privlsvi.sim.draws import Batch

MOST_CELLS = 10  # About as many as lie between two updates.
_OUTCOMES_AT_ONCE = 1024  # In one step. Below this, a draw costs little more than the call itself.


class Lookahead:
    """It reads the curator's clean matrices and its noise, and passes users on to `feed`, which adds them."""

    def __init__(self, learner: LsviLearner, engine: ChainEngine, feed: Callable[[Batch], None]) -> None:
        curator = learner.privatizer.parties
        assert isinstance(curator, Curator)  # The fast engines draw the parties' summed noise directly.
        self._learner = learner
        self._engine = engine
        self._feed = feed
        self._curator = curator

    def to_next_update(self) -> None:
        """Feed users up to the first point that fires, or else up to the last."""
        learner = self._learner
        privatizer = learner.privatizer
        assert learner.threshold
        chain = self._engine.chain_of(learner.policy)
        points = list(privatizer.points)
        passed = privatizer.passed
        users = privatizer.users
        counts = np.zeros(chain.shape, dtype=np.int64)
        fired = False
        while not fired and (ahead := self._ahead(points, passed, chain)):
            totals = chain.counted(np.diff([users, *ahead]).tolist())
            for total, before in zip(totals, [counts, *totals], strict=False):
                total += before
            released, noises = self._noisy(self._clean(chain.template, totals), ahead, passed)
            steps = np.tile(np.arange(released.shape[1]), len(ahead))
            fires = learner.threshold.fires(released.reshape(-1, *released.shape[2:]), steps)
            fired = bool(fires.any())
            last = int(fires.argmax()) // released.shape[1] if fired else len(ahead) - 1
            if noises:
                self._curator.noises[GRAM] = noises[last]
            points[passed:] = ahead[: last + 1]
            passed = len(points)
            users = points[-1]
            counts = totals[last]
        privatizer.points = points
        self._feed(Counts(chain, counts, users - privatizer.users))

    def _ahead(self, points: list[int], passed: int, chain: Chain) -> list[int]:
        """The next few points, of which the learner may have announced the first."""
        noise = self._curator.noises.get(GRAM)
        entries = noise.states.size if noise else self._curator.clean[GRAM].size
        most = max(1, min(MOST_CELLS, _OUTCOMES_AT_ONCE // chain.rewards[0].size, CACHED_ENTRIES // entries))
        ahead = points[passed:]
        while len(ahead) < most and (point := self._learner.paced_point((ahead or points)[-1], passed + len(ahead))):
            ahead.append(point)
        return ahead

    def _clean(self, steps: Steps, totals: Ints) -> Floats:
        """The matrices at each point, from the counts up to it."""
        clean = self._curator.clean[GRAM]
        points, rows = len(totals), len(steps.h)
        visits = totals[:, :, :-1].reshape(points * rows, -1).sum(axis=1)
        matrix = np.add.outer(len(clean) * np.arange(points), np.minimum(steps.h, len(clean) - 1)).ravel()
        features = steps.features.take(np.tile(np.arange(rows), points))
        added = gram((points * len(clean), *clean.shape[1:]), matrix, visits.astype(float), features)
        return clean + added.reshape(points, *clean.shape)

    def _noisy(self, clean: Floats, points: list[int], passed: int) -> tuple[Floats, list[Noise]]:
        """What the rule would test at each point, and the noise as it would then stand."""
        privatizer = self._learner.privatizer
        noise = self._curator.noises.get(GRAM)
        if noise is None:
            return clean + self._learner.ridge, []
        assert privatizer.rng
        users_per_draw = privatizer.calibration.users_per_draw
        noises = []
        draws = []
        for number, point in enumerate(points, start=passed + 1):
            noise = noise.copy()
            draws.append(noise.at(point // users_per_draw if users_per_draw else number, privatizer.rng))
            noises.append(noise)
        stack = (len(points) * clean.shape[1], *clean.shape[2:])
        added = shaped(GRAM, stack, self._curator.sigmas[GRAM] * np.concatenate(draws), noise.process.law)
        return clean + added.reshape(clean.shape) + self._learner.ridge, noises

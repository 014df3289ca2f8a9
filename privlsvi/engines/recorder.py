"""The evaluator: it watches a run and keeps its regret and non-private diagnostics."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from privlsvi.arrays import Floats
from privlsvi.lsvi.learner import Learner
from privlsvi.mdp.base import LinearMDP
from privlsvi.privacy.statistics import Gram
from privlsvi.storage.record import Diagnostics, Run


class Recorder:
    """Engines report every episode to `played`, and call `note_any_update` whenever the learner may have replanned."""

    def __init__(self, env: LinearMDP, learner: Learner, progress: Callable[[int], None]) -> None:
        self._env, self._learner, self._progress = env, learner, progress
        self._scales = learner.protocol.scales
        self._returns = [0.0]
        self._realised_regrets: list[float | None] = [None]
        self._values = [env.policy_value(learner.policy)]
        self._diagnostics = Diagnostics([], [], [])
        self._fired_steps: list[int | None] = []
        self._fired_growth: list[float] = []
        self._policy, self._threshold, self._last_clean = learner.policy, learner.threshold, self._clean()

    def played(self, total_return: float, realised_regret: float | None) -> None:
        self._returns[-1] += total_return
        if realised_regret is not None:
            self._realised_regrets[-1] = (self._realised_regrets[-1] or 0.0) + realised_regret
        self._progress(self._learner.grid.users)

    def note_any_update(self) -> None:
        learner, layout = self._learner, self._scales.layout
        if len(learner.updates) < len(self._values):
            return
        self._returns.append(0.0)
        self._realised_regrets.append(None)
        unchanged = learner.policy.same_as(self._policy)
        self._values.append(self._values[-1] if unchanged else self._env.policy_value(learner.policy))
        if self._threshold:
            growth = self._threshold.growth(learner.covariances)
            self._fired_steps.append(None if learner.protocol.pooled else int(growth.argmax()))
            self._fired_growth.append(float(growth.max()))

        clean, noisy = self._clean(), learner.protocol.calibration.added_noise is not None
        noise = layout.largest_norm(learner.covariances - clean) / self._scales.eta if noisy else 0.0
        self._diagnostics.noise_over_eta.append(noise)
        self._diagnostics.clean_growth.append(float(layout.worst_growth(self._last_clean, clean).max()))
        self._diagnostics.optimistic.append(self._optimistic())
        self._policy, self._threshold, self._last_clean = learner.policy, learner.threshold, clean

    def _clean(self) -> Floats:
        return (
            self._learner.privatizer.unprotected(Gram.name).clean + self._scales.ridge * self._scales.layout.identity()
        )

    def _optimistic(self) -> bool | None:
        model, planned, best = self._env.model, self._learner.policy.start_values, self._env.optimal_value
        if model is None or planned is None or best is None:
            return None
        return bool(model.start @ planned >= best - 1e-9 * max(map(abs, self._learner.protocol.problem.reward_range)))

    def _gaps(self, lengths: list[int]) -> list[float] | None:
        best, problem = self._env.optimal_value, self._learner.protocol.problem
        if best is not None and None not in self._values:
            # Two backward inductions, each of H sums of up to H rewards, may differ by this much.
            rounding = 4 * np.finfo(float).eps * problem.horizon**2 * max(map(abs, problem.reward_range))
            return [gap if (gap := best - (value or 0.0)) > rounding else 0.0 for value in self._values]
        if None not in self._realised_regrets:
            return [(total or 0.0) / n for total, n in zip(self._realised_regrets, lengths, strict=True)]
        return None

    def result(self, seed: int, engine: str) -> Run:
        learner, scales, episodes = self._learner, self._scales, self._learner.protocol.episodes
        lengths = np.diff([0, *learner.updates, episodes]).tolist()
        since_last_update = float(scales.layout.worst_growth(self._last_clean, self._clean()).max())
        return Run(
            seed=seed,
            engine=engine,
            episodes=episodes,
            updates=list(learner.updates),
            gaps=self._gaps(lengths),
            mean_returns=[total / n for total, n in zip(self._returns, lengths, strict=True)],
            optimal_value=self._env.optimal_value,
            random_value=self._env.random_value,
            ridge=scales.ridge,
            eta=scales.eta,
            update_bound=learner.algorithm.update_bound,
            frozen=learner.frozen,
            floored=learner.floored,
            ledger=learner.privatizer.ledger.summary(),
            nonprivate_diagnostics=replace(self._diagnostics, final_growth=since_last_update),
            releases=learner.privatizer.ledger.releases,
            fired_steps=self._fired_steps,
            fired_growth=self._fired_growth,
            policy=learner.policy,
        )

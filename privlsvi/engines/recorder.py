"""The evaluator: it watches a run, and keeps its returns and its regret."""

import math
from collections.abc import Callable

import numpy as np

from privlsvi.engines.values import expected_return
from privlsvi.learning import Learner
from privlsvi.mdp.base import LinearMDP
from privlsvi.policies.policy import Policy
from privlsvi.storage.record import Diagnostics, Run


class Recorder:
    """Engines report every episode to `played`, and call `note_any_update` whenever the learner may have updated."""

    def __init__(self, env: LinearMDP, learner: Learner, progress: Callable[[int], None]) -> None:
        self._env = env
        self._learner = learner
        self._progress = progress
        self._largest_reward = max(map(abs, learner.method.problem.reward_range))
        self._policy = learner.policy
        self._randomised = learner.policy.representation.randomised
        # Each list has an entry for each policy, but the last, which has one for each update.
        self._returns = [0.0]
        self._realised_regrets: list[float | None] = [None]
        self._values = [expected_return(env, learner.policy)]
        self._optimistic: list[bool | None] = []

    def played(self, total_return: float, realised_regret: float | None) -> None:
        self._returns[-1] += total_return
        if realised_regret is not None:
            self._realised_regrets[-1] = (self._realised_regrets[-1] or 0.0) + realised_regret
        self._progress(self._learner.users)

    def note_any_update(self) -> None:
        if len(self._learner.updates) < len(self._values):
            return
        policy = self._learner.policy
        self._returns.append(0.0)
        self._realised_regrets.append(None)
        self._values.append(self._values[-1] if policy.same_as(self._policy) else expected_return(self._env, policy))
        self._optimistic.append(self._is_optimistic(policy))
        self._policy = policy
        self._randomised |= policy.representation.randomised

    def _is_optimistic(self, policy: Policy) -> bool | None:
        model = self._env.model
        best = self._env.optimal_value
        if model is None or policy.start_values is None or best is None:
            return None
        return bool(model.start @ policy.start_values >= best - 1e-9 * self._largest_reward)

    def _gaps(self, lengths: list[int]) -> list[float] | None:
        best = self._env.optimal_value
        if best is not None and None not in self._values:
            # Two backward inductions, each of H sums of up to H rewards, may differ by this much.
            rounding = 4 * np.finfo(float).eps * self._env.horizon**2 * self._largest_reward
            gaps = [best - (value or 0.0) for value in self._values]
            return [gap if gap > rounding else 0.0 for gap in gaps]
        if None not in self._realised_regrets:
            return [(total or 0.0) / n for total, n in zip(self._realised_regrets, lengths, strict=True)]
        return None

    def _mean_returns(self, lengths: list[int]) -> list[float]:
        """A policy that was made after the last episode has its expected return, or NaN if that is unknown."""
        expected = [math.nan if value is None else value for value in self._values]
        return [total / n if n else value for total, n, value in zip(self._returns, lengths, expected, strict=True)]

    def result(self, seed: int, engine: str) -> Run:
        learner = self._learner
        lengths = np.diff([0, *learner.updates, learner.users]).tolist()
        measured = learner.measurements()
        return Run(
            seed=seed,
            engine=engine,
            episodes=learner.users,
            updates=list(learner.updates),
            gaps=self._gaps(lengths),
            mean_returns=self._mean_returns(lengths),
            optimal_value=self._env.optimal_value,
            random_value=self._env.random_value,
            ridge=measured.ridge,
            eta=measured.eta,
            update_bound=measured.update_bound,
            frozen=learner.frozen,
            floored=measured.floored,
            ledger=learner.ledger,
            nonprivate_diagnostics=Diagnostics(
                measured.noise_over_eta, measured.clean_growth, self._optimistic, measured.final_growth
            ),
            releases=measured.releases,
            fired_steps=measured.fired_steps,
            fired_growth=measured.fired_growth,
            policy=learner.policy,
            randomised=self._randomised,
        )

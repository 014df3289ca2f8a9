"""Keeps a run's returns, regret and diagnostics. None of this is private, and none reaches a learner."""

import math
from dataclasses import replace
from typing import Any

import numpy as np

from privlsvi.core.arrays import Floats, Ints
from privlsvi.core.errors import warn
from privlsvi.learners.batched import BatchedLearner
from privlsvi.learners.lsvi import LsviLearner
from privlsvi.learners.offline import OfflineLearner
from privlsvi.mdp.base import LinearMDP
from privlsvi.privacy.running import GRAM
from privlsvi.problem.matrices import eigenvalues, worst_growth
from privlsvi.problem.policy import Policy
from privlsvi.sim.draws import Batch
from privlsvi.sim.run import Diagnostics, Run

Learner = LsviLearner | BatchedLearner | OfflineLearner
_DRAWS = 32


def total_return(batch: Batch) -> float:
    return float(np.vdot(batch.steps.counts, batch.steps.rewards))


class Recorder:
    """Every batch goes to `played`, and `updated` is called after each update."""

    def __init__(self, env: LinearMDP, learner: Learner) -> None:
        self._env = env
        self._learner = learner
        self._largest_reward = max(map(abs, learner.task.reward_range))
        self._policy = learner.policy
        self._randomised = learner.policy.randomised
        # For each policy.
        self._returns = [0.0]
        self._regrets: list[float | None] = [None]  # As the environment reports them.
        self._values = [expected_return(env, learner.policy)]
        # For each update.
        self._diagnostics = Diagnostics([], [], [])
        self._fired_steps: list[int | None] = []
        self._fired_growth: list[float] = []
        if isinstance(learner, LsviLearner):
            self._threshold = learner.threshold
            self._ridge = learner.ridge
            self._last_clean = _clean(learner)

    def played(self, batch: Batch) -> None:
        self._returns[-1] += total_return(batch)
        if batch.regret is not None:
            self._regrets[-1] = (self._regrets[-1] or 0.0) + batch.regret

    def updated(self) -> None:
        policy = self._learner.policy
        self._returns.append(0.0)
        self._regrets.append(None)
        self._values.append(self._values[-1] if policy.same_as(self._policy) else expected_return(self._env, policy))
        self._diagnostics.optimistic.append(self._is_optimistic(policy))
        self._policy = policy
        self._randomised |= policy.randomised
        if isinstance(self._learner, LsviLearner):
            self._diagnose(self._learner)

    def _diagnose(self, learner: LsviLearner) -> None:
        raised = learner.ridge - self._ridge  # After the test.
        if self._threshold:
            growth = self._threshold.growth(learner.covariances - raised)
            self._fired_steps.append(int(growth.argmax()) if len(growth) == learner.task.horizon else None)
            self._fired_growth.append(float(growth.max()))
        clean = _clean(learner)
        noise = 0.0
        if learner.calibration.process:
            noise = float(np.abs(eigenvalues(learner.covariances - clean)).max()) / learner.calibration.eta
        self._diagnostics.noise_over_eta.append(noise)
        self._diagnostics.clean_growth.append(float(worst_growth(self._last_clean, clean - raised).max()))
        self._ridge = learner.ridge
        self._threshold = learner.threshold
        self._last_clean = clean

    def _is_optimistic(self, policy: Policy) -> bool | None:
        model = self._env.model
        best = self._env.optimal_value
        if model is None or policy.values is None or best is None:
            return None
        return bool(model.start @ policy.values[0] >= best - 1e-9 * self._largest_reward)

    def _gaps(self, lengths: list[int]) -> list[float] | None:
        best = self._env.optimal_value
        if best is not None and None not in self._values:
            # Two backward inductions, each of H sums of up to H rewards, may differ by this much.
            rounding = 4 * np.finfo(float).eps * self._env.horizon**2 * self._largest_reward
            gaps = [best - (value or 0.0) for value in self._values]
            return [gap if gap > rounding else 0.0 for gap in gaps]
        if None not in self._regrets:
            return [(total or 0.0) / n for total, n in zip(self._regrets, lengths, strict=True)]
        return None

    def result(self, seed: int, engine: str) -> Run:
        learner = self._learner
        privatizer = learner.privatizer
        lengths = np.diff([0, *learner.updates, privatizer.users]).tolist()
        # A policy that was made after the last episode has its expected return, or NaN if that is unknown.
        expected = [math.nan if value is None else value for value in self._values]
        measured: dict[str, Any] = dict.fromkeys(("ridge", "eta", "update_bound", "floored"))
        final_growth = None
        if not isinstance(learner, BatchedLearner):
            measured |= {"ridge": learner.calibration.ridge, "eta": learner.calibration.eta, "update_bound": 1}
        if isinstance(learner, LsviLearner):
            measured |= {"update_bound": learner.update_bound, "floored": learner.floored}
            final_growth = float(worst_growth(self._last_clean, _clean(learner)).max())
        return Run(
            seed=seed,
            engine=engine,
            episodes=privatizer.users,
            updates=list(learner.updates),
            gaps=self._gaps(lengths),
            mean_returns=[t / n if n else v for t, n, v in zip(self._returns, lengths, expected, strict=True)],
            optimal_value=self._env.optimal_value,
            random_value=self._env.random_value,
            frozen=learner.frozen,
            ledger=privatizer.ledger,
            nonprivate_diagnostics=replace(self._diagnostics, final_growth=final_growth),
            releases=privatizer.releases,
            fired_steps=self._fired_steps,
            fired_growth=self._fired_growth,
            randomised=self._randomised,
            **measured,
        )


def _clean(learner: LsviLearner) -> Floats:
    return learner.privatizer.parties.clean[GRAM] + learner.ridge


def expected_return(env: LinearMDP, policy: Policy) -> float | None:
    """Exact, unless the environment's `policy_value` asks a randomised policy for its actions.

    It then gets drawn actions, in place of the most likely ones, and the mean of several answers is unbiased.
    """
    if not policy.randomised:
        return env.policy_value(policy)
    drawn = _Drawn(policy)
    first = env.policy_value(drawn)
    if first is None or not drawn.was_called:
        return first
    warn(
        f"{type(env).__name__}.policy_value asks a randomised policy for its actions, so regret is the mean of "
        f"{_DRAWS} draws of them; for exact regret, weigh the actions by policy.probabilities(h, observations)."
    )
    return float(np.mean([first, *(env.policy_value(drawn) or 0.0 for _ in range(_DRAWS - 1))]))


class _Drawn(Policy):
    def __init__(self, policy: Policy) -> None:
        vars(self).update(vars(policy))
        self._policy = policy
        self._rng = np.random.default_rng(0)
        self.was_called = False

    def __call__(self, h: int, observations: Any) -> Ints:
        self.was_called = True
        return self._policy.sample(h, observations, self._rng)

    def probabilities(self, h: int, observations: Any) -> Floats:
        return self._policy.probabilities(h, observations)

    @property
    def actions(self) -> Ints | None:  # type: ignore[override]
        table = self._policy.actions
        if table is None:
            return None
        states = self.mesh.nodes() if self.mesh else np.arange(table.shape[1])
        return np.array([self(h, states) for h in range(len(table))])

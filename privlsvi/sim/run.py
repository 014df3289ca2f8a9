"""What one run measured. None of it is private: it comes from the simulator, not from the releases."""

from dataclasses import InitVar, dataclass, field
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike

from privlsvi.core.arrays import Floats
from privlsvi.core.errors import InputError
from privlsvi.core.stored import State, Stored
from privlsvi.problem.policy import Policy

if TYPE_CHECKING:
    from matplotlib.figure import Figure

POLICIES = ("policy", "best_policy")


@dataclass(frozen=True)
class Diagnostics(Stored):
    """One entry for each update, taken over all steps h."""

    noise_over_eta: list[float]  # The largest |E| / eta.
    clean_growth: list[float]  # The clean matrices' growth since the last update, in their worst direction.
    optimistic: list[bool | None]  # Whether the planned start value reached V*; None without a finite model.
    final_growth: float | None = None  # The clean growth from the last update to the end of the run.


@dataclass(frozen=True)
class Run(Stored):
    """One seed. Policy 0 plays episodes 1 to `updates[0]`, policy 1 those up to `updates[1]`, and so on."""

    seed: int
    engine: str
    episodes: int
    updates: list[int]  # The episode after which each came.
    gaps: list[float] | None  # Each policy's regret per episode; None without a model.
    mean_returns: list[float]  # Each policy's mean observed return.
    optimal_value: float | None  # The expected returns of the best policy, and of the uniformly random one.
    random_value: float | None
    ridge: float | None  # Lambda. This, eta and floored are None for a learner that keeps no matrices.
    eta: float | None
    update_bound: float | None  # The theorem's, if it applies.
    frozen: bool  # Whether `max_updates` was reached.
    floored: int | None  # How many matrices had eigenvalues raised.
    ledger: dict[str, Any]
    nonprivate_diagnostics: Diagnostics
    releases: int | None = None  # Of the matrices: the rounds of communication.
    fired_steps: list[int | None] = field(default_factory=list)  # At each update of an adaptive rule; None if pooled.
    fired_growth: list[float] = field(default_factory=list)  # The growth at that step, which passed alpha.
    # The last policy. It is not a field, so that runs compare, print and convert to dicts as plain data.
    policy: InitVar[Policy | None] = None

    played_value: float | None = None  # The last policy's mean return over further episodes, if any were played.
    randomised: bool = False  # Whether any of its policies drew actions at random.
    most_likely_value: float | None = None  # If so, and it is known, the return of its most likely actions.
    best_policy: InitVar[Policy | None] = None  # The one to deploy, as in an `Agent`.
    best_value: float | None = None  # Its return, if that is known or was evaluated.

    def __post_init__(self, policy: Policy | None, best_policy: Policy | None) -> None:
        vars(self).update(policy=policy, best_policy=best_policy)

    def __getstate__(self) -> State:
        policies = {name: vars(self)[name] for name in POLICIES}
        return vars(self) | {name: policy and policy.without_code() for name, policy in policies.items()}

    @property
    def regret(self) -> float | None:
        """The cumulative regret of the whole run."""
        return None if self.gaps is None else float(self.regret_at(self.episodes))

    @property
    def last_value(self) -> float:
        """The last policy's return: as evaluated, or from its regret, or else as observed while it was learning."""
        if self.played_value is not None:
            return self.played_value
        return (
            self.optimal_value - self.gaps[-1]
            if self.gaps and self.optimal_value is not None
            else self.mean_returns[-1]
        )

    @property
    def greedy_value(self) -> float | None:
        """The return of the last policy's most likely actions; None if that was neither computed nor evaluated."""
        return self.most_likely_value if self.randomised else self.last_value

    @property
    def mean_return(self) -> float:
        """The mean observed return of an episode."""
        return float(self.return_at(self.episodes)) / self.episodes

    def regret_at(self, episodes: ArrayLike) -> Floats:
        """The cumulative regret after each given number of episodes; NaN without a model."""
        return self._accumulate(self.gaps or [np.nan] * len(self.mean_returns), episodes)

    def return_at(self, episodes: ArrayLike) -> Floats:
        """The cumulative return: exact at updates, and linear between them."""
        return self._accumulate(self.mean_returns, episodes)

    def plot(self) -> "Figure":
        """A matplotlib figure of the cumulative regret, where it is known, and of each policy's return."""
        from privlsvi.reports.one_run import of_run  # Matplotlib is slow to import.

        return of_run(self.seed, [*self.updates, self.episodes], self.mean_returns, self.gaps, self.optimal_value)

    def _accumulate(self, per_episode: list[float], episodes: ArrayLike) -> Floats:
        if np.asarray(episodes).dtype == bool:
            raise InputError("the episodes are true or false; give numbers of episodes, and not a mask.")
        edges = np.array([0, *self.updates, self.episodes], dtype=float)
        lengths = np.diff(edges)
        totals = np.concatenate([[0], np.cumsum(lengths * np.where(lengths > 0, per_episode, 0))])
        return np.asarray(np.interp(np.asarray(episodes, dtype=float), edges, totals))

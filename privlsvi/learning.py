"""All that an engine, an `Agent` or the recorder knows of a learning algorithm: a `Method` builds a `Learner`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Protocol, Self

from privlsvi.mdp.model import Model
from privlsvi.policies.policy import Policy
from privlsvi.privacy.settings import Privacy
from privlsvi.privacy.trajectories import Trajectories
from privlsvi.privacy.transitions import Transitions
from privlsvi.problem import Problem


class Episodes(Protocol):
    """Consecutive users' raw data. A learner hands it to its privatizer, and never reads it."""

    @property
    def transitions(self) -> Transitions:
        """The steps, in the form in which they are summed."""

    @property
    def trajectories(self) -> Trajectories:
        """Each user's own episode."""


class EpisodeBatch(Episodes, Protocol):
    """Episodes that a simulator drew under one policy."""

    @property
    def length(self) -> int:
        """The number of users."""

    def split(self, at: int) -> tuple["EpisodeBatch", "EpisodeBatch"]:
        """The first `at` episodes and the rest, consistent with everything seen of the whole."""

    def totals(self) -> tuple[float, float | None]:
        """Their total return, and their regret if it is observed."""


class Sampler(Protocol):
    """Draws batches under one policy."""

    def draw(self, at_most: int, expected: int) -> EpisodeBatch:
        """Fresh episodes. The next update is about `expected` episodes away, which may guide their number."""

    def foresee(self, lengths: Callable[[], list[int]], next_length: int) -> None:
        """The lengths that the next draws will have unless the policy changes. A sampler may prepare them at once."""


@dataclass
class Measurements:
    """What a simulated learner reports beside its updates. `Run` explains each; those that do not apply stay empty."""

    releases: int
    ridge: float | None = None
    eta: float | None = None
    update_bound: float | None = None
    floored: int | None = None
    fired_steps: list[int | None] = field(default_factory=list)
    fired_growth: list[float] = field(default_factory=list)
    noise_over_eta: list[float] = field(default_factory=list)
    clean_growth: list[float] = field(default_factory=list)
    final_growth: float | None = None


class Learner(ABC):
    """Play `policy`, `add` the episodes, and then call `update`. No episodes may reach past `next_stop`."""

    method: "Method"
    policy: Policy
    updates: list[int]  # The numbers of users after which the policy changed.

    @property
    @abstractmethod
    def users(self) -> int:
        """How many have been added."""

    @property
    @abstractmethod
    def next_stop(self) -> int | None:
        """The number of users at which the policy may next change; None if it never will."""

    @abstractmethod
    def add(self, episodes: Episodes) -> None:
        """Take in users who played the current policy."""

    @abstractmethod
    def update(self) -> None:
        """At a stop, release and perhaps change the policy. Anywhere else, do nothing."""

    @property
    @abstractmethod
    def ledger(self) -> dict[str, Any]:
        """The releases made so far, and the privacy that they spent."""

    @property
    def frozen(self) -> bool:
        """Whether a limit on the updates was reached, so that the policy is final."""
        return False

    def measurements(self) -> Measurements:
        """For simulators, outside the guarantee."""
        return Measurements(releases=len(self.updates))

    def draw_to_stop(self, sampler: Sampler, feed: Callable[[EpisodeBatch], None]) -> None:
        """For the fast engines: draw episodes up to the next stop, and pass them to `feed`, which adds them."""
        stop = self.next_stop or self.method.episodes
        while self.users < stop:
            remaining = stop - self.users
            feed(sampler.draw(remaining, 2 * remaining))


@dataclass(frozen=True, kw_only=True)
class Method(ABC):
    """Every choice of a run but its seed and its engine, checked."""

    problem: Problem
    episodes: int
    privacy: Privacy
    name: str = ""
    defaults: Mapping[str, Any] = field(default_factory=dict)  # What it would have chosen, by dotted key.

    @abstractmethod
    def build(self, seed: int | None) -> Learner:
        """A learner for real users."""

    def in_simulator(self, model: Model | None) -> Self:
        """The method as a simulator with this true model runs it. Only the policy that makes a log may read that."""
        return self

    def build_simulated(self, seed: int, real_parties: bool) -> Learner:
        """A learner for a simulator. Without `real_parties`, it may draw all parties' summed noise directly."""
        return self.build(seed)

    @abstractmethod
    def try_out(self) -> None:
        """Call the user's own code once, with no data, so that a broken part stops a command before any work."""

    @abstractmethod
    def forecast(self) -> dict[str, Any]:
        """The columns of `plan`: what can be computed before a run."""

    def warnings(self) -> list[str]:
        """What a user should hear before a run."""
        return []

    def require_room(self, real_parties: bool) -> None:
        """Raise InputError if a run would not fit in memory."""
        return

    @property
    def needs_paths(self) -> str | None:
        """Why counts of episodes will not do in place of each user's own; None if they will."""
        return None

    @property
    def suits_step(self) -> bool:
        """Whether it updates so often that the other engines gain nothing."""
        return False

    @property
    def reads_last_state(self) -> bool:
        """Whether it needs to know where step H leads."""
        return False

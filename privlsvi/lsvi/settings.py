"""The keys of `agent` that belong to no part, and all that a run of LSVI-UCB is built from."""

from dataclasses import dataclass
from functools import cached_property

from pydantic import Field, StrictBool

from privlsvi.common.settings import Settings
from privlsvi.common.userfiles import reference_to
from privlsvi.learning import Method
from privlsvi.lsvi.planners.base import Planner
from privlsvi.lsvi.planners.release import ReleaseContext
from privlsvi.lsvi.rules.base import Rule
from privlsvi.lsvi.weightings.base import Weighting
from privlsvi.privacy.protocol import ReleaseProtocol


class AgentSettings(Settings):
    prefix = "agent."
    centre: StrictBool = Field(default=True, description="true or false")
    pool_steps: StrictBool = Field(default=False, description="true or false")


@dataclass(frozen=True, kw_only=True)
class LsviParts(Method):
    """The parts that a learner works with. `method.py` assembles them."""

    agent: AgentSettings
    rule: Rule
    planner: Planner
    weighting: Weighting
    protocol: ReleaseProtocol
    update_bound: float | None
    max_updates: int | None  # None if there is no end to them.

    @cached_property
    def context(self) -> ReleaseContext:
        problem = self.problem
        return ReleaseContext(
            horizon=problem.horizon,
            actions=problem.actions,
            episodes=self.episodes,
            table=problem.table,
            scales=self.protocol.scales,
            ranges=self.protocol.ranges,
            planner=reference_to(type(self.planner)),
            interpolates=bool(problem.mesh),
        )

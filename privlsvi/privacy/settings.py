"""A privacy budget, and the choices of how to spend it."""

import math
from typing import Annotated, Any, Literal

from pydantic import Field, InstanceOf, StrictBool

from privlsvi.common.errors import InputError
from privlsvi.common.parts import Part, find_part
from privlsvi.common.settings import Real, Settings, Whole, Word, as_word
from privlsvi.common.userfiles import split_reference
from privlsvi.privacy import gdp
from privlsvi.privacy.mechanisms import MECHANISMS
from privlsvi.privacy.mechanisms.base import Mechanism


class Privacy(Settings):
    """An (epsilon, delta) joint-DP budget and how it is spent. An infinite epsilon means no privacy.

    The defaults here are those of the note's method. Another method fills in the fields that were not given.
    """

    prefix = "privacy."
    epsilon: Annotated[Real, Field(ge=1e-6, le=1e6)] | Annotated[Real, Field(ge=math.inf)] = Field(
        description="a number from 1e-6 to 1e6, or inf for no privacy"
    )
    delta: Real = Field(default=1e-5, ge=1e-100, lt=1, description="a number from 1e-100 to below 1")
    mechanism: Annotated[str | InstanceOf[Mechanism], Word] = Field(
        default="blt", description='blt, tree or "my_file.py:Name"'
    )
    gram_share: Real = Field(default=0.5, gt=0, lt=1, description="a number between 0 and 1")
    lambda_over_eta: Real = Field(default=2.0, gt=0, le=1e6, description="a number above 0, at most 1e6")
    max_updates: Annotated[Annotated[Whole, Field(ge=1)] | Literal["theorem"] | None, Word] = Field(
        default=None, description="a whole number, at least 1, or theorem"
    )
    add_noise: StrictBool = Field(default=True, description="true or false")
    release: Annotated[Literal["targets", "statistics"], Word] = Field(
        default="targets", description="targets or statistics"
    )
    ridge: Annotated[Literal["shift", "floor"], Word] = Field(default="shift", description="shift or floor")
    diagonal: StrictBool = Field(default=False, description="true or false")
    blocks: StrictBool = Field(default=False, description="true or false")
    joint_sensitivity: StrictBool = Field(default=False, description="true or false")
    weights: Annotated[str | InstanceOf[Part], Word] = Field(
        default="equal", description='equal, focused or "my_file.py:Name"'
    )
    episodes_per_user: Whole = Field(default=1, ge=1, le=10**6, description="a whole number from 1 to 1e6")
    max_releases: Whole = Field(default=1024, ge=1, le=10**12, description="a whole number from 1 to 1e12")
    trust: Annotated[Literal["central", "federated", "distributed", "local"], Word] = Field(
        default="central", description="central, federated, distributed or local"
    )
    silos: Annotated[Whole, Field(ge=1)] | None = Field(default=None, description="a whole number, at least 1")

    def __init__(self, /, **values: Any) -> None:
        if as_word(values.get("trust")) == "shuffle":
            raise InputError(
                "privacy.trust is shuffle, which is not simulated; use distributed, where each user adds a share of "
                "Gaussian noise and only a sum is revealed. A shuffle protocol reaches that sum through rounded, "
                "shuffled bits, and has this noise in the limit of many bits."
            )
        super().__init__(**values)
        if isinstance(self.mechanism, str) and split_reference(self.mechanism) is None:
            find_part(Mechanism, MECHANISMS, self.mechanism)

    @property
    def mu(self) -> float:
        """The budget in Gaussian DP."""
        return gdp.mu_of(self.epsilon, self.delta) if self.epsilon < math.inf else math.inf

    @property
    def weighted(self) -> bool:
        return self.weights != "equal"

    @property
    def private(self) -> bool:
        """False without a budget, and for the control that keeps lambda but adds no noise."""
        return self.add_noise and self.epsilon < math.inf

"""The choices of a run. `config/presets.py` fills them in from a method's defaults and the keys that were given."""

import math
from typing import Annotated, Any, Literal

from pydantic import Field, InstanceOf, StrictBool, create_model

from privlsvi.core.errors import InputError
from privlsvi.core.parts import Part, Real, Section, Whole, Word, as_word
from privlsvi.privacy import gdp
from privlsvi.privacy.laws import GAUSSIAN, LAPLACE, Law

Choice = Annotated[str | InstanceOf[Part], Word]


Positive = Annotated[Real, Field(gt=0, le=1e12)] | None
# `lambda` is a keyword of Python, so a class body cannot declare it.
_RIDGE: Any = {"lambda": (Positive, None)}
_WithRidge: Any = create_model("_WithRidge", __base__=Section, **_RIDGE)


class Privacy(_WithRidge):  # type: ignore[misc]
    """An (epsilon, delta) joint-DP budget and how it is spent. An infinite epsilon means no privacy.

    `mu` of Gaussian DP or `rho` of zCDP may stand in place of epsilon, and `lambda_` is the key `lambda`.
    The method fills in the fields that were not given.
    """

    prefix = "privacy."

    epsilon: Annotated[Real, Field(ge=1e-6, le=1e6)] | Annotated[Real, Field(ge=math.inf)] = Field(
        description="a number from 1e-6 to 1e6, or inf for no privacy"
    )
    mu: Positive = None
    rho: Positive = None
    delta: Annotated[Real, Field(ge=1e-100, lt=1)] | Annotated[Real, Field(ge=0, le=0)] = Field(
        default=1e-5, description="a number from 1e-100 to below 1, or 0 for pure DP"
    )
    mechanism: Choice = Field(default="blt", description='blt, tree or "my_file.py:Name"')
    gram_share: Real = Field(default=0.5, gt=0, lt=1)
    lambda_over_eta: Real = Field(default=2.0, gt=0, le=1e6)
    max_updates: Annotated[Annotated[Whole, Field(ge=1)] | Literal["theorem"] | None, Word] = None
    add_noise: StrictBool = True
    release: Annotated[Literal["targets", "statistics"], Word] = "targets"
    ridge: Annotated[Literal["shift", "floor"], Word] = "shift"
    diagonal: StrictBool = False
    blocks: StrictBool = False
    joint_sensitivity: StrictBool = False
    weights: Choice = Field(default="equal", description='equal, early, focused or "my_file.py:Name"')
    episodes_per_user: Whole = Field(default=1, ge=1, le=10**6)
    max_releases: Whole = Field(default=1024, ge=1, le=10**12)
    trust: Annotated[Literal["central", "federated", "distributed", "local"], Word] = "central"
    silos: Annotated[Whole, Field(ge=1)] | None = None

    def __init__(self, /, **values: Any) -> None:
        if as_word(values.get("trust")) == "shuffle":
            raise InputError(
                "privacy.trust is shuffle, which is not simulated; use distributed, where each user adds a share of "
                "Gaussian noise and only a sum is revealed. A shuffle protocol reaches that sum through rounded, "
                "shuffled bits, and has this noise in the limit of many bits."
            )
        if "lambda_" in values:
            values["lambda"] = values.pop("lambda_")
        converts = values.get("mu") is not None or values.get("rho") is not None
        super().__init__(**({"epsilon": 1} if converts else {}) | values)
        if converts:
            self._convert("epsilon" in values)

    def _convert(self, has_epsilon: bool) -> None:
        """Set epsilon from mu or rho. It may be given too, as in a resolved config, if it is that number."""
        key = "mu" if self.mu else "rho"
        if not self.delta:
            raise InputError(f"privacy.{key} is a budget for Gaussian noise, but privacy.delta is 0; give epsilon.")
        epsilon = gdp.epsilon_of(self.gaussian_mu, self.delta)
        if (self.mu and self.rho) or (has_epsilon and not math.isclose(epsilon, self.epsilon, rel_tol=1e-9)):
            raise InputError("privacy has more than one of epsilon, mu and rho, which each set the budget; keep one.")
        if not 1e-6 <= epsilon <= 1e6:
            raise InputError(f"privacy.{key} gives epsilon {epsilon:.3g} at this delta; it must give 1e-6 to 1e6.")
        self.__dict__["epsilon"] = epsilon

    @property
    def law(self) -> Law:
        """A run with no privacy is the same at every delta."""
        return LAPLACE if self.delta == 0 and self.epsilon < math.inf else GAUSSIAN

    @property
    def gaussian_mu(self) -> float:
        """The budget in Gaussian DP, however it was given."""
        if self.mu or self.rho:
            return self.mu or math.sqrt(2 * (self.rho or 0))
        return gdp.mu_of(self.epsilon, self.delta) if self.epsilon < math.inf else math.inf

    @property
    def weighted(self) -> bool:
        return self.weights != "equal"

    @property
    def private(self) -> bool:
        """False without a budget, and for the control that keeps lambda but adds no noise."""
        return self.add_noise and self.epsilon < math.inf


class Settings(Section):
    """Every choice of a run but its seed and its engine, with its parts built. A part that it does not use is None."""

    prefix = "agent."

    method: str
    episodes: Whole = Field(ge=1, le=10**12, title="episodes")
    privacy: InstanceOf[Privacy]
    rule: Any = None
    planner: Any = None
    batched: Any = None
    centre: StrictBool = True
    pool_steps: StrictBool = False
    condition: StrictBool = False
    behaviour: Real = Field(default=1.0, ge=0, le=1, description="the share of random actions, from 0 to 1")
    defaults: dict[str, Any] = Field(default={})  # What the method would have chosen, by dotted key.

    @property
    def offline(self) -> bool:
        return self.rule is None and self.batched is None

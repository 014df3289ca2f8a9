"""The interface of a weighting, and all that one may know."""

from abc import abstractmethod
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from privlsvi.arrays import Floats, Ints
from privlsvi.common.parts import Part, bad_result, checked_result
from privlsvi.common.rowwise import require_rowwise
from privlsvi.common.userfiles import reference_to
from privlsvi.features.vectors import Vectors
from privlsvi.lsvi.planners.release import Release
from privlsvi.privacy.weights import WeightFunction


@dataclass(frozen=True)
class WeightingInputs:
    """What was released or planned before a cell's users arrived. Its arrays are read-only."""

    level: float  # rho, which is steered so that about half of the users are cut.
    largest: float  # W
    matrices: Floats  # The latest released ones, floored, in the run's layout.
    last_update: Release
    planned: Floats | None

    @property
    def release(self) -> Release:
        """That of the last update."""
        return self.last_update.view()

    @cached_property
    def covariances(self) -> Floats:
        """`matrices` as (H, d, d)."""
        context = self.last_update.context
        return Release(context, self.matrices, self.last_update.targets, None).covariances

    @property
    def values(self) -> Floats | None:
        """The planned V (H, S), if the planner gave it."""
        return None if self.planned is None else np.broadcast_to(self.planned, self.planned.shape)


class Weighting(Part):
    """Says how much each step counts in the regression. Define `weights(h, features, known)`."""

    prefix = "privacy."
    key = "privacy.weights"
    interface = "privlsvi.Weighting"

    @abstractmethod
    def weights(self, h: int, features: Floats, known: WeightingInputs) -> ArrayLike:
        """The weights (n,) that the features (n, d) of step h want, each from its own row alone."""

    def bind(self, known: WeightingInputs) -> WeightFunction:
        """What the privatizer asks during one cell."""
        release = known.release
        name = f"{reference_to(type(self))}.weights"
        made_up = release.context.made_up_features()
        trial = made_up[np.arange(len(made_up)), np.arange(len(made_up)) % release.actions]

        def at_step(h: int, rows: Floats) -> Floats:
            found = checked_result(self, "weights", self.weights(h, rows, known), (len(rows),), finite=False)
            if (found < 0).any():
                raise bad_result(self, "weights", f"{found.min():g}", "numbers of at least 0")
            return found

        def ask(steps: Ints, features: Vectors) -> Floats:
            wanted = np.empty(len(steps))
            for h in np.unique(steps).tolist():
                wanted[steps == h] = at_step(h, features[steps == h].dense())
            return wanted

        with np.errstate(all="ignore"):
            for h in range(release.horizon):
                require_rowwise(lambda rows: self.weights(h, rows, known), trial, name)  # noqa: B023
        return ask


class Equal(Weighting):
    """Weights of 1 keep the bound by themselves, so a run with them spends nothing on a count of cut users."""

    name = "equal"

    def weights(self, h: int, features: Floats, known: WeightingInputs) -> Floats:
        return np.ones(len(features))

"""What weight each step asks for. `privacy/weights.py` bounds the answer.

With Lambda for the latest released matrix, floored, a focused step asks for

    W min(1, rho q),    q = lambda phi^T Lambda^-1 phi / |phi|^2

q is 1 for an unseen feature, and falls as data come in. `focused` does so for the whole run. `early` does so in the
cells of the first users, where it gains the most, and then gives every step the weight 1.
"""

import math
from abc import abstractmethod
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from privlsvi.core.arrays import Floats, Ints
from privlsvi.core.parts import Part, bad_result, checked_result
from privlsvi.core.stored import Stored
from privlsvi.core.userfiles import reference_to
from privlsvi.learners.release import Release
from privlsvi.privacy.weights import Wanted
from privlsvi.problem.guard import PROBE_ROWS, Guard
from privlsvi.problem.matrices import Vectors, diagonals, quadratic_forms, written_out

WEIGHTS = ("equal", "early", "focused")
EARLY_USERS = 300_000


def weighted_users(weights: object, episodes: int) -> int:
    """The cells that end by this user have weights."""
    return 0 if weights == "equal" else min(episodes, EARLY_USERS) if weights == "early" else episodes


@dataclass(frozen=True)
class Known:
    """What was released or planned before a cell's users arrived."""

    level: float  # rho, which is steered so that about half of the users are cut.
    largest: float  # W
    matrices: Floats  # The latest released ones, floored.
    release: Release  # That of the last update.
    planned: Floats | None

    @cached_property
    def covariances(self) -> Floats:
        """`matrices` as a read-only (H, d, d)."""
        release = self.release
        return np.broadcast_to(written_out(self.matrices), (release.horizon, release.dimension, release.dimension))

    @property
    def values(self) -> Floats | None:
        """The planned V as a read-only (H, S), if the planner gave it."""
        return None if self.planned is None else np.broadcast_to(self.planned, self.planned.shape)


class Weighting(Part):
    """Says how much each step counts in the regression. Define `weights(h, features, known)`."""

    prefix = "privacy."
    key = "privacy.weights"
    interface = "privlsvi.Weighting"

    @abstractmethod
    def weights(self, h: int, features: Floats, known: Known) -> ArrayLike:
        """The weights (n,) that the features (n, d) of step h want, each from its own row alone."""


@dataclass(frozen=True)
class Steering(Stored):
    """The level rho, which rises while fewer than half of the users are cut, and falls while more are."""

    level: float = 0.25
    users: int = 0  # When it last moved,
    cut: float = 0.0  # and the released count of cut users then.

    def after(self, users: int, cut: float, noise: float) -> "Steering":
        """It waits for enough users that the count's noise does not decide."""
        if users - self.users < noise:
            return self
        share = (cut - self.cut) / (users - self.users)
        return Steering(min(1e9, self.level * math.exp(min(max(0.5 - share, -0.5), 0.5))), users, cut)


def asked_on_the_axes(weighting: Any, known: Known) -> Floats | float:
    """A bound on the weight of a one-hot feature on each axis, as (H or 1, d)."""
    if isinstance(weighting, Weighting):
        return known.largest
    return known.largest * np.minimum(1, known.level * known.release.ridge / diagonals(known.matrices))


def wanted_by(weighting: Any, known: Known) -> Wanted:
    """What the privatizer asks during one cell, under `focused` or a user's own weighting."""
    return _own(weighting, known) if isinstance(weighting, Weighting) else _focused(known)


def _focused(known: Known) -> Wanted:
    """W min(1, rho q), where q = lambda phi^T Lambda^-1 phi / |phi|^2 is 1 for an unseen feature, and falls to 0."""
    matrices = known.matrices
    shares = known.release.ridge * (1 / matrices if matrices.shape[-1] == 1 else np.linalg.inv(matrices))

    def wanted(h: Ints, features: Vectors) -> Floats:
        forms = quadratic_forms(shares, np.minimum(h, len(shares) - 1), features)
        return known.largest * np.minimum(1, known.level * forms / np.maximum(features.squared_norms, 1e-300))

    return wanted


def _own(weighting: Weighting, known: Known) -> Wanted:
    release = known.release

    def at_step(h: int, features: Vectors) -> Floats:
        found = weighting.weights(h, features.dense(release.dimension), known)
        found = checked_result(weighting, "weights", found, (len(features),), finite=False)
        if (found < 0).any():
            raise bad_result(weighting, "weights", f"{found.min():g}", "numbers of at least 0")
        return found

    # Real features of no one's, where there are such: a weighting need not take any others.
    pairs = release.task.table or release.task.features.made_up(PROBE_ROWS)
    places = np.linspace(0, pairs.starts.size - 1, PROBE_ROWS).astype(np.int64)
    probe = pairs[np.divmod(places, release.actions)]
    name = f"{reference_to(type(weighting))}.weights"
    guards = [Guard(partial(at_step, h), probe, name) for h in range(release.horizon)]

    def wanted(h: Ints, features: Vectors) -> Floats:
        weights = np.empty(len(h))
        for step in np.unique(h).tolist():
            weights[h == step] = guards[step](features[h == step])
        return weights

    return wanted

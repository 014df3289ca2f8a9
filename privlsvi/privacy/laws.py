"""The law of the noise: its draw, its tail, the norm of its sensitivities, and how its budgets add.

A draw has variance 1 under either law, so every sigma in the package is a standard deviation.
"""

import math
from abc import ABC, abstractmethod
from functools import lru_cache
from typing import Any, ClassVar

import numpy as np
from scipy.optimize import brentq
from scipy.special import chdtrc

from privlsvi.core.arrays import Floats
from privlsvi.core.stored import Stored
from privlsvi.privacy import gdp
from privlsvi.problem.mesh import Mesh
from privlsvi.problem.task import Task


class Law(Stored, ABC):
    name: ClassVar[str]
    unit: ClassVar[str]  # Of a budget, in the ledger.
    power: ClassVar[int]  # Sensitivities are in this norm, and budgets add in this power.
    std: ClassVar[float]  # Of the noise that spends a budget of 1 on a sensitivity of 1.
    is_stable: ClassVar[bool]  # Whether sums of draws keep the law, which mechanisms that correlate them need.
    only: ClassVar[dict[str, tuple[Any, ...]]] = {}  # The keys of which it covers only some values, the default first.

    def total(self, *budgets: float) -> float:
        """Of releases in turn."""
        return sum(budget**self.power for budget in budgets) ** (1 / self.power)

    def times(self, count: float) -> float:
        """The total of so many equal budgets, or a share of one, in units of that one."""
        return count ** (1 / self.power)

    def spent(self, sensitivity: float, sigma: float) -> float:
        if sensitivity == 0:
            return 0.0
        return self.std * sensitivity / sigma if sigma else math.inf

    def line(self, mechanism: str, releases: int, sensitivity: float, sigma: float) -> dict[str, Any]:
        """Of the ledger."""
        spent = self.spent(sensitivity, sigma)
        return {
            "mechanism": mechanism,
            "releases": releases,
            "sensitivity": sensitivity,
            "sigma": sigma,
            self.unit: spent,
        }

    @abstractmethod
    def budget(self, privacy: Any) -> float:
        """In its unit."""

    @abstractmethod
    def stated(self, budget: float, delta: float) -> dict[str, Any]:
        """As `mu` and `epsilon`."""

    @abstractmethod
    def draws(self, rng: np.random.Generator, terms: int, shape: tuple[int, ...]) -> Floats:
        """Each is the sum of so many independent draws."""

    @abstractmethod
    def longest(self, task: Task) -> float:
        """The bound on a feature in its norm."""

    @abstractmethod
    def sensitivities(self, task: Task, pooled: bool) -> tuple[float, float]:
        """Of G, and of R and T together, over a whole episode."""

    @abstractmethod
    def tail(self, terms: int, log_odds: float) -> float:
        """A sum of so many draws passes this many of its standard deviations with a chance below e^-log_odds."""

    @abstractmethod
    def matrix_bound(self, terms: int, releases: int, matrices: int, size: int, failure: float) -> float:
        """But for `failure`, no release of any of these matrices has noise of a larger norm.

        It is in standard deviations of a diagonal entry at the last release, which sums `terms` draws.
        """


class Gaussian(Law):
    name = "gaussian"
    unit = "mu"
    power = 2
    std = 1.0
    is_stable = True

    def budget(self, privacy: Any) -> float:
        return privacy.gaussian_mu

    def stated(self, budget: float, delta: float) -> dict[str, Any]:
        return {"mu": budget, "epsilon": gdp.epsilon_of(budget, delta)}

    def draws(self, rng: np.random.Generator, terms: int, shape: tuple[int, ...]) -> Floats:
        return math.sqrt(terms) * rng.standard_normal(shape)

    def longest(self, task: Task) -> float:
        return 1.0

    def sensitivities(self, task: Task, pooled: bool) -> tuple[float, float]:
        # A pooled sum has the root of H times the sensitivity, and the noise, of the H separate ones.
        steps = task.horizon**2 if pooled else task.horizon
        return math.sqrt(2 * steps), math.sqrt(sum(kappa(task)) * steps)

    def tail(self, terms: int, log_odds: float) -> float:
        return math.sqrt(2 * log_odds)

    def matrix_bound(self, terms: int, releases: int, matrices: int, size: int, failure: float) -> float:
        """A size of 0 stands for the entries of a diagonal."""
        count = releases * matrices
        return noise_norm_bound(size, count, failure) if size else self.tail(terms, math.log(2 * count / failure))


class Laplace(Law):
    """For delta = 0. A matrix is released as its entries G_ii and 2 G_ij, for i < j."""

    name = "laplace"
    unit = "epsilon"
    power = 1
    std = math.sqrt(2)
    is_stable = False
    only: ClassVar[dict[str, tuple[Any, ...]]] = {
        "privacy.trust": ("central", "local"),
        "privacy.release": ("statistics",),
        "privacy.weights": ("equal",),
        "privacy.joint_sensitivity": (False,),
        "switching.check_every": ("paced",),
    }

    def budget(self, privacy: Any) -> float:
        return privacy.epsilon

    def stated(self, budget: float, delta: float) -> dict[str, Any]:
        return {"mu": None, "epsilon": budget}

    def draws(self, rng: np.random.Generator, terms: int, shape: tuple[int, ...]) -> Floats:
        """A Laplace draw is the difference of two exponential ones, and n of those add up to a gamma."""
        return (rng.standard_gamma(terms, shape) - rng.standard_gamma(terms, shape)) / self.std

    def longest(self, task: Task) -> float:
        """A mesh's nodes tell nothing of a function between them."""
        if task.table is not None and task.finite:
            return float(np.abs(task.table.rows).sum(axis=-1).max())
        if isinstance(task.features.source, Mesh):
            return 1.0
        return math.sqrt(task.dimension // task.actions if task.features.blocks else task.dimension)

    def sensitivities(self, task: Task, pooled: bool) -> tuple[float, float]:
        """A step adds |phi|^2 to G, and |phi| times 1/2 to R and times 1 to T. Replacing it may double that."""
        length = self.longest(task)
        return 2 * task.horizon * length**2, (3 * task.horizon if task.horizon > 1 else 1) * length

    def tail(self, terms: int, log_odds: float) -> float:
        return _chernoff(max(1, terms), 1, log_odds)

    def matrix_bound(self, terms: int, releases: int, matrices: int, size: int, failure: float) -> float:
        """Chernoff's bound is a maximal one, so it holds for all earlier releases too."""
        size = max(1, size)
        return _chernoff(terms, size, math.log(2 * size * matrices / failure))


GAUSSIAN = Gaussian()
LAPLACE = Laplace()
_SLOPES = 1 / (1 + np.geomspace(1e-3, 1e7, 600))  # Every one gives a true bound.


@lru_cache(maxsize=1024)
def _chernoff(terms: int, size: int, log_odds: float) -> float:
    """For the top eigenvalue of a sum of symmetric matrices of Laplace draws, with half the scale off the diagonal.

    At scale 1, ln E exp(s X) is psi(s) I for one of them. So the eigenvalue passes x with a chance below
    size exp(terms psi(s) - s x), as in Tropp, User-Friendly Tail Bounds for Sums of Random Matrices (2012).
    """
    psi = -np.log1p(-(_SLOPES**2)) - (size - 1) * np.log1p(-(_SLOPES**2) / 4)
    return float(((log_odds + terms * psi) / _SLOPES).min()) / math.sqrt(2 * terms)


def kappa(task: Task) -> tuple[float, float]:
    """With u = |phi . phi'|, replacing a user moves one step's R and T by at most base + slope u in squared norm."""
    if task.horizon == 1:
        return 0.5, 0.5
    return 2.5, 0.5 if task.aligned else 2.5


def log_eigenvalue_tail(x: float, dimension: int) -> float:
    """A bound on ln P(lambda_max((Z + Z^T) / 2) > x).

    The top eigenvalue's density at t is exp(-t^2 / 2) E[det(tI - M'); M' < tI] / (sqrt(2) Gamma(d / 2)), where M' has
    size d - 1. By the inequality of the means, the determinant is at most t^(d-1) exp(-tr M' / t), whose mean is
    t^(d-1) exp((d - 1) / (2 t^2)). Integrating from x gives the bound.
    """
    chi_square_tail = float(chdtrc(dimension, x * x))
    if chi_square_tail == 0:
        return math.inf  # Underflow proves nothing.
    return (dimension - 1) / (2 * x * x) + (dimension - 3) / 2 * math.log(2) + math.log(chi_square_tail)


def noise_norm_bound(dimension: int, matrices: int, failure: float) -> float:
    """x such that, but for `failure`, none of `matrices` draws of (Z + Z^T) / 2 has norm above x."""
    log_each = math.log(failure / (2 * matrices))
    concentration = math.sqrt(2 * dimension) + math.sqrt(-2 * log_each)
    if log_eigenvalue_tail(concentration, dimension) >= log_each:
        return concentration
    return brentq(lambda x: log_eigenvalue_tail(x, dimension) - log_each, 0.1, concentration)

"""The closed forms: Theorem 2.1 of Zhou's note, its floored form, and the bound on the noise."""

import math

from scipy.optimize import brentq
from scipy.special import chdtrc

FAILURE_PROBABILITY = 0.05


def distortion(eta: float, ridge: float) -> float:
    """c = (1 + rho) / (1 - rho), rho = eta / lambda: how far noise can bend a Rayleigh quotient."""
    return (ridge + eta) / (ridge - eta)


def floored_update_bound(
    alpha: float, eta: float, ridge: float, matrices: int, dimension: int, samples: int
) -> float | None:
    """The most updates that the Rayleigh rule makes against a floored reference. None unless q > 1."""
    q = (alpha * ridge - eta) / (ridge + eta)
    return matrices * dimension * math.log1p(samples / (ridge * dimension)) / math.log(q) if q > 1 else None


def update_bound(alpha: float, eta: float, ridge: float, horizon: int, dimension: int, episodes: int) -> float | None:
    """The most updates that the Rayleigh rule makes while |E| <= eta. None unless alpha > c."""
    c = distortion(eta, ridge)
    if alpha <= c:
        return None
    return horizon * dimension * math.log1p(episodes / (ridge * dimension)) / math.log(alpha / c)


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

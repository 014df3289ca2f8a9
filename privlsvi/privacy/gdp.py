"""Exact conversions between Gaussian DP (mu) and (epsilon, delta)."""

import math
from functools import lru_cache
from numbers import Real

from scipy.optimize import brentq
from scipy.special import log_ndtr

from privlsvi.core.errors import InputError


def delta_of(mu: float, epsilon: float) -> float:
    """Phi(mu/2 - eps/mu) - e^eps Phi(-mu/2 - eps/mu), in logs because e^eps overflows."""
    first = log_ndtr(mu / 2 - epsilon / mu)
    second = epsilon + log_ndtr(-mu / 2 - epsilon / mu)
    return -math.exp(first) * math.expm1(min(second - first, 0))


@lru_cache(maxsize=256)
def mu_of(epsilon: float, delta: float) -> float:
    """The largest mu whose mechanism is (epsilon, delta)-DP."""
    return math.exp(brentq(lambda log_mu: delta_of(math.exp(log_mu), epsilon) - delta, -30, 12, xtol=1e-14))


def epsilon_of(mu: float, delta: float) -> float:
    """The smallest epsilon at which a mu-GDP mechanism is (epsilon, delta)-DP."""
    if mu > 1e5:
        return math.inf
    if mu == 0 or delta_of(mu, 0) <= delta:
        return 0.0
    return brentq(lambda epsilon: delta_of(mu, epsilon) - delta, 0, mu * mu + 40 * mu, xtol=1e-14)


def epsilon_at(mu: float, delta: float) -> float:
    """The epsilon of a ledger's `mu` at any `delta`. Every such pair holds at once, at no further cost."""
    if not (isinstance(mu, Real) and mu >= 0):
        raise InputError(f'mu is {mu!r}; it must be a number of at least 0, such as ledger["mu"].')
    if not (isinstance(delta, Real) and 1e-100 <= delta < 1):
        raise InputError(f"delta is {delta!r}; it must be a number from 1e-100 to below 1.")
    return epsilon_of(float(mu), float(delta))

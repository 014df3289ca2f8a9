"""The randomness of a release that protects real people: OpenDP's Gaussian mechanism, and the system's entropy."""

import secrets
from typing import Any

import numpy as np

from privlsvi.core.arrays import Floats, Ints
from privlsvi.core.errors import InputError, logs_module

_GRID = -40  # OpenDP rounds to multiples of 2^-40, and draws exact discrete noise on that grid.


class Hardened:
    """It takes no seed. `certified` holds the sigma that each release used, and the zCDP that OpenDP gives it."""

    def __init__(self) -> None:
        self._dp: Any = logs_module("opendp.prelude")
        self._dp.enable_features("contrib")
        self.certified: dict[str, dict[str, float]] = {}

    def gaussian(self, name: str, clean: Floats, sensitivity: float, sigma: float) -> Floats:
        """The sums go through the mechanism. Adding drawn noise in floating point would lose its hardening."""
        if not np.isfinite(clean).all():  # OpenDP would accept NaN.
            raise InputError(f"the sums of the {name} are not finite; declare narrower ranges.")
        allowed = (sensitivity / sigma) ** 2 / 2
        mechanism = self._mechanism(len(clean), sigma)
        while mechanism.map(sensitivity) > allowed:  # Its rounding costs a little.
            sigma *= (mechanism.map(sensitivity) / allowed) ** 0.5 * (1 + 1e-12)
            mechanism = self._mechanism(len(clean), sigma)
        self.certified[name] = {"sigma": sigma, "rho": mechanism.map(sensitivity)}
        return np.array(mechanism(np.ascontiguousarray(clean, dtype=float)))

    def _mechanism(self, size: int, sigma: float) -> Any:
        dp = self._dp
        domain = dp.vector_domain(dp.atom_domain(T=float, nan=False), size=size)
        return dp.m.make_gaussian(domain, dp.l2_distance(T=float), scale=sigma, k=_GRID)

    def permutation(self, count: int) -> Ints:
        return np.frombuffer(secrets.token_bytes(8 * count), dtype=np.uint64).argsort()

"""Random streams, keyed by seed and purpose so that no run disturbs another."""

import zlib
from numbers import Integral

import numpy as np

from privlsvi.core.errors import InputError


def checked_seed(seed: object) -> int:
    if isinstance(seed, bool) or not isinstance(seed, Integral) or int(seed) < 0:
        raise InputError(f"seed is {seed!r}; it must be a whole number from 0, or None for a fresh one.")
    return int(seed)


def stream(seed: int | None, purpose: str) -> np.random.Generator:
    """An independent generator for this purpose. A seed of None takes fresh entropy."""
    sequence = np.random.SeedSequence(seed, spawn_key=(zlib.crc32(purpose.encode()),))
    return np.random.Generator(np.random.SFC64(sequence))

"""Random streams, keyed by seed and purpose so that no run disturbs another."""

import zlib
from numbers import Integral
from typing import NamedTuple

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


class PlayStreams(NamedTuple):
    """The environment's randomness, and a stream of their own for a randomised policy's actions."""

    episodes: np.random.Generator
    actions: np.random.Generator

    @classmethod
    def of(cls, seed: int | None, purpose: str) -> "PlayStreams":
        return cls(stream(seed, purpose), stream(seed, f"actions of the {purpose}"))

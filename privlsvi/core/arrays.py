"""Array types, and the limits on their sizes."""

import math
from numbers import Integral
from typing import Any

import numpy as np
from numpy.typing import NDArray

from privlsvi.core.errors import InputError

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.int64]
Bools = NDArray[np.bool_]
Observations = NDArray[Any]

CACHED_ENTRIES = 2**16  # Work in pieces of this size stays in the processor's cache.
BLOCK_ENTRIES = 2**21  # 16 MB of floats
MEMORY_LIMIT = 4 * 10**9  # bytes that one run may need
MAX_HORIZON = 10_000
MAX_DENSE_DIMENSION = 2048
MAX_TABLE_ENTRIES = 5 * 10**7


def require_count(name: str, value: object, most: float = math.inf) -> None:
    if isinstance(value, bool) or not isinstance(value, Integral) or not 1 <= int(value) <= most:
        limit = f"from 1 to {most}" if most < math.inf else "of at least 1"
        raise InputError(f"{name} is {value!r}; it must be a whole number {limit}.")


def require_table(*shape: int) -> None:
    """Refuse a table of this shape before it is made, if it would be too large."""
    if math.prod(shape) > MAX_TABLE_ENTRIES:
        raise InputError(
            f"a table of shape {shape} has more than the limit of {MAX_TABLE_ENTRIES:.0e} entries; "
            "use fewer states, actions or steps."
        )


def four_digits(value: float) -> float:
    """A diagnostic as an archive holds it, and as a report shows it."""
    return float(f"{value:.4g}")

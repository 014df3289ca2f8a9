"""The limits on an environment's size, checked before anything large is built."""

import math
from numbers import Integral

from privlsvi.common.errors import InputError

MAX_HORIZON = 10_000
MAX_DENSE_DIMENSION = 2048
MAX_TABLE_ENTRIES = 5 * 10**7


def require_count(name: str, value: object, most: float = math.inf) -> None:
    if isinstance(value, bool) or not isinstance(value, Integral) or not 1 <= int(value) <= most:
        limit = f"from 1 to {most}" if most < math.inf else "of at least 1"
        raise InputError(f"{name} is {value!r}; it must be a whole number {limit}.")


def require_table(*shape: int) -> None:
    if math.prod(shape) > MAX_TABLE_ENTRIES:
        raise InputError(
            f"a table of shape {shape} has more than the limit of {MAX_TABLE_ENTRIES:.0e} entries; "
            "use fewer states, actions or steps."
        )

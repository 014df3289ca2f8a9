"""Refuses a function of many users' rows in which one row's result depends on the others."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from privlsvi.common.errors import InputError

TRIAL_ROWS = 24


def on_trial(function: Callable[[Any], Any], rows: NDArray[Any]) -> NDArray[Any] | None:
    """A function's results on made-up rows; None if it cannot take them."""
    try:
        with np.errstate(all="ignore"):
            found = np.array(function(rows.copy()), dtype=float)
    except Exception:
        return None
    return found if found.shape[:1] == (len(rows),) else None


def require_rowwise(function: Callable[[Any], Any], rows: NDArray[Any], name: str, row: str = "row") -> None:
    """Try `function` on made-up rows: twice, then beside other rows, and then in other places and numbers."""

    def at(index: NDArray[np.int64]) -> NDArray[Any]:
        if (found := np.asarray(function(rows[index]), dtype=float)).shape[:1] != index.shape:
            raise InputError(
                f"{name} returned shape {found.shape} for {len(index)} rows; it must have a result for each."
            )
        return found

    def differ(one: NDArray[Any], other: NDArray[Any], tolerance: float) -> bool:
        if np.array_equal(one, other):
            return False
        size = np.abs(whole[np.isfinite(whole)]).max(initial=0)
        return not np.allclose(one, other, rtol=0, atol=tolerance * size, equal_nan=True)

    everything = np.arange(len(rows))
    half = len(rows) // 2
    whole = at(everything)
    if differ(whole, at(everything), 1e-12):
        raise InputError(
            f"{name} gave two results for the same input; it must be deterministic between updates, "
            "and keep nothing that it sees."
        )
    # In a batch of the same shape a row is rounded alike, so a far smaller influence shows there.
    for kept in (everything < half, everything >= half):
        if differ(whole[kept], at(np.where(kept, everything, kept.argmax()))[kept], 1e-12):
            break
    else:
        if not any(differ(whole[index], at(index), 1e-5) for index in (everything[:half:-1], everything[1:2])):
            return
    raise InputError(
        f"{name} mixes its {row}s: the result for one {row} changed with the others. They are different users, so that "
        f"would break the privacy guarantee; compute each {row} from itself alone, with no maximum or mean over {row}s."
    )

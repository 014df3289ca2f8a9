"""The one check of a user's function that meets users' data: features, a bonus, a weighting, `vectors` or a policy.

Such a function takes the rows of many users at once. If one row's result depended on another row, or on an earlier
call, one user could move the others' terms, and no sensitivity would hold.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from privlsvi.core.errors import InputError
from privlsvi.core.stored import Stored

PROBE_ROWS = 6


class Guard(Stored):
    """Calls `function`, and checks each call. Rows are anything that has a length and takes an array of indices.

    A few of the real rows are computed again alone, and one row of a fixed public `probe` must give what it first did.
    """

    def __init__(self, function: Callable[[Any], Any], probe: Any, name: str, row: str = "row") -> None:
        self.function = function
        self.probe = probe
        self.name = name
        self.row = row
        self.calls = 0
        self.expected: list[NDArray[Any]] = []
        if len(probe):
            self._try_out()

    def __call__(self, rows: Any) -> NDArray[Any]:
        results = self._of(rows, None).copy()  # The function may reuse its array.
        if len(rows) > 1:
            extremes = np.array([results.argmax(), results.argmin()]) // results[0].size
            for place in {*extremes.tolist(), self.calls % len(rows)}:
                # A batch of another shape is rounded otherwise, which can break a tie. Its own copies settle that.
                if _differ(results[place], self._of(rows, np.array([place]))[0], 1e-5):
                    self._require_same_among_copies(rows, results, place, 1e-5)
        if self.expected:
            self._require_unchanged(self.calls % len(self.expected))
        self.calls += 1
        return results

    def _try_out(self) -> None:
        """The probe has no ties, so it is held to a finer standard than real rows are."""
        places = np.arange(len(self.probe))
        with np.errstate(all="ignore"):
            self.expected = [self._of(self.probe, places[[place]]).copy() for place in places]
            results = self._of(self.probe, places).copy()
            self._require_unchanged(0)
            if _differ(results, np.concatenate(self.expected), 1e-5):
                raise self._mixes()
            self._require_same_among_copies(self.probe, results, 0, 1e-12)

    def _of(self, rows: Any, index: NDArray[np.int64] | None) -> NDArray[Any]:
        """The results of some rows, or of all. An array is copied, in case the function works in place."""
        given = rows[index] if index is not None else rows.copy() if isinstance(rows, np.ndarray) else rows
        results = np.asarray(self.function(given))
        if results.shape[:1] != (len(given),) or results.dtype.kind not in "biuf":
            raise InputError(
                f"{self.name} returned shape {results.shape} for {len(given)} {self.row}s; each needs a result."
            )
        return results

    def _require_same_among_copies(self, rows: Any, results: NDArray[Any], place: int, tolerance: float) -> None:
        if _differ(results[place], self._of(rows, np.full(len(rows), place))[place], tolerance):
            raise self._mixes()

    def _require_unchanged(self, place: int) -> None:
        if _differ(self.expected[place], self._of(self.probe, np.array([place])), 1e-10):
            raise InputError(
                f"{self.name} keeps state or draws at random: it gave two results for the same input. One user could "
                f"then move the others' results, which would break the privacy guarantee; compute each {self.row} from "
                "itself and from constants alone, with no running maximum or mean."
            )

    def _mixes(self) -> InputError:
        row = self.row
        return InputError(
            f"{self.name} mixes its {row}s: the result for one {row} changed with the others. They are different "
            f"users, so that would break the privacy guarantee; compute each {row} from itself alone, with no maximum "
            f"or mean over {row}s."
        )


def _differ(one: NDArray[Any], other: NDArray[Any], tolerance: float) -> bool:
    """By more than this share of their size."""
    if one.shape != other.shape:
        return True
    if one.tobytes() == other.tobytes():
        return False
    size = np.abs(one[np.isfinite(one)]).max(initial=0)
    return not np.allclose(one, other, rtol=0, atol=tolerance * size + 1e-13, equal_nan=True)

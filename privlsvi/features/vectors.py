"""Many feature vectors, held whole or as their few entries that can be non-zero."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from privlsvi.arrays import Bools, Floats, Ints

_CACHED_ENTRIES = 2**16


class Vectors:
    """`values` (..., d); or `values` (..., k) at distinct `places` (..., k), with zeros elsewhere."""

    _squared_norms: Floats | None = None

    def __init__(self, values: Floats, places: Ints | None = None, dimension: int = 0) -> None:
        self.values = values
        self.places = places
        self.dimension = values.shape[-1] if places is None else dimension

    def __getitem__(self, index: Any) -> "Vectors":
        """Some of the vectors, by their leading axes."""
        return Vectors(self.values[index], None if self.places is None else self.places[index], self.dimension)

    def take(self, numbers: Ints) -> "Vectors":
        """Those at these places, counted through all the leading axes."""

        if self.places is None:
            return Vectors(self.values.reshape(-1, self.dimension).take(numbers, axis=0))
        values, places = (_entries_last(_by_entry(each).take(numbers, axis=1)) for each in (self.values, self.places))
        return Vectors(values, places, self.dimension)

    def spread(self, played: Bools) -> "Vectors":
        """An array of the shape of `played` that has these vectors where it is true, and zero vectors elsewhere."""
        if self.places is None:
            values = np.zeros((*played.shape, self.dimension))
            values[played] = self.values
            return Vectors(values)
        return Vectors(_placed(self.values, played), _placed(self.places, played), self.dimension)

    def dense(self) -> Floats:
        """(..., d), as a new array."""
        if self.places is None:
            return self.values.copy()
        whole = np.zeros((*self.values.shape[:-1], self.dimension))
        np.put_along_axis(whole, self.places, self.values, axis=-1)
        return whole

    @property
    def squared_norms(self) -> Floats:
        if self._squared_norms is None:
            self._squared_norms = np.einsum("...k,...k->...", self.values, self.values)
        return self._squared_norms

    def add_to(self, total: Floats, rows: Ints, weights: Floats) -> None:
        """total[row] += weight * vector, for a total (rows, d). Each vector has several rows and weights (..., m)."""
        if self.places is None and self.values.size * rows.shape[-1] > max(total.size, _CACHED_ENTRIES):
            from scipy.sparse import csc_array  # Importing the package should not wait for SciPy.

            vectors = self.values.reshape(-1, self.dimension)
            starts = np.arange(0, rows.size + 1, rows.shape[-1])
            total += csc_array((weights.ravel(), rows.ravel(), starts), (len(total), len(vectors))) @ vectors
            return
        if self.places is not None and self.places.shape[-1] == 1:
            np.add.at(total.reshape(-1), (rows * self.dimension + self.places).ravel(), (weights * self.values).ravel())
            return
        values, rows, weights = map(_by_entry, (self.values, rows * self.dimension, weights))
        places = np.arange(self.dimension)[:, None] if self.places is None else _by_entry(self.places)
        step = max(1, _CACHED_ENTRIES // (len(values) * len(rows)))
        for start in range(0, values.shape[1], step):
            part = slice(start, start + step)
            at = rows[:, None, part] + (places if self.places is None else places[:, part])
            np.add.at(total.reshape(-1), at.ravel(), (weights[:, None, part] * values[:, part]).ravel())


def _placed(array: NDArray[Any], played: Bools) -> NDArray[Any]:
    if len(array) == played.size:
        return array.reshape(*played.shape, -1)
    whole = np.zeros((array.shape[-1], *played.shape), array.dtype)
    for entry, own in zip(whole, array.T, strict=True):
        entry[played] = own
    return _entries_last(whole)


def _entries_last(array: NDArray[Any]) -> NDArray[Any]:
    """From (k, ...) to a view (..., k), which `_by_entry` then need not copy."""
    return array.transpose(*range(1, array.ndim), 0)


def _by_entry(array: NDArray[Any]) -> NDArray[Any]:
    """(k, vectors). With the long axis last, NumPy's loops are several times quicker."""
    return np.ascontiguousarray(array.reshape(-1, array.shape[-1]).T)

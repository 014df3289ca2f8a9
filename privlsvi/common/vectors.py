"""Many feature vectors, held whole or as their few entries that can be non-zero."""

from functools import cached_property
from typing import Any

import numpy as np

from privlsvi.arrays import Floats, Ints


class Vectors:
    """`values` (..., d); or `values` (..., k) at distinct `places` (..., k), with zeros elsewhere."""

    def __init__(self, values: Floats, places: Ints | None = None, dimension: int = 0) -> None:
        self.values, self.places = values, places
        self.dimension = values.shape[-1] if places is None else dimension

    def __getitem__(self, index: Any) -> "Vectors":
        """Some of the vectors, by their leading axes."""
        return Vectors(self.values[index], None if self.places is None else self.places[index], self.dimension)

    def spread(self, shape: tuple[int, ...], index: Any) -> "Vectors":
        """An array of this shape that has these vectors at `index`, and zero vectors elsewhere."""
        values = np.zeros((*shape, self.values.shape[-1]))
        values[index] = self.values
        if self.places is None:
            return Vectors(values)
        places = np.zeros(values.shape, dtype=np.int64)
        places[index] = self.places
        return Vectors(values, places, self.dimension)

    def dense(self) -> Floats:
        """(..., d), as a new array."""
        if self.places is None:
            return self.values.copy()
        whole = np.zeros((*self.values.shape[:-1], self.dimension))
        np.put_along_axis(whole, self.places, self.values, axis=-1)
        return whole

    @cached_property
    def squared_norms(self) -> Floats:
        return np.einsum("...k,...k->...", self.values, self.values)

    @cached_property
    def largest_norm(self) -> float:
        return float(self.squared_norms.max()) ** 0.5

    def add_to(self, total: Floats, rows: Ints, weights: Floats) -> None:
        """total[row] += weight * vector, for a total (rows, d). Each vector has several rows and weights (..., m)."""
        places = np.arange(self.dimension) if self.places is None else self.places[..., None, :]
        terms = weights[..., None] * self.values[..., None, :]
        np.add.at(total.reshape(-1), (rows[..., None] * self.dimension + places).ravel(), terms.ravel())

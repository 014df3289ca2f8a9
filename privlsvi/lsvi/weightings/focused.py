"""Focused weights, which go to the steps that are least known."""

import numpy as np

from privlsvi.arrays import Floats, Ints
from privlsvi.features.vectors import Vectors
from privlsvi.lsvi.weightings.base import Weighting, WeightingInputs
from privlsvi.privacy.weights import WeightFunction

_CACHED_ENTRIES = 2**16


class Focused(Weighting):
    """W min(1, rho q), where q = lambda phi^T Lambda^-1 phi / |phi|^2 is 1 for an unseen feature, and falls to 0."""

    name = "focused"

    def weights(self, h: int, features: Floats, known: WeightingInputs) -> Floats:
        return self.bind(known)(np.full(len(features), h), Vectors(features))

    def bind(self, known: WeightingInputs) -> WeightFunction:
        scales = known.release.context.scales
        shares = scales.ridge * scales.layout.inverse(known.matrices)

        def ask(steps: Ints, features: Vectors) -> Floats:
            forms = _quadratic_forms(shares, np.minimum(steps, len(shares) - 1), features)
            return known.largest * np.minimum(1, known.level * forms / np.maximum(features.squared_norms, 1e-300))

        return ask


def _quadratic_forms(matrices: Floats, which: Ints, features: Vectors) -> Floats:
    """phi^T M phi for each feature, with its own one of the matrices. A row of one holds its own block alone."""
    width = matrices.shape[-1]
    forms = np.empty(len(which))
    if features.places is None:
        for index in np.unique(which):
            parts = features.values[which == index].reshape(-1, features.dimension // width, width).swapaxes(0, 1)
            forms[which == index] = np.vecdot(parts @ matrices[index].reshape(-1, width, width), parts).sum(axis=0)
        return forms
    values = np.ascontiguousarray(features.values.T)
    places = np.ascontiguousarray(features.places.T)
    rows = (places + features.dimension * which) * width
    columns = places % width
    step = max(1, _CACHED_ENTRIES // len(values) ** 2)
    for start in range(0, len(which), step):
        part = slice(start, start + step)
        entries = matrices.take(rows[:, None, part] + columns[:, part])
        forms[part] = np.einsum("in,in->n", np.einsum("ijn,jn->in", entries, values[:, part]), values[:, part])
    return forms

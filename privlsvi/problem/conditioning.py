"""Conditioning: the change of basis that the public features get before any user arrives.

The ridge and the noise are the same in every direction, so one in which the features vary little would drown. The map
is the simplest that does about as well as any: none, a scale for each column, or the full map of `design.py`.
"""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from gymnasium import Space

from privlsvi.core.arrays import Floats
from privlsvi.core.errors import InputError
from privlsvi.core.stored import Stored
from privlsvi.problem.design import Maps, least_maps, squared_lengths
from privlsvi.problem.features import Features, distinct_rows, mapped, state_table, table_of
from privlsvi.problem.matrices import Vectors
from privlsvi.problem.probe import Convert, probed_rows, unbounded_part

WORTH_A_MAP = 1.2  # A map is taken only if it lowers the burden by this factor.
WORTH_THE_SIGNS = 1.5  # So much if it gives up non-negative features, whose statistics need less noise.
LEAST_PROBED = 8  # Rows for each column.
LONGEST_UNSEEN = 2.0  # Half of a probe must foresee the other half's lengths within this factor.


class Conditioning(NamedTuple):
    """A burden is how many times as much the ridge and the noise weigh as in the best basis."""

    basis: Floats | None = None
    before: float | None = None  # The burden as typed, if it is known,
    after: float | None = None  # and under the map.
    obstacle: str | None = None  # Why it is not known.
    in_l1: Any = None  # A table's own choice for noise that is calibrated to the L1 norm, which a map can raise.

    def for_norm(self, power: int) -> "Conditioning":
        return self.in_l1 if power == 1 and self.in_l1 else self

    @property
    def kind(self) -> str:
        return "none" if self.basis is None else "diagonal" if self.basis.ndim == 1 else "full"


@dataclass(eq=False)
class Conditioner(Stored):
    """Finds the map of an environment's features once, however many runs use it.

    A function is probed on `space`, whose observations `convert` turns into the environment's, if they differ.
    """

    typed: Features
    space: Space[Any]
    convert: Convert | None = None

    @cached_property
    def found(self) -> Conditioning:
        source = self.typed.source
        if isinstance(source, Vectors):
            return _of_one_hot(self.typed) if _is_one_hot(self.typed) else _of_table(self.typed)
        if part := unbounded_part(self.space):
            fix = "declare bounds in the observation space, or for a Box give env.mesh_bounds"
            return Conditioning(obstacle=f"there are no bounds on {part}; {fix}")
        return _of_probe(probed_rows(self.typed, self.space, self.convert))

    def features(self, power: int) -> Features:
        """The conditioned ones, for noise in this norm."""
        if power not in self._by_power:
            self._by_power[power] = self._mapped(self.found.for_norm(power).basis)
        return self._by_power[power]

    @cached_property
    def _by_power(self) -> dict[int, Features]:
        return {}

    def _mapped(self, basis: Floats | None) -> Features:
        typed = self.typed
        table = typed.source
        if basis is None:
            return typed
        if not isinstance(table, Vectors):
            return replace(typed, basis=basis)
        if _is_one_hot(typed):
            rows = _exact(table.rows * basis[table.starts, None])
            return replace(typed, source=Vectors(rows, table.starts), basis=basis)
        if typed.blocks:
            return replace(state_table(_exact(mapped(table.rows[:, 0], basis)), typed.actions), basis=basis)
        return replace(table_of(_exact(mapped(table.rows, basis))), basis=basis)


def _is_one_hot(features: Features) -> bool:
    return isinstance(features.source, Vectors) and features.source.rows.shape[-1] == 1 and not features.blocks


def _exact(rows: Floats) -> Floats:
    """Without the map's rounding error at 0 and 1, which would hide one-hot features."""
    whole = np.rint(rows)
    return np.where(np.abs(rows - whole) < 1e-7, whole + 0.0, rows)


def _of_one_hot(features: Features) -> Conditioning:
    """Each axis is scaled so that its longest feature is 1."""
    table = features.source
    assert isinstance(table, Vectors)
    entries = table.rows.ravel()
    by_length = np.abs(entries).argsort()
    longest = np.zeros(features.dimension)
    longest[table.starts.ravel()[by_length]] = entries[by_length]
    used = np.abs(longest) > 1e-150
    before = float(np.mean(longest[used] ** -2))
    basis = 1 / np.where(used, longest, 1)
    return Conditioning(None if np.allclose(basis, 1, rtol=1e-9) else basis, before, 1.0)


def _of_table(features: Features) -> Conditioning:
    """The full map also drops the directions that no row has, and with them their noise."""
    assert isinstance(features.source, Vectors)
    rows = distinct_rows(features.source, features.blocks)
    maps = least_maps(rows)
    columns, rank = maps.full.shape
    idle = math.sqrt(columns / rank)
    return _simplest(rows, maps, maps.full, idle)._replace(in_l1=_simplest_in_l1(rows, maps, idle))


def _simplest_in_l1(rows: Floats, maps: Maps, idle: float) -> Conditioning:
    """The noise in G grows with the square of the longest row, in that norm."""
    before = idle * maps.burden()
    options = [(None, before), (maps.diagonal, idle * maps.burden(maps.diagonal)), (maps.full, 1.0)]
    best, least = Conditioning(), math.inf
    for basis, burden in options:
        cost = burden * np.abs(rows if basis is None else mapped(rows, basis)).sum(axis=1).max() ** 2
        if WORTH_A_MAP * cost < least:
            best, least = Conditioning(basis, before, burden), cost
    return best


def _of_probe(probed: Floats) -> Conditioning:
    """From the rows (states, actions or 1, p) of a function."""
    rows, half, other_half = (_possible(each) for each in (probed, probed[::2], probed[1::2]))
    if len(rows) and not rows.any():
        raise InputError(
            f"the features are all zero at {len(probed)} points of the declared space, so nothing could be learnt; "
            "mend the function, or narrow the space to the states that occur."
        )
    fix = "narrow the observation space, or env.mesh_bounds, to the states that occur"
    if len(half) < LEAST_PROBED * rows.shape[1] or not half.any():
        return Conditioning(obstacle=f"the function fails, or breaks feature_bound, on most of its space; {fix}")
    if squared_lengths(other_half @ _square(least_maps(half))).max(initial=0) > LONGEST_UNSEEN**2:
        return Conditioning(obstacle=f"they have peaks that a probe of the space can miss; {fix}")
    maps = least_maps(rows)
    return _simplest(rows, maps, _square(maps), 1.0)


def _possible(probed: Floats) -> Floats:
    rows = probed.reshape(-1, probed.shape[-1])
    return rows[~np.isnan(rows[:, 0])]


def _square(maps: Maps) -> Floats:
    """The full map, in which a direction that the probe does not show keeps its declared scale."""
    return np.hstack([maps.full, maps.unseen])


def _simplest(rows: Floats, maps: Maps, full: Floats, idle: float) -> Conditioning:
    """`idle` is the factor by which idle directions raise the noise, unless the full map is taken."""
    before = idle * maps.burden()
    scaled = idle * maps.burden(maps.diagonal)
    has_signs_to_lose = rows.min() >= 0 and _exact(rows[:1000] @ full).min() < 0
    if min(before, scaled) > (WORTH_THE_SIGNS if has_signs_to_lose else WORTH_A_MAP):
        return Conditioning(full, before, 1.0)
    if before > WORTH_A_MAP * scaled:
        return Conditioning(maps.diagonal, before, scaled)
    return Conditioning(None, before, before)

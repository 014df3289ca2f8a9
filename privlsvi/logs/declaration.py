"""The keys of `log`: all that is public about its columns."""

import math
from collections.abc import Iterable, Mapping
from functools import cached_property
from itertools import pairwise
from typing import Annotated, Any, Literal

import numpy as np
from pydantic import BeforeValidator, Field, StrictBool

from privlsvi.core.arrays import MAX_HORIZON
from privlsvi.core.errors import InputError, bad_value
from privlsvi.core.parts import Real, Section, Whole, Word
from privlsvi.logs.columns import Category, Column, CutNumber, Level, Number
from privlsvi.mdp.tables.cells import cleaned
from privlsvi.mdp.tables.csvfile import checked_separator
from privlsvi.mdp.tables.population import MAX_ARMS

_LARGEST = 1e50  # So that the squares of sums stay finite.


def _plain(value: Any) -> Any:
    """NumPy's arrays and scalars, and ranges and tuples, as lists and Python's own numbers."""
    if isinstance(value, Mapping):
        return {str(key): _plain(each) for key, each in value.items()}
    if isinstance(value, Iterable) and not isinstance(value, str | bytes | set | frozenset):
        return list(map(_plain, value))
    return value.item() if isinstance(value, np.generic) else value


def _as_name(value: Any) -> Any:
    """Without a header, a column's name is its number."""
    return str(value) if type(value) is int else value


Name = Annotated[str, BeforeValidator(_as_name), Field(min_length=1)]
Bounded = Annotated[Real, Field(ge=-_LARGEST, le=_LARGEST)]
_A_COLUMN = "the name of a column"


class Declaration(Section):
    prefix = "log."
    action: Name = Field(description=_A_COLUMN)
    actions: list[Level] = Field(min_length=2, max_length=MAX_ARMS, description=f"a list of 2 to {MAX_ARMS} actions")
    reward: Name = Field(description=_A_COLUMN)
    reward_range: tuple[Bounded, Bounded] = Field(description="[low, high], chosen without looking at the rows")
    numbers: dict[str, Any] = Field(default={}, description="a mapping such as {age: [18, 90]}")
    categories: dict[str, Any] = Field(default={}, description="a mapping such as {site: [north, south]}")
    propensity: Annotated[float, Field(gt=0, le=1, strict=True)] | str | None = Field(
        default=None, description="uniform, a chance above 0 and at most 1, or the name of a column of them"
    )
    horizon: Whole = Field(default=1, ge=1, le=MAX_HORIZON, description=f"a whole number from 1 to {MAX_HORIZON}")
    user: Name | None = Field(default=None, description=_A_COLUMN)
    step: Name | None = Field(default=None, description=_A_COLUMN)
    ended: Name | None = Field(default=None, description=_A_COLUMN)
    stationary: StrictBool = Field(default=False, description="true or false")
    mesh: Whole | list[Whole] | None = Field(default=None, description="a count of nodes, or one for each number")
    separator: str = Field(default=",", description='one character in quotes, such as ";"')
    decimal: Literal[".", ","] = Field(default=".", description='"." or ","')
    header: StrictBool = Field(default=True, description="true or false")
    missing: Annotated[Literal["drop", "fill", "refuse"], Word] = Field(
        default="drop", description="drop, fill or refuse"
    )

    def __init__(self, /, **values: Any) -> None:
        super().__init__(**_plain(values))
        low, high = self.reward_range
        if not (low < high or (low == high != 0 and self.horizon > 1)):
            raise bad_value("log.reward_range", list(self.reward_range), "[low, high], with low below high")
        if self.user is None and (self.horizon > 1 or self.step):
            raise InputError("log.user is missing; rows that belong to one person need a column that names the person.")
        self.action_column.require_distinct("log.actions", self.decimal)
        checked_separator("log.separator", self.separator)
        self._require_one_role_each()

    @cached_property
    def action_column(self) -> Category:
        return Category(self.action, self.actions)

    @cached_property
    def number_columns(self) -> list[Number]:
        return [_number(name, ends) for name, ends in self.numbers.items()]

    @cached_property
    def category_columns(self) -> list[Category | CutNumber]:
        return [_category(name, levels, self.decimal) for name, levels in self.categories.items()]

    @property
    def state_columns(self) -> list[Column]:
        return [*self.number_columns, *self.category_columns]

    @property
    def chance(self) -> float | None:
        """The propensity, where it is the same for every row."""
        if self.propensity is None or self.propensity_column:
            return None
        return 1 / len(self.actions) if isinstance(self.propensity, str) else self.propensity

    @property
    def propensity_column(self) -> str | None:
        given = self.propensity
        return given if isinstance(given, str) and given.strip().lower() != "uniform" else None

    @property
    def names(self) -> dict[str, str]:
        """Every column that is read, and the key that names it."""
        single = {"action": self.action, "reward": self.reward, "user": self.user, "step": self.step}
        single |= {"ended": self.ended, "propensity": self.propensity_column}
        return self.state_names | {name: f"log.{key}" for key, name in single.items() if name}

    @property
    def state_names(self) -> dict[str, str]:
        return dict.fromkeys(self.numbers, "log.numbers") | dict.fromkeys(self.categories, "log.categories")

    def _require_one_role_each(self) -> None:
        """A policy that read the action or the reward could not be played."""
        roles = [*(column.name for column in self.state_columns), self.action, self.reward, self.user]
        seen = set()
        for name in filter(None, roles):
            if cleaned(name) in seen:
                raise InputError(f"the column {name!r} is declared twice under log; give it one role.")
            seen.add(cleaned(name))


def _are_numbers(values: Any) -> bool:
    """Finite ones, in increasing order."""
    plain = isinstance(values, list) and all(type(each) in (int, float) and abs(each) <= _LARGEST for each in values)
    return plain and bool(values) and all(low < high for low, high in pairwise(values))


def _number(name: str, ends: Any) -> Number:
    if not (_are_numbers(ends) and len(ends) == 2):
        raise bad_value(f"log.numbers.{name}", ends, "its range [low, high], chosen without looking at the rows")
    return Number(name, *map(float, ends))


def _category(name: str, given: Any, mark: str) -> Category | CutNumber:
    key = f"log.categories.{name}"
    if isinstance(given, dict) and given.keys() == {"cuts"} and _are_numbers(given["cuts"]):
        return CutNumber(name, given["cuts"])
    if not (isinstance(given, list) and given and all(map(_is_level, given))):
        raise bad_value(key, given, "a list of its values, or increasing cuts such as {cuts: [40, 60]}")
    category = Category(name, given)
    category.require_distinct(key, mark)
    return category


def _is_level(value: Any) -> bool:
    return isinstance(value, str | int) or (isinstance(value, float) and math.isfinite(value))

"""The keys of `log`: all that is public about its columns."""

import math
import re
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from functools import cached_property
from itertools import pairwise
from typing import Annotated, Any, Literal

import numpy as np
from pydantic import BeforeValidator, Field, StrictBool

from privlsvi.core.arrays import MAX_HORIZON, Floats
from privlsvi.core.errors import InputError, bad_value, suggest
from privlsvi.core.parts import Real, Section, Whole, Word
from privlsvi.logs.columns import Category, Column, CutNumber, Level, Number, Propensity, folded
from privlsvi.mdp.population import MAX_ARMS
from privlsvi.tables.cells import cleaned, label
from privlsvi.tables.tables import encoding_of, separators_of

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


def _as_list(value: Any) -> Any:
    return value if isinstance(value, list | dict) else [value]


Codes = Annotated[list[Level], BeforeValidator(_as_list)]
Name = Annotated[str, BeforeValidator(_as_name), Field(min_length=1)]
Bounded = Annotated[Real, Field(ge=-_LARGEST, le=_LARGEST)]
Chance = Annotated[float, Field(gt=0, le=1, strict=True)]
_A_COLUMN = "the name of a column"


class Declaration(Section):
    prefix = "log."
    action: Name = Field(description=_A_COLUMN)
    actions: list[Level] = Field(min_length=2, max_length=MAX_ARMS, description=f"a list of 2 to {MAX_ARMS} actions")
    reward: Name = Field(description=_A_COLUMN)
    reward_range: tuple[Bounded, Bounded] | None = Field(
        default=None, description="[low, high], chosen without looking at the rows"
    )
    reward_values: dict[str, Bounded] | None = Field(default=None, description="a mapping such as {1: 0, 2: 0, 3: 1}")
    lower_is_better: StrictBool = False
    costs: dict[str, Bounded] = Field(default={}, description="a mapping from actions to numbers")
    numbers: dict[str, Any] = Field(default={}, description="a mapping such as {age: [18, 90]}")
    categories: dict[str, Any] = Field(default={}, description="a mapping such as {site: [north, south]}")
    propensity: Chance | str | dict[str, Chance] | None = Field(
        default=None,
        description="uniform, the name of a column, or a chance above 0 and at most 1 for all rows or for each action",
    )
    least_propensity: Chance | None = Field(default=None, description="a chance above 0 and at most 1")
    horizon: Whole = Field(default=1, ge=1, le=MAX_HORIZON)
    user: Name | None = Field(default=None, description=_A_COLUMN)
    step: Name | None = Field(default=None, description=_A_COLUMN)
    ignore_case: StrictBool | None = None
    date_format: str | None = Field(default=None, description='a format in quotes, such as "%d/%m/%Y"')
    ended: Name | None = Field(default=None, description=_A_COLUMN)
    stationary: StrictBool = False
    mesh: Whole | list[Whole] | None = Field(default=None, description="a count of nodes, or one for each number")
    separator: str | None = Field(default=None, description='one character in quotes, such as ";"')
    decimal: Literal[".", ","] | None = None
    header: StrictBool = True
    encoding: str | None = Field(default=None, description="the name of an encoding, such as cp1252")
    sheet: Name | None = Field(default=None, description="the name of a sheet")
    missing: Annotated[Literal["drop", "fill", "refuse"], Word] | None = None
    missing_values: Codes | dict[str, Codes] | None = Field(
        default=None, description="a list of codes such as [999, -1], or a mapping from columns to such lists"
    )

    def __init__(self, /, **values: Any) -> None:
        super().__init__(**_plain(values))
        if self.reward_range is None and not self.reward_values:
            raise InputError("log.reward_range is missing; give [low, high], chosen without looking at the rows.")
        if self.reward_range and self.reward_values:
            raise InputError("log.reward_values takes the place of log.reward_range; keep one.")
        low, high = self._logged_range
        if not (low < high or (low == high != 0 and self.horizon > 1)):
            if self.reward_values:
                raise bad_value("log.reward_values", self.reward_values, "a mapping with two different rewards")
            raise bad_value("log.reward_range", [low, high], "[low, high], with low below high")
        if self.user is None and (self.horizon > 1 or self.step):
            raise InputError("log.user is missing; rows that belong to one person need a column that names the person.")
        self.action_column.require_distinct("log.actions")
        if isinstance(self.reward_column, Category):
            self.reward_column.require_distinct("log.reward_values")
        separators_of("log.separator", self.separator)
        encoding_of("log.encoding", self.encoding)
        self._require_one_role_each()
        self._require_clear_codes()
        needs = {"least_propensity": self.propensity_column, "ignore_case": self.user, "date_format": self.step}
        for (key, column), kind in zip(needs.items(), ("propensity", "user", "step"), strict=True):
            if getattr(self, key) is not None and not column:
                raise InputError(f"log.{key} is given, but log.{kind} names no column; remove it.")
        if self.date_format is not None:
            _require_a_date_format(self.date_format)

    @cached_property
    def action_column(self) -> Category:
        return Category(self.action, self.actions)

    @cached_property
    def reward_column(self) -> Number | Category:
        if self.reward_values:
            return Category(self.reward, list(self.reward_values))
        return Number(self.reward, *self._logged_range)

    @property
    def _logged_range(self) -> tuple[float, float]:
        values = (self.reward_values or {}).values()
        return self.reward_range or (min(values), max(values))

    @property
    def sign(self) -> int:
        return -1 if self.lower_is_better else 1

    @property
    def action_costs(self) -> Floats:
        return np.nan_to_num(self._by_action("log.costs", self.costs))

    @property
    def net_range(self) -> tuple[float, float]:
        """Of a step's reward, less its cost, with the sign that makes higher better."""
        low, high = sorted(self.sign * each for each in self._logged_range)
        return float(low - self.action_costs.max()), float(high - self.action_costs.min())

    @property
    def return_range(self) -> tuple[float, float]:
        return self.summed(*self.net_range)

    def summed(self, low: float, high: float) -> tuple[float, float]:
        """The range of a user's sum of steps in this range. At H > 1 a user may stop early."""
        return (low, high) if self.horizon == 1 else (min(0, self.horizon * low), max(0, self.horizon * high))

    @property
    def is_linear(self) -> bool:
        """Whether the reward is fitted as a linear function of the columns, and not for each state or node."""
        return self.horizon == 1 and self.mesh is None

    def _by_action(self, key: str, given: Mapping[str, float]) -> Floats:
        """NaN for an action that is not named."""
        values = np.full(len(self.actions), np.nan)
        places = self.action_column.read(np.array(list(given), dtype=object), ".")
        for place, (name, value) in zip(places, given.items(), strict=True):
            if np.isnan(place) or not np.isnan(values[int(place)]):
                raise InputError(f"{key} names {name!r}, which is not one of log.actions, or is named twice.")
            values[int(place)] = value
        return values

    @cached_property
    def number_columns(self) -> list[Number]:
        return [_number(name, ends) for name, ends in self.numbers.items()]

    @cached_property
    def category_columns(self) -> list[Category | CutNumber]:
        return [_category(name, levels) for name, levels in self.categories.items()]

    @property
    def state_columns(self) -> list[Column]:
        return [*self.number_columns, *self.category_columns]

    @property
    def cell_columns(self) -> list[Column]:
        """Those that say what happened, and not to whom or when."""
        propensity = [self.propensity_column] if self.propensity_column else []
        return [self.action_column, self.reward_column, *propensity, *self.state_columns]

    @property
    def has_blank_levels(self) -> bool:
        """Whether each category has one more level, the last, for its blanks."""
        return self.missing in (None, "fill")

    def labels_of(self, column: Category | CutNumber) -> list[str]:
        return column.labels + ["(blank)"] * self.has_blank_levels

    def blank_of(self, column: Column) -> float:
        """The value of a state's cell that is missing. NaN drops its row."""
        if isinstance(column, Number):
            return (column.low + column.high) / 2 if self.missing in (None, "fill") else math.nan
        return len(column.labels) if self.has_blank_levels else math.nan

    def codes_of(self, name: str) -> list[Level] | None:
        """Those that mean missing in this column; None if that was not said."""
        if not isinstance(self.missing_values, dict):
            return self.missing_values
        return {_spelt(column): codes for column, codes in self.missing_values.items()}.get(_spelt(name))

    def _require_clear_codes(self) -> None:
        names = [column.name for column in self.cell_columns]
        for name in self.missing_values if isinstance(self.missing_values, dict) else ():
            if _spelt(name) not in map(_spelt, names):
                raise InputError(f"log.missing_values names {name!r}, which is not declared; {suggest(name, names)}")
        for column in (each for each in self.cell_columns if isinstance(each, Category)):
            levels = {folded(label(text, ".")) for text in column.labels}
            for code in self.codes_of(column.name) or ():
                if folded(label(str(code), ".")) in levels:
                    raise InputError(
                        f"log.missing_values has {code!r}, which is also a value of {column.name!r}; give the codes "
                        "column by column, as in {age: [999]}."
                    )

    @property
    def chances(self) -> Floats | None:
        """Of each action, where the log is declared to be randomised whatever the state. They may be given rounded."""
        actions = len(self.actions)
        if isinstance(self.propensity, dict):
            chances = self._by_action("log.propensity", self.propensity)
            return chances / chances.sum()
        named = isinstance(self.propensity, str) and self.propensity_column is None
        return np.full(actions, 1 / actions) if named or abs((self.same_chance or 0) * actions - 1) < 0.025 else None

    @property
    def same_chance(self) -> float | None:
        """The propensity, where one number is given for every row."""
        return self.propensity if isinstance(self.propensity, float | int) else None

    def require_possible_propensity(self) -> None:
        if isinstance(self.propensity, dict):
            total = self._by_action("log.propensity", self.propensity).sum()
            if not abs(total - 1) < 0.015:
                raise bad_value("log.propensity", self.propensity, "a chance for every action, and these must sum to 1")
        elif self.same_chance and self.chances is None and self.same_chance * len(self.actions) < 1:
            raise InputError(
                f"log.propensity is {self.same_chance:g}, but {len(self.actions)} actions cannot each have that "
                "chance. If it is the share who got one of them, give a mapping from every action to its chance."
            )

    @property
    def propensity_column(self) -> Propensity | None:
        given = self.propensity
        is_name = isinstance(given, str) and given.strip().lower() != "uniform"
        return Propensity(str(given), self.least_propensity or 0.0, 1.0) if is_name else None

    @property
    def names(self) -> dict[str, str]:
        """Every column that is read, and the key that names it."""
        single = {"action": self.action, "reward": self.reward, "user": self.user, "step": self.step}
        single |= {"ended": self.ended, "propensity": str(self.propensity) if self.propensity_column else None}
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


def _spelt(name: str) -> str:
    return cleaned(name).casefold()


def _require_a_date_format(given: str) -> None:
    try:
        if "%" not in given:
            raise ValueError(given)
        datetime.strptime(datetime(2024, 3, 1, tzinfo=UTC).strftime(given), given)
    except (ValueError, re.error):
        raise bad_value("log.date_format", given, 'a format of strptime in quotes, such as "%d/%m/%Y"') from None


def _are_numbers(values: Any) -> bool:
    """Finite ones, in increasing order."""
    plain = isinstance(values, list) and all(type(each) in (int, float) and abs(each) <= _LARGEST for each in values)
    return plain and bool(values) and all(low < high for low, high in pairwise(values))


def _number(name: str, ends: Any) -> Number:
    if not (_are_numbers(ends) and len(ends) == 2):
        raise bad_value(f"log.numbers.{name}", ends, "its range [low, high], chosen without looking at the rows")
    return Number(name, *map(float, ends))


def _category(name: str, given: Any) -> Category | CutNumber:
    key = f"log.categories.{name}"
    if isinstance(given, dict) and given.keys() == {"cuts"} and _are_numbers(given["cuts"]):
        return CutNumber(name, given["cuts"])
    if not (isinstance(given, list) and given and all(map(_is_level, given))):
        raise bad_value(key, given, "a list of its values, or increasing cuts such as {cuts: [40, 60]}")
    category = Category(name, given)
    category.require_distinct(key)
    return category


def _is_level(value: Any) -> bool:
    return isinstance(value, str | int) or (isinstance(value, float) and math.isfinite(value))

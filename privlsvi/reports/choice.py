"""The `report` section: which rows, columns and figures to show, and against which baseline."""

import copy
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, Literal

import pandas as pd
from pydantic import BeforeValidator, Field, StrictBool

from privlsvi.core.errors import InputError, bad_value, suggest
from privlsvi.core.parts import Section, Word, as_word, reject_unknown
from privlsvi.reports.inputs import Row
from privlsvi.reports.measures import AGAINST_A_BASELINE
from privlsvi.reports.tidy import TUNED, as_run, keys_of, names, rows_of, short

FIGURES = ("regret", "updates", "tradeoff", "switches", "scaling", "epsilon", "sweep", "policy")
ON_REQUEST = ("returns", "improvement")
Selector = dict[str, Any]


def _listed(value: Any) -> Any:
    if isinstance(value, str):
        return [part.strip() for part in value.split(",")]
    return [value] if isinstance(value, dict) else value


class NoMatch(InputError):
    """A choice is well formed, but picks no row."""


class Choice(Section):
    prefix = "report."
    rows: Annotated[list[Selector], BeforeValidator(_listed)] | None = Field(
        default=None, description="a mapping such as {method: lean, alpha: [2, 4]}, or a list of them"
    )
    columns: Annotated[list[str | dict[str, str]], BeforeValidator(_listed), Field(min_length=1)] | None = Field(
        default=None, description="a list such as [rule, regret], or a mapping from columns to their headings"
    )
    across: str | None = Field(default=None, description="a key, such as env")
    panels: Annotated[list[str], BeforeValidator(_listed)] | None = Field(
        default=None, description="a key or a list of keys"
    )
    x: str | None = Field(default=None, description="a key whose values are numbers")
    y: Annotated[Literal["regret", "final_gap"], Word] = "regret"
    baseline: Selector | None = Field(default=None, description="a mapping such as {rule: rayleigh, alpha: 4}")
    width: Annotated[Literal["page", "column"], Word] = "page"
    math: StrictBool = False
    titles: dict[str, str] = Field(default={}, description="a mapping from a figure's texts to those to write instead")
    x_scale: Annotated[Literal["linear", "log"] | None, Word] = None
    y_scale: Annotated[Literal["linear", "log"] | None, Word] = None
    style: str | dict[str, Any] | None = Field(
        default=None, description="a matplotlib style's name, a .mplstyle file, or a mapping of rcParams"
    )
    figures: Annotated[list[str], BeforeValidator(_listed)] | None = Field(
        default=None, description="a list of figures"
    )

    def headed_columns(self) -> dict[str, str | None]:
        """Each column, and its heading if one was given."""
        entries = [dict.fromkeys([each]) if isinstance(each, str) else each for each in self.columns or ()]
        pairs = [pair for each in entries for pair in each.items()]
        if len(dict(pairs)) < len(set(pairs)):
            raise InputError("report.columns gives one column two headings; keep one.")
        return dict(pairs)


def overridden(section: Any, overrides: Mapping[str, Any]) -> dict[str, Any]:
    """The section after overrides such as `rows.method=lean`, whose keys may start with `report.`."""
    if not isinstance(section := copy.deepcopy({} if section is None else section), dict):
        raise bad_value("report", section, "a mapping such as {columns: [rule, regret]}")
    for dotted, value in overrides.items():
        target = section
        key, _, inner = dotted.removeprefix("report.").partition(".")
        if key == "views" and inner:
            view, _, rest = inner.partition(".")
            target = section.setdefault("views", {}).setdefault(view, {})
            key, _, inner = rest.partition(".")
        if inner:
            target[key] = (target[key] if isinstance(target.get(key), dict) else {}) | {inner: value}
        else:
            target[key] = value
    return section


def with_styles_found(section: dict[str, Any], base: Path) -> dict[str, Any]:
    """The section with the path of each style file taken from the folder `base`."""
    views = section.get("views")
    for each in (section, *(views.values() if isinstance(views, dict) else ())):
        if isinstance(each, dict) and isinstance(style := each.get("style"), str) and style.endswith(".mplstyle"):
            each["style"] = str((base / style).resolve())
    return section


def choices(section: dict[str, Any]) -> dict[str, Choice]:
    """The main view and any named ones, by the prefix of their files' names."""
    reject_unknown("report.", section, [*Choice.model_fields, "views"])
    views = section.get("views") or {}
    if not isinstance(views, dict) or not all(isinstance(each, dict) for each in views.values()):
        raise bad_value("report.views", views, "a mapping from names to choices such as {small: {columns: [regret]}}")
    for view in views:
        if not re.fullmatch(r"\w{1,40}", str(view), re.ASCII):
            raise bad_value("a name in report.views", view, "made of letters, digits and _, since it names files")
    main = {key: value for key, value in section.items() if key != "views"}
    shared = {key: main[key] for key in ("titles", "style") if key in main}
    found = {"": Choice(**main)}
    for view, each in views.items():
        found[f"{view}-"] = choice = Choice(**shared | {str(key): value for key, value in each.items()})
        if choice.baseline is None and choice.headed_columns().keys() & AGAINST_A_BASELINE:
            found[f"{view}-"] = choice.model_copy(update={"baseline": found[""].baseline})
    for choice in found.values():
        reject_unknown("report.figures: ", choice.figures or (), (*FIGURES, *ON_REQUEST))
    return found


def find_key(word: str, runs: pd.DataFrame, where: str, others: Sequence[str] = ()) -> str:
    """The dotted key that a word stands for: itself, its heading, or its last part. `others` stand for themselves."""
    keys = keys_of(runs)
    plain = str(word).strip().replace(" ", "_")
    if plain in (*others, *keys):
        return plain
    found = [key for key in keys if short(key) == plain] or [key for key in keys if key.rpartition(".")[2] == plain]
    if len(found) == 1:
        return found[0]
    fix = f"write {' or '.join(found)}." if found else suggest(plain, [*others, *map(short, keys), *keys])
    raise InputError(f"report.{where} names {word}, which is not {'unique' if found else 'known'} here; {fix}")


def _matches(row: Row, selector: Selector) -> bool:
    """Whether the row has, for each key, the value or one of the values. `tuned` is true or false."""

    def has(key: str, wanted: Any) -> bool:
        if key == TUNED:
            return bool(row.tuned) == wanted
        if key not in row.settings:
            return False
        value = TUNED if key in row.tuned else row.settings[key]
        return value == wanted if key == "label" else as_word(value) == as_word(wanted)

    return all(
        has(key, wanted) or (isinstance(wanted, list) and any(has(key, each) for each in wanted))
        for key, wanted in selector.items()
    )


def select(runs: pd.DataFrame, selectors: Sequence[Selector] | None, where: str) -> pd.DataFrame:
    """The runs of the rows that match any selector, or all. Each selector must match a row."""
    chosen = []
    for given in selectors or [{}]:
        selector = {find_key(key, runs, where, [TUNED]): value for key, value in given.items()}
        matching = [place for place, row in rows_of(runs).source.items() if _matches(row, selector)]
        if not matching:
            there = [[*filter(None, names(as_run(runs), [key]).unique())][:8] for key in selector]
            offered = "; ".join(", ".join(values) for values in there if values)
            raise NoMatch(f"report.{where} asks for {selector}, which matches no row; the rows have {offered}.")
        chosen += matching
    return runs[runs.index.isin(chosen)]

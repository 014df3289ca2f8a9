"""Expands a config's `sweep` and the command line's overrides into one plain mapping a row."""

import copy
import math
from collections.abc import Callable
from functools import reduce
from itertools import product
from operator import or_
from typing import Any

from privlsvi.core.errors import InputError, bad_value
from privlsvi.core.parts import as_word, reject_unknown
from privlsvi.learners.rules import RULES

MAX_ROWS = 2000
SECTIONS = {
    "env": "id",
    "switching": "rule",
    "privacy": "epsilon",
    "agent": None,
}  # And the key a bare value sets.
_PLAIN_KEYS = ("episodes", "engine", "evaluation", "label", "method", "seeds")
ROW_KEYS = (*SECTIONS, *_PLAIN_KEYS, "tune")
RULE_KEYS = {f"switching.{key}" for rule in RULES.values() for key in rule.model_fields}
# The keys that decide which others a section takes.
_CHOOSERS = {
    "env": {"env.id"},
    "switching": {"switching.rule", "method"},
    "agent": {"agent.planner", "agent.bonus", "method"},
    "privacy": {"privacy.epsilon", "privacy.delta", "privacy.mechanism", "privacy.trust", "privacy.weights", "method"},
}
_FOR_SOME_ROWS = ("privacy.silos", "privacy.max_releases")

Mapping = dict[str, Any]


def assign(row: Mapping, key: object, value: Any) -> None:
    """Set a dotted key. A whole section replaces the one that is there."""
    *parents, last = path = str(key).split(".", 1 if str(key).startswith("tune.") else -1)
    reject_unknown("", path[:1], ROW_KEYS)
    for depth, parent in enumerate(parents):
        if parent in _PLAIN_KEYS and depth == 0:
            raise InputError(f"{key} is not a known key; {parent} has no parts.")
        if not isinstance(row.get(parent), dict):
            row[parent] = {}
        row = row[parent]
    row[last] = copy.deepcopy(value if parents or last not in SECTIONS else _section(last, value))


def _section(name: str, value: Any) -> Mapping:
    if isinstance(value, dict):
        return {str(key): each for key, each in value.items()}
    if name == "privacy" and as_word(value) == "none":
        return {"epsilon": math.inf}
    if name in ("env", "switching") and isinstance(value, str):
        return {str(SECTIONS[name]): value}
    if value is None and name in ("agent", "switching"):
        return {}
    example = {"env": "{id: RiverSwim}", "switching": "{rule: rayleigh}", "privacy": "{epsilon: 1}, or none"}
    raise bad_value(name, value, f"a mapping such as {example.get(name, '{bonus_scale: 0.03}')}")


def _with_own_sweep(case: Mapping) -> list[Mapping]:
    """A case may hold a `sweep` of its own, which multiplies that case alone."""
    own = {key: value for key, value in case.items() if key != "sweep"}
    return [reduce(or_, parts, own) for parts in product(*_axes(case.get("sweep", {})))]


def _axes(sweep: Any) -> list[list[Mapping]]:
    if not isinstance(sweep, dict):
        raise bad_value("sweep", sweep, "a mapping from keys to lists, such as {privacy.epsilon: [1, 10]}")
    axes = []
    for key, values in sweep.items():
        if not isinstance(values, list) or not values:
            raise bad_value(f"sweep.{key}", values, "a list of at least one value, under a dotted key")
        if str(key).startswith("cases"):
            if not all(isinstance(case, dict) for case in values):
                raise bad_value(f"sweep.{key}", values, "a list of mappings, each with keys that vary together")
            axes.append([each for case in values for each in _with_own_sweep(case)])
        else:
            axes.append([{key: value} for value in values])
    if (rows := math.prod(map(len, axes))) > MAX_ROWS:
        raise InputError(f"the sweep has {rows} rows, past the limit of {MAX_ROWS}; split it into several configs.")
    return axes


def _layered(*layers: Mapping) -> Mapping:
    row: Mapping = {}
    for layer in layers:
        for key, value in sorted(layer.items(), key=lambda item: str(item[0]).count(".")):
            assign(row, key, value)
    return row


def expand(
    base: Mapping, sweep: Any, overrides: Mapping, taken: Callable[[Mapping], set[str]]
) -> list[tuple[Mapping, set[str]]]:
    """Each row, and the dotted keys that the sweep or an override set in it. `taken` gives the keys that a row uses."""
    rows = []
    for cases in product(*_axes({} if sweep is None else sweep)):
        changes = [(str(key), value) for case in cases for key, value in case.items()]
        swept = [key for key, _ in changes]
        if twice := {key for key in swept if swept.count(key) > 1 and key != "label"}:
            raise InputError(f"the sweep sets {min(twice)} in two places; keep one.")
        row = _layered(base, dict(changes), overrides)
        if "label" not in overrides and swept.count("label") > 1:
            row["label"] = ", ".join(str(value) for key, value in changes if key == "label")
        if any({"method", key} <= case.keys() for case in cases for key in case if str(key).startswith("switching")):
            _require_a_rule(row, taken)
        rows.append((row, {*swept, *overrides}))
    _drop_idle_keys(rows, _layered(base), taken)
    return rows


def _require_a_rule(row: Mapping, taken: Callable[[Mapping], set[str]]) -> None:
    """For a case that names both a method and a key of `switching`."""
    if "switching.rule" not in taken(row) and row.get("switching"):
        raise InputError(f"switching.{min(row['switching'])} does not apply to the method {row['method']}; remove it.")


def dotted_keys(row: Mapping) -> list[str]:
    return [f"{section}.{key}" for section in SECTIONS for key in row.get(section, {})]


def _drop_idle_keys(rows: list[tuple[Mapping, set[str]]], base: Mapping, taken: Callable[[Mapping], set[str]]) -> None:
    """Leave a key out of a row that has no use for it, if another row uses it or it came with a replaced choice.

    Any other is left in, for the row's own checks to refuse with the reason.
    """
    uses = [taken(row) for row, _ in rows]
    used = {key for (row, _), own in zip(rows, uses, strict=True) for key in dotted_keys(row) if key in own}
    for (row, changed), own in zip(rows, uses, strict=True):
        for dotted in (key for key in dotted_keys(row) if key not in own):
            section, _, key = dotted.partition(".")
            if dotted in changed:
                drop = dotted in used
                noiseless = section == "privacy" and row[section].get("epsilon") == math.inf
                if not drop and (noiseless or dotted in RULE_KEYS):
                    raise InputError(
                        f"{dotted} is swept or overridden, but no row uses it; remove it, or add a row that does."
                    )
            elif changed & _CHOOSERS[section] or (changed and dotted in _FOR_SOME_ROWS):
                drop = dotted in used or dotted in RULE_KEYS or dotted in taken(base)
            else:
                drop = False
            if drop:
                del row[section][key]

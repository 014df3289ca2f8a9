"""Which settings tell an experiment's rows apart, and what to call them."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any, NamedTuple, TypeVar

from privlsvi.core.userfiles import split_reference
from privlsvi.experiments.results import Row
from privlsvi.reports.cells import Named, exact, raised
from privlsvi.reports.formats import symbol
from privlsvi.sim.run import Run

T = TypeVar("T")
FlatSettings = dict[str, Any]
IDENTIFYING = ("privacy.epsilon", "switching.rule")  # Named even where they do not vary.
TUNED = "tuned"
BY_METHOD = "the method's"
_ORDER = ["label", "env", "episodes", "method", "privacy", "switching", "agent", "engine", "evaluation"]
_SPEAK_FOR_THEMSELVES = (
    "label",
    "env.id",
    "env.name",
    "method",
    "switching.rule",
    "privacy.mechanism",
    "privacy.trust",
    "agent.planner",
)


class NamedRow(NamedTuple):
    """A row, and its settings as the config chose them: with words for what tuning or the method decided."""

    row: Row
    chosen: FlatSettings

    @property
    def runs(self) -> list[Run]:
        return self.row.runs


def entries(rows: Sequence[Row]) -> list[NamedRow]:
    """A default that differs between methods or environments is no choice of its own, and so names no row."""
    defaults = group((key, repr(row.settings[key])) for row in rows for key in row.implied if key not in row.tuned)
    following = {key for key, values in defaults.items() if len(set(values)) > 1}
    by_env = group((row.settings["env.id"], row) for row in rows)
    unnamed = {env: {key for key in following if not _swept(key, each)} for env, each in by_env.items()}
    return [
        NamedRow(
            row,
            row.settings
            | dict.fromkeys(unnamed[row.settings["env.id"]] & set(row.implied), BY_METHOD)
            | dict.fromkeys(row.tuned, TUNED),
        )
        for row in rows
    ]


def _swept(key: str, rows: Sequence[Row]) -> bool:
    """Whether each of a key's defaults is also chosen somewhere, as when a sweep crosses the point where it changes."""
    values = [(repr(row.settings.get(key)), key in row.implied) for row in rows if key not in row.tuned]
    defaults = {value for value, implied in values if implied}
    return len(defaults) > 1 and defaults <= {value for value, implied in values if not implied}


def short(key: str) -> str:
    """A column heading for a dotted key. The environment's keys keep their prefix, since they are anyone's."""
    return "env" if key == "env.id" else key if key.startswith("env.") else key.rpartition(".")[2]


def headings(keys: Sequence[str], taken: Collection[str] = ()) -> dict[str, str]:
    """By key. Those that would clash keep their section."""
    names = [*map(short, keys), *taken]
    return {key: short(key) if names.count(short(key)) == 1 else key for key in keys}


def all_keys(settings: Iterable[FlatSettings]) -> list[str]:
    return sorted(dict.fromkeys(key for each in settings for key in each), key=lambda k: _ORDER.index(k.split(".")[0]))


def varying(settings: Sequence[FlatSettings], always: Collection[str] = ()) -> list[str]:
    """The keys that take several values, in the config's order. A key of just some rules counts too."""

    def varies(key: str) -> bool:
        if key.startswith("env.") and key != "env.id":
            groups = group((each["env.id"], repr(each.get(key))) for each in settings)
            return any(len(set(values)) > 1 for values in groups.values())
        values = [repr(each[key]) for each in settings if key in each]
        if key == "engine":  # It may follow from the rest, and then says nothing.
            twins = group((repr({**each, key: None}), each[key]) for each in settings)
            return any(len(set(engines)) > 1 for engines in twins.values())
        partial = key in ("label", "switching.alpha", "switching.count") and len(values) < len(settings)
        return len(set(values)) > 1 or partial

    return [key for key in all_keys(settings) if key in always or varies(key)]


def differences(rows: Sequence[NamedRow], always: Collection[str] = ()) -> list[str]:
    """The keys that the config varies between these rows."""
    return varying([row.chosen for row in rows], always)


def spelt(key: str, value: Any) -> Named:
    """A setting's value. In print, a number has its power of ten raised, and a user's class loses its file."""
    if type(value) in (int, float):
        return Named(exact(value), raised(exact(value)))
    reference = key != "label" and split_reference(value)
    return Named(exact(value), reference[1] if reference else None)


def name(settings: FlatSettings, keys: Iterable[str]) -> Named:
    """Such as "RiverSwim, epsilon 1, rayleigh, alpha 4"."""
    words = list[Named]()
    keys = list(keys)
    for key in (key for key in keys if settings.get(key, BY_METHOD) != BY_METHOD):
        value = spelt(key, settings[key])
        word = key.rpartition(".")[2]
        if key == "privacy.epsilon" and settings[key] == float("inf"):
            words.append(Named("no privacy"))
        elif key == "env.id" and value == "Gymnasium" and "env.name" in keys:
            words.append(Named(value, ""))
        elif key in _SPEAK_FOR_THEMSELVES:
            words.append(value)
        else:
            joint = " = " if type(settings[key]) in (int, float) else " "
            words.append(Named(f"{word} {value}", symbol(word) + joint + value.typeset))
    return Named(", ".join(words), ", ".join(word.typeset for word in words if word.typeset))


def group(pairs: Iterable[tuple[str, T]]) -> dict[str, list[T]]:
    """Values by name, in order of first appearance."""
    groups: dict[str, list[T]] = {}
    for key, value in pairs:
        groups.setdefault(key, []).append(value)
    return groups


def split(rows: Sequence[NamedRow], keys: Sequence[str]) -> dict[str, list[NamedRow]]:
    """Rows that agree on `keys`, by their name in those keys."""
    return group((name(row.chosen, keys), row) for row in rows)


def is_task(key: str) -> bool:
    """Whether a key says what is to be learnt, and at what privacy, and not how."""
    of_the_data = ("episodes", "privacy.epsilon", "privacy.delta", "agent.behaviour")
    return (key.startswith("env.") and key != "env.mesh") or key in of_the_data

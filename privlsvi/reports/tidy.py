"""The tidy frame from which every table and figure is made, and the names of its rows.

It has a line for each run, indexed by the number of the table's row. A row with no run keeps one line, with no seed.
A setting is text, and is empty where a row lacks it. Names are plain for a terminal or a program, or `printed`.
"""

from collections.abc import Collection, Sequence
from typing import Any

import pandas as pd

from privlsvi.core.userfiles import split_reference
from privlsvi.reports.cells import PLAIN_NUMBER, exact, raised
from privlsvi.reports.inputs import Results, Row

IDENTIFYING = ("privacy.epsilon", "switching.rule")  # Named even where they do not vary.
TUNED = "tuned"
BY_METHOD = "the method's"
_ORDER = ["label", "env", "episodes", "method", "privacy", "switching", "agent", "engine", "evaluation"]
_MEASURED = [
    *("seed", "rule", "regret", "updates", "releases", "mean_return", "last_value", "greedy_value", "final_gap"),
    *("optimal_value", "random_value", "update_bound", "lambda", "best_value", "frozen", "randomised"),
]
_TELLING_BY_ABSENCE = ("label", "switching.alpha", "switching.count")
_SELF_EXPLAINING = ("label", "id", "name", "method", "rule", "mechanism", "trust", "planner", "plays")
_SYMBOLS = {"epsilon": "ε", "delta": "δ", "alpha": "\N{GREEK SMALL LETTER ALPHA}", "lambda": "λ", "episodes": "K"}


def tidy(results: Results) -> pd.DataFrame:
    """`Results.frame()` with each `run`, its row as `source`, and words for what tuning or the method decided."""
    rows = _chosen(results.rows).assign(source=pd.Series(results.rows, dtype=object))
    runs = results.frame().reindex(columns=_MEASURED)
    runs["run"] = pd.Series([run for row in results.rows for run in row.runs], dtype=object)
    runs.index = pd.Index([place for place, row in enumerate(results.rows) for _ in row.runs], dtype=int)
    return rows.join(runs.astype({"seed": "Int64"}))


def _chosen(rows: Sequence[Row]) -> pd.DataFrame:
    """A default that differs between methods or environments is no choice of its own, and so names no row."""
    chosen = _texts(rows)
    tuned = pd.DataFrame([[key in row.tuned for key in chosen] for row in rows], columns=chosen.columns)
    implied = pd.DataFrame([[key in row.implied for key in chosen] for row in rows], columns=chosen.columns) & ~tuned
    for key in chosen.columns[chosen.where(implied).nunique() > 1]:
        for _, values in chosen[key][~tuned[key]].groupby(chosen["env.id"]):
            defaults = values[implied[key]]
            # Unless each default is also chosen somewhere, as when a sweep crosses the point where it changes.
            if not (defaults.nunique() > 1 and defaults.isin(values[~implied[key]]).all()):
                chosen.loc[defaults.index, key] = BY_METHOD
    return chosen.mask(tuned, TUNED)


def _texts(rows: Sequence[Row]) -> pd.DataFrame:
    keys = dict.fromkeys(key for row in rows for key in row.settings)
    ordered = sorted(keys, key=lambda key: _ORDER.index(key.partition(".")[0]))
    lines = [[exact(row.settings.get(key, "")) for key in ordered] for row in rows]
    return pd.DataFrame(lines, columns=ordered, dtype=object)


def rows_of(runs: pd.DataFrame) -> pd.DataFrame:
    """One line for each row."""
    return runs[~runs.index.duplicated()]


def as_run(runs: pd.DataFrame) -> pd.DataFrame:
    """Each row's settings, with the values that tuning and the method gave them."""
    rows = rows_of(runs)
    return _texts(list(rows.source)).set_axis(rows.index).reindex(columns=keys_of(rows), fill_value="")


def by_seed(runs: pd.DataFrame, measure: str) -> pd.DataFrame:
    """A line for each row, and a column for each seed."""
    return runs.pivot(columns="seed", values=measure).astype(float).loc[runs.index.unique()]


def keys_of(runs: pd.DataFrame) -> list[str]:
    return [key for key in runs.columns.tolist() if key.partition(".")[0] in _ORDER]


def differences(runs: pd.DataFrame, always: Collection[str] = ()) -> list[str]:
    """The keys that vary between these rows, in the config's order."""
    keys = keys_of(runs)
    rows = rows_of(runs)[keys]

    def varies(key: str, values: set[str]) -> bool:
        if len(values) > 1 and key.startswith("env.") and key != "env.id":
            return rows.groupby("env.id")[key].nunique().max() > 1
        if len(values) > 1 and key == "engine":  # It may follow from the rest, and then says nothing.
            return len(rows.drop_duplicates()) > len(rows.drop(columns=key).drop_duplicates())
        return len(values if key in _TELLING_BY_ABSENCE else values - {""}) > 1

    taken = zip(keys, map(set, rows.to_numpy().T), strict=True)
    return [key for key, values in taken if varies(key, values) or (key in always and any(values))]


def distinguishing(runs: pd.DataFrame, keys: Sequence[str], given: Sequence[str] = ()) -> list[str]:
    """Those of `keys`, in order, that tell more rows apart than the `given` keys and the earlier ones do.

    A key is also kept while some row still has no name.
    """
    rows = rows_of(runs)
    kept: list[str] = []
    for key in keys:
        nameless = rows[kept].isin(["", BY_METHOD]).all(axis=1) & ~rows[key].isin(["", BY_METHOD])
        if count(rows, [*given, *kept, key]) > count(rows, [*given, *kept]) or (kept and nameless.any()):
            kept.append(key)
    return kept


def is_task(key: str) -> bool:
    """Whether a key says what is to be learnt, and at what privacy, and not how."""
    of_the_data = ("episodes", "privacy.epsilon", "privacy.delta", "agent.behaviour")
    return (key.startswith("env.") and key != "env.mesh") or key in of_the_data


def split(runs: pd.DataFrame, keys: Sequence[str]) -> list[pd.DataFrame]:
    """The groups that agree on these keys, in order."""
    return [group for _, group in runs.groupby(list(keys), sort=False)] if keys else [runs] if len(runs) else []


def count(runs: pd.DataFrame, keys: Sequence[str]) -> int:
    """How many such groups there are."""
    return len(set(map(tuple, runs[list(keys)].to_numpy())))


def short(key: str) -> str:
    """The environment's keys keep their prefix, since they are anyone's."""
    return "env" if key == "env.id" else key if key.startswith("env.") else key.rpartition(".")[2]


def symbol(word: str) -> str:
    """A key's or a measure's name in print."""
    return _SYMBOLS.get(word, word.removeprefix("env.").replace("_", " "))


def headings(columns: Sequence[str], taken: Collection[str], printed: bool) -> dict[str, str]:
    """A dotted key is shortened, unless that would clash with another or with a word that is `taken`."""
    shortened = [short(column) for column in {*columns, *taken}]
    plain = [short(column) if shortened.count(short(column)) == 1 else column for column in columns]
    symbols = list(map(symbol, plain))
    return dict(zip(columns, symbols if printed and len(set(symbols)) == len(plain) else plain, strict=True))


def spelt(rows: pd.DataFrame, key: str, printed: bool) -> list[str]:
    """In print, a power of ten is raised, and a user's class loses its file unless another has its name."""
    texts: list[str] = rows[key].tolist()
    if not printed or key == "label":
        return texts
    forms = [raised(text) if PLAIN_NUMBER.fullmatch(text) else (split_reference(text) or [text])[-1] for text in texts]
    return forms if len(set(forms)) == len(set(texts)) else texts


def names(runs: pd.DataFrame, keys: Sequence[str], printed: bool = False) -> "pd.Series[Any]":
    """For each row, such as "RiverSwim, epsilon 1, rayleigh, alpha 4"."""
    rows = rows_of(runs)

    def phrase(key: str, text: str) -> str:
        word = key.rpartition(".")[2]
        if text in ("", BY_METHOD) or (printed and (key, text) == ("env.id", "Gymnasium") and "env.name" in keys):
            return ""
        if key == "privacy.epsilon" and text in ("inf", "∞"):
            return "no privacy"
        if word in _SELF_EXPLAINING:
            return text
        if not printed or key == "line":
            return f"{word} {text}"
        return f"{symbol(word)} {text}" if text[0].isalpha() or text[0] == "[" else f"{symbol(word)} = {text}"

    phrases = [[phrase(key, text) for text in spelt(rows, key, printed)] for key in keys if key in rows]
    joined = [", ".join(filter(None, own)) for own in zip(*phrases, strict=True)]
    return pd.Series(joined or "", index=rows.index, dtype=object)

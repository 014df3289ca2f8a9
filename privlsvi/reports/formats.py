"""One table as terminal text, Markdown, LaTeX and CSV. A user's text stays text in each."""

import csv
import io
import math
import re
import unicodedata
from collections.abc import Callable, Sequence
from typing import Any

from privlsvi.reports.intervals import Interval, Ratio

Records = Sequence[dict[str, Any]]


class Typed(str):
    """A heading that is printed as the user typed it, underscores and all."""


class Several(dict[str, Any]):
    """Several measurements in one cell: the first, and the others in brackets. CSV gives each its own column."""


_NUMBERS = (Interval, Ratio, Several, float)
_LATEX = {char: f"\\{char}" for char in "&%$#_{}"} | {
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "|": r"\textbar{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "[": "{[}",
    "*": "{*}",
    "±": r"$\pm$",
    "†": r"\dag{}",
    "‡": r"\ddag{}",
    "§": r"\S{}",
    "¶": r"\P{}",
    "≤": r"$\leq$",
    "≥": r"$\geq$",
    "∞": r"$\infty$",
}
_GREEK = "alpha beta gamma delta epsilon zeta eta theta kappa lambda mu nu xi pi rho sigma tau phi chi psi omega"
_LATEX |= {unicodedata.lookup(f"GREEK SMALL LETTER {n.replace('lambda', 'lamda')}"): f"$\\{n}$" for n in _GREEK.split()}


def _scientific(value: float, digits: int) -> str:
    mantissa, exponent = f"{value:.{digits - 1}e}".split("e")
    return f"{mantissa}e{int(exponent)}"


def measured(value: float, digits: int = 3) -> str:
    """A measurement, to a few significant digits."""
    if value == 0 or not math.isfinite(value):
        return f"{value:g}"
    rounded = float(f"{value:.{digits}g}")
    return f"{rounded:g}" if 1e-3 <= abs(rounded) < 1e4 else _scientific(value, digits)


def exact(value: Any) -> str:
    """A setting, with nothing rounded away."""
    if value is None or isinstance(value, bool):
        return str(value).lower()
    if not isinstance(value, int | float):
        return " ".join(str(value).split())
    if math.isfinite(value) and value and not 1e-4 <= abs(value) < 1e5:
        for digits in (1, 2):
            if float(short := _scientific(value, digits)) == value:
                return short
    return repr(value).removesuffix(".0")


def cell(value: Any) -> str:
    if isinstance(value, Several):
        first, *others = value.values()
        brackets = [
            cell(each.mean if isinstance(each, Interval) else each) for each in others if each not in (None, "")
        ]
        return cell(first) + (f" ({', '.join(brackets)})" if brackets else "")
    if isinstance(value, Ratio):
        if value.low is None or value.high is None:
            return measured(value.value)
        return f"{measured(value.value)} [{measured(value.low)}, {measured(value.high)}]" + " tie" * value.tie
    if isinstance(value, Interval):
        if value.half_width is None:
            return measured(value.mean)
        rounding_only = value.half_width < 1e-12 * abs(value.mean)
        return f"{measured(value.mean)} ± {measured(0 if rounding_only else value.half_width, 2)}"
    if isinstance(value, float):
        return measured(value)
    return "" if value is None else exact(value)


def _columns(records: Records) -> list[str]:
    return list(dict.fromkeys(key for record in records for key in record))


def _grid(records: Records) -> list[list[Any]]:
    """The header and the values, without columns that are empty throughout."""
    columns = [key for key in _columns(records) if any(record.get(key) not in (None, "") for record in records)]
    return [
        [key if isinstance(key, Typed) else key.replace("_", " ") for key in columns],
        *([record.get(key) for key in columns] for record in records),
    ]


def _aligned(rows: list[list[str]]) -> list[list[str]]:
    widths = [max(3, *map(len, column)) for column in zip(*rows, strict=True)]
    return [[text.ljust(width) for text, width in zip(row, widths, strict=True)] for row in rows]


def as_text(records: Records, notes: Sequence[str] = ()) -> str:
    header, *body = _aligned([[cell(value) for value in row] for row in _grid(records)])
    lines = ["  ".join(row).rstrip() for row in (header, ["-" * len(text) for text in header], *body)]
    return "\n".join([*lines, *notes]) + "\n"


def with_mathematics(text: str, escape: Callable[[str], str], mathematics: bool) -> str:
    """Escape a text; if `mathematics` was asked for, all but its $...$ parts."""
    parts = re.split(r"(\$[^$]+\$)", text) if mathematics else [text]
    return "".join(part if index % 2 else escape(part) for index, part in enumerate(parts))


def _markdown(text: str) -> str:
    return re.sub(r"([\\`*_\[\]<>|$&~])", r"\\\1", text)


def as_markdown(records: Records, notes: Sequence[str] = (), mathematics: bool = False) -> str:
    def text(value: Any) -> str:
        if isinstance(value, _NUMBERS):
            return cell(value)
        return re.sub(r"(?<!\\)\|", r"\\vert ", with_mathematics(cell(value), _markdown, mathematics))

    header, *body = _aligned([list(map(text, row)) for row in _grid(records)])
    lines = [f"| {' | '.join(row)} |" for row in (header, ["-" * len(text) for text in header], *body)]
    return "\n".join([*lines, *(f"\n{text(note)}" for note in notes)]) + "\n"


def _latex(value: Any, mathematics: bool) -> str:
    text = unicodedata.normalize("NFC", cell(value))
    if not isinstance(value, _NUMBERS):
        return with_mathematics(text, lambda part: "".join(_LATEX.get(char, char) for char in part), mathematics)

    def number(match: re.Match[str]) -> str:
        return "$" + re.sub(r"e(-?\d+)", r"{\\times}10^{\1}", match[0]).replace("inf", r"\infty") + "$"

    return "".join(_LATEX.get(c, c) if c in "[±†‡§¶" else c for c in re.sub(r"-?([\d.]+(e-?\d+)?|inf)", number, text))


def as_latex(records: Records, notes: Sequence[str] = (), mathematics: bool = False) -> str:
    """A table to \\input, with its notes set beneath it at its own width. It needs the booktabs package."""
    grid = _grid(records)
    header, *body = (" & ".join(_latex(value, mathematics) for value in row) + r" \\" for row in grid)
    table = [rf"\begin{{tabular}}{{{'l' * len(grid[0])}}}", r"\toprule", header, r"\midrule", *body, r"\bottomrule"]
    lines = [r"\begingroup\sbox0{%", *table, r"\end{tabular}}%", r"\begin{minipage}{\wd0}\usebox0\par\smallskip"]
    lines += [r"\footnotesize\raggedright", *(_latex(note, mathematics) + r"\par" for note in notes)]
    return "\n".join([*lines, r"\end{minipage}\endgroup"]) + "\n"


def _flat(record: dict[str, Any]) -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for key, value in record.items():
        if isinstance(value, Several):
            flat |= _flat({f"{key} {name}": each for name, each in value.items()})
        elif isinstance(value, Interval | Ratio):
            flat |= dict(
                zip([key, f"{key}_ci"] if len(value) == 2 else [key, f"{key}_low", f"{key}_high"], value, strict=True)
            )
        else:
            flat[key] = value
    return flat


def _inert(value: Any) -> Any:
    """A spreadsheet would take some texts for formulas."""
    return f"'{value}" if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")) else value


def as_csv(records: Records) -> str:
    """Full precision. An interval's half-width gets a column ending in _ci, and a ratio's ends _low and _high."""
    widest: dict[str, dict[str, Any]] = {}
    for record in records:
        for key, value in record.items():
            if key not in widest or len(_flat({key: value})) > len(widest[key]) or isinstance(value, Several):
                widest[key] = widest.get(key, {}) | _flat({key: value})
    columns, text = [name for each in widest.values() for name in each], io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(map(_inert, columns))
    writer.writerows([_inert(flat.get(name)) for name in columns] for flat in map(_flat, records))
    return text.getvalue()

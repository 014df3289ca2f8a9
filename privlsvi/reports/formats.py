"""One table as terminal text, Markdown, LaTeX and CSV. A user's text stays text in each."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby
from typing import Any, NamedTuple

from privlsvi.reports.cells import Best, Blank, Named, Several, halves, is_number, raised, typeset_all
from privlsvi.reports.intervals import Interval, Ratio

Records = Sequence[dict[str, Any]]
_PLAIN_NUMBER = re.compile(r"-?(\d+\.?\d*(e[-+]?\d+)?|inf)")
_LOWERED = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")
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
    "\N{MULTIPLICATION SIGN}": r"$\times$",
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
_LATEX["ε"] = r"$\varepsilon$"
_FIT_TO_THE_LINE = r"\ifdim\wd0>\linewidth\ifdefined\resizebox\sbox0{\resizebox{\linewidth}{!}{\usebox0}}\fi\fi"
_SYMBOLS = {"epsilon": "ε", "delta": "δ", "alpha": "\N{GREEK SMALL LETTER ALPHA}", "lambda": "λ", "episodes": "K"}


class _Column(NamedTuple):
    group: str  # The heading over several measures, or none.
    heading: str
    values: list[Any]

    @property
    def numeric(self) -> bool:
        filled = [each for each in self.values if each not in (None, "") and not isinstance(each, Blank)]
        return all(is_number(each) or _PLAIN_NUMBER.fullmatch(str(each)) for each in filled)


def symbol(word: str) -> str:
    """A key's or a measure's name in print."""
    return _SYMBOLS.get(word, word.removeprefix("env.").replace("_", " "))


def _columns(records: Records, typeset: bool) -> list[_Column]:
    """Without those that are empty throughout."""

    def named(key: str) -> Named:
        return key if isinstance(key, Named) else Named(key.replace("_", " "), symbol(key))

    keys = list(map(named, order := dict.fromkeys(key for record in records for key in record)))
    columns = []
    headings = typeset_all(keys) if typeset else {key: str(key) for key in keys}
    for key, heading in zip(order, (headings[key] for key in keys), strict=True):
        values = [record.get(key) for record in records]
        measures = list(dict.fromkeys(name for each in values if isinstance(each, Several) for name in each))
        for name in measures:
            own = [each and each.get(name) for each in values]
            if name != measures[0]:  # Only the first has room for its interval.
                own = [each.mean if type(each) is Interval else each for each in own]
            columns.append(_Column(heading, symbol(name), own) if len(measures) > 1 else _Column("", heading, own))
        if not measures:
            printed = typeset_all(each for each in values if isinstance(each, Named) and typeset)
            columns.append(
                _Column("", heading, [printed.get(each, each) if isinstance(each, Named) else each for each in values])
            )
    return [column for column in columns if any(each not in (None, "") for each in column.values)]


def _one_line_headings(columns: list[_Column]) -> list[str]:
    firsts = [index == 0 or columns[index - 1].group != each.group for index, each in enumerate(columns)]
    return [f"{each.group * first} {each.heading}".strip() for each, first in zip(columns, firsts, strict=True)]


def _padded(column: _Column, heading: str, cells: list[tuple[str, str]]) -> list[str]:
    """The heading, its rule and the cells, all of one width."""
    after = max(len(tail) for _, tail in cells)
    texts = [heading, "", *(head + tail.ljust(after) for head, tail in cells)]
    width = max(3, *map(len, texts))
    texts[1] = "-" * width
    return [text.rjust(width) if column.numeric else text.ljust(width) for text in texts]


def as_text(records: Records, notes: Sequence[str] = ()) -> str:
    columns = _columns(records, typeset=False)
    padded = [
        _padded(column, heading, list(map(halves, column.values)))
        for column, heading in zip(columns, _one_line_headings(columns), strict=True)
    ]
    return "\n".join([*("  ".join(row).rstrip() for row in zip(*padded, strict=True)), *filter(None, notes)]) + "\n"


def with_mathematics(text: str, escape: Callable[[str], str], mathematics: bool) -> str:
    """Escape a text; if `mathematics` was asked for, all but its $...$ parts."""
    parts = re.split(r"(\$[^$]+\$)", text) if mathematics else [text]
    return "".join(part if index % 2 else escape(part) for index, part in enumerate(parts))


def markdown_text(words: str, mathematics: bool = False) -> str:
    escaped = with_mathematics(words, lambda part: re.sub(r"([\\`*_\[\]<>|$&~])", r"\\\1", part), mathematics)
    return re.sub(r"(?<!\\)\|", r"\\vert ", escaped)


def as_markdown(records: Records, notes: Sequence[str] = (), mathematics: bool = False) -> str:
    text = partial(markdown_text, mathematics=mathematics)

    def cell(value: Any) -> tuple[str, str]:
        head, tail = halves(value)
        stars = "**" * isinstance(value, Best)
        return (stars + raised(head), raised(tail) + stars) if is_number(value) else (text(head), "")

    columns = _columns(records, typeset=True)
    padded = []
    for column, heading in zip(columns, _one_line_headings(columns), strict=True):
        padded.append(texts := _padded(column, text(heading), list(map(cell, column.values))))
        texts[1] = texts[1][:-1] + (":" if column.numeric else "-")
    lines = [f"| {' | '.join(row)} |" for row in zip(*padded, strict=True)]
    return "\n".join([*lines, *(f"\n{text(getattr(note, 'typeset', note))}" for note in notes)]) + "\n"


def _latex_text(text: str, mathematics: bool) -> str:
    def escape(part: str) -> str:
        escaped = "".join(_LATEX.get(char, char) for char in unicodedata.normalize("NFC", part))
        return re.sub("[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+", lambda match: f"$^{{{match[0].translate(_LOWERED)}}}$", escaped)

    return with_mathematics(text, escape, mathematics)


def _latex_number(text: str, bold: bool) -> str:
    number, tie, _ = text.partition(" tie")
    number = re.sub(r"e(-?\d+)", r"{\\times}10^{\1}", number).replace("inf", r"\infty")
    formula = "$" + number.replace(" ±", r"{}\pm").replace(" [", r"\;[") + "$" if number else ""
    return (rf"{{\boldmath{formula}}}" if bold and number else formula) + tie


def as_latex(records: Records, notes: Sequence[str] = (), mathematics: bool = False) -> str:
    """A table to \\input, with its notes set beneath it at its own width. It needs booktabs, and graphicx to shrink."""

    def across(count: int, side: str, text: str) -> str:
        return rf"\multicolumn{{{count}}}{{{side}}}{{{_latex_text(text, mathematics)}}}"

    def cell(value: Any, span: int) -> str:
        if is_number(value):
            return " & ".join(_latex_number(half, isinstance(value, Best)) for half in halves(value)[:span])
        return across(2, "c", halves(value)[0]) if span == 2 else _latex_text(halves(value)[0], mathematics)

    columns = _columns(records, typeset=True)
    spans = [1 + any(halves(value)[1] for value in column.values) for column in columns]
    sides = ["r@{}l" if span == 2 else "r" if each.numeric else "l" for each, span in zip(columns, spans, strict=True)]
    groups = []
    rules = ""
    at = 0
    for group, members in groupby(zip(columns, spans, strict=True), lambda pair: pair[0].group):
        groups.append(across(width := sum(span for _, span in members), "c", group))
        rules = rules + rf"\cmidrule(lr){{{at + 1}-{at + width}}}" * bool(group)
        at = at + width
    cells = [
        [cell(column.heading, span), *(cell(value, span) for value in column.values)]
        for column, span in zip(columns, spans, strict=True)
    ]
    header, *body = (" & ".join(row) + r" \\" for row in zip(*cells, strict=True))
    top = [" & ".join(groups) + r" \\", rules] * bool(rules)
    table = [rf"\begin{{tabular}}{{{''.join(sides)}}}", r"\toprule", *top, header, r"\midrule", *body, r"\bottomrule"]
    lines = [
        r"\begingroup\sbox0{%",
        *table,
        r"\end{tabular}}%",
        _FIT_TO_THE_LINE,
        r"\begin{minipage}{\wd0}\usebox0\par\smallskip",
    ]
    lines += [
        r"\footnotesize\raggedright",
        *(_latex_text(getattr(each, "typeset", each), mathematics) + r"\par" for each in notes),
    ]
    return "\n".join([*lines, r"\end{minipage}\endgroup"]) + "\n"


def _flat(record: dict[str, Any]) -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for key, value in record.items():
        if isinstance(value, Best):
            flat |= _flat({key: value.value})
        elif isinstance(value, Several):
            flat |= _flat({f"{key} {name}": each for name, each in value.items()})
        elif isinstance(value, Interval | Ratio):
            endings = ("", "_ci") if isinstance(value, Interval) else ("", "_low", "_high")
            flat |= {key + ending: each for ending, each in zip(endings, value, strict=True)}
        else:
            flat[key] = None if isinstance(value, Blank) else value
    return flat


def inert(value: Any) -> Any:
    """A spreadsheet would take some texts for formulas."""
    risky = isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{value}" if risky and not _PLAIN_NUMBER.fullmatch(value) else value


def as_csv(records: Records) -> str:
    """Full precision. An interval's half-width gets a column ending in _ci, and a ratio's ends _low and _high."""
    widest: dict[str, dict[str, Any]] = {}
    for record in records:
        for key, value in record.items():
            if key not in widest or len(_flat({key: value})) > len(widest[key]) or isinstance(value, Several):
                widest[key] = widest.get(key, {}) | _flat({key: value})
    columns = [name for each in widest.values() for name in each]
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(map(inert, columns))
    writer.writerows([inert(flat.get(name)) for name in columns] for flat in map(_flat, records))
    return text.getvalue()

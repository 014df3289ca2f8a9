"""A DataFrame as terminal text, Markdown, LaTeX and CSV. A user's text stays text in each.

A cell is text, a number or an `Estimate`. A heading is text, or a pair of a group and a measure.
"""

import re
import unicodedata
from collections.abc import Callable, Sequence
from itertools import groupby, zip_longest
from typing import Any, NamedTuple

import pandas as pd
from tabulate import tabulate

from privlsvi.reports.cells import PLAIN_NUMBER, exact, halves, measured, raised
from privlsvi.reports.intervals import Estimate

Tabular = pd.DataFrame | Sequence[dict[str, Any]]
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
    "°": r"$^\circ$",
    "≤": r"$\leq$",
    "≥": r"$\geq$",
    "∞": r"$\infty$",
}
_GREEK = "alpha beta gamma delta epsilon zeta eta theta kappa lambda mu nu xi pi rho sigma tau phi chi psi omega"
_LATEX |= {unicodedata.lookup(f"GREEK SMALL LETTER {n.replace('lambda', 'lamda')}"): f"$\\{n}$" for n in _GREEK.split()}
_LATEX["ε"] = r"$\varepsilon$"
_LATEX_TABLE = r"""\begingroup\sbox0{%%
\begin{tabular}{%(sides)s}
\toprule
%(header)s
\midrule
%(body)s
\bottomrule
\end{tabular}}%%
\ifdim\wd0>\linewidth\ifdefined\resizebox\sbox0{\resizebox{\linewidth}{!}{\usebox0}}\fi\fi
\begin{minipage}{\wd0}\usebox0\par\smallskip
\footnotesize\raggedright
%(notes)s\end{minipage}\endgroup
"""


class _Cell(NamedTuple):
    head: str
    tail: str = ""  # The interval.
    is_number: bool = False
    bold: bool = False


class _Column(NamedTuple):
    group: str
    heading: str
    cells: list[_Cell]

    @property
    def side(self) -> str:
        texts = [cell.head for cell in self.cells if cell.head]
        numeric = any(cell.is_number for cell in self.cells) or all(re.match(r"-?[\d∞]\S*$", each) for each in texts)
        return "right" if numeric else "left"


def _cell(value: Any) -> _Cell:
    if isinstance(value, Estimate):
        return _Cell(value.reason) if value.reason else _Cell(*halves(value), True, value.best)
    if value is None or value != value:
        return _Cell("")
    text = measured(value) if isinstance(value, float) else exact(value)
    return _Cell(text, is_number=isinstance(value, int | float) and not isinstance(value, bool))


def _columns(table: Tabular) -> list[_Column]:
    """Without those that are empty, unless all are. A group with one measure is that column's heading."""
    frame = pd.DataFrame(table, dtype=object)
    pairs = [key if isinstance(key, tuple) else ("", key) for key in frame.columns]
    if len({measure for group, measure in pairs if group}) == 1:
        pairs = [("", group or heading) for group, heading in pairs]
    cells = [list(map(_cell, values)) for values in frame.to_numpy().T]
    columns = [_Column(exact(group), exact(heading), own) for (group, heading), own in zip(pairs, cells, strict=True)]
    return [column for column in columns if any(cell.head for cell in column.cells)] or columns


def _tabulated(columns: list[_Column], layout: str, spell: Callable[[_Cell], tuple[str, str]]) -> str:
    """A group is named in the heading of its first column."""
    headings = []
    texts = []
    for place, column in enumerate(columns):
        opens_group = place == 0 or column.group != columns[place - 1].group
        headings.append(spell(_Cell(f"{column.group} {column.heading}".strip() if opens_group else column.heading))[0])
        cells = list(map(spell, column.cells))
        width = max(len(tail) for _, tail in cells)
        texts.append([head + tail.ljust(width) for head, tail in cells])
    sides = [column.side for column in columns]
    lines = zip(*texts, strict=True)
    return tabulate(lines, headings, layout, colalign=sides, disable_numparse=True, preserve_whitespace=True)


def as_text(table: Tabular, notes: Sequence[str] = ()) -> str:
    lines = _tabulated(_columns(table), "simple", lambda cell: (cell.head, cell.tail))
    return "\n".join([lines, *filter(None, notes)]) + "\n"


def with_mathematics(text: str, escape: Callable[[str], str], mathematics: bool) -> str:
    """Escape a text; if `mathematics` was asked for, all but its $...$ parts."""
    parts = re.split(r"(\$[^$]+\$)", text) if mathematics else [text]
    return "".join(part if index % 2 else escape(part) for index, part in enumerate(parts))


def markdown_text(words: str, mathematics: bool = False) -> str:
    escaped = with_mathematics(words, lambda part: re.sub(r"([\\`*_\[\]<>|$&~])", r"\\\1", part), mathematics)
    return re.sub(r"(?<!\\)\|", r"\\vert ", escaped)


def as_markdown(table: Tabular, notes: Sequence[str] = (), mathematics: bool = False) -> str:
    def spell(cell: _Cell) -> tuple[str, str]:
        if not cell.is_number:
            return markdown_text(cell.head, mathematics), ""
        stars = "**" if cell.bold else ""
        return stars + raised(cell.head), raised(cell.tail) + stars

    paragraphs = [_tabulated(_columns(table), "pipe", spell), *(markdown_text(note, mathematics) for note in notes)]
    return "\n\n".join(paragraphs) + "\n"


def _latex_text(text: str, mathematics: bool) -> str:
    def escape(part: str) -> str:
        escaped = "".join(_LATEX.get(char, char) for char in unicodedata.normalize("NFC", part))
        return re.sub("[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+", lambda match: f"$^{{{match[0].translate(_LOWERED)}}}$", escaped)

    return with_mathematics(text, escape, mathematics)


def _latex_number(text: str, bold: bool) -> str:
    number, tie, _ = text.partition(" tie")
    if not number:
        return tie
    number = re.sub(r"e(-?\d+)", r"{\\times}10^{\1}", number).replace("inf", r"\infty")
    formula = "$" + number.replace(" ±", r"{}\pm").replace(" [", r"\;[") + "$"
    return (rf"{{\boldmath{formula}}}" if bold else formula) + tie


def as_latex(table: Tabular, notes: Sequence[str] = (), mathematics: bool = False) -> str:
    """A table to \\input, with its notes beneath it. A column with intervals spans two, which meet before them."""

    def centred(span: int, text: str) -> str:
        return rf"\multicolumn{{{span}}}{{c}}{{{_latex_text(text, mathematics)}}}"

    def spell(cell: _Cell, span: int) -> str:
        if cell.is_number:
            return " & ".join(_latex_number(half, cell.bold) for half in (cell.head, cell.tail)[:span])
        return centred(2, cell.head) if span == 2 else _latex_text(cell.head, mathematics)

    columns = [(each, 2 if any(cell.tail for cell in each.cells) else 1) for each in _columns(table)]
    texts = [[spell(cell, span) for cell in (_Cell(each.heading), *each.cells)] for each, span in columns]
    header, *body = (" & ".join(line) + r" \\" for line in zip(*texts, strict=True))
    groups = []
    rules = ""
    start = 1
    for group, members in groupby(each.group for each, span in columns for _ in range(span)):
        width = len(list(members))
        groups.append(centred(width, group))
        if group:
            rules += rf"\cmidrule(lr){{{start}-{start + width - 1}}}"
        start += width
    return _LATEX_TABLE % {
        "sides": "".join("r@{}l" if span == 2 else each.side[0] for each, span in columns),
        "header": "\n".join([" & ".join(groups) + r" \\", rules, header] if rules else [header]),
        "body": "\n".join(body),
        "notes": "".join(_latex_text(note, mathematics) + "\\par\n" for note in notes),
    }


def _inert(value: Any) -> Any:
    """A spreadsheet would take some texts for formulas."""
    risky = isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{value}" if risky and not PLAIN_NUMBER.fullmatch(value) else value


def as_csv(table: Tabular) -> str:
    """Full precision. An interval's half-width gets a column ending in _ci, and a ratio's ends _low and _high."""
    flat: dict[str, Any] = {}
    for key, values in pd.DataFrame(table, dtype=object).items():
        name = " ".join(key).strip() if isinstance(key, tuple) else str(key)
        parts = [(each.value, *each.interval) if isinstance(each, Estimate) else (_inert(each),) for each in values]
        columns = list(zip_longest(*parts))
        endings = ("", "_low", "_high") if len(columns) == 3 else ("", "_ci")
        flat |= {_inert(name + ending): column for ending, column in zip(endings, columns, strict=False)}
    return pd.DataFrame(flat, dtype=object).to_csv(index=False, lineterminator="\n")

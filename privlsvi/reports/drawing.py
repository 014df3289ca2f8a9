"""Draws panels of lines at a column's or a page's width: colour-blind safe, with intervals and one legend."""

import io
import math
import textwrap
from dataclasses import dataclass, field
from typing import Any

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, LogLocator, MaxNLocator, NullFormatter
from numpy.typing import ArrayLike

from privlsvi.reports.formats import measured, with_mathematics

# Okabe and Ito's palette, without its yellow.
COLOURS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000")
_DASHES = ("-", "--", (0, (1, 1)), "-.", (0, (5, 1, 1, 1, 1, 1)))
_MARKERS = "os^Dv<>"
INCHES = {"column": 3.3, "page": 6.8}
MAX_LINES = {"column": 8, "page": 12}
MAX_PANELS = {"column": 3, "page": 9}
_STYLE: dict[Any, Any] = {
    "font.size": 8,
    "axes.titlesize": 8,
    "axes.formatter.limits": (-3, 4),
    "axes.formatter.useoffset": False,
    "pdf.fonttype": 42,
    "axes.spines.top": False,
    "axes.spines.right": False,
}


class Unreadable(Exception):
    """A figure would hold too much to be read."""


@dataclass(frozen=True)
class Line:
    label: str
    x: ArrayLike
    y: ArrayLike
    y_error: ArrayLike = 0.0
    x_error: ArrayLike = 0.0
    family: str | None = None  # Lines of one family share a colour.
    points: bool = False  # Markers and bars, not a band.
    reference: bool = False  # Grey and dotted.
    tags: tuple[str, ...] = ()  # Written beside the points.
    shades: ArrayLike | None = None  # If given, the points are not joined, and these set their colour.


@dataclass(frozen=True)
class Panel:
    title: str
    x_label: str
    y_label: str
    lines: list[Line] = field(default_factory=list)
    log_x: bool = True
    log_y: bool = True
    categories: list[str] | None = None  # Names for x = 0, 1, ...; points are then not joined.


def _literal(text: str, width: int, mathematics: bool) -> str:
    if not (mathematics and "$" in text):
        text = textwrap.fill(text, width, max_lines=4)
    return with_mathematics(text, lambda part: part.replace("$", r"\$"), mathematics)


def _styles(lines: list[Line]) -> dict[str, dict[str, Any]]:
    families: dict[str, list[str]] = {}
    for label, line in {line.label: line for line in lines if not line.reference and line.shades is None}.items():
        families.setdefault(line.family or label, []).append(label)
    groups = list(families.values())
    if len(groups) > len(COLOURS) or any(len(group) > len(_DASHES) for group in groups):
        labels = [label for group in groups for label in group]
        groups = [labels[start :: len(COLOURS)] for start in range(len(COLOURS))]
    return {
        label: {
            "color": COLOURS[index],
            "linestyle": _DASHES[place % len(_DASHES)],
            "marker": _MARKERS[place if len(groups) < len(families) + 1 and len(group) > 1 else index],
            "markerfacecolor": "white" if place % 2 else None,
        }
        for index, group in enumerate(groups)
        for place, label in enumerate(group)
    }


def _set_scale(set_scale: Any, axis: Axis, log: bool, coordinates: list[tuple[ArrayLike, bool]]) -> None:
    values = np.concatenate([np.ravel(each) for each, _ in coordinates]).astype(float)
    positive = values[values > 0]
    # Curves may start at 0, but a point there must not vanish.
    hidden = any(points and np.min(each) <= 0 for each, points in coordinates)
    spread = positive.max() / positive.min() if len(positive) else 1
    if log and spread > 4 and not hidden:  # A narrower range would have too few ticks.
        set_scale("log", nonpositive="mask")
        if spread < 100:
            axis.set_major_locator(LogLocator(subs=(1, 2, 5) if spread < 30 else (1, 3)))
            axis.set_major_formatter(FuncFormatter(lambda value, _: measured(value, 1)))
        axis.set_minor_formatter(NullFormatter())
    else:
        axis.set_major_locator(MaxNLocator(5, integer=bool((values % 1 == 0).all()), min_n_ticks=1))
        axis.set_major_formatter(
            FuncFormatter(lambda value, _: measured(value, 3).replace(".00e", "e").replace("0e", "e"))
        )


def _draw_spread(axes: Axes, line: Line, colour: str) -> None:
    x, y = np.asarray(line.x, dtype=float), np.asarray(line.y, dtype=float)
    above = np.asarray(line.y_error) + 0 * y
    # On a log axis, an interval that reaches 0 is cut at a tenth of the mean.
    below = np.minimum(above, 0.9 * y) if axes.get_yscale() == "log" else above
    if line.points:
        across = np.minimum(line.x_error, 0.9 * np.abs(x))
        axes.errorbar(x, y, yerr=[below, above], xerr=across, fmt="none", ecolor=colour, elinewidth=0.7)
    else:
        axes.fill_between(x, y - below, y + above, color=colour, alpha=0.15, linewidth=0)


def _draw(axes: Axes, panel: Panel, styles: dict[str, dict[str, Any]], shading: Any) -> dict[str, Any]:
    """Gives the legend's handles by label."""
    handles: dict[str, Any] = {}
    _set_scale(axes.set_xscale, axes.xaxis, panel.log_x, [(line.x, line.points) for line in panel.lines])
    _set_scale(axes.set_yscale, axes.yaxis, panel.log_y, [(line.y, line.points) for line in panel.lines])
    for index, line in enumerate(panel.lines):
        if line.reference:
            handles[line.label] = axes.plot(line.x, line.y, color="0.45", linestyle=":", linewidth=1.1)[0]
        elif line.shades is not None:
            axes.scatter(line.x, line.y, c=line.shades, s=12, norm=shading.norm, cmap=shading.cmap, linewidths=0)
        else:
            style: dict[str, Any] = styles[line.label] | ({} if line.points else {"marker": None})
            style |= {"linestyle": "none"} if panel.categories or np.size(line.x) == 1 else {}
            handles[line.label] = axes.plot(line.x, line.y, linewidth=1.1, markersize=4, **style)[0]
            _draw_spread(axes, line, style["color"])
            for tag, x, y in zip(line.tags, np.ravel(line.x), np.ravel(line.y), strict=False):
                side = {"xytext": (-3, -3), "ha": "right", "va": "top"} if index % 2 == 0 else {"xytext": (3, 3)}
                axes.annotate(tag, (x, y), textcoords="offset points", fontsize=6.5, color=style["color"], **side)
    if panel.categories:
        axes.set_xticks(range(len(panel.categories)), [textwrap.fill(each, 9) for each in panel.categories])
    if any(line.tags for line in panel.lines):
        axes.margins(0.1)
    axes.grid(alpha=0.25, linewidth=0.5)
    return handles


def require_readable(panels: int, lines: int, width: str) -> None:
    if panels > MAX_PANELS[width]:
        raise Unreadable(f"{panels} panels, and {MAX_PANELS[width]} fit a {width}")
    if lines > MAX_LINES[width]:
        raise Unreadable(f"{lines} lines, and {MAX_LINES[width]} can be told apart in a {width}")


def figure_files(stem: str, panels: list[Panel], width: str = "page", mathematics: bool = False) -> dict[str, bytes]:
    """The figure as PNG and PDF, at its printed size."""
    everything = [line for panel in panels for line in panel.lines]
    styles, count, inches = _styles(everything), len(panels), INCHES[width]
    require_readable(count, len(styles), width)
    columns = 1 if width == "column" else count if count <= 3 else 2 if count == 4 else 3
    rows, letters = math.ceil(count / columns), int(16 * (inches / columns - 0.35))
    labels = {
        line.label: _literal(line.label, int(14 * inches), mathematics) for line in everything if line.shades is None
    }
    longest = max((len(row) for text in labels.values() for row in text.splitlines()), default=0)
    legend_columns = max(1, min(len(labels), int(inches / (0.65 + 0.062 * longest))))
    legend_height = 0.17 * math.ceil(sum(text.count("\n") + 1 for text in labels.values()) / legend_columns)
    shades = [np.ravel(line.shades) for line in everything if line.shades is not None]
    with matplotlib.rc_context(_STYLE):
        figure = Figure(
            (inches, rows * (2.8 if columns * inches == INCHES["page"] else 2.15) + legend_height), layout="constrained"
        )
        shading = matplotlib.cm.ScalarMappable(matplotlib.colors.LogNorm(), "viridis")
        shading.set_array(np.concatenate(shades) if shades else np.ones(1))
        shading.autoscale()
        handles: dict[str, Any] = {}
        for index, panel in enumerate(panels, start=1):
            axes = figure.add_subplot(rows, columns, index)
            handles |= _draw(axes, panel, styles, shading)
            axes.set(title=_literal(panel.title, letters, mathematics), xlabel=panel.x_label, ylabel=panel.y_label)
        if shades:
            bar = figure.colorbar(shading, ax=figure.axes, label="growth that fired the rule", aspect=30)
            low, high = (float(each) for each in shading.get_clim())
            bar.set_ticks(ticks := np.geomspace(low, high, 4).tolist(), labels=[measured(each) for each in ticks])
            bar.minorticks_off()
        if handles:
            order = sorted(handles, key=lambda label: (label not in styles, list(labels).index(label)))
            texts, lines = [labels[label] for label in order], [handles[label] for label in order]
            figure.legend(
                lines, texts, loc="outside lower center", ncols=legend_columns, frameon=False, handlelength=2.8
            )
        files = {}
        for kind, metadata in {"png": {"Software": None}, "pdf": {"CreationDate": None}}.items():
            buffer = io.BytesIO()
            figure.savefig(buffer, format=kind, dpi=150, metadata=metadata)
            files[f"{stem}.{kind}"] = buffer.getvalue()
    return files

"""What all figures share: their size and style, lines with intervals, and the scales, texts and legend."""

import io
import math
import textwrap
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import matplotlib
import matplotlib.style
import numpy as np
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator, MaxNLocator, NullFormatter, ScalarFormatter
from numpy.typing import ArrayLike

from privlsvi.core.arrays import Floats
from privlsvi.core.errors import InputError, describe, suggest
from privlsvi.reports.cells import raised
from privlsvi.reports.choice import Choice
from privlsvi.reports.formats import with_mathematics

Style = dict[str, Any]
# Okabe and Ito's palette, which is safe for the colour-blind, without its yellow.
COLOURS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000")
_LEVEL = "level"
REFERENCE: Style = {"color": "0.45", "linestyle": ":", "linewidth": 0.9, "zorder": 0.9}
_DASHES = ("-", "--", (0, (1, 1)), "-.", (0, (5, 1, 1, 1, 1, 1)))
_MARKERS = "os^Dv<>"
_INCHES = {"column": 3.3, "page": 6.8}
_MAX_LINES = {"column": 8, "page": 12}
_MAX_PANELS = {"column": 3, "page": 9}
_STYLE: dict[Any, Any] = {
    "font.size": 8,
    "axes.titlesize": 8,
    "axes.formatter.limits": (-3, 4),
    "axes.formatter.useoffset": False,
    "axes.prop_cycle": f"cycler(color={COLOURS})",
    "axes.grid": True,
    "grid.alpha": 0.25,
    "grid.linewidth": 0.5,
    "lines.linewidth": 1.1,
    "lines.markersize": 4,
    "pdf.fonttype": 42,
    "axes.spines.top": False,
    "axes.spines.right": False,
}


class Unreadable(Exception):
    """A figure would hold too much to be read."""


class ShownFigure(Figure):
    """A notebook shows it even where pyplot was never imported."""

    def _repr_png_(self) -> bytes:
        buffer = io.BytesIO()
        self.savefig(buffer, format="png", dpi=120)
        return buffer.getvalue()


def style_of(choice: Choice) -> dict[Any, Any]:
    """Our rcParams, and over them those of the user's style."""
    style = choice.style or {}
    library = {"default": {}, **matplotlib.style.library}
    if isinstance(style, str) and style not in library and not Path(style).is_file():
        fix = "there is no such file." if style.endswith(".mplstyle") else suggest(style, library)
        raise InputError(f"report.style is {style!r}, which is not known; {fix}")
    try:
        if isinstance(style, str) and style not in library:
            return _STYLE | dict(matplotlib.rc_params_from_file(Path(style), True, use_default_template=False))
        return _STYLE | dict(library[style] if isinstance(style, str) else matplotlib.RcParams(style))
    except (KeyError, ValueError) as error:
        raise InputError(f"report.style is not valid: {describe(error)}") from None


def panels(titles: Sequence[str], width: str = "page") -> Figure:
    count = len(titles)
    if count > _MAX_PANELS[width]:
        raise Unreadable(f"{count} panels, and {_MAX_PANELS[width]} fit a {width}")
    columns = 1 if width == "column" else 2 if count == 4 else min(count, 3)
    rows = math.ceil(count / columns)
    height = 2.8 if width == "page" and count == 1 else 2.15
    figure = ShownFigure((_INCHES[width], rows * height), layout="constrained")
    for place, title in enumerate(titles, start=1):
        figure.add_subplot(rows, columns, place, title=title)
    return figure


def line_styles(families: Mapping[str, str], width: str = "page") -> dict[str, Style]:
    """By label. Lines of one family share a colour, and the dashes and the marker tell any two apart without it."""
    if len(families) > _MAX_LINES[width]:
        raise Unreadable(f"{len(families)} lines, and {_MAX_LINES[width]} can be told apart in a {width}")
    groups = [[label for label in families if families[label] == each] for each in dict.fromkeys(families.values())]
    if len(groups) > len(COLOURS) or max(map(len, groups)) > len(_DASHES):
        labels = [label for group in groups for label in group]
        groups = [labels[start :: len(COLOURS)] for start in range(len(COLOURS))]
    colours = matplotlib.rcParams["axes.prop_cycle"].by_key().get("color", COLOURS)
    alone = max(map(len, groups)) == 1
    return {
        label: {
            "label": label,
            "color": colours[index % len(colours)],
            "linestyle": _DASHES[(index if alone else place) % len(_DASHES)],
            "marker": _MARKERS[index],
            "markerfacecolor": "white" if (index if alone else place) % 2 else None,
        }
        for index, group in enumerate(groups)
        for place, label in enumerate(group)
    }


def level(style: Style, label: str) -> Style:
    """That of a horizontal reference, with the colour and the marker of the line that it belongs to."""
    own = {name: style[name] for name in ("color", "marker", "markerfacecolor")}
    return REFERENCE | own | {"linewidth": 1.2, "label": label, "gid": _LEVEL, "xmin": 0.03, "xmax": 0.97}


def curve(axes: Axes, x: ArrayLike, y: Floats, half_widths: Floats | float, style: Style) -> None:
    """With a band, and a few markers that are staggered between curves."""
    axes.plot(x, y, markevery=(0.04 * len(axes.lines), 0.22), **style)
    axes.fill_between(x, y - half_widths, y + half_widths, color=style["color"], alpha=0.15, linewidth=0)


def points(axes: Axes, x: ArrayLike, y: ArrayLike, style: Style, **errors: Any) -> None:
    """With bars for `xerr` and `yerr`."""
    (line,) = axes.plot(x, y, **style)
    if np.size(x) == 1:
        line.set_linestyle("none")
    axes.errorbar(x, y, fmt="none", ecolor=style["color"], elinewidth=0.7, **errors)


def finished(figure: Figure, choice: Choice) -> Figure:
    """With its scales settled, the user's titles in place, and one legend."""
    plots = [axes for axes in figure.axes if axes.get_label() != "<colorbar>"]
    _settle_scales([axes for axes in plots if axes.lines], "x", choice.x_scale)
    _settle_scales([axes for axes in plots if axes.lines], "y", choice.y_scale)
    inches = figure.get_figwidth()
    columns = 1 if choice.width == "column" else 2 if len(plots) == 4 else min(len(plots), 3)

    def written(text: str, letters: float) -> str:
        text = choice.titles.get(text, text)
        if not (choice.math and "$" in text):
            text = textwrap.fill(text, int(letters), max_lines=4)
        return with_mathematics(text, lambda part: part.replace("$", r"\$"), choice.math)

    for axes in plots:
        axes.set_title(written(axes.get_title(), 16 * (inches / columns - 0.35)))
        axes.set(xlabel=written(axes.get_xlabel(), 40), ylabel=written(axes.get_ylabel(), 40))
    drawn = [each for axes in plots for each in (*axes.lines, *axes.patches)]
    drawn.sort(key=lambda each: each.zorder == REFERENCE["zorder"])
    if handles := {written(str(each.get_label()), 14 * inches): each for each in drawn}:
        lines = "\n".join(handles).splitlines()
        across = max(1, min(len(handles), int(inches / (0.65 + 0.062 * max(map(len, lines))))))
        figure.set_figheight(figure.get_figheight() + 0.17 * math.ceil(len(lines) / across))
        figure.legend(
            handles.values(), handles, loc="outside lower center", ncols=across, frameon=False, handlelength=3.2
        )
    if tags := [tag for axes in plots for tag in axes.texts]:
        figure.draw_without_rendering()
        boxes = [tag.get_window_extent() for tag in tags]
        for place, tag in enumerate(tags):
            if boxes[place].count_overlaps(boxes[:place]):
                tag.remove()
    return figure


def _settle_scales(plots: list[Axes], side: str, chosen: str | None) -> None:
    """Panels of one quantity get one scale. It is logarithmic if a panel asked for that and has a wide range.

    A panel that would then lose a point stays linear by itself.
    """
    rulers: list[Axis] = [getattr(axes, f"{side}axis") for axes in plots]
    for label in {ruler.get_label_text() for ruler in rulers}:
        alike = [(ruler, *_plotted(ruler, side)) for ruler in rulers if ruler.get_label_text() == label]
        wanted = any(ruler.get_scale() == "log" and _spread(values) > 4 for ruler, values, _ in alike)
        for ruler, values, marked in alike:
            hidden = marked.min(initial=1) <= 0  # A curve may start at 0, but not a point.
            log = chosen == "log" if chosen else wanted and not hidden
            _set_scale(ruler, side, log and bool((values > 0).any()), values)


def _plotted(ruler: Axis, side: str) -> tuple[Floats, Floats]:
    """All coordinates on this axis, and those of marked points. A reference may leave the panel, but no level."""
    lines = [line for line in ruler.axes.lines if line.get_marker() != "None"]
    lines = [line for line in lines if side == "y" or line.get_gid() != _LEVEL]
    coordinates = [np.asarray(line.get_xydata())[:, "xy".index(side)] for line in lines]
    marked = [each for each, line in zip(coordinates, lines, strict=True) if line.get_markevery() is None]
    return np.concatenate([[], *coordinates]), np.concatenate([[], *marked])


def _spread(values: Floats) -> float:
    positive = values[values > 0]
    return float(positive.max() / positive.min()) if positive.size else 1.0


def _set_scale(ruler: Axis, side: str, log: bool, values: Floats) -> None:
    ruler.axes.set(**{f"{side}scale": "log" if log else "linear"})
    if not log:
        ruler.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10], integer=not (values % 1).any(), min_n_ticks=1))
        ruler.set_major_formatter(ScalarFormatter(useMathText=True))
        return
    low, high = ruler.get_view_interval()
    ruler.axes.set(**{f"{side}lim": (max(low, values[values > 0].min() / 10), high)})  # An interval may reach 0.
    spread = _spread(values)
    if spread < 2:
        ruler.set_major_locator(MaxNLocator(4, steps=[1, 2, 5, 10], min_n_ticks=2))
    elif spread < 100:
        ruler.set_major_locator(LogLocator(subs=range(1, 10) if spread < 4 else (1, 2, 5) if spread < 30 else (1, 3)))
    plain = low >= 1e-3 and high < 1e4
    ruler.set_major_formatter(lambda value, _: f"{value:g}" if plain else _with_power(value))
    ruler.set_minor_formatter(NullFormatter())


def _with_power(value: float) -> str:
    mantissa, exponent = f"{value:.2e}".split("e")
    return raised(f"{float(mantissa):g}e{int(exponent)}")


def saved(stem: str, figure: Figure) -> dict[str, bytes]:
    """As PNG and PDF, at its printed size."""
    files = {}
    for kind, metadata in {"png": {"Software": None}, "pdf": {"CreationDate": None}}.items():
        buffer = io.BytesIO()
        figure.savefig(buffer, format=kind, dpi=150, metadata=metadata)
        files[f"{stem}.{kind}"] = buffer.getvalue()
    return files

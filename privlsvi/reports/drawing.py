"""Draws panels of lines at a column's or a page's width: colour-blind safe, with intervals and one legend."""

import io
import math
import textwrap
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import matplotlib
import matplotlib.style
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Patch
from numpy.typing import ArrayLike

from privlsvi.core.arrays import Floats, Ints
from privlsvi.core.errors import InputError, describe, suggest
from privlsvi.reports.cells import measured, raised, typeset_all
from privlsvi.reports.choice import Choice
from privlsvi.reports.formats import with_mathematics
from privlsvi.reports.scales import Coordinates, is_logarithmic, set_scale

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
class Regions:
    """A rectangle (left, right, bottom, top), shaded by the index of a name in each cell (rows, columns)."""

    extent: tuple[float, float, float, float]
    cells: Ints
    names: list[str]
    strengths: Floats | float = 1.0  # From 0, which is white, to 1.


@dataclass(frozen=True)
class Panel:
    title: str
    x_label: str
    y_label: str
    lines: list[Line] = field(default_factory=list)
    log_x: bool = True
    log_y: bool = True
    categories: list[str] | None = None  # Names for x = 0, 1, ...; points are then not joined.
    regions: Regions | None = None
    fits_references: bool = True  # If not, a reference line may leave the panel.

    @property
    def xs(self) -> Coordinates:
        return [(line.x, line.points) for line in self.lines]

    @property
    def ys(self) -> Coordinates:
        return [
            (line.y, line.points) for line in self.lines if line.points or not line.reference or self.fits_references
        ]


def style_of(choice: Choice) -> dict[Any, Any]:
    """Our settings, and over them those of the user's style."""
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
    colours = matplotlib.rcParams["axes.prop_cycle"].by_key().get("color", COLOURS)
    alone = all(len(group) <= 1 for group in groups)
    return {  # The dashes and the marker tell any two lines apart without their colour.
        label: {
            "color": colours[index % len(colours)],
            "linestyle": _DASHES[(index if alone else place) % len(_DASHES)],
            "marker": _MARKERS[index],
            "markerfacecolor": "white" if (index if alone else place) % 2 else None,
        }
        for index, group in enumerate(groups)
        for place, label in enumerate(group)
    }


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


def _draw_regions(axes: Axes, regions: Regions) -> dict[str, Any]:
    colours = matplotlib.colormaps["cividis"](np.linspace(0, 1, len(regions.names)))
    pixels = 1 - np.asarray(regions.strengths)[..., None] * (1 - colours[regions.cells])
    axes.imshow(pixels, extent=regions.extent, origin="lower", aspect="auto", interpolation="nearest")
    axes.grid(False)
    return {name: Patch(color=colour) for name, colour in zip(regions.names, colours, strict=True)}


def _draw(axes: Axes, panel: Panel, styles: dict[str, dict[str, Any]], shading: Any) -> dict[str, Any]:
    """Gives the legend's handles by label."""
    if panel.regions:
        return _draw_regions(axes, panel.regions)
    handles: dict[str, Any] = {}
    for index, line in enumerate(sorted(panel.lines, key=lambda line: line.reference)):
        if line.reference:
            if not panel.fits_references:
                axes.set_ylim(axes.get_ylim())
            handles[line.label] = axes.plot(line.x, line.y, color="0.45", linestyle=":", linewidth=0.9)[0]
        elif line.shades is not None:
            axes.scatter(line.x, line.y, c=line.shades, s=12, norm=shading.norm, cmap=shading.cmap, linewidths=0)
        else:
            style: dict[str, Any] = styles[line.label] | ({} if line.points else {"markevery": (0.04 * index, 0.22)})
            style |= {"linestyle": "none"} if panel.categories or np.size(line.x) == 1 else {}
            handles[line.label] = axes.plot(line.x, line.y, **style)[0]
            _draw_spread(axes, line, style["color"])
            above = index % 2 == 1  # Neighbouring curves write on different sides.
            for tag, *point in zip(line.tags, np.ravel(line.x), np.ravel(line.y), strict=False):
                place: dict[str, Any] = {"xytext": (3, 3) if above else (-3, -8), "ha": "left" if above else "right"}
                axes.annotate(tag, tuple(point), textcoords="offset points", size=6.5, color=style["color"], **place)
    if panel.categories:
        axes.set_xticks(range(len(panel.categories)), [textwrap.fill(each, 9) for each in panel.categories])
    if any(line.tags for line in panel.lines):
        axes.margins(0.1)
    return handles


def _set_scales(axes: Axes, panel: Panel, panels: list[Panel], choice: Choice) -> None:
    log_x = is_logarithmic([(each.log_x, each.xs) for each in panels if each.x_label == panel.x_label], choice.x_scale)
    log_y = is_logarithmic([(each.log_y, each.ys) for each in panels if each.y_label == panel.y_label], choice.y_scale)
    set_scale(axes.set_xscale, axes.xaxis, log_x, panel.xs)
    set_scale(axes.set_yscale, axes.yaxis, log_y, panel.ys)


def require_readable(panels: int, lines: int, width: str) -> None:
    if panels > MAX_PANELS[width]:
        raise Unreadable(f"{panels} panels, and {MAX_PANELS[width]} fit a {width}")
    if lines > MAX_LINES[width]:
        raise Unreadable(f"{lines} lines, and {MAX_LINES[width]} can be told apart in a {width}")


class ShownFigure(Figure):
    """A notebook shows it even where pyplot was never imported."""

    def _repr_png_(self) -> bytes:
        buffer = io.BytesIO()
        self.savefig(buffer, format="png", dpi=120)
        return buffer.getvalue()


def figure_of(panels: list[Panel], choice: Choice) -> Figure:
    with matplotlib.rc_context(style_of(choice)):
        return _figure(panels, choice)


def figure_files(stem: str, panels: list[Panel], choice: Choice | None = None) -> dict[str, bytes]:
    """The figure as PNG and PDF, at its printed size."""
    choice = choice or Choice()
    files = {}
    with matplotlib.rc_context(style_of(choice)):
        figure = _figure(panels, choice)
        for kind, metadata in {"png": {"Software": None}, "pdf": {"CreationDate": None}}.items():
            buffer = io.BytesIO()
            figure.savefig(buffer, format=kind, dpi=150, metadata=metadata)
            files[f"{stem}.{kind}"] = buffer.getvalue()
    return files


def _written(texts: list[str], letters: int, choice: Choice) -> dict[str, str]:
    """Each text as the figure writes it. `report.titles` may name its plain form or its printed one."""
    return {
        text: _literal(choice.titles.get(text, choice.titles.get(form, form)), letters, choice.math)
        for text, form in typeset_all(texts).items()
    }


def _figure(panels: list[Panel], choice: Choice) -> Figure:
    everything = [line for panel in panels for line in panel.lines]
    width = choice.width
    styles = _styles(everything)
    count = len(panels)
    inches = INCHES[width]
    require_readable(count, len(styles), width)
    columns = 1 if width == "column" else count if count <= 3 else 2 if count == 4 else 3
    rows = math.ceil(count / columns)
    letters = int(16 * (inches / columns - 0.35))
    keyed = [line.label for line in everything if line.shades is None]
    keyed += [name for panel in panels if panel.regions for name in panel.regions.names]
    labels = _written(keyed, int(14 * inches), choice)
    titles = _written([each.title for each in panels], letters, choice)
    axis_labels = _written([text for each in panels for text in (each.x_label, each.y_label)], 40, choice)
    longest = max((len(row) for text in labels.values() for row in text.splitlines()), default=0)
    legend_columns = max(1, min(len(labels), int(inches / (0.65 + 0.062 * longest))))
    legend_height = 0.17 * math.ceil(sum(text.count("\n") + 1 for text in labels.values()) / legend_columns)
    shades = [np.ravel(line.shades) for line in everything if line.shades is not None]
    height = rows * (2.8 if columns * inches == INCHES["page"] else 2.15) + legend_height
    figure = ShownFigure((inches, height), layout="constrained")
    handles = dict[str, Any]()
    shading = matplotlib.cm.ScalarMappable(matplotlib.colors.LogNorm(), "viridis")
    shading.set_array(np.concatenate(shades) if shades else np.ones(1))
    shading.autoscale()
    for index, panel in enumerate(panels, start=1):
        axes = figure.add_subplot(rows, columns, index)
        if not panel.regions:
            _set_scales(axes, panel, panels, choice)
        handles |= _draw(axes, panel, styles, shading)
        axes.set(title=titles[panel.title], xlabel=axis_labels[panel.x_label], ylabel=axis_labels[panel.y_label])
    if shades:
        bar = figure.colorbar(shading, ax=figure.axes, label="growth that fired the rule", aspect=30)
        low, high = (float(each) for each in shading.get_clim())
        bar.set_ticks(ticks := np.geomspace(low, high, 4).tolist(), labels=[raised(measured(each)) for each in ticks])
        bar.minorticks_off()
    if handles:
        order = sorted(handles, key=lambda label: (label not in styles, list(labels).index(label)))
        texts = [labels[label] for label in order]
        lines = [handles[label] for label in order]
        figure.legend(lines, texts, loc="outside lower center", ncols=legend_columns, frameon=False, handlelength=3.2)
    _drop_covered_tags(figure)
    return figure


def _drop_covered_tags(figure: Figure) -> None:
    if tags := [tag for axes in figure.axes for tag in axes.texts]:
        figure.draw_without_rendering()
        boxes = [tag.get_window_extent() for tag in tags]
        for place, tag in enumerate(tags):
            if boxes[place].count_overlaps(boxes[:place]):
                tag.remove()

"""A map of a learnt policy's action, over the two columns that matter most to it."""

import io
import textwrap
import warnings

import matplotlib
import numpy as np
from matplotlib.axis import Axis as PlotAxis
from matplotlib.axis import XAxis
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from privlsvi.logs.outcome import Outcome
from privlsvi.logs.profiles import Axis, actions_of, axes_of, influences
from privlsvi.reports.drawing import COLOURS

_MOST_TICKS = 20


def policy_png(outcome: Outcome) -> bytes:
    buffer = io.BytesIO()
    with matplotlib.rc_context({"text.parse_math": False, "font.size": 9}), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        _figure(outcome).savefig(buffer, format="png", dpi=150, metadata={"Software": None})
    return buffer.getvalue()


def _figure(outcome: Outcome) -> Figure:
    axes = axes_of(outcome)
    varying = [each.place for each in influences(outcome)]
    shown = sorted(varying[:2], key=lambda place: -len(axes[place].values))
    usual = [axis.values[0] if axis.labels else axis.values[[0, -1]].mean() for axis in axes]
    across, up = [*(axes[place] for place in shown), *[Axis("", np.zeros(1), [""])] * 2][:2]
    points = np.tile(usual, (len(up.values), len(across.values), 1))
    for place, grid in zip(shown, np.meshgrid(across.values, up.values), strict=False):
        points[..., place] = grid
    actions = actions_of(outcome, points.reshape(-1, len(axes))).reshape(points.shape[:2])

    names = outcome.declared.action_column.labels
    few = len(names) < len(COLOURS)
    colours = (
        matplotlib.colors.to_rgba_array(COLOURS)
        if few
        else matplotlib.colormaps["turbo"](np.linspace(0, 1, len(names)))
    )
    figure = Figure((6.8, 4 if len(shown) == 2 else 2), layout="constrained")
    plot = figure.add_subplot()
    plot.imshow(
        colours[actions], extent=(*_ends(across), *_ends(up)), origin="lower", aspect="auto", interpolation="nearest"
    )
    _label(plot.xaxis, across)
    _label(plot.yaxis, up)
    fixed = [
        f"{axes[place].name} {(axes[place].labels or [f'{usual[place]:.4g}'])[0]}" for place in sorted(varying[2:])
    ]
    title = "The policy's action" + (f", at {', '.join(fixed)}" if fixed else "")
    plot.set_title(textwrap.fill(title, 80, max_lines=3), fontsize=9)
    taken = np.unique(actions)[:_MOST_TICKS]
    patches = [Patch(color=colours[action]) for action in taken]
    figure.legend(patches, [_short(names[action]) for action in taken], loc="outside right center", frameon=False)
    return figure


def _ends(axis: Axis) -> tuple[float, float]:
    margin = 0.5 if axis.labels else 0
    return axis.values[0] - margin, axis.values[-1] + margin


def _label(ruler: PlotAxis, axis: Axis) -> None:
    ruler.set_label_text(_short(axis.name))
    if axis.labels:
        ticks = range(0, len(axis.labels), 1 + (len(axis.labels) - 1) // _MOST_TICKS)
        labels = [_short(axis.labels[tick]) for tick in ticks]
        crowded = isinstance(ruler, XAxis) and len(labels) * max(map(len, labels)) > 70
        ruler.set_ticks(ticks, labels, rotation=90 if crowded else 0)


def _short(text: str) -> str:
    return textwrap.fill(text, 20, max_lines=2, placeholder="...")

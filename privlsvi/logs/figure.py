"""A log's figures: each action's value, and a map of the policy over the two columns that matter most to it."""

import io
import textwrap
import warnings
from collections.abc import Callable

import matplotlib
import numpy as np
from matplotlib.axis import Axis as PlotAxis
from matplotlib.axis import XAxis
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from privlsvi.logs.outcome import Outcome
from privlsvi.logs.profiles import Axis, actions_of, axes_of, influences
from privlsvi.logs.report import is_causal
from privlsvi.reports.drawing import COLOURS

_MOST_TICKS = 20
_MOST_ACTIONS = 40


def values_png(outcome: Outcome) -> bytes:
    return _png(_values, outcome)


def policy_png(outcome: Outcome) -> bytes:
    return _png(_policy, outcome)


def _png(draw: Callable[[Outcome], Figure], outcome: Outcome) -> bytes:
    buffer = io.BytesIO()
    with matplotlib.rc_context({"text.parse_math": False, "font.size": 9}), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        draw(outcome).savefig(buffer, format="png", dpi=150, bbox_inches="tight", metadata={"Software": None})
    return buffer.getvalue()


def _values(outcome: Outcome) -> Figure:
    declared = outcome.declared
    worths = (outcome.findings.values or [])[:_MOST_ACTIONS]
    labels = [_wrapped(declared.action_column.labels[worth.action]) for worth in worths]
    means, lows, highs = declared.sign * np.array([worth[1:] for worth in worths], dtype=float).T
    lines = max(label.count("\n") + 1 for label in labels)
    figure = Figure((5.5, 0.4 + len(worths) * (0.1 + 0.16 * lines)))
    plot = figure.add_subplot()
    places = np.arange(len(worths))
    plot.hlines(places, lows, highs, color=COLOURS[0])
    plot.plot(means, places, "o", color=COLOURS[0])
    plot.set_yticks(places, labels)
    plot.set_ylim(len(worths) - 0.5, -0.5)
    plot.set_ylabel(_wrapped(declared.action))
    net = ", with the costs counted" if declared.costs else ""
    plot.set_xlabel(
        _wrapped(f"mean {declared.reward}{net} ({'lower' if declared.lower_is_better else 'higher'} is better)", 80)
    )
    title = "If everyone got the action" if is_causal(outcome) else "Seen in the log, which is not the action's effect"
    some = f"; the best {len(worths)} of {len(declared.actions)}" if len(worths) < len(declared.actions) else ""
    plot.set_title(f"{title}, with 95% intervals{some}", fontsize=9)
    plot.grid(axis="x", alpha=0.3)
    return figure


def _policy(outcome: Outcome) -> Figure:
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
    figure = Figure((6, 3.6 if len(shown) == 2 else 1.2))
    plot = figure.add_subplot()
    plot.imshow(
        colours[actions], extent=(*_ends(across), *_ends(up)), origin="lower", aspect="auto", interpolation="nearest"
    )
    _label(plot.xaxis, across)
    _label(plot.yaxis, up)
    fixed = [
        f"{axes[place].name} {(axes[place].labels or [f'{usual[place]:.4g}'])[0]}" for place in sorted(varying[2:])
    ]
    title = "The learnt policy's action" + (f", at {', '.join(fixed)}" if fixed else "")
    plot.set_title(textwrap.fill(title, 80, max_lines=6), fontsize=9)
    taken = np.unique(actions)[:_MOST_ACTIONS]
    patches = [Patch(color=colours[action]) for action in taken]
    labels = [_wrapped(names[action]) for action in taken]
    column = _wrapped(outcome.declared.action)
    plot.legend(patches, labels, title=column, loc="center left", bbox_to_anchor=(1, 0.5), frameon=False)
    return figure


def _ends(axis: Axis) -> tuple[float, float]:
    margin = 0.5 if axis.labels else 0
    return axis.values[0] - margin, axis.values[-1] + margin


def _label(ruler: PlotAxis, axis: Axis) -> None:
    ruler.set_label_text(_wrapped(axis.name))
    if axis.labels:
        ticks = range(0, len(axis.labels), 1 + (len(axis.labels) - 1) // _MOST_TICKS)
        labels = [_wrapped(axis.labels[tick]) for tick in ticks]
        crowded = isinstance(ruler, XAxis) and len(labels) * max(map(len, labels)) > 70
        ruler.set_ticks(ticks, labels, rotation=90 if crowded else 0)


def _wrapped(text: str, width: int = 32) -> str:
    return textwrap.fill(text, width)

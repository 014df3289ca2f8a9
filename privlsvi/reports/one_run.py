"""The figure of a single run."""

import matplotlib
import numpy as np
from matplotlib.figure import Figure

from privlsvi.core.arrays import Floats
from privlsvi.core.errors import counted
from privlsvi.reports import drawing
from privlsvi.reports.choice import Choice


def of_run(
    seed: int, ends: list[int], returns: list[float], gaps: list[float] | None, optimal_value: float | None
) -> Figure:
    """From the episode with which each policy ends, its return and its regret in one episode, if that is known."""
    episodes = np.unique(np.append(np.geomspace(max(1, ends[0] / 10), ends[-1], 200).round(), ends))
    shown: list[tuple[str, str, Floats]] = []
    if gaps is not None:
        regrets = np.cumsum(np.diff(ends, prepend=0) * gaps)
        shown.append((f"seed {seed}", "cumulative regret", np.interp(episodes, [0, *ends], [0, *regrets])))
    shown.append((counted(len(ends) - 1, "update"), "return", np.take(returns, np.searchsorted(ends, episodes))))
    with matplotlib.rc_context(drawing.style_of(Choice())):
        figure = drawing.panels([title for title, _, _ in shown])
        styles = drawing.line_styles({label: label for _, label, _ in shown})
        for axes, (_, label, values) in zip(figure.axes, shown, strict=True):
            drawing.curve(axes, episodes, values, 0, styles[label])
            axes.set(xlabel="episodes", xscale="log", ylabel=label)
        if optimal_value is not None:
            figure.axes[-1].axhline(optimal_value, label="optimal policy", **drawing.REFERENCE)
        return drawing.finished(figure, Choice())

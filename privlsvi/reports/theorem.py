"""The table and figures of `privlsvi theorem`."""

from functools import partial
from typing import Any

import pandas as pd
from matplotlib.figure import Figure

from privlsvi.reports import drawing, formats
from privlsvi.reports.choice import Choice
from privlsvi.reports.render import figure_files, table_files
from privlsvi.reports.tidy import symbol

FILES = ("table.md", "table.tex", "table.csv", "cost.md", "claims.png", "claims.pdf", "bounds.png", "bounds.pdf")
_NOTE = (
    "A width ratio is the largest |x| in V(tau)^-1 over |x| in V(t)^-1, for any x and t. The bounds are "
    "Theorem 2.1's, or its floored form's at lambda = eta; both cover rayleigh only. "
    "Random streams show their worst seed."
)
_COST_NOTE = "Microseconds for one test of one matrix, on one core, NumPy's call overhead included."
_RULES = {"rayleigh": "rayleigh", "determinant": "determinant"}
_BOUND: drawing.Style = drawing.REFERENCE | {"label": "the theorem's bound"}
_CLAIMS = {
    "hidden growth": "Bounded noise hides growth from the determinant",
    "flicker": f"Flickering noise: no bound for {symbol('alpha')} below c = 3",
    "flicker, floored": "The same under the floor, at half the ridge",
    "no noise": "No noise: Rayleigh updates no more often",
}
_NOISES = {
    "bounded noise": "bounded",
    "Gaussian, tree": "tree",
    "Gaussian, blt": "blt",
    "bounded noise, floored": "floor",
}
_BOUNDS = {"noisy width ratio": "noisy bound", "clean width ratio": "clean bound", "updates": "update bound"}


def render_theorem(records: list[dict[str, Any]], costs: list[dict[str, Any]]) -> tuple[dict[str, bytes], str]:
    """The files by name, and the tables as text."""
    printed = [{symbol(key): value for key, value in each.items()} for each in records]
    files = table_files("table", records, printed, [_NOTE])
    for stem, draw in {"claims": _claims, "bounds": _bounds}.items():
        files |= figure_files(stem, partial(draw, pd.DataFrame(records)), Choice())
    files["cost.md"] = formats.as_markdown(costs, [_COST_NOTE]).encode()
    return files, formats.as_text(records, [_NOTE]) + "\n" + formats.as_text(costs, [_COST_NOTE])


def _claims(found: pd.DataFrame) -> Figure:
    found = found.assign(growth=found["noisy width ratio"] ** 2)
    figure = drawing.panels(list(_CLAIMS.values()))
    for axes, stream in zip(figure.axes, _CLAIMS, strict=True):
        x, y, bound = ("d", "growth", "alpha") if stream == "hidden growth" else ("alpha", "updates", "update bound")
        for rule, style in drawing.line_styles(_RULES).items():
            own = found[(found.stream == stream) & (found.rule == rule)]
            drawing.points(axes, own[x], own[y], style)
            if rule == "rayleigh":
                axes.plot(own[x], own[bound], **_BOUND)
        y_label = "worst growth without an update" if y == "growth" else y
        axes.set(xlabel=symbol(x), xscale="log" if x == "alpha" else "linear", ylabel=y_label, yscale="log")
    return drawing.finished(figure, Choice())


def _bounds(found: pd.DataFrame) -> Figure:
    figure = drawing.panels(list(_BOUNDS))
    for axes, (value, bound) in zip(figure.axes, _BOUNDS.items(), strict=True):
        for rule, style in drawing.line_styles(_RULES).items():
            own = found[found.rule == rule].set_index("stream").loc[list(_NOISES)]
            drawing.points(axes, range(len(own)), own[value] / own[bound], style | {"linestyle": "none"})
        axes.axhline(1, **_BOUND)
        axes.set(ylabel="worst seed / bound", xmargin=0.1)
    drawing.finished(figure, Choice())
    for axes in figure.axes:
        axes.set_xticks(range(len(_NOISES)), _NOISES.values())
    return figure

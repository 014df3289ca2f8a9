"""The table and figures of `privlsvi theorem`."""

from collections.abc import Callable
from typing import Any

import numpy as np

from privlsvi.reports import formats
from privlsvi.reports.drawing import Line, Panel, figure_files
from privlsvi.reports.render import table_files

FILES = (
    "table.md",
    "table.tex",
    "table.csv",
    "cost.md",
    "claims.png",
    "claims.pdf",
    "bounds.png",
    "bounds.pdf",
)
_NOTE = (
    "A width ratio is the largest |x| in V(tau)^-1 over |x| in V(t)^-1, for any x and t. The bounds are "
    "Theorem 2.1's, or its floored form's at lambda = eta; both cover rayleigh only. "
    "Random streams show their worst seed."
)
_COST_NOTE = "Microseconds for one test of one matrix, on one core, NumPy's call overhead included."


def render_theorem(records: list[dict[str, Any]], costs: list[dict[str, Any]]) -> tuple[dict[str, bytes], str]:
    """The files by name, and the tables as text."""

    def lines(stream: str, x: str, y: Callable[[dict[str, Any]], float]) -> list[Line]:
        found = []
        for rule in ("rayleigh", "determinant"):
            own = [each for each in records if (each["stream"], each["rule"]) == (stream, rule)]
            found.append(Line(rule, [each[x] for each in own], [y(each) for each in own], points=True))
        return found

    def bound(stream: str, x: str, y: Callable[[dict[str, Any]], float]) -> Line:
        line = lines(stream, x, y)[0]
        return Line("the theorem's bound", line.x, line.y, reference=True)

    def counts(stream: str, title: str) -> Panel:
        limit = bound(stream, "alpha", lambda each: each["update bound"] or np.nan)
        return Panel(
            title, formats.symbol("alpha"), "updates", [*lines(stream, "alpha", lambda each: each["updates"]), limit]
        )

    growth = lines("hidden growth", "d", lambda each: each["noisy width ratio"] ** 2)
    growth.append(bound("hidden growth", "d", lambda each: each["alpha"]))
    claims = [
        Panel(
            "Bounded noise hides growth from the determinant",
            "d",
            "worst growth without an update",
            growth,
            log_x=False,
        ),
        counts("flicker", "Flickering noise: no bound for \N{GREEK SMALL LETTER ALPHA} below c = 3"),
        counts("flicker, floored", "The same under the floor, at half the ridge"),
        counts("no noise", "No noise: Rayleigh updates no more often"),
    ]

    bounds = []
    streams = ["bounded noise", "Gaussian, tree", "Gaussian, blt", "bounded noise, floored"]
    for value, limit in (
        ("noisy width ratio", "noisy bound"),
        ("clean width ratio", "clean bound"),
        ("updates", "update bound"),
    ):
        shares = []
        for rule in ("rayleigh", "determinant"):
            own = [each for each in records if each["stream"] in streams and each["rule"] == rule]
            shares.append(Line(rule, range(len(streams)), [each[value] / each[limit] for each in own], points=True))
        shares.append(Line("the theorem's bound", [-0.3, len(streams) - 0.7], [1, 1], reference=True))
        bounds.append(
            Panel(
                value,
                "",
                "worst seed / bound",
                shares,
                log_x=False,
                log_y=False,
                categories=["bounded", "tree", "blt", "floor"],
            )
        )

    files = table_files("table", records, [_NOTE]) | figure_files("claims", claims) | figure_files("bounds", bounds)
    files["cost.md"] = formats.as_markdown(costs, [_COST_NOTE]).encode()
    return files, formats.as_text(records, [_NOTE]) + "\n" + formats.as_text(costs, [_COST_NOTE])

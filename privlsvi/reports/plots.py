"""The figures of `Run.plot` and `Results.plot`."""

from typing import Any

import numpy as np
from matplotlib.figure import Figure

from privlsvi.core.errors import InputError, suggest
from privlsvi.experiments.results import Results
from privlsvi.reports.choice import FIGURES, ON_REQUEST, Choice, select
from privlsvi.reports.drawing import Line, Panel, Unreadable, figure_of
from privlsvi.reports.figures import Figures
from privlsvi.reports.naming import entries
from privlsvi.sim.run import Run


def of_run(run: Run) -> Figure:
    edges = np.array([*run.updates, run.episodes])
    episodes = np.unique(np.append(np.geomspace(max(1, edges[0] / 10), run.episodes, 200).round(), edges))
    returns = np.take(run.mean_returns, np.searchsorted(edges, episodes))
    lines = [Line("mean return of each policy", episodes, returns)]
    if run.optimal_value is not None:
        lines.append(Line("optimal policy", episodes, np.full(len(episodes), run.optimal_value), reference=True))
    panels = [Panel(f"{len(run.updates)} updates", "episodes", "return", lines, log_y=False)]
    if run.gaps is not None:
        regret = Line("regret", episodes, run.regret_at(episodes))
        panels.insert(0, Panel(f"seed {run.seed}", "episodes", "cumulative regret", [regret], log_y=False))
    return figure_of(panels, Choice())


def of_results(results: Results, figure: str, keys: dict[str, Any]) -> Figure:
    if figure not in (*FIGURES, *ON_REQUEST):
        raise InputError(f"the figure is {figure!r}, which is not known; {suggest(figure, (*FIGURES, *ON_REQUEST))}")
    choice = Choice(**keys)
    everything = entries(results.rows)
    rows = [row for row in (select(everything, choice.rows, "rows") if choice.rows else everything) if row.runs]
    try:
        panels = getattr(Figures(rows, everything, choice), figure)() if rows else []
        if not panels:
            raise InputError(f"the figure {figure} does not apply to these rows; choose another.")
        return figure_of(panels, choice)
    except Unreadable as error:
        raise InputError(
            f"the figure would have {error}; choose fewer rows, as in rows={{'method': 'soft'}}."
        ) from None

"""The figures of an experiment, drawn from its tidy frame."""

import warnings
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import matplotlib
import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator

from privlsvi.core.arrays import Floats, four_digits
from privlsvi.core.errors import InputError
from privlsvi.reports import drawing
from privlsvi.reports.cells import measured, raised
from privlsvi.reports.choice import Choice, find_key
from privlsvi.reports.comparisons import ALONG_A_CURVE, curve_names, series_along
from privlsvi.reports.inputs import Run
from privlsvi.reports.intervals import half_widths
from privlsvi.reports.measures import random_gaps
from privlsvi.reports.tidy import (
    IDENTIFYING,
    as_run,
    count,
    differences,
    distinguishing,
    is_task,
    names,
    rows_of,
    short,
    split,
    symbol,
)

_RANDOM: drawing.Style = drawing.REFERENCE | {"label": "uniformly random policy"}
_AXIS_LABELS = {
    "regret": "regret",
    "last_value": "return of the last policy",
    "final_gap": "gap of the last policy",
    "updates": "policy updates",
    "share_of_bound": "updates / the theorem's bound",
}
_ENV = ("env.id", "env.name")
_PIXELS = 200


class Figures:
    """A method for each figure. It gives None if the rows do not call for it, and raises if it would be too full."""

    def __init__(self, runs: pd.DataFrame, everything: pd.DataFrame, choice: Choice) -> None:
        self._runs = runs
        self._choice = choice
        self._varied = differences(runs)
        self._chosen_panels = [find_key(key, everything, "panels") for key in choice.panels or ()]
        self._x = choice.x and find_key(choice.x, everything, "x")
        if self._x and len(runs) and not series_along(runs, self._x):
            raise InputError(f"report.x is {choice.x}, but no rows differ in that number alone; name a swept number.")

    def drawn(self, name: str) -> Figure | None:
        with matplotlib.rc_context(drawing.style_of(self._choice)), warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Data has no positive values")  # Such an axis ends up linear.
            figure = getattr(self, name)() if len(self._runs) else None
            return figure and drawing.finished(figure, self._choice)

    def regret(self) -> Figure:
        if self._runs.regret.isna().any():
            return self.returns()
        figure, panels = self._over_episodes("cumulative regret", lambda run, episodes: run.regret_at(episodes))
        for axes, panel in zip(figure.axes, panels, strict=True):
            finals = _means(panel, "regret")[0]
            if finals.max() > 30 * finals.min():  # Closer curves would lie on each other.
                axes.set_yscale("log")
            if gap := _random_gap(panel):
                episodes = np.geomspace(axes.dataLim.x0, axes.dataLim.x1, 150)
                # It may leave the panel.
                axes.add_artist(Line2D(episodes, gap * episodes, **_RANDOM))
        return figure

    def returns(self) -> Figure:
        def recent(run: Run, episodes: Floats) -> Floats:
            return (run.return_at(episodes) - run.return_at(0.8 * episodes)) / (0.2 * episodes)

        return self._over_episodes("return of recent episodes", recent)[0]

    def updates(self) -> Figure:
        figure, _ = self._over_episodes(
            "policy updates so far", lambda run, k: np.searchsorted(run.updates, k, "right")
        )
        for axes in figure.axes:
            axes.set_yscale("log" if axes.dataLim.y1 > 300 else "linear")
        return figure

    def improvement(self) -> Figure:
        """Each policy's mean return. A seed that makes no more updates keeps its last."""
        figure, panels, styles = self._laid_out(self._runs, self._panel_keys())
        most = self._runs.updates.groupby(level=0).max()
        first = 1 if most.max() > 5 * (most.min() + 1) else 0  # A logarithmic axis has no room for 0 updates.
        for axes, panel in zip(figure.axes, panels, strict=True):
            for _, row in panel.groupby(level=0):
                updates = np.arange(first, max(int(row.updates.max()), first) + 1)
                samples = np.array([np.take(run.mean_returns, updates, mode="clip") for run in row.run])
                drawing.curve(axes, updates, samples.mean(axis=0), half_widths(samples), styles[row.line.iloc[0]])
            axes.set(xlabel="policy updates", ylabel="return of the policy", xscale="log" if first else "linear")
        return figure

    def tradeoff(self) -> Figure:
        figure, panels, styles = self._laid_out(self._runs, self._panel_keys(), ALONG_A_CURVE)
        alphas = as_run(self._runs)["switching.alpha"] if "switching.alpha" in self._varied else None
        for axes, panel in zip(figure.axes, panels, strict=True):
            score = _score(panel)
            for place, (label, line) in enumerate(panel.groupby("line", sort=False)):
                updates = _means(line, "updates")[0].sort_values(kind="stable")
                # A logarithmic axis has no place for 0, so a row that never updated is a level to compare with.
                idle = updates.index[(updates == 0) & bool(panel.updates.any())]
                for row in idle:
                    level = drawing.level(styles[str(label)], f"{label}, never updated")
                    axes.axhline(_means(line.loc[[row]], score)[0].item(), **level)
                if (order := updates.index.drop(idle)).empty:
                    continue
                x, x_error = _means(line.loc[order], "updates")
                y, y_error = _means(line.loc[order], score)
                drawing.points(axes, x, y, styles[str(label)], xerr=x_error, yerr=y_error)
                if alphas is not None:
                    _tag(axes, zip(alphas[order], x, y, strict=True), styles[str(label)]["color"], above=place % 2 == 1)
            x_label = "policy updates" + ("" if alphas is None else f" (numbers: {symbol('alpha')})")
            axes.set(xlabel=x_label, xscale="log", **_y_axis(score))
        return figure

    def scaling(self) -> Figure | None:
        return self._against("episodes", "episodes K", 3)

    def epsilon(self) -> Figure | None:
        return self._against("privacy.epsilon", "ε", 3)

    def sweep(self) -> Figure | None:
        return self._against(self._x, symbol(short(self._x)), 2) if self._x else None

    def switches(self) -> Figure | None:
        """Where and when an adaptive rule fired in a finite environment, for each row's first seed."""
        rows = rows_of(self._runs)
        rows = rows[[bool(run.fired_growth) and getattr(run.policy, "actions", None) is not None for run in rows.run]]
        if rows.empty:
            return None
        figure = drawing.panels(self._titles(rows, "seed " + rows.seed.astype(str)), self._choice.width)
        growths = [np.minimum(list(map(four_digits, run.fired_growth)), 1e300) for run in rows.run]
        norm = matplotlib.colors.LogNorm(min(map(min, growths)), max(map(max, growths)))
        for axes, run, growth in zip(figure.axes, rows.run, growths, strict=True):
            pooled = run.fired_steps[0] is None
            heights = np.arange(1, len(run.updates) + 1) if pooled else run.fired_steps
            dots = axes.scatter(run.updates, heights, c=growth, s=12, norm=norm, linewidths=0)
            axes.set(xlabel="episodes", ylabel="update (steps are pooled)" if pooled else "step h that fired")
            axes.set(xscale=self._choice.x_scale or "log", yscale=self._choice.y_scale or "linear")
            axes.yaxis.set_major_locator(MaxNLocator(5, integer=True, min_n_ticks=1))
        bar = figure.colorbar(dots, ax=figure.axes, label="growth that fired the rule", aspect=30)
        ticks = np.geomspace(*dots.get_clim(), 4).tolist()
        bar.set_ticks(ticks, labels=[raised(measured(each)) for each in ticks])
        bar.minorticks_off()
        return figure

    def policy(self) -> Figure | None:
        """The first seed's last policy at three steps, for the first row whose mesh uses two coordinates."""
        rows = rows_of(self._runs)
        meshes = [getattr(run.policy, "mesh", None) for run in rows.run]
        rows = rows[[mesh is not None and sum(nodes > 1 for nodes in mesh.counts) == 2 for mesh in meshes]]
        if rows.empty:
            return None
        policy = rows.run.iloc[0].policy
        steps = sorted({0, len(policy.actions) // 4, len(policy.actions) // 2})
        figure = drawing.panels([self._titles(rows, f"step {h}")[0] for h in steps], self._choice.width)
        for axes, h in zip(figure.axes, steps, strict=True):
            _map_actions(axes, policy, h)
        return figure

    def _titles(self, rows: pd.DataFrame, endings: Any) -> list[str]:
        """For panels that each show one row."""
        labelled = "label" in self._varied and rows.label.all() and rows.label.is_unique
        return [
            title.removeprefix(", ")
            for title in names(rows, ["label"] if labelled else self._varied, True) + ", " + endings
        ]

    def _panel_keys(self) -> list[str]:
        """A panel for each task; or for each environment, if that would leave one row in each."""
        if self._choice.panels is not None:
            return self._chosen_panels
        task = list(filter(is_task, self._varied))
        for keys in (task, [key for key in task if key.startswith("env.")]):
            if count(self._runs, keys) < self._runs.index.nunique():
                return keys
        return [key for key in self._varied if key in _ENV]

    def _line_keys(self, runs: pd.DataFrame, panel_keys: list[str], along: Sequence[str]) -> list[str]:
        """Only those that tell the lines of a panel apart, without a label that names single points of a line."""
        rows = rows_of(runs)
        within = {key for panel in split(rows, panel_keys) for key in differences(panel)}
        keys = [key for key in self._varied if key in within and key not in along]
        unlabelled = [key for key in keys if key != "label"]
        if within & set(along) and count(rows, [*panel_keys, *unlabelled]) < count(rows, [*panel_keys, *keys]):
            keys = unlabelled
        keys = distinguishing(rows, keys, panel_keys)
        return keys or [key for key in ("method", *IDENTIFYING) if key in rows and key not in (*along, *self._varied)]

    def _laid_out(
        self, runs: pd.DataFrame, panel_keys: list[str], along: Sequence[str] = (), further_panels: int = 0
    ) -> tuple[Figure, list[pd.DataFrame], dict[str, drawing.Style]]:
        """An empty figure, each panel's runs with the label of their `line`, and each label's style."""
        keys = self._line_keys(runs, panel_keys, along)
        runs = runs.assign(title=names(runs, panel_keys or _ENV, True), line=_named(runs, keys))
        if along == ALONG_A_CURVE:
            runs["line"] = pd.concat([curve_names(panel, keys, True) for panel in split(runs, panel_keys)])
        rows = rows_of(runs)
        families = names(rows, keys[:1], True) if len(keys) > 1 else rows.line
        panels = split(runs, panel_keys)
        figure = drawing.panels([each.title.iloc[0] for each in panels] + [""] * further_panels, self._choice.width)
        return figure, panels, drawing.line_styles(dict(zip(rows.line, families, strict=True)), self._choice.width)

    def _over_episodes(self, y_label: str, of: Callable[[Run, Floats], Any]) -> tuple[Figure, list[pd.DataFrame]]:
        figure, panels, styles = self._laid_out(self._runs, self._panel_keys())
        for axes, panel in zip(figure.axes, panels, strict=True):
            start = max(1, min((run.updates[0] for run in panel.run if run.updates), default=1) / 3)
            # Until its regret is reached, even the best row is about as bad as a random policy: skip most of that.
            if _score(panel) == "regret" and (gap := _random_gap(panel)):
                start = max(start, _means(panel, "regret")[0].min() / gap / 100)
            for _, row in panel.groupby(level=0):
                last = row.run.iloc[0].episodes
                episodes = np.unique(np.geomspace(min(start, last), last, 150).round())
                samples = np.array([of(run, episodes) for run in row.run], dtype=float)
                drawing.curve(axes, episodes, samples.mean(axis=0), half_widths(samples), styles[row.line.iloc[0]])
            axes.set(xlabel="episodes", xscale="log", ylabel=y_label)
        return figure, panels

    def _against(self, key: str, x_label: str, fewest: int) -> Figure | None:
        """Regret against a swept number: a panel for each environment, or with only one, its updates beside it."""
        series = series_along(self._runs, key)
        if max((each.index.nunique() for each in series), default=0) < fewest:
            return None
        runs = pd.concat(series)
        runs["share_of_bound"] = runs.updates / runs.update_bound.astype(float)
        panel_keys = self._chosen_panels or [each for each in differences(runs) if each in _ENV]
        panel_keys = [each for each in panel_keys if each != key]
        beside = []
        if count(runs, panel_keys) == 1 and self._choice.y == "regret":
            bounded = any(each.share_of_bound.notna().all() for each in split(runs, self._line_keys(runs, [], [key])))
            beside = ["updates", "share_of_bound"] if key == "episodes" and bounded else ["updates"]
        figure, panels, styles = self._laid_out(runs, panel_keys, [key], len(beside))
        shown = [(panel, self._choice.y if _score(panel) == "regret" else "last_value") for panel in panels]
        for axes, (panel, measure) in zip(figure.axes, shown + [(panels[0], each) for each in beside], strict=True):
            for label, line in panel.groupby("line", sort=False):
                if line[measure].notna().all():
                    y, y_error = _means(line, measure)
                    drawing.points(axes, rows_of(line).x, y, styles[str(label)], yerr=y_error)
            if key == "privacy.epsilon":
                self._draw_no_privacy(axes, panel, panel_keys, measure, styles)
            if (key, measure) == ("episodes", "regret") and (gap := _random_gap(panel)):
                axes.plot(np.unique(panel.x), gap * np.unique(panel.x), **_RANDOM)
            axes.set(xlabel=x_label, xscale="log", **_y_axis(measure))
        return figure

    def _draw_no_privacy(
        self, axes: Axes, panel: pd.DataFrame, panel_keys: list[str], measure: str, styles: dict[str, drawing.Style]
    ) -> None:
        """The panel's rows with no privacy, as levels. Each takes the colour of the line that is most like it."""
        runs = self._runs[self._runs["privacy.epsilon"] == "inf"]
        runs = runs[(runs[panel_keys] == panel[panel_keys].iloc[0]).all(axis=1) & runs[measure].notna()]
        private = rows_of(panel)
        keys = distinguishing(runs, differences(runs))
        for row, label in names(runs, [*keys, "privacy.epsilon"], True).items():
            own = rows_of(runs.loc[[row]]).iloc[0]
            alike = private[self._varied].eq(own[self._varied]).sum(axis=1)
            style = drawing.level(styles[private.line.iloc[int(alike.argmax())]], label)
            axes.axhline(_means(runs.loc[[row]], measure)[0].item(), **style)


def _named(runs: pd.DataFrame, keys: list[str]) -> "pd.Series[Any]":
    """A row that has none of these keys, as one without privacy may, is named by its epsilon."""
    found = names(runs, keys, True)
    return found.where(found != "", names(runs, ["privacy.epsilon"], True)) if keys else found


def _score(runs: pd.DataFrame) -> str:
    return "regret" if runs.regret.notna().all() else "last_value"


def _y_axis(measure: str) -> dict[str, str]:
    return {"ylabel": _AXIS_LABELS[measure], "yscale": "log" if measure in ("regret", "final_gap") else "linear"}


def _means(runs: pd.DataFrame, measure: str) -> tuple["pd.Series[float]", "pd.Series[float]"]:
    """Of each row, with the half-widths of their intervals."""
    by_row = runs[measure].astype(float).groupby(level=0, sort=False)
    return by_row.mean(), by_row.agg(lambda values: float(half_widths(values.to_numpy())))


def _random_gap(runs: pd.DataFrame) -> float | None:
    """A random policy's regret per episode, if these rows share one."""
    means = random_gaps(runs).groupby(level=0).mean().to_numpy()
    return float(means[0]) if np.allclose(means, means[0], rtol=1e-9, atol=0) else None


def _tag(axes: Axes, tags: Iterator[tuple[str, float, float]], colour: str, above: bool) -> None:
    """Neighbouring curves write on different sides."""
    place: dict[str, Any] = {"xytext": (3, 3), "ha": "left"} if above else {"xytext": (-3, -8), "ha": "right"}
    for text, x, y in tags:
        if text:
            axes.annotate(text, (x, y), textcoords="offset points", size=6.5, color=colour, **place)
    axes.margins(0.1)


def _map_actions(axes: Axes, policy: Any, h: int) -> None:
    """The most likely action, in a colour that is paler where it is less sure."""
    mesh = policy.mesh
    across, up = (axis for axis, nodes in enumerate(mesh.counts) if nodes > 1)
    (left, right), (bottom, top) = mesh.bounds[across], mesh.bounds[up]
    points = np.zeros((_PIXELS, _PIXELS, len(mesh.counts)))
    points[..., across] = np.linspace(left, right, _PIXELS)
    points[..., up] = np.linspace(bottom, top, _PIXELS)[:, None]
    points = points.reshape(_PIXELS, _PIXELS, *mesh.shape)
    probabilities = policy.probabilities(h, points)
    colours = matplotlib.colormaps["cividis"](np.linspace(0, 1, probabilities.shape[-1]))
    pixels = 1 - probabilities.max(axis=-1, keepdims=True) * (1 - colours[policy(h, points)])
    axes.imshow(pixels, extent=(left, right, bottom, top), origin="lower", aspect="auto", interpolation="nearest")
    for action, colour in enumerate(colours):
        axes.fill([], [], color=colour, label=f"action {action}")
    axes.set(xlabel=f"coordinate {across}", ylabel=f"coordinate {up}")
    axes.grid(False)

"""What each figure of an experiment shows."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from privlsvi.core.arrays import Floats
from privlsvi.core.errors import InputError
from privlsvi.experiments.store import rounded
from privlsvi.reports.cells import Named, exact, joined
from privlsvi.reports.choice import Choice, find_key
from privlsvi.reports.comparisons import ALONG_A_CURVE, along, curves_of
from privlsvi.reports.drawing import Line, Panel, require_readable
from privlsvi.reports.formats import symbol
from privlsvi.reports.intervals import half_widths
from privlsvi.reports.maps import mesh_panels
from privlsvi.reports.measures import random_gap
from privlsvi.reports.naming import IDENTIFYING, NamedRow, differences, is_task, name, short, split
from privlsvi.sim.run import Run

_RANDOM = "uniformly random policy"
_LAST = "return of the last policy"


def _score(run: Run) -> float:
    return run.last_value if run.regret is None else run.regret


def _recent_return(run: Run, episodes: Floats) -> Floats:
    return (run.return_at(episodes) - run.return_at(0.8 * episodes)) / (0.2 * episodes)


def _final_gap(run: Run) -> float:
    return run.gaps[-1] if run.gaps else math.nan


def _updates(run: Run) -> float:
    return len(run.updates)


def _most_updates(row: NamedRow) -> int:
    return max(len(run.updates) for run in row.runs)


def _share_of_bound(run: Run) -> float:
    return len(run.updates) / (run.update_bound or math.nan)


def _has_regret(rows: Sequence[NamedRow]) -> bool:
    return all(row.runs[0].gaps is not None for row in rows)


def _means(rows: Sequence[NamedRow], of: Callable[[Run], float]) -> tuple[Floats, Floats]:
    samples = [np.array([of(run) for run in row.runs], dtype=float) for row in rows]
    return np.array([each.mean() for each in samples]), np.array([half_widths(each) for each in samples])


def _random_gap(rows: Sequence[NamedRow]) -> float | None:
    """A random policy's regret per episode, if these rows share one."""
    gaps = {tuple(random_gap(run) for run in row.runs) for row in rows}
    means = {None if None in each else float(f"{np.mean(np.array(each, dtype=float)):.9g}") for each in gaps}
    return means.pop() if len(means) == 1 else None


class Figures:
    """Each method gives one figure's panels: none if the rows do not call for it. It raises if it is too full."""

    def __init__(self, rows: Sequence[NamedRow], everything: Sequence[NamedRow], choice: Choice) -> None:
        self._rows = rows
        self._width = choice.width
        self._chosen_panels = [find_key(key, everything, "panels") for key in choice.panels or ()]
        self._x = choice.x and find_key(choice.x, everything, "x")
        self._shows_gap = choice.y == "final_gap"
        self._varied = differences(rows)
        self._panel_keys = self._chosen_panels if choice.panels is not None else self._default_panels(self._varied)
        if self._x and rows and not along(rows, self._x)[1]:
            raise InputError(f"report.x is {choice.x}, but no rows differ in that number alone; name a swept number.")

    def _default_panels(self, varied: list[str]) -> list[str]:
        """One for each task; or for each environment, or a single one, if that would leave one row in each."""
        task = [key for key in varied if is_task(key)]
        for keys in (task, [key for key in task if key.startswith("env.")]):
            if len(split(self._rows, keys)) < len(self._rows):
                return keys
        return [key for key in varied if key in ("env.id", "env.name")]

    def _groups(self, rows: Sequence[NamedRow], keys: list[str]) -> dict[str, list[NamedRow]]:
        return {
            title or name(each[0].chosen, ["env.id", "env.name"]): each for title, each in split(rows, keys).items()
        }

    def _line_keys(self, groups: dict[str, list[NamedRow]], without: Sequence[str] = ()) -> list[str]:
        """The keys that tell lines apart inside a panel; the label alone, if it does. Raises if there are too many."""
        within = {key for members in groups.values() for key in differences(members)}
        keys = [key for key in self._varied if key in within and key not in without]
        plain = [key for key in keys if key != "label"]
        labelled = "label" in keys and all("label" in row.chosen for members in groups.values() for row in members)
        if labelled and all(len(split(each, ["label"])) == len(split(each, keys)) for each in groups.values()):
            keys = ["label"]
        if (
            without
            and any(len(split(each, plain)) < len(split(each, keys)) for each in groups.values())
            and set(without) & within
        ):
            keys = plain  # The labels name single points of a curve.
        keys = keys or [key for key in ("method", *IDENTIFYING) if key not in without and key not in self._varied]
        require_readable(
            len(groups), len({name(row.chosen, keys) for each in groups.values() for row in each}), self._width
        )
        return keys

    @staticmethod
    def _family(row: NamedRow, keys: list[str]) -> str | None:
        return name(row.chosen, keys[:1]) if len(keys) > 1 else None

    def _over_episodes(self, curve: Callable[[Run, Floats], Floats]) -> list[tuple[str, list[NamedRow], list[Line]]]:
        groups = self._groups(self._rows, self._panel_keys)
        keys = self._line_keys(groups)
        found = []
        for title, members in groups.items():
            # Until its regret is reached, even the best row is about as bad as a random policy: skip most of that.
            gap = _random_gap(members) if _has_regret(members) else None
            first = min((run.updates or [1])[0] for row in members for run in row.runs)
            start = max(1, first / 3, _means(members, _score)[0].min() / gap / 100 if gap else 0)
            lines = []
            for row in members:
                last = row.chosen["episodes"]
                episodes = np.unique(np.geomspace(min(start, last), last, 150).round())
                samples = np.array([curve(run, episodes) for run in row.runs], dtype=float)
                mean = samples.mean(axis=0)
                family = self._family(row, keys)
                lines.append(Line(name(row.chosen, keys), episodes, mean, half_widths(samples), family=family))
            found.append((title, members, lines))
        return found

    def regret(self) -> list[Panel]:
        if not _has_regret(self._rows):
            return self.returns()
        panels = []
        for title, members, lines in self._over_episodes(Run.regret_at):
            finals = _means(members, _score)[0]
            if gap := _random_gap(members):
                span = np.geomspace(min(np.min(line.x) for line in lines), max(np.max(line.x) for line in lines), 150)
                lines.append(Line(_RANDOM, span, gap * span, reference=True))
            wide = finals.max() > 30 * finals.min()  # Closer curves would lie on each other on a logarithmic axis.
            panels.append(Panel(title, "episodes", "cumulative regret", lines, log_y=wide, fits_references=False))
        return panels

    def returns(self) -> list[Panel]:
        found = self._over_episodes(_recent_return)
        return [Panel(title, "episodes", "return of recent episodes", lines, log_y=False) for title, _, lines in found]

    def improvement(self) -> list[Panel]:
        """Each policy's mean return. A seed that makes no more updates keeps its last."""
        groups = self._groups(self._rows, self._panel_keys)
        keys = self._line_keys(groups)
        most = list(map(_most_updates, self._rows))
        log_x = max(most) > 5 * (min(most) + 1)  # The first policy, at 0 updates, is then left out.
        panels = []
        for title, members in groups.items():
            lines = []
            for row in members:
                updates = np.arange(int(log_x), max(_most_updates(row), log_x) + 1)
                samples = np.array([np.take(run.mean_returns, updates, mode="clip") for run in row.runs])
                mean = samples.mean(axis=0)
                family = self._family(row, keys)
                lines.append(Line(name(row.chosen, keys), updates, mean, half_widths(samples), family=family))
            panels.append(Panel(title, "policy updates", "return of the policy", lines, log_x=log_x, log_y=False))
        return panels

    def policy(self) -> list[Panel]:
        """The first seed's last policy at three steps, for the first row whose mesh uses two coordinates."""
        for row in self._rows:
            policy = vars(row.runs[0])["policy"]
            if policy and policy.mesh and sum(count > 1 for count in policy.mesh.counts) == 2:
                keys = ["label"] if "label" in self._varied and "label" in row.chosen else self._varied
                return mesh_panels(policy, name(row.chosen, keys))
        return []

    def updates(self) -> list[Panel]:
        return [
            Panel(title, "episodes", "policy updates so far", lines, log_y=max(np.max(line.y) for line in lines) > 300)
            for title, _, lines in self._over_episodes(lambda run, k: np.searchsorted(run.updates, k, "right") * 1.0)
        ]

    def tradeoff(self) -> list[Panel]:
        groups = self._groups(self._rows, self._panel_keys)
        keys = self._line_keys(groups, without=ALONG_A_CURVE)
        panels = []
        for title, members in groups.items():
            lines = []
            tagged = "switching.alpha" in self._varied
            for label, curve in curves_of(members, keys).items():
                x, x_error = _means(curve, _updates)
                y, y_error = _means(curve, _score)
                tags = tuple(
                    exact(row.row.settings["switching.alpha"])
                    for row in curve
                    if tagged and "switching.alpha" in row.chosen
                )
                lines.append(Line(label, x, y, y_error, x_error, self._family(curve[0], keys), points=True, tags=tags))
            regret = _has_regret(members)
            x_label = "policy updates" + " (numbers: \N{GREEK SMALL LETTER ALPHA})" * tagged
            panels.append(Panel(title, x_label, "regret" if regret else _LAST, lines, log_y=regret))
        return panels

    def switches(self) -> list[Panel]:
        """Where and when an adaptive rule fired in a finite environment, for each row's first seed."""
        rows = [
            row
            for row in self._rows
            if row.runs[0].fired_growth and getattr(vars(row.runs[0])["policy"], "actions", None) is not None
        ]
        require_readable(len(rows), 0, self._width)
        panels = []
        labels = [row.chosen.get("label") for row in rows]
        for row, label in zip(rows, labels, strict=True):
            run = row.runs[0]
            keys = ["label"] if label and labels.count(label) == 1 else self._varied
            pooled = run.fired_steps[0] is None
            title = name(row.chosen, keys)
            height = np.arange(1, len(run.updates) + 1) if pooled else np.array(run.fired_steps)
            line = Line("", run.updates, height, shades=np.minimum([rounded(each) for each in run.fired_growth], 1e300))
            y_label = "update (steps are pooled)" if pooled else "step h that fired"
            panels.append(Panel(joined(title, f"seed {run.seed}"), "episodes", y_label, [line], log_y=False))
        return panels

    def scaling(self) -> list[Panel]:
        return self._against("episodes", "episodes K", 3)

    def epsilon(self) -> list[Panel]:
        return self._against("privacy.epsilon", Named("epsilon", "ε"), 3)

    def sweep(self) -> list[Panel]:
        return self._against(self._x, symbol(short(self._x)), 2) if self._x else []

    def _against(self, key: str, x_label: str, fewest: int) -> list[Panel]:
        """Regret against a swept number: a panel for each group, or with one group, its updates beside it."""
        series = along(self._rows, key)[1].values()
        if not any(len(members) >= fewest for members in series):
            return []
        rows = [row for members in series for row in members]
        default = [each for each in differences(rows) if each in ("env.id", "env.name")]
        groups = self._groups(rows, [each for each in self._chosen_panels or default if each != key])
        keys = self._line_keys(groups, without=[key])
        panels = []

        def lines(members: list[NamedRow], of: Callable[[Run], float]) -> list[Line]:
            return [
                Line(
                    label,
                    [row.row.settings[key] for row in each],
                    *_means(each, of),
                    family=self._family(each[0], keys),
                    points=True,
                )
                for label, each in split(members, keys).items()
                if of is not _share_of_bound or all(row.runs[0].update_bound for row in each)
            ]

        for title, members in groups.items():
            regret = _has_regret(members)
            if self._shows_gap and regret:
                panels.append(Panel(title, x_label, "gap of the last policy", lines(members, _final_gap)))
                continue
            scores = lines(members, _score)
            if key == "episodes" and (gap := _random_gap(members)):
                scores.append(Line(_RANDOM, scores[0].x, gap * np.array(scores[0].x), reference=True))
            panels.append(Panel(title, x_label, "regret" if regret else _LAST, scores, log_y=regret))
        if len(groups) == 1 and not self._shows_gap:
            panels.append(Panel("", x_label, "policy updates", lines(rows, _updates), log_y=False))
            if key == "episodes" and (shares := lines(rows, _share_of_bound)):
                panels.append(Panel("", x_label, "updates / the theorem's bound", shares, log_y=False))
        return panels

"""What a row will cost and whether it can learn, worked out before it runs."""

import contextlib
import math
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from privlsvi.common.errors import InputError
from privlsvi.engines.recorder import Recorder
from privlsvi.engines.step import run_steps
from privlsvi.experiments.config import RowPlan
from privlsvi.learner import Learner
from privlsvi.method import Algorithm, resolve
from privlsvi.privacy.calibration import Calibration, calibrate
from privlsvi.privacy.memory import most_episodes
from privlsvi.privacy.privatizer import Privatizer
from privlsvi.privacy.settings import Privacy

# Rules of thumb, in units of d lambda samples. At 1, the data only match the ridge in each direction.
_TOO_FEW, _ENOUGH = 5, 100
_HOUR = 3600
_MANY_UPDATES = 300


def forecast(plan: RowPlan) -> dict[str, Any]:
    """The scales of a row; of its first candidate, if it is tuned."""
    calibration = plan.algorithm.calibration
    uncapped = calibration.pace and calibration.pace.releases is None
    return {
        "releases": "paced" if uncapped else calibration.releases,
        "sigma": calibration.sigma,
        "statistics sigma": calibration.statistics_sigma if calibration.statistics else None,
        "eta": calibration.scales.eta,
        "lambda": calibration.scales.ridge,
        "c": calibration.scales.least_alpha,
        "update bound": calibration.update_bound,
        "theorem applies": "no" if calibration.update_bound is None else "yes",
        "first update": _first_update(plan),
        "engine": plan.candidates[0].algorithm["engine"],
    }


def _grid_before_any_update(calibration: Calibration) -> Sequence[int]:
    if calibration.pace is None:
        return calibration.grid
    points = [0]
    while point := calibration.pace.after(points[-1], len(points) - 1, 0):
        points.append(point)
    return points[1:]


def _first_update(plan: RowPlan) -> int | str:
    """Where the first policy's expected matrices reach the threshold, ignoring the noise."""
    calibration, trials = plan.algorithm.calibration, 200
    unreleased = replace(calibration, episodes=trials, grid=(), pace=None, process=None)
    learner = Learner(replace(plan.algorithm, calibration=unreleased), Privatizer(unreleased, 0, False), 0)
    grid, first = _grid_before_any_update(calibration), 0
    if threshold := learner.threshold:
        view = learner.privatizer.simulator_view()
        run_steps(plan.env, learner, Recorder(plan.env, learner, view, lambda played: None), trials, 0)
        first = bisect_left(grid, True, key=lambda k: threshold.fires(learner.covariances + k / trials * view.gram))
    return grid[first] if first < len(grid) else "never"


def _data(calibration: Calibration) -> float:
    """The samples of a matrix, in units of d lambda."""
    return calibration.scales.samples / (calibration.scales.dimension * calibration.scales.ridge)


def warnings(plan: RowPlan) -> list[str]:
    """What a user should hear before this row runs."""
    algorithm, settings = plan.algorithm, plan.candidates[0].flat()
    calibration, found = algorithm.calibration, []
    if calibration.scales.eta > 0 and _data(calibration) < _TOO_FEW:
        found.append(
            f"{calibration.episodes} episodes are probably too few to learn anything at "
            f"lambda = {calibration.scales.ridge:.0f}; use {' or '.join(_remedies(algorithm))}."
        )
    elif settings.get("agent.bonus") == "textbook" and "agent.bonus_scale" not in plan.grid:
        # beta / b is about 6 d, and a width ends near sqrt(d / samples). Over H steps the bonus must fall below b.
        d, horizon = calibration.scales.dimension, calibration.problem.horizon
        if settings["agent.bonus_scale"] * 6 * d * horizon * math.sqrt(d / calibration.scales.samples) > 1:
            found.append(
                f"with d = {d}, the textbook bonus will outweigh the rewards to the end; "
                "use `method: lean` with its own bonus, or a smaller agent.bonus_scale."
            )
    if (seconds := _seconds(algorithm, settings["engine"])) > _HOUR:
        found.append(
            f"each run will take hours (roughly {seconds / _HOUR:.2g}); "
            "fewer episodes, a larger check_every or a rule that updates less would be quicker."
        )
    return found


def costly_updates(settings: dict[str, Any], updates: int) -> bool:
    """Whether an open-ended budget was stretched so far that late targets are mostly noise."""
    open_ended = "switching.alpha" in settings and settings["privacy.max_updates"] is None
    noisy_targets = settings["privacy.release"] == "targets" and bool(settings.get("privacy.add_noise"))
    return open_ended and noisy_targets and updates > _MANY_UPDATES


def _remedies(algorithm: Algorithm) -> list[str]:
    """Changes that would give enough data, each within the limits."""
    old, remedies = algorithm.calibration, []
    if algorithm.method != "lean":
        with contextlib.suppress(InputError):
            budget = Privacy(**{key: getattr(old.privacy, key) for key in ("epsilon", "delta", "trust", "silos")})
            lean = resolve(old.problem, episodes=old.episodes, privacy=budget, method="lean").calibration
            remedies += [f"`method: lean`, which needs {_data(lean) / _data(old):.2g} times fewer"] * (
                _data(lean) > 1.5 * _data(old)
            )
    # Lambda grows with K: a little, so round up to a power of ten; or under local trust as its root.
    factor = (_ENOUGH / _data(old)) ** (2 if old.privacy.trust == "local" else 1)
    if 10 ** (power := math.ceil(math.log10(factor * old.episodes))) <= most_episodes(old.problem):
        remedies.append(f"about 1e{power} episodes")
    for epsilon in (e for power in range(-5, 6) for e in (10.0**power, 3 * 10.0**power) if e > old.privacy.epsilon):
        privacy = old.privacy.model_copy(update={"epsilon": epsilon, "max_updates": None})
        looser = calibrate(
            old.problem, old.episodes, algorithm.rule, privacy, old.mechanism, centre=True, pool=old.pooled
        )
        if _data(looser) >= _ENOUGH:
            return [*remedies, f"epsilon {epsilon:g}"]
    return remedies or ["fewer features, since no epsilon gives enough data within the limit on episodes"]


def _seconds(algorithm: Algorithm, engine: str) -> float:
    """The order of a run's time, from typical costs of a step, a plan and a noisy test."""
    calibration = algorithm.calibration
    problem, scales, releases = calibration.problem, calibration.scales, calibration.releases
    features = 0 if problem.table is not None else problem.actions * problem.dimension
    per_step = {"step": 1e-5 + 1e-4 * bool(features), "batch": 4e-8 + 3e-8 * features, "leap": 0}[engine]
    updates, testing = float(releases), 0.0
    if algorithm.rule.adaptive:
        alpha = dict(algorithm.rule)["alpha"]
        updates = min(releases, problem.dimension * math.log1p(scales.samples / scales.ridge) / math.log(alpha))
        releases = min(releases, int(30 * updates)) if calibration.pace else releases
        seldom_certain = calibration.process is not None and calibration.update_bound is None
        one_by_one = engine == "step" or not algorithm.rule.monotone
        testing = releases * (
            2e-4 * one_by_one + max(one_by_one, 0.3 * seldom_certain) * scales.matrices * 4e-8 * scales.form.width
        )
    updates = min(updates, calibration.max_updates or updates)
    planning = 1e-4 + 2e-9 * problem.dimension * (problem.states if calibration.privacy.diagonal else scales.form.width)
    return problem.horizon * (calibration.episodes * per_step + updates * planning) + testing

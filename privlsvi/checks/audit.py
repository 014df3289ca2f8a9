"""An empirical test of a privatizer: how well can its releases tell two neighbouring histories apart?

It fits the best linear statistic to half the trials, and scores it on the other half. No one pair of episodes is worst
for every kind of release, so it tries several. A batched method's guarantee holds for any `vectors`, so the worst one
stands in for the user's. A claim is refuted if the lower bound on epsilon at level 1e-4 exceeds it, since at 95% a
tight mechanism would fail too often. That bound assumes that the statistic is Gaussian. At delta = 0, `pure.py`
takes its place.

A paced grid also gets an exact test: when the same releases are replayed over other raw data, no time of a release
or of an update may change.

The run is shortened to H <= 3, two features a block, a few releases and short epochs, because a larger
covariance cannot be estimated. It keeps the config's budget, mechanism, trust model and bounds.
"""

import math
from collections.abc import Iterator
from typing import Any
from unittest import mock

import numpy as np
from gymnasium import spaces

from privlsvi.checks.findings import Finding, Transcript, findings
from privlsvi.checks.neighbours import (
    FIRST_EPOCH,
    MAX_EPISODES,
    MAX_HORIZON,
    MAX_RELEASES,
    MAX_UPDATES,
    Pair,
    episode_of,
    feature,
    pairs,
    shortened,
)
from privlsvi.config.resolve import Method
from privlsvi.core.arrays import Floats
from privlsvi.core.seeding import stream
from privlsvi.learners.bonuses import Optimistic
from privlsvi.learners.lsvi import LsviLearner, calibration_of, share_of_targets
from privlsvi.learners.planners import Lsvi
from privlsvi.learners.rules import is_paced
from privlsvi.privacy import trust
from privlsvi.privacy.accounting import OUTCOMES, Calibration
from privlsvi.privacy.batches import BatchPrivatizer
from privlsvi.privacy.privatizer import Privatizer
from privlsvi.privacy.running import GRAM
from privlsvi.privacy.settings import Settings
from privlsvi.privacy.steps import Step, steps_of_episodes
from privlsvi.problem.features import tabular
from privlsvi.problem.matrices import triangle
from privlsvi.problem.task import Task

_BATCHES = 3
_GROUPS = 4  # In a batch.


def identity(method: Method) -> str:
    """Equal for two methods whose audits would be."""
    if method.settings.batched:
        return repr((method.settings.privacy, method.settings.batched.group))
    task, settings = small = shortened(method)
    bounds = task.reward_range, task.ends_early, task.centred, task.mesh, task.features.can_exceed_1
    kinds = type(settings.privacy.mechanism), settings.offline, is_paced(method.settings.rule)
    return repr((bounds, kinds, settings.episodes, settings.privacy, calibration_of(*small).sums))


def audit(method: Method, trials: int) -> list[Finding]:
    """Audit a shortened run, with `trials` runs a history."""
    if method.settings.batched:
        return _of_batches(method.settings, trials)
    small = shortened(method)
    calibration = calibration_of(*small, FIRST_EPOCH)
    first: dict[object, list[Transcript]] = {}  # Most pairs share their first history.
    histories = {}
    for pair in list(pairs(small, calibration)):
        key = (id(pair.episodes[0]), pair.values.tobytes(), pair.silo, pair.cell, pair.unread)
        if key not in first:
            first[key] = list(_observed(small, calibration, pair, 0, trials))
        histories[pair.name] = first[key], list(_observed(small, calibration, pair, 1, trials))
    found = findings(histories, small.settings.privacy)
    if is_paced(method.settings.rule):
        fault = _grid_fault(method, small)
        found.append(Finding("grid", fault or "times follow the releases", None, None, None, None, fault is not None))
    return found


def _observed(small: Method, calibration: Calibration, pair: Pair, history: int, trials: int) -> Iterator[Transcript]:
    """For each seed, what the trust model exposes: the parties' messages, or else the server's releases."""
    messages: list[tuple[str, Floats]] = []

    def wiretap(name: str, message: Floats) -> Floats:
        messages.append((name, message.copy()))
        return message

    with mock.patch.object(trust, "sent", wiretap):
        for seed in range(trials):
            privatizer = Privatizer(*small, calibration, seed)
            releases = list(_releases(privatizer, pair, history, seed))
            if small.settings.privacy.trust == "local":  # Every user's message is alike, so the first cell's will do.
                del messages[len(calibration.sums) * privatizer.points[0] :]
            exposed: dict[str, list[Floats]] = {}
            for kind, sums in messages or releases:
                free = sums.reshape(len(sums), -1)[:, triangle(*sums.shape[1:3])[0]] if kind == GRAM else sums
                exposed.setdefault(kind, []).append(free.ravel())
            if not (messages or calibration.law.is_stable):  # Each cell's noise is its own, and is watched alone.
                exposed = {kind: list(np.diff(each, axis=0, prepend=0)) for kind, each in exposed.items()}
            messages.clear()
            yield Transcript({kind: np.concatenate(each) for kind, each in exposed.items()}, privatizer)


def _releases(privatizer: Privatizer, pair: Pair, history: int, seed: int) -> Iterator[tuple[str, Floats]]:
    """Those of one run. The user in question asks for the most weight."""
    task, settings = privatizer.task, privatizer.settings
    privacy = settings.privacy
    nobody = steps_of_episodes(task, [[]])
    episode = pair.episodes[history]
    start = privatizer.points[pair.cell - 1] if pair.cell else 0
    streams = {name: stream(seed, name) for name in privatizer.calibration.sums} if any(pair.unread) else {}
    places = range(start + pair.silo, settings.episodes, privacy.silos or 1)[: privacy.episodes_per_user]
    most_updates: Any = privacy.max_updates
    for update, point in enumerate(privatizer.points, start=1):
        while privatizer.users < point:
            privatizer.add(
                episode if privatizer.users in places else nobody, lambda h, features: np.full(len(h), np.inf)
            )
        for name in privatizer.calibration.sums:
            if name != OUTCOMES or update - 1 != pair.unread[history]:
                # With a stream for each sum, the two histories draw the same noise whatever their order of releases.
                privatizer.rng = streams.get(name, privatizer.rng)
                yield name, privatizer.release(name)
        if privatizer.calibration.target_mu and update <= (most_updates or MAX_UPDATES):
            share = share_of_targets(update, most_updates)
            value = pair.values[update % len(pair.values)], pair.values.min(), pair.values.max()
            for h in range(task.horizon):
                yield (
                    "targets",
                    privatizer.release_target(share, h, *(value if h + 1 < task.horizon else (None, 0, 0)))[0],
                )


def _grid_fault(full: Method, small: Method) -> str | None:
    """An exact test of a paced grid: its times must follow from the releases alone, and stay within their number."""
    releases = min(full.settings.privacy.max_releases, MAX_RELEASES)
    of_privacy = {"max_releases": releases, "max_updates": None, "weights": "equal"}
    changes = {
        "privacy": small.settings.privacy.model_copy(update=of_privacy),
        "episodes": min(10**12, 10**4 * math.ceil(calibration_of(*small).ridge)),  # Enough to use up the releases.
        "rule": full.settings.rule,
        "planner": Lsvi(bonus=Optimistic(), bonus_scale=1),
    }
    method = Method(small.task, small.settings.model_copy(update=changes))
    for seed in range(10):
        tape: dict[tuple[str, int], Floats] = {}
        first, *others = (_release_times(method, angle, seed, tape) for angle in (0, math.pi / 2, None))
        if len(first) > (most := calibration_of(*method).releases):
            return f"{len(first)} releases on noise for {most}"
        if any(times != first for times in others):
            return "other data under the same releases"
    return None


def _release_times(
    method: Method, angle: float | None, seed: int, tape: dict[tuple[str, int], Floats]
) -> list[tuple[int, int]]:
    """Each with the readings of R and T so far. All users have one feature, or none.

    Releases are recorded on the tape, or replayed if it already has them.
    """
    task = method.task
    learner = LsviLearner(*method, seed, real_parties=False)
    privatizer = learner.privatizer
    release = privatizer.release
    privatizer.release = lambda name: tape.setdefault((name, privatizer.passed), release(name))  # type: ignore[method-assign]
    one = episode_of(task, [feature(method, angle or 0)] * task.horizon, task.reward_range[1], 0)
    times = []
    while (point := privatizer.next_point) is not None:
        users = point - privatizer.users
        learner.add(one._replace(users=users, counts=one.counts * (0 if angle is None else users), paths=None))
        learner.update()
        times.append((point, privatizer.readings))
    return times


def _of_batches(settings: Settings, trials: int) -> list[Finding]:
    """The guarantee holds for any `vectors`, so the worst stands in: too long, and signed by a group's first action."""
    group = settings.batched.group
    episodes = min(settings.privacy.episodes_per_user, MAX_EPISODES)
    privacy = settings.privacy.model_copy(update={"episodes_per_user": episodes})
    batch = _GROUPS * group
    settings = settings.model_copy(update={"privacy": privacy, "episodes": _BATCHES * batch + 1})
    task = Task(MAX_HORIZON, (0.0, 1.0), tabular(1, 2), spaces.Discrete(1))

    def episode(action: int, length: int) -> list[Step]:
        return [(0, action, None, 0.0, 0)] * (length - 1) + [(0, action, None, 0.0, None)]

    def runs(action: int, length: int) -> Iterator[Transcript]:
        # The user in question leads the first groups. Moving any user to another place would flip other vectors.
        users = [episode(int(place % group > 0), 2) for place in range(_BATCHES * batch)]
        users[: episodes * group : group] = [episode(action, length)] * episodes
        batches = [steps_of_episodes(task, users[start : start + batch]) for start in range(0, len(users), batch)]
        for seed in range(trials):
            privatizer = BatchPrivatizer(task, settings, group, 1, seed)
            means = []
            for steps in batches:
                privatizer.announce(batch)
                privatizer.add(steps, lambda episodes: 5.0 - 10 * episodes.actions[::group, :1])
                means.append(privatizer.release())
            yield Transcript({"sums": np.concatenate(means)}, privatizer)

    usual = list(runs(0, 1))
    histories = {"another action": (usual, list(runs(1, 1))), "another length": (usual, list(runs(0, MAX_HORIZON)))}
    return findings(histories, privacy)

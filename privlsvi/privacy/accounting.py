"""From a budget to every noise scale of a run, and from the releases made back to the privacy spent.

docs/privacy.md derives each formula.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from privlsvi.core.errors import InputError
from privlsvi.core.stored import Stored
from privlsvi.privacy.laws import GAUSSIAN, Law, kappa
from privlsvi.privacy.mechanisms import Epochs, Mechanism, process_for
from privlsvi.privacy.running import GRAM, Process, RandomWalk, Sum
from privlsvi.privacy.settings import Privacy, Settings
from privlsvi.problem.task import Task

OUTCOMES = "statistics"  # R and T
CUTS = "cut_users"  # The number of users who wanted more weight than their allowance.
CUTS_SHARE = 0.04  # Of mu^2.
FIRST_EPOCH = 128  # The releases in it. Few runs make more updates.
AHEAD = 8  # A ridge that grows is sized for so many more releases, which is about how many lie between two updates.
FAILURE_PROBABILITY = 0.05  # Of the bound eta.
LOG_HOLDER = "whoever holds the log"
TRUSTED = {
    "central": "the server",
    "federated": "the user's own silo",
    "distributed": "the aggregator, and the cell's other users to add their shares of noise and keep them secret",
    "local": "no one",
}


@dataclass(frozen=True)
class Calibration(Stored):
    """The noise of a run, which is fixed before any data are seen."""

    points: Sequence[int] | None  # The users after which releases are made, unless the grid is paced.
    releases: int  # The most that there can be.
    mechanism: str
    process: Process | None  # None if no noise is added.
    parties: int  # The server's noise is that of so many parties' draws together.
    users_per_draw: int | None  # If it grows with the users, and not with the releases.
    sums: dict[str, Sum]
    target_mu: float  # What the running sums leave for fresh targets; 0 if the statistics are released instead.
    group: float  # By how much a user's several episodes multiply every sensitivity.
    eta: float
    ridge: float  # lambda
    floor: float  # The least eigenvalue of a reference matrix.
    epochs: Process | None = None  # That of R and T, if their cells end at the updates and not on the grid.
    law: Law = GAUSSIAN
    growth: float = 0.0  # If eta and lambda are set anew at each update, the sigma of each further release's noise.

    @property
    def processes(self) -> dict[str, Process]:
        """That of each sum, if noise is added."""
        if self.process is None:
            return {}
        return dict.fromkeys(self.sums, self.process) | ({OUTCOMES: self.epochs} if self.epochs else {})


def calibrate(task: Task, settings: Settings, points: Sequence[int] | None, first_epoch: int | None) -> Calibration:
    """For a grid with these points, or for a paced one. With no `first_epoch`, R and T are read at every point."""
    privacy = settings.privacy
    noisy = privacy.epsilon < math.inf
    law = privacy.law
    is_capped = noisy and law.is_stable
    releases = len(points) if points is not None else privacy.max_releases if is_capped else settings.episodes - 1
    group = law.times(privacy.episodes_per_user) if privacy.trust == "local" else privacy.episodes_per_user
    sums = _sums(task, settings, group)
    budgets = _budgets(task, privacy)
    mechanism, process, parties, users_per_draw = _summed_noise(settings, points, releases if noisy else 0)
    epochs = None
    if process:
        if first_epoch and OUTCOMES in sums and privacy.trust in ("central", "federated"):
            assert isinstance(privacy.mechanism, Mechanism)
            epochs = Epochs(privacy.mechanism, min(first_epoch, releases)) if law.is_stable else process
        for name, each in sums.items():
            own = epochs if epochs and name == OUTCOMES else process
            sigma = law.std * each.sensitivity * own.column_norm(releases) / budgets[name]
            sums[name] = replace(each, sigma=sigma, scale=sigma * math.sqrt(parties) * own.row_norm)
            if not all(1e-150 < size < 1e150 for size in (sigma, sums[name].scale)):  # Their squares must exist too.
                raise InputError(
                    f"privacy.mechanism is {mechanism}, whose norms give the {name} a noise scale of {sigma:g}, "
                    "which no private run can use; rescale its factors to a moderate size."
                )
    calibration = Calibration(
        points=points,
        releases=releases,
        mechanism=mechanism,
        process=process,
        parties=parties,
        users_per_draw=users_per_draw,
        sums=sums,
        target_mu=0.0 if OUTCOMES in sums else budgets[OUTCOMES],
        group=group,
        eta=0.0,
        ridge=0.0,
        floor=0.0,
        epochs=epochs,
        law=law,
        growth=0.0 if law.is_stable or users_per_draw else sums[GRAM].sigma,
    )
    calibration = with_ridge(calibration, settings, 0)
    if privacy.ridge == "shift" and calibration.ridge <= calibration.eta:
        raise InputError(
            f"privacy.lambda is {calibration.ridge:g}; it must be above eta = {calibration.eta:.4g} while "
            "privacy.ridge is shift, or noise could make a matrix indefinite."
        )
    if privacy.add_noise:
        return calibration
    silent = {name: Sum(each.shape, each.sensitivity) for name, each in sums.items()}
    return replace(calibration, process=None, epochs=None, sums=silent)


def with_ridge(calibration: Calibration, settings: Settings, released: int) -> Calibration:
    """With eta, lambda and the floor, for an update after so many releases."""
    privacy = settings.privacy
    gram = calibration.sums[GRAM]
    releases = calibration.releases
    terms = settings.episodes if calibration.users_per_draw else releases
    failure = FAILURE_PROBABILITY
    if calibration.growth:  # The chances of failure, for each number of releases that eta may be sized for, sum to 1.
        releases = terms = min(released + AHEAD, releases)
        failure *= AHEAD / ((released + AHEAD) * (released + AHEAD + 1))
        gram = replace(gram, scale=calibration.growth * math.sqrt(terms))
    eta = matrix_noise_bound(gram, releases, privacy.diagonal, failure, calibration.law, terms) if gram.scale else 0.0
    ridge = getattr(privacy, "lambda") or max(1.0, privacy.lambda_over_eta * eta)
    floor = ridge if privacy.ridge == "floor" else max(ridge - eta, calibration.floor)
    return replace(calibration, eta=eta, ridge=ridge, floor=floor)


def matrix_noise_bound(
    gram: Sum, releases: int, diagonal: bool, failure: float, law: Law = GAUSSIAN, terms: int = 1
) -> float:
    """With probability 1 - failure, no released matrix has noise of a larger norm."""
    matrices, blocks, size, _ = gram.shape
    return gram.scale * law.matrix_bound(terms, releases, matrices * blocks, 0 if diagonal else size, failure)


def matrix_shape(task: Task, settings: Settings) -> tuple[int, int, int, int]:
    blocks = task.actions if settings.privacy.blocks else task.dimension if settings.privacy.diagonal else 1
    return 1 if settings.pool_steps else task.horizon, blocks, task.dimension // blocks, task.dimension // blocks


def outcomes_shape(task: Task, settings: Settings) -> tuple[int, int, int]:
    """R is the first row. T has one for each next state or node, or one for them all, and one for the end."""
    rows = 1 if task.horizon == 1 else max(task.states, 1) + 2
    return 1 if settings.pool_steps else task.horizon, rows, task.dimension


def _sums(task: Task, settings: Settings, group: float) -> dict[str, Sum]:
    of_gram, of_outcomes = settings.privacy.law.sensitivities(task, settings.pool_steps)
    sums = {GRAM: Sum(matrix_shape(task, settings), group * of_gram)}
    if settings.privacy.release == "statistics":
        sums[OUTCOMES] = Sum(outcomes_shape(task, settings), group * of_outcomes)
    if settings.privacy.weighted:
        sums[CUTS] = Sum((1, 1), group)
    return sums


def worst_overlap(task: Task, gram_mu: float, outcomes_mu: float) -> float:
    """The u at which G, whose squared distance is 2 - 2 u^2, and the statistics spend the most together."""
    base, slope = kappa(task)
    return min(1.0, outcomes_mu**2 * slope / (2 * (base + slope) * gram_mu**2))


def joint_mu(task: Task, gram_mu: float, outcomes_mu: float) -> float:
    """What they spend there, from what each would spend alone. No one pair of users is worst for both."""
    base, slope = kappa(task)
    u = worst_overlap(task, gram_mu, outcomes_mu)
    return math.sqrt(gram_mu**2 * (1 - u * u) + outcomes_mu**2 * (base + slope * u) / (base + slope))


def _budgets(task: Task, privacy: Privacy) -> dict[str, float]:
    """Of each sum, in the law's unit. Fresh targets take the share of R and T."""
    law = privacy.law
    budget = law.budget(privacy)
    gram = law.times(privacy.gram_share)
    outcomes = law.times(1 - privacy.gram_share)
    rest = budget * law.times(1 - CUTS_SHARE) if privacy.weighted else budget
    if privacy.joint_sensitivity:
        rest /= joint_mu(task, gram, outcomes)
    return {GRAM: rest * gram, OUTCOMES: rest * outcomes, CUTS: budget * law.times(CUTS_SHARE)}


def _summed_noise(
    settings: Settings, points: Sequence[int] | None, releases: int
) -> tuple[str, Process | None, int, int | None]:
    """A trust model is a law of the noise that reaches the server. These are the fields of `Calibration` for it."""
    privacy = settings.privacy
    if not releases:
        return getattr(privacy.mechanism, "name", "independent"), None, 1, None
    if settings.offline:
        return "gaussian", RandomWalk(1), 1, None
    if not (law := privacy.law).is_stable:  # Each cell, or each user, gets a draw of its own.
        alone = privacy.trust == "local"
        return law.name, RandomWalk(settings.episodes if alone else releases, law), 1, 1 if alone else None
    if privacy.trust == "distributed":
        return "independent", RandomWalk(releases), 1, None
    if privacy.trust == "local":  # On an even grid, a cell's users make one draw, so that the search applies.
        stride = points.step if isinstance(points, range) and points.start == points.step else 1
        return "independent", RandomWalk(settings.episodes / stride), stride, stride
    assert isinstance(privacy.mechanism, Mechanism)
    return privacy.mechanism.name, process_for(privacy.mechanism, releases), privacy.silos or 1, None


def ledger(privacy: Privacy, trusted: str, lines: dict[str, Any], spent: float) -> dict[str, Any]:
    """The form of every ledger. It has a line for each kind of release, which together have `spent` so much."""
    if not privacy.private:
        return {"private": False}
    law = privacy.law
    most = privacy.episodes_per_user
    replaced = "one user's whole episode is" if most == 1 else f"up to {most} whole episodes of one user are"
    budget = law.stated(law.budget(privacy), privacy.delta) | {"epsilon": privacy.epsilon}
    return {
        "private": True,
        "adjacency": f"{replaced} replaced",
        "trust": {"model": privacy.trust, "trusted": trusted},
        **lines,
        **budget,
        "delta": privacy.delta,
        "budget": budget,
        "spent": law.stated(spent, privacy.delta),
    }

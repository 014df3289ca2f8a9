"""From a budget to every noise scale of a run, and from the releases made back to the privacy spent.

docs/privacy.md derives each formula.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from scipy.optimize import brentq
from scipy.special import chdtrc

from privlsvi.core.errors import InputError
from privlsvi.core.stored import Stored
from privlsvi.privacy import gdp
from privlsvi.privacy.mechanisms import Epochs, Mechanism, process_for
from privlsvi.privacy.running import GRAM, Process, RandomWalk, Sum
from privlsvi.privacy.settings import Privacy, Settings
from privlsvi.problem.task import Task

OUTCOMES = "statistics"  # R and T
CUTS = "cut_users"  # The number of users who wanted more weight than their allowance.
CUTS_SHARE = 0.04  # Of mu^2.
FIRST_EPOCH = 128  # The releases in it. Few runs make more updates.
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
    epochs: Epochs | None = None  # The process of R and T, if their cells end at the updates and not on the grid.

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
    releases = len(points) if points is not None else privacy.max_releases if noisy else settings.episodes - 1
    group = math.sqrt(privacy.episodes_per_user) if privacy.trust == "local" else privacy.episodes_per_user
    sums = _sums(task, settings, group)
    mus = _shares_of_mu(task, privacy)
    mechanism, process, parties, users_per_draw = _summed_noise(settings, points, releases if noisy else 0)
    eta = 0.0
    epochs = None
    if process:
        if first_epoch and OUTCOMES in sums and privacy.trust in ("central", "federated"):
            assert isinstance(privacy.mechanism, Mechanism)
            epochs = Epochs(privacy.mechanism, min(first_epoch, releases))
        for name, each in sums.items():
            own = epochs if epochs and name == OUTCOMES else process
            sigma = each.sensitivity * own.column_norm(releases) / mus[name]
            sums[name] = replace(each, sigma=sigma, scale=sigma * math.sqrt(parties) * own.row_norm)
            if not all(1e-150 < size < 1e150 for size in (sigma, sums[name].scale)):  # Their squares must exist too.
                raise InputError(
                    f"privacy.mechanism is {mechanism}, whose norms give the {name} a noise scale of {sigma:g}, "
                    "which no private run can use; rescale its factors to a moderate size."
                )
        eta = matrix_noise_bound(sums[GRAM], releases, privacy.diagonal, FAILURE_PROBABILITY)
    if not privacy.add_noise:
        process = epochs = None
        sums = {name: Sum(each.shape, each.sensitivity) for name, each in sums.items()}
    ridge = getattr(privacy, "lambda") or max(1.0, privacy.lambda_over_eta * eta)
    if privacy.ridge == "shift" and ridge <= eta:
        raise InputError(
            f"privacy.lambda is {ridge:g}; it must be above eta = {eta:.4g} while privacy.ridge is shift, or noise "
            "could make a matrix indefinite."
        )
    floor = ridge if privacy.ridge == "floor" else ridge - eta
    target_mu = 0.0 if OUTCOMES in sums else mus[OUTCOMES]
    return Calibration(
        points=points,
        releases=releases,
        mechanism=mechanism,
        process=process,
        parties=parties,
        users_per_draw=users_per_draw,
        sums=sums,
        target_mu=target_mu,
        group=group,
        eta=eta,
        ridge=ridge,
        floor=floor,
        epochs=epochs,
    )


def matrix_shape(task: Task, settings: Settings) -> tuple[int, int, int, int]:
    blocks = task.actions if settings.privacy.blocks else task.dimension if settings.privacy.diagonal else 1
    return 1 if settings.pool_steps else task.horizon, blocks, task.dimension // blocks, task.dimension // blocks


def outcomes_shape(task: Task, settings: Settings) -> tuple[int, int, int]:
    """R is the first row. T has one for each next state or node, or one for them all, and one for the end."""
    rows = 1 if task.horizon == 1 else max(task.states, 1) + 2
    return 1 if settings.pool_steps else task.horizon, rows, task.dimension


def _sums(task: Task, settings: Settings, group: float) -> dict[str, Sum]:
    # A pooled sum has the root of H times the sensitivity, and the noise, of the H separate ones.
    steps = task.horizon**2 if settings.pool_steps else task.horizon
    sums = {GRAM: Sum(matrix_shape(task, settings), group * math.sqrt(2 * steps))}
    if settings.privacy.release == "statistics":
        sums[OUTCOMES] = Sum(outcomes_shape(task, settings), group * math.sqrt(sum(kappa(task)) * steps))
    if settings.privacy.weighted:
        sums[CUTS] = Sum((1, 1), group)
    return sums


def kappa(task: Task) -> tuple[float, float]:
    """With u = |phi . phi'|, replacing a user moves one step's R and T by at most base + slope u in squared norm."""
    if task.horizon == 1:
        return 0.5, 0.5
    return 2.5, 0.5 if task.aligned else 2.5


def worst_overlap(task: Task, gram_mu: float, outcomes_mu: float) -> float:
    """The u at which G, whose squared distance is 2 - 2 u^2, and the statistics spend the most together."""
    base, slope = kappa(task)
    return min(1.0, outcomes_mu**2 * slope / (2 * (base + slope) * gram_mu**2))


def joint_mu(task: Task, gram_mu: float, outcomes_mu: float) -> float:
    """What they spend there, from what each would spend alone. No one pair of users is worst for both."""
    base, slope = kappa(task)
    u = worst_overlap(task, gram_mu, outcomes_mu)
    return math.sqrt(gram_mu**2 * (1 - u * u) + outcomes_mu**2 * (base + slope * u) / (base + slope))


def _shares_of_mu(task: Task, privacy: Privacy) -> dict[str, float]:
    """Fresh targets take the share of R and T."""
    mu = privacy.gaussian_mu
    gram = math.sqrt(privacy.gram_share)
    outcomes = math.sqrt(1 - privacy.gram_share)
    rest = mu * math.sqrt(1 - CUTS_SHARE) if privacy.weighted else mu
    if privacy.joint_sensitivity:
        rest /= joint_mu(task, gram, outcomes)
    return {GRAM: rest * gram, OUTCOMES: rest * outcomes, CUTS: mu * math.sqrt(CUTS_SHARE)}


def _summed_noise(
    settings: Settings, points: Sequence[int] | None, releases: int
) -> tuple[str, Process | None, int, int | None]:
    """A trust model is a law of the noise that reaches the server. These are the fields of `Calibration` for it."""
    privacy = settings.privacy
    if not releases:
        return getattr(privacy.mechanism, "name", "independent"), None, 1, None
    if settings.offline:
        return "gaussian", RandomWalk(1), 1, None
    if privacy.trust == "distributed":
        return "independent", RandomWalk(releases), 1, None
    if privacy.trust == "local":  # On an even grid, a cell's users make one draw, so that the search applies.
        stride = points.step if isinstance(points, range) and points.start == points.step else 1
        return "independent", RandomWalk(settings.episodes / stride), stride, stride
    assert isinstance(privacy.mechanism, Mechanism)
    return privacy.mechanism.name, process_for(privacy.mechanism, releases), privacy.silos or 1, None


def matrix_noise_bound(gram: Sum, releases: int, diagonal: bool, failure: float) -> float:
    """With probability 1 - failure, no released matrix has noise of a larger norm."""
    matrices, blocks, size, _ = gram.shape
    count = releases * matrices * blocks
    if diagonal:
        return gram.scale * math.sqrt(2 * math.log(2 * count / failure))
    return gram.scale * noise_norm_bound(size, count, failure)


def log_eigenvalue_tail(x: float, dimension: int) -> float:
    """A bound on ln P(lambda_max((Z + Z^T) / 2) > x).

    The top eigenvalue's density at t is exp(-t^2 / 2) E[det(tI - M'); M' < tI] / (sqrt(2) Gamma(d / 2)), where M' has
    size d - 1. By the inequality of the means, the determinant is at most t^(d-1) exp(-tr M' / t), whose mean is
    t^(d-1) exp((d - 1) / (2 t^2)). Integrating from x gives the bound.
    """
    chi_square_tail = float(chdtrc(dimension, x * x))
    if chi_square_tail == 0:
        return math.inf  # Underflow proves nothing.
    return (dimension - 1) / (2 * x * x) + (dimension - 3) / 2 * math.log(2) + math.log(chi_square_tail)


def noise_norm_bound(dimension: int, matrices: int, failure: float) -> float:
    """x such that, but for `failure`, none of `matrices` draws of (Z + Z^T) / 2 has norm above x."""
    log_each = math.log(failure / (2 * matrices))
    concentration = math.sqrt(2 * dimension) + math.sqrt(-2 * log_each)
    if log_eigenvalue_tail(concentration, dimension) >= log_each:
        return concentration
    return brentq(lambda x: log_eigenvalue_tail(x, dimension) - log_each, 0.1, concentration)


def ledger(privacy: Privacy, trusted: str, lines: dict[str, Any], mu: float) -> dict[str, Any]:
    """The form of every ledger. It has a line for each kind of release, and `mu` is what they spent together."""
    if not privacy.private:
        return {"private": False}
    most = privacy.episodes_per_user
    replaced = "one user's whole episode is" if most == 1 else f"up to {most} whole episodes of one user are"
    return {
        "private": True,
        "adjacency": f"{replaced} replaced",
        "trust": {"model": privacy.trust, "trusted": trusted},
        **lines,
        "mu": privacy.gaussian_mu,
        "epsilon": privacy.epsilon,
        "delta": privacy.delta,
        "budget": {"mu": privacy.gaussian_mu, "epsilon": privacy.epsilon},
        "spent": {"mu": mu, "epsilon": gdp.epsilon_of(mu, privacy.delta)},
    }


def line(mechanism: str, releases: int, sensitivity: float, sigma: float) -> dict[str, Any]:
    return {
        "mechanism": mechanism,
        "releases": releases,
        "sensitivity": sensitivity,
        "sigma": sigma,
        "mu": mu_spent(sensitivity, sigma),
    }


def mu_spent(sensitivity: float, sigma: float) -> float:
    if sensitivity == 0:
        return 0.0
    return sensitivity / sigma if sigma else math.inf

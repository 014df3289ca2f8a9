"""Refuses a run that would not fit in memory, with advice that does."""

import math

from privlsvi.arrays import MEMORY_LIMIT
from privlsvi.common.errors import InputError
from privlsvi.mdp.observations import item_type
from privlsvi.mdp.problem import Problem
from privlsvi.privacy.calibration import Calibration
from privlsvi.privacy.history import statistics_shape

MAX_DENSE_DIMENSION = 2048
_MATRIX_COPIES = 48  # Clean, released and reference matrices, their factors, and the noise buffers.
_LIMIT = f"the limit of {MEMORY_LIMIT / 1e9:g} GB"


def most_episodes(problem: Problem) -> int:
    """Without finite states every transition is kept."""
    each = (problem.horizon - 1) * (8 * problem.dimension + item_type(problem.observation_space).itemsize)
    return min(10**12, MEMORY_LIMIT // each) if problem.table is None and each else 10**12


def require_room(calibration: Calibration, real_parties: bool) -> None:
    problem, privacy, scales = calibration.problem, calibration.privacy, calibration.scales
    d, one_hot = problem.dimension, problem.table is not None and problem.table.one_hot
    if calibration.episodes > (most := most_episodes(problem)):
        raise InputError(
            f"episodes is {calibration.episodes:.3g}; with continuous states its transitions need "
            f"{calibration.episodes / max(most, 1) * MEMORY_LIMIT / 1e9:.3g} GB, past {_LIMIT}. "
            f"Use at most {most} episodes."
        )
    matrices = 8 * _MATRIX_COPIES * scales.matrices * (d if privacy.diagonal else d * d)
    if not privacy.diagonal and (matrices > MEMORY_LIMIT or d > MAX_DENSE_DIMENSION):
        fix = "Use `method: lean`, which keeps diagonals alone." if one_hot else "Use fewer features or steps."
        raise InputError(
            f"d = {d} features over H = {problem.horizon} steps would need about {matrices / 1e9:.3g} GB a run; "
            f"the limits are {MEMORY_LIMIT / 1e9:g} GB and d <= {MAX_DENSE_DIMENSION}. {fix}"
        )
    sums, buffers = math.prod(statistics_shape(calibration)), calibration.process.buffers if calibration.process else 0
    noisy = scales.matrices * scales.form.width + calibration.statistics * sums
    party = 8 * (sums + (1 + buffers) * noisy)
    working = 8 * calibration.statistics * 3 * sums
    if party + working > MEMORY_LIMIT:
        fix = "set privacy.release to targets, or " if calibration.statistics and privacy.trust == "central" else ""
        raise InputError(
            f"the sums and noise of {problem.states} states and d = {d} would need about "
            f"{(party + working) / 1e9:.3g} GB, past {_LIMIT}; {fix}use fewer states, steps or releases."
        )
    if real_parties and (needed := (party + 4000) * (privacy.silos or 1)) > MEMORY_LIMIT:
        raise InputError(
            f"privacy.silos is {privacy.silos}; on the step engine each is real, and they would need about "
            f"{needed / 1e9:.3g} GB, past {_LIMIT}. Use another engine, or fewer silos."
        )

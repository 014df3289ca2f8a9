"""Refuses a run that would not fit in memory."""

import math

from privlsvi.arrays import MEMORY_LIMIT
from privlsvi.common.errors import InputError
from privlsvi.common.limits import MAX_DENSE_DIMENSION
from privlsvi.privacy.protocol import ReleaseProtocol
from privlsvi.privacy.statistics import Outcomes
from privlsvi.problem import Problem

_MATRIX_COPIES = 48  # Clean, released and reference matrices, their factors, and the noise buffers.
_LIMIT = f"the limit of {MEMORY_LIMIT / 1e9:g} GB"


class TooLarge(InputError):
    """The message gives the cause. Whoever knows the run's keys adds advice that has been tried."""


def most_episodes(problem: Problem) -> int:
    """With no basis of next states, every transition is kept."""
    each = (problem.horizon - 1) * (8 * problem.dimension + problem.observation_type.itemsize)
    return min(10**12, MEMORY_LIMIT // each) if problem.basis is None and each else 10**12


def require_matrices(problem: Problem, matrices: int, size: int) -> None:
    """Before any is made: for this many matrices, each with blocks of this size on its diagonal."""
    needed = 8 * _MATRIX_COPIES * matrices * problem.dimension * size
    if size > 1 and (needed > MEMORY_LIMIT or size > MAX_DENSE_DIMENSION):
        raise TooLarge(
            f"d = {problem.dimension} features over H = {problem.horizon} steps would need about {needed / 1e9:.3g} GB "
            f"a run; the limits are {MEMORY_LIMIT / 1e9:g} GB and d <= {MAX_DENSE_DIMENSION}."
        )


def require_room(protocol: ReleaseProtocol, real_parties: bool) -> None:
    problem = protocol.problem
    calibration = protocol.calibration
    scales = protocol.scales
    most = most_episodes(problem)
    if protocol.episodes > most:
        raise InputError(
            f"episodes is {protocol.episodes:.3g}; with continuous states its transitions need "
            f"{protocol.episodes / max(most, 1) * MEMORY_LIMIT / 1e9:.3g} GB, past {_LIMIT}. "
            f"Use at most {most} episodes, or give the environment a mesh."
        )
    sums = scales.matrix_count * (problem.states + 2 if problem.horizon > 1 else 1) * problem.dimension
    outcomes = calibration.sums.get(Outcomes.name)
    released = math.prod(outcomes.statistic.shape) if outcomes else 0
    buffers = calibration.added_noise.process.buffers if calibration.added_noise else 0
    party = 8 * (sums + (1 + buffers) * (scales.matrix_count * scales.layout.width + released))
    needed = party + 8 * 3 * released
    if needed > MEMORY_LIMIT:
        raise TooLarge(
            f"the sums and noise of {problem.states} states and d = {problem.dimension} would need about "
            f"{needed / 1e9:.3g} GB, past {_LIMIT}."
        )
    needed = (party + 4000) * calibration.trust.holders
    if real_parties and needed > MEMORY_LIMIT:
        raise InputError(
            f"privacy.silos is {calibration.trust.holders}; on the step engine each is real, and they would need about "
            f"{needed / 1e9:.3g} GB, past {_LIMIT}. Use another engine, or fewer silos."
        )

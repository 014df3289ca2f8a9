"""Refuses a run that would not fit in memory, with advice that does."""

import math

from privlsvi.arrays import MEMORY_LIMIT
from privlsvi.common.errors import InputError
from privlsvi.common.limits import MAX_DENSE_DIMENSION
from privlsvi.privacy.protocol import ReleaseProtocol
from privlsvi.privacy.statistics import Outcomes
from privlsvi.problem import Problem

_MATRIX_COPIES = 48  # Clean, released and reference matrices, their factors, and the noise buffers.
_LIMIT = f"the limit of {MEMORY_LIMIT / 1e9:g} GB"


def most_episodes(problem: Problem) -> int:
    """With no basis of next states, every transition is kept."""
    each = (problem.horizon - 1) * (8 * problem.dimension + problem.observation_type.itemsize)
    return min(10**12, MEMORY_LIMIT // each) if problem.basis is None and each else 10**12


def require_matrices(problem: Problem, matrices: int, size: int) -> None:
    """Before any is made: for this many matrices, each with blocks of this size on its diagonal."""
    d = problem.dimension
    if size > 1 and ((needed := 8 * _MATRIX_COPIES * matrices * d * size) > MEMORY_LIMIT or size > MAX_DENSE_DIMENSION):
        fix = "Use `method: lean`, which keeps diagonals alone." if problem.one_hot else "Use fewer features or steps."
        raise InputError(
            f"d = {d} features over H = {problem.horizon} steps would need about {needed / 1e9:.3g} GB a run; "
            f"the limits are {MEMORY_LIMIT / 1e9:g} GB and d <= {MAX_DENSE_DIMENSION}. {fix}"
        )


def require_room(protocol: ReleaseProtocol, real_parties: bool) -> None:
    problem = protocol.problem
    calibration = protocol.calibration
    scales = protocol.scales
    if protocol.episodes > (most := most_episodes(problem)):
        raise InputError(
            f"episodes is {protocol.episodes:.3g}; with continuous states its transitions need "
            f"{protocol.episodes / max(most, 1) * MEMORY_LIMIT / 1e9:.3g} GB, past {_LIMIT}. "
            f"Use at most {most} episodes, or give the environment a mesh."
        )
    sums = scales.matrix_count * (problem.states + 2 if problem.horizon > 1 else 1) * problem.dimension
    released = math.prod(each.statistic.shape) if (each := calibration.sums.get(Outcomes.name)) else 0
    buffers = calibration.added_noise.process.buffers if calibration.added_noise else 0
    party = 8 * (sums + (1 + buffers) * (scales.matrix_count * scales.layout.width + released))
    if (needed := party + 8 * 3 * released) > MEMORY_LIMIT:
        fix = "set privacy.release to targets, or " if released and calibration.trust.name == "central" else ""
        raise InputError(
            f"the sums and noise of {problem.states} states and d = {problem.dimension} would need about "
            f"{needed / 1e9:.3g} GB, past {_LIMIT}; {fix}use fewer states, steps or releases."
        )
    if real_parties and (needed := (party + 4000) * calibration.trust.holders) > MEMORY_LIMIT:
        raise InputError(
            f"privacy.silos is {calibration.trust.holders}; on the step engine each is real, and they would need about "
            f"{needed / 1e9:.3g} GB, past {_LIMIT}. Use another engine, or fewer silos."
        )

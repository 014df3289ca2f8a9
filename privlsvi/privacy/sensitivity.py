"""How far replacing one user can move one step's sums. docs/privacy.md derives each bound."""

from privlsvi.mdp.problem import Problem

# With u = |phi . phi'|, the matrix moves by at most 2 - 2 u^2 in squared norm, and (T, R) by base + slope u.
_BANDIT, _NEVER_OPPOSED, _SIGNED = (0.5, 0.5), (2.5, 0.5), (2.5, 2.5)


def _line(problem: Problem) -> tuple[float, float]:
    if problem.horizon == 1:
        return _BANDIT
    return _NEVER_OPPOSED if problem.table is not None and problem.table.never_opposed else _SIGNED


def kappa(problem: Problem) -> float:
    """The squared sensitivity of (T, R): 1, 3 or 5."""
    return sum(_line(problem))


def worst_overlap(problem: Problem, matrix_weight: float, statistics_weight: float) -> float:
    """The u at which the weighted sum of the two squared distances is largest."""
    return min(1.0, statistics_weight * _line(problem)[1] / (4 * matrix_weight))


def joint(problem: Problem, matrix_weight: float, statistics_weight: float) -> float:
    """That largest sum. No one pair of users is worst for both kinds of release."""
    (base, slope), u = _line(problem), worst_overlap(problem, matrix_weight, statistics_weight)
    return matrix_weight * (2 - 2 * u * u) + statistics_weight * (base + slope * u)

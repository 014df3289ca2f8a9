"""From the learners' released sums to a policy. None of the model's figures is reported."""

import math
from typing import NamedTuple

import numpy as np

from privlsvi.config.resolve import Method, values_of
from privlsvi.core.arrays import Floats
from privlsvi.learners.bonuses import regressions
from privlsvi.learners.release import planned_once
from privlsvi.learners.shrinkage import BestMean, mean_features, posterior
from privlsvi.privacy.accounting import OUTCOMES, Calibration
from privlsvi.privacy.running import GRAM
from privlsvi.problem.linear import CentredColumns
from privlsvi.problem.matrices import Vectors, floored, written_out
from privlsvi.problem.policy import Policy
from privlsvi.problem.task import Task

TIE_SEED = 0  # Ties are broken in public, so that the policy depends on the releases alone.


class Model(NamedTuple):
    policy: Policy
    best_action: int  # To take always.
    mean_reward: float  # Of the log. Like the next, it only centres what the held-out users add.
    mean_return: float


def always(task: Task, action: int) -> Policy:
    if task.table is not None:
        return Policy(np.full((task.horizon, task.states), action)).fitted(task, "the model")
    assert isinstance(task.features.source, CentredColumns)
    theta = np.zeros((task.actions, task.features.source.length))
    theta[action, 0] = 1  # On the constant.
    return Policy(choose=BestMean(theta, None), weights=theta.reshape(1, -1)).fitted(task, "the model")


def linear_model(
    method: Method, calibration: Calibration, matrices: Floats, statistics: Floats, shrinks: bool
) -> Model:
    """At H = 1 with no mesh. Unless it `shrinks`, the policy is that of the planner which the user's keys describe."""
    task, settings = method
    assert isinstance(task.features.source, CentredColumns)
    c, size, each = task.features.source.constant, task.features.source.length, np.arange(task.actions)
    grams = matrices[0]
    if len(grams) != task.actions:
        grams = written_out(matrices).reshape(task.actions, size, task.actions, size)[each, :, each]
    sigmas = calibration.sums[GRAM].sigma, calibration.sums[OUTCOMES].sigma
    found = posterior(grams, statistics.reshape(task.actions, size), *sigmas, c)
    if shrinks:
        function = BestMean.of(found, values_of(settings)["agent.pessimism"])
        policy = Policy(choose=function, weights=found.theta.reshape(1, -1)).fitted(task, "the model")
    else:
        policy = planned_once(task, settings, calibration, matrices, statistics, TIE_SEED)
    mean = float(_rewards(task, found.mean))
    return Model(policy, int(np.argmax(found.theta @ mean_features(grams, c))), mean, mean)


def table_model(
    method: Method, calibration: Calibration, matrices: Floats, statistics: Floats, rows: float, whole_states: int
) -> Model:
    """Where each step's features are weights that sum to 1. About so many `rows` are in the sums.

    A state with a blank, of which the release shows no user, gets the best single action.
    """
    task, settings = method
    assert task.table is not None
    visits = _visits(matrices)
    mean = float(np.clip(statistics[:, 0].sum() / max(rows, 1), -0.5, 0.5))
    covariances = floored(matrices + calibration.ridge * np.eye(matrices.shape[-1]), calibration.floor)
    fits = regressions(covariances, calibration.ridge, 3)
    residuals = statistics[:, 0] - mean * visits
    weights = np.array([fit.weights(each).ravel() for fit, each in zip(fits, residuals, strict=True)])

    values = np.zeros((task.actions, task.states))
    for h in reversed(range(task.horizon)):
        index = min(h, len(fits) - 1)
        for action in range(task.actions):
            features = task.table[:, action]
            following = values[action] @ statistics[index, 1:-1] if h + 1 < task.horizon else np.zeros(task.dimension)
            later = _times(features, fits[index].weights(following).ravel())
            values[action] = _rewards(task, mean + _times(features, weights[index]))
            values[action] += later.clip(*task.value_range(task.horizon - h - 1))
    starts = np.maximum(sum(_times(task.table[:, action], visits[0]) for action in range(task.actions)), 1e-9)
    mean_reward = float(_rewards(task, mean))
    mean_return = mean_reward * float(np.clip(rows / settings.episodes, 1, task.horizon))
    policy = planned_once(task, settings, calibration, matrices, statistics, TIE_SEED)
    best = int(np.argmax(values @ starts))
    if task.finite and policy.actions is not None:
        users = visits.reshape(len(visits), task.states, task.actions).sum(axis=-1)
        unseen = users < 3 * calibration.sums[GRAM].sigma * math.sqrt(task.actions)
        policy.actions = np.where(unseen & (np.arange(task.states) >= whole_states), best, policy.actions)
    return Model(policy, best, mean_reward, mean_return)


def with_cut_rows(matrices: Floats, statistics: Floats, calibration: Calibration, weights: Floats) -> Floats:
    """T~, with the known successors scaled up to the chance of going on, since a cut row adds none.

    A pair with too few successors to tell takes `weights`, the factors of all pairs together at each step.
    """
    visits = _visits(matrices)
    known = statistics[:, 1:-1].sum(axis=1)
    sigma = max(calibration.sums[GRAM].sigma, calibration.sums[OUTCOMES].sigma)
    enough = known > 10 * sigma * math.sqrt(statistics.shape[1] + matrices.shape[-1])
    usual = (np.append(weights, 1) if len(matrices) > 1 else weights.mean(keepdims=True))[:, None]
    factors = np.where(enough & (usual > 1), (visits - statistics[:, -1]) / np.where(enough, known, 1), usual)
    scaled = statistics.copy()
    scaled[:, 1:-1] *= np.maximum(factors, 1)[:, None]
    return scaled


def _visits(matrices: Floats) -> Floats:
    """The sum of the features, (H or 1, d). Each sums to 1, so this is the sum of each row of G."""
    return matrices.sum(axis=-1).reshape(len(matrices), -1)


def _times(features: Vectors, weights: Floats) -> Floats:
    return np.einsum("nk,kn->n", features.rows, weights[features.places])


def _rewards(task: Task, scaled: Floats | float) -> Floats:
    middle, width = task.reward_frame
    return np.clip(middle + width * np.asarray(scaled), *task.reward_range)

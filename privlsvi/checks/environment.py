"""Checks an environment against Gymnasium's API, its own declarations, and linearity."""

import warnings
from dataclasses import dataclass
from typing import Any

import gymnasium
import numpy as np
from gymnasium.utils.env_checker import check_env

from privlsvi.core.errors import InputError, describe
from privlsvi.learners.rules import Rule
from privlsvi.mdp.agreement import disagreement
from privlsvi.mdp.base import LinearMDP, task_of
from privlsvi.mdp.dense import distributions
from privlsvi.mdp.gymnasium.plain import declared_mdp
from privlsvi.mdp.model import Model, held
from privlsvi.problem.observations import as_batch
from privlsvi.problem.task import Task, as_reward, require_no_mask, require_rewards
from privlsvi.sim.monotone import require_monotone

_STEPS = 2000


@dataclass(frozen=True)
class Linearity:
    """The largest errors of the least-squares linear model; None where the true model is not known."""

    reward_error: float | None
    transition_error: float | None  # In L1 distance.


def check(env: gymnasium.Env[Any, Any], rule: Rule | None = None) -> Linearity:
    """Say how far from linear `env` is.

    Raises InputError if it breaks the API or its declared bounds, or if `rule` falsely claims to be monotone.
    """
    mdp = declared_mdp(env)
    if rule is not None:
        require_monotone(rule, task_of(mdp).dimension)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            check_env(mdp, skip_render_check=True)
    except InputError:
        raise
    except Exception as error:
        raise InputError(f"Gymnasium's checker rejects the environment: {describe(error)}") from error
    _play(mdp)
    model = mdp.model
    task = task_of(mdp).conditioned()  # A fit to the features as typed could lose its digits.
    if model is None or task.table is None:
        return Linearity(None, None)
    distributions("probabilities", held(model.probabilities))
    distributions("start", model.start)
    if found := disagreement(model, lambda seed: mdp.reset(seed=seed)[0], mdp.step, task.stationary):
        raise InputError(f"the environment's steps disagree with its model: {found}; make them agree.")
    return _linearity(model, task)


def _play(env: LinearMDP) -> None:
    """Random play, with every bound checked."""
    task = task_of(env)
    rng = np.random.default_rng(0)
    h = 0
    observation, info = env.reset(seed=0)
    for action in rng.integers(task.actions, size=_STEPS).tolist():
        require_no_mask(info)
        task.features(as_batch(task.observation_space, observation))
        observation, reward, terminated, truncated, info = env.step(action)
        require_rewards(np.array([as_reward(reward)]), task.reward_range)
        done = terminated or truncated or h + 1 == env.horizon
        if done and h + 1 < env.horizon and not task.ends_early:
            raise InputError(f"an episode ended at step {h}, but the environment declares ends_early=False.")
        h, (observation, info) = (0, env.reset()) if done else (h + 1, (observation, info))


def _linearity(model: Model, task: Task) -> Linearity:
    table = task.table
    assert table is not None
    if task.one_hot and table.rows.all() and np.unique(table.starts).size == table.starts.size:
        return Linearity(0.0, 0.0)  # Each pair has a feature of its own, so any model is linear in them.
    features = table.dense(task.dimension).reshape(-1, task.dimension)
    inverse = np.linalg.pinv(features)
    pairs = np.arange(len(features))[:, None]
    reward_error = transition_error = 0.0
    for h, step in enumerate(model.probabilities):
        probabilities = step.reshape(len(features), -1)
        truth = np.zeros((len(features), model.states + 2))  # The next states, the end, the reward.
        successors = np.where(model.ends[h], model.states, model.next_states[h]).reshape(probabilities.shape)
        np.add.at(truth, (pairs, successors), probabilities)
        truth[:, -1] = np.vecdot(probabilities, model.rewards[h].reshape(probabilities.shape))
        errors = np.abs(truth - features @ (inverse @ truth))
        reward_error = max(reward_error, float(errors[:, -1].max()))
        if h + 1 < len(model.probabilities):  # Where the last step leads does not matter.
            transition_error = max(transition_error, float(errors[:, :-1].sum(axis=1).max()))
    return Linearity(reward_error, transition_error)

"""One run, on the engine that suits it."""

import secrets
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, Unpack

import gymnasium
import numpy as np

from privlsvi.arrays import BLOCK_ENTRIES
from privlsvi.common.errors import InputError, suggest, warn
from privlsvi.common.seeding import checked_seed, stream
from privlsvi.common.settings import as_word
from privlsvi.config.resolving import Options, resolve
from privlsvi.engines.chain import Chain
from privlsvi.engines.counts import CountingChain, short_length
from privlsvi.engines.evaluation import DEFAULT_EPISODES, Evaluation, played_value, stepped_value
from privlsvi.engines.fast import run_batches
from privlsvi.engines.recorder import Recorder
from privlsvi.engines.sampled import ArraySampler
from privlsvi.engines.step import run_steps
from privlsvi.learning import Method, Sampler
from privlsvi.mdp.base import LinearMDP, SampledMDP, problem_of, unwrap
from privlsvi.mdp.gymnasium.wrappers import time_limit, unknown_wrappers
from privlsvi.policies.policy import Policy
from privlsvi.storage.record import Run

ENGINES = ("auto", "step", "batch", "leap")


def choose_engine(engine: str, env: LinearMDP, method: Method) -> str:
    """The engine to use: the one asked for if it can run `env`, or for `auto` the fastest."""
    engine = as_word(engine)
    if engine not in ENGINES:
        raise InputError(f"engine is {engine!r}, which is not known; {suggest(engine, ENGINES)}")
    if engine == "leap" and env.model and method.needs_paths:
        raise InputError(f"engine is leap, which draws counts, but {method.needs_paths}; use batch.")
    has = {"step": True, "batch": env.model or isinstance(env, SampledMDP), "leap": env.model}
    possible = [name for name in has if has[name]]
    if engine == "auto":
        engine = _fastest(env, method)
    if engine not in possible:
        raise InputError(f"engine is {engine!r}, which this environment lacks; use {' or '.join(possible)}.")
    method.require_room(real_parties=engine == "step")
    return engine


def _fastest(env: LinearMDP, method: Method) -> str:
    if method.suits_step or (isinstance(env, SampledMDP) and not env.batch_by_default):
        return "step"
    if env.model is None:
        return "batch" if isinstance(env, SampledMDP) else "step"
    short = method.episodes <= short_length(env.model.states, env.model.ends.shape[-1])
    return "batch" if short or method.needs_paths else "leap"


def _sampler(env: LinearMDP, engine: str, method: Method, rng: np.random.Generator, policy: Policy) -> Sampler:
    if isinstance(env, SampledMDP):
        return ArraySampler(method, env, policy, rng)
    table = method.problem.table
    if env.model is None or table is None or policy.actions is None:
        raise InputError(f"the {engine} engine needs a FiniteMDP or a SampledMDP.")
    chain = CountingChain if engine == "leap" else Chain
    return chain(env.model, table, policy.actions, rng)


def run_method(
    env: LinearMDP,
    method: Method,
    seed: int,
    engine: str,
    evaluation: int | None,
    progress: Callable[[int], None],
) -> Run:
    """One seed of a resolved method, on an engine that `choose_engine` gave."""
    learner = method.build_simulated(seed, real_parties=engine == "step")
    recorder = Recorder(env, learner, progress)
    # Once glibc has freed one large block, it keeps the memory of smaller ones instead of returning it to the
    # system after every stretch. That saves a third of the time of the array tests.
    np.empty(BLOCK_ENTRIES)
    rng = stream(seed, "episodes")
    if engine == "step":
        run_steps(env, learner, recorder, int(rng.integers(2**63)))
    else:
        run_batches(learner, recorder, partial(_sampler, env, engine, method, rng))
    run = recorder.result(seed, engine)

    if evaluation is None:
        evaluation = DEFAULT_EPISODES if run.gaps is None else 0
    if not evaluation:
        return run
    policy = learner.policy
    rng = stream(seed, "evaluation")
    if engine == "step":
        value = stepped_value(env, method.problem, policy, evaluation, rng)
    else:
        value = played_value(_sampler(env, engine, method, rng, policy), evaluation)
    return replace(run, policy=policy, played_value=value)


def simulate(
    env: gymnasium.Env[Any, Any],
    *,
    seed: int | None = 0,
    engine: str = "auto",
    evaluation: int | None = None,
    progress: Callable[[int], None] | None = None,
    **options: Unpack[Options],
) -> Run:
    """Run an `Agent` on `env`, without its wrappers. `progress` is called with the episodes played so far.

    A seed of None draws one, which the result records. `evaluation` plays the last policy for that many further
    episodes; by default 1,000 if regret is unknown, and else none.
    """
    mdp = unwrap(env)
    method = resolve(problem_of(mdp), options)
    evaluation = Evaluation(evaluation=evaluation).evaluation
    lost = unknown_wrappers(env)
    if time_limit(env) < mdp.horizon:
        lost.append("TimeLimit")
    if lost:
        warn(
            f"simulate runs the environment without its wrappers, so {', '.join(lost)} has no effect; "
            "use an Agent to keep it."
        )
    seed = secrets.randbits(63) if seed is None else checked_seed(seed)
    engine = choose_engine(engine, mdp, method)
    return run_method(mdp, method, seed, engine, evaluation, progress or (lambda played: None))

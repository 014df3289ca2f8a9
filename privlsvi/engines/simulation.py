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
from privlsvi.common.seeding import PlayStreams, checked_seed
from privlsvi.common.settings import as_word
from privlsvi.config.methods import Options, resolve
from privlsvi.engines.chain import Chain
from privlsvi.engines.counts import CountingChain, short_length
from privlsvi.engines.evaluation import DEFAULT_EPISODES, Evaluation, played_value, stepped_value
from privlsvi.engines.fast import run_batches
from privlsvi.engines.recorder import Recorder
from privlsvi.engines.sampled import ArraySampler
from privlsvi.engines.step import run_steps
from privlsvi.learning import Method, Sampler
from privlsvi.mdp.base import LinearMDP, SampledMDP, obstacle_to_batches, problem_of, warn_before_learning
from privlsvi.mdp.gymnasium.plain import declared_mdp
from privlsvi.mdp.gymnasium.wrappers import time_limit, unknown_wrappers
from privlsvi.policies.policy import Policy
from privlsvi.policies.tables import ActionTable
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
    chosen = _fastest(env, method) if engine == "auto" else engine
    obstacle = obstacle_to_batches(env) if chosen == "batch" else None
    if obstacle and engine == "batch":
        raise InputError(f"engine is batch, but {obstacle}; use the step engine.")
    if obstacle:
        warn(f"{obstacle}, so the slower step engine is used.")
    engine = "step" if obstacle else chosen
    if engine not in possible:
        raise InputError(f"engine is {engine!r}, which this environment lacks; use {' or '.join(possible)}.")
    method.in_simulator(env.model).require_room(real_parties=engine == "step")
    warn_before_learning(env)
    return engine


def _fastest(env: LinearMDP, method: Method) -> str:
    if method.suits_step or (isinstance(env, SampledMDP) and not env.batch_by_default):
        return "step"
    if env.model is None:
        return "batch" if isinstance(env, SampledMDP) else "step"
    short = method.episodes <= short_length(env.model.states, env.model.ends.shape[-1])
    return "batch" if short or method.needs_paths else "leap"


def _sampler(env: LinearMDP, engine: str, method: Method, streams: PlayStreams, policy: Policy) -> Sampler:
    if isinstance(env, SampledMDP):
        return ArraySampler(method, env, policy, streams)
    table = method.problem.table
    if env.model is None or table is None or not isinstance(policy.representation, ActionTable):
        raise InputError(f"the {engine} engine needs a FiniteMDP or a SampledMDP.")
    chain = CountingChain if engine == "leap" else Chain
    return chain(env.model, table, policy.representation, streams.episodes)


def run_method(
    env: LinearMDP,
    method: Method,
    seed: int,
    engine: str,
    evaluation: int | None,
    progress: Callable[[int], None],
) -> Run:
    """One seed of a resolved method, on an engine that `choose_engine` gave."""
    learner = method.in_simulator(env.model).build_simulated(seed, real_parties=engine == "step")
    recorder = Recorder(env, learner, progress)
    # Once glibc has freed one large block, it keeps the memory of smaller ones instead of returning it to the
    # system after every stretch. That saves a third of the time of the array tests.
    np.empty(BLOCK_ENTRIES)
    streams = PlayStreams.of(seed, "episodes")
    if engine == "step":
        run_steps(env, learner, recorder, int(streams.episodes.integers(2**63)), streams.actions)
    else:
        run_batches(learner, recorder, partial(_sampler, env, engine, method, streams))
    return _evaluated(recorder.result(seed, engine), env, method, learner.policy, evaluation)


def _evaluated(run: Run, env: LinearMDP, method: Method, policy: Policy, evaluation: int | None) -> Run:
    """The run with the return of its last policy, and of that policy's most likely actions."""

    def played(policy: Policy, by_default: int) -> float | None:
        episodes = by_default if evaluation is None else evaluation
        streams = PlayStreams.of(run.seed, "evaluation")
        if not episodes:
            return None
        if run.engine == "step":
            return stepped_value(env, method.problem, policy, episodes, streams)
        return played_value(_sampler(env, run.engine, method, streams, policy), episodes)

    run = replace(run, policy=policy, played_value=played(policy, DEFAULT_EPISODES if run.gaps is None else 0))
    if not run.randomised:
        return run
    greedy = policy.greedy()
    value = env.policy_value(greedy)
    return replace(run, policy=policy, most_likely_value=played(greedy, DEFAULT_EPISODES) if value is None else value)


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
    mdp = declared_mdp(env)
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

"""One run, on the engine that suits it."""

import secrets
from collections.abc import Callable
from dataclasses import replace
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
from privlsvi.learning import Sampler
from privlsvi.lsvi.learner import Learner
from privlsvi.lsvi.method import Algorithm
from privlsvi.mdp.base import LinearMDP, SampledMDP, problem_of, unwrap
from privlsvi.mdp.gymnasium.wrappers import time_limit, unknown_wrappers
from privlsvi.policies.policy import Policy
from privlsvi.privacy.memory import require_room
from privlsvi.privacy.privatizer import Privatizer
from privlsvi.privacy.protocol import ReleaseProtocol
from privlsvi.storage.record import Run

ENGINES = ("auto", "step", "batch", "leap")


def choose_engine(engine: str, env: LinearMDP, algorithm: Algorithm) -> str:
    """The engine to use: the one asked for if it can run `env`, or for `auto` the fastest."""
    possible, engine = ["step"], as_word(engine)
    if env.model is not None:
        possible += ["batch"] if algorithm.weighting else ["batch", "leap"]
    elif isinstance(env, SampledMDP):
        possible += ["batch"]
    if engine not in ENGINES:
        raise InputError(f"engine is {engine!r}, which is not known; {suggest(engine, ENGINES)}")
    if algorithm.weighting and engine == "leap" and env.model:
        raise InputError("engine is leap, which draws counts, but weights follow each user's path; use batch.")
    if engine == "auto":
        short = env.model and algorithm.protocol.episodes <= short_length(env.model.states, env.model.ends.shape[-1])
        steps = algorithm.rule.suits_step or (isinstance(env, SampledMDP) and not env.batch_by_default)
        engine = "step" if steps else "batch" if short else possible[-1]
    if engine not in possible:
        raise InputError(f"engine is {engine!r}, which this environment lacks; use {' or '.join(possible)}.")
    require_room(algorithm.protocol, real_parties=engine == "step")
    return engine


def _sampler(
    env: LinearMDP, engine: str, protocol: ReleaseProtocol, policy: Policy, rng: np.random.Generator
) -> Sampler:
    if isinstance(env, SampledMDP):
        return ArraySampler(protocol, env, policy, rng)
    if env.model is None or protocol.problem.table is None or policy.actions is None:
        raise InputError(f"the {engine} engine needs a FiniteMDP or a SampledMDP.")
    chain = CountingChain if engine == "leap" else Chain
    return chain(env.model, protocol.problem.table, policy.actions, rng)


def run_algorithm(
    env: LinearMDP,
    algorithm: Algorithm,
    seed: int,
    engine: str,
    evaluation: int | None,
    progress: Callable[[int], None],
) -> Run:
    """One seed of a resolved algorithm, on an engine that `choose_engine` gave."""
    protocol, rng = algorithm.protocol, stream(seed, "episodes")
    learner = Learner(algorithm, Privatizer(protocol, seed, real_parties=engine == "step"), seed).start()
    recorder = Recorder(env, learner, progress)
    # Once glibc has freed one large block, it keeps the memory of smaller ones instead of returning it to the
    # system after every stretch. That saves a third of the time of the array tests.
    np.empty(BLOCK_ENTRIES)
    if engine == "step":
        run_steps(env, learner, recorder, protocol.episodes, int(rng.integers(2**63)))
    else:
        run_batches(learner, recorder, lambda policy: _sampler(env, engine, protocol, policy, rng))
    run, policy, rng = recorder.result(seed, engine), learner.policy, stream(seed, "evaluation")
    if not (count := DEFAULT_EPISODES * (run.gaps is None) if evaluation is None else evaluation):
        return run
    sampler = None if engine == "step" else _sampler(env, engine, protocol, policy, rng)
    value = played_value(sampler, count) if sampler else stepped_value(env, protocol.problem, policy, count, rng)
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
    algorithm = resolve(problem_of(mdp), options)
    evaluation = Evaluation(evaluation=evaluation).evaluation
    limited = "TimeLimit" * (time_limit(env) < mdp.horizon)
    if unknown := ", ".join(filter(None, [unknown_wrappers(env), limited])):
        warn(
            f"simulate runs the environment without its wrappers, so {unknown} has no effect; use an Agent to keep it."
        )
    seed = secrets.randbits(63) if seed is None else checked_seed(seed)
    return run_algorithm(
        mdp, algorithm, seed, choose_engine(engine, mdp, algorithm), evaluation, progress or (lambda played: None)
    )

"""One run: draw users under the policy, give them to the learner, and let it update."""

import secrets
from collections.abc import Callable
from dataclasses import replace
from typing import Annotated, Any, Unpack

import gymnasium
import numpy as np
from pydantic import Field

from privlsvi.config.forecast import untrained
from privlsvi.config.keys import Options, from_keywords
from privlsvi.config.refusals import require_room
from privlsvi.config.resolve import Method, resolve
from privlsvi.core.arrays import BLOCK_ENTRIES
from privlsvi.core.errors import InputError, suggest, warn
from privlsvi.core.parts import Section, Whole, as_word
from privlsvi.core.seeding import checked_seed, stream
from privlsvi.core.userfiles import is_ours
from privlsvi.learners.batched import BatchedLearner
from privlsvi.learners.lsvi import LsviLearner
from privlsvi.learners.offline import OfflineLearner, behaviour
from privlsvi.learners.rules import EveryEpisode, is_paced
from privlsvi.mdp.base import LinearMDP, SampledMDP, obstacle_to_batches, task_of
from privlsvi.mdp.finite import require_own_model
from privlsvi.mdp.gymnasium.plain import declared_mdp
from privlsvi.mdp.gymnasium.wrappers import time_limit, unknown_wrappers
from privlsvi.privacy.settings import Settings
from privlsvi.problem.policy import Policy
from privlsvi.sim.chain import ChainEngine, short_length
from privlsvi.sim.draws import ArrayEngine, Batch, Engine, StepEngine
from privlsvi.sim.lookahead import Lookahead
from privlsvi.sim.monotone import require_monotone
from privlsvi.sim.recorder import Learner, Recorder, expected_return, total_return
from privlsvi.sim.run import Run
from privlsvi.sim.search import Search, can_search

ENGINES = ("auto", "step", "batch", "leap")
EVALUATION_EPISODES = 1000


class Evaluation(Section):
    evaluation: Annotated[Whole, Field(ge=0, le=10**7)] | None


def simulate(
    env: gymnasium.Env[Any, Any],
    *,
    seed: int | None = 0,
    engine: str = "auto",
    evaluation: int | None = None,
    progress: Callable[[int], None] | None = None,
    **options: Unpack[Options],
) -> Run:
    """Run an `Agent` on `env`. `progress` is called with the episodes played so far.

    A seed of None draws one, which the result records. `evaluation` plays the last policy for that many further
    episodes; by default 1,000 if regret is unknown, and else none.
    """
    mdp = declared_mdp(env)
    method = resolve(task_of(mdp), from_keywords(options))
    evaluation = Evaluation(evaluation=evaluation).evaluation
    lost = unknown_wrappers(env)
    if time_limit(env) < mdp.horizon:
        lost.append("TimeLimit")
    if lost:
        raise InputError(
            f"simulate runs the environment without its wrappers, so {', '.join(lost)} would have no effect; pass "
            "env.unwrapped if that is meant, or use an Agent, which plays the wrapped environment."
        )
    seed = secrets.randbits(63) if seed is None else checked_seed(seed)
    run = run_method(mdp, method, seed, choose_engine(engine, mdp, method), evaluation, progress)
    if not run.updates:
        warn(untrained(*method, run.nonprivate_diagnostics.final_growth))
    return run


def run_method(
    env: LinearMDP,
    method: Method,
    seed: int,
    engine_name: str,
    evaluation: int | None,
    progress: Callable[[int], None] | None,
) -> Run:
    """One seed, on an engine that `choose_engine` gave."""
    # Once glibc has freed one large block, it keeps the memory of smaller ones instead of returning it to the
    # system after every stretch. That saves a third of the time of the array tests.
    np.empty(BLOCK_ENTRIES)
    require_own_model(env)
    learner = learner_for(
        env, method, seed, real_parties=engine_name == "step" and method.settings.privacy.trust != "central"
    )
    privatizer = learner.privatizer
    recorder = Recorder(env, learner)
    rng = stream(seed, "episodes")
    engine = engine_for(env, method, engine_name, rng)
    # Weights follow each user's path, so `leap` draws the cells that have them in order.
    weighing = engine_for(env, method, "batch", rng) if engine_name == "leap" else engine

    def feed(batch: Batch) -> None:
        learner.add(batch.steps)
        recorder.played(batch)
        if progress:
            progress(privatizer.users)

    shortcut = _shortcut(learner, engine, feed) if engine_name != "step" else None
    while privatizer.users < method.settings.episodes:
        to_go = (privatizer.next_point or method.settings.episodes) - privatizer.users
        if isinstance(learner, LsviLearner) and learner.wanted:
            feed(weighing.draw(learner.policy, to_go, 2 * to_go))
        elif shortcut and privatizer.next_point:
            shortcut.to_next_update()
        else:
            feed(engine.draw(learner.policy, to_go, 2 * to_go))
        updates = len(learner.updates)
        learner.update()
        if len(learner.updates) > updates:
            recorder.updated()
    return _evaluated(recorder.result(seed, engine_name), learner, env, method, evaluation)


def _shortcut(learner: Learner, engine: Engine, feed: Callable[[Batch], None]) -> Search | Lookahead | None:
    """A quicker way to the next update than a test at each grid point in turn, if the rule allows one."""
    if not isinstance(learner, LsviLearner):
        return None
    if can_search(learner):
        return Search(learner, engine, feed)
    can_skip_tests = learner.threshold and learner.threshold.can_skip_tests
    if is_paced(learner.settings.rule) and can_skip_tests and isinstance(engine, ChainEngine) and engine.leaps:
        return Lookahead(learner, engine, feed)
    return None


def learner_for(env: LinearMDP, method: Method, seed: int, real_parties: bool) -> Learner:
    task, settings = method
    if settings.offline:
        return OfflineLearner(task, settings, seed, behaviour_in(env, method))
    if settings.batched:
        return BatchedLearner(task, settings, seed)
    learner = LsviLearner(task, settings, seed, real_parties)
    if not is_ours(type(settings.rule)):
        require_monotone(settings.rule, task.dimension, learner.calibration.ridge)
    return learner


def behaviour_in(env: LinearMDP, method: Method) -> Policy:
    """The policy that makes a log, which alone may read the true model."""
    share = method.settings.behaviour
    if share < 1 and env.model is None:
        raise InputError(
            f"agent.behaviour is {share:g}, so the other actions are optimal ones, and finding those needs an "
            "environment with a finite model; set it to 1."
        )
    return behaviour(method.task, share, env.model.best_actions() if env.model and share < 1 else None)


def try_out(env: LinearMDP, method: Method) -> None:
    """Call a user's own code once, with no data, so that a broken part stops a command before any work."""
    learner = learner_for(env, method, 0, real_parties=False)
    if isinstance(learner, LsviLearner) and learner.threshold:
        learner.threshold.fires(learner.covariances)


def _needs_paths(settings: Settings) -> str | None:
    """Why counts of episodes will not do in place of each user's own; None if they will."""
    if settings.batched:
        return "a batched method reads each user's own episode"
    return "weights follow each user's path" if settings.privacy.weights not in ("equal", "early") else None


def choose_engine(engine: str, env: LinearMDP, method: Method) -> str:
    """The engine to use: the one asked for if it can run `env`, or for `auto` the fastest."""
    engine = as_word(engine)
    if engine not in ENGINES:
        raise InputError(f"engine is {engine!r}, which is not known; {suggest(engine, ENGINES)}")
    if engine == "leap" and env.model and _needs_paths(method.settings):
        raise InputError(f"engine is leap, which draws counts, but {_needs_paths(method.settings)}; use batch.")
    chosen = _fastest(env, method.settings) if engine == "auto" else engine
    obstacle = obstacle_to_batches(env) if chosen == "batch" else None
    if obstacle and engine == "batch":
        raise InputError(f"engine is batch, but {obstacle}; use the step engine.")
    if obstacle:
        warn(f"{obstacle}, so the slower step engine is used.")
        chosen = "step"
    possible = ENGINES[1:] if env.model else ENGINES[1:3] if isinstance(env, SampledMDP) else ENGINES[1:2]
    if chosen not in possible:
        raise InputError(f"engine is {chosen!r}, which this environment lacks; use {' or '.join(possible)}.")
    if method.settings.offline:
        behaviour_in(env, method)
    require_room(*method, real_parties=chosen == "step")
    return chosen


def _fastest(env: LinearMDP, settings: Settings) -> str:
    if isinstance(settings.rule, EveryEpisode) or (isinstance(env, SampledMDP) and not env.batch_by_default):
        return "step"
    if env.model is None:
        return "batch" if isinstance(env, SampledMDP) else "step"
    short = settings.episodes <= short_length(env.model.states, env.model.ends.shape[-1])
    return "batch" if short or _needs_paths(settings) else "leap"


def engine_for(env: LinearMDP, method: Method, name: str, rng: np.random.Generator, paths: bool = False) -> Engine:
    """With `paths`, each user's own episode is kept even if the learner does not need it."""
    task, settings = method
    pooled = settings.pool_steps and task.horizon > 1
    if name == "step":
        return StepEngine(env, task, pooled, rng, 64 if settings.privacy.trust == "central" else 1)
    if isinstance(env, SampledMDP):
        return ArrayEngine(env, task, pooled, rng, paths or bool(settings.batched))
    assert env.model is not None
    keeps_paths = paths or bool(settings.batched) or settings.privacy.weighted
    return ChainEngine(env.model, task, rng, name == "leap", keeps_paths)


def _evaluated(run: Run, learner: Learner, env: LinearMDP, method: Method, episodes: int | None) -> Run:
    """With the returns of the last policy, its most likely actions and the best one. They lie outside the guarantee."""

    def played(policy: Policy, by_default: int) -> float | None:
        engine = engine_for(env, method, run.engine, stream(run.seed, "evaluation"))
        if isinstance(engine, StepEngine):
            engine.seeded = True  # A task may draw a new layout with each seed.
        wanted = remaining = by_default if episodes is None else episodes
        total = 0.0
        while remaining:
            batch = engine.draw(policy, remaining, 2 * remaining)
            total += total_return(batch)
            remaining -= batch.steps.users
        return total / wanted if wanted else None

    def value(policy: Policy) -> float | None:
        exact = expected_return(env, policy)
        return played(policy, EVALUATION_EPISODES) if exact is None else exact

    last = learner.policy
    run = replace(run, policy=last, played_value=played(last, EVALUATION_EPISODES if run.gaps is None else 0))
    if run.randomised:
        run = replace(run, policy=last, most_likely_value=value(last.greedy()))
    if best := learner.pessimistic_policy:
        return replace(run, policy=last, best_policy=best, best_value=value(best))
    return replace(run, policy=last, best_policy=last.greedy(), best_value=run.greedy_value)

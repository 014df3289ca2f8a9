"""Small environments, and stand-ins that give every engine the same episodes and noise."""

import contextlib
import csv
import re
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

import numpy as np

from privlsvi import FiniteMDP, simulate
from privlsvi.config.keys import from_keywords
from privlsvi.config.resolve import resolve
from privlsvi.learners.lsvi import calibration_of
from privlsvi.mdp.base import task_of
from privlsvi.privacy.running import Path as NoisePath
from privlsvi.privacy.steps import steps_of_episodes
from privlsvi.problem.matrices import Vectors
from privlsvi.sim import loop, search
from privlsvi.sim.chain import Chain

ROOT = Path(__file__).parents[1]


def small_mdp(horizon=3, terminal=True, one_hot=False):
    """Three states, dense features, random rewards, and an early end."""
    rng = np.random.default_rng(5)
    features = rng.dirichlet([0.4] * 3, (3, 2))
    return FiniteMDP(
        features @ rng.dirichlet([1, 1, 0.5], (horizon, 3))[:, None],
        features @ rng.random(3),
        horizon=horizon,
        features=None if one_hot else features,
        start=[0.7, 0.3, 0],
        terminal_states=(2,) if terminal else (),
        bernoulli_rewards=True,
    )


def stationary_mdp(horizon=3, terminal=True, features=None, shift=0.0, scale=1.0):
    """Four states and one model for all steps. One-hot unless `features` is given."""
    rng = np.random.default_rng(7)
    return FiniteMDP(
        rng.dirichlet([1, 1, 1, 0.4], (4, 2)),
        shift + scale * rng.random((4, 2)),
        horizon=horizon,
        features=features,
        start=[0.6, 0.4, 0, 0],
        terminal_states=(3,) if terminal else (),
        reward_range=(shift, shift + scale),
    )


def algorithm(env, **options):
    """The task and the settings, under the note's method unless another is named."""
    return resolve(task_of(env), from_keywords({"method": "note"} | options))


def calibrated(env, **options):
    """The arguments of a privatizer, but for its seed."""
    method = algorithm(env, **options)
    return *method, calibration_of(*method)


def inside(agent):
    """An agent's learner and its privatizer."""
    return agent._learner, agent._learner.privatizer


def clean_matrices(agent):
    return inside(agent)[1].parties.clean["matrices"]


def table(task):
    """(S, A, d)."""
    return task.table.dense(task.dimension)


def episode_of(task, steps):
    """From steps (phi, reward, next state or None for an end)."""

    def vector(phi):
        phi = np.array([phi], dtype=float)
        if task.one_hot:
            return Vectors(phi.sum(axis=1, keepdims=True), np.abs(phi).argmax(axis=1))
        return Vectors(phi, np.zeros(1, dtype=int))

    state = 0 if task.finite else np.zeros(1, task.observation_type)
    return steps_of_episodes(task, [[(state, 0, vector(phi), reward, following) for phi, reward, following in steps]])


def nobody(task, users=1):
    return steps_of_episodes(task, [[]] * users)


def doc_blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.S)


def play(env, agent, episodes, seed=0):
    """A plain Gymnasium loop. Returns each episode's (s, a, r, s', done) steps."""
    log = []
    for k in range(episodes):
        state, _ = env.reset(seed=None if k else seed)
        steps, done = [], False
        while not done:
            action = agent.act(state)
            following, reward, terminated, truncated, info = env.step(action)
            done = terminated or truncated
            agent.observe(reward, following, done, info.get("ended"))
            steps.append((state, action, reward, following, done))
            state = following
        log.append(steps)
    return log


class TapedProcess:
    """Noise with every release drawn in advance. A state holds each entry's number and its position."""

    def __init__(self, noise, releases, rng):
        sums, buffers, width = noise.states.shape
        self.law = noise.process.law
        self.tape = noise.process.path(np.zeros((buffers, sums * width)), 0, releases, rng).noise
        noise.process, noise.states = self, np.zeros((sums, 2, width))
        noise.states[:, 0] = np.arange(sums * width).reshape(sums, width)

    def noise(self, state):
        return self.tape[state[:, 0].astype(int), state[:, 1].astype(int) - 1]

    def jump(self, state, position, count, rng):
        return state + np.array([[0], [count]])

    def path(self, state, position, count, rng):
        noise = self.tape[state[0].astype(int), position : position + count]
        return NoisePath(noise, lambda steps: self.jump(state, position, steps, rng))


class TapedDraws:
    """An environment's np_random, reading episode k's draws from column k."""

    def __init__(self, uniforms, finished):
        self.uniforms, self.finished, self.at = uniforms, finished, (-1, 0)

    def random(self):
        episode = len(self.finished)
        self.at = (episode, self.at[1] + 1 if self.at[0] == episode else 0)
        return self.uniforms[self.at[1], episode]


def taped_run(env, engine, episodes, seed, margin=None, policies=None, **options):
    """A run whose episodes and noise depend on the seed alone, whatever the engine looks at or skips."""
    options = {"method": "note"} | options
    method = algorithm(env, episodes=episodes, **options)
    learner = loop.learner_for(env, method, seed, real_parties=False)
    calibration, rng, finished = learner.calibration, np.random.default_rng(seed), []
    if calibration.process:
        positions = episodes // calibration.users_per_draw if calibration.users_per_draw else calibration.releases
        TapedProcess(learner.privatizer.parties.noises["matrices"], positions, rng)
    uniforms = rng.random((env.horizon + 1, episodes))

    def keep_policy(played):
        finished.append(played)
        if policies is not None and len(policies) <= len(learner.updates):
            policies.append(learner.policy.actions.tolist())

    def draw(policy, at_most, expected):
        taped = SimpleNamespace(random=lambda shape: uniforms[:, learner.privatizer.users :][:, : shape[1]])
        return Chain(env.model, method.task, policy, taped, True).ordered(min(at_most, 4 * expected + 64))

    drawing = SimpleNamespace(draw=draw)
    if engine == "step":
        env.np_random = TapedDraws(uniforms, finished)
        drawing = replace(loop.engine_for(env, method, "step", None), most=1, seeded=True)
    with contextlib.ExitStack() as stack:
        stack.enter_context(
            mock.patch.multiple(loop, learner_for=lambda *_, **__: learner, engine_for=lambda *_: drawing)
        )
        if margin is not None:
            stack.enter_context(mock.patch.object(search, "matrix_noise_bound", lambda *_: margin))
        return simulate(env, episodes=episodes, seed=seed, engine=engine, progress=keep_policy, **options)


def read_csv(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def contents(folder):
    """Every output file but those that hold timings."""
    files = [path for path in folder.rglob("*") if path.is_file() and not path.name.startswith(".")]
    return {
        str(p.relative_to(folder)): p.read_bytes() for p in files if p.name not in ("provenance.json", "timings.jsonl")
    }


COIN = """
import numpy as np
from privlsvi import FiniteMDP

class Coin(FiniteMDP):
    def __init__(self, prize: float = 0.5):
        super().__init__(np.ones((1, 2, 1)), [[0, prize]], horizon=2)
"""

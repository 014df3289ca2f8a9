"""Small environments, and stand-ins that give every engine the same episodes and noise."""

import contextlib
import csv
import re
from dataclasses import replace
from pathlib import Path
from unittest import mock

import numpy as np

from privlsvi import FiniteMDP
from privlsvi.config.methods import resolve
from privlsvi.engines.chain import Chain
from privlsvi.engines.fast import run_batches
from privlsvi.engines.recorder import Recorder
from privlsvi.engines.step import run_steps
from privlsvi.features.vectors import Vectors
from privlsvi.lsvi.simulated import SimulatedLsvi
from privlsvi.mdp.base import problem_of
from privlsvi.privacy.calibrating import Calibration
from privlsvi.privacy.mechanisms.base import Path as NoisePath
from privlsvi.privacy.privatizer import Privatizer
from privlsvi.privacy.transitions import Transitions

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
    return resolve(problem_of(env), options)


def inside(agent):
    """An agent's learner, its privatizer and its protocol."""
    learner = agent._learner
    return learner, learner.privatizer, learner.protocol


def episode_of(problem, steps):
    """From steps (phi, reward, next state or None for an end)."""
    episode, features = Transitions.blank(problem, 1), np.zeros((problem.horizon, 1, problem.dimension))
    for h, (features[h], episode.rewards[h], following) in enumerate(steps):
        episode.weights[h] = 1
        if following is not None:
            episode.next_states[h], episode.continues[h] = following, True
    return replace(episode, features=Vectors(features))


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


class TapedNoise:
    """The matrices' noise with every release drawn in advance."""

    def __init__(self, noise, horizon, releases):
        self.tape = np.array([noise.preview(h, 0, releases).noise for h in range(horizon)])

    def at(self, position):
        return self.tape[:, :, position - 1]

    def preview(self, h, position, count):
        return NoisePath(self.tape[h, :, position : position + count], None)

    def keep(self, h, path, count):
        pass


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
    chosen = algorithm(env, episodes=episodes, **options)
    protocol, privatizer = chosen.protocol, Privatizer(chosen.protocol, seed, real_parties=False)
    if (curator := privatizer.unprotected("matrices")).noise:
        last = protocol.calibration.noise.position(protocol.calibration.releases, episodes)
        curator.noise = TapedNoise(curator.noise, protocol.scales.matrix_count, last)
    uniforms = np.random.default_rng(seed).random((env.horizon + 1, episodes))
    learner = SimulatedLsvi(chosen, privatizer, seed).start()

    finished = []

    def keep_policy(played):
        finished.append(played)
        if policies is not None and len(policies) <= len(learner.updates):
            policies.append(learner.policy.actions.tolist())

    recorder = Recorder(env, learner, keep_policy)

    class TapedChain(Chain):
        def draw(self, at_most, expected):
            start = privatizer.grid.users
            return self.play(uniforms[:, start : start + min(at_most, 4 * expected + 64)])

    if engine == "step":
        env.np_random = TapedDraws(uniforms, finished)
        run_steps(env, learner, recorder, None, None)
    else:
        other_margin = mock.patch.object(Calibration, "matrix_noise_bound", lambda self, failure: margin)
        with contextlib.nullcontext() if margin is None else other_margin:
            run_batches(
                learner, recorder, lambda p: TapedChain(env.model, protocol.problem.table, p.representation, None)
            )
    return recorder.result(seed, engine)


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

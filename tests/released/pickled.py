"""Agents, policies and runs to pickle. Run as a script with a folder, this file writes the samples of a release.

Each agent is stopped in mid-episode. The folder's `expected.json` holds what the originals went on to do.
"""

import json
import lzma
import pickle
import sys
import warnings
from pathlib import Path

import gymnasium
import numpy as np

import privlsvi
from privlsvi import Determinant, Doubling, Privacy


class Walk(privlsvi.SampledMDP):
    """A user's own environment with continuous states and early ends."""

    def __init__(self):
        space = gymnasium.spaces.Box(0, 1, (1,), np.float64)
        super().__init__(
            observation_space=space, actions=2, horizon=3, dimension=4, feature_bound=2, reward_range=(0, 1)
        )
        self.frequency = 2.0

    def features(self, observations):
        waves = np.hstack([np.cos(self.frequency * observations), np.ones_like(observations)])
        return np.einsum("ab,np->nabp", np.eye(2), waves).reshape(-1, 2, 4)

    def draw_starts(self, count, rng):
        return rng.random((count, 1))

    def draw_steps(self, h, observations, actions, rng):
        rewards = np.where(actions, observations[:, 0], 0.5)
        return rng.random(observations.shape), rewards, rng.random(len(actions)) < 0.2


class Power(privlsvi.Bonus):
    power: float = 1.5

    def bonus(self, fit, target):
        return target.half_range * (fit.widths * fit.release.ridge**0.5) ** self.power


class Keeping:
    """A policy's `choose` that keeps the release and its targets."""

    def __init__(self, release):
        self.release, self.targets = release, {}

    def scores(self, h, features):
        target = self.targets[h]
        return target.centre + features @ np.linalg.solve(self.release.covariances[h], target.vector)

    def __call__(self, h, features):
        return self.scores(h, features).argmax(axis=1)


class Greedy(privlsvi.Planner):
    def plan(self, release):
        choose = Keeping(release)
        for h in reversed(range(release.horizon)):
            values = (lambda features, h=h: choose.scores(h + 1, features).max(axis=1)) if choose.targets else None
            choose.targets[h] = release.target(h, values)
        return privlsvi.Policy(choose=choose)


class Independent(privlsvi.Mechanism):
    def factorise(self, releases):
        return np.tri(releases), np.eye(releases)


class Level(privlsvi.Weighting):
    def weights(self, h, features, known):
        return (
            known.level
            * (1 + features[:, 0] ** 2)
            * (1 + known.values[h].max() + known.release.target(h).vector[0] ** 2) ** 0.1
        )


def pole_features(observation, action):
    return np.kron(np.eye(2)[action], [np.tanh(10 * observation[2]), 1])


ENVS = {
    "river": lambda: privlsvi.make("RiverSwim", states=3, horizon=4),
    "simplex": lambda: privlsvi.make("Simplex", states=4, horizon=3),
    "lake": lambda: privlsvi.make("Gymnasium", name="FrozenLake-v1", horizon=4, kwargs={"desc": ["SF", "HG"]}),
    "latent": lambda: privlsvi.make("LatentMixture", nodes=5, horizon=3),
    "bandit": lambda: privlsvi.make("LinearBandit", arms=4),
    "walk": Walk,
    "cart": lambda: privlsvi.make("CartPole", mesh=[1, 1, 2, 2], repeat=1, horizon=3),
    "linear": lambda: privlsvi.make("CartPole", repeat=1, horizon=3),
    "rows": lambda: privlsvi.FiniteMDP(None, np.eye(2), horizon=1, state_features=[[1, 1], [1, -1]], start=[0.5, 0.5]),
    "pole": lambda: privlsvi.make(
        "Gymnasium", name="CartPole-v1", horizon=3, reward_range=(0, 1), features=pole_features, feature_bound=2
    ),
}
NOTE = {"method": "note"}
LEAN = {"method": "lean", "privacy": Privacy(epsilon=200)}
FRUGAL = LEAN | {"method": "frugal"}
SOFT = LEAN | {"method": "soft"}
AGENTS = {
    "note": ("simplex", NOTE | {"privacy": Privacy(epsilon=200)}),
    "plain": ("river", NOTE | {"privacy": None, "rule": Determinant(alpha=2, check_every=2)}),
    "frozen": ("simplex", NOTE | {"privacy": Privacy(epsilon=50, mechanism="tree", max_updates=3), "rule": Doubling()}),
    "lean": ("river", LEAN),
    "ucbvi": ("lake", LEAN | {"planner": "ucbvi", "pool_steps": False}),
    "federated": ("simplex", LEAN | {"privacy": Privacy(epsilon=400, trust="federated", silos=3)}),
    "distributed": ("river", LEAN | {"privacy": Privacy(epsilon=50, trust="distributed"), "rule": Doubling()}),
    "local": ("lake", LEAN | {"privacy": Privacy(epsilon=5000, trust="local")}),
    "mechanism": ("river", LEAN | {"privacy": Privacy(epsilon=50, mechanism=Independent()), "rule": Doubling()}),
    "latent": ("latent", LEAN),
    "bandit": ("bandit", LEAN),
    "bandit_targets": ("bandit", NOTE | {"privacy": Privacy(epsilon=200), "rule": Doubling()}),
    "bonus": ("walk", LEAN | {"bonus": Power(), "rule": Doubling()}),
    "planner": ("walk", LEAN | {"planner": Greedy(), "rule": Doubling()}),
    "pole": ("pole", NOTE | {"privacy": Privacy(epsilon=200), "rule": Doubling()}),
    "frugal": ("river", FRUGAL),
    "mesh": ("cart", FRUGAL),
    "blocks": ("rows", FRUGAL | {"privacy": Privacy(epsilon=2000, trust="local", episodes_per_user=2)}),
    "weighting": ("simplex", FRUGAL | {"privacy": Privacy(epsilon=400, trust="federated", silos=2, weights=Level())}),
    "own mesh": ("walk", FRUGAL),
    "soft": ("river", SOFT),
    "soft mesh": ("cart", SOFT),
    "soft function": ("bandit", SOFT),
    "gradient": ("simplex", SOFT | {"method": "gradient"}),
    "gradient function": ("walk", SOFT | {"method": "gradient"}),
    "early": ("river", SOFT | {"privacy": Privacy(epsilon=30)}),
    "pure": ("simplex", SOFT | {"privacy": Privacy(epsilon=400, delta=0)}),
    "pure local": ("river", SOFT | {"privacy": Privacy(epsilon=5000, delta=0, trust="local")}),
    "conditioned": ("walk", SOFT | {"privacy": Privacy(epsilon=200, release="targets")}),
    "linear": ("linear", SOFT | {"method": "gradient"}),
}
STOP, EPISODES = 21, 140


def play(env, agent, episodes):
    """The actions taken."""
    actions = []
    for k in episodes:
        (state, _), done = env.reset(seed=k), False
        while not done:
            actions.append(agent.act(state))
            state, reward, terminated, truncated, info = env.step(actions[-1])
            agent.observe(reward, state, done := terminated or truncated, info["ended"])
    return actions


def stopped(env, **options):
    agent = privlsvi.Agent(env, episodes=EPISODES, seed=1, **options)
    play(env, agent, range(STOP))
    first = env.reset(seed=STOP)[0]
    agent.act(first)
    if env.horizon > 1:
        agent.observe(1, first, False)
        agent.act(first)
    return agent


def mu_spent(agent):
    return agent.ledger["spent"]["mu"] or 0 if agent.ledger["private"] else 0


def go_on(env, agent):
    """What a stopped agent does from there."""
    agent.observe(1, env.reset(seed=STOP)[0], env.horizon == 1, False)
    for h in range(2, env.horizon):
        agent.act(state := env.reset(seed=STOP)[0])
        agent.observe(int(type(env).__name__ == "CartPole"), state, h + 1 == env.horizon, False)
    actions, weights = play(env, agent, range(STOP + 1, EPISODES)), agent.policy.weights
    numbers = [mu_spent(agent), 0 if weights is None else float(np.abs(weights).sum())]
    return {"actions": "".join(map(str, actions)), "updates": agent.updates, "frozen": agent.frozen, "numbers": numbers}


def choices(env, policy):
    return [policy.action(h, env.reset(seed=k)[0]) for k in range(20) for h in range(env.horizon)]


def write(folder, agents, envs):
    samples, expected = {}, {}
    for name, (env_name, options) in agents.items():
        env = envs[env_name]()
        agent, run = stopped(env, **options), privlsvi.simulate(env, episodes=EPISODES, **options)
        samples[name] = {"agent": pickle.dumps(agent), "policy": pickle.dumps(agent.policy), "run": pickle.dumps(run)}
        expected[name] = {
            "policy": choices(env, agent.policy),
            "agent": go_on(env, agent),
            "run": [run.updates, run.regret, run.mean_return, run.ledger],
        }
    (folder / "samples.pickle.xz").write_bytes(lzma.compress(pickle.dumps(samples)))
    lines = (f"{json.dumps(name)}: {json.dumps(each)}" for name, each in expected.items())
    (folder / "expected.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    from released import pickled  # So that the pickles name these classes as the tests import them.

    warnings.simplefilter("ignore")
    pickled.write(Path(sys.argv[1]), pickled.AGENTS, pickled.ENVS)

"""The agent against a slow LSVI-UCB written straight from the formulas."""

import math

import gymnasium
import numpy as np
import pytest
from scipy.linalg import eigh
from support import inside, play, small_mdp, table

import privlsvi
from privlsvi import Agent, Determinant, EveryEpisode, InputError, Privacy, Rayleigh
from privlsvi.core.seeding import stream
from privlsvi.learners import planners


def naive_plan(agent, matrices, target, centre, finite=True):
    """U_h as functions of features (A, d). `target(h, V, m, b)` gives y and its sigma."""
    learner, _ = inside(agent)
    task, ridge, eta = learner.task, learner.calibration.ridge, learner.calibration.eta
    H, d, K, (r_lo, r_hi) = (
        task.horizon,
        task.dimension,
        learner.settings.episodes,
        task.reward_range,
    )
    reward_size = r_hi - r_lo if centre and not task.ends_early else max(abs(r_lo), abs(r_hi))
    scores, value, v_lo, v_hi = {}, lambda phi: 0.0, 0, 0
    for h in reversed(range(H)):
        if task.ends_early:
            v_lo, v_hi = min(v_lo, 0), max(v_hi, 0)
        lo, hi = r_lo + v_lo, r_hi + v_hi
        m, b = ((lo + hi) / 2, (hi - lo) / 2) if centre else (0, max(abs(lo), abs(hi)))
        y, sigma = target(h, value, m, b)
        beta = 0.03 * (
            b * d * math.sqrt(2 * math.log(2 * d * K * H / 0.05))
            + math.sqrt(d * (ridge + eta)) * (reward_size + b)
            + sigma * (math.sqrt(d) + math.sqrt(2 * math.log(2 * K * H / 0.05))) / math.sqrt(ridge - eta)
        )
        inverse = np.linalg.inv(matrices[h])

        def u(phi, m=m, y=y, beta=beta, inverse=inverse):
            return np.array([m + x @ inverse @ y + beta * math.sqrt(x @ inverse @ x) for x in phi])

        def value(phi, u=u, lo=lo, hi=hi):
            return np.clip(u(phi).max(), lo, hi)

        scores[h] = u
        v_lo, v_hi = (min(map(value, table(task))), max(map(value, table(task)))) if finite else (lo, hi)
    return scores


@pytest.mark.parametrize("centre", [True, False])
@pytest.mark.parametrize(
    "make",
    [
        small_mdp,
        lambda: privlsvi.make("DeepSea", size=3),
        lambda: privlsvi.make("RiverSwim", states=3, horizon=4),
        lambda: privlsvi.make("LatentMixture", nodes=10),
        lambda: privlsvi.make("LinearBandit", arms=4),
    ],
)
def test_planner_equals_naive_lsvi_ucb(make, centre, monkeypatch):
    bounds, call = {}, planners.Lsvi._upper_bound

    def recorded(self, release, regression, h, values):
        bounds[h] = call(self, release, regression, h, values)
        return bounds[h]

    monkeypatch.setattr(planners.Lsvi, "_upper_bound", recorded)
    env = make()
    agent = Agent(env, episodes=61, privacy=None, rule=EveryEpisode(), centre=centre, seed=0, method="note")
    log, task = play(env, agent, 60), inside(agent)[0].task

    def phi(state):
        return task.features(np.array([state])).dense(task.dimension)[0]

    steps = [[episode[h] for episode in log if len(episode) > h] for h in range(env.horizon)]
    matrices = [np.eye(task.dimension) + sum(np.outer(phi(s)[a], phi(s)[a]) for s, a, *_ in each) for each in steps]

    def target(h, value, m, b):
        return sum(phi(s)[a] * (r + (0 if done else value(phi(t))) - m) for s, a, r, t, done in steps[h]), 0

    scores = naive_plan(agent, matrices, target, centre and env.horizon > 1, task.table is not None)
    for h in range(env.horizon):
        for state in range(task.states) if task.table is not None else [s for s, *_ in steps[h]]:
            ours = bounds[h](task.features(np.array([state])))[0][0]
            np.testing.assert_allclose(ours, scores[h](phi(state)), rtol=0, atol=1e-9)


@pytest.mark.parametrize("rule", [Rayleigh(alpha=2), Determinant(alpha=2)])
def test_the_releases_alone_reproduce_every_policy_and_update(rule):
    env, K = small_mdp(), 1500
    agent = Agent(env, episodes=K, privacy=Privacy(epsilon=50), rule=rule, seed=3, method="note")
    privatizer, matrices, targets, policies = inside(agent)[1], [], {}, [agent.policy.actions]
    release_matrices, release_target = privatizer.release, privatizer.release_target
    privatizer.release = lambda name: matrices.append(release_matrices(name)) or matrices[-1]
    privatizer.release_target = lambda share, h, *v: targets.setdefault(
        (len(agent.updates), h), release_target(share, h, *v)
    )
    for k in range(K):
        play(env, agent, 1, seed=k)
        if len(agent.updates) == len(policies):
            policies.append(agent.policy.actions)

    calibration, task, ties = privatizer.calibration, privatizer.task, stream(3, "ties")
    matrices = [each[:, 0] + calibration.ridge * np.eye(3) for each in matrices]

    def policy(j, reference):
        def target(h, value, m, b):
            if j == 0:
                return np.zeros(3), 0
            return targets[j, h][0], 2 * b * math.sqrt(3 * (31 + j) * (32 + j) / 32) / calibration.target_mu

        scores, priority = naive_plan(agent, reference, target, True), ties.random((3, 2))
        u = np.array([[scores[h](phi) for phi in table(task)] for h in range(3)])
        best = u.max(axis=-1, keepdims=True)
        return np.where(u >= best - 1e-9 * abs(best), priority[:, None], -1).argmax(axis=-1)

    def growth(old, new):
        if rule.name == "rayleigh":
            return eigh(new, old, eigvals_only=True)[-1]
        return np.linalg.det(new) / np.linalg.det(old)

    reference, updates = [calibration.ridge * np.eye(3)] * 3, []
    replayed = [policy(0, reference)]
    for k, released in enumerate(matrices, start=1):
        if any(growth(old, new) > 2 for old, new in zip(reference, released, strict=True)):
            reference = released
            updates.append(k)
            replayed.append(policy(len(updates), reference))
    assert len(updates) > 3
    assert updates == agent.updates
    np.testing.assert_array_equal(replayed, policies)


def test_agent_works_through_gymnasium_wrappers():
    env = gymnasium.make("privlsvi/RiverSwim-v0", states=3, horizon=4)
    agent = Agent(env, episodes=50, privacy=None, seed=0, method="note")
    play(env, agent, 50)
    assert agent.updates[0] == 4  # 1 + 3 visits only equals alpha; the fourth passes it.


def test_misuse_is_named():
    with pytest.raises(InputError, match="call act"):
        Agent(small_mdp(), episodes=5, privacy=None, method="note").observe(0, 0, False)
    with pytest.raises(InputError, match=r"privlsvi.make"):
        Agent(gymnasium.make("MountainCar-v0"), episodes=5, privacy=None, method="note")
    with pytest.raises(InputError, match=r"switching.alpha is 0.5; it must be .* above 1"):
        Rayleigh(alpha=0.5)

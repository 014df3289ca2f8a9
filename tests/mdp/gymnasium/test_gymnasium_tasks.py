"""Third-party environments."""

import gymnasium
import numpy as np
import pytest
from gymnasium.spaces import Discrete
from support import read_csv

from privlsvi import InputError, check, make, simulate


class Corridor(gymnasium.Env):
    """States 5 to 7 and actions -1 and 0. Action 0 moves on at a cost of 1; reaching 7 pays 5 and ends."""

    def __init__(self, table=True, slip=False):
        self.observation_space, self.action_space, self.slip = Discrete(3, start=5), Discrete(2, start=-1), slip
        self.moves = {
            s: {-1: [(1, s, -2, False)], 0: [(1, min(s + 1, 7), 5 if s == 6 else -1, s >= 6)]} for s in (5, 6, 7)
        }
        if table:
            self.P, self.initial_state_distrib = self.moves, [1, 0, 0]

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        self.state = 5
        return self.state, {}

    def step(self, action):
        _, self.state, reward, ended = self.moves[self.state][-1 if self.slip else action][0]
        return self.state, reward, ended, False, {}


gymnasium.register("Corridor-v0", Corridor)


@pytest.mark.parametrize("engine", ["step", "batch", "leap"])
def test_offset_spaces_negative_rewards_and_termination(engine):
    env = make("Gymnasium", name="Corridor-v0", horizon=4)
    run = simulate(env, episodes=2000, privacy=None, engine=engine, method="note")
    assert (run.optimal_value, run.gaps[-1], run.mean_returns[-1]) == (4, 0, 4)
    assert run.regret == pytest.approx(2000 * (4 - run.mean_return))  # The corridor is deterministic.


@pytest.mark.parametrize("engine", ["step", "leap"])
def test_an_inner_time_limit_ends_the_episode(engine):
    env = make("Gymnasium", name="Corridor-v0", horizon=4, kwargs={"max_episode_steps": 1})
    check(make("Gymnasium", name="FrozenLake-v1", horizon=6, kwargs={"max_episode_steps": 3}))
    run = simulate(env, episodes=1000, privacy=None, engine=engine, method="note")
    assert run.optimal_value == run.mean_returns[-1] == -1


def test_discrete_states_without_a_table_give_returns_only():
    env = make("Gymnasium", name="Corridor-v0", horizon=4, kwargs={"table": False}, reward_range=(-2, 5))
    run = simulate(env, episodes=500, privacy=None, method="note")
    tabled = simulate(
        make("Gymnasium", name="Corridor-v0", horizon=4), episodes=500, privacy=None, engine="step", method="note"
    )
    assert (run.engine, run.regret, run.mean_returns) == ("step", None, tabled.mean_returns)


@pytest.mark.parametrize(
    ("name", "horizon"), [("FrozenLake-v1", 20), ("FrozenLake-v1", 120), ("CliffWalkingSlippery-v1", 40)]
)
@pytest.mark.slow
def test_optimal_value_agrees_with_monte_carlo_in_the_original(name, horizon):
    env, original = make("Gymnasium", name=name, horizon=horizon), gymnasium.make(name)
    values, policy = np.zeros(env.model.states), {}
    for h in reversed(range(horizon)):
        q = env.model.action_values(h, values)
        values, policy[h] = q.max(axis=1), q.argmax(axis=1)
    totals = np.zeros(2000)
    for k in range(len(totals)):
        state, _ = original.reset(seed=None if k else 0)
        for h in range(horizon):
            state, reward, terminated, truncated, _ = original.step(int(policy[h][state]))
            totals[k] += reward
            if terminated or truncated:
                break
    assert totals.mean() == pytest.approx(env.optimal_value, abs=4 * totals.std() / len(totals) ** 0.5)


@pytest.mark.slow
def test_the_agent_learns_to_avoid_the_cliff():
    env = make("Gymnasium", name="CliffWalking-v1", horizon=3)
    assert simulate(env, episodes=1000, privacy=None, method="note").gaps[-1] < 0.05 * (
        env.optimal_value - env.random_value
    )


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"name": "FrozenLak-v1"}, "FrozenLake"),
        ({"name": "Pendulum-v1"}, "must be Discrete"),
        ({"name": "CartPole-v1"}, "env.features is missing"),
        ({"name": "CartPole-v1", "features": lambda o, a: o}, "env.reward_range is missing"),
        ({"name": "CartPole-v1", "features": lambda o, a: o, "reward_range": (0, 1)}, "env.feature_bound is missing"),
        ({"name": "Corridor-v0", "reward_range": (0, 5)}, "reward is -2"),
        ({"name": "Corridor-v0", "kwargs": {"slip": True}}, "disagree with its table"),
    ],
)
def test_what_cannot_work_is_refused(options, message):
    with pytest.raises(InputError, match=message):
        make("Gymnasium", horizon=20, **options)


@pytest.mark.slow
def test_a_feature_function_from_a_file_in_parallel_workers(cli, config, tmp_path, no_figures):
    (tmp_path / "f.py").write_text("def lean(o, a):\n    return [1, (2 * a - 1) * max(-1, min(1, 10 * o[2] + o[3]))]\n")
    env = "{id: Gymnasium, name: CartPole-v1, horizon: 15, "
    env += 'features: "f.py:lean", feature_bound: 1.5, reward_range: [0, 1]}'
    code, out, _ = cli(config(env=env, episodes=30), "--out", tmp_path / "out", "--jobs", 2)
    assert (code, "mean_return" in out) == (0, True)
    for row in read_csv(tmp_path / "out" / "runs.csv"):
        assert row["regret"] == ""
        assert 8 <= float(row["mean_return"]) <= 15
    code, _, error = cli(config(env=env, episodes=30), "env.feature_bound=1", "--out", tmp_path / "out", "--jobs", 1)
    assert (code, "outside the declared feature_bound" in error) == (1, True)

"""A fast path is used only if it is the same task; keys that do nothing say so; and advice works when followed."""

import pickle
import re

import gymnasium
import numpy as np
import pytest
from gymnasium.spaces import Box, Discrete
from gymnasium.vector import AutoresetMode, SyncVectorEnv
from support import play, read_csv

from privlsvi import Agent, FiniteMDP, InputError, Privacy, make, simulate
from privlsvi.mdp.base import task_of
from privlsvi.mdp.gymnasium.copies import Copies, VectorCopies


class Drift(gymnasium.Env):
    """Each step pays 1 and leads to a random point. Below `edge`, the episode ends."""

    observation_space, action_space = Box(0, 1, (1,), np.float64), Discrete(2)
    edge = 0.0

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        return self.np_random.random(1), {}

    def step(self, action):
        state = self.np_random.random(1)
        return state, 1.0, bool(state[0] < self.edge), False, {}


class Falling(Drift):
    edge = 0.3


class Reseeded(Falling):
    """The same law from other draws."""

    def reset(self, *, seed=None, options=None):
        return super().reset(seed=seed and seed + 10**6)


def task(entry_point, vector=None, limit=None, mode=AutoresetMode.NEXT_STEP, **keys):
    name = f"Sameness{len(gymnasium.registry)}-v0"

    def vector_form(num_envs, **ignored):
        return SyncVectorEnv([vector] * num_envs, autoreset_mode=mode)

    gymnasium.register(name, entry_point, vector_entry_point=vector and vector_form, max_episode_steps=limit)
    return make("Gymnasium", name=name, **{"horizon": 5, "mesh": 2, "reward_range": (0, 1)} | keys)


def mean_return(env, engine, episodes=30):
    return simulate(env, episodes=episodes, privacy=None, method="lean", engine=engine, evaluation=0).mean_return


@pytest.mark.parametrize("mode", [AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP])
def test_a_faithful_vector_form_is_used(mode):
    assert isinstance(task(Falling, Falling, mode=mode)._copies, VectorCopies)


@pytest.mark.parametrize(
    "options",
    [
        {"entry_point": Falling, "vector": Drift},
        {"entry_point": Falling, "vector": Reseeded},
        {"entry_point": Falling, "vector": Falling, "mode": AutoresetMode.DISABLED},
        {"entry_point": lambda: gymnasium.wrappers.ClipReward(Drift(), 0, 0.9), "vector": Drift},
        {"entry_point": Drift, "vector": lambda: gymnasium.wrappers.TimeLimit(Drift(), 4)},
        {"entry_point": Drift, "vector": lambda: gymnasium.wrappers.TransformObservation(Drift(), np.sqrt, None)},
    ],
    ids=["ends", "draws", "no reset", "rewards", "time limit", "observations"],
)
def test_a_vector_form_that_differs_is_passed_over(options):
    env = task(**options)
    with pytest.warns(UserWarning, match="vector form .* differs"):
        assert isinstance(env._copies, Copies)


@pytest.mark.parametrize(("kwargs", "steps"), [({}, 3), ({"max_episode_steps": -1}, 5), ({"max_episode_steps": 2}, 2)])
def test_the_time_limit_holds_in_a_vector_form_that_ignores_it(kwargs, steps):
    env = task(Drift, Drift, limit=3, kwargs=kwargs)
    assert [mean_return(env, engine) for engine in ("step", "batch")] == [steps, steps]
    assert isinstance(env._copies, VectorCopies)


@pytest.mark.parametrize("limit", [-1, None])
def test_cart_pole_keeps_its_vector_form_without_a_time_limit(limit):
    keys = {"horizon": 40, "mesh": [1, 1, 2, 1], "reward_range": (0, 1), "kwargs": {"max_episode_steps": limit}}
    env = make("Gymnasium", name="CartPole-v1", **keys)
    assert (mean_return(env, "batch") > 8, type(env._copies)) == (True, VectorCopies)


SHARED = """
import gymnasium, numpy as np
with open(__file__ + ".imports", "a") as file:
    file.write("x")

class Clock(gymnasium.Env):
    observation_space, action_space = gymnasium.spaces.Box(0, 1, (1,), np.float64), gymnasium.spaces.Discrete(2)
    common = [0]

    def __init__(self, shared=True):
        self.steps = self.common if shared else [0]

    def reset(self, *, seed=None, options=None):
        self.steps[0] = 0
        return np.zeros(1), {}

    def step(self, action):
        self.steps[0] += 1
        return np.zeros(1), 1.0, self.steps[0] >= 4, False, {}

gymnasium.register("Clock-v0", Clock)
"""


def test_copies_that_share_their_state_get_the_step_engine(tmp_path):
    exec(SHARED, members := {"__file__": str(tmp_path / "x")})
    env = task(members["Clock"])
    with pytest.raises(InputError, match="share their state; use the step engine"):
        mean_return(env, "batch")
    with pytest.warns(UserWarning, match="slower step engine"):
        assert mean_return(env, "auto") == 4


@pytest.mark.filterwarnings("ignore:.*slower step engine")
@pytest.mark.parametrize(("shared", "engine"), [(False, "batch"), (True, "step")])
def test_a_task_from_a_file_is_run_side_by_side_only_if_its_copies_keep_apart(shared, engine, tmp_path):
    (tmp_path / "clock.py").write_text(SHARED)
    keys = {"horizon": 5, "mesh": 2, "reward_range": (0, 1), "kwargs": {"shared": shared}}
    run = simulate(make("Gymnasium", name=f"{tmp_path}/clock.py:Clock-v0", **keys), episodes=200, privacy=None)
    assert (run.mean_return, run.engine) == (4, engine)
    assert len((tmp_path / "clock.py.imports").read_text()) < 10


@pytest.mark.parametrize(
    ("space", "bad"),
    [(Drift.observation_space, np.inf), (Drift.observation_space, np.nan), (Box(0, 3, (1,), np.int64), 4)],
)
def test_the_engines_refuse_the_same_observations(space, bad):
    class Diverging(Drift):
        observation_space = space

        def reset(self, *, seed=None, options=None):
            return np.zeros(1, space.dtype), {}

        def step(self, action):
            return np.array([bad]), 1.0, False, False, {}

    for engine in ("step", "batch"):
        with pytest.raises(InputError, match=rf"observation array\(\[{bad}\]\) is outside"):
            mean_return(task(Diverging, kwargs={"disable_env_checker": True}), engine)


def in_a_box(high):
    return type("Wide", (Drift,), {"observation_space": Box(-high, high, (1,), np.float64)})


@pytest.mark.parametrize(
    ("build", "message"),
    [
        (lambda: task(in_a_box(1e12)), "give env.mesh_bounds"),
        (lambda: task(in_a_box(1e4)), "give env.mesh_bounds"),
        (lambda: task(Drift, mesh_bounds=[(-3, -1)]), "env.mesh_bounds gives coordinate 0"),
    ],
)
def test_a_useless_mesh_is_refused(build, message):
    with pytest.raises(InputError, match=message):
        build()


@pytest.mark.parametrize(
    ("build", "message"),
    [
        (lambda: task(Drift, nonnegative=True), "env.nonnegative has no effect"),
        (lambda: make("Gymnasium", name="FrozenLake-v1", horizon=2, feature_bound=1), "env.feature_bound has no"),
        (lambda: make("Gymnasium", name="FrozenLake-v1", horizon=2, stationary=True), "agent.pool_steps"),
        (lambda: FiniteMDP(None, [[0, 1]], horizon=1, feature_bound=2), "feature_bound has no effect"),
    ],
)
def test_a_key_that_does_nothing_gets_a_warning(build, message):
    with pytest.warns(UserWarning, match=message):
        build()


@pytest.mark.filterwarnings("error")
def test_bounds_for_a_wide_box_silence_the_warning():
    assert task_of(task(in_a_box(1e12), mesh_bounds=[(0, 1)])).mesh.bounds == [(0, 1)]


PENDULUM = "{id: Gymnasium, name: Pendulum-v1, horizon: 4, repeat: 2, mesh: 2%s}"


def test_pendulum_runs_with_the_wrapper_that_its_refusal_names(run, config, tmp_path):
    advice = re.search(r"env.wrappers: \[(.*)\]", run(config(env=PENDULUM % ""), code=2))[1]
    wrappers = f", wrappers: [{advice}, {{name: ClipReward, min_reward: -0.001, max_reward: 0}}]"
    path = config(env=PENDULUM % wrappers, episodes=20, seeds=1, evaluation=0, method="soft")
    run(path)
    assert float(read_csv(tmp_path / "out" / "runs.csv")[0]["mean_return"]) == pytest.approx(-0.008, rel=0.1)
    assert "0 runs computed" in run(tmp_path / "out" / "config.yaml")


def test_a_wrapper_from_a_file_is_applied_and_an_edit_to_it_runs_again(run, config, tmp_path):
    env = (
        '{id: Gymnasium, name: FrozenLake-v1, horizon: 1, reward_range: [0, 9], wrappers: [{name: "w.py:Pay", pay: 2}]}'
    )
    for factor in (1, 3):
        (tmp_path / "w.py").write_text(
            "import gymnasium\nclass Pay(gymnasium.RewardWrapper):\n"
            "    def __init__(self, env, pay): super().__init__(env); self.pay = pay\n"
            f"    def reward(self, reward): return {factor} * self.pay\n"
        )
        assert "table P that is not used" in run(config(env=env, episodes=5, seeds=1, evaluation=0))
        assert float(read_csv(tmp_path / "out" / "runs.csv")[0]["mean_return"]) == 2 * factor


@pytest.mark.parametrize(
    ("wrappers", "message"),
    [
        (["ClipRewards"], "did you mean ClipReward"),
        ([{"bins": 3}], "a mapping such as"),
        ([{"name": "ClipReward", "most": 1}], "ClipReward, which fails on this task: TypeError"),
    ],
)
def test_a_bad_wrapper_gets_one_line(wrappers, message):
    with pytest.raises(InputError, match=message):
        task(Drift, wrappers=wrappers)


@pytest.mark.parametrize("name", ["NormalizeObservation", "NormalizeReward"])
def test_wrappers_that_remember_users_are_refused_under_privacy(name):
    wrapper, private = (
        getattr(gymnasium.wrappers, name),
        {"episodes": 9, "privacy": Privacy(epsilon=1), "method": "note"},
    )
    keys = {"mesh_bounds": [(0, 1)], "reward_range": (-1e9, 1e9)}
    for env in (task(Drift, wrappers=[name], **keys), task(lambda: wrapper(Drift()), **keys), wrapper(task(Drift))):
        with pytest.raises(InputError, match=f"{name} carries something from one user to the next"):
            Agent(env, **private)
        assert Agent(env, episodes=9, privacy=None, method="note").updates == []


def test_a_seeded_task_under_a_wrapper_with_a_memory_is_told_of_the_memory():
    with pytest.warns(UserWarning, match="the wrapper .* remembers earlier episodes"):
        task(Drift, wrappers=["NormalizeReward"], reward_range=(-1e9, 1e9))


class Shifted(gymnasium.Env):
    """States 5 and 6, and actions -1 and 0. Action 0 pays 1 and leads to state 6."""

    observation_space, action_space = Discrete(2, start=5), Discrete(2, start=-1)

    def __init__(self):
        self.P = {state: {-1: [(1, 5, 0, False)], 0: [(1, 6, 1, False)]} for state in (5, 6)}

    def reset(self, *, seed=None, options=None):
        return 5, {}

    def step(self, action):
        return *self.P[5][action][0][1:], False, {}


def test_an_agent_plays_a_plain_task_on_its_own_observations_and_actions():
    env = gymnasium.wrappers.TimeLimit(Shifted(), 3)
    agent = Agent(env, episodes=200, privacy=Privacy(epsilon=1000), method="frugal", seed=0)
    play(env, agent, 150)
    with pytest.warns(UserWarning, match="a copy of a private agent"):
        twin = pickle.loads(pickle.dumps(agent))
    assert [step[:3] for step in play(env, twin, 1)[0]] == [(5, 0, 1), (6, 0, 1), (6, 0, 1)]
    lake = gymnasium.make("FrozenLake-v1")
    assert len(play(lake, Agent(lake, episodes=9, privacy=Privacy(epsilon=1), method="soft"), 9)) == 9


@pytest.mark.parametrize(
    "plain",
    [
        lambda: gymnasium.make("CartPole-v1", max_episode_steps=9),
        lambda: gymnasium.make("Pendulum-v1", g=5.0, max_episode_steps=9),
        lambda: gymnasium.make("CliffWalking-v1"),
        lambda: gymnasium.make("Blackjack-v1"),
        lambda: gymnasium.wrappers.ClipReward(gymnasium.make("FrozenLake-v1"), 0, 0.5),
    ],
)
def test_any_other_plain_task_is_refused_with_the_call_that_declares_it(plain):
    with pytest.raises(InputError, match=r'use privlsvi.make\("Gymnasium"'):
        Agent(plain(), episodes=3, privacy=None, method="note")

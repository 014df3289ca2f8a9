"""A run plays the task that the user wrote, or refuses it."""

import random
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium import spaces
from support import read_csv

import privlsvi
from privlsvi import Agent, FiniteMDP, InputError, Privacy, make, simulate

TEN = Privacy(epsilon=10)


class Doors(gymnasium.Env):
    """One of four doors pays 1."""

    observation_space, action_space = spaces.Box(0, 1, (1,)), spaces.Discrete(4)
    door = None

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        self.choose(seed)
        return np.zeros(1, np.float32), {}

    def step(self, action):
        return np.zeros(1, np.float32), float(action == self.door), False, False, {}


class AtFirstReset(Doors):
    def choose(self, seed):
        self.door = self.np_random.integers(4) if self.door is None else self.door


class AtEachSeed(Doors):
    def choose(self, seed):
        self.door = self.door if seed is None else self.np_random.integers(4)


class FromItsOwnGenerator(Doors):
    def choose(self, seed):
        self.door = self.door if seed is None else random.Random(seed).randrange(4)


class EachEpisode(Doors):
    """It has no layout, and a generator of its own."""

    def choose(self, seed):
        self.own = self.own if seed is None else random.Random(seed)
        self.door = self.own.choice([0, 0, 0, 1])


class Unseeded(Doors):
    def __init__(self):
        self.door = np.random.default_rng().integers(10**6) % 4
        self.prize = np.random.default_rng().uniform(0.5, 1)

    def choose(self, seed):
        pass

    def step(self, action):
        observation, reward, *rest = super().step(action)
        return observation, self.prize * reward, *rest


def made(task, **keys):
    name = f"{task.__name__}{len(gymnasium.registry)}-v0"
    gymnasium.register(name, entry_point=task)
    return make("Gymnasium", name=name, **{"horizon": 2, "reward_range": (0, 1), "mesh": 2} | keys)


@pytest.mark.parametrize("task", [AtFirstReset, AtEachSeed, FromItsOwnGenerator])
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
def test_learning_and_evaluation_play_one_layout(task, seed):
    with pytest.warns(UserWarning, match="layouts of their own"):
        run = simulate(made(task), episodes=1200, privacy=Privacy(epsilon=100), seed=seed, evaluation=20)
    assert (run.engine, run.mean_return > 1.7, run.best_value) == ("step", True, 2)


def test_a_generator_of_the_tasks_own_is_no_layout():
    assert simulate(made(EachEpisode), episodes=500, privacy=None, evaluation=0).engine == "batch"


def test_a_layout_that_is_drawn_with_no_seed_is_noticed():
    with pytest.warns(UserWarning, match="ignores its seed"):
        made(Unseeded)


UNSEEDED = """
import numpy as np
from privlsvi import FiniteMDP

class Shuffled(FiniteMDP):
    def __init__(self):
        super().__init__(np.ones((1, 30, 1)), [np.random.default_rng().permutation(30) / 29], horizon=2)
"""


def test_an_unseeded_layout_with_the_same_values_is_refused(run, config, tmp_path):
    (tmp_path / "t.py").write_text(UNSEEDED)
    assert "came out differently" in run(config(env='"t.py:Shuffled"'), code=1)


ARRAYS = np.full((3, 2, 3), 1 / 3), np.full((3, 2), 0.5)


@pytest.mark.parametrize("ends", [np.arange(3) == 2, [False, False, True], 2, np.array([2]), {2}, iter([2])])
def test_terminal_states_may_be_a_mask(ends):
    assert FiniteMDP(*ARRAYS, horizon=10, terminal_states=ends).optimal_value == pytest.approx(
        1.5 * (1 - (2 / 3) ** 10)
    )


def own_states(ends: tuple[int, ...] = ()):
    return FiniteMDP(*ARRAYS, horizon=2, terminal_states=ends)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: FiniteMDP(*ARRAYS, horizon=2, terminal_states=[0, 0, 1]), "states or a mask"),
        (lambda: FiniteMDP(*ARRAYS, horizon=2, terminal_states=[True, False]), "mask of 2 entries"),
        (lambda: FiniteMDP(*ARRAYS, horizon=2, terminal_states=[True, 2]), "the state True"),
        (lambda: FiniteMDP(*ARRAYS, horizon=2, start=True), "start has the state True"),
        (lambda: make(f"{__file__}:own_states", ends=[False, False, True]), "not true or false"),
        (lambda: make("MountainCar", mesh=[True, True]), "not true or false"),
        (lambda: privlsvi.Policy([[0], [1]])(True, [0]), "the step is True"),
        (lambda: simulate(own_states(), episodes=9, privacy=None).regret_at([True, False]), "not a mask"),
    ],
)
def test_a_truth_value_is_never_an_index(call, message):
    with pytest.raises(InputError, match=message):
        call()


class Charged(FiniteMDP):
    charge = 0.8

    def step(self, action):
        observation, reward, *rest = super().step(action)
        return observation, reward - self.charge * (action == 1), *rest


class Elsewhere(FiniteMDP):
    def reset(self, **keys):
        super().reset(**keys)
        self._state = 1
        return 1, {}


@pytest.mark.parametrize("engine", ["auto", "batch", "step"])
@pytest.mark.parametrize("kind", [Charged, Elsewhere])
def test_a_step_or_reset_that_leaves_the_model_is_refused(kind, engine):
    env = kind(np.full((2, 2, 2), 0.5), [[0.5, 0.9]] * 2, horizon=2)
    with pytest.raises(InputError, match=f"{kind.__name__} disagrees with its model"):
        simulate(env, episodes=3000, privacy=TEN, engine=engine)


def test_a_step_that_keeps_to_the_model_keeps_the_fast_engine():
    env = Charged(np.ones((1, 2, 1)), [[0.5, 0.9]], horizon=2)
    env.charge = 0
    assert simulate(env, episodes=10**6, privacy=TEN).engine == "leap"


class Drawn(privlsvi.SampledMDP):
    def __init__(self, charge):
        super().__init__(observation_space=spaces.Box(0, 1, (1,)), actions=2, horizon=1, reward_range=(0, 1), mesh=2)
        self.charge = charge

    def draw_starts(self, count, rng):
        return rng.random((count, 1))

    def draw_steps(self, h, observations, actions, rng):
        return observations, 0.5 + 0.4 * actions, np.zeros(len(actions), dtype=bool)

    def step(self, action):
        observation, reward, *rest = super().step(action)
        return observation, reward - self.charge * action, *rest


def test_a_sampled_task_with_a_step_of_its_own_is_played_by_that_step():
    with pytest.warns(UserWarning, match="plays otherwise"):
        run = simulate(Drawn(0.8), episodes=2000, privacy=TEN, evaluation=10)
    assert (run.engine, run.best_value) == ("step", 0.5)
    assert simulate(Drawn(0), episodes=2000, privacy=TEN, evaluation=10).engine == "batch"


class RunningMean(gymnasium.RewardWrapper):
    total = count = 0

    def reward(self, reward):
        self.total, self.count = self.total + self.unwrapped.np_random.random(), self.count + 1
        return self.total / self.count


class LastUsersAction(Doors):
    def choose(self, seed):
        self.door = getattr(self, "last", 0)

    def step(self, action):
        self.last = action
        return super().step(action)


@pytest.mark.parametrize(
    ("build", "named"),
    [
        (
            lambda: make("Gymnasium", name="FrozenLake-v1", horizon=5, reward_range=[0, 1], wrappers=[RunningMean]),
            "wrapper RunningMean",
        ),
        (lambda: RunningMean(make("RiverSwim")), "wrapper RunningMean"),
        (lambda: made(LastUsersAction), "task LastUsersAction"),
    ],
)
def test_what_is_seen_to_remember_users_is_refused_under_privacy(build, named):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        env = build()
    with pytest.raises(InputError, match=f"the {named}.* carries something from one user to the next"):
        Agent(env, episodes=1000, privacy=TEN)
    assert Agent(env, episodes=1000, privacy=None).ledger == {"private": False}


def test_a_wrapper_that_keeps_nothing_is_accepted():
    assert Agent(gymnasium.wrappers.ClipReward(make("RiverSwim"), 0, 1), episodes=10**4, privacy=TEN).ledger["private"]


QUITS = """
import sys
import numpy as np
import privlsvi

class Quits(privlsvi.FiniteMDP):
    def __init__(self, where: str = ""):
        self.where = where
        self.at("init")
        super().__init__(np.ones((1, 2, 1)), [[0.5, 0.9]], horizon=2)

    def at(self, place):
        if self.where == place:
            sys.exit()

    def step(self, action):
        self.at("step")
        return super().step(action)

class Plans(privlsvi.Planner):
    def plan(self, release):
        sys.exit(0)
"""


def test_sys_exit_in_a_users_code_is_a_failure(run, cli, config, tmp_path):
    (tmp_path / "t.py").write_text(QUITS)
    assert "SystemExit" in run(config(env='"t.py:Quits"', sweep="{env.where: [step, nowhere]}"), code=1)
    assert [row["env.where"] for row in read_csv(tmp_path / "out" / "runs.csv")] == ["nowhere"] * 2
    for words in (
        [config("a.yaml", env='{id: "t.py:Quits", where: init}')],
        [config("b.yaml", agent='{planner: "t.py:Plans"}')],
        ["check", config("c.yaml", env='{id: "t.py:Quits", where: step}')],
    ):
        code, _, error = cli(*words)
        assert (code, "t.py, line" in error) == (2, True)


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("observation", [np.array([0, 1, 0]), None, "a", 1.5, {"x": 1}], ids=repr)
def test_an_observation_of_the_wrong_kind_is_named(observation):
    class Odd(Doors):
        observation_space = spaces.Discrete(3)

        def reset(self, *, seed=None, options=None):
            return observation, {}

    with pytest.raises(InputError, match=r"gave the observation .*, outside its space Discrete\(3\)"):
        made(Odd, mesh=None, kwargs={"disable_env_checker": True})


def test_a_wrappers_function_is_named_as_others_are(tmp_path):
    (tmp_path / "f.py").write_text("def one(reward):\n    return 1.0\n")
    keys = {"name": "FrozenLake-v1", "horizon": 4, "reward_range": [0, 1], "use_table": False}
    env = make("Gymnasium", **keys, wrappers=[{"name": "TransformReward", "func": f"{tmp_path}/f.py:one"}])
    env.reset(seed=0)
    assert env.step(0)[1] == 1
    with pytest.raises(InputError, match="a func that is no function"):
        make("Gymnasium", **keys, wrappers=[{"name": "TransformReward", "func": "lambda r: r"}])


@pytest.mark.parametrize("name", ["queue", "numpy"])
def test_a_helper_that_an_installed_module_hides_is_refused(name, tmp_path):
    (tmp_path / f"{name}.py").write_text("RATE = 0.9\n")
    (tmp_path / "t.py").write_text(f"import {name}\n")
    with pytest.raises(InputError, match=f"{name}.py beside it is hidden"):
        make(f"{tmp_path}/t.py:Line")


def test_gymnasiums_warnings_lose_their_colours(cli, config, tmp_path):
    (tmp_path / "t.py").write_text(QUITS + "import gymnasium\ngymnasium.logger.warn('careful')\n")
    assert "warning: careful\n" in cli("plan", config(env='"t.py:Quits"'))[2]

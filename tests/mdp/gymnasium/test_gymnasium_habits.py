"""What people ordinarily do with Gymnasium works, or gets a line that names the cause."""

import pickle
import subprocess
import sys
import warnings

import gymnasium
import numpy as np
import pytest
import scipy.sparse
from gymnasium import spaces, wrappers
from gymnasium.envs.toy_text import FrozenLakeEnv
from support import COIN, ROOT

import privlsvi
from privlsvi import FiniteMDP, InputError, check, make, simulate


def task(entry_point, **parameters):
    name = f"Case{len(gymnasium.registry)}-v0"
    gymnasium.register(name, entry_point=entry_point, disable_env_checker=True)
    return make("Gymnasium", name=name, **parameters)


class Lake(FrozenLakeEnv):
    """`change(state, outcome)` alters a step and not the table."""

    def __init__(self, change=lambda state, outcome: outcome, start=None, **options):
        super().__init__(**{"is_slippery": False} | options)
        self.change, self.start = change, start

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        self.s = self.start(self.np_random) if self.start else self.s
        return int(self.s), {}

    def step(self, action):
        return self.change(self.s, super().step(action))


def with_another_table():
    lake = Lake(is_slippery=True, success_rate=0.5)
    steps, lake.P = lake.P, Lake(is_slippery=True).P

    def step(action):
        shown, lake.P = lake.P, steps
        outcome, lake.P = FrozenLakeEnv.step(lake, action), shown
        return outcome

    lake.step = step
    return lake


ANOTHER_TASK = {
    "slightly larger rewards": lambda: Lake(lambda s, out: (out[0], 1.001 * out[1], *out[2:])),
    "another start": lambda: Lake(start=lambda rng: 14),
    "a rare other start": lambda: Lake(start=lambda rng: 2 * (rng.random() < 0.01)),
    "a bonus in a far corner": lambda: Lake(lambda s, out: (out[0], out[1] + (s == 7), *out[2:]), map_name="8x8"),
    "an end that is not listed": lambda: Lake(lambda s, out: (*out[:2], out[2] or s == 13, *out[3:])),
    "other probabilities": with_another_table,
}


@pytest.mark.parametrize("case", ANOTHER_TASK)
def test_a_task_that_leaves_its_table_is_refused(case):
    with pytest.raises(InputError, match=r"disagree with its table P.*use_table"):
        task(ANOTHER_TASK[case], horizon=16)


@pytest.mark.slow
def test_taxi_is_accepted_and_its_fickle_passenger_is_not():
    assert make("Gymnasium", name="Taxi-v4", horizon=20).optimal_value == pytest.approx(7.93)
    with pytest.raises(InputError, match="disagree with its table"):
        make("Gymnasium", name="Taxi-v4", horizon=20, kwargs={"fickle_passenger": True})


class Coin(gymnasium.Env):
    observation_space = action_space = spaces.Discrete(2)

    def __init__(self, pay=lambda action: 0.5 * action, info=dict):
        self.pay, self.info = pay, info

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        return (options or {}).get("start", 0), self.info()

    def step(self, action):
        return int(action), self.pay(action), False, False, self.info()


def coin(**options):
    return task(lambda: Coin(**options), horizon=2, reward_range=(0, 1))


def test_what_weakens_a_result_is_said():
    def without_start():
        env = Coin()
        env.P = {}
        return env

    cases = {
        "what TransformReward may change": lambda: task(
            lambda: wrappers.TransformReward(Lake(), float), horizon=8, reward_range=(0, 1)
        ),
        "not used, because it has no initial_state_distrib": lambda: task(
            without_start, horizon=2, reward_range=(0, 1)
        ),
        "ignores its seed": lambda: coin(pay=lambda action: np.random.default_rng().random()),
    }
    for message, build in cases.items():
        with pytest.warns(UserWarning, match=message):
            build()
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        simulate(
            gymnasium.make("privlsvi/Gymnasium-v0", name="FrozenLake-v1", horizon=5),
            episodes=20,
            privacy=None,
            method="note",
        )


def test_reset_options_render_mode_and_fresh_entropy():
    assert coin().reset(options={"start": 1})[0] == 1
    assert gymnasium.make("privlsvi/RiverSwim-v0", render_mode=None).unwrapped.horizon == 20

    def path():
        env = make("Gymnasium", name="FrozenLake-v1", horizon=20)
        return [(env.reset(), env.step(1)[0])[1] for _ in range(40)]

    assert path() != path()


def test_masks_and_rewards_in_arrays():
    masked = {"info": lambda: {"action_mask": np.array([1, 0], np.int8)}}
    with pytest.raises(InputError, match="does not obey masks"):
        coin(**masked)
    allowed = task(lambda: Coin(**masked), horizon=2, reward_range=(0, 1), ignore_mask=True)
    plain, boxed = coin(info=lambda: {"action_mask": np.ones(2)}), coin(pay=lambda action: np.array([0.5 * action]))
    assert (
        len({simulate(env, episodes=20, privacy=None, method="note").mean_return for env in (allowed, plain, boxed)})
        == 1
    )
    with pytest.raises(InputError, match="must be one real number"):
        coin(pay=lambda action: np.ones(2))


TWO = spaces.Discrete(2)
STRUCTURES = {
    "MultiDiscrete": (spaces.MultiDiscrete([2, 2]), lambda a: np.array([a, 1]), lambda batch: batch[:, 0]),
    "MultiBinary": (spaces.MultiBinary(2), lambda a: np.array([a, 1], np.int8), lambda batch: batch[:, 0]),
    "integer Box": (spaces.Box(0, 1, (1,), int), lambda a: np.array([a]), lambda batch: batch[:, 0]),
    "Tuple": (spaces.Tuple([TWO, TWO]), lambda a: (a, 1), lambda batch: batch[:, 0]),
    "mixed Tuple": (
        spaces.Tuple([TWO, spaces.Box(0, 1, (2,))]),
        lambda a: (a, np.ones(2, np.float32)),
        lambda batch: [first for first, _ in batch],
    ),
    "Dict": (
        spaces.Dict(at=TWO, more=spaces.Tuple([TWO, TWO])),
        lambda a: {"more": (0, 1), "at": a},
        lambda batch: batch["at"],
    ),
    "Text": (spaces.Text(1), str, lambda batch: [int(each) for each in batch]),
}


@pytest.mark.parametrize("kind", STRUCTURES)
@pytest.mark.slow
def test_observations_keep_their_type_and_structure(kind):
    space, observe, read = STRUCTURES[kind]

    class Grid(privlsvi.LinearMDP):
        def __init__(self):
            super().__init__(
                observation_space=space, actions=2, horizon=3, dimension=4, feature_bound=1, reward_range=(0, 1)
            )

        def features(self, observations):
            return np.eye(4).reshape(2, 2, 4)[read(observations)]

        def reset(self, *, seed=None, options=None):
            super().reset(seed=seed)
            self.at = 0
            return observe(0), {}

        def step(self, action):
            reward, self.at = self.at * 0.9 + 0.1 * (1 - action), action
            return observe(action), reward, False, False, {}

    run = simulate(Grid(), episodes=300, privacy=None, method="lean")
    assert run.mean_returns[-1] == pytest.approx(0.9 + 1)  # Go right twice, and then take the small reward too.
    assert run.policy.action(0, observe(0)) == 1


def test_blackjack_gets_one_hot_features_and_is_learnt():
    env = make("Gymnasium", name="Blackjack-v1", horizon=4, reward_range=(-1, 1))
    run = simulate(env, episodes=6000, privacy=None, method="lean", rule=privlsvi.Batches(count=6), bonus_scale=0)
    assert env.observation_space.n == 32 * 11 * 2
    assert run.mean_returns[-1] > -0.2  # Random play loses about 0.4 a hand, and the best play 0.04.


def test_transitions_as_toolboxes_give_them():
    moves, rewards = np.random.default_rng(0).dirichlet(np.ones(3), (3, 2)), np.eye(3)[:, :2]
    by_action = moves.swapaxes(0, 1)
    layouts = [moves, by_action, [scipy.sparse.csr_matrix(each) for each in by_action]]
    assert len({round(FiniteMDP(each, rewards, horizon=4).optimal_value, 12) for each in layouts}) == 1
    with pytest.raises(InputError, match="one sparse matrix; give a list"):
        FiniteMDP(scipy.sparse.eye_array(3), rewards, horizon=4)


def test_rows_that_cannot_be_reached_do_not_count_against_the_range():
    moves = np.array([[[0, 1, 0]], [[0, 0, 0]], [[1, 0, 0]]])
    env = FiniteMDP(moves, [[1], [-99], [99]], horizon=3, terminal_states=(1,))
    assert simulate(env, episodes=5000, privacy=None, method="note").mean_return == 1
    with pytest.raises(InputError, match=r"a reward is 99\.0"):
        FiniteMDP(moves, [[1], [-99], [99]], horizon=3, terminal_states=(1,), start=2)
    short = make("Gymnasium", name="FrozenLake-v1", horizon=3, reward_range=(0, 0))
    assert check(short).reward_error == short.optimal_value == 0


def test_environments_and_runs_unpickle_in_a_fresh_process(tmp_path):
    (tmp_path / "my env.py").write_text(COIN)
    envs = [
        make("RiverSwim"),
        make("LinearBandit"),
        make("Gymnasium", name="FrozenLake-v1", horizon=8),
        make(f"{tmp_path}/my env.py:Coin"),
    ]
    runs = [simulate(env, episodes=50, privacy=None, method="note") for env in envs]
    program = "import pickle, sys; envs, runs = pickle.load(sys.stdin.buffer); from privlsvi import simulate\n"
    program += "print([simulate(env, episodes=50, privacy=None, method='note') for env in envs] == runs)"
    assert (
        subprocess.check_output([sys.executable, "-c", program], input=pickle.dumps((envs, runs)), cwd=ROOT)
        == b"True\n"
    )


def test_simulate_refuses_a_wrapper_that_it_would_drop():
    with pytest.raises(InputError, match="TransformReward would have no effect"):
        simulate(wrappers.TransformReward(coin(), lambda reward: 0.0), episodes=2, privacy=None)

"""Whatever a caller does, the agent either refuses and stays as it was, or keeps each user within the sensitivity."""

import copy
import dataclasses
import math
import pickle
import warnings

import gymnasium
import numpy as np
import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, precondition, rule
from support import clean_matrices, inside, play, small_mdp, stationary_mdp

import privlsvi
from privlsvi import Agent, BudgetError, Doubling, InputError, Privacy, simulate
from privlsvi.privacy.laws import kappa

PRIVATE = Privacy(epsilon=1)
ODD = st.sampled_from([None, "1", -1, 4, 1.5, math.nan, math.inf, 10**30, [0, 1], np.ones(1), np.int8(1), {}, True, 1j])
STATES = st.integers(0, 3)
ENVS = [
    stationary_mdp(),
    stationary_mdp(terminal=False, shift=5),
    stationary_mdp(features=np.random.default_rng(0).normal(size=(4, 2, 3))),
]


class AnyCalls(RuleBasedStateMachine):
    @initialize(env=st.sampled_from(ENVS), method=st.sampled_from(["note", "lean"]))
    def start(self, env, method):
        self.agent = Agent(env, episodes=4, privacy=PRIVATE, method=method, rule=Doubling(), seed=0)
        _, self.privatizer = inside(self.agent)
        self.task = self.privatizer.task
        self.last, self.statistics = 0, self.privatizer.calibration.sums.get("statistics")

    def sums(self):
        """The matrices; and the statistics, or each step's target for a V that is 0 or 1."""
        privatizer = copy.deepcopy(self.privatizer)
        clean = privatizer.parties.clean
        if self.statistics:
            return clean["matrices"], clean["statistics"]
        if privatizer.unsummed:
            privatizer._sum_for_targets()
        centre, values = self.task.target_range(0, 1).centre, np.array([0.0, 1, 1, 0])
        return clean["matrices"], np.array(
            [self.task.target(each, values, centre)[0] for each in privatizer.outcomes[:-1]]
        )

    def state(self):
        with warnings.catch_warnings(action="ignore"):
            return pickle.dumps(self.agent)

    def attempt(self, call, *arguments):
        before, users, sums = self.state(), self.privatizer.users, self.sums()
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                call(*arguments)
        except (InputError, BudgetError):
            assert self.state() == before
            return False
        added, steps = (
            self.privatizer.users - users,
            self.task.horizon if self.privatizer.settings.pool_steps else 1,
        )
        assert added in (0, 1)
        assert self.privatizer.users <= 4
        gram, rest = (
            np.linalg.norm((new - old).reshape(len(new), -1), axis=1).max()
            for new, old in zip(self.sums(), sums, strict=True)
        )
        # Half of the sensitivity each. Where kappa is 3 and not 5, no two users' T can oppose each other either.
        limit = math.sqrt(1.25) if self.statistics else self.task.target_range(0, 1).half_range
        if self.statistics and sum(kappa(self.task)) == 3:
            assert (self.sums()[1] - sums[1])[:, 1:].min() >= -1e-12
        assert gram <= added * steps * (1 + 1e-9)
        assert rest <= added * steps * limit * (1 + 1e-9)
        assert self.agent.ledger["spent"]["epsilon"] <= 1 + 1e-9
        return True

    @rule(observation=STATES | ODD)
    def act(self, observation):
        self.attempt(self.agent.act, observation)

    @rule(
        share=st.floats(-0.2, 1.2),
        odd=st.tuples(ODD, ODD, ODD),
        which=st.integers(0, 5),
        following=STATES,
        done=st.booleans(),
        ended=st.booleans() | ODD,
    )
    def observe(self, share, odd, which, following, done, ended):
        arguments = [self.task.reward_range[0] + share, following, done]
        arguments[which : which + 1] = odd[which : which + 1]
        if self.attempt(self.agent.observe, *arguments, ended):
            self.last = following

    @rule(share=st.floats(0, 1), following=STATES, done=st.sampled_from([False, False, False, True]))
    def take_a_proper_step(self, share, following, done):
        self.attempt(self.agent.act, self.last)
        if self.attempt(self.agent.observe, self.task.reward_range[0] + share, following, done, False):
            self.last = following

    @precondition(lambda self: self.last == 3)
    @rule()
    def abandon(self):
        self.attempt(self.agent.abandon)


TestAnyCalls = AnyCalls.TestCase
TestAnyCalls.settings = settings(
    derandomize=True, deadline=None, database=None, max_examples=60, stateful_step_count=40
)


def river(**options):
    return Agent(
        privlsvi.make("RiverSwim", states=3, horizon=4),
        **{"episodes": 100, "privacy": PRIVATE, "method": "note"} | options,
    )


def test_one_long_episode_is_not_counted_as_many_users():
    agent = river(rule=Doubling())
    for _ in range(3):
        agent.act(0), agent.observe(0, 0, done=False)
    agent.act(0)
    with pytest.raises(InputError, match="no further step of this user"):
        agent.observe(0, 0, done=False)
    assert agent.updates == []
    agent.observe(0, 0, done=True)
    assert agent.updates == [1]


@pytest.mark.parametrize("state", [-1, 3, 1.0, None, [1]])
def test_a_state_outside_the_space_is_refused(state):
    agent = river()
    with pytest.raises(InputError, match="outside the declared observation_space"):
        agent.act(state)
    agent.act(0)
    with pytest.raises(InputError, match="outside the declared observation_space"):
        agent.observe(0, state, False)


@pytest.mark.parametrize("name", ["RiverSwim", "LatentMixture"])
def test_a_reset_in_mid_episode_is_refused_until_the_episode_is_abandoned(name):
    agent = Agent(privlsvi.make(name), episodes=9, privacy=None, rule=Doubling(), method="note")
    start, later = (0, 1) if name == "RiverSwim" else (np.zeros(1), np.ones(1))
    agent.act(start), agent.observe(0, later, False)
    with pytest.raises(InputError, match=r"call abandon\(\)"):
        agent.act(start)
    agent.abandon(), agent.abandon(), agent.act(start)
    assert agent.updates == [1]
    assert not clean_matrices(agent).any()


def test_a_refused_step_can_be_given_again():
    env = small_mdp()
    agents = [Agent(env, episodes=9, privacy=PRIVATE, rule=Doubling(), seed=0, method="note") for _ in range(2)]
    agents[0].act(0)
    with pytest.raises(InputError, match="reward_range"):
        agents[0].observe(7, 1, True)
    agents[1].act(0)
    for agent in agents:
        agent.observe(1, None, True)
    np.testing.assert_array_equal(*(agent.policy.weights for agent in agents))


@pytest.mark.parametrize(
    "options",
    [
        *({"privacy": value} for value in (0, False, {}, 1.0, "none", {"epsilon": 1})),
        *({"rule": value} for value in (0, privlsvi.Rayleigh, "raleigh")),
        *({"seed": value} for value in (-1, 0.5, True, "1")),
        *({"episodes": 0}, {"bonus_scale": -1}, {"bonus_scale": math.nan}, {"centre": "no"}, {"method": None}),
    ],
    ids=str,
)
@pytest.mark.parametrize("call", [Agent, simulate])
def test_python_arguments_are_checked_as_a_configs_are(call, options):
    with pytest.raises(InputError, match=next(iter(options))):
        call(small_mdp(), **{"episodes": 5, "privacy": None, "method": "note"} | options)


def test_gymnasium_make_and_the_constructors_check_too():
    with pytest.raises(InputError, match=r"env\.gap is 2"):
        gymnasium.make("privlsvi/LinearBandit-v0", gap=2)
    for bad in ({"horizon": 2.5}, {"horizon": True}, {"reward_range": 1}, {"start": 5}, {"features": [[1], [1, 2]]}):
        with pytest.raises(InputError, match=next(iter(bad))):
            privlsvi.FiniteMDP(np.ones((1, 2, 1)), [[0, 1]], **{"horizon": 2} | bad)


def test_a_copy_of_a_private_agent_warns_and_goes_on_as_the_original():
    env = small_mdp()
    agent = Agent(env, episodes=50, privacy=Privacy(epsilon=100), seed=0, method="note")
    play(env, agent, 10)
    for duplicate in (copy.deepcopy, lambda each: pickle.loads(pickle.dumps(each))):
        with pytest.warns(UserWarning, match="budget again"):
            twin = duplicate(agent)
    assert play(env, twin, 40) == play(env, agent, 40)
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        copy.deepcopy(Agent(env, episodes=5, privacy=None, method="note"))


@pytest.mark.parametrize("engine", ["step", "batch", "leap"])
@pytest.mark.parametrize(
    ("array", "value", "message"),
    [("rewards", 5.0, "reward_range"), ("ends", True, "ends_early"), ("next_states", 9, "observation_space")],
)
def test_every_engine_refuses_a_model_that_breaks_its_declared_bounds(engine, array, value, message):
    env = small_mdp(terminal=False)
    env.policy_value = lambda policy: 0.0
    broken = getattr(env.model, array).copy()
    broken[1, 1] = value
    with pytest.raises(InputError, match=message):
        env.model = dataclasses.replace(env.model, **{array: broken})
        simulate(env, episodes=5000, privacy=PRIVATE, engine=engine, method="note")


def first_policy(agent):
    while not agent.updates:
        agent.act(0), agent.observe(0.0, 0, True)
    return agent.policy


@pytest.mark.filterwarnings("ignore:a copy of a private agent")
@pytest.mark.parametrize("method", ["gradient", "soft"])
def test_a_restored_agent_with_no_seed_repeats_no_noise(method):
    env = privlsvi.FiniteMDP(None, [[0.5] * 5], horizon=1)
    rule = {} if method == "gradient" else {"rule": Doubling()}
    checkpoint = pickle.dumps(Agent(env, episodes=10**4, privacy=Privacy(epsilon=1), method=method, **rule))
    one, other = (first_policy(pickle.loads(checkpoint)) for _ in range(2))
    assert not np.array_equal(one.probabilities(0, np.array([0])), other.probabilities(0, np.array([0])))


@pytest.mark.parametrize("trust", ["central", "local"])
def test_the_low_bits_of_an_agents_release_are_zero(trust):
    seen = []

    class Watching(privlsvi.Planner):
        def plan(self, release):
            seen.append(release.statistics)
            return privlsvi.Policy(actions=np.zeros((1, 1), int))

    env = privlsvi.FiniteMDP(None, [[0.5] * 5], horizon=1)
    agent = Agent(env, episodes=9, privacy=Privacy(epsilon=1, trust=trust), planner=Watching(), rule=Doubling())
    while not agent.updates:
        agent.act(0), agent.observe(1 / 3, 0, True)
    grains = seen[-1] * 2.0**14
    assert grains.any()
    assert (grains == np.rint(grains)).all()

"""Nothing raw gets out with a policy or a release. Each guard is tested as it is, and with its fault planted."""

import copy
import functools
import gc
import pickle
import struct
import types

import gymnasium
import numpy as np
import pytest
from released.pickled import Greedy, Walk
from support import (
    calibrated,
    episode_of,
    inside,
    play,
    small_mdp,
    stationary_mdp,
)

import privlsvi
from privlsvi import Agent, Batches, BudgetError, Doubling, InputError, Privacy, simulate
from privlsvi.privacy import privatizer, trust
from privlsvi.privacy.privatizer import Privatizer
from privlsvi.privacy.steps import Steps
from privlsvi.problem import guard
from privlsvi.problem.features import Features

PRIVATE = Privacy(epsilon=1)


def reachable(root):
    seen, pending = {}, [root]
    while pending:
        each = pending.pop()
        if id(each) not in seen and not isinstance(each, type | types.ModuleType):
            seen[id(each)] = each
            is_function = isinstance(each, types.FunctionType)
            pending += [each.__closure__, each.__defaults__] if is_function else gc.get_referents(each)
    return list(seen.values())


class Remembering(Walk):
    """Its features go through a helper and a dynamic name, and it keeps a log of its users."""

    def __init__(self):
        super().__init__()
        self.log, self.stretch = [], 0.5

    def stretched(self, observations):
        return observations * getattr(self, "".join(["str", "etch"]))

    def features(self, observations):
        return super().features(self.stretched(observations))

    def draw_starts(self, count, rng):
        self.log.append(super().draw_starts(count, rng))
        return self.log[-1]


@pytest.mark.parametrize("planner", [None, Greedy()], ids=["lsvi", "one that keeps its release"])
@pytest.mark.parametrize("make", [lambda: privlsvi.make("LatentMixture", nodes=5), Remembering])
def test_a_policy_holds_no_state_no_seed_no_generator_and_no_live_environment(make, planner):
    env, seed = make(), 0x1234567890ABCD
    agent = Agent(env, episodes=40, privacy=PRIVATE, method="lean", rule=Doubling(), planner=planner, seed=seed)
    states = [state for episode in play(env, agent, 20, seed=1) for step in episode for state in (step[0], step[3])]
    saved = pickle.dumps(agent.policy)
    assert [state for state in states if state.tobytes() in saved] == []
    assert seed.to_bytes(7, "little") not in saved
    assert b"numpy.random" not in saved
    loaded = pickle.loads(saved)
    assert [each for each in reachable(loaded) if isinstance(each, gymnasium.Env | np.random.Generator)] == []
    assert not any(isinstance(each, Privatizer) for each in reachable(agent.policy))
    with pytest.raises(InputError, match=r"call policy.bind\(env\)"):
        loaded(1, states)
    with pytest.raises(InputError, match="bind it to the one on which it was learnt"):
        loaded.bind(small_mdp())
    np.testing.assert_array_equal(loaded.bind(make())(1, states), agent.policy(1, states))
    np.testing.assert_array_equal(copy.deepcopy(agent.policy)(1, states), agent.policy(1, states))


class Lazy(privlsvi.Planner):
    kept: object

    def plan(self, release):
        self.kept(release)
        return privlsvi.Policy(np.zeros((3, 3)))


def test_a_fresh_target_is_released_only_while_plan_runs():
    kept = []
    agent = Agent(
        small_mdp(),
        episodes=9,
        privacy=PRIVATE,
        rule=Doubling(),
        planner=Lazy(kept=lambda r: kept.append(r)),
        method="note",
    )
    for episodes in (2, 1):  # Still at the grid point, and then off it.
        play(small_mdp(), agent, episodes)
        with pytest.raises(BudgetError, match="after plan had returned"):
            kept[-1].target(2)
    assert agent.ledger["targets"]["releases"] == 0


MIXERS = {
    "maximum": lambda x: x / x.max(),
    "mean": lambda x: x - x.mean(),
    "a little of the mean": lambda x: x + 1e-8 * x.mean(),
    "neighbour": lambda x: np.roll(x, 1),
    "rank": lambda x: x.argsort().argsort() / len(x),
    "number of rows": lambda x: x / len(x),
    "place": lambda x: x * np.cos(np.arange(len(x))),
}


@pytest.mark.parametrize("mixer", MIXERS)
def test_a_function_that_mixes_its_rows_is_refused_before_it_meets_users(mixer):
    mix = MIXERS[mixer]

    class Bonus(privlsvi.Bonus):
        def bonus(self, fit, target):
            return mix(fit.widths)

    class Values(privlsvi.Planner):
        def plan(self, release):
            release.target(0, lambda features: mix(features[:, 0, 0]))
            return privlsvi.Policy(choose=lambda h, features: np.zeros(len(features)))

    class Features(Walk):
        def features(self, observations):
            return super().features(mix(observations[:, 0])[:, None])

    options = {"episodes": 5, "privacy": PRIVATE, "rule": Doubling(), "method": "note"}
    for env, more in ((Walk(), {"bonus": Bonus()}), (Features(), {})):
        with pytest.raises(InputError, match="mixes its rows"):
            Agent(env, **options, **more)
    with pytest.raises(InputError, match="mixes its rows"):
        simulate(Walk(), planner=Values(), **options)
    assert simulate(small_mdp(), bonus=Bonus(), **options).updates == [1, 2, 4]  # It sees the public table only.


def test_a_policy_that_mixes_users_is_refused():
    class Relative(privlsvi.Planner):
        def plan(self, release):
            return privlsvi.Policy(choose=lambda h, features: 1 * (features[:, 0, 0] > features[:, 0, 0].mean()))

    with pytest.raises(InputError, match=r"policy of .*Relative.plan mixes its rows"):
        Agent(Walk(), episodes=5, privacy=PRIVATE, planner=Relative(), method="note")


@pytest.mark.parametrize("size", [1e200, 1e-200, 1e160])
def test_a_mechanism_that_overflows_makes_no_run(size):
    class Huge(privlsvi.Mechanism):
        def factorise(self, releases):
            return np.tri(releases) * size, np.eye(releases) / size

    with pytest.raises(InputError, match="no private run can use"):
        simulate(small_mdp(), episodes=99, privacy=Privacy(epsilon=1, mechanism=Huge()), rule=Doubling(), method="note")


def first_releases(privacy):
    """Of an unseeded agent, after one empty episode."""
    agent = Agent(stationary_mdp(2), episodes=9, privacy=privacy, rule=Doubling(), method="note")
    agent.act(0), agent.abandon()
    door = inside(agent)[1]
    found = {name: door.release(name) for name in door.calibration.sums}
    return found | ({} if "statistics" in found else {"targets": agent.policy.weights})


def predictable(privacy):
    one, other = first_releases(privacy), first_releases(privacy)
    return {name for name in one if (one[name] == other[name]).mean() > 0.3}


@pytest.mark.parametrize(
    "privacy",
    [{}, {"release": "statistics"}, {"trust": "federated", "silos": 2}, {"trust": "local"}, {"trust": "distributed"}],
)
def test_every_noise_of_an_unseeded_agent_is_fresh(privacy, monkeypatch):
    assert predictable(Privacy(epsilon=1, **privacy)) == set()
    monkeypatch.setattr(privatizer.Privatizer, "_noise_source", lambda self: np.random.default_rng(0))
    assert len(predictable(Privacy(epsilon=1, **privacy))) == 2


@pytest.mark.parametrize(
    ("privacy", "messages"),
    [({"trust": "local"}, 8), ({"trust": "distributed"}, 2), ({"trust": "federated", "silos": 3}, 6)],
)
@pytest.mark.parametrize("engine", ["agent", "step"])
def test_under_a_trust_model_real_parties_send_messages_and_no_curator_stands_in(
    engine, privacy, messages, monkeypatch
):
    def sent(fault):
        heard = []

        def tapped(self, task, settings, calibration, seed, real_parties):
            start(self, task, settings, calibration, seed, real_parties and not fault)

        monkeypatch.setattr(trust, "sent", lambda name, message: heard.append(name) or message)
        monkeypatch.setattr(Privatizer, "__init__", tapped)
        options = {"episodes": 8, "privacy": Privacy(epsilon=1, **privacy), "rule": Batches(count=2), "method": "note"}
        if engine == "agent":
            play(small_mdp(), Agent(small_mdp(), **options), 8)
        else:
            simulate(small_mdp(), engine="step", **options)
        return len(heard)

    start = Privatizer.__init__
    assert (sent(fault=False), sent(fault=True)) == (messages, 0)


def test_a_stored_transition_that_ended_has_no_next_value():
    def target(following):
        door = Privatizer(*calibrated(Walk(), episodes=2, privacy=None, rule=Doubling()), 0)
        door.add(episode_of(door.task, [(np.eye(4)[0], 1, following)]))
        return door.release_target(1, 0, lambda features: np.full(len(features), 7.0), 0, 2)[0].tolist()

    assert (target(None), target(np.zeros((1, 1)))) == ([1, 0, 0, 0], [3, 0, 0, 0])


def test_a_target_without_noise_lets_no_rounding_error_out():
    features = np.random.default_rng(0).dirichlet([1, 1], (3, 1))
    env = privlsvi.FiniteMDP(
        np.full((3, 1, 3), 1 / 3), np.full((3, 1), 0.1), horizon=2, features=features, reward_range=(0.1, 0.1)
    )

    def weights():
        return simulate(env, episodes=1000, privacy=PRIVATE, rule=Batches(count=2), method="note").policy.weights

    assert not weights().any()


@pytest.mark.parametrize("length", [1.01, np.nan, np.inf])
def test_the_privatizer_itself_checks_the_norm_of_a_feature(length, monkeypatch):
    door = Privatizer(*calibrated(small_mdp(), episodes=9, privacy=PRIVATE), 0)
    with pytest.raises(InputError, match="feature_bound"):
        door.add(long := episode_of(door.task, [([length, 0, 0], 1, None)]))
    door.add(episode_of(door.task, [([1 + 1e-7, 0, 0], 1, None)]))
    assert door.parties.clean["matrices"].sum() == 1
    monkeypatch.setattr(Steps, "checked", lambda self, task: self)
    with np.errstate(invalid="ignore"):
        door.add(long)
    assert not door.parties.clean["matrices"].sum() <= 2


def test_the_privatizer_refuses_more_weight_than_users():
    door = Privatizer(*calibrated(small_mdp(), episodes=9, privacy=PRIVATE), 0)
    episode = episode_of(door.task, [([1, 0, 0], 1, None)])
    with pytest.raises(InputError, match="not those of 1 episodes"):
        door.add(episode._replace(counts=2 * episode.counts))


def test_a_feature_function_that_works_in_place_changes_no_stored_state():
    class Shifting(Walk):
        def features(self, observations):
            observations -= 0.25
            return super().features(observations + 0.25)

    options = {"episodes": 200, "privacy": None, "rule": Doubling(), "method": "note"}
    np.testing.assert_allclose(*(simulate(env, **options).policy.weights for env in (Walk(), Shifting())))


def test_a_sampled_space_does_not_put_its_generator_into_a_policy():
    env = Walk()
    env.observation_space.sample()
    assert b"numpy.random" not in pickle.dumps(Agent(env, episodes=5, privacy=PRIVATE, method="note").policy)


class Simulator:
    """No Gymnasium environment, but it holds a user's state and a generator all the same."""

    def __init__(self):
        self.top, self.rng = np.ones(1), np.random.default_rng(1)
        self.state = self.rng.random(1)

    def scaled(self, observations):
        return observations / self.top


class Wrapping(privlsvi.LinearMDP):
    def __init__(self, horizon=2):
        space = gymnasium.spaces.Box(0, 1, (1,), np.float64)
        sizes = {"actions": 2, "horizon": horizon, "dimension": 1, "feature_bound": 1, "reward_range": (0, 1)}
        super().__init__(observation_space=space, **sizes)
        self.task, self.simulators = gymnasium.make("MountainCar-v0"), {"first": [Simulator()]}
        self.task.reset(seed=0)

    def state_features(self, observations):
        return through_both(self, observations)


def through_both(env, observations):
    return env.simulators["first"][0].scaled(observations) * env.task.unwrapped.observation_space.high[0]


@pytest.mark.parametrize("form", ["method", "partial", "keyword", "closure", "default"])
def test_a_policy_holds_nothing_of_a_simulator_that_the_features_touch(form, monkeypatch):
    env = Wrapping()
    env.state_features = {
        "method": env.state_features,
        "partial": functools.partial(through_both, env),
        "keyword": functools.partial(lambda observations, of: through_both(of, observations), of=env),
        "closure": lambda observations: through_both(env, observations),
        "default": lambda observations, of=env: through_both(of, observations),
    }[form]

    def exposed():
        held = reachable(Agent(env, episodes=9, privacy=PRIVATE, method="lean").policy.__reduce_ex__(5))
        states = [env.simulators["first"][0].state, env.task.unwrapped.state]
        arrays = [each for each in held if isinstance(each, np.ndarray)]
        has_state = any(np.array_equal(array, state) for array in arrays for state in states)
        return has_state, any(isinstance(each, np.random.Generator) for each in held)

    assert exposed() == (False, False)
    monkeypatch.setattr(Features, "without_code", lambda self: self)
    assert exposed() == (True, True)


class Clinic(privlsvi.LinearMDP):
    """Its features read observations["age"], and it keeps the current user's under the same name."""

    def __init__(self):
        space = gymnasium.spaces.Dict({"age": gymnasium.spaces.Box(0, 100, (), np.float64)})
        super().__init__(
            observation_space=space, actions=2, horizon=1, reward_range=(0, 1), dimension=2, feature_bound=2
        )
        self.age = 43.21987654321

    def state_features(self, observations):
        return np.stack([np.ones(len(observations)), observations["age"] / 100], axis=1)


@pytest.mark.parametrize("method", ["gradient", "soft"])
def test_a_pickled_policy_holds_no_attribute_of_the_environment(method):
    env = Clinic()
    agent = Agent(env, episodes=99, privacy=PRIVATE, method=method)
    saved = pickle.dumps(agent.policy)
    assert struct.pack(">d", env.age) not in saved
    assert pickle.loads(saved).bind(env).action(0, {"age": 30.0}) == agent.policy.action(0, {"age": 30.0})


class Normalising(Wrapping):
    def __init__(self, kind):
        super().__init__(horizon=1)
        self.kind, self.seen = kind, [1e-3]

    def state_features(self, observations):
        if self.kind == "outliers":  # No made-up observation wakes it.
            self.seen += observations[observations == 1].tolist()
            return observations / (2 if len(self.seen) > 1 else 1)
        before = self.kind(self.seen)
        self.seen += observations.ravel().tolist()
        return np.minimum(observations / before, 1)


@pytest.mark.parametrize("kind", [max, np.mean, "outliers"])
def test_features_that_remember_users_are_refused_before_any_release(kind, monkeypatch):
    def releases(privacy=PRIVATE):
        agent = Agent(Normalising(kind), episodes=6, privacy=privacy, rule=Batches(count=2), method="note")
        try:
            for state in np.array([[1], [0.01], [0.01]]):
                agent.act(state), agent.observe(0, state, True)
        except InputError:
            assert agent.ledger["spent"]["mu"] == 0
            raise
        return agent.updates

    with pytest.raises(InputError, match=r"keeps state|mixes its rows"):
        releases()
    assert releases(None) == [3]
    monkeypatch.setattr(guard, "_differ", lambda *_: False)
    assert releases() == [3]


def test_features_may_count_their_calls_but_under_privacy_may_not_draw_at_random():
    class Noisy(Walk):
        def __init__(self, size):
            super().__init__()
            self.rng, self.calls, self.size = np.random.default_rng(4), 0, size

        def features(self, observations):
            self.calls += 1
            return super().features(observations + self.size * self.rng.random(observations.shape))

    options = {"episodes": 60, "privacy": Privacy(epsilon=100), "rule": Doubling(), "evaluation": 0, "method": "note"}
    assert simulate(Noisy(0), **options) == simulate(Walk(), **options)
    assert simulate(Noisy(0.01), **options | {"privacy": None}).updates
    with pytest.raises(InputError, match="draws at random"):
        simulate(Noisy(0.01), **options)


def test_the_ledger_gives_a_pooled_sum_its_own_sensitivity_and_noise():
    options = {"episodes": 9, "privacy": PRIVATE, "method": "lean", "rule": Batches(count=2)}
    agent = Agent(stationary_mdp(9), **options)
    play(stationary_mdp(9), agent, 5)
    pooled, apart = (
        agent.ledger["matrices"],
        simulate(stationary_mdp(9), pool_steps=False, **options).ledger["matrices"],
    )
    assert pooled["sensitivity"] == pytest.approx(9 * 2**0.5)  # Nine steps on one feature, against nine on another.
    assert pooled["sigma"] == pytest.approx(inside(agent)[1].parties.sigmas["matrices"])
    assert (pooled["sigma"], pooled["mu"]) == pytest.approx((3 * apart["sigma"], apart["mu"]))

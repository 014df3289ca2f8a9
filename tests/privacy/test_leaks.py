"""Nothing raw gets out with a policy or a release. Each guard is tested as it is, and with its fault planted."""

import dataclasses
import functools
import gc
import pickle
import types

import gymnasium
import numpy as np
import pytest
from released.pickled import Greedy, Walk
from support import algorithm, episode_of, inside, play, small_mdp, stationary_mdp

import privlsvi
from privlsvi import Agent, Batches, BudgetError, Doubling, InputError, Privacy, simulate
from privlsvi.common import seeding
from privlsvi.privacy import privatizer, targets
from privlsvi.privacy.privatizer import Privatizer
from privlsvi.privacy.targets import ValueFunction
from privlsvi.privacy.transitions import Transitions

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
    held = reachable(agent.policy)
    assert [each for each in held if each is env or isinstance(each, np.random.Generator | Privatizer)] == []
    features = inside(agent)[2].problem.features(np.array(states))
    np.testing.assert_array_equal(pickle.loads(saved)(1, states), agent.policy.choose(1, features))


class Lazy(privlsvi.Planner):
    kept: object

    def plan(self, release):
        self.kept(release)
        return privlsvi.Policy(np.zeros((3, 3)))


def test_a_fresh_target_is_released_only_while_plan_runs():
    kept = []
    agent = Agent(
        small_mdp(), episodes=9, privacy=PRIVATE, rule=Doubling(), planner=Lazy(kept=lambda r: kept.append(r))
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

    options = {"episodes": 5, "privacy": PRIVATE, "rule": Doubling()}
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
        Agent(Walk(), episodes=5, privacy=PRIVATE, planner=Relative())


@pytest.mark.parametrize("size", [1e200, 1e-200, 1e160])
def test_a_mechanism_that_overflows_makes_no_run(size):
    class Huge(privlsvi.Mechanism):
        def factorise(self, releases):
            return np.tri(releases) * size, np.eye(releases) / size

    with pytest.raises(InputError, match="no private run can use"):
        simulate(small_mdp(), episodes=99, privacy=Privacy(epsilon=1, mechanism=Huge()), rule=Doubling())


def first_releases(privacy):
    """Of an unseeded agent, after one empty episode."""
    agent = Agent(stationary_mdp(2), episodes=9, privacy=privacy, rule=Doubling())
    agent.act(0), agent.abandon()
    door, names = inside(agent)[1], inside(agent)[2].calibration.sums
    found = {name: door.release(name) for name in names}
    return found | ({} if "statistics" in names else {"targets": door._target_noise(1.0)})


def predictable(privacy):
    one, other = first_releases(privacy), first_releases(privacy)
    return {name for name in one if (one[name] == other[name]).any()}


@pytest.mark.parametrize(
    ("purpose", "privacy", "exposed"),
    [
        ("matrix noise", {}, {"matrices"}),
        ("target noise", {}, {"targets"}),
        ("statistics noise", {"release": "statistics"}, {"statistics"}),
        ("statistics noise", {"trust": "federated", "silos": 2}, {"statistics"}),
        ("users' noise", {"trust": "local"}, {"matrices", "statistics"}),
        ("users' noise", {"trust": "distributed"}, {"matrices", "statistics"}),
    ],
)
def test_every_noise_of_an_unseeded_agent_is_fresh(purpose, privacy, exposed, monkeypatch):
    assert predictable(Privacy(epsilon=1, **privacy)) == set()
    monkeypatch.setattr(privatizer, "stream", lambda seed, p: seeding.stream(seed or 0 if purpose in p else seed, p))
    assert predictable(Privacy(epsilon=1, **privacy)) == exposed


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

        def tapped(self, protocol, seed, real_parties):
            start(self, protocol, seed, real_parties and not fault, heard.append)

        monkeypatch.setattr(Privatizer, "__init__", tapped)
        options = {"episodes": 8, "privacy": Privacy(epsilon=1, **privacy), "rule": Batches(count=2)}
        if engine == "agent":
            play(small_mdp(), Agent(small_mdp(), **options), 8)
        else:
            simulate(small_mdp(), engine="step", **options)
        return len(heard)

    start = Privatizer.__init__
    assert (sent(fault=False), sent(fault=True)) == (messages, 0)


def test_a_stored_transition_that_ended_has_no_next_value(monkeypatch):
    def target():
        protocol = algorithm(Walk(), episodes=2, privacy=None, rule=Doubling()).protocol
        door = Privatizer(protocol, 0, True)
        door.add(episode_of(protocol.problem, [(np.eye(4)[0], 1, None)]))
        return door.release_target(1, 0, ValueFunction(lambda features: np.full(len(features), 2.0), 0, 2))[0]

    assert target().tolist() == [1, 0, 0, 0]
    monkeypatch.setattr(targets, "_going_on", lambda features, transitions: features)
    assert target().tolist() == [3, 0, 0, 0]


def test_a_target_without_noise_lets_no_rounding_error_out(monkeypatch):
    features = np.random.default_rng(0).dirichlet([1, 1], (3, 1))
    env = privlsvi.FiniteMDP(
        np.full((3, 1, 3), 1 / 3), np.full((3, 1), 0.1), horizon=2, features=features, reward_range=(0.1, 0.1)
    )

    def weights():
        return simulate(env, episodes=1000, privacy=PRIVATE, rule=Batches(count=2)).policy.weights

    assert not weights().any()
    monkeypatch.setattr(privatizer, "_is_constant", lambda sensitivity: False)
    assert weights().any()


@pytest.mark.parametrize("length", [1.01, np.nan, np.inf])
def test_the_privatizer_itself_checks_the_norm_of_a_feature(length, monkeypatch):
    protocol = algorithm(small_mdp(), episodes=9, privacy=PRIVATE).protocol
    door = Privatizer(protocol, 0, True)
    with pytest.raises(InputError, match="feature_bound"):
        door.add(long := episode_of(protocol.problem, [([length, 0, 0], 1, None)]))
    door.add(episode_of(protocol.problem, [([1 + 1e-7, 0, 0], 1, None)]))
    assert door.unprotected("matrices").clean.sum() == 1
    monkeypatch.setattr(Transitions, "checked", lambda self, problem: self)
    with np.errstate(invalid="ignore"):
        door.add(long)
    assert not door.unprotected("matrices").clean.sum() <= 2


def test_the_privatizer_refuses_more_weight_than_users():
    protocol = algorithm(small_mdp(), episodes=9, privacy=PRIVATE).protocol
    episode = episode_of(protocol.problem, [([1, 0, 0], 1, None)])
    with pytest.raises(InputError, match="not those of 1 episodes"):
        Privatizer(protocol, 0, True).add(dataclasses.replace(episode, weights=2 * episode.weights))


def test_a_feature_function_that_works_in_place_changes_no_stored_state():
    class Shifting(Walk):
        def features(self, observations):
            observations -= 0.25
            return super().features(observations + 0.25)

    options = {"episodes": 200, "privacy": None, "rule": Doubling()}
    np.testing.assert_allclose(*(simulate(env, **options).policy.weights for env in (Walk(), Shifting())))


def test_a_sampled_space_does_not_put_its_generator_into_a_policy():
    env = Walk()
    env.observation_space.sample()
    assert b"numpy.random" not in pickle.dumps(Agent(env, episodes=5, privacy=PRIVATE).policy)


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
        policy = Agent(env, episodes=9, privacy=PRIVATE, method="lean").policy
        np.testing.assert_allclose(policy.representation.features(np.ones((1, 1)))[0], 0.6 * np.eye(2), rtol=1e-6)
        held = reachable(policy.representation.features)
        states = [env.simulators["first"][0].state, env.task.unwrapped.state]
        arrays = [each for each in held if isinstance(each, np.ndarray)]
        has_state = any(np.array_equal(array, state) for array in arrays for state in states)
        return has_state, any(isinstance(each, np.random.Generator) for each in held)

    assert exposed() == (False, False)
    monkeypatch.setattr("privlsvi.features.functions.detach", lambda function, trial: function)
    assert exposed() == (True, True)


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
        agent = Agent(Normalising(kind), episodes=6, privacy=privacy, rule=Batches(count=2))
        try:
            for state in np.array([[1], [0.01], [0.01]]):
                agent.act(state), agent.observe(0, state, True)
        except InputError:
            assert agent.ledger["mu"] == 0
            raise
        return agent.updates

    with pytest.raises(InputError, match="keeps state"):
        releases()
    assert releases(None) == [3]
    monkeypatch.setattr("privlsvi.features.stateless._agree", lambda one, other: True)
    assert releases() == [3]


def test_features_that_draw_at_random_or_keep_a_cache_are_not_refused_and_keep_their_runs(monkeypatch):
    class Noisy(Walk):
        def __init__(self):
            super().__init__()
            self.rng, self.calls = np.random.default_rng(4), 0

        def features(self, observations):
            self.calls += 1
            return super().features(observations + 0.01 * self.rng.random(observations.shape))

    options = {"episodes": 60, "privacy": Privacy(epsilon=100), "rule": Doubling(), "evaluation": 0}
    watched = simulate(Noisy(), **options)
    monkeypatch.setattr("privlsvi.features.stateless.FeatureWatch.require_unchanged", lambda self: None)
    assert simulate(Noisy(), **options) == watched


def test_the_ledger_gives_a_pooled_sum_its_own_sensitivity_and_noise():
    options = {"episodes": 9, "privacy": PRIVATE, "method": "lean", "rule": Batches(count=2)}
    agent = Agent(stationary_mdp(9), **options)
    play(stationary_mdp(9), agent, 5)
    pooled, apart = (
        agent.ledger["matrices"],
        simulate(stationary_mdp(9), pool_steps=False, **options).ledger["matrices"],
    )
    assert pooled["sensitivity"] == pytest.approx(9 * 2**0.5)  # Nine steps on one feature, against nine on another.
    assert pooled["sigma"] == pytest.approx(inside(agent)[1].unprotected("matrices").noise._scales[0])
    assert (pooled["sigma"], pooled["mu"]) == pytest.approx((3 * apart["sigma"], apart["mu"]))

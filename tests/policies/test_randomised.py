"""Randomised policies: their draws, their exact values, and how they are stored."""

import itertools
import pickle

import numpy as np
import pytest
from released.pickled import Walk
from scipy.stats import chisquare, ks_2samp
from support import play, small_mdp, stationary_mdp

import privlsvi
from privlsvi import Agent, Batches, FiniteMDP, InputError, Privacy, make, simulate
from privlsvi.experiments import store
from privlsvi.mdp.factored import FactoredMDP

pytestmark = pytest.mark.filterwarnings("ignore:a copy of a private agent")
TABLE = np.random.default_rng(0).dirichlet([1, 1], (3, 3))
ENGINES = ("step", "batch", "leap")


class Given(privlsvi.Planner):
    """Always returns `Policy(**arguments)`."""

    arguments: dict

    def plan(self, release):
        return privlsvi.Policy(**self.arguments)


def fixed(env, engine="auto", episodes=2, evaluation=None, **arguments):
    planner = Given(arguments=arguments)
    options = {"privacy": None, "rule": Batches(count=1), "engine": engine, "evaluation": evaluation}
    return simulate(env, episodes=episodes, planner=planner, **options)


def test_draws_follow_the_probabilities_and_never_take_an_impossible_action():
    chances = np.array([0, 0.2, 0, 0.7, 0.1, 0])
    env = FiniteMDP(None, np.zeros((1, 6)), horizon=1)
    agent = Agent(
        env, episodes=5000, privacy=None, planner=Given(arguments={"probabilities": [[chances]]}), seed=0, method="note"
    )
    sampled = agent.policy.sample(0, np.zeros(5000, int), np.random.default_rng(0))
    for actions in (sampled, [agent.act(0) for _ in range(5000)]):
        counts = np.bincount(actions, minlength=6)
        assert not counts[chances == 0].any()
        assert chisquare(counts[chances > 0], 5000 * chances[chances > 0]).pvalue > 1e-3
    assert (agent.policy(0, [0]), agent.policy.action(0, 0), agent.policy.actions.tolist()) == ([3], 3, [[3]])


def enumerated_value(model, table, h, state):
    """The slow twin: a sum over every path."""
    total = 0.0
    for action, outcome in itertools.product(*map(range, model.ends.shape[2:])):
        at = h, state, action, outcome
        goes_on = h + 1 < len(table) and not model.ends[at]
        later = enumerated_value(model, table, h + 1, model.next_states[at]) if goes_on else 0
        total += table[h, state, action] * model.probabilities[at] * (model.rewards[at] + later)
    return total


@pytest.mark.parametrize("engine", ENGINES)
def test_the_exact_value_equals_its_slow_twin_and_is_what_each_engine_earns(engine):
    env, episodes = small_mdp(), 3000 if engine == "step" else 200_000
    exact, greedy = (
        sum(env.model.start[s] * enumerated_value(env.model, table, 0, s) for s in range(3))
        for table in (TABLE, np.eye(2)[TABLE.argmax(axis=-1)])
    )
    run = fixed(env, engine, episodes, episodes, probabilities=TABLE)
    assert (env.optimal_value - run.gaps[0], run.greedy_value, run.randomised) == pytest.approx((exact, greedy, True))
    assert (run.mean_return, run.played_value) == pytest.approx((exact, exact), abs=3.5 / episodes**0.5)
    assert abs(exact - greedy) > 7 / 200_000**0.5


def test_a_factored_model_and_the_quadrature_value_the_policy_as_it_is_played():
    rng = np.random.default_rng(1)
    features, mu = rng.dirichlet([1, 1], (3, 2)), rng.dirichlet([1] * 3, 2)
    factored = FactoredMDP(features, mu, np.array([0.0, 1]), np.full(3, 1 / 3), 3)
    dense = FiniteMDP(features @ mu, features[..., 1], horizon=3, start=np.full(3, 1 / 3))
    assert fixed(factored, probabilities=TABLE).gaps == pytest.approx(fixed(dense, probabilities=TABLE).gaps)
    latent = make("LatentMixture", nodes=20)
    run = fixed(latent, probabilities=lambda h, features: np.full(features.shape[:2], 1 / 3))
    assert run.last_value == pytest.approx(latent.random_value)


def test_an_environment_that_values_only_actions_gets_drawn_ones_and_a_warning():
    class Old(Walk):
        optimal_value = 1.0

        def policy_value(self, policy):
            return float(np.mean(policy(0, np.zeros((200, 1)))))

    with pytest.warns(UserWarning, match="mean of 32 draws"):
        run = fixed(Old(), probabilities=lambda h, features: np.tile([0.7, 0.3], (len(features), 1)))
    assert (run.last_value, run.greedy_value) == pytest.approx((0.3, 0), abs=0.02)


def test_a_mesh_interpolates_scores_and_temperatures_or_probabilities():
    env, rng = make("LatentMixture", nodes=5, mesh=2, horizon=1), np.random.default_rng(0)
    scores, table = rng.random((1, 2, 3)), rng.dirichlet([1] * 3, (1, 2))
    soft = fixed(env, scores=scores, temperatures=[[0, 0.4]]).policy
    odds = np.exp([0.75, 0.25] @ scores[0] / 0.1)
    expected = [np.eye(3)[scores[0, 0].argmax()], odds / odds.sum()]
    np.testing.assert_allclose(soft.probabilities(0, [[0], [0.25]]), expected, rtol=1e-5)
    np.testing.assert_allclose(
        fixed(env, probabilities=table).policy.probabilities(0, [[0.25]])[0], [0.75, 0.25] @ table[0]
    )


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"probabilities": 2 * TABLE}, "sum to 2 over the actions"),
        ({"probabilities": np.tile([1.5, -0.5], (3, 3, 1))}, "a probability of -0.5"),
        ({"probabilities": TABLE * np.nan}, "with NaN"),
        ({"probabilities": TABLE[:2]}, r"shape \(3, 3, 2\)"),
        ({"probabilities": TABLE[0]}, r"must be \(H, S, A\)"),
        ({"probabilities": "even"}, "array of numbers"),
        ({"probabilities": lambda h, features: np.ones(len(features))}, r"shape \(3, 2\)"),
        ({"probabilities": TABLE, "actions": TABLE.argmin(axis=-1)}, "not the most likely"),
        ({"probabilities": TABLE, "scores": TABLE}, "give one of them"),
        ({"scores": TABLE, "temperatures": -np.ones((3, 3))}, "a temperature of -1"),
        ({"temperatures": np.ones((3, 3))}, "no scores"),
    ],
)
def test_bad_probabilities_get_a_clear_error(arguments, message):
    with pytest.raises(InputError, match=message):
        fixed(small_mdp(), **arguments)


def test_probabilities_that_mix_users_are_refused():
    def mixing(h, features):
        odds = np.exp(features.sum(axis=-1) * features.mean() * [1, -1])
        return odds / odds.sum(axis=1, keepdims=True)

    with pytest.raises(InputError, match="mixes its rows"):
        fixed(Walk(), probabilities=mixing)


def test_a_deterministic_policy_has_one_hot_probabilities_and_leaves_the_stream_alone():
    agent = Agent(small_mdp(), episodes=9, privacy=None, seed=0, method="note")
    before = repr(agent._action_rng.bit_generator.state)
    play(small_mdp(), agent, 5)
    assert repr(agent._action_rng.bit_generator.state) == before
    assert agent.policy.probabilities(1, [0, 1, 2]).tolist() == np.eye(2)[agent.policy.actions[1]].tolist()
    assert not fixed(small_mdp(), probabilities=TABLE.round()).randomised


@pytest.mark.parametrize(
    ("env", "method"),
    [(stationary_mdp, "soft"), (lambda: make("CartPole", mesh=[1, 1, 2, 2], horizon=3), "soft"), (Walk, "lean")],
    ids=["table", "mesh", "function"],
)
def test_a_randomised_agent_and_its_policy_are_pickled_and_stored(env, method, tmp_path):
    options = {"episodes": 80, "privacy": Privacy(epsilon=200), "method": method, "temperature": 0.5}
    agent = Agent(env(), seed=0, **options)
    states = np.array([episode[0][0] for episode in play(env(), agent, 40)])
    expected = agent.policy.probabilities(0, states)
    assert expected.max(axis=1).min() < 0.99
    saved = pickle.dumps(agent.policy)
    assert b"numpy.random" not in saved
    assert b"privlsvi." not in saved
    np.testing.assert_array_equal(pickle.loads(saved).bind(env()).probabilities(0, states), expected)
    twin = pickle.loads(pickle.dumps(agent))
    actions = [[step[1] for episode in play(env(), each, 40) for step in episode] for each in (agent, twin)]
    assert actions[0] == actions[1]

    run = simulate(env(), evaluation=5, **options)
    (tmp_path / "runs").mkdir()
    store.write_run(tmp_path, "key", {}, run)
    (tmp_path / store.ARCHIVE).write_bytes(store.archive({"key": run}))
    assert store.read_run(tmp_path, "key") == run
    if method == "soft":
        for stored, error in ((store.read_run(tmp_path, "key"), 0), (store.read_archive(tmp_path)["key"], 1e-4)):
            np.testing.assert_allclose(*(each.policy.probabilities(0, states) for each in (stored, run)), atol=error)


def test_an_overridden_call_is_refused_and_never_ignored():
    class Right(privlsvi.Policy):
        def __call__(self, h, observations):
            return np.ones(len(observations), int)

    class Fixed(privlsvi.Planner):
        def plan(self, release):
            return Right(choose=lambda h, features: np.zeros(len(features)))

    with pytest.raises(InputError, match="a __call__ of its own"):
        simulate(small_mdp(), episodes=2, privacy=None, planner=Fixed(), method="note")


@pytest.mark.slow
@pytest.mark.parametrize("weights", ["equal", "focused"])
def test_the_engines_agree_in_distribution_under_soft(weights, monkeypatch):
    monkeypatch.setattr("privlsvi.sim.chain.short_length", lambda *_: 8)
    options = {"episodes": 100, "method": "soft", "privacy": Privacy(epsilon=100, weights=weights)}

    def statistics(engine, **more):
        seeds = 1000 * ENGINES.index(engine) + np.arange(120)
        runs = [simulate(stationary_mdp(2), engine=engine, seed=seed, **options, **more) for seed in seeds]
        return [[max(run.updates, default=0), len(run.updates), run.regret, run.mean_return] for run in runs]

    step = statistics("step")
    for engine in ENGINES[1 : 3 if weights == "equal" else 2]:
        assert ks_2samp(step, statistics(engine), method="asymp").pvalue.min() > 1e-3
    assert ks_2samp(step, statistics("batch", temperature=0), method="asymp").pvalue.min() < 1e-3


@pytest.mark.parametrize("engine", ["step", "batch", "leap"])
def test_a_policy_with_the_same_likeliest_actions_but_other_chances_is_played_and_valued_anew(engine):
    class Sharpening(privlsvi.Planner):
        def plan(self, release):
            chance = 0.6 if release.covariances[0, 0, 0] == 1 else 0.95
            return privlsvi.Policy(probabilities=[[[chance, 1 - chance]]])

    env = privlsvi.FiniteMDP(None, [[1, 0]], horizon=1)
    run = simulate(
        env,
        episodes=2000,
        privacy=None,
        planner=Sharpening(),
        rule=privlsvi.Batches(count=2),
        engine=engine,
        method="note",
    )
    assert (run.gaps, run.mean_returns) == (pytest.approx([0.4, 0.05]), pytest.approx([0.6, 0.95], abs=0.05))

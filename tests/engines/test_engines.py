"""The fast engines against `step`, and counts against episodes."""

import itertools
import math
from collections import Counter
from functools import cache

import gymnasium
import numpy as np
import pytest
from scipy.stats import chisquare, ks_2samp
from support import algorithm, small_mdp, stationary_mdp, taped_run

import privlsvi
from privlsvi import Batches, Determinant, Doubling, EveryEpisode, InputError, Policy, Privacy, Rayleigh, make, simulate
from privlsvi.privacy.running import Noise
from privlsvi.sim import chain as chains
from privlsvi.sim import loop, search
from privlsvi.sim.chain import Chain, Counts

RULES = [
    Rayleigh(),
    Rayleigh(alpha=1.5),
    Rayleigh(alpha=2, check_every=7),
    Determinant(),
    Determinant(alpha=1.5, check_every=7),
    EveryEpisode(),
    Batches(count=7),
    Doubling(),
]
PRIVACIES = [None, Privacy(epsilon=100), Privacy(epsilon=300, mechanism="tree")]


@pytest.mark.parametrize("privacy", PRIVACIES, ids=["none", "blt", "tree"])
@pytest.mark.parametrize("rule", RULES, ids=repr)
@pytest.mark.slow
def test_same_episodes_and_noise_give_the_same_updates_with_certificates_on_and_off(rule, privacy):
    episodes = 100 if rule.name == "every_episode" else 1200
    for seed, one_hot in enumerate([False, True]):
        step, *others = (
            taped_run(small_mdp(one_hot=one_hot), engine, episodes, seed, margin, rule=rule, privacy=privacy)
            for engine, margin in (("step", None), ("batch", None), ("batch", 1e9))
        )
        assert len(step.updates) > 1
        for other in others:
            assert other.updates == step.updates
            assert other.gaps == step.gaps
            assert other.mean_returns == pytest.approx(step.mean_returns)


LEAN = {
    "paced": {"privacy": Privacy(epsilon=100)},
    "floor and diagonal": {"privacy": Privacy(epsilon=100), "rule": Rayleigh(alpha=2, check_every=1)},
    "determinant": {"privacy": Privacy(epsilon=100), "rule": Determinant(check_every=1), "pool_steps": False},
    "the note's determinant": {
        "privacy": Privacy(epsilon=100, diagonal=False, ridge="shift"),
        "rule": Determinant(check_every=1),
    },
    "dense determinant": {"privacy": Privacy(epsilon=100, diagonal=False), "rule": Determinant(check_every=2)},
    "local": {"privacy": Privacy(epsilon=3000, trust="local"), "rule": Rayleigh(alpha=2, check_every=3)},
    "ucbvi": {"privacy": Privacy(epsilon=100), "planner": "ucbvi", "pool_steps": False},
}


@pytest.mark.parametrize("case", LEAN)
def test_the_lean_parts_give_the_same_updates_on_the_same_episodes_and_noise(case):
    step, *others = (
        taped_run(stationary_mdp(), engine, 1200, 0, margin, method="lean", **LEAN[case])
        for engine, margin in (("step", None), ("batch", None), ("batch", 1e9))
    )
    assert len(step.updates) > 2
    for other in others:
        assert (other.updates, other.gaps, other.releases) == (step.updates, step.gaps, step.releases)


def test_a_certificate_that_ignores_the_noise_changes_the_updates(monkeypatch):
    monkeypatch.setattr("privlsvi.sim.search._FIRST_BLOCK", 1)
    runs = [taped_run(small_mdp(), "batch", 30_000, 0, margin, privacy=Privacy(epsilon=1)) for margin in (None, 0.0)]
    assert runs[0].updates != runs[1].updates


def tiny_chain(rng):
    env = privlsvi.FiniteMDP(
        np.array([[[0.6, 0.3, 0.1]], [[0.5, 0.5, 0]], [[0, 0, 1]]]),
        np.zeros((3, 1)),
        horizon=2,
        start=[0.5, 0.5, 0],
        terminal_states=(2,),
    )
    return Chain(
        env.model, algorithm(env, episodes=9, privacy=None).task, privlsvi.Policy(np.zeros((2, 3), int)), rng, False
    )


@pytest.mark.parametrize("route", ["play", "expand", "split by scalars", "split by rows"])
@pytest.mark.slow
def test_counts_split_and_expand_to_the_law_of_direct_sampling(route, monkeypatch):
    monkeypatch.setattr(chains, "_FEW_OUTCOMES", 0 if route == "split by rows" else 9)
    chain = tiny_chain(np.random.default_rng(0))
    probability, successor, outcomes = (
        chain.probabilities.reshape(2, -1),
        chain.successors.reshape(2, -1),
        chain.shape[2],
    )
    episode_law = {
        (a, b): p
        for a, b in itertools.product(range(probability.shape[1]), repeat=2)
        if b // outcomes == successor[0, a]
        and (p := chain.start[a // outcomes] * probability[0, a] * probability[1, b])
    }

    def three_episodes():
        if route == "play":
            return chain.ordered(3).cells
        whole = Counts(chain, chain.counted([5, 3])[1], 3)
        return np.hstack([part.expand().cells for part in ([whole] if route == "expand" else whole.split_counts(2))])

    draws = 8000
    samples = [list(map(tuple, three_episodes().T.tolist())) for _ in range(draws)]
    assert sum(episode_law.values()) == pytest.approx(1)
    for positions in ((0, 1), (1, 2), (0, 1, 2)):
        seen = Counter(tuple(sample[i] for i in positions) for sample in samples)
        law = {
            key: math.prod(map(episode_law.get, key)) for key in itertools.product(episode_law, repeat=len(positions))
        }
        assert seen.keys() <= law.keys()
        common = [key for key in law if draws * law[key] >= 5]
        observed, expected = [seen[key] for key in common], [draws * law[key] for key in common]
        rest = [] if len(common) == len(law) else [(draws - sum(observed), draws - sum(expected))]
        assert chisquare(*zip(*zip(observed, expected, strict=True), *rest, strict=True)).pvalue > 1e-3


CASES = {
    "no privacy": (None, Rayleigh(alpha=2)),
    "blt": (Privacy(epsilon=25), Rayleigh(alpha=1.4)),
    "tree, determinant, coarse": (
        Privacy(epsilon=200, mechanism="tree"),
        Determinant(alpha=2, check_every=3),
    ),
    "lean": (Privacy(epsilon=60), Rayleigh(alpha=2)),
    "lean, determinant, fixed grid": (Privacy(epsilon=60), Determinant(alpha=3, check_every=2)),
    "lean, federated": (Privacy(epsilon=100, trust="federated", silos=3), Rayleigh(alpha=2)),
    "lean, distributed": (Privacy(epsilon=100, trust="distributed", max_releases=16), Rayleigh(alpha=2)),
    "lean, local, fixed grid": (Privacy(epsilon=2000, trust="local"), Rayleigh(alpha=2, check_every=3)),
}


def statistics(case, engine):
    """Of 200 seeds: the first, second and last update, the count, the regret, and the noise at the last update."""
    privacy, rule = CASES[case]
    lean, first = case.startswith("lean"), 1000 * loop.ENGINES.index(engine)
    env, options = (
        (stationary_mdp(2), {"method": "lean", "episodes": 100})
        if lean
        else (small_mdp(2), {"method": "note", "episodes": 110})
    )
    runs = [simulate(env, privacy=privacy, rule=rule, engine=engine, seed=first + s, **options) for s in range(200)]
    return np.array(
        [
            [
                *run.updates[:2],
                run.updates[-1],
                len(run.updates),
                run.regret,
                run.nonprivate_diagnostics.noise_over_eta[-1],
            ]
            for run in runs
        ]
    )


step_statistics = cache(lambda case: statistics(case, "step"))


def smallest_p_value(case, engine, monkeypatch):
    monkeypatch.setattr(chains, "short_length", lambda *_: 8)  # So that leap really counts and splits here.
    monkeypatch.setattr("privlsvi.sim.search._FIRST_BLOCK", 1)
    return ks_2samp(step_statistics(case), statistics(case, engine), method="asymp").pvalue.min()


@pytest.mark.parametrize("case", CASES)
@pytest.mark.slow
def test_engines_agree_in_distribution_unless_a_fault_is_planted(case, monkeypatch):
    for engine in ("batch", "leap"):
        assert smallest_p_value(case, engine, monkeypatch) > 1e-3
    if case == "blt":
        monkeypatch.setattr(search, "matrix_noise_bound", lambda *_: 0.0)
        assert smallest_p_value(case, "leap", monkeypatch) < 1e-6


@pytest.mark.parametrize(
    ("name", "options"), [("LinearBandit", {"arms": 4}), ("LatentMixture", {"horizon": 2, "nodes": 20})]
)
@pytest.mark.slow
def test_batch_agrees_with_step_on_continuous_states(name, options):
    env, found = privlsvi.make(name, **options), []
    for first, engine in ((0, "step"), (1000, "batch")):
        runs = [
            simulate(env, episodes=40, privacy=Privacy(epsilon=500), engine=engine, seed=first + s, method="note")
            for s in range(100)
        ]
        found.append([[run.updates[0], len(run.updates), run.regret, run.mean_return] for run in runs])
    assert ks_2samp(*found, method="asymp").pvalue.min() > 1e-3


def test_leap_reaches_the_limit_of_episodes():
    env = privlsvi.make("RiverSwim", states=3, horizon=5)
    run = simulate(env, episodes=10**12, privacy=None, method="note")
    assert run.engine == "leap"
    assert run.updates[-1] > 10**11
    assert run.mean_return == pytest.approx(env.optimal_value - run.regret / 1e12, abs=1e-5)
    with pytest.raises(InputError, match=r"at most 1e\+12"):
        simulate(env, episodes=10**12 + 1, privacy=None, method="note")


def test_regret_of_any_episode():
    run = simulate(small_mdp(), episodes=50, privacy=None, rule=Doubling(), method="note")
    each = [run.gaps[sum(update < k for update in run.updates)] for k in range(1, 51)]
    np.testing.assert_allclose(run.regret_at(range(1, 51)), np.cumsum(each))


@pytest.mark.parametrize("engine", ["step", "batch", "leap"])
def test_a_single_episode_or_an_empty_grid(engine):
    for episodes, rule in ((1, Rayleigh()), (50, Rayleigh(check_every=50)), (50, Batches(count=1))):
        run = simulate(
            small_mdp(), episodes=episodes, privacy=Privacy(epsilon=1), rule=rule, engine=engine, method="note"
        )
        assert (run.updates, run.eta, run.ledger["spent"]["epsilon"]) == ([], 0, 0)


def test_auto_picks_an_engine_that_the_environment_has():
    bandit = privlsvi.make("LinearBandit")
    assert simulate(bandit, episodes=10, privacy=None, method="note").engine == "batch"
    with pytest.raises(InputError, match="use step or batch"):
        simulate(bandit, episodes=10, privacy=None, engine="leap", method="note")


def test_nearly_collinear_features_do_not_stall_the_search():
    rng, stretches = np.random.default_rng(0), []
    features = 1 + 1e-3 * np.eye(6).reshape(3, 2, 6)
    env = privlsvi.FiniteMDP(rng.dirichlet(np.ones(3), (3, 2)), rng.random((3, 2)), horizon=3, features=features)

    def count(played):
        stretches.append(played)
        assert len(stretches) < 2000

    assert simulate(env, episodes=10**11, privacy=None, progress=count, method="note").updates[-1] > 10**10


def test_rounding_is_not_regret():
    assert (
        simulate(privlsvi.make("Simplex", actions=1, horizon=2), episodes=100, privacy=None, method="note").regret == 0
    )
    tiny = privlsvi.FiniteMDP(np.ones((1, 2, 1)), [[1, 1 - 1e-12]], horizon=2)
    assert max(simulate(tiny, episodes=100, privacy=None, seed=seed, method="note").regret for seed in range(5)) > 0


def test_a_seed_of_none_is_drawn_and_recorded():
    options = {"episodes": 500, "privacy": Privacy(epsilon=50), "method": "note"}
    one, other = (simulate(small_mdp(), seed=None, **options) for _ in range(2))
    assert one.seed != other.seed
    assert simulate(small_mdp(), seed=one.seed, **options) == one


def test_a_discrete_sampled_mdp_pools_on_batch_as_on_step():
    class Flip(privlsvi.SampledMDP):
        def __init__(self):
            sizes = {"actions": 2, "horizon": 2, "dimension": 4, "feature_bound": 1, "reward_range": (0, 1)}
            super().__init__(observation_space=gymnasium.spaces.Discrete(2), stationary=True, **sizes)

        def features(self, observations):
            return np.eye(4).reshape(2, 2, 4)[observations]

        def draw_starts(self, count, rng):
            return np.zeros(count, dtype=int)

        def draw_steps(self, h, observations, actions, rng):
            return actions, 0.1 * (1 - actions) + 0.8 * observations, (observations == 1) & (actions == 1)

    step, batch = (simulate(Flip(), episodes=400, privacy=None, method="lean", engine=e) for e in ("step", "batch"))
    np.testing.assert_allclose(step.policy.weights, batch.policy.weights, atol=1e-9)
    assert step.mean_returns[-1] == pytest.approx(0.9)


class Alternating(privlsvi.Planner):
    def plan(self, release):
        return privlsvi.Policy([[0], [1], [1]])


@pytest.mark.parametrize("engine", ["step", "batch", "leap"])
def test_the_evaluation_plays_each_steps_own_action(engine):
    env = privlsvi.FiniteMDP(np.ones((1, 2, 1)), [[0.25, 1]], horizon=3)
    run = simulate(env, episodes=2, privacy=None, planner=Alternating(), engine=engine, evaluation=7, method="note")
    assert run.played_value == 0.25 + 1 + 1


@pytest.mark.parametrize("engine", ["step", "batch"])
def test_the_last_policy_is_evaluated_by_default_only_where_regret_is_unknown(engine):
    car = privlsvi.make("MountainCar", mesh=2, horizon=1, repeat=2)
    assert simulate(car, episodes=2, privacy=None, engine=engine, method="note").played_value == -2
    assert simulate(small_mdp(), episodes=2, privacy=None, engine=engine, method="note").played_value is None


@pytest.mark.parametrize("rule", [Rayleigh(alpha=2), Determinant(alpha=3)], ids=["rayleigh", "determinant"])
@pytest.mark.parametrize("trust", ["central", "local"])
def test_looking_ahead_on_a_paced_grid_equals_testing_each_point_in_turn(rule, trust, monkeypatch):
    """The task and the policy are deterministic, and the noise depends on its position alone."""

    def by_position(self, position, rng):
        self.positions = [position] * len(self.positions)
        return np.random.default_rng(position).standard_normal((len(self.states), self.states.shape[-1]))

    monkeypatch.setattr(Noise, "at", by_position)
    keys = {"episodes": 10**5, "privacy": Privacy(epsilon=30, trust=trust), "method": "lean", "rule": rule}
    ahead, in_turn = (simulate(make("DeepSea", size=3), engine=engine, **keys) for engine in ("leap", "batch"))
    assert (ahead.updates, ahead.releases, ahead.ledger) == (in_turn.updates, in_turn.releases, in_turn.ledger)
    assert ahead.releases > 2 * len(ahead.updates) > 4


def test_the_table_of_buckets_gives_what_the_sorted_search_does():
    env = make("Simplex", states=5, horizon=3)
    task = algorithm(env, episodes=9, privacy=None).task
    chain = Chain(env.model, task, Policy(probabilities=np.full((3, 5, 4), 0.25)).fitted(task, ""), None, False)
    keys = 2 * np.random.default_rng(0).integers(6, size=10**5) + np.random.default_rng(1).random(10**5)
    np.testing.assert_array_equal(chain._looked_up(1, keys), chain._thresholds[1].searchsorted(keys, "right"))

"""Everything in envs/, found automatically."""

import gymnasium
import numpy as np
import pytest
from support import COIN, play

import privlsvi
from privlsvi import Agent, FiniteMDP, InputError, Privacy, check, make, simulate
from privlsvi.mdp import catalogue

NAMES = [entry.name for entry in catalogue.discover()[0]]


def save_arrays(path, **changes):
    rng = np.random.default_rng(0)
    arrays = {
        "features": rng.dirichlet([0.3] * 3, (5, 2)),
        "mu": rng.dirichlet([0.5] * 5, (4, 3)),
        "theta": rng.random((4, 3)),
        "start": np.full(5, 0.2),
    }
    changed = {name: changes[name](array) if name in changes else array for name, array in arrays.items()}
    np.savez(path, **{name: array for name, array in changed.items() if array is not None})
    return str(path)


# These are not linear, and have tests of their own.
APPROXIMATE = {"MountainCar", "CartPole", "Dataset", "Digits"}


@pytest.fixture(params=[name for name in NAMES if name not in APPROXIMATE])
def named(request, tmp_path):
    """An environment's name, and the parameters that it cannot do without."""
    needed = {"Arrays": {"path": save_arrays(tmp_path / "m.npz")}, "Gymnasium": {"name": "FrozenLake-v1", "horizon": 8}}
    return request.param, (needed | {"CloseCall": {"gap": 0.1}}).get(request.param, {})


@pytest.mark.parametrize("name", ["MountainCar", "CartPole", "Digits"])
@pytest.mark.slow
def test_those_that_are_not_linear_keep_their_bounds(name):
    fit = check(gymnasium.make(f"privlsvi/{name}-v0"))
    assert fit.reward_error is None or fit.reward_error > 0.5


def test_no_file_in_envs_is_broken():
    assert catalogue.discover()[1] == []
    assert {"RiverSwim", "Simplex", "Arrays", "LinearBandit", "Gymnasium"} <= set(NAMES)


def test_each_is_registered_checked_and_linear(named):
    fit = check(gymnasium.make(f"privlsvi/{named[0]}-v0", **named[1]))
    env = make(named[0], **named[1])
    if env.model:
        assert max(fit.reward_error, fit.transition_error) < 1e-9
    else:
        assert (fit.reward_error, fit.transition_error) == (None, None)
        assert sampled_nonlinearity(env) < 4.5


def sampled_nonlinearity(env, features=None):
    """The largest z-score by which squares of the features explain what a linear fit of a step's outcomes leaves."""
    rng, count, scores = np.random.default_rng(0), 40_000, []
    observations = env.draw_starts(count, rng)
    for h in range(env.horizon):
        actions = rng.integers(env.action_space.n, size=count)
        phi = (features or env.features)(observations)[np.arange(count), actions]
        observations, rewards, _ = env.draw_steps(h, observations, actions, rng)
        later = [np.cos(5 * observations.reshape(count, -1)[:, 0])] if h + 1 < env.horizon else []
        both = np.column_stack([rewards, *later, phi**2])
        outcomes, squares = np.split(both - phi @ np.linalg.lstsq(phi, both)[0], [1 + len(later)], axis=1)
        products = outcomes[:, :, None] * squares[:, None, :]
        scores.append(np.abs(products.mean(axis=0)) / (products.std(axis=0) / count**0.5 + 1e-12))
    return max(each.max() for each in scores)


@pytest.mark.parametrize("name", ["LatentMixture", "LinearBandit"])
def test_the_sampled_test_of_linearity_can_fail(name):
    env = make(name)
    assert sampled_nonlinearity(env, lambda observations: np.exp(2 * env.features(observations))) > 6


def test_the_affine_bandit_is_the_published_one():
    env = make("AffineBandit", dimension=10, redraw=True)
    arms = env.draw_starts(4000, np.random.default_rng(0))
    np.testing.assert_allclose(np.linalg.norm(arms[..., :-1], axis=-1), 1)
    assert (arms.shape[1:], set(arms[..., -1].flat), env.theta[-1]) == ((100, 10), {1}, 0.5)
    assert np.linalg.norm(env.theta[:-1]) == pytest.approx(0.5)
    assert (arms @ env.theta).max(axis=1).mean() == pytest.approx(env.optimal_value, abs=0.003)
    assert sampled_nonlinearity(make("AffineBandit", arms=3, redraw=True)) < 4.5


def returns(env, choose, episodes):
    totals = np.zeros(episodes)
    for k in range(episodes):
        observation, _ = env.reset(seed=None if k else 0)
        for h in range(env.horizon):
            observation, reward, terminated, truncated, _ = env.step(choose(h, observation))
            totals[k] += reward
            if terminated or truncated:
                break
    return pytest.approx(totals.mean(), abs=4 * totals.std() / episodes**0.5 + 0.003)


@pytest.mark.slow
def test_steps_earn_the_values_that_regret_is_computed_from(named):
    env, rng = make(named[0], **named[1]), np.random.default_rng(1)
    assert env.random_value == returns(env, lambda h, s: int(rng.integers(env.action_space.n)), 3000)
    agent = Agent(env, episodes=50, privacy=None, seed=0, method="note")
    play(env, agent, 50)
    if (value := env.policy_value(agent.policy)) is not None:
        assert value == returns(env, lambda h, s: int(agent.policy(h, np.array([s]))[0]), 2000)


def learns(env, episodes, seeds=(0, 1), **options):
    gaps = [simulate(env, episodes=episodes, privacy=None, seed=seed, **options).gaps[-1] for seed in seeds]
    return max(gaps) < 0.05 * (env.optimal_value - env.random_value)


@pytest.mark.slow
def test_the_agent_learns_on_each_without_privacy(named):
    env = make(named[0], **named[1])
    # The bonus grows with d, so FrozenLake's 64 features need a smaller scale than the default.
    scale = 0.003 if named[0] == "Gymnasium" else 0.03
    assert learns(env, 10**9 if env.model else 30_000, method="note", bonus_scale=scale)


@pytest.mark.parametrize("method", ["lean", "soft"])
@pytest.mark.slow
def test_the_other_methods_learn_on_each_without_privacy_or_tuning(named, method):
    env = make(named[0], **named[1])
    assert learns(env, 10**7 if env.model else 30_000, method=method)


def test_learning_needs_the_bonus():
    assert not learns(make("HardToLearn"), 10**9, method="note", bonus_scale=0)


@pytest.mark.slow
def test_the_largest_and_the_fixed_arm_variants_are_linear_and_learnt():
    for env in (make("HardToLearn", bits=10), make("LinearBandit", redraw=False)):
        assert check(env).transition_error < 1e-9
        assert learns(env, 10**8, seeds=[0])


@pytest.mark.parametrize(
    ("name", "options", "value"),
    [
        # Two states and three steps: swim right at once, and be paid at each later step spent on the right.
        # The last step on the left still pays 0.005.
        ("RiverSwim", {"states": 2, "horizon": 3}, 0.6 + 0.6 + 0.4 * 0.005),
        ("RiverSwim", {"horizon": 3}, 3 * 0.005),
        ("CombinationLock", {"instance_seed": 3}, 1),
        ("DeepSea", {"size": 11}, 1 - 0.01),
        ("HardToLearn", {}, sum(1 - (1 - 0.18) ** h for h in range(10))),
        ("LinearBandit", {"redraw": False}, 0.75),
        ("Gymnasium", {"name": "CliffWalking-v1", "horizon": 15}, -13),
    ],
)
def test_optimal_values_have_their_closed_forms(name, options, value):
    assert make(name, **options).optimal_value == pytest.approx(value, abs=1e-12)


@pytest.mark.slow
def test_the_quadrature_error_is_as_documented():
    coarse, fine = make("LatentMixture"), make("LatentMixture", nodes=10_000)
    assert coarse.optimal_value == pytest.approx(fine.optimal_value, abs=1e-6)
    for episodes, error in ((1, 5e-4), (300, 5e-4), (3000, 2e-5)):
        agent = Agent(coarse, episodes=episodes, privacy=None, seed=0, method="note")
        play(coarse, agent, episodes)
        assert coarse.policy_value(agent.policy) == pytest.approx(fine.policy_value(agent.policy), abs=error)


def test_the_bandit_draws_the_published_arms():
    env = make("LinearBandit", gap=0.1)
    arms = env.draw_starts(2000, np.random.default_rng(0))
    means = np.sort(arms @ env.theta, axis=1)
    np.testing.assert_allclose(np.linalg.norm(arms, axis=-1), 1)
    np.testing.assert_allclose(means[:, -1], 0.75)
    assert -0.75 <= means.min() < means[:, :-1].max() <= 0.65

    def mass(t):  # The integral of the density 1 - t^2.
        return t - t**3 / 3

    assert (means[:, :-1] < 0.3).mean() == pytest.approx(
        (mass(0.3) + mass(0.75)) / (mass(0.65) + mass(0.75)), abs=0.007
    )
    assert len(set((arms @ env.theta).argmax(axis=1))) == 25


@pytest.mark.parametrize("engine", ["step", "leap"])
def test_features_scaled_by_100_give_the_same_results(tmp_path, engine):
    plain = save_arrays(tmp_path / "a.npz")
    scaled = save_arrays(tmp_path / "b.npz", features=lambda a: a * 100, mu=lambda a: a / 100, theta=lambda a: a / 100)
    one, other = (
        simulate(make("Arrays", path=p), episodes=3000, privacy=Privacy(epsilon=50), engine=engine, method="note")
        for p in (plain, scaled)
    )
    assert one.updates == other.updates != []
    assert one.regret == pytest.approx(other.regret)


def test_arrays_may_be_stationary_or_single_precision(tmp_path):
    flat = save_arrays(tmp_path / "a.npz", mu=lambda a: a[0].astype("f4"), theta=lambda a: a[0], features=np.float32)
    full = save_arrays(tmp_path / "b.npz", mu=lambda a: a[[0] * 4], theta=lambda a: a[[0] * 4])
    assert make("Arrays", path=flat, horizon=4).optimal_value == pytest.approx(make("Arrays", path=full).optimal_value)
    with pytest.raises(InputError, match=r"give env\.horizon"):
        make("Arrays", path=flat)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"mu": lambda a: a * np.nan}, "mu[0, 0, 0] is nan"),
        ({"mu": lambda a: a * 2}, "sums to 2"),
        ({"theta": lambda a: a + 1}, "outside the declared reward_range [0, 1]"),
        ({"theta": lambda a: a[:3]}, "theta has shape [3, 3]; it must be [4, 3] or [3]"),
        ({"start": lambda a: a / 2}, "start sums to 0.5"),
        ({"start": lambda a: None}, "lacks start"),
        ({"start": lambda a: a.astype(object)}, "needs pickle"),
        ({"start": lambda a: a.astype(str)}, "must hold real numbers"),
    ],
)
def test_arrays_that_are_no_linear_mdp_are_refused(cli, config, tmp_path, changes, message):
    save_arrays(tmp_path / "m.npz", **changes)
    code, _, error = cli(config(env="{id: Arrays, path: m.npz}"), "--out", tmp_path / "out")
    assert (code, error.count("\n")) == (2, 1)
    assert message in error
    assert not (tmp_path / "out").exists()


class Walk(privlsvi.SampledMDP):
    """Keeps to its declarations only with the default arguments."""

    def __init__(self, norm=1.0, reward=1.0, ends=False, ends_early=False):
        space = gymnasium.spaces.Box(0, 1, (1,), float)
        super().__init__(
            observation_space=space,
            actions=2,
            horizon=3,
            dimension=2,
            feature_bound=1,
            reward_range=(0.5, 1),
            ends_early=ends_early,
        )
        self.norm, self.reward, self.ends = norm, reward, ends

    def features(self, observations):
        return self.norm * np.eye(2) * np.ones((len(observations), 1, 1))

    def draw_starts(self, count, rng):
        return rng.random((count, 1))

    def draw_steps(self, h, observations, actions, rng):
        return (
            rng.random(observations.shape),
            np.full(len(actions), self.reward),
            self.ends & (observations[:, 0] < 0.5),
        )


@pytest.mark.parametrize("engine", ["step", "batch"])
@pytest.mark.parametrize(
    ("breach", "message"),
    [
        ({"norm": 1.01}, "feature_bound"),
        ({"norm": np.nan}, "feature_bound"),
        ({"reward": 1.01}, "reward_range"),
        ({"ends": True}, "ends_early"),
    ],
)
def test_a_breach_of_a_declaration_stops_the_run(engine, breach, message):
    with pytest.raises(InputError, match=message):
        simulate(Walk(**breach), episodes=50, privacy=Privacy(epsilon=1), engine=engine, method="note")
    with pytest.raises(InputError, match=message):
        check(Walk(**breach))


@pytest.mark.parametrize("engine", ["step", "batch"])
def test_without_a_model_there_are_returns_and_no_regret(engine):
    run = simulate(Walk(ends=True, ends_early=True), episodes=2000, privacy=None, engine=engine, method="note")
    assert (run.regret, run.gaps) == (None, None)
    assert run.mean_return == pytest.approx(1 + 0.5 + 0.25, abs=0.07)


def test_check_notices_a_step_that_leaves_the_model_and_features_that_are_not_linear():
    class Sticky(FiniteMDP):
        def step(self, action):
            return super().step(0)

    moves = np.array([[[0.6, 0.4], [0.4, 0.6]]] * 2)
    with pytest.raises(InputError, match="the model's probability"):
        check(Sticky(moves, np.zeros((2, 2)), horizon=2))
    fit = check(FiniteMDP(moves, [[0, 1], [0, 1]], horizon=2, features=np.ones((2, 2, 1))))
    assert (fit.reward_error, fit.transition_error) == pytest.approx((0.5, 0.2))


def test_a_dropped_file_is_found_and_a_broken_one_stops_nothing(cli, config, tmp_path, monkeypatch, no_figures):
    folder = tmp_path / "envs"
    folder.mkdir()
    (folder / "mine.py").write_text(COIN)
    (folder / "bad_syntax.py").write_text("def (")
    (folder / "bad_import.py").write_text("import no_such_module")
    monkeypatch.setattr(catalogue, "bundled", lambda name: folder)
    code, out, error = cli("envs")
    assert (code, "Coin(prize=0.5)" in out, "bad_syntax.py" in error, "no_such_module" in error) == (
        0,
        True,
        True,
        True,
    )
    assert cli(config(env="Coin"), "--out", tmp_path / "out", "--jobs", 2)[0] == 0
    assert privlsvi.load(tmp_path / "out").rows[0].runs[0].optimal_value == 1

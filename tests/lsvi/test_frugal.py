"""The iterated ridge and the anytime bonus against their formulas, and what the method frugal chooses."""

import numpy as np
import pytest
from support import algorithm, inside, play, small_mdp, stationary_mdp

import privlsvi
from privlsvi import Agent, InputError, Privacy, make, simulate


def trained(env, privacy=(), **options):
    """An agent just after an update, and that update's release."""
    privacy = Privacy(epsilon=30, weights="focused", **dict(privacy))  # With weights, the learner keeps its release.
    agent = Agent(
        env, episodes=600, privacy=privacy, method="frugal", seed=0, rule=privlsvi.Batches(count=2), **options
    )
    play(env, agent, 300)
    return agent.policy, inside(agent)[0].release


@pytest.mark.parametrize("iterations", [1, 2, 5])
@pytest.mark.parametrize(
    "env",
    [small_mdp, stationary_mdp, lambda: make("MountainCar", mesh=2, horizon=3)],
    ids=["whole", "diagonal", "blocks"],
)
def test_lsvi_equals_its_formula_in_dense_algebra(env, iterations):
    policy, release = trained(env(), planner="lsvi", iterations=iterations, condition=False)
    phi, values = release.features, None
    for h in reversed(range(release.horizon)):
        target, inverse = release.target(h, values), np.linalg.inv(release.covariances[h])
        powers = [np.linalg.matrix_power(release.ridge * inverse, p) for p in range(iterations + 1)]
        f, width = inverse @ sum(powers[:-1]), np.sqrt(np.vecdot(phi @ inverse, phi))
        sampling = width * np.sqrt(np.log(1 + width**2 * np.trace(release.covariances[h]))) / 2
        bonus = target.half_range * (np.linalg.norm(phi @ powers[-1], axis=-1) + sampling)
        upper = target.centre + phi @ f @ target.vector + bonus + target.sigma / 4 * np.linalg.norm(phi @ f, axis=-1)
        values = upper.max(axis=1).clip(target.low, target.high)
        np.testing.assert_allclose(policy.values[h], values)
        np.testing.assert_allclose(policy.weights[h], f @ target.vector, atol=1e-10)
        np.testing.assert_allclose(np.take_along_axis(upper, policy.actions[h, :, None], 1)[:, 0], upper.max(axis=1))


def test_ucbvi_equals_its_formula_pair_by_pair():
    policy, release = trained(stationary_mdp(), transitions="cutoff")
    moves, paid, scale = release.statistics[0, 1:], release.statistics[0, 0], release.scale
    moves = np.where(moves > scale * np.sqrt(2 * np.log(moves.size / 0.05)), moves, 0)
    visits = release.covariances[0].diagonal() - release.ridge
    totals, values = np.minimum(visits, moves.sum(axis=0)) + release.ridge, np.zeros(5)
    for h in reversed(range(3)):
        upper, high = np.zeros(8), 1 + values.max()
        for pair, n in enumerate(totals):
            p, log = moves[:, pair] / (moves[:, pair].sum() or 1), np.log(1 + totals.sum() / n)
            r, mean = np.clip(0.5 + paid[pair] / visits[pair], 0, 1) if visits[pair] > 0 else 0.5, p @ values
            log *= max(1, (log - np.log(8)) / 4)
            x = min(1, max((release.ridge / n) ** 3, log / n + 0.1 * np.sqrt(log) * scale / n))
            sampling = np.sqrt(log * (p @ (values - mean) ** 2 + r * (1 - r)) / n)
            noise = scale * np.sqrt(1 + ((values - mean)[p > 0] ** 2).sum()) / n
            upper[pair] = (1 - x) * (r + mean) + x * high + sampling / 2 + 0.3 * np.sqrt(log) * noise
        values[:4] = upper.reshape(4, 2).max(axis=1).clip(0, high)
        np.testing.assert_allclose(policy.values[h], values[:4])
    assert (values[:3] < high).all()


class Widths(privlsvi.Bonus):
    def bonus(self, fit, target):
        return target.half_range * fit.ridge_shares


@pytest.mark.parametrize(
    ("env", "privacy", "options", "chosen"),
    [
        ("RiverSwim", {}, {}, "ucbvi statistics pooled early"),
        ("RiverSwim", {}, {"bonus": Widths()}, "lsvi statistics pooled equal"),
        ("RiverSwim", {}, {"bonus_scale": 2}, "lsvi statistics pooled equal"),
        ("RiverSwim", {"release": "targets"}, {}, "lsvi targets equal"),
        ("Simplex", {}, {}, "lsvi statistics equal"),
        ("Simplex 201", {}, {}, "lsvi targets equal"),
        ("Simplex 201", {"trust": "local"}, {}, "lsvi statistics equal"),
        ("Simplex 201", {"weights": "focused"}, {}, "lsvi statistics focused"),
        ("LatentMixture", {}, {}, "lsvi statistics equal"),
        ("MountainCar", {}, {}, "lsvi statistics pooled blocks focused"),
        ("MountainCar", {}, {"rule": "doubling"}, "lsvi statistics pooled blocks focused"),
        ("MountainCar", {"joint_sensitivity": True}, {}, "lsvi statistics pooled blocks equal"),
        ("MountainCar", {}, {"rule": privlsvi.Rayleigh(check_every=9)}, "lsvi statistics pooled blocks equal"),
    ],
)
def test_frugal_chooses_its_own_parts_around_what_is_given(env, privacy, options, chosen):
    env = make("Simplex", states=201, horizon=2) if " " in env else make(env)
    found = algorithm(env, episodes=99, privacy=Privacy(epsilon=1, **privacy), method="frugal", **options).settings
    words = [
        found.planner.name,
        found.privacy.release,
        "pooled" * found.pool_steps,
        "blocks" * found.privacy.blocks,
    ]
    assert " ".join(filter(None, [*words, found.privacy.weights])) == chosen
    assert found.planner.iterations == 3


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"iterations": 2}, "set privacy.ridge to floor"),
        ({"method": "frugal", "iterations": 0}, "at least 1 and at most 100"),
        ({"method": "frugal", "planner": "ucbvi", "bonus": "textbook"}, "optimistic or anytime"),
        ({"method": "frugal", "planner": "ucbvi", "bonus_scale": 1}, "belongs to the lsvi planner"),
    ],
)
def test_a_key_that_cannot_work_is_refused(options, message):
    with pytest.raises(InputError, match=message):
        algorithm(make("RiverSwim"), episodes=9, privacy=Privacy(epsilon=1), **options)


@pytest.mark.slow
def test_no_seed_stalls_where_one_does_under_lean():
    def regret(seed, method):
        return simulate(
            make("HardToLearn", instance_seed=seed), episodes=10**7, privacy=None, seed=seed, method=method
        ).regret

    frugal, lean = ([regret(seed, method) for seed in range(40)] for method in ("frugal", "lean"))
    assert max(frugal) < 10 * np.median(frugal) < max(lean)

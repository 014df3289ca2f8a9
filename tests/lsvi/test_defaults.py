"""With no key but epsilon, no run stays on a bad policy."""

import pytest

from privlsvi import FiniteMDP, Privacy, make, simulate

ONE = Privacy(epsilon=1)


def test_the_default_method_finds_the_best_of_three_close_arms():
    env = FiniteMDP(None, [[0.7, 0.8, 0.9]], horizon=1, bernoulli_rewards=True)
    assert max(simulate(env, episodes=10**7, privacy=ONE, seed=seed).regret for seed in range(20)) < 1e4


@pytest.mark.parametrize("family", ["RandomQueue", "RareChain", "RareDisaster", "SparseMaze", "DenseRooms"])
@pytest.mark.slow
def test_no_random_task_ends_with_linear_regret(family):
    for seed in range(6):
        env = make(family, instance_seed=seed)
        run = simulate(env, episodes=10**9, privacy=ONE, seed=seed)
        assert run.gaps[-1] < 0.005 * (env.optimal_value - env.random_value)


@pytest.mark.slow
def test_a_step_with_a_chance_of_one_in_fifty_is_found():
    moves = [[[1, 0, 0], [0.98, 0.02, 0]], [[0, 1, 0], [0, 0.5, 0.5]], [[0, 0, 1], [0, 0, 1]]]
    env = FiniteMDP(moves, [[0.05, 0.05], [0.05, 0.05], [1, 1]], horizon=20)
    assert max(simulate(env, episodes=10**9, privacy=ONE, seed=seed).regret for seed in range(15)) < 5e5


def test_mu_and_rho_set_the_budget_in_place_of_epsilon():
    env = make("RiverSwim", states=3, horizon=2)
    by_mu, by_rho = Privacy(mu=0.5), Privacy(rho=0.125)
    assert by_mu.epsilon == by_rho.epsilon == pytest.approx(1.99309, abs=1e-5)
    ridges = [simulate(env, episodes=99, privacy=each).ridge for each in (by_mu, by_rho, Privacy(epsilon=1.993091))]
    assert ridges == pytest.approx([ridges[0]] * 3, rel=1e-5)


def test_lambda_is_taken_as_given():
    env = make("RiverSwim", states=3, horizon=2)
    assert simulate(env, episodes=99, privacy=Privacy(epsilon=1, lambda_=777)).ridge == 777

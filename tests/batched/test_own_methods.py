"""A researcher's own batched method is held to its interface."""

import pickle

import numpy as np
import pytest
from support import play, small_mdp, stationary_mdp

import privlsvi
from privlsvi import Agent, BatchedMethod, InputError, Policy, Privacy, simulate
from privlsvi.privacy import batches


class Counting(BatchedMethod):
    """Its state is the last mean of the first rewards."""

    def start(self, task):
        return [0.0]

    def policy(self, task, state):
        return Policy(probabilities=lambda h, features: np.full(features.shape[:2], 1 / task.actions))

    def vectors(self, task, state, episodes):
        return episodes.rewards[:: self.group, :1]

    def step(self, task, state, mean):
        return mean


def variant(**members):
    return type("Mine", (Counting,), members | {"__module__": __name__})()


SEEN = []


def test_what_vectors_keeps_in_itself_reaches_no_step():
    def remembering(self, task, state, episodes):
        self._last = episodes.rewards.sum()
        return episodes.rewards[:, :1]

    method = variant(vectors=remembering, step=lambda self, task, state, mean: state + hasattr(self, "_last"))
    first = Agent(small_mdp(), episodes=500, privacy=None, method=method).policy.method_state
    run = privlsvi.simulate(small_mdp(), episodes=500, privacy=None, method=method)
    assert (len(run.updates) > 0, run.policy.method_state.tolist()) == (True, first.tolist())


def remembering_outside(self, task, state, episodes):
    SEEN.append(episodes.rewards.mean())
    return episodes.rewards[:, :1] - np.mean(SEEN)


@pytest.mark.parametrize(
    ("members", "message"),
    [
        ({"vectors": lambda self, task, state, e: e.rewards.sum(axis=1)}, "one vector for each group"),
        ({"group": 2, "vectors": lambda self, task, state, e: e.rewards}, "one vector for each group"),
        ({"vectors": lambda self, task, state, e: e.rewards * np.nan}, "vectors returned NaN"),
        ({"vectors": lambda self, task, state, e: e.rewards[:, : 1 + (state[0] != 0)]}, "vectors returned shape"),
        ({"vectors": lambda self, task, state, e: e.rewards - e.rewards.mean()}, "mixes its groups"),
        ({"vectors": lambda self, task, state, e: np.roll(e.rewards, 1, axis=0)}, "mixes its groups"),
        ({"vectors": remembering_outside}, "keeps state"),
        ({"vectors": lambda self, task, state, e: e.rewards * task.size}, "cannot read it"),
        (
            {"group": 2, "batch_size": lambda self, task, played: 21 if played > 40 else 20},
            "whole number of groups of 2",
        ),
        ({"batch_size": lambda self, task, played: 0}, "batch_size returned 0"),
        ({"step": lambda self, task, state, mean: mean * np.inf}, "step returned infinity"),
        ({"step": lambda self, task, state, mean: None}, "step returned None"),
        ({"policy": lambda self, task, state: np.ones((3, 3, 2))}, "a privlsvi.Policy"),
        ({"policy": lambda self, task, state: Policy(probabilities=lambda h, f: f[..., 0])}, "sum to"),
        ({"step": lambda self, mean: mean}, r"takes \(self, task, state, mean\)"),
    ],
)
def test_a_broken_method_is_refused_before_any_user(members, message):
    with pytest.raises(InputError, match=message):
        Agent(small_mdp(), episodes=500, privacy=Privacy(epsilon=10), method=variant(**members))


def test_nan_on_real_users_alone_stops_the_run():
    def vectors(self, task, state, episodes):
        return np.where(episodes.rewards[:, :1] == 1, np.nan, 0.5)  # No made-up reward is exactly 1.

    with pytest.raises(InputError, match="vectors returned NaN"):
        simulate(small_mdp(), episodes=500, privacy=Privacy(epsilon=10), method=variant(vectors=vectors))


def test_the_episodes_are_read_only():
    def vectors(self, task, state, episodes):
        episodes.rewards[:] = 0

    with pytest.raises(ValueError, match="read-only"):
        simulate(small_mdp(), episodes=50, privacy=None, method=variant(vectors=vectors))


def test_a_batch_in_pieces_gives_the_same_run(monkeypatch):
    options = {"episodes": 600, "privacy": Privacy(epsilon=10), "method": "gradient"}
    whole = simulate(stationary_mdp(), **options).policy.method_state
    sizes = []
    bounded = batches.bounded
    monkeypatch.setattr(batches, "bounded", lambda vectors: sizes.append(len(vectors)) or bounded(vectors))
    monkeypatch.setattr(batches, "PIECE_BYTES", 3 * 8 * 2 * 3 * 2 * 8)
    assert simulate(stationary_mdp(), **options).policy.method_state == pytest.approx(whole)
    assert max(sizes) == 3


def test_an_abandoned_episode_keeps_its_place_and_the_last_batch_is_not_released():
    env = privlsvi.FiniteMDP(None, [[1.0, 1.0]], horizon=1)
    agent = Agent(env, episodes=40, privacy=None, method=Counting())
    for _ in range(5):
        agent.act(0)
        agent.abandon()
    play(env, agent, 35)
    assert (agent.updates, agent.policy.method_state.tolist()) == ([20], [0.75])


def test_a_policy_that_is_a_lambda_is_pickled_as_its_method_and_state():
    policy = simulate(privlsvi.make("CartPole", horizon=3), episodes=50, privacy=None, method=Counting()).policy
    assert pickle.loads(pickle.dumps(policy)).probabilities(0, np.zeros((1, 4))).tolist() == [[0.5, 0.5]]


def test_a_method_that_subtracts_its_batchs_mean_is_refused_though_made_up_episodes_do_not_show_it():
    class Baseline(privlsvi.Gradient):
        group = 1

        def vectors(self, task, state, episodes):
            won = episodes.rewards.sum(axis=1, keepdims=True) > 0  # As every made-up episode has.
            return (won - won.mean()) * episodes.features[:, 0, 0]

    env = privlsvi.make("RiverSwim", states=3, horizon=4)
    with pytest.raises(privlsvi.InputError, match="mixes its groups"):
        privlsvi.simulate(env, episodes=5000, privacy=privlsvi.Privacy(epsilon=5), method=Baseline())

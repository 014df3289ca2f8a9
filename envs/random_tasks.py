"""Families of small random tasks, made to catch an agent that keeps a bad policy for good."""

import numpy as np

from privlsvi import FiniteMDP, LinearMDP, Seed

__all__ = ["DenseRooms", "RandomQueue", "RareChain", "RareDisaster", "SparseMaze"]


def RandomQueue(instance_seed: Seed = 0) -> LinearMDP:
    """A queue of 5 to 11 places, with two to four speeds of service. Waiting and speed both cost.

    Source: made for this project.
    """
    rng = np.random.default_rng(instance_seed)
    places, speeds, horizon = rng.integers(5, 12), rng.integers(2, 5), int(rng.integers(10, 25))
    arrival = rng.uniform(0.2, 0.6)
    service = np.sort(rng.uniform(0.1, 0.9, speeds))
    costs = np.sort(rng.uniform(0, 4, speeds))
    moves = {1: arrival * (1 - service), -1: (1 - arrival) * service}
    moves[0] = 1 - moves[1] - moves[-1]
    transitions = np.zeros((places, speeds, places))
    for waiting in range(places):
        for move, chances in moves.items():
            transitions[waiting, :, np.clip(waiting + move, 0, places - 1)] += chances
    rewards = -(np.arange(places)[:, None] + costs)
    return FiniteMDP(transitions, rewards, horizon=horizon, reward_range=(rewards.min(), 0))


def RareChain(instance_seed: Seed = 0) -> LinearMDP:
    """A chain of 3 to 5 states that ends in a prize at every step. One link is crossed with a chance of 1% to 10%.

    Staying pays a little, and a random one of the two actions moves on.
    Source: made for this project.
    """
    rng = np.random.default_rng(instance_seed)
    states, horizon = int(rng.integers(3, 6)), int(rng.integers(12, 25))
    chances = rng.uniform(0.4, 0.9, states - 1)
    chances[rng.integers(states - 1)] = 10 ** rng.uniform(-2, -1)
    transitions = np.eye(states)[:, None].repeat(2, axis=1)
    rewards = np.full((states, 2), rng.uniform(0.01, 0.08))
    for state, chance in enumerate(chances):
        onward = rng.integers(2)
        transitions[state, onward, state : state + 2] = 1 - chance, chance
        rewards[state, onward] = 0
    rewards[-1] = 1
    return FiniteMDP(transitions, rewards, horizon=horizon)


def RareDisaster(instance_seed: Seed = 0) -> LinearMDP:
    """Three to six states in which an action that pays more may, rarely, lead to a state that pays nothing ever after.

    Source: made for this project.
    """
    rng = np.random.default_rng(instance_seed)
    states, actions, horizon = rng.integers(3, 7), rng.integers(2, 4), int(rng.integers(10, 25))
    risks = 10 ** rng.uniform(-3, -1, (states, actions)) * (rng.random((states, actions)) < 0.5)
    transitions = np.zeros((states + 1, actions, states + 1))
    transitions[:-1, :, :-1] = rng.dirichlet(np.full(states, 0.5), (states, actions)) * (1 - risks[..., None])
    transitions[:-1, :, -1] = risks
    transitions[-1, :, -1] = 1
    rewards = np.zeros((states + 1, actions))
    rewards[:-1] = rng.uniform(0.4, 0.7, (states, actions)) + 0.2 * (risks > 0)
    return FiniteMDP(transitions, rewards, horizon=horizon)


def SparseMaze(instance_seed: Seed = 0) -> LinearMDP:
    """Six to twelve states with two random successors for each action. Two pairs pay 0 or 1, and no other pays.

    Source: made for this project.
    """
    rng = np.random.default_rng(instance_seed)
    states, actions, horizon = rng.integers(6, 13), rng.integers(2, 4), int(rng.integers(10, 21))
    transitions = np.zeros((states, actions, states))
    for state, action in np.ndindex(states, actions):
        transitions[state, action, rng.choice(states, 2, replace=False)] = rng.dirichlet([1, 1])
    rewards = np.zeros((states, actions))
    rewards.flat[rng.choice(rewards.size, 2, replace=False)] = rng.uniform(0.2, 1, 2)
    return FiniteMDP(transitions, rewards, horizon=horizon, bernoulli_rewards=True)


def DenseRooms(instance_seed: Seed = 0) -> LinearMDP:
    """A linear MDP of 8 to 15 states whose features weigh four to six latent factors, of which one pays well.

    Source: the simplex feature space of Jin, Yang, Wang and Jordan (2020), with one model for all steps.
    """
    rng = np.random.default_rng(instance_seed)
    states, actions, factors = rng.integers(8, 16), rng.integers(2, 5), rng.integers(4, 7)
    features = rng.dirichlet(np.full(factors, 0.2), (states, actions))
    successors = rng.dirichlet(np.full(states, 0.15), factors)
    pays = np.append(rng.uniform(0, 0.2, factors - 1), 1)
    return FiniteMDP(features @ successors, features @ pays, horizon=int(rng.integers(8, 16)), features=features)

# For `collect`: a log of 100,000 users of a short RiverSwim, in which half of the actions are random.
method: offline
env: {id: RiverSwim, states: 3, horizon: 4}
episodes: 1e5
seeds: 5  # `collect` takes the first.
privacy: {epsilon: 1}
agent: {behaviour: 0.5}

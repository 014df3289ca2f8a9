# Learning from a log: the gap of the learnt policy against the number of users. Nothing is tuned.
# A narrow log takes 2% of its actions at random, and a wide one 30%. The others are optimal.
method: offline
seeds: 20
sweep:
  env: [RiverSwim, {id: Simplex, instance_seed: per_seed}, {id: Gymnasium, name: FrozenLake-v1, horizon: 20}]
  agent.behaviour: [0.02, 0.3]
  privacy.epsilon: [0.3, 1, 3, inf]
  agent.pessimism: [3, 0]
  episodes: [1e3, 1e4, 1e5, 1e6]
report:
  columns: [env, behaviour, epsilon, pessimism, final_gap]
  across: episodes
  panels: [env, behaviour]
  y: final_gap
  x: episodes
  figures: [sweep]
  titles: {K: users}

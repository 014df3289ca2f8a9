# The contextual bandit of Shariff and Sheffet (2018), at their epsilon and delta. Nothing is tuned.
env: {id: LinearBandit, arms: 25, dimension: 5, instance_seed: per_seed}
episodes: 2e7
seeds: 10
privacy: {epsilon: 1, delta: 0.1}
sweep:
  env.gap: [0, 0.1]
report:
  columns: [env.gap, regret, updates, releases, lambda]
  width: column
  figures: [regret]

# Resolved by privlsvi (a63aeea32255)
method: soft
episodes: 20000000
privacy: {epsilon: 1.0, delta: 0.1, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
  diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
engine: batch
seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
tune: false
sweep:
  cases:
  - env: {id: LinearBandit, arms: 25, dimension: 5, gap: 0.0, redraw: true, instance_seed: per_seed}
  - env: {id: LinearBandit, arms: 25, dimension: 5, gap: 0.1, redraw: true, instance_seed: per_seed}
report:
  columns: [env.gap, regret, updates, releases, lambda]
  width: column
  figures: [regret]

# Resolved by privlsvi (6b2e0006e2ea)
method: soft
privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
  diagonal: true, blocks: false, joint_sensitivity: false, weights: early, episodes_per_user: 1, max_releases: 1024, trust: central}
switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
engine: leap
tune: false
sweep:
  cases:
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 100000000
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 1000000000000
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: Taxi
    env: {id: Gymnasium, name: Taxi-v4, horizon: 20, use_table: true}
    episodes: 100000000
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
  - label: Taxi
    env: {id: Gymnasium, name: Taxi-v4, horizon: 20, use_table: true}
    episodes: 1000000000000
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
report:
  columns:
  - {label: task}
  - episodes
  - lambda
  - regret
  - updates
  - releases
  panels: label
  figures: [regret]

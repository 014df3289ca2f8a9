# Resolved by privlsvi (f75ac4d45d9a)
method: lean
switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
engine: leap
seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
tune: false
sweep:
  cases:
  - env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 100000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: true, planner: lsvi, bonus: optimistic}
  - env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 100000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    agent: {centre: true, pool_steps: true, planner: ucbvi}
  - env: {id: Gymnasium, name: CliffWalking-v1, horizon: 20, use_table: true}
    episodes: 1000000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: true, planner: lsvi, bonus: optimistic}
  - env: {id: Gymnasium, name: CliffWalking-v1, horizon: 20, use_table: true}
    episodes: 1000000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    agent: {centre: true, pool_steps: true, planner: ucbvi}
  - env: {id: Gymnasium, name: Taxi-v4, horizon: 20, use_table: true}
    episodes: 10000000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: true, planner: lsvi, bonus: optimistic}
  - env: {id: Gymnasium, name: Taxi-v4, horizon: 20, use_table: true}
    episodes: 10000000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    agent: {centre: true, pool_steps: true, planner: ucbvi}
  - env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 1000000
    privacy: {epsilon: .inf, max_updates: null, release: statistics, diagonal: true}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: true, planner: lsvi, bonus: optimistic}
  - env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 1000000
    privacy: {epsilon: .inf, max_updates: null, release: statistics, diagonal: true}
    agent: {centre: true, pool_steps: true, planner: ucbvi}
  - env: {id: Gymnasium, name: CliffWalking-v1, horizon: 20, use_table: true}
    episodes: 1000000
    privacy: {epsilon: .inf, max_updates: null, release: statistics, diagonal: true}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: true, planner: lsvi, bonus: optimistic}
  - env: {id: Gymnasium, name: CliffWalking-v1, horizon: 20, use_table: true}
    episodes: 1000000
    privacy: {epsilon: .inf, max_updates: null, release: statistics, diagonal: true}
    agent: {centre: true, pool_steps: true, planner: ucbvi}
  - env: {id: Gymnasium, name: Taxi-v4, horizon: 20, use_table: true}
    episodes: 10000000
    privacy: {epsilon: .inf, max_updates: null, release: statistics, diagonal: true}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: true, planner: lsvi, bonus: optimistic}
  - env: {id: Gymnasium, name: Taxi-v4, horizon: 20, use_table: true}
    episodes: 10000000
    privacy: {epsilon: .inf, max_updates: null, release: statistics, diagonal: true}
    agent: {centre: true, pool_steps: true, planner: ucbvi}
report:
  baseline: {planner: lsvi}
  columns:
  - {env.name: task}
  - epsilon
  - episodes
  - planner
  - regret
  - ratio
  - updates
  - last_value
  - optimal_value
  - final_gap
  figures: [regret]

# Resolved by privlsvi (8bdebb0cf5a9)
engine: leap
sweep:
  cases:
  - label: rayleigh
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    method: frugal
    episodes: 100000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: true, planner: ucbvi, iterations: 3, bonus: anytime}
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
    tune: false
  - label: determinant
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    method: frugal
    episodes: 100000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: true, planner: ucbvi, iterations: 3, bonus: anytime}
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
    tune: false
  - label: geometric
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    method: frugal
    episodes: 100000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: geometric, count: 25}
    agent: {centre: true, pool_steps: true, planner: ucbvi, iterations: 3, bonus: anytime}
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
    tune:
      switching.start: [100, 1000, 10000, 100000, 1000000]
      seeds: [1000000, 1000001]
  - label: rayleigh, under lean
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    method: lean
    episodes: 100000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: true, planner: lsvi, iterations: 1, bonus: optimistic}
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
    tune: false
  - label: rayleigh
    env: {id: Gymnasium, name: CliffWalking-v1, horizon: 20, use_table: true}
    method: frugal
    episodes: 1000000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: true, planner: ucbvi, iterations: 3, bonus: anytime}
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
    tune: false
  - label: determinant
    env: {id: Gymnasium, name: CliffWalking-v1, horizon: 20, use_table: true}
    method: frugal
    episodes: 1000000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: true, planner: ucbvi, iterations: 3, bonus: anytime}
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
    tune: false
  - label: geometric
    env: {id: Gymnasium, name: CliffWalking-v1, horizon: 20, use_table: true}
    method: frugal
    episodes: 1000000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: geometric, count: 130}
    agent: {centre: true, pool_steps: true, planner: ucbvi, iterations: 3, bonus: anytime}
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
    tune:
      switching.start: [100, 1000, 10000, 100000, 1000000]
      seeds: [1000000, 1000001]
  - label: rayleigh, under lean
    env: {id: Gymnasium, name: CliffWalking-v1, horizon: 20, use_table: true}
    method: lean
    episodes: 1000000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: true, planner: lsvi, iterations: 1, bonus: optimistic}
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
    tune: false
  - label: rayleigh
    env: {id: Gymnasium, name: Taxi-v4, horizon: 20, use_table: true}
    method: frugal
    episodes: 100000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: true, planner: ucbvi, iterations: 3, bonus: anytime}
    seeds: [0, 1, 2, 3, 4]
    tune: false
  - label: determinant
    env: {id: Gymnasium, name: Taxi-v4, horizon: 20, use_table: true}
    method: frugal
    episodes: 100000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: true, planner: ucbvi, iterations: 3, bonus: anytime}
    seeds: [0, 1, 2, 3, 4]
    tune: false
  - label: geometric
    env: {id: Gymnasium, name: Taxi-v4, horizon: 20, use_table: true}
    method: frugal
    episodes: 100000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: geometric, count: 220}
    agent: {centre: true, pool_steps: true, planner: ucbvi, iterations: 3, bonus: anytime}
    seeds: [0, 1, 2, 3, 4]
    tune:
      switching.start: [100, 1000, 10000, 100000, 1000000]
      seeds: [1000000, 1000001]
  - label: rayleigh, under lean
    env: {id: Gymnasium, name: Taxi-v4, horizon: 20, use_table: true}
    method: lean
    episodes: 100000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: true, planner: lsvi, iterations: 1, bonus: optimistic}
    seeds: [0, 1, 2, 3, 4]
    tune: false
report:
  baseline: {method: frugal, rule: rayleigh}
  columns:
  - {env.name: task}
  - episodes
  - method
  - rule
  - seeds
  - regret
  - ratio
  - updates
  - final_gap
  - marks
  y_scale: log
  figures: [regret]

# Resolved by privlsvi (af1e5e6108b7)
sweep:
  cases:
  - label: rayleigh
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    method: soft
    episodes: 100000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
    tune: false
  - label: determinant
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    method: soft
    episodes: 100000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
    tune: false
  - label: geometric
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    method: soft
    episodes: 100000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: geometric, count: 18}
    agent: {centre: true, pool_steps: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
    tune:
      switching.start: [100, 1000, 10000, 100000, 300000, 1000000, 3000000]
      seeds: [1000000, 1000001]
  - label: rayleigh, optimistic bonus
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    method: soft
    episodes: 100000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: optimistic, transitions: projected}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
    tune: false
  - label: rayleigh
    env: {id: Gymnasium, name: CliffWalking-v1, horizon: 20, use_table: true}
    method: soft
    episodes: 1000000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
    tune: false
  - label: determinant
    env: {id: Gymnasium, name: CliffWalking-v1, horizon: 20, use_table: true}
    method: soft
    episodes: 1000000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
    tune: false
  - label: geometric
    env: {id: Gymnasium, name: CliffWalking-v1, horizon: 20, use_table: true}
    method: soft
    episodes: 1000000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: geometric, count: 55}
    agent: {centre: true, pool_steps: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
    tune:
      switching.start: [100, 1000, 10000, 100000, 300000, 1000000, 3000000]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005]
  - label: rayleigh, optimistic bonus
    env: {id: Gymnasium, name: CliffWalking-v1, horizon: 20, use_table: true}
    method: soft
    episodes: 1000000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: optimistic, transitions: projected}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
    tune: false
  - label: rayleigh
    env: {id: Gymnasium, name: Taxi-v4, horizon: 20, use_table: true}
    method: soft
    episodes: 100000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
    engine: leap
    seeds: [0, 1, 2, 3, 4]
    tune: false
  - label: determinant
    env: {id: Gymnasium, name: Taxi-v4, horizon: 20, use_table: true}
    method: soft
    episodes: 100000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
    engine: leap
    seeds: [0, 1, 2, 3, 4]
    tune: false
  - label: geometric
    env: {id: Gymnasium, name: Taxi-v4, horizon: 20, use_table: true}
    method: soft
    episodes: 100000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: geometric, count: 100}
    agent: {centre: true, pool_steps: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
    engine: leap
    seeds: [0, 1, 2, 3, 4]
    tune:
      switching.start: [100, 1000, 10000, 100000, 300000, 1000000, 3000000]
      seeds: [1000000, 1000001]
  - label: rayleigh, optimistic bonus
    env: {id: Gymnasium, name: Taxi-v4, horizon: 20, use_table: true}
    method: soft
    episodes: 100000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: optimistic, transitions: projected}
    engine: leap
    seeds: [0, 1, 2, 3, 4]
    tune: false
  - label: soft
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    method: soft
    episodes: 300000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
    engine: leap
    seeds: [0, 1, 2, 3, 4]
    tune: false
  - label: gradient
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    method: gradient
    episodes: 300000
    privacy: {epsilon: 1.0, delta: 1.0e-05, add_noise: true, episodes_per_user: 1, trust: central}
    agent: {growth: 0.1}
    engine: batch
    seeds: [0, 1, 2, 3, 4]
    tune:
      agent.rate: [3, 10, 30, 100, 300]
      seeds: [1000000, 1000001]
  - label: soft
    env: {id: Gymnasium, name: CliffWalking-v1, horizon: 20, use_table: true}
    method: soft
    episodes: 100000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
    engine: leap
    seeds: [0, 1, 2, 3, 4]
    tune: false
  - label: gradient
    env: {id: Gymnasium, name: CliffWalking-v1, horizon: 20, use_table: true}
    method: gradient
    episodes: 100000
    privacy: {epsilon: 1.0, delta: 1.0e-05, add_noise: true, episodes_per_user: 1, trust: central}
    agent: {growth: 0.1}
    engine: batch
    seeds: [0, 1, 2, 3, 4]
    tune:
      agent.rate: [3, 10, 30, 100, 300]
      seeds: [1000000, 1000001]
report:
  rows:
    episodes: [100000000, 1000000000]
  baseline: {label: rayleigh}
  columns:
  - {env.name: task}
  - episodes
  - rule
  - bonus
  - seeds
  - regret
  - ratio
  - updates
  - final_gap
  - marks
  y_scale: log
  figures: [regret]
  views:
    gradient:
      rows:
        episodes: [100000, 300000]
      baseline: {method: soft}
      columns:
      - {env.name: task}
      - episodes
      - method
      - rate
      - regret
      - ratio
      - updates
      - final_gap
      - marks
      figures: []

# Resolved by privlsvi (8ac777007a0c)
sweep:
  cases:
  - label: rayleigh
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    method: soft
    episodes: 100000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: early, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
    tune: false
  - label: determinant
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    method: soft
    episodes: 100000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: early, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
    tune: false
  - label: geometric
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    method: soft
    episodes: 100000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: early, episodes_per_user: 1, trust: central}
    switching: {rule: geometric, count: 15}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
    tune:
      switching.start: [1000, 10000, 30000, 100000, 200000, 300000, 1000000, 3000000, 10000000]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005, 1000006, 1000007, 1000008, 1000009, 1000010, 1000011, 1000012, 1000013, 1000014, 1000015, 1000016,
        1000017, 1000018, 1000019, 1000020, 1000021, 1000022, 1000023, 1000024, 1000025, 1000026, 1000027, 1000028, 1000029, 1000030, 1000031, 1000032, 1000033, 1000034,
        1000035, 1000036, 1000037, 1000038, 1000039, 1000040, 1000041, 1000042, 1000043, 1000044, 1000045, 1000046, 1000047, 1000048, 1000049, 1000050, 1000051, 1000052,
        1000053, 1000054, 1000055, 1000056, 1000057, 1000058, 1000059, 1000060, 1000061, 1000062, 1000063, 1000064, 1000065, 1000066, 1000067, 1000068, 1000069, 1000070,
        1000071, 1000072, 1000073, 1000074, 1000075, 1000076, 1000077, 1000078, 1000079, 1000080, 1000081, 1000082, 1000083, 1000084, 1000085, 1000086, 1000087, 1000088,
        1000089, 1000090, 1000091, 1000092, 1000093, 1000094, 1000095, 1000096, 1000097, 1000098, 1000099]
  - label: rayleigh, optimistic bonus
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    method: soft
    episodes: 100000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: early, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: optimistic, transitions: projected}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
    tune: false
  - label: rayleigh
    env: {id: Gymnasium, name: CliffWalking-v1, horizon: 20, use_table: true}
    method: soft
    episodes: 1000000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: early, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
    tune: false
  - label: determinant
    env: {id: Gymnasium, name: CliffWalking-v1, horizon: 20, use_table: true}
    method: soft
    episodes: 1000000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: early, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
    tune: false
  - label: geometric
    env: {id: Gymnasium, name: CliffWalking-v1, horizon: 20, use_table: true}
    method: soft
    episodes: 1000000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: early, episodes_per_user: 1, trust: central}
    switching: {rule: geometric, count: 55}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
    tune:
      switching.start: [1000, 10000, 30000, 100000, 300000, 1000000, 3000000, 10000000]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005, 1000006, 1000007, 1000008, 1000009, 1000010, 1000011, 1000012, 1000013, 1000014, 1000015, 1000016,
        1000017, 1000018, 1000019, 1000020, 1000021, 1000022, 1000023, 1000024, 1000025, 1000026, 1000027, 1000028, 1000029, 1000030, 1000031, 1000032, 1000033, 1000034,
        1000035, 1000036, 1000037, 1000038, 1000039, 1000040, 1000041, 1000042, 1000043, 1000044, 1000045, 1000046, 1000047, 1000048, 1000049, 1000050, 1000051, 1000052,
        1000053, 1000054, 1000055, 1000056, 1000057, 1000058, 1000059, 1000060, 1000061, 1000062, 1000063, 1000064, 1000065, 1000066, 1000067, 1000068, 1000069, 1000070,
        1000071, 1000072, 1000073, 1000074, 1000075, 1000076, 1000077, 1000078, 1000079, 1000080, 1000081, 1000082, 1000083, 1000084, 1000085, 1000086, 1000087, 1000088,
        1000089, 1000090, 1000091, 1000092, 1000093, 1000094, 1000095, 1000096, 1000097, 1000098, 1000099]
  - label: rayleigh, optimistic bonus
    env: {id: Gymnasium, name: CliffWalking-v1, horizon: 20, use_table: true}
    method: soft
    episodes: 1000000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: early, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: optimistic, transitions: projected}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
    tune: false
  - label: rayleigh
    env: {id: Gymnasium, name: Taxi-v4, horizon: 20, use_table: true}
    method: soft
    episodes: 100000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: early, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
    tune: false
  - label: determinant
    env: {id: Gymnasium, name: Taxi-v4, horizon: 20, use_table: true}
    method: soft
    episodes: 100000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: early, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
    tune: false
  - label: geometric
    env: {id: Gymnasium, name: Taxi-v4, horizon: 20, use_table: true}
    method: soft
    episodes: 100000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: early, episodes_per_user: 1, trust: central}
    switching: {rule: geometric, count: 55}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
    tune:
      switching.start: [1000, 10000, 30000, 100000, 300000, 1000000, 3000000, 10000000]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005, 1000006, 1000007, 1000008, 1000009]
  - label: rayleigh, optimistic bonus
    env: {id: Gymnasium, name: Taxi-v4, horizon: 20, use_table: true}
    method: soft
    episodes: 100000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: early, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: optimistic, transitions: projected}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
    tune: false
  - label: soft
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    method: soft
    episodes: 300000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: early, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
    tune: false
  - label: gradient
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    method: gradient
    episodes: 300000
    privacy: {epsilon: 1.0, delta: 1.0e-05, add_noise: true, episodes_per_user: 1, trust: central}
    agent: {growth: 0.1}
    engine: batch
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
    tune:
      agent.rate: [3, 10, 30, 100, 300]
      seeds: [1000000, 1000001]
  - label: soft
    env: {id: Gymnasium, name: CliffWalking-v1, horizon: 20, use_table: true}
    method: soft
    episodes: 100000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: early, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
    tune: false
  - label: gradient
    env: {id: Gymnasium, name: CliffWalking-v1, horizon: 20, use_table: true}
    method: gradient
    episodes: 100000
    privacy: {epsilon: 1.0, delta: 1.0e-05, add_noise: true, episodes_per_user: 1, trust: central}
    agent: {growth: 0.1}
    engine: batch
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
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
  - count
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

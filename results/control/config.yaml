# Resolved by privlsvi (fc197f1995d6)
# Under soft, 'MountainCar' has the default mesh [8, 8].
# Under soft, 'CartPole' has the default mesh [1, 3, 3, 3].
engine: batch
sweep:
  cases:
  - label: soft
    env: {id: MountainCar, repeat: 8, horizon: 25}
    method: soft
    episodes: 1000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: true, joint_sensitivity: false, weights: focused, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: true, condition: true, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
    tune: false
  - label: gradient
    env: {id: MountainCar, repeat: 8, horizon: 25}
    method: gradient
    episodes: 1000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, add_noise: true, episodes_per_user: 1, trust: central}
    agent: {growth: 0.1}
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
    tune:
      agent.rate: [1.25, 5, 20, 80]
      seeds: [1000000, 1000001]
  - label: soft
    env: {id: CartPole, repeat: 4, horizon: 125}
    method: soft
    episodes: 50000
    privacy: {epsilon: 3.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: true, joint_sensitivity: false, weights: focused, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: true, condition: true, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
    tune: false
  - label: gradient
    env: {id: CartPole, repeat: 4, horizon: 125}
    method: gradient
    episodes: 50000
    privacy: {epsilon: 3.0, delta: 1.0e-05, add_noise: true, episodes_per_user: 1, trust: central}
    agent: {growth: 0.1}
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
    tune:
      agent.rate: [5, 20, 80, 320]
      seeds: [1000000, 1000001]
  - label: soft, wide bounds
    env:
      id: CartPole
      mesh_bounds:
      - [-2.4, 2.4]
      - [-1.5, 1.5]
      - [-0.21, 0.21]
      - [-2, 2]
      repeat: 4
      horizon: 125
    method: soft
    episodes: 50000
    privacy: {epsilon: 3.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: true, joint_sensitivity: false, weights: focused, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: true, condition: true, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
    tune: false
  - label: gradient, wide bounds
    env:
      id: CartPole
      mesh_bounds:
      - [-2.4, 2.4]
      - [-1.5, 1.5]
      - [-0.21, 0.21]
      - [-2, 2]
      repeat: 4
      horizon: 125
    method: gradient
    episodes: 50000
    privacy: {epsilon: 3.0, delta: 1.0e-05, add_noise: true, episodes_per_user: 1, trust: central}
    agent: {growth: 0.1}
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
    tune:
      agent.rate: [5, 20, 80, 320]
      seeds: [1000000, 1000001]
  - label: CartPole
    env:
      id: CartPole
      mesh_bounds:
      - [-2.4, 2.4]
      - [-1.5, 1.5]
      - [-0.21, 0.21]
      - [-2, 2]
      repeat: 4
      horizon: 125
    method: gradient
    episodes: 1000
    privacy: {epsilon: 1.0, delta: 1.0e-05, add_noise: true, episodes_per_user: 1, trust: central}
    agent: {rate: 20.0, growth: 0.1}
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
    tune: false
  - label: CartPole
    env:
      id: CartPole
      mesh_bounds:
      - [-2.4, 2.4]
      - [-1.5, 1.5]
      - [-0.21, 0.21]
      - [-2, 2]
      repeat: 4
      horizon: 125
    method: gradient
    episodes: 1000
    privacy: {epsilon: 3.0, delta: 1.0e-05, add_noise: true, episodes_per_user: 1, trust: central}
    agent: {rate: 20.0, growth: 0.1}
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
    tune: false
  - label: CartPole
    env:
      id: CartPole
      mesh_bounds:
      - [-2.4, 2.4]
      - [-1.5, 1.5]
      - [-0.21, 0.21]
      - [-2, 2]
      repeat: 4
      horizon: 125
    method: gradient
    episodes: 3000
    privacy: {epsilon: 1.0, delta: 1.0e-05, add_noise: true, episodes_per_user: 1, trust: central}
    agent: {rate: 20.0, growth: 0.1}
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
    tune: false
  - label: CartPole-v1
    env:
      id: Gymnasium
      name: CartPole-v1
      horizon: 500
      reward_range: [1.0, 1.0]
      use_table: true
      mesh_bounds:
      - [-2.4, 2.4]
      - [-1.5, 1.5]
      - [-0.21, 0.21]
      - [-2, 2]
    method: gradient
    episodes: 1000
    privacy: {epsilon: 3.0, delta: 1.0e-05, add_noise: true, episodes_per_user: 1, trust: central}
    agent: {rate: 20.0, growth: 0.1}
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
    tune: false
report:
  rows:
    episodes: [50000, 1000000]
  baseline: {method: soft}
  columns:
  - env
  - {label: method}
  - rate
  - mean_return
  - last_value
  - last_difference
  - best_value
  - updates
  - marks
  panels: env
  figures: [returns, improvement, policy]
  titles: {episodes: users, coordinate 0: position, coordinate 1: velocity, action 0: push left, action 1: no push, action 2: push right}
  views:
    few:
      rows:
        episodes: [1000, 3000]
      columns:
      - {label: task}
      - epsilon
      - episodes
      - last_value
      - best_value
      - updates
      figures: []

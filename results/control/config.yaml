# Resolved by privlsvi (c1bce0189dfc)
method: frugal
agent: {bonus_scale: 1.0, centre: true, pool_steps: true, planner: lsvi, iterations: 3, bonus: anytime}
engine: batch
sweep:
  cases:
  - env: {id: MountainCar, repeat: 8, horizon: 25}
    episodes: 1000000
    privacy: {epsilon: 0.3, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: true, joint_sensitivity: false, weights: focused, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    seeds: [0, 1, 2, 3, 4]
    tune: false
  - env: {id: MountainCar, repeat: 8, horizon: 25}
    episodes: 1000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: true, joint_sensitivity: false, weights: focused, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
    tune: false
  - env: {id: MountainCar, repeat: 8, horizon: 25}
    episodes: 1000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: true, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
    tune: false
  - env: {id: MountainCar, repeat: 8, horizon: 25}
    episodes: 1000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: true, joint_sensitivity: false, weights: focused, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 4.0, check_every: paced}
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
    tune: false
  - env: {id: MountainCar, repeat: 8, horizon: 25}
    episodes: 1000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: true, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 4.0, check_every: paced}
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
    tune: false
  - env: {id: MountainCar, repeat: 8, horizon: 25}
    episodes: 1000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: true, joint_sensitivity: false, weights: focused, episodes_per_user: 1, trust: central}
    switching: {rule: geometric, count: 15}
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
    tune:
      switching.start: [30, 300, 3000, 30000]
      seeds: [1000000, 1000001]
  - env: {id: MountainCar, repeat: 8, horizon: 25}
    episodes: 1000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: true, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: geometric, count: 15}
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
    tune:
      switching.start: [30, 300, 3000, 30000]
      seeds: [1000000, 1000001]
  - env: {id: MountainCar, repeat: 8, horizon: 25}
    episodes: 1000000
    privacy: {epsilon: 3.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: true, joint_sensitivity: false, weights: focused, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    seeds: [0, 1, 2, 3, 4]
    tune: false
  - env: {id: MountainCar, repeat: 8, horizon: 25}
    episodes: 1000000
    privacy: {epsilon: 10.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: true, joint_sensitivity: false, weights: focused, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    seeds: [0, 1, 2, 3, 4]
    tune: false
  - env: {id: CartPole, repeat: 4, horizon: 125}
    episodes: 200000
    privacy: {epsilon: 0.3, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: true, joint_sensitivity: false, weights: focused, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    seeds: [0, 1, 2, 3, 4]
    tune: false
  - env: {id: CartPole, repeat: 4, horizon: 125}
    episodes: 200000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: true, joint_sensitivity: false, weights: focused, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    seeds: [0, 1, 2, 3, 4]
    tune: false
  - env: {id: CartPole, repeat: 4, horizon: 125}
    episodes: 200000
    privacy: {epsilon: 3.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: true, joint_sensitivity: false, weights: focused, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
    tune: false
  - env: {id: CartPole, repeat: 4, horizon: 125}
    episodes: 200000
    privacy: {epsilon: 3.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: true, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
    tune: false
  - env: {id: CartPole, repeat: 4, horizon: 125}
    episodes: 200000
    privacy: {epsilon: 3.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: true, joint_sensitivity: false, weights: focused, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 4.0, check_every: paced}
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
    tune: false
  - env: {id: CartPole, repeat: 4, horizon: 125}
    episodes: 200000
    privacy: {epsilon: 3.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: true, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 4.0, check_every: paced}
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
    tune: false
  - env: {id: CartPole, repeat: 4, horizon: 125}
    episodes: 200000
    privacy: {epsilon: 3.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: true, joint_sensitivity: false, weights: focused, episodes_per_user: 1, trust: central}
    switching: {rule: geometric, count: 15}
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
    tune:
      switching.start: [30, 300, 3000, 30000]
      seeds: [1000000, 1000001]
  - env: {id: CartPole, repeat: 4, horizon: 125}
    episodes: 200000
    privacy: {epsilon: 3.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: true, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: geometric, count: 15}
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
    tune:
      switching.start: [30, 300, 3000, 30000]
      seeds: [1000000, 1000001]
  - env: {id: CartPole, repeat: 4, horizon: 125}
    episodes: 200000
    privacy: {epsilon: 10.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: true, joint_sensitivity: false, weights: focused, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    seeds: [0, 1, 2, 3, 4]
    tune: false
report:
  baseline: {rule: rayleigh, weights: focused}
  columns: [env, epsilon, rule, weights, seeds, mean_return, last_value, last_difference, updates]
  figures: []
  titles: {coordinate 0: position, coordinate 1: velocity, action 0: push left, action 1: no push, action 2: push right}
  views:
    rules:
      rows:
      - {env: MountainCar, epsilon: 1}
      - {env: CartPole, epsilon: 3}
      columns: [env, rule, weights, seeds, mean_return, return_difference, last_value, last_difference, updates, marks]
      panels: env
      figures: [returns, improvement, policy]
    defaults:
      rows: {rule: rayleigh, weights: focused}
      columns: [env, epsilon, seeds, mean_return, last_value, updates]
      figures: [epsilon]

# Resolved by privlsvi (9ef4857ec4d4)
method: soft
episodes: 3000000
switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
tune: false
sweep:
  cases:
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: early, episodes_per_user: 1, max_releases: 1024, trust: central}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: focused, episodes_per_user: 1, max_releases: 1024, trust: central}
    engine: batch
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: '../../configs/variance.py:InverseVariance', episodes_per_user: 1, max_releases: 1024, trust: central,
      floor: 0.1}
    engine: batch
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: early, episodes_per_user: 1, max_releases: 1024, trust: central}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: focused, episodes_per_user: 1, max_releases: 1024, trust: central}
    engine: batch
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: '../../configs/variance.py:InverseVariance', episodes_per_user: 1, max_releases: 1024, trust: central,
      floor: 0.1}
    engine: batch
report:
  baseline: {weights: equal}
  columns:
  - {label: task}
  - weights
  - regret
  - ratio
  - updates
  figures: []

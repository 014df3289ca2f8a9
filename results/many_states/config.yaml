# Resolved by privlsvi (59745efa2ba0)
method: lean
episodes: 10000000
switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
engine: leap
seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
tune: false
sweep:
  cases:
  - env: {id: Simplex, states: 10, actions: 4, dimension: 5, horizon: 4, bernoulli_rewards: false, instance_seed: per_seed}
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, max_releases: 1024, trust: central}
  - env: {id: Simplex, states: 10, actions: 4, dimension: 5, horizon: 4, bernoulli_rewards: false, instance_seed: per_seed}
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: targets, ridge: floor,
      diagonal: false, joint_sensitivity: false, max_releases: 1024, trust: central}
  - env: {id: Simplex, states: 30, actions: 4, dimension: 5, horizon: 4, bernoulli_rewards: false, instance_seed: per_seed}
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, max_releases: 1024, trust: central}
  - env: {id: Simplex, states: 30, actions: 4, dimension: 5, horizon: 4, bernoulli_rewards: false, instance_seed: per_seed}
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: targets, ridge: floor,
      diagonal: false, joint_sensitivity: false, max_releases: 1024, trust: central}
  - env: {id: Simplex, states: 100, actions: 4, dimension: 5, horizon: 4, bernoulli_rewards: false, instance_seed: per_seed}
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, max_releases: 1024, trust: central}
  - env: {id: Simplex, states: 100, actions: 4, dimension: 5, horizon: 4, bernoulli_rewards: false, instance_seed: per_seed}
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: targets, ridge: floor,
      diagonal: false, joint_sensitivity: false, max_releases: 1024, trust: central}
  - env: {id: Simplex, states: 300, actions: 4, dimension: 5, horizon: 4, bernoulli_rewards: false, instance_seed: per_seed}
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, max_releases: 1024, trust: central}
  - env: {id: Simplex, states: 300, actions: 4, dimension: 5, horizon: 4, bernoulli_rewards: false, instance_seed: per_seed}
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: targets, ridge: floor,
      diagonal: false, joint_sensitivity: false, max_releases: 1024, trust: central}
  - env: {id: Simplex, states: 600, actions: 4, dimension: 5, horizon: 4, bernoulli_rewards: false, instance_seed: per_seed}
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, max_releases: 1024, trust: central}
  - env: {id: Simplex, states: 600, actions: 4, dimension: 5, horizon: 4, bernoulli_rewards: false, instance_seed: per_seed}
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: targets, ridge: floor,
      diagonal: false, joint_sensitivity: false, max_releases: 1024, trust: central}
report:
  baseline: {release: targets}
  columns: [env.states, release, regret, ratio, updates]
  figures: []

# Resolved by privlsvi (9c2410b19ae5)
tune: false
sweep:
  cases:
  - label: frugal
    env: {id: RiverSwim, states: 6, horizon: 20}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: true, planner: ucbvi, iterations: 3, bonus: anytime}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: frugal
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 3, bonus: anytime}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: frugal
    env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: false, planner: ucbvi, iterations: 3, bonus: anytime}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: frugal
    env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 3, bonus: anytime}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: frugal
    env: {id: DeepSea, size: 8, move_cost: 0.01, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: false, planner: ucbvi, iterations: 3, bonus: anytime}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: frugal
    env: {id: Digits}
    method: frugal
    episodes: 1000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: true, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 3, bonus: anytime}
    engine: leap
    seeds: [0, 1, 2, 3, 4]
  - label: 'iterations: 1'
    env: {id: RiverSwim, states: 6, horizon: 20}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: true, planner: ucbvi, iterations: 1, bonus: anytime}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'iterations: 1'
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 1, bonus: anytime}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'iterations: 1'
    env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: false, planner: ucbvi, iterations: 1, bonus: anytime}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'iterations: 1'
    env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 1, bonus: anytime}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'iterations: 1'
    env: {id: DeepSea, size: 8, move_cost: 0.01, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: false, planner: ucbvi, iterations: 1, bonus: anytime}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'bonus: optimistic'
    env: {id: RiverSwim, states: 6, horizon: 20}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: true, planner: ucbvi, iterations: 3, bonus: optimistic}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'bonus: optimistic'
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 3, bonus: optimistic}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'bonus: optimistic'
    env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: false, planner: ucbvi, iterations: 3, bonus: optimistic}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'bonus: optimistic'
    env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 3, bonus: optimistic}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'bonus: optimistic'
    env: {id: DeepSea, size: 8, move_cost: 0.01, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: false, planner: ucbvi, iterations: 3, bonus: optimistic}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'planner: lsvi'
    env: {id: RiverSwim, states: 6, horizon: 20}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: true, planner: lsvi, iterations: 3, bonus: anytime}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'planner: lsvi'
    env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 3, bonus: anytime}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'planner: lsvi'
    env: {id: DeepSea, size: 8, move_cost: 0.01, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 3, bonus: anytime}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'blocks: false'
    env: {id: Digits}
    method: frugal
    episodes: 1000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 3, bonus: anytime}
    engine: leap
    seeds: [0, 1, 2, 3, 4]
  - label: 'method: lean'
    env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: true, planner: lsvi, iterations: 1, bonus: optimistic}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'method: lean'
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: lean
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 1, bonus: optimistic}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'method: lean'
    env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: lean
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 1, bonus: optimistic}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'method: lean'
    env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: lean
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 1, bonus: optimistic}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'method: lean'
    env: {id: DeepSea, size: 8, move_cost: 0.01, instance_seed: per_seed}
    method: lean
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 1, bonus: optimistic}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'method: lean'
    env: {id: Digits}
    method: lean
    episodes: 1000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 1, bonus: optimistic}
    engine: leap
    seeds: [0, 1, 2, 3, 4]
  - label: 'pool_steps: false'
    env: {id: RiverSwim, states: 6, horizon: 20}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: false, planner: ucbvi, iterations: 3, bonus: anytime}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'release: targets'
    env: {id: RiverSwim, states: 6, horizon: 20}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: targets, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 3, bonus: anytime}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'release: targets'
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: targets, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 3, bonus: anytime}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'release: targets'
    env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: targets, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 3, bonus: anytime}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'release: targets'
    env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: targets, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 3, bonus: anytime}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'release: targets'
    env: {id: DeepSea, size: 8, move_cost: 0.01, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: targets, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 3, bonus: anytime}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'ridge: shift'
    env: {id: RiverSwim, states: 6, horizon: 20}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: statistics, ridge: shift,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: true, planner: ucbvi, iterations: 1, bonus: anytime}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'ridge: shift'
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: statistics, ridge: shift,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 1, bonus: anytime}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'ridge: shift'
    env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: statistics, ridge: shift,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: false, planner: ucbvi, iterations: 1, bonus: anytime}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'ridge: shift'
    env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: statistics, ridge: shift,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 1, bonus: anytime}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'ridge: shift'
    env: {id: DeepSea, size: 8, move_cost: 0.01, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: statistics, ridge: shift,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: false, planner: ucbvi, iterations: 1, bonus: anytime}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'diagonal: false'
    env: {id: RiverSwim, states: 6, horizon: 20}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: true, planner: ucbvi, iterations: 3, bonus: anytime}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'diagonal: false'
    env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: false, planner: ucbvi, iterations: 3, bonus: anytime}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'diagonal: false'
    env: {id: DeepSea, size: 8, move_cost: 0.01, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: false, planner: ucbvi, iterations: 3, bonus: anytime}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'check_every: 1'
    env: {id: RiverSwim, states: 6, horizon: 20}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {centre: true, pool_steps: true, planner: ucbvi, iterations: 3, bonus: anytime}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'check_every: 1'
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 3, bonus: anytime}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'check_every: 1'
    env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {centre: true, pool_steps: false, planner: ucbvi, iterations: 3, bonus: anytime}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'check_every: 1'
    env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 3, bonus: anytime}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'check_every: 1'
    env: {id: DeepSea, size: 8, move_cost: 0.01, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {centre: true, pool_steps: false, planner: ucbvi, iterations: 3, bonus: anytime}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'method: note'
    env: {id: RiverSwim, states: 6, horizon: 20}
    method: note
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, iterations: 1, bonus: textbook}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'method: note'
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: note
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, iterations: 1, bonus: textbook}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'method: note'
    env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: note
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, iterations: 1, bonus: textbook}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'method: note'
    env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: note
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, iterations: 1, bonus: textbook}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'method: note'
    env: {id: DeepSea, size: 8, move_cost: 0.01, instance_seed: per_seed}
    method: note
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, iterations: 1, bonus: textbook}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'mechanism: tree'
    env: {id: RiverSwim, states: 6, horizon: 20}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: tree, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: true, planner: ucbvi, iterations: 3, bonus: anytime}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'mechanism: tree'
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: tree, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 3, bonus: anytime}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'mechanism: tree'
    env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: tree, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: false, planner: ucbvi, iterations: 3, bonus: anytime}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'mechanism: tree'
    env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: tree, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 3, bonus: anytime}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'mechanism: tree'
    env: {id: DeepSea, size: 8, move_cost: 0.01, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: tree, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: false, planner: ucbvi, iterations: 3, bonus: anytime}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'weights: focused'
    env: {id: RiverSwim, states: 6, horizon: 20}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: focused, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: true, planner: ucbvi, iterations: 3, bonus: anytime}
    engine: batch
    seeds: [0, 1, 2, 3, 4]
  - label: 'joint_sensitivity: true'
    env: {id: RiverSwim, states: 6, horizon: 20}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: true, planner: ucbvi, iterations: 3, bonus: anytime}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'joint_sensitivity: true'
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 3, bonus: anytime}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'joint_sensitivity: true'
    env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: false, planner: ucbvi, iterations: 3, bonus: anytime}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'joint_sensitivity: true'
    env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 3, bonus: anytime}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'joint_sensitivity: true'
    env: {id: DeepSea, size: 8, move_cost: 0.01, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: false, planner: ucbvi, iterations: 3, bonus: anytime}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'gram_share: 0.7'
    env: {id: RiverSwim, states: 6, horizon: 20}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.7, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: true, planner: ucbvi, iterations: 3, bonus: anytime}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'gram_share: 0.7'
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.7, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 3, bonus: anytime}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'gram_share: 0.7'
    env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.7, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: false, planner: ucbvi, iterations: 3, bonus: anytime}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'gram_share: 0.7'
    env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.7, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 3, bonus: anytime}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'gram_share: 0.7'
    env: {id: DeepSea, size: 8, move_cost: 0.01, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.7, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: false, planner: ucbvi, iterations: 3, bonus: anytime}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'max_releases: 256'
    env: {id: RiverSwim, states: 6, horizon: 20}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 256, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: true, planner: ucbvi, iterations: 3, bonus: anytime}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'max_releases: 256'
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 256, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 3, bonus: anytime}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'max_releases: 256'
    env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 256, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: false, planner: ucbvi, iterations: 3, bonus: anytime}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'max_releases: 256'
    env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 256, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 3, bonus: anytime}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'max_releases: 256'
    env: {id: DeepSea, size: 8, move_cost: 0.01, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 256, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: false, planner: ucbvi, iterations: 3, bonus: anytime}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'alpha: 2'
    env: {id: RiverSwim, states: 6, horizon: 20}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 2.0, check_every: paced}
    agent: {centre: true, pool_steps: true, planner: ucbvi, iterations: 3, bonus: anytime}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'alpha: 2'
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 2.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 3, bonus: anytime}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'alpha: 2'
    env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 2.0, check_every: paced}
    agent: {centre: true, pool_steps: false, planner: ucbvi, iterations: 3, bonus: anytime}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'alpha: 2'
    env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 2.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 3, bonus: anytime}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  - label: 'alpha: 2'
    env: {id: DeepSea, size: 8, move_cost: 0.01, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 2.0, check_every: paced}
    agent: {centre: true, pool_steps: false, planner: ucbvi, iterations: 3, bonus: anytime}
    engine: leap
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
report:
  baseline: {label: frugal}
  columns:
  - {label: change}
  - ratio
  across: env
  figures: []
  views:
    methods:
      rows:
        label: [frugal, 'method: lean', 'method: note']
      columns: [method, regret]
      across: env
      figures: []

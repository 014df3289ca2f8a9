# Resolved by privlsvi (6cc003055b12)
seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
sweep:
  cases:
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: soft
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: early, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 1.5, check_every: paced}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
    engine: leap
    tune: false
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: soft
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: early, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 2.0, check_every: paced}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
    engine: leap
    tune: false
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: soft
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: early, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
    engine: leap
    tune: false
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: soft
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: early, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 16.0, check_every: paced}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
    engine: leap
    tune: false
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: soft
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 1.5, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    engine: leap
    tune: false
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: soft
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 2.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    engine: leap
    tune: false
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: soft
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    engine: leap
    tune: false
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: soft
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 16.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    engine: leap
    tune: false
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: soft
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 1.5, check_every: paced}
    agent: {centre: true, pool_steps: false, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
    engine: leap
    tune: false
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: soft
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 2.0, check_every: paced}
    agent: {centre: true, pool_steps: false, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
    engine: leap
    tune: false
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: soft
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: false, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
    engine: leap
    tune: false
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: soft
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 16.0, check_every: paced}
    agent: {centre: true, pool_steps: false, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
    engine: leap
    tune: false
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: soft
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 1.5, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    engine: leap
    tune: false
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: soft
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 2.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    engine: leap
    tune: false
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: soft
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    engine: leap
    tune: false
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: soft
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 16.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    engine: leap
    tune: false
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: soft
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: early, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 2.0, check_every: paced}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
    engine: leap
    tune: false
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: soft
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: early, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
    engine: leap
    tune: false
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: soft
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: early, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 16.0, check_every: paced}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
    engine: leap
    tune: false
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: soft
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: early, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 256.0, check_every: paced}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
    engine: leap
    tune: false
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: soft
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 2.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    engine: leap
    tune: false
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: soft
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    engine: leap
    tune: false
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: soft
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 16.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    engine: leap
    tune: false
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: soft
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 256.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    engine: leap
    tune: false
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: soft
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 2.0, check_every: paced}
    agent: {centre: true, pool_steps: false, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
    engine: leap
    tune: false
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: soft
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: false, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
    engine: leap
    tune: false
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: soft
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 16.0, check_every: paced}
    agent: {centre: true, pool_steps: false, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
    engine: leap
    tune: false
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: soft
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 256.0, check_every: paced}
    agent: {centre: true, pool_steps: false, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
    engine: leap
    tune: false
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: soft
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 2.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    engine: leap
    tune: false
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: soft
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    engine: leap
    tune: false
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: soft
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 16.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    engine: leap
    tune: false
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: soft
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 256.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    engine: leap
    tune: false
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: soft
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: early, episodes_per_user: 1, trust: central}
    switching: {rule: geometric, count: 4}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
    engine: leap
    tune:
      switching.start: [100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005, 1000006, 1000007, 1000008, 1000009, 1000010, 1000011, 1000012, 1000013, 1000014, 1000015, 1000016,
        1000017, 1000018, 1000019, 1000020, 1000021, 1000022, 1000023, 1000024, 1000025, 1000026, 1000027, 1000028, 1000029, 1000030, 1000031, 1000032, 1000033, 1000034,
        1000035, 1000036, 1000037, 1000038, 1000039, 1000040, 1000041, 1000042, 1000043, 1000044, 1000045, 1000046, 1000047, 1000048, 1000049, 1000050, 1000051, 1000052,
        1000053, 1000054, 1000055, 1000056, 1000057, 1000058, 1000059, 1000060, 1000061, 1000062, 1000063, 1000064, 1000065, 1000066, 1000067, 1000068, 1000069, 1000070,
        1000071, 1000072, 1000073, 1000074, 1000075, 1000076, 1000077, 1000078, 1000079, 1000080, 1000081, 1000082, 1000083, 1000084, 1000085, 1000086, 1000087, 1000088,
        1000089, 1000090, 1000091, 1000092, 1000093, 1000094, 1000095, 1000096, 1000097, 1000098, 1000099]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: soft
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: early, episodes_per_user: 1, trust: central}
    switching: {rule: geometric, count: 8}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
    engine: leap
    tune:
      switching.start: [100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005, 1000006, 1000007, 1000008, 1000009, 1000010, 1000011, 1000012, 1000013, 1000014, 1000015, 1000016,
        1000017, 1000018, 1000019, 1000020, 1000021, 1000022, 1000023, 1000024, 1000025, 1000026, 1000027, 1000028, 1000029, 1000030, 1000031, 1000032, 1000033, 1000034,
        1000035, 1000036, 1000037, 1000038, 1000039, 1000040, 1000041, 1000042, 1000043, 1000044, 1000045, 1000046, 1000047, 1000048, 1000049, 1000050, 1000051, 1000052,
        1000053, 1000054, 1000055, 1000056, 1000057, 1000058, 1000059, 1000060, 1000061, 1000062, 1000063, 1000064, 1000065, 1000066, 1000067, 1000068, 1000069, 1000070,
        1000071, 1000072, 1000073, 1000074, 1000075, 1000076, 1000077, 1000078, 1000079, 1000080, 1000081, 1000082, 1000083, 1000084, 1000085, 1000086, 1000087, 1000088,
        1000089, 1000090, 1000091, 1000092, 1000093, 1000094, 1000095, 1000096, 1000097, 1000098, 1000099]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: soft
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: early, episodes_per_user: 1, trust: central}
    switching: {rule: geometric, count: 16}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
    engine: leap
    tune:
      switching.start: [100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005, 1000006, 1000007, 1000008, 1000009, 1000010, 1000011, 1000012, 1000013, 1000014, 1000015, 1000016,
        1000017, 1000018, 1000019, 1000020, 1000021, 1000022, 1000023, 1000024, 1000025, 1000026, 1000027, 1000028, 1000029, 1000030, 1000031, 1000032, 1000033, 1000034,
        1000035, 1000036, 1000037, 1000038, 1000039, 1000040, 1000041, 1000042, 1000043, 1000044, 1000045, 1000046, 1000047, 1000048, 1000049, 1000050, 1000051, 1000052,
        1000053, 1000054, 1000055, 1000056, 1000057, 1000058, 1000059, 1000060, 1000061, 1000062, 1000063, 1000064, 1000065, 1000066, 1000067, 1000068, 1000069, 1000070,
        1000071, 1000072, 1000073, 1000074, 1000075, 1000076, 1000077, 1000078, 1000079, 1000080, 1000081, 1000082, 1000083, 1000084, 1000085, 1000086, 1000087, 1000088,
        1000089, 1000090, 1000091, 1000092, 1000093, 1000094, 1000095, 1000096, 1000097, 1000098, 1000099]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: soft
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: early, episodes_per_user: 1, trust: central}
    switching: {rule: geometric, count: 32}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
    engine: leap
    tune:
      switching.start: [100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005, 1000006, 1000007, 1000008, 1000009, 1000010, 1000011, 1000012, 1000013, 1000014, 1000015, 1000016,
        1000017, 1000018, 1000019, 1000020, 1000021, 1000022, 1000023, 1000024, 1000025, 1000026, 1000027, 1000028, 1000029, 1000030, 1000031, 1000032, 1000033, 1000034,
        1000035, 1000036, 1000037, 1000038, 1000039, 1000040, 1000041, 1000042, 1000043, 1000044, 1000045, 1000046, 1000047, 1000048, 1000049, 1000050, 1000051, 1000052,
        1000053, 1000054, 1000055, 1000056, 1000057, 1000058, 1000059, 1000060, 1000061, 1000062, 1000063, 1000064, 1000065, 1000066, 1000067, 1000068, 1000069, 1000070,
        1000071, 1000072, 1000073, 1000074, 1000075, 1000076, 1000077, 1000078, 1000079, 1000080, 1000081, 1000082, 1000083, 1000084, 1000085, 1000086, 1000087, 1000088,
        1000089, 1000090, 1000091, 1000092, 1000093, 1000094, 1000095, 1000096, 1000097, 1000098, 1000099]
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: soft
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: geometric, count: 4}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    engine: leap
    tune:
      switching.start: [100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005, 1000006, 1000007, 1000008, 1000009, 1000010, 1000011, 1000012, 1000013, 1000014, 1000015, 1000016,
        1000017, 1000018, 1000019, 1000020, 1000021, 1000022, 1000023, 1000024, 1000025, 1000026, 1000027, 1000028, 1000029, 1000030, 1000031, 1000032, 1000033, 1000034,
        1000035, 1000036, 1000037, 1000038, 1000039, 1000040, 1000041, 1000042, 1000043, 1000044, 1000045, 1000046, 1000047, 1000048, 1000049, 1000050, 1000051, 1000052,
        1000053, 1000054, 1000055, 1000056, 1000057, 1000058, 1000059, 1000060, 1000061, 1000062, 1000063, 1000064, 1000065, 1000066, 1000067, 1000068, 1000069, 1000070,
        1000071, 1000072, 1000073, 1000074, 1000075, 1000076, 1000077, 1000078, 1000079, 1000080, 1000081, 1000082, 1000083, 1000084, 1000085, 1000086, 1000087, 1000088,
        1000089, 1000090, 1000091, 1000092, 1000093, 1000094, 1000095, 1000096, 1000097, 1000098, 1000099]
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: soft
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: geometric, count: 7}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    engine: leap
    tune:
      switching.start: [100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005, 1000006, 1000007, 1000008, 1000009, 1000010, 1000011, 1000012, 1000013, 1000014, 1000015, 1000016,
        1000017, 1000018, 1000019, 1000020, 1000021, 1000022, 1000023, 1000024, 1000025, 1000026, 1000027, 1000028, 1000029, 1000030, 1000031, 1000032, 1000033, 1000034,
        1000035, 1000036, 1000037, 1000038, 1000039, 1000040, 1000041, 1000042, 1000043, 1000044, 1000045, 1000046, 1000047, 1000048, 1000049, 1000050, 1000051, 1000052,
        1000053, 1000054, 1000055, 1000056, 1000057, 1000058, 1000059, 1000060, 1000061, 1000062, 1000063, 1000064, 1000065, 1000066, 1000067, 1000068, 1000069, 1000070,
        1000071, 1000072, 1000073, 1000074, 1000075, 1000076, 1000077, 1000078, 1000079, 1000080, 1000081, 1000082, 1000083, 1000084, 1000085, 1000086, 1000087, 1000088,
        1000089, 1000090, 1000091, 1000092, 1000093, 1000094, 1000095, 1000096, 1000097, 1000098, 1000099]
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: soft
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: geometric, count: 14}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    engine: leap
    tune:
      switching.start: [100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005, 1000006, 1000007, 1000008, 1000009, 1000010, 1000011, 1000012, 1000013, 1000014, 1000015, 1000016,
        1000017, 1000018, 1000019, 1000020, 1000021, 1000022, 1000023, 1000024, 1000025, 1000026, 1000027, 1000028, 1000029, 1000030, 1000031, 1000032, 1000033, 1000034,
        1000035, 1000036, 1000037, 1000038, 1000039, 1000040, 1000041, 1000042, 1000043, 1000044, 1000045, 1000046, 1000047, 1000048, 1000049, 1000050, 1000051, 1000052,
        1000053, 1000054, 1000055, 1000056, 1000057, 1000058, 1000059, 1000060, 1000061, 1000062, 1000063, 1000064, 1000065, 1000066, 1000067, 1000068, 1000069, 1000070,
        1000071, 1000072, 1000073, 1000074, 1000075, 1000076, 1000077, 1000078, 1000079, 1000080, 1000081, 1000082, 1000083, 1000084, 1000085, 1000086, 1000087, 1000088,
        1000089, 1000090, 1000091, 1000092, 1000093, 1000094, 1000095, 1000096, 1000097, 1000098, 1000099]
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: soft
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: geometric, count: 28}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    engine: leap
    tune:
      switching.start: [100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005, 1000006, 1000007, 1000008, 1000009, 1000010, 1000011, 1000012, 1000013, 1000014, 1000015, 1000016,
        1000017, 1000018, 1000019, 1000020, 1000021, 1000022, 1000023, 1000024, 1000025, 1000026, 1000027, 1000028, 1000029, 1000030, 1000031, 1000032, 1000033, 1000034,
        1000035, 1000036, 1000037, 1000038, 1000039, 1000040, 1000041, 1000042, 1000043, 1000044, 1000045, 1000046, 1000047, 1000048, 1000049, 1000050, 1000051, 1000052,
        1000053, 1000054, 1000055, 1000056, 1000057, 1000058, 1000059, 1000060, 1000061, 1000062, 1000063, 1000064, 1000065, 1000066, 1000067, 1000068, 1000069, 1000070,
        1000071, 1000072, 1000073, 1000074, 1000075, 1000076, 1000077, 1000078, 1000079, 1000080, 1000081, 1000082, 1000083, 1000084, 1000085, 1000086, 1000087, 1000088,
        1000089, 1000090, 1000091, 1000092, 1000093, 1000094, 1000095, 1000096, 1000097, 1000098, 1000099]
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: soft
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: geometric, count: 6}
    agent: {centre: true, pool_steps: false, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
    engine: leap
    tune:
      switching.start: [100, 300, 1000, 3000, 10000, 30000, 50000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005, 1000006, 1000007, 1000008, 1000009, 1000010, 1000011, 1000012, 1000013, 1000014, 1000015, 1000016,
        1000017, 1000018, 1000019, 1000020, 1000021, 1000022, 1000023, 1000024, 1000025, 1000026, 1000027, 1000028, 1000029, 1000030, 1000031, 1000032, 1000033, 1000034,
        1000035, 1000036, 1000037, 1000038, 1000039, 1000040, 1000041, 1000042, 1000043, 1000044, 1000045, 1000046, 1000047, 1000048, 1000049, 1000050, 1000051, 1000052,
        1000053, 1000054, 1000055, 1000056, 1000057, 1000058, 1000059, 1000060, 1000061, 1000062, 1000063, 1000064, 1000065, 1000066, 1000067, 1000068, 1000069, 1000070,
        1000071, 1000072, 1000073, 1000074, 1000075, 1000076, 1000077, 1000078, 1000079, 1000080, 1000081, 1000082, 1000083, 1000084, 1000085, 1000086, 1000087, 1000088,
        1000089, 1000090, 1000091, 1000092, 1000093, 1000094, 1000095, 1000096, 1000097, 1000098, 1000099]
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: soft
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: geometric, count: 12}
    agent: {centre: true, pool_steps: false, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
    engine: leap
    tune:
      switching.start: [100, 300, 1000, 3000, 10000, 30000, 50000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005, 1000006, 1000007, 1000008, 1000009, 1000010, 1000011, 1000012, 1000013, 1000014, 1000015, 1000016,
        1000017, 1000018, 1000019, 1000020, 1000021, 1000022, 1000023, 1000024, 1000025, 1000026, 1000027, 1000028, 1000029, 1000030, 1000031, 1000032, 1000033, 1000034,
        1000035, 1000036, 1000037, 1000038, 1000039, 1000040, 1000041, 1000042, 1000043, 1000044, 1000045, 1000046, 1000047, 1000048, 1000049, 1000050, 1000051, 1000052,
        1000053, 1000054, 1000055, 1000056, 1000057, 1000058, 1000059, 1000060, 1000061, 1000062, 1000063, 1000064, 1000065, 1000066, 1000067, 1000068, 1000069, 1000070,
        1000071, 1000072, 1000073, 1000074, 1000075, 1000076, 1000077, 1000078, 1000079, 1000080, 1000081, 1000082, 1000083, 1000084, 1000085, 1000086, 1000087, 1000088,
        1000089, 1000090, 1000091, 1000092, 1000093, 1000094, 1000095, 1000096, 1000097, 1000098, 1000099]
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: soft
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: geometric, count: 24}
    agent: {centre: true, pool_steps: false, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
    engine: leap
    tune:
      switching.start: [100, 300, 1000, 3000, 10000, 30000, 50000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005, 1000006, 1000007, 1000008, 1000009, 1000010, 1000011, 1000012, 1000013, 1000014, 1000015, 1000016,
        1000017, 1000018, 1000019, 1000020, 1000021, 1000022, 1000023, 1000024, 1000025, 1000026, 1000027, 1000028, 1000029, 1000030, 1000031, 1000032, 1000033, 1000034,
        1000035, 1000036, 1000037, 1000038, 1000039, 1000040, 1000041, 1000042, 1000043, 1000044, 1000045, 1000046, 1000047, 1000048, 1000049, 1000050, 1000051, 1000052,
        1000053, 1000054, 1000055, 1000056, 1000057, 1000058, 1000059, 1000060, 1000061, 1000062, 1000063, 1000064, 1000065, 1000066, 1000067, 1000068, 1000069, 1000070,
        1000071, 1000072, 1000073, 1000074, 1000075, 1000076, 1000077, 1000078, 1000079, 1000080, 1000081, 1000082, 1000083, 1000084, 1000085, 1000086, 1000087, 1000088,
        1000089, 1000090, 1000091, 1000092, 1000093, 1000094, 1000095, 1000096, 1000097, 1000098, 1000099]
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: soft
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: geometric, count: 48}
    agent: {centre: true, pool_steps: false, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
    engine: leap
    tune:
      switching.start: [100, 300, 1000, 3000, 10000, 30000, 50000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005, 1000006, 1000007, 1000008, 1000009, 1000010, 1000011, 1000012, 1000013, 1000014, 1000015, 1000016,
        1000017, 1000018, 1000019, 1000020, 1000021, 1000022, 1000023, 1000024, 1000025, 1000026, 1000027, 1000028, 1000029, 1000030, 1000031, 1000032, 1000033, 1000034,
        1000035, 1000036, 1000037, 1000038, 1000039, 1000040, 1000041, 1000042, 1000043, 1000044, 1000045, 1000046, 1000047, 1000048, 1000049, 1000050, 1000051, 1000052,
        1000053, 1000054, 1000055, 1000056, 1000057, 1000058, 1000059, 1000060, 1000061, 1000062, 1000063, 1000064, 1000065, 1000066, 1000067, 1000068, 1000069, 1000070,
        1000071, 1000072, 1000073, 1000074, 1000075, 1000076, 1000077, 1000078, 1000079, 1000080, 1000081, 1000082, 1000083, 1000084, 1000085, 1000086, 1000087, 1000088,
        1000089, 1000090, 1000091, 1000092, 1000093, 1000094, 1000095, 1000096, 1000097, 1000098, 1000099]
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: soft
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: geometric, count: 8}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    engine: leap
    tune:
      switching.start: [100, 300, 1000, 3000, 10000, 30000, 50000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005, 1000006, 1000007, 1000008, 1000009, 1000010, 1000011, 1000012, 1000013, 1000014, 1000015, 1000016,
        1000017, 1000018, 1000019, 1000020, 1000021, 1000022, 1000023, 1000024, 1000025, 1000026, 1000027, 1000028, 1000029, 1000030, 1000031, 1000032, 1000033, 1000034,
        1000035, 1000036, 1000037, 1000038, 1000039, 1000040, 1000041, 1000042, 1000043, 1000044, 1000045, 1000046, 1000047, 1000048, 1000049, 1000050, 1000051, 1000052,
        1000053, 1000054, 1000055, 1000056, 1000057, 1000058, 1000059, 1000060, 1000061, 1000062, 1000063, 1000064, 1000065, 1000066, 1000067, 1000068, 1000069, 1000070,
        1000071, 1000072, 1000073, 1000074, 1000075, 1000076, 1000077, 1000078, 1000079, 1000080, 1000081, 1000082, 1000083, 1000084, 1000085, 1000086, 1000087, 1000088,
        1000089, 1000090, 1000091, 1000092, 1000093, 1000094, 1000095, 1000096, 1000097, 1000098, 1000099]
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: soft
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: geometric, count: 16}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    engine: leap
    tune:
      switching.start: [100, 300, 1000, 3000, 10000, 30000, 50000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005, 1000006, 1000007, 1000008, 1000009, 1000010, 1000011, 1000012, 1000013, 1000014, 1000015, 1000016,
        1000017, 1000018, 1000019, 1000020, 1000021, 1000022, 1000023, 1000024, 1000025, 1000026, 1000027, 1000028, 1000029, 1000030, 1000031, 1000032, 1000033, 1000034,
        1000035, 1000036, 1000037, 1000038, 1000039, 1000040, 1000041, 1000042, 1000043, 1000044, 1000045, 1000046, 1000047, 1000048, 1000049, 1000050, 1000051, 1000052,
        1000053, 1000054, 1000055, 1000056, 1000057, 1000058, 1000059, 1000060, 1000061, 1000062, 1000063, 1000064, 1000065, 1000066, 1000067, 1000068, 1000069, 1000070,
        1000071, 1000072, 1000073, 1000074, 1000075, 1000076, 1000077, 1000078, 1000079, 1000080, 1000081, 1000082, 1000083, 1000084, 1000085, 1000086, 1000087, 1000088,
        1000089, 1000090, 1000091, 1000092, 1000093, 1000094, 1000095, 1000096, 1000097, 1000098, 1000099]
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: soft
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: geometric, count: 32}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    engine: leap
    tune:
      switching.start: [100, 300, 1000, 3000, 10000, 30000, 50000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005, 1000006, 1000007, 1000008, 1000009, 1000010, 1000011, 1000012, 1000013, 1000014, 1000015, 1000016,
        1000017, 1000018, 1000019, 1000020, 1000021, 1000022, 1000023, 1000024, 1000025, 1000026, 1000027, 1000028, 1000029, 1000030, 1000031, 1000032, 1000033, 1000034,
        1000035, 1000036, 1000037, 1000038, 1000039, 1000040, 1000041, 1000042, 1000043, 1000044, 1000045, 1000046, 1000047, 1000048, 1000049, 1000050, 1000051, 1000052,
        1000053, 1000054, 1000055, 1000056, 1000057, 1000058, 1000059, 1000060, 1000061, 1000062, 1000063, 1000064, 1000065, 1000066, 1000067, 1000068, 1000069, 1000070,
        1000071, 1000072, 1000073, 1000074, 1000075, 1000076, 1000077, 1000078, 1000079, 1000080, 1000081, 1000082, 1000083, 1000084, 1000085, 1000086, 1000087, 1000088,
        1000089, 1000090, 1000091, 1000092, 1000093, 1000094, 1000095, 1000096, 1000097, 1000098, 1000099]
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: soft
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: geometric, count: 64}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    engine: leap
    tune:
      switching.start: [100, 300, 1000, 3000, 10000, 30000, 50000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005, 1000006, 1000007, 1000008, 1000009, 1000010, 1000011, 1000012, 1000013, 1000014, 1000015, 1000016,
        1000017, 1000018, 1000019, 1000020, 1000021, 1000022, 1000023, 1000024, 1000025, 1000026, 1000027, 1000028, 1000029, 1000030, 1000031, 1000032, 1000033, 1000034,
        1000035, 1000036, 1000037, 1000038, 1000039, 1000040, 1000041, 1000042, 1000043, 1000044, 1000045, 1000046, 1000047, 1000048, 1000049, 1000050, 1000051, 1000052,
        1000053, 1000054, 1000055, 1000056, 1000057, 1000058, 1000059, 1000060, 1000061, 1000062, 1000063, 1000064, 1000065, 1000066, 1000067, 1000068, 1000069, 1000070,
        1000071, 1000072, 1000073, 1000074, 1000075, 1000076, 1000077, 1000078, 1000079, 1000080, 1000081, 1000082, 1000083, 1000084, 1000085, 1000086, 1000087, 1000088,
        1000089, 1000090, 1000091, 1000092, 1000093, 1000094, 1000095, 1000096, 1000097, 1000098, 1000099]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: soft
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: early, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, temperature: 0.0, bonus: anytime, transitions: projected}
    engine: leap
    tune: false
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: soft
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, temperature: 0.0, bonus: anytime}
    engine: leap
    tune: false
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: soft
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: false, condition: true, planner: ucbvi, iterations: 3, temperature: 0.0, bonus: anytime, transitions: projected}
    engine: leap
    tune: false
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: soft
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, temperature: 0.0, bonus: anytime}
    engine: leap
    tune: false
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: soft
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 0.0, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor, diagonal: true,
      blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
    engine: leap
    tune: false
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: soft
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 0.0, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor, diagonal: false,
      blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    engine: leap
    tune: false
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: soft
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 0.0, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor, diagonal: true,
      blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: false, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
    engine: leap
    tune: false
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: soft
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 0.0, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor, diagonal: false,
      blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    engine: leap
    tune: false
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: soft
    episodes: 10000000
    privacy: {epsilon: .inf, max_updates: null, release: statistics, diagonal: true, blocks: false, weights: equal}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
    engine: leap
    tune: false
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: soft
    episodes: 10000000
    privacy: {epsilon: .inf, max_updates: null, release: statistics, diagonal: false, blocks: false, weights: equal}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    engine: leap
    tune: false
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: soft
    episodes: 10000000
    privacy: {epsilon: .inf, max_updates: null, release: statistics, diagonal: true, blocks: false, weights: equal}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: false, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
    engine: leap
    tune: false
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: soft
    episodes: 10000000
    privacy: {epsilon: .inf, max_updates: null, release: statistics, diagonal: false, blocks: false, weights: equal}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    engine: leap
    tune: false
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: note
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 1, temperature: 0.0, bonus: textbook}
    engine: leap
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1, 0.3, 1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: note
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 1, temperature: 0.0, bonus: textbook}
    engine: leap
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1, 0.3, 1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: note
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 1, temperature: 0.0, bonus: textbook}
    engine: leap
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1, 0.3, 1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: note
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {centre: true, pool_steps: false, planner: lsvi, iterations: 1, temperature: 0.0, bonus: textbook}
    engine: leap
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1, 0.3, 1]
      agent.condition: [true, false]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: luyo
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: tree, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: batches, count: 631}
    agent: {centre: false, pool_steps: false, condition: true, planner: lsvi, iterations: 1, temperature: 0.0, bonus: textbook}
    engine: leap
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1, 0.3, 1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: luyo
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: tree, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: batches, count: 631}
    agent: {centre: false, pool_steps: false, condition: true, planner: lsvi, iterations: 1, temperature: 0.0, bonus: textbook}
    engine: leap
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1, 0.3, 1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: luyo
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: tree, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: batches, count: 631}
    agent: {centre: false, pool_steps: false, condition: true, planner: lsvi, iterations: 1, temperature: 0.0, bonus: textbook}
    engine: leap
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1, 0.3, 1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: luyo
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: tree, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: batches, count: 631}
    agent: {centre: false, pool_steps: false, planner: lsvi, iterations: 1, temperature: 0.0, bonus: textbook}
    engine: leap
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1, 0.3, 1]
      agent.condition: [true, false]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: ngo
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: tree, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: determinant, alpha: 2.0, check_every: 1000}
    agent: {centre: false, pool_steps: false, condition: true, planner: lsvi, iterations: 1, temperature: 0.0, bonus: textbook}
    engine: leap
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1, 0.3, 1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: ngo
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: tree, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: determinant, alpha: 2.0, check_every: 1000}
    agent: {centre: false, pool_steps: false, condition: true, planner: lsvi, iterations: 1, temperature: 0.0, bonus: textbook}
    engine: leap
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1, 0.3, 1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: ngo
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: tree, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: determinant, alpha: 2.0, check_every: 1000}
    agent: {centre: false, pool_steps: false, condition: true, planner: lsvi, iterations: 1, temperature: 0.0, bonus: textbook}
    engine: leap
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1, 0.3, 1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: ngo
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: tree, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: determinant, alpha: 2.0, check_every: 1000}
    agent: {centre: false, pool_steps: false, planner: lsvi, iterations: 1, temperature: 0.0, bonus: textbook}
    engine: leap
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1, 0.3, 1]
      agent.condition: [true, false]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: soft
    episodes: 200000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: early, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
    engine: leap
    tune: false
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: soft
    episodes: 200000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    engine: leap
    tune: false
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: soft
    episodes: 200000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: false, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
    engine: leap
    tune: false
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: soft
    episodes: 200000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    engine: leap
    tune: false
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: gradient
    episodes: 200000
    privacy: {epsilon: 1.0, delta: 1.0e-05, add_noise: true, episodes_per_user: 1, trust: central}
    agent: {growth: 0.1}
    engine: batch
    tune:
      agent.rate: [0.3, 1, 3, 10, 30, 100, 300]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: gradient
    episodes: 200000
    privacy: {epsilon: 1.0, delta: 1.0e-05, add_noise: true, episodes_per_user: 1, trust: central}
    agent: {growth: 0.1}
    engine: batch
    tune:
      agent.rate: [0.3, 1, 3, 10, 30, 100, 300]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: gradient
    episodes: 200000
    privacy: {epsilon: 1.0, delta: 1.0e-05, add_noise: true, episodes_per_user: 1, trust: central}
    agent: {growth: 0.1}
    engine: batch
    tune:
      agent.rate: [0.3, 1, 3, 10, 30, 100, 300]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: gradient
    episodes: 200000
    privacy: {epsilon: 1.0, delta: 1.0e-05, add_noise: true, episodes_per_user: 1, trust: central}
    agent: {growth: 0.1}
    engine: batch
    tune:
      agent.rate: [0.3, 1, 3, 10, 30, 100, 300]
      seeds: [1000000, 1000001, 1000002, 1000003]
report:
  baseline: {method: soft, rule: rayleigh, alpha: 4, temperature: 0.5, epsilon: 1, delta: 1.0e-05}
  columns: [env, episodes, epsilon, delta, method, planner, plays, rule, alpha, count, regret, ratio, updates, marks]
  figures: []
  views:
    readme:
      rows:
      - {method: soft, rule: rayleigh, alpha: 4, temperature: 0.5, episodes: 10000000, epsilon: 1, delta: 1.0e-05}
      - {env: RiverSwim, count: 8}
      - {env: Simplex, count: 7}
      - {env: CombinationLock, count: 12}
      - {env: HardToLearn, count: 16}
      columns:
      - {env: task}
      - regret
      - updates
      across: rule
      figures: []
    rules:
      rows: {method: soft, temperature: 0.5, episodes: 10000000, epsilon: 1, delta: 1.0e-05}
      columns: [env, rule, alpha, count, start, regret, ratio, updates, marks]
      figures: [tradeoff]
    privacy:
      rows: {method: soft, temperature: 0.5, episodes: 10000000, rule: rayleigh, alpha: 4}
      baseline: {epsilon: .inf}
      columns: [env, epsilon, delta, regret, ratio, updates]
      figures: []
    gradient:
      rows: {episodes: 200000}
      columns: [env, method, rate, regret, ratio, updates, final_gap, marks]
      figures: []

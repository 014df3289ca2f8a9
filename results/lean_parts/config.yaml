# Resolved by privlsvi (5016f18567f0)
episodes: 10000000
engine: leap
seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
tune: false
sweep:
  cases:
  - label: lean
    env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: true, planner: lsvi, bonus: optimistic}
  - label: lean
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
  - label: lean
    env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
  - label: lean
    env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
  - label: 'pool_steps: false'
    env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
  - label: 'release: targets'
    env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: targets, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
  - label: 'release: targets'
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: targets, ridge: floor,
      diagonal: false, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
  - label: 'release: targets'
    env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: targets, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
  - label: 'release: targets'
    env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: targets, ridge: floor,
      diagonal: false, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
  - label: 'ridge: shift'
    env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: statistics, ridge: shift,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: true, planner: lsvi, bonus: optimistic}
  - label: 'ridge: shift'
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: statistics, ridge: shift,
      diagonal: false, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
  - label: 'ridge: shift'
    env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: statistics, ridge: shift,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
  - label: 'ridge: shift'
    env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: statistics, ridge: shift,
      diagonal: false, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
  - label: 'diagonal: false'
    env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: true, planner: lsvi, bonus: optimistic}
  - label: 'diagonal: false'
    env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
  - label: 'check_every: 1'
    env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: true, planner: lsvi, bonus: optimistic}
  - label: 'check_every: 1'
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
  - label: 'check_every: 1'
    env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
  - label: 'check_every: 1'
    env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
  - label: 'bonus: textbook'
    env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: true, planner: lsvi, bonus: textbook}
  - label: 'bonus: textbook'
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
  - label: 'bonus: textbook'
    env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
  - label: 'bonus: textbook'
    env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
  - label: 'mechanism: tree'
    env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: tree, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: true, planner: lsvi, bonus: optimistic}
  - label: 'mechanism: tree'
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: tree, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
  - label: 'mechanism: tree'
    env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: tree, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
  - label: 'mechanism: tree'
    env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: tree, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
  - label: 'method: note'
    env: {id: RiverSwim, states: 6, horizon: 20}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
  - label: 'method: note'
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
  - label: 'method: note'
    env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
  - label: 'method: note'
    env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
  - label: 'planner: ucbvi'
    env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: true, planner: ucbvi}
  - label: 'planner: ucbvi'
    env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: false, planner: ucbvi}
  - label: 'joint_sensitivity: true'
    env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: true, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: true, planner: lsvi, bonus: optimistic}
  - label: 'joint_sensitivity: true'
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: true, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
  - label: 'joint_sensitivity: true'
    env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: true, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
  - label: 'joint_sensitivity: true'
    env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: true, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
  - label: 'gram_share: 0.7'
    env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.7, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: true, planner: lsvi, bonus: optimistic}
  - label: 'gram_share: 0.7'
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.7, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
  - label: 'gram_share: 0.7'
    env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.7, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
  - label: 'gram_share: 0.7'
    env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.7, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
  - label: 'alpha: 2'
    env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 2.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: true, planner: lsvi, bonus: optimistic}
  - label: 'alpha: 2'
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 2.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
  - label: 'alpha: 2'
    env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 2.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
  - label: 'alpha: 2'
    env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 2.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
report:
  baseline: {label: lean}
  columns:
  - {label: change}
  - ratio
  across: env
  figures: []

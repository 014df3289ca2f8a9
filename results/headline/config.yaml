# Resolved by privlsvi (ee4cf10a06cc)
episodes: 10000000
engine: leap
seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
sweep:
  cases:
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: frugal
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 1.5, check_every: paced}
    agent: {centre: true, pool_steps: true, planner: ucbvi, iterations: 3, bonus: anytime}
    tune: false
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: frugal
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 2.0, check_every: paced}
    agent: {centre: true, pool_steps: true, planner: ucbvi, iterations: 3, bonus: anytime}
    tune: false
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: frugal
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: true, planner: ucbvi, iterations: 3, bonus: anytime}
    tune: false
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: frugal
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 16.0, check_every: paced}
    agent: {centre: true, pool_steps: true, planner: ucbvi, iterations: 3, bonus: anytime}
    tune: false
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: frugal
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 2.0, check_every: paced}
    agent: {centre: true, pool_steps: true, planner: ucbvi, iterations: 3, bonus: anytime}
    tune: false
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: frugal
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: true, planner: ucbvi, iterations: 3, bonus: anytime}
    tune: false
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: frugal
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 16.0, check_every: paced}
    agent: {centre: true, pool_steps: true, planner: ucbvi, iterations: 3, bonus: anytime}
    tune: false
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: frugal
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 256.0, check_every: paced}
    agent: {centre: true, pool_steps: true, planner: ucbvi, iterations: 3, bonus: anytime}
    tune: false
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: frugal
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: geometric, count: 6}
    agent: {centre: true, pool_steps: true, planner: ucbvi, iterations: 3, bonus: anytime}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: frugal
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: geometric, count: 12}
    agent: {centre: true, pool_steps: true, planner: ucbvi, iterations: 3, bonus: anytime}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: frugal
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: geometric, count: 25}
    agent: {centre: true, pool_steps: true, planner: ucbvi, iterations: 3, bonus: anytime}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: frugal
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: geometric, count: 50}
    agent: {centre: true, pool_steps: true, planner: ucbvi, iterations: 3, bonus: anytime}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: frugal
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: doubling}
    agent: {centre: true, pool_steps: true, planner: ucbvi, iterations: 3, bonus: anytime}
    tune: false
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {centre: true, pool_steps: false, planner: lsvi, iterations: 1, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1, 0.3, 1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: luyo
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: tree, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: batches, count: 631}
    agent: {centre: false, pool_steps: false, planner: lsvi, iterations: 1, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1, 0.3, 1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: ngo
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: tree, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: determinant, alpha: 2.0, check_every: 1000}
    agent: {centre: false, pool_steps: false, planner: lsvi, iterations: 1, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1, 0.3, 1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: frugal
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 1.5, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 3, bonus: anytime}
    tune: false
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: frugal
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 2.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 3, bonus: anytime}
    tune: false
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: frugal
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 3, bonus: anytime}
    tune: false
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: frugal
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 16.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 3, bonus: anytime}
    tune: false
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: frugal
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 2.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 3, bonus: anytime}
    tune: false
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: frugal
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 3, bonus: anytime}
    tune: false
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: frugal
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 16.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 3, bonus: anytime}
    tune: false
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: frugal
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 256.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 3, bonus: anytime}
    tune: false
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: frugal
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: geometric, count: 6}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 3, bonus: anytime}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: frugal
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: geometric, count: 12}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 3, bonus: anytime}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: frugal
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: geometric, count: 25}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 3, bonus: anytime}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: frugal
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: geometric, count: 50}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 3, bonus: anytime}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: frugal
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: doubling}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 3, bonus: anytime}
    tune: false
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {centre: true, pool_steps: false, planner: lsvi, iterations: 1, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1, 0.3, 1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: luyo
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: tree, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: batches, count: 631}
    agent: {centre: false, pool_steps: false, planner: lsvi, iterations: 1, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1, 0.3, 1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: ngo
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: tree, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: determinant, alpha: 2.0, check_every: 1000}
    agent: {centre: false, pool_steps: false, planner: lsvi, iterations: 1, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1, 0.3, 1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: frugal
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 1.5, check_every: paced}
    agent: {centre: true, pool_steps: false, planner: ucbvi, iterations: 3, bonus: anytime}
    tune: false
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: frugal
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 2.0, check_every: paced}
    agent: {centre: true, pool_steps: false, planner: ucbvi, iterations: 3, bonus: anytime}
    tune: false
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: frugal
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: false, planner: ucbvi, iterations: 3, bonus: anytime}
    tune: false
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: frugal
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 16.0, check_every: paced}
    agent: {centre: true, pool_steps: false, planner: ucbvi, iterations: 3, bonus: anytime}
    tune: false
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: frugal
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 2.0, check_every: paced}
    agent: {centre: true, pool_steps: false, planner: ucbvi, iterations: 3, bonus: anytime}
    tune: false
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: frugal
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: false, planner: ucbvi, iterations: 3, bonus: anytime}
    tune: false
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: frugal
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 16.0, check_every: paced}
    agent: {centre: true, pool_steps: false, planner: ucbvi, iterations: 3, bonus: anytime}
    tune: false
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: frugal
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 256.0, check_every: paced}
    agent: {centre: true, pool_steps: false, planner: ucbvi, iterations: 3, bonus: anytime}
    tune: false
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: frugal
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: geometric, count: 6}
    agent: {centre: true, pool_steps: false, planner: ucbvi, iterations: 3, bonus: anytime}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: frugal
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: geometric, count: 12}
    agent: {centre: true, pool_steps: false, planner: ucbvi, iterations: 3, bonus: anytime}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: frugal
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: geometric, count: 25}
    agent: {centre: true, pool_steps: false, planner: ucbvi, iterations: 3, bonus: anytime}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: frugal
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: geometric, count: 50}
    agent: {centre: true, pool_steps: false, planner: ucbvi, iterations: 3, bonus: anytime}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: frugal
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: doubling}
    agent: {centre: true, pool_steps: false, planner: ucbvi, iterations: 3, bonus: anytime}
    tune: false
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {centre: true, pool_steps: false, planner: lsvi, iterations: 1, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1, 0.3, 1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: luyo
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: tree, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: batches, count: 631}
    agent: {centre: false, pool_steps: false, planner: lsvi, iterations: 1, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1, 0.3, 1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: ngo
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: tree, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: determinant, alpha: 2.0, check_every: 1000}
    agent: {centre: false, pool_steps: false, planner: lsvi, iterations: 1, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1, 0.3, 1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: frugal
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 1.5, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 3, bonus: anytime}
    tune: false
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: frugal
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 2.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 3, bonus: anytime}
    tune: false
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: frugal
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 3, bonus: anytime}
    tune: false
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: frugal
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 16.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 3, bonus: anytime}
    tune: false
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: frugal
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 2.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 3, bonus: anytime}
    tune: false
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: frugal
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 3, bonus: anytime}
    tune: false
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: frugal
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 16.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 3, bonus: anytime}
    tune: false
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: frugal
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 256.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 3, bonus: anytime}
    tune: false
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: frugal
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: geometric, count: 6}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 3, bonus: anytime}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: frugal
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: geometric, count: 12}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 3, bonus: anytime}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: frugal
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: geometric, count: 25}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 3, bonus: anytime}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: frugal
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: geometric, count: 50}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 3, bonus: anytime}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: frugal
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: doubling}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 3, bonus: anytime}
    tune: false
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {centre: true, pool_steps: false, planner: lsvi, iterations: 1, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1, 0.3, 1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: luyo
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: tree, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: batches, count: 631}
    agent: {centre: false, pool_steps: false, planner: lsvi, iterations: 1, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1, 0.3, 1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: ngo
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: tree, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: determinant, alpha: 2.0, check_every: 1000}
    agent: {centre: false, pool_steps: false, planner: lsvi, iterations: 1, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1, 0.3, 1]
      seeds: [1000000, 1000001, 1000002, 1000003]
report:
  baseline: {method: frugal, rule: rayleigh, alpha: 4}
  columns: [env, method, rule, alpha, count, regret, ratio, updates, marks]
  figures: []
  views:
    readme:
      rows:
      - {method: frugal, alpha: 4}
      - {method: frugal, count: 25}
      - method: [note, luyo, ngo]
      columns: [method, rule, regret, updates]
      across: env
      figures: []
    rules:
      rows: {method: frugal}
      columns: [rule, alpha, count, ratio, updates]
      across: env
      figures: [tradeoff]

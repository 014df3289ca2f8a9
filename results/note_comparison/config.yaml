# Resolved by privlsvi (8e126282a9f5)
method: note
episodes: 200000
privacy: {epsilon: 10.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
  diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
agent: {bonus_scale: 0.03, centre: true, pool_steps: false, condition: false, planner: lsvi, iterations: 1, temperature: 0.0, bonus: textbook}
engine: leap
seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
tune: false
sweep:
  cases:
  - env: {id: RiverSwim, states: 6, horizon: 20}
    switching: {rule: rayleigh, alpha: 2.0, check_every: 1}
  - env: {id: RiverSwim, states: 6, horizon: 20}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
  - env: {id: RiverSwim, states: 6, horizon: 20}
    switching: {rule: rayleigh, alpha: 8.0, check_every: 1}
  - env: {id: RiverSwim, states: 6, horizon: 20}
    switching: {rule: rayleigh, alpha: 16.0, check_every: 1}
  - env: {id: RiverSwim, states: 6, horizon: 20}
    switching: {rule: determinant, alpha: 4.0, check_every: 1}
  - env: {id: RiverSwim, states: 6, horizon: 20}
    switching: {rule: determinant, alpha: 16.0, check_every: 1}
  - env: {id: RiverSwim, states: 6, horizon: 20}
    switching: {rule: determinant, alpha: 256.0, check_every: 1}
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    switching: {rule: rayleigh, alpha: 2.0, check_every: 1}
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    switching: {rule: rayleigh, alpha: 8.0, check_every: 1}
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    switching: {rule: rayleigh, alpha: 16.0, check_every: 1}
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    switching: {rule: determinant, alpha: 4.0, check_every: 1}
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    switching: {rule: determinant, alpha: 16.0, check_every: 1}
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    switching: {rule: determinant, alpha: 256.0, check_every: 1}
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    switching: {rule: rayleigh, alpha: 2.0, check_every: 1}
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    switching: {rule: rayleigh, alpha: 8.0, check_every: 1}
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    switching: {rule: rayleigh, alpha: 16.0, check_every: 1}
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    switching: {rule: determinant, alpha: 4.0, check_every: 1}
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    switching: {rule: determinant, alpha: 16.0, check_every: 1}
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    switching: {rule: determinant, alpha: 256.0, check_every: 1}
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    switching: {rule: rayleigh, alpha: 2.0, check_every: 1}
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    switching: {rule: rayleigh, alpha: 8.0, check_every: 1}
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    switching: {rule: rayleigh, alpha: 16.0, check_every: 1}
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    switching: {rule: determinant, alpha: 4.0, check_every: 1}
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    switching: {rule: determinant, alpha: 16.0, check_every: 1}
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    switching: {rule: determinant, alpha: 256.0, check_every: 1}
report:
  columns: [env, rule, alpha, regret, updates, width_growth, marks]
  figures: [tradeoff]

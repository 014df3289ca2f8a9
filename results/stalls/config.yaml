# Resolved by privlsvi (1b05b0934613)
method: soft
switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
engine: leap
seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40,
  41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80,
  81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99]
tune: false
sweep:
  cases:
  - env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: early, episodes_per_user: 1, max_releases: 1024, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    agent: {centre: true, pool_steps: false, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
  - env: {id: LongShot, chance: 0.01, horizon: 10, instance_seed: per_seed}
    episodes: 100000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: early, episodes_per_user: 1, max_releases: 1024, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
  - env: {id: CloseCall, gap: 0.001, actions: 2, horizon: 1, instance_seed: per_seed}
    episodes: 100000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    agent: {centre: true, pool_steps: false, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
  - env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 10000000
    privacy: {epsilon: .inf, max_updates: null, release: statistics, diagonal: true, blocks: false, weights: equal}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 10000000
    privacy: {epsilon: .inf, max_updates: null, release: statistics, diagonal: false, blocks: false, weights: equal}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    episodes: 10000000
    privacy: {epsilon: .inf, max_updates: null, release: statistics, diagonal: true, blocks: false, weights: equal}
    agent: {centre: true, pool_steps: false, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    episodes: 10000000
    privacy: {epsilon: .inf, max_updates: null, release: statistics, diagonal: false, blocks: false, weights: equal}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
  - env: {id: LongShot, chance: 0.01, horizon: 10, instance_seed: per_seed}
    episodes: 100000000
    privacy: {epsilon: .inf, max_updates: null, release: statistics, diagonal: true, blocks: false, weights: equal}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
  - env: {id: CloseCall, gap: 0.001, actions: 2, horizon: 1, instance_seed: per_seed}
    episodes: 100000000
    privacy: {epsilon: .inf, max_updates: null, release: statistics, diagonal: true, blocks: false, weights: equal}
    agent: {centre: true, pool_steps: false, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
report:
  columns: [env, episodes, epsilon, regret, median_regret, stalled, worst_seed, final_gap]
  figures: []

# Resolved by privlsvi (b85ccfd7b26f)
env: {id: DenseLock, states: 20, doors: 4, horizon: 10, blur: 0.1, decoy: 0.05, instance_seed: per_seed}
method: soft
episodes: 10000000
agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
engine: leap
seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
sweep:
  cases:
  - privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 1.5, check_every: paced}
    tune: false
  - privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 2.0, check_every: paced}
    tune: false
  - privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    tune: false
  - privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 16.0, check_every: paced}
    tune: false
  - privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 4.0, check_every: paced}
    tune: false
  - privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 16.0, check_every: paced}
    tune: false
  - privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 256.0, check_every: paced}
    tune: false
  - privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: geometric, count: 6}
    tune:
      switching.start: [100, 300, 1000, 3000, 5000, 10000, 20000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005]
  - privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: geometric, count: 12}
    tune:
      switching.start: [100, 300, 1000, 3000, 5000, 10000, 20000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005]
  - privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: geometric, count: 25}
    tune:
      switching.start: [100, 300, 1000, 3000, 5000, 10000, 20000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005]
  - privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: geometric, count: 50}
    tune:
      switching.start: [100, 300, 1000, 3000, 5000, 10000, 20000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005]
  - privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: geometric, count: 100}
    tune:
      switching.start: [100, 300, 1000, 3000, 5000, 10000, 20000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005]
report:
  baseline: {rule: rayleigh, alpha: 4}
  columns: [rule, alpha, count, start, regret, ratio, updates, final_gap, marks]
  figures: [tradeoff]

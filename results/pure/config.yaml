# Resolved by privlsvi (9fb28220e73f)
env: {id: RiverSwim, states: 6, horizon: 20}
method: soft
episodes: 10000000000
switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
engine: leap
seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
tune: false
sweep:
  cases:
  - privacy: {epsilon: 0.1, delta: 0.0, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor, diagonal: true,
      blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
  - privacy: {epsilon: 0.1, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: early, episodes_per_user: 1, max_releases: 1024, trust: central}
  - privacy: {epsilon: 1.0, delta: 0.0, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor, diagonal: true,
      blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
  - privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: early, episodes_per_user: 1, max_releases: 1024, trust: central}
  - privacy: {epsilon: 10.0, delta: 0.0, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor, diagonal: true,
      blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
  - privacy: {epsilon: 10.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: early, episodes_per_user: 1, max_releases: 1024, trust: central}
  - privacy: {epsilon: 0.1, delta: 0.0, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor, diagonal: true,
      blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: local}
  - privacy: {epsilon: 0.1, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor, diagonal: true,
      blocks: false, joint_sensitivity: false, weights: early, episodes_per_user: 1, max_releases: 1024, trust: local}
  - privacy: {epsilon: 1.0, delta: 0.0, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor, diagonal: true,
      blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: local}
  - privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor, diagonal: true,
      blocks: false, joint_sensitivity: false, weights: early, episodes_per_user: 1, max_releases: 1024, trust: local}
  - privacy: {epsilon: 10.0, delta: 0.0, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor, diagonal: true,
      blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: local}
  - privacy: {epsilon: 10.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor, diagonal: true,
      blocks: false, joint_sensitivity: false, weights: early, episodes_per_user: 1, max_releases: 1024, trust: local}
  - privacy: {epsilon: .inf, max_updates: null, release: statistics, diagonal: true, blocks: false, weights: equal}
report:
  baseline: {delta: 1.0e-05}
  columns: [trust, epsilon, delta, regret, ratio, updates, final_gap, marks]
  panels: epsilon
  y_scale: log
  figures: [regret]
  views:
    price:
      rows:
        trust: central
        epsilon: [0.1, 1, 10]
      baseline: {epsilon: .inf}
      columns: [epsilon, ratio]
      across: delta
      figures: []

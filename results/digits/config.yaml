# Resolved by privlsvi (073e7ca3893c)
env: {id: Digits}
method: soft
episodes: 1000000
switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
engine: leap
seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
tune: false
sweep:
  cases:
  - privacy: {epsilon: 0.3, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: true, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
  - privacy: {epsilon: 0.3, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: true, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: federated, silos: 10}
  - privacy: {epsilon: 0.3, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor, diagonal: false,
      blocks: true, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 128, trust: distributed}
  - privacy: {epsilon: 0.3, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor, diagonal: false,
      blocks: true, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: local}
  - privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: true, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
  - privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: true, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: federated, silos: 10}
  - privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor, diagonal: false,
      blocks: true, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 128, trust: distributed}
  - privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor, diagonal: false,
      blocks: true, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: local}
  - privacy: {epsilon: 3.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: true, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
  - privacy: {epsilon: 3.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: true, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: federated, silos: 10}
  - privacy: {epsilon: 3.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor, diagonal: false,
      blocks: true, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 128, trust: distributed}
  - privacy: {epsilon: 3.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor, diagonal: false,
      blocks: true, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: local}
  - privacy: {epsilon: .inf, max_updates: null, release: statistics, diagonal: false, blocks: true, weights: equal}
report:
  baseline: {trust: central}
  columns:
  - epsilon
  - trust
  - {mean_return: mean accuracy}
  - {last_value: last policy's accuracy}
  - ratio
  - updates
  figures: []
  titles: {episodes: users, return of recent episodes: accuracy on recent users}
  views:
    accuracy:
      rows:
        epsilon: [0.3, 1, 3]
      columns: [trust, last_value]
      across: epsilon
      figures: [returns]

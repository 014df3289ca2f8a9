# Resolved by privlsvi (f6074a8edaf8)
env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
method: soft
episodes: 1000000000
agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
engine: leap
seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
sweep:
  cases:
  - label: 1000 batches
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: batches, count: 1000}
    tune: false
  - label: tuned geometric
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: geometric, count: 100}
    tune:
      switching.start: [100, 1000, 10000, 100000, 1000000, 10000000]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - label: Rayleigh
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 100, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    tune: false
  - label: tuned Rayleigh
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 100, trust: central}
    switching: {rule: rayleigh, check_every: paced}
    tune:
      switching.alpha: [1.05, 1.1, 1.2, 1.5, 2, 4]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - label: 1000 batches
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, trust: federated, silos: 10}
    switching: {rule: batches, count: 1000}
    tune: false
  - label: tuned geometric
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, trust: federated, silos: 10}
    switching: {rule: geometric, count: 100}
    tune:
      switching.start: [100, 1000, 10000, 100000, 1000000, 10000000]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - label: Rayleigh
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 100, trust: federated, silos: 10}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    tune: false
  - label: tuned Rayleigh
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 100, trust: federated, silos: 10}
    switching: {rule: rayleigh, check_every: paced}
    tune:
      switching.alpha: [1.05, 1.1, 1.2, 1.5, 2, 4]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - label: 1000 batches
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor, diagonal: false,
      blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, trust: distributed}
    switching: {rule: batches, count: 1000}
    tune: false
  - label: tuned geometric
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor, diagonal: false,
      blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, trust: distributed}
    switching: {rule: geometric, count: 100}
    tune:
      switching.start: [100, 1000, 10000, 100000, 1000000, 10000000]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - label: Rayleigh
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor, diagonal: false,
      blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 100, trust: distributed}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    tune: false
  - label: tuned Rayleigh
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor, diagonal: false,
      blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 100, trust: distributed}
    switching: {rule: rayleigh, check_every: paced}
    tune:
      switching.alpha: [1.05, 1.1, 1.2, 1.5, 2, 4]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - label: 1000 batches
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor, diagonal: false,
      blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, trust: local}
    switching: {rule: batches, count: 1000}
    tune: false
  - label: tuned geometric
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor, diagonal: false,
      blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, trust: local}
    switching: {rule: geometric, count: 100}
    tune:
      switching.start: [100, 1000, 10000, 100000, 1000000, 10000000]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - label: Rayleigh
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor, diagonal: false,
      blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 100, trust: local}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    tune: false
  - label: tuned Rayleigh
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor, diagonal: false,
      blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 100, trust: local}
    switching: {rule: rayleigh, check_every: paced}
    tune:
      switching.alpha: [1.05, 1.1, 1.2, 1.5, 2, 4]
      seeds: [1000000, 1000001, 1000002, 1000003]
report:
  baseline: {label: 1000 batches}
  columns:
  - trust
  - {label: schedule}
  - alpha
  - start
  - regret
  - ratio
  - updates
  - releases
  - marks
  figures: []
  views:
    rivals:
      rows:
        label: [tuned geometric, tuned Rayleigh]
      baseline: {label: tuned Rayleigh}
      columns:
      - {label: schedule}
      - ratio
      - releases
      across: trust
      figures: []

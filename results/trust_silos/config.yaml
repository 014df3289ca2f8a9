# Resolved by privlsvi (8344f809fa17)
env: {id: AffineBandit, arms: 100, dimension: 10, redraw: true, instance_seed: per_seed}
method: soft
episodes: 1000000
agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
engine: batch
seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
sweep:
  cases:
  - label: 400 batches
    privacy: {epsilon: 1.0, delta: 0.1, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, trust: federated, silos: 100}
    switching: {rule: batches, count: 400}
    tune: false
  - label: tuned geometric
    privacy: {epsilon: 1.0, delta: 0.1, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, trust: federated, silos: 100}
    switching: {rule: geometric, count: 40}
    tune:
      switching.start: [30, 300, 3000]
      seeds: [1000000]
  - label: Rayleigh
    privacy: {epsilon: 1.0, delta: 0.1, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 40, trust: federated, silos: 100}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    tune: false
  - label: tuned Rayleigh
    privacy: {epsilon: 1.0, delta: 0.1, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 40, trust: federated, silos: 100}
    switching: {rule: rayleigh, check_every: paced}
    tune:
      switching.alpha: [1.2, 1.5, 2]
      seeds: [1000000]
report:
  baseline: {label: 400 batches}
  columns:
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
      figures: []

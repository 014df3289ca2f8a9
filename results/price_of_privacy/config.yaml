# Resolved by privlsvi (4d762b714005)
env: {id: RiverSwim, states: 4, horizon: 10}
episodes: 100000000
engine: leap
seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
tune: false
sweep:
  cases:
  - method: note
    privacy: {epsilon: 0.1, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, condition: false, planner: lsvi, iterations: 1, temperature: 0.0, bonus: textbook}
  - method: note
    privacy: {epsilon: 0.3, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, condition: false, planner: lsvi, iterations: 1, temperature: 0.0, bonus: textbook}
  - method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, condition: false, planner: lsvi, iterations: 1, temperature: 0.0, bonus: textbook}
  - method: note
    privacy: {epsilon: 3.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, condition: false, planner: lsvi, iterations: 1, temperature: 0.0, bonus: textbook}
  - method: note
    privacy: {epsilon: 10.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, condition: false, planner: lsvi, iterations: 1, temperature: 0.0, bonus: textbook}
  - method: note
    privacy: {epsilon: .inf, max_updates: null, release: targets, diagonal: false, blocks: false, weights: equal}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, condition: false, planner: lsvi, iterations: 1, temperature: 0.0, bonus: textbook}
  - method: note
    privacy: {epsilon: 0.1, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: false, release: targets, ridge: shift,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, condition: false, planner: lsvi, iterations: 1, temperature: 0.0, bonus: textbook}
  - method: note
    privacy: {epsilon: 0.3, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: false, release: targets, ridge: shift,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, condition: false, planner: lsvi, iterations: 1, temperature: 0.0, bonus: textbook}
  - method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: false, release: targets, ridge: shift,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, condition: false, planner: lsvi, iterations: 1, temperature: 0.0, bonus: textbook}
  - method: note
    privacy: {epsilon: 3.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: false, release: targets, ridge: shift,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, condition: false, planner: lsvi, iterations: 1, temperature: 0.0, bonus: textbook}
  - method: note
    privacy: {epsilon: 10.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: false, release: targets, ridge: shift,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, condition: false, planner: lsvi, iterations: 1, temperature: 0.0, bonus: textbook}
  - method: soft
    privacy: {epsilon: 0.1, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: early, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
  - method: soft
    privacy: {epsilon: 0.3, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: early, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
  - method: soft
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: early, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
  - method: soft
    privacy: {epsilon: 3.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: early, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
  - method: soft
    privacy: {epsilon: 10.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: early, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
  - method: soft
    privacy: {epsilon: .inf, max_updates: null, release: statistics, diagonal: true, blocks: false, weights: equal}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
  - method: soft
    privacy: {epsilon: 0.1, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: false, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: early, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
  - method: soft
    privacy: {epsilon: 0.3, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: false, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: early, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
  - method: soft
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: false, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: early, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
  - method: soft
    privacy: {epsilon: 3.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: false, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: early, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
  - method: soft
    privacy: {epsilon: 10.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: false, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: early, episodes_per_user: 1, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
report:
  baseline: {method: note}
  figures: [epsilon]
  views:
    control:
      rows: {add_noise: false}
      baseline: {add_noise: true}
      columns: [epsilon, ratio]
      across: method
      figures: []
    cost:
      rows:
        add_noise: true
        epsilon: [0.1, 0.3, 1, 3, 10]
      baseline: {epsilon: .inf}
      columns: [epsilon, ratio]
      across: method
      figures: []

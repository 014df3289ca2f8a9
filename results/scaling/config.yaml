# Resolved by privlsvi (7614eefec1a2)
env: {id: RiverSwim, states: 6, horizon: 20}
engine: leap
seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
sweep:
  cases:
  - method: note
    episodes: 10000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002]
  - method: note
    episodes: 100000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002]
  - method: note
    episodes: 1000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002]
  - method: note
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002]
  - method: note
    episodes: 100000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002]
  - method: note
    episodes: 1000000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002]
  - method: note
    episodes: 10000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - method: note
    episodes: 100000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - method: note
    episodes: 1000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - method: note
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - method: note
    episodes: 100000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - method: note
    episodes: 1000000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - method: note
    episodes: 10000
    privacy: {epsilon: .inf, max_updates: null, release: targets, diagonal: false}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005, 1000006, 1000007, 1000008, 1000009]
  - method: note
    episodes: 100000
    privacy: {epsilon: .inf, max_updates: null, release: targets, diagonal: false}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005, 1000006, 1000007, 1000008, 1000009]
  - method: note
    episodes: 1000000
    privacy: {epsilon: .inf, max_updates: null, release: targets, diagonal: false}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005, 1000006, 1000007, 1000008, 1000009]
  - method: note
    episodes: 10000000
    privacy: {epsilon: .inf, max_updates: null, release: targets, diagonal: false}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005, 1000006, 1000007, 1000008, 1000009]
  - method: note
    episodes: 100000000
    privacy: {epsilon: .inf, max_updates: null, release: targets, diagonal: false}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005, 1000006, 1000007, 1000008, 1000009]
  - method: note
    episodes: 1000000000
    privacy: {epsilon: .inf, max_updates: null, release: targets, diagonal: false}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005, 1000006, 1000007, 1000008, 1000009]
  - method: note
    episodes: 10000
    privacy: {epsilon: .inf, max_updates: null, release: targets, diagonal: false}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - method: note
    episodes: 100000
    privacy: {epsilon: .inf, max_updates: null, release: targets, diagonal: false}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - method: note
    episodes: 1000000
    privacy: {epsilon: .inf, max_updates: null, release: targets, diagonal: false}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - method: note
    episodes: 10000000
    privacy: {epsilon: .inf, max_updates: null, release: targets, diagonal: false}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - method: note
    episodes: 100000000
    privacy: {epsilon: .inf, max_updates: null, release: targets, diagonal: false}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - method: note
    episodes: 1000000000
    privacy: {epsilon: .inf, max_updates: null, release: targets, diagonal: false}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - method: lean
    episodes: 10000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: true, planner: lsvi, bonus: optimistic}
    tune: false
  - method: lean
    episodes: 100000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: true, planner: lsvi, bonus: optimistic}
    tune: false
  - method: lean
    episodes: 1000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: true, planner: lsvi, bonus: optimistic}
    tune: false
  - method: lean
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: true, planner: lsvi, bonus: optimistic}
    tune: false
  - method: lean
    episodes: 100000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: true, planner: lsvi, bonus: optimistic}
    tune: false
  - method: lean
    episodes: 1000000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: true, planner: lsvi, bonus: optimistic}
    tune: false
  - method: lean
    episodes: 10000
    privacy: {epsilon: .inf, max_updates: null, release: statistics, diagonal: true}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: true, planner: lsvi, bonus: optimistic}
    tune: false
  - method: lean
    episodes: 100000
    privacy: {epsilon: .inf, max_updates: null, release: statistics, diagonal: true}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: true, planner: lsvi, bonus: optimistic}
    tune: false
  - method: lean
    episodes: 1000000
    privacy: {epsilon: .inf, max_updates: null, release: statistics, diagonal: true}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: true, planner: lsvi, bonus: optimistic}
    tune: false
  - method: lean
    episodes: 10000000
    privacy: {epsilon: .inf, max_updates: null, release: statistics, diagonal: true}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: true, planner: lsvi, bonus: optimistic}
    tune: false
  - method: lean
    episodes: 100000000
    privacy: {epsilon: .inf, max_updates: null, release: statistics, diagonal: true}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: true, planner: lsvi, bonus: optimistic}
    tune: false
  - method: lean
    episodes: 1000000000
    privacy: {epsilon: .inf, max_updates: null, release: statistics, diagonal: true}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: true, planner: lsvi, bonus: optimistic}
    tune: false
report:
  figures: [scaling]

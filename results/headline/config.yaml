# Resolved by privlsvi (1e8567a74d38)
episodes: 10000000
engine: leap
seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
sweep:
  cases:
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 1.5, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: true, planner: lsvi, bonus: optimistic}
    tune: false
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 2.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: true, planner: lsvi, bonus: optimistic}
    tune: false
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: true, planner: lsvi, bonus: optimistic}
    tune: false
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 16.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: true, planner: lsvi, bonus: optimistic}
    tune: false
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 2.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: true, planner: lsvi, bonus: optimistic}
    tune: false
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: true, planner: lsvi, bonus: optimistic}
    tune: false
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 16.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: true, planner: lsvi, bonus: optimistic}
    tune: false
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 256.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: true, planner: lsvi, bonus: optimistic}
    tune: false
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 6}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: true, planner: lsvi, bonus: optimistic}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 12}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: true, planner: lsvi, bonus: optimistic}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 25}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: true, planner: lsvi, bonus: optimistic}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 50}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: true, planner: lsvi, bonus: optimistic}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, trust: central}
    switching: {rule: doubling}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: true, planner: lsvi, bonus: optimistic}
    tune: false
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 1.5, check_every: paced}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: true, planner: lsvi, bonus: optimistic}
    tune:
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 2.0, check_every: paced}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: true, planner: lsvi, bonus: optimistic}
    tune:
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: true, planner: lsvi, bonus: optimistic}
    tune:
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 16.0, check_every: paced}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: true, planner: lsvi, bonus: optimistic}
    tune:
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 2.0, check_every: paced}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: true, planner: lsvi, bonus: optimistic}
    tune:
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: true, planner: lsvi, bonus: optimistic}
    tune:
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 16.0, check_every: paced}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: true, planner: lsvi, bonus: optimistic}
    tune:
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 256.0, check_every: paced}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: true, planner: lsvi, bonus: optimistic}
    tune:
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 6}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: true, planner: lsvi, bonus: optimistic}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 12}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: true, planner: lsvi, bonus: optimistic}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 25}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: true, planner: lsvi, bonus: optimistic}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 50}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: true, planner: lsvi, bonus: optimistic}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, trust: central}
    switching: {rule: doubling}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: true, planner: lsvi, bonus: optimistic}
    tune:
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 1.5, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune: false
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 2.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune: false
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune: false
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 16.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune: false
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 2.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune: false
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune: false
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 16.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune: false
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 256.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune: false
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 6}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 12}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 25}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 50}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, trust: central}
    switching: {rule: doubling}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune: false
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 1.5, check_every: paced}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 2.0, check_every: paced}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 16.0, check_every: paced}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 2.0, check_every: paced}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 16.0, check_every: paced}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 256.0, check_every: paced}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 6}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 12}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 25}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 50}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, trust: central}
    switching: {rule: doubling}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 1.5, check_every: 1000}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 2.0, check_every: 1000}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1000}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 16.0, check_every: 1000}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: determinant, alpha: 2.0, check_every: 1000}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: determinant, alpha: 4.0, check_every: 1000}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: determinant, alpha: 16.0, check_every: 1000}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: determinant, alpha: 256.0, check_every: 1000}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 6}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 12}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 25}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 50}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: doubling}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 1.5, check_every: 1000}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 2.0, check_every: 1000}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1000}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 16.0, check_every: 1000}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: determinant, alpha: 2.0, check_every: 1000}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: determinant, alpha: 4.0, check_every: 1000}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: determinant, alpha: 16.0, check_every: 1000}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: determinant, alpha: 256.0, check_every: 1000}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 6}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 12}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 25}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 50}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: doubling}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: luyo
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: tree, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: batches, count: 631}
    agent: {bonus_scale: 0.03, centre: false, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: luyo
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: tree, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: batches, count: 631}
    agent: {bonus_scale: 0.0, centre: false, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1, 0.3, 1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: ngo
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: tree, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: determinant, alpha: 2.0, check_every: 1000}
    agent: {bonus_scale: 0.03, centre: false, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: ngo
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: tree, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: determinant, alpha: 2.0, check_every: 1000}
    agent: {bonus_scale: 0.0, centre: false, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1, 0.3, 1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 1.5, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune: false
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 2.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune: false
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune: false
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 16.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune: false
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 2.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune: false
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune: false
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 16.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune: false
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 256.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune: false
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 6}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 12}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 25}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 50}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: doubling}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune: false
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 1.5, check_every: paced}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 2.0, check_every: paced}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 16.0, check_every: paced}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 2.0, check_every: paced}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 16.0, check_every: paced}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 256.0, check_every: paced}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 6}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 12}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 25}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 50}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: doubling}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 1.5, check_every: 1000}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 2.0, check_every: 1000}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1000}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 16.0, check_every: 1000}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: determinant, alpha: 2.0, check_every: 1000}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: determinant, alpha: 4.0, check_every: 1000}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: determinant, alpha: 16.0, check_every: 1000}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: determinant, alpha: 256.0, check_every: 1000}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 6}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 12}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 25}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 50}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: doubling}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 1.5, check_every: 1000}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 2.0, check_every: 1000}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1000}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 16.0, check_every: 1000}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: determinant, alpha: 2.0, check_every: 1000}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: determinant, alpha: 4.0, check_every: 1000}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: determinant, alpha: 16.0, check_every: 1000}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: determinant, alpha: 256.0, check_every: 1000}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 6}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 12}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 25}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 50}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: doubling}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: luyo
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: tree, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: batches, count: 631}
    agent: {bonus_scale: 0.03, centre: false, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: luyo
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: tree, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: batches, count: 631}
    agent: {bonus_scale: 0.0, centre: false, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1, 0.3, 1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: ngo
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: tree, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: determinant, alpha: 2.0, check_every: 1000}
    agent: {bonus_scale: 0.03, centre: false, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: ngo
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: tree, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: determinant, alpha: 2.0, check_every: 1000}
    agent: {bonus_scale: 0.0, centre: false, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1, 0.3, 1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 1.5, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune: false
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 2.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune: false
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune: false
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 16.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune: false
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 2.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune: false
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune: false
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 16.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune: false
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 256.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune: false
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 6}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 12}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 25}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 50}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, trust: central}
    switching: {rule: doubling}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune: false
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 1.5, check_every: paced}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 2.0, check_every: paced}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 16.0, check_every: paced}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 2.0, check_every: paced}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 16.0, check_every: paced}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 256.0, check_every: paced}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 6}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 12}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 25}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 50}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, joint_sensitivity: false, trust: central}
    switching: {rule: doubling}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 1.5, check_every: 1000}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 2.0, check_every: 1000}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1000}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 16.0, check_every: 1000}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: determinant, alpha: 2.0, check_every: 1000}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: determinant, alpha: 4.0, check_every: 1000}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: determinant, alpha: 16.0, check_every: 1000}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: determinant, alpha: 256.0, check_every: 1000}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 6}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 12}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 25}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 50}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: doubling}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 1.5, check_every: 1000}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 2.0, check_every: 1000}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1000}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 16.0, check_every: 1000}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: determinant, alpha: 2.0, check_every: 1000}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: determinant, alpha: 4.0, check_every: 1000}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: determinant, alpha: 16.0, check_every: 1000}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: determinant, alpha: 256.0, check_every: 1000}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 6}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 12}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 25}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 50}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: doubling}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: luyo
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: tree, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: batches, count: 631}
    agent: {bonus_scale: 0.03, centre: false, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: luyo
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: tree, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: batches, count: 631}
    agent: {bonus_scale: 0.0, centre: false, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1, 0.3, 1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: ngo
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: tree, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: determinant, alpha: 2.0, check_every: 1000}
    agent: {bonus_scale: 0.03, centre: false, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: ngo
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: tree, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: determinant, alpha: 2.0, check_every: 1000}
    agent: {bonus_scale: 0.0, centre: false, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1, 0.3, 1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 1.5, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune: false
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 2.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune: false
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune: false
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 16.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune: false
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 2.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune: false
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune: false
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 16.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune: false
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 256.0, check_every: paced}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune: false
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 6}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 12}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 25}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 50}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: doubling}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune: false
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 1.5, check_every: paced}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 2.0, check_every: paced}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: rayleigh, alpha: 16.0, check_every: paced}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 2.0, check_every: paced}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 4.0, check_every: paced}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 16.0, check_every: paced}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, max_releases: 1024, trust: central}
    switching: {rule: determinant, alpha: 256.0, check_every: paced}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 6}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 12}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 25}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 50}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: lean
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: doubling}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: optimistic}
    tune:
      agent.bonus_scale: [0, 0.1, 0.3, 1, 3]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 1.5, check_every: 1000}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 2.0, check_every: 1000}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1000}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 16.0, check_every: 1000}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: determinant, alpha: 2.0, check_every: 1000}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: determinant, alpha: 4.0, check_every: 1000}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: determinant, alpha: 16.0, check_every: 1000}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: determinant, alpha: 256.0, check_every: 1000}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 6}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 12}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 25}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 50}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: doubling}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 1.5, check_every: 1000}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 2.0, check_every: 1000}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1000}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 16.0, check_every: 1000}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: determinant, alpha: 2.0, check_every: 1000}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: determinant, alpha: 4.0, check_every: 1000}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: determinant, alpha: 16.0, check_every: 1000}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: determinant, alpha: 256.0, check_every: 1000}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 6}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 12}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 25}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: geometric, start: 10, count: 50}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: doubling}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {bonus_scale: 0.03, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: note
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
    agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: luyo
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: tree, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: batches, count: 631}
    agent: {bonus_scale: 0.03, centre: false, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: luyo
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: tree, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: batches, count: 631}
    agent: {bonus_scale: 0.0, centre: false, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1, 0.3, 1]
      seeds: [1000000, 1000001, 1000002, 1000003]
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: ngo
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: tree, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: determinant, alpha: 2.0, check_every: 1000}
    agent: {bonus_scale: 0.03, centre: false, pool_steps: false, planner: lsvi, bonus: textbook}
    tune: false
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: ngo
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: tree, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
      diagonal: false, joint_sensitivity: false, trust: central}
    switching: {rule: determinant, alpha: 2.0, check_every: 1000}
    agent: {bonus_scale: 0.0, centre: false, pool_steps: false, planner: lsvi, bonus: textbook}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1, 0.3, 1]
      seeds: [1000000, 1000001, 1000002, 1000003]
report:
  baseline: {method: lean, rule: rayleigh, alpha: 4}
  figures: []
  views:
    readme:
      rows:
      - {method: lean, bonus_scale: 1, alpha: 4, pool_steps: true}
      - method: lean
        bonus_scale: 1
        alpha: 4
        env: [Simplex, CombinationLock, HardToLearn]
      - {method: lean, bonus_scale: 1, count: 25, pool_steps: true}
      - method: lean
        bonus_scale: 1
        count: 25
        env: [Simplex, CombinationLock, HardToLearn]
      - {method: note, check_every: 1, rule: rayleigh}
      - method: [luyo, ngo]
        bonus_scale: tuned
      columns:
      - {row: method and rule}
      - regret
      - updates
      across: env
      figures: []
    note:
      rows:
        method: [note, luyo, ngo]
      baseline: {method: note, rule: rayleigh, alpha: 4, check_every: 1000}
      columns: [row, ratio, updates]
      across: env
      figures: []
    untuned:
      rows:
      - {method: lean, bonus_scale: 1, pool_steps: true}
      - method: lean
        bonus_scale: 1
        env: [Simplex, CombinationLock, HardToLearn]
      - {method: note, bonus_scale: 0.03, check_every: 1000}
      - method: note
        bonus_scale: 0.03
        rule: [geometric, doubling]
      columns: [row, regret, updates]
      across: env
      figures: [tradeoff]
    tuned:
      rows:
      - {method: lean, bonus_scale: tuned, pool_steps: true}
      - method: lean
        bonus_scale: tuned
        env: [Simplex, CombinationLock, HardToLearn]
      - {method: note, bonus_scale: tuned, check_every: 1000}
      - method: note
        bonus_scale: tuned
        rule: [geometric, doubling]
      columns: [row, regret, updates]
      across: env
      figures: [tradeoff]

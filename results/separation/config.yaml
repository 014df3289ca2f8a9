# Resolved by privlsvi (d0a38fce01f4)
method: note
episodes: 10000000
privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 2.0, max_updates: null, add_noise: true, release: targets, ridge: shift,
  diagonal: false, joint_sensitivity: false, trust: central}
agent: {bonus_scale: 0.0, centre: true, pool_steps: false, planner: lsvi, bonus: textbook}
engine: leap
seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
sweep:
  cases:
  - env: {id: CombinationLock, horizon: 2, actions: 3, decoy: 0.1, instance_seed: per_seed}
    switching: {rule: rayleigh, alpha: 2.0, check_every: 1000}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005]
  - env: {id: CombinationLock, horizon: 2, actions: 3, decoy: 0.1, instance_seed: per_seed}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1000}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005]
  - env: {id: CombinationLock, horizon: 2, actions: 3, decoy: 0.1, instance_seed: per_seed}
    switching: {rule: determinant, alpha: 4.0, check_every: 1000}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005]
  - env: {id: CombinationLock, horizon: 2, actions: 3, decoy: 0.1, instance_seed: per_seed}
    switching: {rule: determinant, alpha: 16.0, check_every: 1000}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005]
  - env: {id: CombinationLock, horizon: 2, actions: 3, decoy: 0.1, instance_seed: per_seed}
    switching: {rule: geometric, start: 10, count: 10}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005]
  - env: {id: CombinationLock, horizon: 2, actions: 3, decoy: 0.1, instance_seed: per_seed}
    switching: {rule: geometric, start: 10, count: 20}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005]
  - env: {id: CombinationLock, horizon: 2, actions: 3, decoy: 0.1, instance_seed: per_seed}
    switching: {rule: geometric, start: 10, count: 40}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005]
  - env: {id: CombinationLock, horizon: 2, actions: 3, decoy: 0.1, instance_seed: per_seed}
    switching: {rule: geometric, start: 10, count: 80}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005]
  - env: {id: CombinationLock, horizon: 2, actions: 3, decoy: 0.1, instance_seed: per_seed}
    switching: {rule: batches, count: 10}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005]
  - env: {id: CombinationLock, horizon: 2, actions: 3, decoy: 0.1, instance_seed: per_seed}
    switching: {rule: batches, count: 100}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005]
  - env: {id: CombinationLock, horizon: 2, actions: 3, decoy: 0.1, instance_seed: per_seed}
    switching: {rule: doubling}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005]
  - env: {id: CombinationLock, horizon: 4, actions: 3, decoy: 0.1, instance_seed: per_seed}
    switching: {rule: rayleigh, alpha: 2.0, check_every: 1000}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005]
  - env: {id: CombinationLock, horizon: 4, actions: 3, decoy: 0.1, instance_seed: per_seed}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1000}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005]
  - env: {id: CombinationLock, horizon: 4, actions: 3, decoy: 0.1, instance_seed: per_seed}
    switching: {rule: determinant, alpha: 4.0, check_every: 1000}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005]
  - env: {id: CombinationLock, horizon: 4, actions: 3, decoy: 0.1, instance_seed: per_seed}
    switching: {rule: determinant, alpha: 16.0, check_every: 1000}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005]
  - env: {id: CombinationLock, horizon: 4, actions: 3, decoy: 0.1, instance_seed: per_seed}
    switching: {rule: geometric, start: 10, count: 10}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005]
  - env: {id: CombinationLock, horizon: 4, actions: 3, decoy: 0.1, instance_seed: per_seed}
    switching: {rule: geometric, start: 10, count: 20}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005]
  - env: {id: CombinationLock, horizon: 4, actions: 3, decoy: 0.1, instance_seed: per_seed}
    switching: {rule: geometric, start: 10, count: 40}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005]
  - env: {id: CombinationLock, horizon: 4, actions: 3, decoy: 0.1, instance_seed: per_seed}
    switching: {rule: geometric, start: 10, count: 80}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005]
  - env: {id: CombinationLock, horizon: 4, actions: 3, decoy: 0.1, instance_seed: per_seed}
    switching: {rule: batches, count: 10}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005]
  - env: {id: CombinationLock, horizon: 4, actions: 3, decoy: 0.1, instance_seed: per_seed}
    switching: {rule: batches, count: 100}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005]
  - env: {id: CombinationLock, horizon: 4, actions: 3, decoy: 0.1, instance_seed: per_seed}
    switching: {rule: doubling}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005]
  - env: {id: CombinationLock, horizon: 8, actions: 3, decoy: 0.1, instance_seed: per_seed}
    switching: {rule: rayleigh, alpha: 2.0, check_every: 1000}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005]
  - env: {id: CombinationLock, horizon: 8, actions: 3, decoy: 0.1, instance_seed: per_seed}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1000}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005]
  - env: {id: CombinationLock, horizon: 8, actions: 3, decoy: 0.1, instance_seed: per_seed}
    switching: {rule: determinant, alpha: 4.0, check_every: 1000}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005]
  - env: {id: CombinationLock, horizon: 8, actions: 3, decoy: 0.1, instance_seed: per_seed}
    switching: {rule: determinant, alpha: 16.0, check_every: 1000}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005]
  - env: {id: CombinationLock, horizon: 8, actions: 3, decoy: 0.1, instance_seed: per_seed}
    switching: {rule: geometric, start: 10, count: 10}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005]
  - env: {id: CombinationLock, horizon: 8, actions: 3, decoy: 0.1, instance_seed: per_seed}
    switching: {rule: geometric, start: 10, count: 20}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005]
  - env: {id: CombinationLock, horizon: 8, actions: 3, decoy: 0.1, instance_seed: per_seed}
    switching: {rule: geometric, start: 10, count: 40}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005]
  - env: {id: CombinationLock, horizon: 8, actions: 3, decoy: 0.1, instance_seed: per_seed}
    switching: {rule: geometric, start: 10, count: 80}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005]
  - env: {id: CombinationLock, horizon: 8, actions: 3, decoy: 0.1, instance_seed: per_seed}
    switching: {rule: batches, count: 10}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005]
  - env: {id: CombinationLock, horizon: 8, actions: 3, decoy: 0.1, instance_seed: per_seed}
    switching: {rule: batches, count: 100}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005]
  - env: {id: CombinationLock, horizon: 8, actions: 3, decoy: 0.1, instance_seed: per_seed}
    switching: {rule: doubling}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005]
  - env: {id: CombinationLock, horizon: 16, actions: 3, decoy: 0.1, instance_seed: per_seed}
    switching: {rule: rayleigh, alpha: 2.0, check_every: 1000}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005]
  - env: {id: CombinationLock, horizon: 16, actions: 3, decoy: 0.1, instance_seed: per_seed}
    switching: {rule: rayleigh, alpha: 4.0, check_every: 1000}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005]
  - env: {id: CombinationLock, horizon: 16, actions: 3, decoy: 0.1, instance_seed: per_seed}
    switching: {rule: determinant, alpha: 4.0, check_every: 1000}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005]
  - env: {id: CombinationLock, horizon: 16, actions: 3, decoy: 0.1, instance_seed: per_seed}
    switching: {rule: determinant, alpha: 16.0, check_every: 1000}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005]
  - env: {id: CombinationLock, horizon: 16, actions: 3, decoy: 0.1, instance_seed: per_seed}
    switching: {rule: geometric, start: 10, count: 10}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005]
  - env: {id: CombinationLock, horizon: 16, actions: 3, decoy: 0.1, instance_seed: per_seed}
    switching: {rule: geometric, start: 10, count: 20}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005]
  - env: {id: CombinationLock, horizon: 16, actions: 3, decoy: 0.1, instance_seed: per_seed}
    switching: {rule: geometric, start: 10, count: 40}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005]
  - env: {id: CombinationLock, horizon: 16, actions: 3, decoy: 0.1, instance_seed: per_seed}
    switching: {rule: geometric, start: 10, count: 80}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      switching.start: [10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005]
  - env: {id: CombinationLock, horizon: 16, actions: 3, decoy: 0.1, instance_seed: per_seed}
    switching: {rule: batches, count: 10}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005]
  - env: {id: CombinationLock, horizon: 16, actions: 3, decoy: 0.1, instance_seed: per_seed}
    switching: {rule: batches, count: 100}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005]
  - env: {id: CombinationLock, horizon: 16, actions: 3, decoy: 0.1, instance_seed: per_seed}
    switching: {rule: doubling}
    tune:
      agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
      seeds: [1000000, 1000001, 1000002, 1000003, 1000004, 1000005]
report:
  baseline: {rule: rayleigh, alpha: 4}
  figures: [tradeoff]

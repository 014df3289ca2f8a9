# Where adaptive switching pays: in a lock, a direction is reached only once the one before is learnt.
# Every row's bonus is tuned, and a geometric schedule's start as well.
env: {id: CombinationLock, instance_seed: per_seed}
episodes: 1e7
seeds: 10
privacy: {epsilon: 1}
tune:
  agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]
  switching.start: [10, 30, 100, 300, 1000, 3000, 1e4, 3e4, 1e5, 3e5]
  seeds: 6
sweep:
  env.horizon: [2, 4, 8, 16]
  switching:
    - {rule: rayleigh, alpha: 2, check_every: 1000}
    - {rule: rayleigh, alpha: 4, check_every: 1000}
    - {rule: determinant, alpha: 4, check_every: 1000}
    - {rule: determinant, alpha: 16, check_every: 1000}
    - {rule: geometric, count: 10}
    - {rule: geometric, count: 20}
    - {rule: geometric, count: 40}
    - {rule: geometric, count: 80}
    - {rule: batches, count: 10}
    - {rule: batches, count: 100}
    - doubling
report:
  baseline: {rule: rayleigh, alpha: 4}
  figures: [tradeoff]

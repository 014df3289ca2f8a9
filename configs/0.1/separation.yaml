# Where adaptive switching pays: in a lock, a direction is reached only once the one before is learnt.
env: CombinationLock
episodes: 1e7
seeds: 10
privacy: {epsilon: 1}
tune: {agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1], seeds: 3}
sweep:
  env.horizon: [2, 4, 8, 16]
  switching:
    - {rule: rayleigh, alpha: 2, check_every: 1000}
    - {rule: rayleigh, alpha: 4, check_every: 1000}
    - {rule: determinant, alpha: 4, check_every: 1000}
    - {rule: determinant, alpha: 16, check_every: 1000}
    - {rule: batches, count: 10}
    - {rule: batches, count: 100}
    - doubling

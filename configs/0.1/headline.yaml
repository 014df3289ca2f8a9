# Regret versus updates: every rule, on four environments, at three levels of privacy.
# With noise, both adaptive rules are tested every 1000 episodes: at every episode, the determinant and
# the small alphas would take minutes a run. The note's rule (rayleigh, alpha 4, check_every 1) is always in.
episodes: 1e7
seeds: 10
tune: {agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1], seeds: 4}
sweep:
  env: [RiverSwim, Simplex, CombinationLock, HardToLearn]
  cases:
    - {privacy.epsilon: 1, switching: {rule: rayleigh, alpha: 1.5, check_every: 1000}}
    - {privacy.epsilon: 1, switching: {rule: rayleigh, alpha: 2, check_every: 1000}}
    - {privacy.epsilon: 1, switching: {rule: rayleigh, alpha: 4, check_every: 1000}}
    - {privacy.epsilon: 1, switching: {rule: rayleigh, alpha: 16, check_every: 1000}}
    - {privacy.epsilon: 1, switching: {rule: determinant, alpha: 2, check_every: 1000}}
    - {privacy.epsilon: 1, switching: {rule: determinant, alpha: 4, check_every: 1000}}
    - {privacy.epsilon: 1, switching: {rule: determinant, alpha: 16, check_every: 1000}}
    - {privacy.epsilon: 1, switching: {rule: determinant, alpha: 256, check_every: 1000}}
    - {privacy.epsilon: 1, switching: {rule: rayleigh, alpha: 4, check_every: 1}}
    - {privacy.epsilon: 1, switching: {rule: batches, count: 5}}
    - {privacy.epsilon: 1, switching: {rule: batches, count: 30}}
    - {privacy.epsilon: 1, switching: {rule: batches, count: 200}}
    - {privacy.epsilon: 1, switching: doubling}
    - {privacy.epsilon: 10, switching: {rule: rayleigh, alpha: 1.5, check_every: 1000}}
    - {privacy.epsilon: 10, switching: {rule: rayleigh, alpha: 2, check_every: 1000}}
    - {privacy.epsilon: 10, switching: {rule: rayleigh, alpha: 4, check_every: 1000}}
    - {privacy.epsilon: 10, switching: {rule: rayleigh, alpha: 16, check_every: 1000}}
    - {privacy.epsilon: 10, switching: {rule: determinant, alpha: 2, check_every: 1000}}
    - {privacy.epsilon: 10, switching: {rule: determinant, alpha: 4, check_every: 1000}}
    - {privacy.epsilon: 10, switching: {rule: determinant, alpha: 16, check_every: 1000}}
    - {privacy.epsilon: 10, switching: {rule: determinant, alpha: 256, check_every: 1000}}
    - {privacy.epsilon: 10, switching: {rule: rayleigh, alpha: 4, check_every: 1}}
    - {privacy.epsilon: 10, switching: {rule: batches, count: 5}}
    - {privacy.epsilon: 10, switching: {rule: batches, count: 30}}
    - {privacy.epsilon: 10, switching: {rule: batches, count: 200}}
    - {privacy.epsilon: 10, switching: doubling}
    - {privacy.epsilon: inf, switching: {rule: rayleigh, alpha: 1.5, check_every: 1}}
    - {privacy.epsilon: inf, switching: {rule: rayleigh, alpha: 2, check_every: 1}}
    - {privacy.epsilon: inf, switching: {rule: rayleigh, alpha: 4, check_every: 1}}
    - {privacy.epsilon: inf, switching: {rule: rayleigh, alpha: 16, check_every: 1}}
    - {privacy.epsilon: inf, switching: {rule: determinant, alpha: 2, check_every: 1}}
    - {privacy.epsilon: inf, switching: {rule: determinant, alpha: 4, check_every: 1}}
    - {privacy.epsilon: inf, switching: {rule: determinant, alpha: 16, check_every: 1}}
    - {privacy.epsilon: inf, switching: {rule: determinant, alpha: 256, check_every: 1}}
    - {privacy.epsilon: inf, switching: {rule: batches, count: 5}}
    - {privacy.epsilon: inf, switching: {rule: batches, count: 30}}
    - {privacy.epsilon: inf, switching: {rule: batches, count: 200}}
    - {privacy.epsilon: inf, switching: doubling}

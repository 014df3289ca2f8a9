# Regret and updates over five decades of K, at the tuned bonus, at the textbook one, and under the lean method.
env: RiverSwim
seeds: 10
switching: {rule: rayleigh, alpha: 4}
tune: {agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1], seeds: 3}
sweep:
  cases:
    - {privacy.epsilon: 1}
    - {privacy.epsilon: 1, agent.bonus_scale: 1, tune: false}
    # Without noise, a small bonus leaves an occasional seed stuck, which few tuning seeds would miss.
    - {privacy.epsilon: inf, tune.seeds: 10}
    - {privacy.epsilon: inf, agent.bonus_scale: 1, tune: false}
    - {privacy.epsilon: 1, method: lean, tune: false}
    - {privacy.epsilon: inf, method: lean, tune: false}
  episodes: [1e4, 1e5, 1e6, 1e7, 1e8, 1e9]
report:
  figures: [scaling]

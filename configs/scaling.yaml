# Regret and updates against K, under note with a tuned bonus and with the textbook one, and under soft.
method: note
env: RiverSwim
seeds: 10
switching: {rule: rayleigh, alpha: 4}
tune: {agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1], seeds: 3}
sweep:
  cases:
    - {privacy.epsilon: 1}
    - {privacy.epsilon: 1, agent.bonus_scale: 1, tune: false}
    - {privacy.epsilon: 1, method: soft, tune: false}
    - {privacy.epsilon: inf, method: soft, tune: false}
  episodes: [1e4, 1e5, 1e6, 1e7, 1e8, 1e9]
report:
  figures: [scaling]

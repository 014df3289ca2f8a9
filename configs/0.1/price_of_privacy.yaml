# Regret against epsilon. The control keeps each epsilon's lambda but adds no noise, and is not private.
env: {id: RiverSwim, states: 4, horizon: 10}
episodes: 1e8
seeds: 10
switching: {rule: rayleigh, alpha: 4}
tune: {agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1], seeds: 3}
sweep:
  privacy.add_noise: [true, false]
  privacy.epsilon: [0.1, 0.3, 1, 3, 10, inf]

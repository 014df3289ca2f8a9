# Rayleigh beside determinant, with and without privacy. About a minute on two cores.
env: {id: RiverSwim, states: 4, horizon: 10}
episodes: 1e6
seeds: 10
privacy: {epsilon: 1, delta: 1e-5}
switching: {rule: rayleigh, alpha: 4}
agent: {bonus_scale: 0.03}
sweep:
  privacy.epsilon: [1, inf]
  switching.rule: [rayleigh, determinant]

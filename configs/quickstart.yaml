# The default method beside the note's, with and without privacy, untuned. Under a minute on two cores.
env: {id: RiverSwim, states: 4, horizon: 10}
episodes: 1e6
seeds: 10
privacy: {epsilon: 1, delta: 1e-5}
switching: {rule: rayleigh, alpha: 4}
sweep:
  privacy.epsilon: [1, inf]
  method: [note, soft]
report:
  baseline: {method: note}

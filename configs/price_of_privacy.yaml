# Regret against epsilon, untuned. The control keeps each epsilon's lambda but adds no noise, and is not private.
env: {id: RiverSwim, states: 4, horizon: 10}
episodes: 1e8
seeds: 10
sweep:
  method: [note, soft]
  privacy.add_noise: [true, false]
  privacy.epsilon: [0.1, 0.3, 1, 3, 10, inf]
report:
  baseline: {method: note}
  figures: [epsilon]
  views:
    control:
      rows: {add_noise: false}
      baseline: {add_noise: true}
      columns: [epsilon, ratio]
      across: method
      figures: []
    cost:
      rows: {add_noise: true, epsilon: [0.1, 0.3, 1, 3, 10]}
      baseline: {epsilon: inf}
      columns: [epsilon, ratio]
      across: method
      figures: []

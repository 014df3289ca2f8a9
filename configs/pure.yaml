# The field's usual experiment: joint against local privacy on RiverSwim, at delta = 0 and at 1e-5. Nothing is tuned.
env: {id: RiverSwim, horizon: 20}
episodes: 1e10
seeds: 10
sweep:
  cases:
    - sweep: {privacy.trust: [central, local], privacy.epsilon: [0.1, 1, 10], privacy.delta: [0, 1e-5]}
    - {privacy.epsilon: inf}
report:
  baseline: {delta: 1e-5}
  columns: [trust, epsilon, delta, regret, ratio, updates, final_gap, marks]
  panels: epsilon
  y_scale: log
  figures: [regret]
  views:
    price:
      rows: {trust: central, epsilon: [0.1, 1, 10]}
      baseline: {epsilon: inf}
      columns: [epsilon, ratio]
      across: delta
      figures: []

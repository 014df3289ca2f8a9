# What it costs to declare far more episodes than will come: compare the two curves of a task where both reach.
privacy: {epsilon: 1}
sweep:
  cases:
    - {label: RiverSwim, env: RiverSwim, seeds: 20}
    - {label: Taxi, env: {id: Gymnasium, name: Taxi-v4, horizon: 20}, seeds: 10}
  episodes: [1e8, 1e12]
report:
  columns: [{label: task}, episodes, lambda, regret, updates, releases]
  panels: label
  figures: [regret]

# Equal and focused weights, and the manual's variance weights, on three tasks whose steps are pooled.
method: frugal
episodes: 1e7
seeds: 5
privacy: {epsilon: 1}
sweep:
  cases:
    - {label: RiverSwim, env: RiverSwim}
    - {label: FrozenLake, env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20}}
    - {label: CliffWalking, env: {id: Gymnasium, name: CliffWalking-v1, horizon: 20}}
  cases_weights:
    - {privacy.weights: equal}
    - {privacy.weights: focused}
    - {privacy.weights: "variance.py:InverseVariance"}
report:
  baseline: {weights: equal}
  columns: [{label: task}, weights, regret, ratio, updates]
  figures: []

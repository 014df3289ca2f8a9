# Equal, early and focused weights, and the manual's variance weights, on two tasks whose steps are pooled.
episodes: 3e6
seeds: 10
privacy: {epsilon: 1}
anchors:
  all: &all {privacy.weights: [equal, early, focused, "variance.py:InverseVariance"]}
sweep:
  cases:
    - {label: RiverSwim, env: RiverSwim, sweep: *all}
    - {label: FrozenLake, env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20}, sweep: *all}
report:
  baseline: {weights: equal}
  columns: [{label: task}, weights, regret, ratio, updates]
  figures: []

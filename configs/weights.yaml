# Equal and focused weights, and the manual's variance weights, on three tasks whose steps are pooled.
method: frugal
episodes: 1e7
seeds: 5
privacy: {epsilon: 1}
anchors:
  all: &all {privacy.weights: [equal, focused, "variance.py:InverseVariance"]}
sweep:
  cases:
    - {label: RiverSwim, env: RiverSwim, sweep: *all}
    - {label: FrozenLake, env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20}, sweep: *all}
    # The example solves dense systems, and takes five minutes a run on this task's 192 features.
    - {label: CliffWalking, env: {id: Gymnasium, name: CliffWalking-v1, horizon: 20}, sweep: {privacy.weights: [equal, focused]}}
report:
  baseline: {weights: equal}
  columns: [{label: task}, weights, regret, ratio, updates]
  figures: []

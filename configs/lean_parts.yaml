# What each part of the lean method buys: the whole, and then one key changed at a time. Nothing is tuned.
method: lean
episodes: 1e7
seeds: 20
privacy: {epsilon: 1}
anchors:
  all: &all {env: [RiverSwim, Simplex, CombinationLock, HardToLearn]}
  one_hot: &one_hot {env: [RiverSwim, CombinationLock]}
sweep:
  env.instance_seed: [per_seed]
  cases:
    - {label: lean, sweep: *all}
    - {label: "pool_steps: false", agent.pool_steps: false, env: RiverSwim}
    - {label: "release: targets", privacy.release: targets, sweep: *all}
    - {label: "ridge: shift", privacy.ridge: shift, sweep: *all}
    - {label: "diagonal: false", privacy.diagonal: false, sweep: *one_hot}
    - {label: "check_every: 1", switching.check_every: 1, sweep: *all}
    - {label: "bonus: textbook", agent.bonus: textbook, sweep: *all}
    - {label: "mechanism: tree", privacy.mechanism: tree, sweep: *all}
    - {label: "method: note", method: note, sweep: *all}
    - {label: "planner: ucbvi", agent.planner: ucbvi, sweep: *one_hot}
    - {label: "joint_sensitivity: true", privacy.joint_sensitivity: true, sweep: *all}
    - {label: "gram_share: 0.7", privacy.gram_share: 0.7, sweep: *all}
    - {label: "alpha: 2", switching.alpha: 2, sweep: *all}
report:
  baseline: {label: lean}
  columns: [{label: change}, ratio]
  across: env
  figures: []

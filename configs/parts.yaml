# What each part of frugal buys: the whole, and then one key changed at a time. Nothing is tuned.
method: frugal
episodes: 1e7
seeds: 20
privacy: {epsilon: 1}
anchors:
  all: &all {env: [RiverSwim, Simplex, CombinationLock, HardToLearn, DeepSea]}
  one_hot: &one_hot {env: [RiverSwim, CombinationLock, DeepSea]}
  digits: &digits {env: Digits, episodes: 1e6, seeds: 5}
sweep:
  env.instance_seed: [per_seed]
  cases:
    - {label: frugal, sweep: *all}
    - {label: frugal, <<: *digits}
    # Parts that frugal adds to lean.
    - {label: "iterations: 1", agent.iterations: 1, sweep: *all}
    - {label: "bonus: optimistic", agent.bonus: optimistic, sweep: *all}
    - {label: "planner: lsvi", agent.planner: lsvi, sweep: *one_hot}
    - {label: "blocks: false", privacy.blocks: false, <<: *digits}
    - {label: "method: lean", method: lean, sweep: *all}
    - {label: "method: lean", method: lean, <<: *digits}
    # Parts that lean adds to the note's method.
    - {label: "pool_steps: false", agent.pool_steps: false, env: RiverSwim}
    - {label: "release: targets", privacy.release: targets, sweep: *all}
    - {label: "ridge: shift", privacy.ridge: shift, sweep: *all}
    - {label: "diagonal: false", privacy.diagonal: false, sweep: *one_hot}
    - {label: "check_every: 1", switching.check_every: 1, sweep: *all}
    - {label: "method: note", method: note, sweep: *all}
    # Choices that frugal does not make here.
    - {label: "mechanism: tree", privacy.mechanism: tree, sweep: *all}
    - {label: "weights: focused", privacy.weights: focused, env: RiverSwim, seeds: 5}
    - {label: "joint_sensitivity: true", privacy.joint_sensitivity: true, sweep: *all}
    - {label: "gram_share: 0.7", privacy.gram_share: 0.7, sweep: *all}
    - {label: "max_releases: 256", privacy.max_releases: 256, sweep: *all}
    - {label: "alpha: 2", switching.alpha: 2, sweep: *all}
report:
  baseline: {label: frugal}
  columns: [{label: change}, ratio]
  across: env
  figures: []
  views:
    methods:
      rows: {label: [frugal, "method: lean", "method: note"]}
      columns: [method, regret]
      across: env
      figures: []

# What each part of soft buys: the whole, and then one key changed at a time. Nothing is tuned.
method: soft
episodes: 1e7
seeds: 20
privacy: {epsilon: 1}
anchors:
  all: &all {env: [RiverSwim, Simplex, CombinationLock, HardToLearn, DeepSea]}
  one_hot: &one_hot {env: [RiverSwim, CombinationLock, DeepSea]}
  digits: &digits {env: Digits, episodes: 1e6, seeds: 10}
  rare: &rare {cases: [{env: LongShot, seeds: 100}, {env: "dense_table.py:DenseTable", episodes: 1e8}]}
sweep:
  env.instance_seed: [per_seed]
  cases:
    - {label: soft, sweep: *all}
    - {label: soft, <<: *digits}
    - {label: soft, sweep: *rare}
    - {label: "temperature: 0", agent.temperature: 0, sweep: *all}
    - {label: "temperature: 0", agent.temperature: 0, <<: *digits}
    - {label: "transitions: cutoff", agent.transitions: cutoff, sweep: *one_hot}
    - {label: "transitions: cutoff", agent.transitions: cutoff, sweep: *rare}
    - {label: "iterations: 1", agent.iterations: 1, sweep: *all}
    - {label: "bonus: optimistic", agent.bonus: optimistic, sweep: *all}
    - {label: "planner: lsvi", agent.planner: lsvi, sweep: *one_hot}
    - {label: "blocks: false", privacy.blocks: false, <<: *digits}
    - {label: "pool_steps: false", agent.pool_steps: false, env: RiverSwim}
    - {label: "release: targets", privacy.release: targets, sweep: *all}
    - {label: "ridge: shift", privacy.ridge: shift, sweep: *all}
    - {label: "diagonal: false", privacy.diagonal: false, sweep: *one_hot}
    - {label: "check_every: 1", switching.check_every: 1, sweep: *all}
    - {label: "joint_sensitivity: false", privacy.joint_sensitivity: false, sweep: {env: [Simplex, CombinationLock, HardToLearn, DeepSea]}}
    - {label: "weights: equal", privacy.weights: equal, env: RiverSwim}
    # Choices that soft does not make here.
    - {label: "mechanism: tree", privacy.mechanism: tree, sweep: *all}
    - {label: "rule: widening", switching.rule: "examples/widening_rule.py:Widening", sweep: *all}
    - {label: "max_releases: 256", privacy.max_releases: 256, sweep: *all}
report:
  baseline: {label: soft}
  columns: [{label: change}, ratio]
  across: env
  figures: []
  views:
    temperature:
      rows: {label: [soft, "temperature: 0"], env: [RiverSwim, Simplex, CombinationLock, HardToLearn, DeepSea, Digits]}
      columns: [env, {label: change}, plays, regret, ratio, updates]
      figures: []
    widening:
      rows: {label: [soft, "rule: widening"], env: [RiverSwim, Simplex, CombinationLock, HardToLearn, DeepSea]}
      columns: [env, {label: change}, regret, ratio, updates]
      figures: []
    projection:
      rows: {env: [LongShot, "dense_table.py:DenseTable"]}
      columns: [env, {label: change}, regret, ratio, worst_seed, updates]
      figures: []

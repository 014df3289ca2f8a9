# Regret versus updates on four environments. Under frugal, every rule has the same planner, bonus and weights.
# The geometric schedule's start is tuned, and so is the bonus of the note's method and of the published baselines.
episodes: 1e7
seeds: 20
privacy: {epsilon: 1}
tune: {switching.start: [10, 30, 100, 300, 1000, 3000, 1e4, 3e4, 1e5, 3e5], seeds: 4}
anchors:
  scales: &scales [0, 0.003, 0.01, 0.03, 0.1, 0.3, 1]
sweep:
  env: [RiverSwim, Simplex, CombinationLock, HardToLearn]
  env.instance_seed: [per_seed]
  cases:
    - {method: frugal, switching.rule: rayleigh, sweep: {switching.alpha: [1.5, 2, 4, 16]}}
    - {method: frugal, switching.rule: determinant, sweep: {switching.alpha: [2, 4, 16, 256]}}
    - {method: frugal, switching.rule: geometric, sweep: {switching.count: [6, 12, 25, 50]}}
    - {method: frugal, switching.rule: doubling}
    - {method: note, tune.agent.bonus_scale: *scales}
    - {method: luyo, tune.agent.bonus_scale: *scales}
    # A noisy determinant at every episode would take minutes a run, and have more noise.
    - {method: ngo, switching.check_every: 1000, tune.agent.bonus_scale: *scales}
report:
  baseline: {method: frugal, rule: rayleigh, alpha: 4}
  columns: [env, method, rule, alpha, count, regret, ratio, updates, marks]
  figures: []
  views:
    readme:
      rows: [{method: frugal, alpha: 4}, {method: frugal, count: 25}, {method: [note, luyo, ngo]}]
      columns: [method, rule, regret, updates]
      across: env
      figures: []
    rules:
      rows: {method: frugal}
      columns: [rule, alpha, count, ratio, updates]
      across: env
      figures: [tradeoff]

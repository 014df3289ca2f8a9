# Regret versus updates: every rule under both methods, and the published baselines, on four environments.
# Each appears with its default bonus and with a tuned one. A geometric schedule's start is always tuned.
# Under the note's method the adaptive rules test every 1000 episodes: at every episode the determinant and the
# small alphas would take minutes a run, and have more noise. The note's own rule (check_every 1) is in too.
episodes: 1e7
seeds: 20
privacy: {epsilon: 1}
tune: {switching.start: [10, 30, 100, 300, 1000, 3000, 1e4, 3e4, 1e5, 3e5], seeds: 4}
anchors:
  textbook: &textbook [{}, {tune.agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1]}]
  wider: &wider [{}, {tune.agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1, 0.3, 1]}]
  optimistic: &optimistic [{}, {tune.agent.bonus_scale: [0, 0.1, 0.3, 1, 3]}]
  rules: &rules
    - {switching.rule: rayleigh, sweep: {switching.alpha: [1.5, 2, 4, 16]}}
    - {switching.rule: determinant, sweep: {switching.alpha: [2, 4, 16, 256]}}
    - {switching.rule: geometric, sweep: {switching.count: [6, 12, 25, 50]}}
    - {switching.rule: doubling}
  not_stationary: &not_stationary [Simplex, CombinationLock, HardToLearn]
sweep:
  env: [RiverSwim, Simplex, CombinationLock, HardToLearn]
  env.instance_seed: [per_seed]
  cases:
    - {method: lean, sweep: {cases_bonus: *optimistic, cases_rule: *rules}}
    # Only RiverSwim is stationary, so elsewhere these are the rows above.
    - {method: lean, agent.pool_steps: false, sweep: {cases_bonus: *optimistic, cases_rule: *rules}}
    - {method: note, switching.check_every: 1000, sweep: {cases_bonus: *textbook, cases_rule: *rules}}
    - {method: note, sweep: {cases_bonus: *textbook}}
    - {method: luyo, sweep: {cases_bonus: *wider}}
    - {method: ngo, switching.check_every: 1000, sweep: {cases_bonus: *wider}}
report:
  baseline: {method: lean, rule: rayleigh, alpha: 4}
  figures: []
  views:
    readme:
      rows:
        - {method: lean, bonus_scale: 1, alpha: 4, pool_steps: true}
        - {method: lean, bonus_scale: 1, alpha: 4, env: *not_stationary}
        - {method: lean, bonus_scale: 1, count: 25, pool_steps: true}
        - {method: lean, bonus_scale: 1, count: 25, env: *not_stationary}
        - {method: note, check_every: 1, rule: rayleigh}
        - {method: [luyo, ngo], bonus_scale: tuned}
      columns: [{row: method and rule}, regret, updates]
      across: env
      figures: []
    note:
      rows: {method: [note, luyo, ngo]}
      baseline: {method: note, rule: rayleigh, alpha: 4, check_every: 1000}
      columns: [row, ratio, updates]
      across: env
      figures: []
    untuned:
      rows:
        - {method: lean, bonus_scale: 1, pool_steps: true}
        - {method: lean, bonus_scale: 1, env: *not_stationary}
        - {method: note, bonus_scale: 0.03, check_every: 1000}
        - {method: note, bonus_scale: 0.03, rule: [geometric, doubling]}
      columns: [row, regret, updates]
      across: env
      figures: [tradeoff]
    tuned:
      rows:
        - {method: lean, bonus_scale: tuned, pool_steps: true}
        - {method: lean, bonus_scale: tuned, env: *not_stationary}
        - {method: note, bonus_scale: tuned, check_every: 1000}
        - {method: note, bonus_scale: tuned, rule: [geometric, doubling]}
      columns: [row, regret, updates]
      across: env
      figures: [tradeoff]

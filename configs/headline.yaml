# Regret versus updates on four environments. Under soft, every rule has the same planner, bonus and randomised policy.
# The geometric schedule's start is tuned, and so are the gradient's rate and the bonus of note, luyo and ngo.
# luyo and ngo approximate published algorithms, from their abstracts.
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
    - {method: soft, switching.rule: rayleigh, sweep: {switching.alpha: [1.5, 2, 4, 16]}}
    - {method: soft, switching.rule: determinant, sweep: {switching.alpha: [2, 4, 16, 256]}}
    # A schedule's regret has a heavy tail, so a few seeds often choose a poor start.
    - {method: soft, switching.rule: geometric, tune.seeds: 100, sweep: {switching.count: [6, 12, 25, 50]}}
    - {method: soft, agent.temperature: 0}
    - {method: note, tune.agent.bonus_scale: *scales}
    - {method: luyo, tune.agent.bonus_scale: *scales}
    # A noisy determinant at every episode would take minutes a run, and have more noise.
    - {method: ngo, switching.check_every: 1000, tune.agent.bonus_scale: *scales}
    # The gradient must play every episode, so it meets soft at a smaller K.
    - {method: soft, episodes: 2e5}
    - {method: gradient, episodes: 2e5, tune.agent.rate: [0.3, 1, 3, 10, 30, 100, 300]}
report:
  baseline: {method: soft, rule: rayleigh, alpha: 4, temperature: 0.5}
  columns: [env, episodes, method, planner, plays, rule, alpha, count, regret, ratio, updates, marks]
  figures: []
  views:
    readme:
      rows:
        - {method: soft, alpha: 4, episodes: 1e7}
        - {method: soft, count: 25}
        - {method: [note, luyo, ngo]}
      columns: [method, rule, temperature, regret, updates]
      across: env
      figures: []
    rules:
      rows: {method: soft, temperature: 0.5, episodes: 1e7}
      columns: [rule, alpha, count, ratio, updates]
      across: env
      figures: [tradeoff]
    gradient:
      rows: {episodes: 2e5}
      columns: [env, method, rate, regret, ratio, updates, final_gap, marks]
      figures: []

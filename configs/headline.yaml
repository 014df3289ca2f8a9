# Regret versus updates on four environments. Under soft, every rule has the same planner, bonus and randomised policy,
# the same conditioning and the same savings of noise. The geometric schedule's start is tuned, and so are the
# gradient's rate and the bonus of note, luyo and ngo. Those three get conditioned features too, and a choice of them
# on HardToLearn, where the map can cost them regret. They release fresh targets, to which the savings on
# statistics do not apply. luyo and ngo approximate published algorithms, from their abstracts.
episodes: 1e7
seeds: 20
privacy: {epsilon: 1}
tune: {switching.start: [100, 300, 1000, 3000, 1e4, 3e4, 1e5, 3e5], seeds: 4}
anchors:
  all: &all {env: [RiverSwim, Simplex, CombinationLock, HardToLearn]}
  rival: &rival
    tune.agent.bonus_scale: [0, 0.003, 0.01, 0.03, 0.1, 0.3, 1]
    sweep:
      cases:
        - {agent.condition: true, sweep: {env: [RiverSwim, Simplex, CombinationLock]}}
        - {env: HardToLearn, tune.agent.condition: [true, false]}
  # A schedule's regret has a heavy tail, so a few seeds often choose a poor start.
  schedule: &schedule {method: soft, switching.rule: geometric, tune.seeds: 100}
  # On the lock and HardToLearn, its regret turns sharply between the starts 1e4 and 1e5.
  finer: &finer {tune.switching.start: [100, 300, 1000, 3000, 1e4, 3e4, 5e4, 1e5, 3e5]}
sweep:
  env.instance_seed: [per_seed]
  cases:
    - {method: soft, switching.rule: rayleigh, sweep: {<<: *all, switching.alpha: [1.5, 2, 4, 16]}}
    - {method: soft, switching.rule: determinant, sweep: {<<: *all, switching.alpha: [2, 4, 16, 256]}}
    # The second count is the mean number of updates that Rayleigh makes at alpha = 4, rounded up.
    - {<<: *schedule, env: RiverSwim, sweep: {switching.count: [4, 8, 16, 32]}}
    - {<<: *schedule, env: Simplex, sweep: {switching.count: [4, 7, 14, 28]}}
    - {<<: [*schedule, *finer], env: CombinationLock, sweep: {switching.count: [6, 12, 24, 48]}}
    - {<<: [*schedule, *finer], env: HardToLearn, sweep: {switching.count: [8, 16, 32, 64]}}
    - {method: soft, agent.temperature: 0, sweep: *all}
    - {method: soft, privacy.delta: 0, sweep: *all}
    - {method: soft, privacy.epsilon: inf, sweep: *all}
    - {<<: *rival, method: note}
    - {<<: *rival, method: luyo}
    # A noisy determinant at every episode would take minutes a run, and have more noise.
    - {<<: *rival, method: ngo, switching.check_every: 1000}
    # The gradient must play every episode, so it meets soft at a smaller K.
    - {method: soft, episodes: 2e5, sweep: *all}
    - {method: gradient, episodes: 2e5, tune.agent.rate: [0.3, 1, 3, 10, 30, 100, 300], sweep: *all}
report:
  baseline: {method: soft, rule: rayleigh, alpha: 4, temperature: 0.5, epsilon: 1, delta: 1e-5}
  columns: [env, episodes, epsilon, delta, method, planner, plays, rule, alpha, count, regret, ratio, updates, marks]
  figures: []
  views:
    readme:
      rows:
        - {method: soft, rule: rayleigh, alpha: 4, temperature: 0.5, episodes: 1e7, epsilon: 1, delta: 1e-5}
        - {env: RiverSwim, count: 8}
        - {env: Simplex, count: 7}
        - {env: CombinationLock, count: 12}
        - {env: HardToLearn, count: 16}
      columns: [{env: task}, regret, updates]
      across: rule
      figures: []
    rules:
      rows: {method: soft, temperature: 0.5, episodes: 1e7, epsilon: 1, delta: 1e-5}
      columns: [env, rule, alpha, count, start, regret, ratio, updates, marks]
      figures: [tradeoff]
    privacy:
      rows: {method: soft, temperature: 0.5, episodes: 1e7, rule: rayleigh, alpha: 4}
      baseline: {epsilon: inf}
      columns: [env, epsilon, delta, regret, ratio, updates]
      figures: []
    gradient:
      rows: {episodes: 2e5}
      columns: [env, method, rate, regret, ratio, updates, final_gap, marks]
      figures: []

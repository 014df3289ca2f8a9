# Gymnasium's toy-text tasks. Under soft, the three rules have the same planner, bonus and randomised policy.
# The geometric schedule gets a few more updates than Rayleigh makes, and its start is tuned.
# Its regret has a heavy tail, so a few seeds often choose a poor start. Taxi's runs are too slow for many.
# The gradient must play every episode, so it meets soft at a smaller K, with a tuned rate. Taxi's would be too small.
method: soft
env: {id: Gymnasium, horizon: 20}
seeds: 20
privacy: {epsilon: 1}
tune: {switching.start: [1e3, 1e4, 3e4, 1e5, 3e5, 1e6, 3e6, 1e7], agent.rate: [3, 10, 30, 100, 300], seeds: 2}
anchors:
  lake: &lake {env.name: FrozenLake-v1, episodes: 1e8}
  cliff: &cliff {env.name: CliffWalking-v1, episodes: 1e9}
  taxi: &taxi {env.name: Taxi-v4, episodes: 1e8, seeds: 10}
  adaptive: &adaptive {cases: [{label: rayleigh}, {label: determinant, switching.rule: determinant}]}
  geometric: &geometric {label: geometric, switching.rule: geometric}
  finer: &finer [1e3, 1e4, 3e4, 1e5, 2e5, 3e5, 1e6, 3e6, 1e7]
  bolder: &bolder {label: "rayleigh, optimistic bonus", agent.bonus: optimistic}
  rivals: &rivals {cases: [{label: soft}, {label: gradient, method: gradient}]}
sweep:
  cases:
    - {<<: *lake, sweep: *adaptive}
    - {<<: [*lake, *geometric], switching.count: 15, tune.seeds: 100, tune.switching.start: *finer}
    - {<<: [*lake, *bolder]}
    - {<<: *cliff, sweep: *adaptive}
    - {<<: [*cliff, *geometric], switching.count: 55, tune.seeds: 100}
    - {<<: [*cliff, *bolder]}
    - {<<: *taxi, sweep: *adaptive}
    - {<<: [*taxi, *geometric], switching.count: 55, tune.seeds: 10}
    - {<<: [*taxi, *bolder]}
    - {env.name: FrozenLake-v1, episodes: 3e5, seeds: 10, sweep: *rivals}
    - {env.name: CliffWalking-v1, episodes: 1e5, seeds: 10, sweep: *rivals}
report:
  rows: {episodes: [1e8, 1e9]}
  baseline: {label: rayleigh}
  columns: [{env.name: task}, episodes, rule, count, bonus, seeds, regret, ratio, updates, final_gap, marks]
  y_scale: log
  figures: [regret]
  views:
    gradient:
      rows: {episodes: [1e5, 3e5]}
      baseline: {method: soft}
      columns: [{env.name: task}, episodes, method, rate, regret, ratio, updates, final_gap, marks]
      figures: []

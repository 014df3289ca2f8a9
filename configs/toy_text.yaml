# Gymnasium's toy-text tasks. Under frugal, the three rules have the same planner, bonus and weights.
# The geometric schedule gets about as many updates as Rayleigh makes, and its start is tuned.
method: frugal
env: {id: Gymnasium, horizon: 20}
seeds: 20
privacy: {epsilon: 1}
tune: {switching.start: [1e2, 1e3, 1e4, 1e5, 1e6], seeds: 2}
anchors:
  lake: &lake {env.name: FrozenLake-v1, episodes: 1e8}
  cliff: &cliff {env.name: CliffWalking-v1, episodes: 1e9}
  taxi: &taxi {env.name: Taxi-v4, episodes: 1e8, seeds: 5}
  adaptive: &adaptive {cases: [{label: rayleigh}, {label: determinant, switching.rule: determinant}]}
  geometric: &geometric {label: geometric, switching.rule: geometric}
  lean: &lean {label: "rayleigh, under lean", method: lean}
sweep:
  cases:
    - {<<: *lake, sweep: *adaptive}
    - {<<: [*lake, *geometric], switching.count: 25}
    - {<<: [*lake, *lean]}
    - {<<: *cliff, sweep: *adaptive}
    - {<<: [*cliff, *geometric], switching.count: 130}
    - {<<: [*cliff, *lean]}
    - {<<: *taxi, sweep: *adaptive}
    - {<<: [*taxi, *geometric], switching.count: 220}
    - {<<: [*taxi, *lean]}
report:
  baseline: {method: frugal, rule: rayleigh}
  columns: [{env.name: task}, episodes, method, rule, seeds, regret, ratio, updates, final_gap, marks]
  y_scale: log
  figures: [regret]

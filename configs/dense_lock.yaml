# Private LSVI where exploring takes several stages. Every rule has the same planner, bonus and randomised policy.
# The geometric schedule's start is tuned for each count, and the adaptive rules are not tuned.
env: {id: DenseLock, instance_seed: per_seed}
episodes: 1e7
seeds: 20
privacy: {epsilon: 1}
tune: {switching.start: [100, 300, 1000, 3000, 5000, 1e4, 2e4, 3e4, 1e5, 3e5], seeds: 6}
sweep:
  cases:
    - {switching.rule: rayleigh, sweep: {switching.alpha: [1.5, 2, 4, 16]}}
    - {switching.rule: determinant, sweep: {switching.alpha: [4, 16, 256]}}
    - {switching.rule: geometric, sweep: {switching.count: [6, 12, 25, 50, 100]}}
report:
  baseline: {rule: rayleigh, alpha: 4}
  columns: [rule, alpha, count, start, regret, ratio, updates, final_gap, marks]
  figures: [tradeoff]

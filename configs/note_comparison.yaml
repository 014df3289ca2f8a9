# The note's own comparison: both rules, private, tested after every episode, with the default bonus.
# A noisy determinant costs a factorisation at every step of every episode, so K is small, and epsilon is 10
# so that there is something to learn by then.
method: note
episodes: 2e5
seeds: 10
privacy: {epsilon: 10}
sweep:
  env: [RiverSwim, Simplex, CombinationLock, HardToLearn]
  env.instance_seed: [per_seed]
  cases:
    - {switching.rule: rayleigh, sweep: {switching.alpha: [2, 4, 8, 16]}}
    - {switching.rule: determinant, sweep: {switching.alpha: [4, 16, 256]}}
report:
  columns: [env, rule, alpha, regret, updates, width_growth, marks]
  figures: [tradeoff]

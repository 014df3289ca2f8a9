# Does fading optimism leave a seed on a bad policy? Many seeds, and two tasks that are made to defeat it.
method: frugal
episodes: 1e7
seeds: 100
privacy: {epsilon: 1}
sweep:
  env.instance_seed: [per_seed]
  cases:
    - sweep: {env: [Simplex, CombinationLock, HardToLearn, {id: CloseCall, gap: 0.1}], privacy.epsilon: [1, 100, inf]}
    - {env: RiverSwim, sweep: {privacy.epsilon: [1, 100]}}
    - {env: RiverSwim, privacy.epsilon: inf, seeds: 400}
    - episodes: 1e8
      sweep: {env: [LongShot, CloseCall], privacy.epsilon: [1, inf], method: [frugal, lean]}
report:
  rows: {episodes: 1e7}
  columns: [env, epsilon, seeds, regret, worst_seed]
  figures: []
  views:
    caution:
      rows: {episodes: 1e8}
      baseline: {method: lean}
      columns: [env, epsilon, method, regret, ratio, worst_seed, final_gap]
      figures: []

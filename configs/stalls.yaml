# Does fading optimism leave a seed on a bad policy? Many seeds, and two tasks that are made to defeat it.
episodes: 1e7
seeds: 100
sweep:
  env.instance_seed: [per_seed]
  privacy.epsilon: [1, inf]
  cases:
    - {sweep: {env: [RiverSwim, Simplex, CombinationLock, HardToLearn]}}
    - {episodes: 1e8, sweep: {env: [LongShot, CloseCall]}}
report:
  columns: [env, episodes, epsilon, regret, median_regret, stalled, worst_seed, final_gap]
  figures: []

# Does fading optimism leave a seed on a bad policy? Many seeds, and two tasks that are made to defeat it.
method: soft
episodes: 1e7
seeds: 100
privacy: {epsilon: 1}
sweep:
  env.instance_seed: [per_seed]
  cases:
    - sweep:
        env: [RiverSwim, Simplex, CombinationLock, HardToLearn, {id: CloseCall, gap: 0.1}]
        privacy.epsilon: [1, 100, inf]
    - episodes: 1e8
      sweep: {env: [LongShot, CloseCall], privacy.epsilon: [1, inf], method: [soft, frugal, lean]}
    # The gradient must play every episode, so it meets soft at a smaller K.
    - {episodes: 3e5, seeds: 20, sweep: {env: [LongShot, CloseCall]}}
    - episodes: 3e5
      seeds: 20
      method: gradient
      tune: {agent.rate: [0.3, 1, 3, 10, 30, 100, 300], seeds: 4}
      sweep: {env: [LongShot, CloseCall]}
report:
  rows: {episodes: 1e7}
  columns: [env, epsilon, seeds, regret, worst_seed]
  figures: []
  views:
    caution:
      rows: {episodes: [3e5, 1e8]}
      baseline: {method: soft}
      columns: [env, episodes, epsilon, method, plays, seeds, regret, ratio, worst_seed, final_gap, marks]
      figures: []

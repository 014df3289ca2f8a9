# Does a run stay on a bad policy? Five families of small random tasks, with a new task for each seed.
# The optimistic bonus does not grow for a neglected pair, and shows what the default one buys.
episodes: 1e9
seeds: 100
privacy: {epsilon: 1}
sweep:
  env: [RandomQueue, RareChain, RareDisaster, SparseMaze, DenseRooms]
  env.instance_seed: [per_seed]
  agent.bonus: [anytime, optimistic]
report:
  baseline: {bonus: anytime}
  columns: [env, bonus, regret, median_regret, ratio, stalled, final_gap, updates]
  figures: []

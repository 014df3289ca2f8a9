# The lean method between the note's and frugal. The config `parts` measures each key by itself.
episodes: 1e7
seeds: 20
privacy: {epsilon: 1}
sweep:
  env: [RiverSwim, Simplex, CombinationLock, HardToLearn]
  env.instance_seed: [per_seed]
  method: [note, lean, frugal]
report:
  baseline: {method: lean}
  columns: [method, ratio]
  across: env
  figures: []

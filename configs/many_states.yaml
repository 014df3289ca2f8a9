# The noise of a target computed from statistics grows as sqrt(S). Where do fresh targets win again?
method: lean
env: {id: Simplex, horizon: 4, instance_seed: per_seed}
episodes: 1e7
seeds: 10
privacy: {epsilon: 1}
sweep:
  env.states: [10, 30, 100, 300, 600]
  privacy.release: [statistics, targets]
report:
  baseline: {release: targets}
  columns: [env.states, release, regret, ratio, updates]
  figures: []

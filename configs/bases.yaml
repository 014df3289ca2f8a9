# The same tasks as typed and in a tidy basis, with and without conditioning; and bumps, which have no tidy basis.
episodes: 1e7
seeds: 20
privacy: {epsilon: 1}
sweep:
  cases:
    - {env: {id: "bases.py:Mixed", instance_seed: per_seed}, sweep: &bases {env.basis: [typed, tidy]}}
    - {env: {id: "bases.py:Prices", instance_seed: per_seed}, sweep: *bases}
    - {env: {id: "bases.py:Years", instance_seed: per_seed}, sweep: *bases}
    - {env: {id: "bases.py:Indicators", instance_seed: per_seed}, sweep: *bases}
    - {env: {id: "bases.py:Levels", instance_seed: per_seed}, sweep: *bases}
    - {env: {id: "bases.py:Weather", instance_seed: per_seed}, episodes: 3e5, sweep: *bases}
    - {env: {id: "bases.py:Bumps", instance_seed: per_seed}, sweep: {env.bumps: [12, 30], episodes: [1e5, 1e7]}}
  agent.condition: [true, false]
report:
  columns: [env, basis, bumps, episodes, condition, regret, updates, ratio]
  baseline: {condition: false}
  figures: []

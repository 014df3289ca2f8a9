# Federated silos on the bandit of Zhou and Chowdhury (2024): 100 silos of 10,000 rounds, 100 fresh arms a round,
# and a sync every 25 rounds of each silo. Paced Rayleigh and a geometric schedule may use a tenth of those syncs.
# Each tuned row chooses one parameter from three values. The budget is our choice.
# They average 25 runs; add seeds=25 for that.
env: {id: AffineBandit, arms: 100, dimension: 10, redraw: true, instance_seed: per_seed}
episodes: 1e6
seeds: 10
privacy: {epsilon: 1, delta: 0.1, trust: federated, silos: 100}
sweep:
  cases:
    - {label: 400 batches, switching: {rule: batches, count: 400}}
    - {label: tuned geometric, switching: {rule: geometric, count: 40}, tune: {switching.start: [30, 300, 3000], seeds: 1}}
    - {label: Rayleigh, privacy.max_releases: 40}
    - {label: tuned Rayleigh, privacy.max_releases: 40, tune: {switching.alpha: [1.2, 1.5, 2], seeds: 1}}
report:
  baseline: {label: 400 batches}
  columns: [{label: schedule}, alpha, start, regret, ratio, updates, releases, marks]
  figures: []
  views:
    rivals:
      rows: {label: [tuned geometric, tuned Rayleigh]}
      baseline: {label: tuned Rayleigh}
      columns: [{label: schedule}, ratio, releases]
      figures: []

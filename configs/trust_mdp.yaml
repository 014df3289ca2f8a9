# The trust models on an MDP. Paced Rayleigh and a geometric schedule may use a tenth of the fixed batches' releases.
# Each tuned row chooses one parameter from six values.
env: {id: Simplex, instance_seed: per_seed}
episodes: 1e9
seeds: 10
privacy: {epsilon: 1}
sweep:
  cases_trust:
    - {privacy.trust: central}
    - {privacy.trust: federated, privacy.silos: 10}
    - {privacy.trust: distributed}
    - {privacy.trust: local}
  cases_rule:
    - {label: 1000 batches, switching: {rule: batches, count: 1000}}
    - label: tuned geometric
      switching: {rule: geometric, count: 100}
      tune: {switching.start: [100, 1000, 1e4, 1e5, 1e6, 1e7], seeds: 4}
    - {label: Rayleigh, privacy.max_releases: 100}
    - {label: tuned Rayleigh, privacy.max_releases: 100, tune: {switching.alpha: [1.05, 1.1, 1.2, 1.5, 2, 4], seeds: 4}}
report:
  baseline: {label: 1000 batches}
  columns: [trust, {label: schedule}, alpha, start, regret, ratio, updates, releases, marks]
  figures: []
  views:
    rivals:
      rows: {label: [tuned geometric, tuned Rayleigh]}
      baseline: {label: tuned Rayleigh}
      columns: [{label: schedule}, ratio, releases]
      across: trust
      figures: []

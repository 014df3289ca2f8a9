# The trust models on the bandit of Chowdhury and Zhou (2022): 100 fixed arms, 20,000 rounds, batches of 20.
# Paced Rayleigh and a geometric schedule may use a tenth of those releases.
# Each tuned row chooses one parameter from six values. The paper also has epsilons of 0.2 and 10.
env: {id: AffineBandit, arms: 100, dimension: 5, instance_seed: per_seed}
episodes: 20000
seeds: 50
privacy: {epsilon: 1, delta: 0.1}
sweep:
  cases_trust:
    - {privacy.trust: central}
    - {privacy.trust: federated, privacy.silos: 10}
    - {privacy.trust: distributed}
    - {privacy.trust: local}
  cases_rule:
    - {label: 1000 batches, switching: {rule: batches, count: 1000}}
    - {label: tuned batches, switching.rule: batches, tune: {switching.count: [20, 50, 100, 200, 500, 1000], seeds: 6}}
    - label: tuned geometric
      switching: {rule: geometric, count: 100}
      tune: {switching.start: [1, 3, 10, 30, 100, 300], seeds: 6}
    - {label: Rayleigh, privacy.max_releases: 100}
    - {label: tuned Rayleigh, privacy.max_releases: 100, tune: {switching.alpha: [1.05, 1.1, 1.2, 1.5, 2, 4], seeds: 6}}
report:
  baseline: {label: 1000 batches}
  columns: [trust, {label: schedule}, alpha, start, count, regret, ratio, updates, releases, marks]
  figures: []
  views:
    rivals:
      rows: {label: [tuned batches, tuned geometric, tuned Rayleigh]}
      baseline: {label: tuned Rayleigh}
      columns: [{label: schedule}, ratio, releases]
      across: trust
      figures: []

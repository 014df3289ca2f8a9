# Resolved by privlsvi (c0861830daac)
method: soft
switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
tune: false
sweep:
  cases:
  - env: {id: '../../configs/bases.py:Mixed', basis: typed, instance_seed: per_seed}
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: true, condition: true, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    engine: leap
  - env: {id: '../../configs/bases.py:Mixed', basis: typed, instance_seed: per_seed}
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: true, condition: false, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    engine: leap
  - env: {id: '../../configs/bases.py:Mixed', basis: tidy, instance_seed: per_seed}
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: true, condition: true, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    engine: leap
  - env: {id: '../../configs/bases.py:Mixed', basis: tidy, instance_seed: per_seed}
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: true, condition: false, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    engine: leap
  - env: {id: '../../configs/bases.py:Prices', basis: typed, instance_seed: per_seed}
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: true, condition: true, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    engine: leap
  - env: {id: '../../configs/bases.py:Prices', basis: typed, instance_seed: per_seed}
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: true, condition: false, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    engine: leap
  - env: {id: '../../configs/bases.py:Prices', basis: tidy, instance_seed: per_seed}
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: true, condition: true, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    engine: leap
  - env: {id: '../../configs/bases.py:Prices', basis: tidy, instance_seed: per_seed}
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: true, condition: false, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    engine: leap
  - env: {id: '../../configs/bases.py:Years', basis: typed, instance_seed: per_seed}
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: true, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    engine: leap
  - env: {id: '../../configs/bases.py:Years', basis: typed, instance_seed: per_seed}
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: true, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: false, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    engine: leap
  - env: {id: '../../configs/bases.py:Years', basis: tidy, instance_seed: per_seed}
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: true, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    engine: leap
  - env: {id: '../../configs/bases.py:Years', basis: tidy, instance_seed: per_seed}
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: true, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: false, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    engine: leap
  - env: {id: '../../configs/bases.py:Indicators', basis: typed, instance_seed: per_seed}
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: true, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    engine: leap
  - env: {id: '../../configs/bases.py:Indicators', basis: typed, instance_seed: per_seed}
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: true, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: false, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    engine: leap
  - env: {id: '../../configs/bases.py:Indicators', basis: tidy, instance_seed: per_seed}
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: true, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    engine: leap
  - env: {id: '../../configs/bases.py:Indicators', basis: tidy, instance_seed: per_seed}
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: true, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: false, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    engine: leap
  - env: {id: '../../configs/bases.py:Levels', basis: typed, instance_seed: per_seed}
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: early, episodes_per_user: 1, max_releases: 1024, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
    engine: leap
  - env: {id: '../../configs/bases.py:Levels', basis: typed, instance_seed: per_seed}
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: true, condition: false, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    engine: leap
  - env: {id: '../../configs/bases.py:Levels', basis: tidy, instance_seed: per_seed}
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: early, episodes_per_user: 1, max_releases: 1024, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
    engine: leap
  - env: {id: '../../configs/bases.py:Levels', basis: tidy, instance_seed: per_seed}
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: early, episodes_per_user: 1, max_releases: 1024, trust: central}
    agent: {centre: true, pool_steps: true, condition: false, planner: ucbvi, iterations: 3, temperature: 0.5, bonus: anytime, transitions: projected}
    engine: leap
  - env: {id: '../../configs/bases.py:Weather', basis: typed, instance_seed: per_seed}
    episodes: 300000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: true, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    engine: batch
  - env: {id: '../../configs/bases.py:Weather', basis: typed, instance_seed: per_seed}
    episodes: 300000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: true, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: false, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    engine: batch
  - env: {id: '../../configs/bases.py:Weather', basis: tidy, instance_seed: per_seed}
    episodes: 300000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: true, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    engine: batch
  - env: {id: '../../configs/bases.py:Weather', basis: tidy, instance_seed: per_seed}
    episodes: 300000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: true, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: false, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    engine: batch
  - env: {id: '../../configs/bases.py:Bumps', bumps: 12, instance_seed: per_seed}
    episodes: 100000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: true, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    engine: leap
  - env: {id: '../../configs/bases.py:Bumps', bumps: 12, instance_seed: per_seed}
    episodes: 100000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: true, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: false, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    engine: leap
  - env: {id: '../../configs/bases.py:Bumps', bumps: 12, instance_seed: per_seed}
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: true, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    engine: leap
  - env: {id: '../../configs/bases.py:Bumps', bumps: 12, instance_seed: per_seed}
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: true, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: false, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    engine: leap
  - env: {id: '../../configs/bases.py:Bumps', bumps: 30, instance_seed: per_seed}
    episodes: 100000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: true, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    engine: leap
  - env: {id: '../../configs/bases.py:Bumps', bumps: 30, instance_seed: per_seed}
    episodes: 100000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: true, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: false, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    engine: leap
  - env: {id: '../../configs/bases.py:Bumps', bumps: 30, instance_seed: per_seed}
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: true, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    engine: leap
  - env: {id: '../../configs/bases.py:Bumps', bumps: 30, instance_seed: per_seed}
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: true, joint_sensitivity: true, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, condition: false, planner: lsvi, iterations: 3, temperature: 0.5, bonus: anytime}
    engine: leap
report:
  columns: [env, basis, bumps, episodes, condition, regret, updates, ratio]
  baseline: {condition: false}
  figures: []

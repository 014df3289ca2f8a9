# Resolved by privlsvi (dbd7b40cc128)
method: offline
seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
tune: false
sweep:
  cases:
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 1000
    privacy: {epsilon: 0.3, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.02}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 1000
    privacy: {epsilon: 0.3, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.02}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 1000
    privacy: {epsilon: 0.3, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: false, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 3.0, behaviour: 0.02}
    engine: batch
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 1000
    privacy: {epsilon: 0.3, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: false, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 0.0, behaviour: 0.02}
    engine: batch
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 1000
    privacy: {epsilon: 0.3, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.02}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 1000
    privacy: {epsilon: 0.3, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.02}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 10000
    privacy: {epsilon: 0.3, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.02}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 10000
    privacy: {epsilon: 0.3, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.02}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 10000
    privacy: {epsilon: 0.3, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: false, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 3.0, behaviour: 0.02}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 10000
    privacy: {epsilon: 0.3, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: false, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 0.0, behaviour: 0.02}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 10000
    privacy: {epsilon: 0.3, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.02}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 10000
    privacy: {epsilon: 0.3, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.02}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 100000
    privacy: {epsilon: 0.3, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.02}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 100000
    privacy: {epsilon: 0.3, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.02}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 100000
    privacy: {epsilon: 0.3, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: false, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 3.0, behaviour: 0.02}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 100000
    privacy: {epsilon: 0.3, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: false, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 0.0, behaviour: 0.02}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 100000
    privacy: {epsilon: 0.3, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.02}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 100000
    privacy: {epsilon: 0.3, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.02}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 1000000
    privacy: {epsilon: 0.3, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.02}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 1000000
    privacy: {epsilon: 0.3, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.02}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 1000000
    privacy: {epsilon: 0.3, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: false, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 3.0, behaviour: 0.02}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 1000000
    privacy: {epsilon: 0.3, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: false, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 0.0, behaviour: 0.02}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 1000000
    privacy: {epsilon: 0.3, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.02}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 1000000
    privacy: {epsilon: 0.3, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.02}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 1000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.02}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 1000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.02}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 1000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: false, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 3.0, behaviour: 0.02}
    engine: batch
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 1000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: false, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 0.0, behaviour: 0.02}
    engine: batch
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 1000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.02}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 1000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.02}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 10000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.02}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 10000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.02}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 10000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: false, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 3.0, behaviour: 0.02}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 10000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: false, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 0.0, behaviour: 0.02}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 10000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.02}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 10000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.02}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 100000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.02}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 100000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.02}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 100000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: false, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 3.0, behaviour: 0.02}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 100000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: false, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 0.0, behaviour: 0.02}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 100000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.02}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 100000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.02}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 1000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.02}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 1000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.02}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 1000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: false, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 3.0, behaviour: 0.02}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 1000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: false, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 0.0, behaviour: 0.02}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 1000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.02}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 1000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.02}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 1000
    privacy: {epsilon: 3.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.02}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 1000
    privacy: {epsilon: 3.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.02}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 1000
    privacy: {epsilon: 3.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: false, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 3.0, behaviour: 0.02}
    engine: batch
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 1000
    privacy: {epsilon: 3.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: false, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 0.0, behaviour: 0.02}
    engine: batch
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 1000
    privacy: {epsilon: 3.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.02}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 1000
    privacy: {epsilon: 3.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.02}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 10000
    privacy: {epsilon: 3.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.02}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 10000
    privacy: {epsilon: 3.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.02}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 10000
    privacy: {epsilon: 3.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: false, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 3.0, behaviour: 0.02}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 10000
    privacy: {epsilon: 3.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: false, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 0.0, behaviour: 0.02}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 10000
    privacy: {epsilon: 3.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.02}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 10000
    privacy: {epsilon: 3.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.02}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 100000
    privacy: {epsilon: 3.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.02}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 100000
    privacy: {epsilon: 3.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.02}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 100000
    privacy: {epsilon: 3.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: false, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 3.0, behaviour: 0.02}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 100000
    privacy: {epsilon: 3.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: false, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 0.0, behaviour: 0.02}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 100000
    privacy: {epsilon: 3.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.02}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 100000
    privacy: {epsilon: 3.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.02}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 1000000
    privacy: {epsilon: 3.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.02}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 1000000
    privacy: {epsilon: 3.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.02}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 1000000
    privacy: {epsilon: 3.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: false, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 3.0, behaviour: 0.02}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 1000000
    privacy: {epsilon: 3.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: false, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 0.0, behaviour: 0.02}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 1000000
    privacy: {epsilon: 3.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.02}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 1000000
    privacy: {epsilon: 3.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.02}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 1000
    privacy: {epsilon: .inf, diagonal: true, blocks: false}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.02}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 1000
    privacy: {epsilon: .inf, diagonal: true, blocks: false}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.02}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 1000
    privacy: {epsilon: .inf, diagonal: false, blocks: false}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 3.0, behaviour: 0.02}
    engine: batch
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 1000
    privacy: {epsilon: .inf, diagonal: false, blocks: false}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 0.0, behaviour: 0.02}
    engine: batch
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 1000
    privacy: {epsilon: .inf, diagonal: true, blocks: false}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.02}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 1000
    privacy: {epsilon: .inf, diagonal: true, blocks: false}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.02}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 10000
    privacy: {epsilon: .inf, diagonal: true, blocks: false}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.02}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 10000
    privacy: {epsilon: .inf, diagonal: true, blocks: false}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.02}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 10000
    privacy: {epsilon: .inf, diagonal: false, blocks: false}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 3.0, behaviour: 0.02}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 10000
    privacy: {epsilon: .inf, diagonal: false, blocks: false}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 0.0, behaviour: 0.02}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 10000
    privacy: {epsilon: .inf, diagonal: true, blocks: false}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.02}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 10000
    privacy: {epsilon: .inf, diagonal: true, blocks: false}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.02}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 100000
    privacy: {epsilon: .inf, diagonal: true, blocks: false}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.02}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 100000
    privacy: {epsilon: .inf, diagonal: true, blocks: false}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.02}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 100000
    privacy: {epsilon: .inf, diagonal: false, blocks: false}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 3.0, behaviour: 0.02}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 100000
    privacy: {epsilon: .inf, diagonal: false, blocks: false}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 0.0, behaviour: 0.02}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 100000
    privacy: {epsilon: .inf, diagonal: true, blocks: false}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.02}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 100000
    privacy: {epsilon: .inf, diagonal: true, blocks: false}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.02}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 1000000
    privacy: {epsilon: .inf, diagonal: true, blocks: false}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.02}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 1000000
    privacy: {epsilon: .inf, diagonal: true, blocks: false}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.02}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 1000000
    privacy: {epsilon: .inf, diagonal: false, blocks: false}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 3.0, behaviour: 0.02}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 1000000
    privacy: {epsilon: .inf, diagonal: false, blocks: false}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 0.0, behaviour: 0.02}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 1000000
    privacy: {epsilon: .inf, diagonal: true, blocks: false}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.02}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 1000000
    privacy: {epsilon: .inf, diagonal: true, blocks: false}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.02}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 1000
    privacy: {epsilon: 0.3, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.3}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 1000
    privacy: {epsilon: 0.3, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.3}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 1000
    privacy: {epsilon: 0.3, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: false, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 3.0, behaviour: 0.3}
    engine: batch
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 1000
    privacy: {epsilon: 0.3, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: false, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 0.0, behaviour: 0.3}
    engine: batch
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 1000
    privacy: {epsilon: 0.3, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.3}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 1000
    privacy: {epsilon: 0.3, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.3}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 10000
    privacy: {epsilon: 0.3, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.3}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 10000
    privacy: {epsilon: 0.3, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.3}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 10000
    privacy: {epsilon: 0.3, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: false, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 3.0, behaviour: 0.3}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 10000
    privacy: {epsilon: 0.3, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: false, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 0.0, behaviour: 0.3}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 10000
    privacy: {epsilon: 0.3, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.3}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 10000
    privacy: {epsilon: 0.3, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.3}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 100000
    privacy: {epsilon: 0.3, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.3}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 100000
    privacy: {epsilon: 0.3, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.3}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 100000
    privacy: {epsilon: 0.3, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: false, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 3.0, behaviour: 0.3}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 100000
    privacy: {epsilon: 0.3, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: false, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 0.0, behaviour: 0.3}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 100000
    privacy: {epsilon: 0.3, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.3}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 100000
    privacy: {epsilon: 0.3, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.3}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 1000000
    privacy: {epsilon: 0.3, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.3}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 1000000
    privacy: {epsilon: 0.3, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.3}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 1000000
    privacy: {epsilon: 0.3, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: false, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 3.0, behaviour: 0.3}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 1000000
    privacy: {epsilon: 0.3, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: false, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 0.0, behaviour: 0.3}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 1000000
    privacy: {epsilon: 0.3, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.3}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 1000000
    privacy: {epsilon: 0.3, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.3}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 1000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.3}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 1000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.3}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 1000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: false, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 3.0, behaviour: 0.3}
    engine: batch
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 1000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: false, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 0.0, behaviour: 0.3}
    engine: batch
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 1000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.3}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 1000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.3}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 10000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.3}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 10000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.3}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 10000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: false, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 3.0, behaviour: 0.3}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 10000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: false, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 0.0, behaviour: 0.3}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 10000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.3}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 10000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.3}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 100000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.3}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 100000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.3}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 100000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: false, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 3.0, behaviour: 0.3}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 100000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: false, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 0.0, behaviour: 0.3}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 100000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.3}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 100000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.3}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 1000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.3}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 1000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.3}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 1000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: false, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 3.0, behaviour: 0.3}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 1000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: false, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 0.0, behaviour: 0.3}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 1000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.3}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 1000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.3}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 1000
    privacy: {epsilon: 3.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.3}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 1000
    privacy: {epsilon: 3.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.3}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 1000
    privacy: {epsilon: 3.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: false, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 3.0, behaviour: 0.3}
    engine: batch
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 1000
    privacy: {epsilon: 3.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: false, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 0.0, behaviour: 0.3}
    engine: batch
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 1000
    privacy: {epsilon: 3.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.3}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 1000
    privacy: {epsilon: 3.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.3}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 10000
    privacy: {epsilon: 3.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.3}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 10000
    privacy: {epsilon: 3.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.3}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 10000
    privacy: {epsilon: 3.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: false, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 3.0, behaviour: 0.3}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 10000
    privacy: {epsilon: 3.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: false, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 0.0, behaviour: 0.3}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 10000
    privacy: {epsilon: 3.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.3}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 10000
    privacy: {epsilon: 3.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.3}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 100000
    privacy: {epsilon: 3.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.3}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 100000
    privacy: {epsilon: 3.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.3}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 100000
    privacy: {epsilon: 3.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: false, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 3.0, behaviour: 0.3}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 100000
    privacy: {epsilon: 3.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: false, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 0.0, behaviour: 0.3}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 100000
    privacy: {epsilon: 3.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.3}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 100000
    privacy: {epsilon: 3.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.3}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 1000000
    privacy: {epsilon: 3.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.3}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 1000000
    privacy: {epsilon: 3.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.3}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 1000000
    privacy: {epsilon: 3.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: false, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 3.0, behaviour: 0.3}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 1000000
    privacy: {epsilon: 3.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: false, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 0.0, behaviour: 0.3}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 1000000
    privacy: {epsilon: 3.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.3}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 1000000
    privacy: {epsilon: 3.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.3}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 1000
    privacy: {epsilon: .inf, diagonal: true, blocks: false}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.3}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 1000
    privacy: {epsilon: .inf, diagonal: true, blocks: false}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.3}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 1000
    privacy: {epsilon: .inf, diagonal: false, blocks: false}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 3.0, behaviour: 0.3}
    engine: batch
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 1000
    privacy: {epsilon: .inf, diagonal: false, blocks: false}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 0.0, behaviour: 0.3}
    engine: batch
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 1000
    privacy: {epsilon: .inf, diagonal: true, blocks: false}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.3}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 1000
    privacy: {epsilon: .inf, diagonal: true, blocks: false}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.3}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 10000
    privacy: {epsilon: .inf, diagonal: true, blocks: false}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.3}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 10000
    privacy: {epsilon: .inf, diagonal: true, blocks: false}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.3}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 10000
    privacy: {epsilon: .inf, diagonal: false, blocks: false}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 3.0, behaviour: 0.3}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 10000
    privacy: {epsilon: .inf, diagonal: false, blocks: false}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 0.0, behaviour: 0.3}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 10000
    privacy: {epsilon: .inf, diagonal: true, blocks: false}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.3}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 10000
    privacy: {epsilon: .inf, diagonal: true, blocks: false}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.3}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 100000
    privacy: {epsilon: .inf, diagonal: true, blocks: false}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.3}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 100000
    privacy: {epsilon: .inf, diagonal: true, blocks: false}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.3}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 100000
    privacy: {epsilon: .inf, diagonal: false, blocks: false}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 3.0, behaviour: 0.3}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 100000
    privacy: {epsilon: .inf, diagonal: false, blocks: false}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 0.0, behaviour: 0.3}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 100000
    privacy: {epsilon: .inf, diagonal: true, blocks: false}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.3}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 100000
    privacy: {epsilon: .inf, diagonal: true, blocks: false}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.3}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 1000000
    privacy: {epsilon: .inf, diagonal: true, blocks: false}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.3}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 1000000
    privacy: {epsilon: .inf, diagonal: true, blocks: false}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.3}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 1000000
    privacy: {epsilon: .inf, diagonal: false, blocks: false}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 3.0, behaviour: 0.3}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 1000000
    privacy: {epsilon: .inf, diagonal: false, blocks: false}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 0.0, behaviour: 0.3}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 1000000
    privacy: {epsilon: .inf, diagonal: true, blocks: false}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 0.3}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 1000000
    privacy: {epsilon: .inf, diagonal: true, blocks: false}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 0.3}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 10000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 1.0}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 10000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 1.0}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 10000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: false, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 3.0, behaviour: 1.0}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 10000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: false, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 0.0, behaviour: 1.0}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 10000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 1.0}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 10000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 1.0}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 100000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 1.0}
    engine: leap
  - label: RiverSwim
    env: {id: RiverSwim, states: 6, horizon: 20}
    episodes: 100000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 1.0}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 100000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: false, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 3.0, behaviour: 1.0}
    engine: leap
  - label: Simplex
    env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    episodes: 100000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: false, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: false, condition: true, planner: lsvi, iterations: 3, pessimism: 0.0, behaviour: 1.0}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 100000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 3.0, behaviour: 1.0}
    engine: leap
  - label: FrozenLake
    env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20, use_table: true}
    episodes: 100000
    privacy: {epsilon: 1.0, delta: 1.0e-05, gram_share: 0.5, lambda_over_eta: 1.0, add_noise: true, diagonal: true, blocks: false, episodes_per_user: 1, trust: central}
    agent: {centre: true, pool_steps: true, condition: true, planner: ucbvi, iterations: 3, transitions: projected, pessimism: 0.0, behaviour: 1.0}
    engine: leap
report:
  rows:
    behaviour: [0.02, 0.3]
  columns:
  - {label: task}
  - behaviour
  - epsilon
  - pessimism
  - final_gap
  across: episodes
  panels: [label, behaviour]
  x: episodes
  y: final_gap
  figures: [sweep]
  titles: {K: users, 'RiverSwim, behaviour = 0.02': 'RiverSwim, narrow log', 'RiverSwim, behaviour = 0.3': 'RiverSwim, wide log', 'Simplex, behaviour = 0.02': 'Simplex,
      narrow log', 'Simplex, behaviour = 0.3': 'Simplex, wide log', 'FrozenLake, behaviour = 0.02': 'FrozenLake, narrow log', 'FrozenLake, behaviour = 0.3': 'FrozenLake,
      wide log'}
  views:
    pessimism:
      rows:
        epsilon: 1
        episodes: [10000, 100000]
        pessimism: 3
      baseline: {pessimism: 0}
      columns:
      - {label: task}
      - episodes
      - behaviour
      - {mean_return: the log's return}
      - {last_value: learnt return}
      - last_difference
      figures: []

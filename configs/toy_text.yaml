# Gymnasium's toy-text tasks with both planners, with and without privacy. Nothing is tuned.
method: lean
env: {id: Gymnasium, horizon: 20}
seeds: 10
sweep:
  cases:
    - {env.name: FrozenLake-v1, privacy.epsilon: 1, episodes: 1e8}
    - {env.name: CliffWalking-v1, privacy.epsilon: 1, episodes: 1e9}
    - {env.name: Taxi-v4, privacy.epsilon: 1, episodes: 1e10}
    - {env.name: FrozenLake-v1, privacy.epsilon: inf, episodes: 1e6}
    - {env.name: CliffWalking-v1, privacy.epsilon: inf, episodes: 1e6}
    - {env.name: Taxi-v4, privacy.epsilon: inf, episodes: 1e7}
  agent.planner: [lsvi, ucbvi]
report:
  baseline: {planner: lsvi}
  columns: [{env.name: task}, epsilon, episodes, planner, regret, ratio, updates, last_value, optimal_value, final_gap]
  figures: [regret]

# Learning from a log: the gap of the learnt policy against the number of users. Nothing is tuned.
# A narrow log takes 2% of its actions at random, and a wide one 30%. The others are optimal.
method: offline
seeds: 20
sweep:
  cases_log:
    - {sweep: {agent.behaviour: [0.02, 0.3], privacy.epsilon: [0.3, 1, 3, inf], episodes: [1e3, 1e4, 1e5, 1e6]}}
    - {agent.behaviour: 1, privacy.epsilon: 1, sweep: {episodes: [1e4, 1e5]}}
  cases_task:
    - {label: RiverSwim, env: RiverSwim}
    - {label: Simplex, env: {id: Simplex, instance_seed: per_seed}}
    - {label: FrozenLake, env: {id: Gymnasium, name: FrozenLake-v1, horizon: 20}}
  agent.pessimism: [3, 0]
report:
  rows: {behaviour: [0.02, 0.3]}
  columns: [{label: task}, behaviour, epsilon, pessimism, final_gap]
  across: episodes
  panels: [label, behaviour]
  x: episodes
  y: final_gap
  figures: [sweep]
  titles:
    K: users
    RiverSwim, behaviour = 0.02: RiverSwim, narrow log
    RiverSwim, behaviour = 0.3: RiverSwim, wide log
    Simplex, behaviour = 0.02: Simplex, narrow log
    Simplex, behaviour = 0.3: Simplex, wide log
    FrozenLake, behaviour = 0.02: FrozenLake, narrow log
    FrozenLake, behaviour = 0.3: FrozenLake, wide log
  views:
    pessimism:
      rows: {epsilon: 1, episodes: [1e4, 1e5], pessimism: 3}
      baseline: {pessimism: 0}
      columns:
        [{label: task}, episodes, behaviour, {mean_return: the log's return}, {last_value: learnt return}, last_difference]
      figures: []

# The contextual bandit of Shariff and Sheffet (2018), at their epsilon and delta.
env: {id: LinearBandit, arms: 25, dimension: 5}
episodes: 2e7
seeds: 5
privacy: {epsilon: 1, delta: 0.1}
switching: {rule: rayleigh, alpha: 4}
tune: {agent.bonus_scale: [0, 0.03, 0.3], seeds: 2}
sweep:
  env.gap: [0, 0.1]
  cases:
    - {label: tuned}
    - {label: untuned, agent.bonus_scale: 1, tune: false}

# A bandit on real data: accuracy against users, for three epsilons and the four trust models. Nothing is tuned.
# It needs `pip install ".[digits]"`. The data are Alpaydin and Kaynak's (1998), under CC BY 4.0.
env: Digits
episodes: 1e6
seeds: 10
privacy: {epsilon: 1, silos: 10}
sweep:
  cases:
    - sweep: {privacy.epsilon: [0.3, 1, 3], privacy.trust: [central, federated, distributed, local]}
    - {privacy.epsilon: inf}
report:
  baseline: {trust: central}
  columns: [epsilon, trust, {mean_return: mean accuracy}, {last_value: last policy's accuracy}, ratio, updates]
  figures: []
  titles: {episodes: users, return of recent episodes: accuracy on recent users}
  views:
    accuracy: {rows: {epsilon: [0.3, 1, 3]}, columns: [trust, last_value], across: epsilon, figures: [returns]}

# Features of your own on a Gymnasium task. The mesh still gives the planner its states.
env:
  id: Gymnasium
  name: MountainCar-v0
  mesh: [8, 8]
  repeat: 8
  horizon: 25
  reward_range: [-1, -1]
  state_features: "fourier.py:basis"
  feature_bound: 4
  constant_in_span: true
episodes: 5000    # Up to 1e6 of the task's own steps, which take about a minute.
privacy: {epsilon: inf}    # Try new features without noise first. At ε = 10, these few users learn nothing.

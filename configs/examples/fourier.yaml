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
episodes: 1e5    # Up to 2e7 of the task's own steps, so start with fewer.
privacy: {epsilon: 10}

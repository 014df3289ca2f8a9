# Value iteration beside a policy gradient, on MountainCar and CartPole. Only the gradient's rate is tuned.
# On CartPole the gradient does better with wider bounds on the velocity, so both methods get both.
seeds: 10
anchors:
  car: &car {env: MountainCar, episodes: 1e6, privacy.epsilon: 1}
  pole: &pole {env: CartPole, episodes: 5e4, privacy.epsilon: 3}
  bounds: &bounds [[-2.4, 2.4], [-1.5, 1.5], [-0.21, 0.21], [-2, 2]]
  wide: &wide {env: {id: CartPole, mesh_bounds: *bounds}}
  soft: &soft {method: soft}
  gradient: &gradient {method: gradient, tune: {agent.rate: [5, 20, 80, 320], seeds: 2}}
  untuned: &untuned {method: gradient, seeds: 20}
sweep:
  cases:
    - {<<: [*car, *soft], label: soft}
    - {<<: [*car, *gradient], label: gradient, tune: {agent.rate: [1.25, 5, 20, 80], seeds: 2}}
    - {<<: [*pole, *soft], label: soft}
    - {<<: [*pole, *gradient], label: gradient}
    - {<<: [*wide, *pole, *soft], label: "soft, wide bounds"}
    - {<<: [*wide, *pole, *gradient], label: "gradient, wide bounds"}
    # The gradient's defaults, from few users.
    - {<<: [*wide, *untuned], label: CartPole, episodes: 1e3, sweep: {privacy.epsilon: [1, 3]}}
    - {<<: [*wide, *untuned], label: CartPole, episodes: 3e3, privacy.epsilon: 1}
    - <<: *untuned
      label: CartPole-v1
      env: {id: Gymnasium, name: CartPole-v1, horizon: 500, reward_range: [1, 1], mesh_bounds: *bounds}
      episodes: 1e3
      privacy.epsilon: 3
report:
  rows: {episodes: [5e4, 1e6]}
  baseline: {method: soft}
  columns: [env, {label: method}, rate, mean_return, last_value, last_difference, best_value, updates, marks]
  panels: env
  figures: [returns, improvement, policy]
  titles:
    episodes: users
    coordinate 0: position
    coordinate 1: velocity
    action 0: push left
    action 1: no push
    action 2: push right
  views:
    few:
      rows: {episodes: [1e3, 3e3]}
      columns: [{label: task}, epsilon, episodes, last_value, best_value, updates]
      figures: []

# MountainCar and CartPole: three rules and both kinds of weights at one epsilon, and other epsilons for the defaults.
# Every rule has the same planner and bonus. The geometric schedule gets about Rayleigh's updates, and a tuned start.
method: frugal
seeds: 10
tune: {switching.start: [30, 300, 3000, 3e4], seeds: 2}
anchors:
  car: &car {env: MountainCar, episodes: 1e6}
  pole: &pole {env: CartPole, episodes: 2e5}
  rivals: &rivals
    cases:
      - {sweep: {privacy.weights: [focused, equal]}}
      - {switching.rule: determinant, sweep: {privacy.weights: [focused, equal]}}
      - {switching: {rule: geometric, count: 15}, sweep: {privacy.weights: [focused, equal]}}
sweep:
  cases:
    - {<<: *car, privacy.epsilon: 0.3, seeds: 5}
    - {<<: *car, privacy.epsilon: 1, sweep: *rivals}
    - {<<: *car, seeds: 5, sweep: {privacy.epsilon: [3, 10]}}
    - {<<: *pole, seeds: 5, sweep: {privacy.epsilon: [0.3, 1]}}
    - {<<: *pole, privacy.epsilon: 3, sweep: *rivals}
    - {<<: *pole, privacy.epsilon: 10, seeds: 5}
report:
  baseline: {rule: rayleigh, weights: focused}
  columns: [env, epsilon, rule, weights, seeds, mean_return, last_value, last_difference, updates]
  figures: []
  titles: {coordinate 0: position, coordinate 1: velocity, action 0: push left, action 1: no push, action 2: push right}
  views:
    rules:
      rows: [{env: MountainCar, epsilon: 1}, {env: CartPole, epsilon: 3}]
      columns: [env, rule, weights, seeds, mean_return, return_difference, last_value, last_difference, updates, marks]
      panels: env
      figures: [returns, improvement, policy]
    defaults:
      rows: {rule: rayleigh, weights: focused}
      columns: [env, epsilon, seeds, mean_return, last_value, updates]
      figures: [epsilon]

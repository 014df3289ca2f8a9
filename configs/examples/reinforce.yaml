# A whole learner from a file of its own, against the bundled policy gradient.
env: CartPole
episodes: 3000
seeds: 3
privacy: {epsilon: 3}
sweep:
  method: [gradient, "reinforce.py:Reinforce"]

env: {id: RiverSwim, states: 3, horizon: 3}
episodes: 100
privacy: {epsilon: .inf, max_updates: null}
switching: {rule: rayleigh, alpha: 4.0, check_every: 1}
agent: {bonus_scale: 0.03, centre: true}
engine: batch
seeds: [0]
tune: false

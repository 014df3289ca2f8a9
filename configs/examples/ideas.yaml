# Seven parts from files of their own, each against soft.
env: {id: RiverSwim, states: 4, horizon: 10}
episodes: 1e6
seeds: 5
privacy: {epsilon: 1}
sweep:
  cases:
    - {label: soft}
    - {label: trace, switching: {rule: "trace_rule.py:Trace", alpha: 2}}
    - {label: widening, switching.rule: "widening_rule.py:Widening"}
    - {label: Hoeffding, agent.planner: "hoeffding.py:Hoeffding"}
    - {label: power, agent: {bonus: "power_bonus.py:Power", power: 1.5}}
    - {label: RLSVI, agent: {planner: "rlsvi.py:Rlsvi", spread: 10}}
    - {label: independent, privacy.mechanism: "independent.py:Independent"}
    - {label: variance, privacy.weights: "../variance.py:InverseVariance"}
report:
  baseline: {label: soft}

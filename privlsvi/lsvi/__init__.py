"""Private LSVI-UCB with rare policy updates. Start at `learner.py`."""

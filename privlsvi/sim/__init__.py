"""Layer 3: the simulator. It may read the true model and the raw data, which a learner may not."""

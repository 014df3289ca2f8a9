"""Layer 1: the only code that holds a learner's raw data. docs/privacy.md is the proof about this folder."""

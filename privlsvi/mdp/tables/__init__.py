"""CSV files, and the contextual bandit of a labelled one."""

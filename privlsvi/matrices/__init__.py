"""Covariance matrices: their layouts, their regressions and the bounds on them."""

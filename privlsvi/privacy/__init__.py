"""The only code that holds raw data. Everything that leaves `Privatizer` is a private release.

The proof in docs/privacy.md goes through transitions, weights, statistics, sums, targets, grid, calibrating.
"""

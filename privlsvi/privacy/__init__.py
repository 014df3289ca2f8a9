"""The only code that holds raw data. Everything that leaves `Privatizer` is a private release.

Read it in the order of the proof in docs/privacy.md: transitions, statistics, sums, targets, grid, calibrating.
"""

"""Gymnasium's tasks as linear MDPs."""

"""Learners that play a batch, release the sum of one vector a user, and take a step. `base.py` is the interface."""

from privlsvi.batched.base import BatchedMethod
from privlsvi.batched.gradient import Gradient

BATCHED_METHODS: dict[str, type[BatchedMethod]] = {Gradient.name: Gradient}

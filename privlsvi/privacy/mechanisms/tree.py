"""The binary tree mechanism: release t sums one node for each set bit of t."""

import math

import numpy as np

from privlsvi.arrays import Floats
from privlsvi.privacy.mechanisms.base import Mechanism, Path


class BinaryTree(Mechanism):
    name = "tree"

    def factorise(self, releases: int) -> tuple[Floats, Floats]:
        ends = np.arange(1, releases + 1)  # Node t sums the cells after t less its lowest set bit, up to t.
        sizes = ends & -ends
        used = (ends <= ends[:, None]) & (ends[:, None] < ends + sizes)
        covered = ((ends - sizes)[:, None] < ends) & (ends <= ends[:, None])
        return used.astype(float), covered.astype(float)


class Tree:
    """Buffer l of the state at position t holds the noise of release t with its l low bits cleared."""

    def __init__(self, releases: int) -> None:
        self.buffers = releases.bit_length() + 1
        self.row_norm = self.column_norm(releases)

    def column_norm(self, releases: int) -> float:
        return math.sqrt(releases.bit_length())

    def noise(self, state: Floats) -> Floats:
        return state[..., 0, :]

    def jump(self, state: Floats, position: int, count: int, rng: np.random.Generator) -> Floats:
        target = position + count
        # Nodes above the highest bit that differs are shared; every set bit below it is a new node.
        for level in reversed(range((position ^ target).bit_length())):
            state[..., level, :] = state[..., level + 1, :]
            if target >> level & 1:
                state[..., level, :] += rng.standard_normal(state[..., level, :].shape)
        return state

    def path(self, state: Floats, position: int, count: int, rng: np.random.Generator) -> Path:
        # Release t is a new node plus release t - 2^l, where l is the lowest set bit of t.
        noise = rng.standard_normal((state.shape[-1], count))
        for level in reversed(range(self.buffers - 1)):
            size = 1 << level
            first = (size - position - 1) % (2 * size)
            if first < min(size, count):  # Its parent was released before this path.
                noise[:, first] += state[level]
                first += 2 * size
            if first < count:
                children = noise[:, first :: 2 * size]
                children += noise[:, first - size :: 2 * size][:, : children.shape[1]]

        def state_after(steps: int) -> Floats:
            later = state.copy()
            target = position + steps
            for level in range((position ^ target).bit_length()):
                later[level] = noise[:, (target >> level << level) - position - 1]
            return later

        return Path(noise, state_after)

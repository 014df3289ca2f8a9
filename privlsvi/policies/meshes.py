"""Policies for continuous states, held at the nodes of a mesh."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from privlsvi.arrays import Floats, Ints
from privlsvi.features.mesh import Mesh
from privlsvi.features.vectors import Vectors
from privlsvi.policies.base import Randomised, Representation, require_step
from privlsvi.policies.sampling import softmax


@dataclass(eq=False)
class NearestNode(Representation):
    """Plays the action of the nearest node."""

    actions: Ints
    mesh: Mesh

    def best(self, h: int, observations: Any) -> Ints:
        require_step(h, len(self.actions))
        return self.actions[h, self.mesh.nearest(np.asarray(observations, dtype=float))]

    def same_as(self, other: Representation) -> bool:
        return isinstance(other, NearestNode) and np.array_equal(self.actions, other.actions)

    def arrays(self) -> dict[str, Any]:
        return {"actions": self.actions}


@dataclass(eq=False)
class InterpolatedScores(Representation):
    """Plays the action whose scores (H, S, A) have the largest weighted sum over the surrounding nodes."""

    scores: Floats
    mesh: Mesh

    def __post_init__(self) -> None:
        # Only differences matter. In single precision, the table is small enough to store exactly.
        self.scores = (self.scores - self.scores.max(axis=-1, keepdims=True)).astype(np.float32)
        self.actions = self.scores.argmax(axis=-1)

    def best(self, h: int, observations: Any) -> Ints:
        require_step(h, len(self.scores))
        psi = self.mesh(np.asarray(observations, dtype=float))
        return interpolated(self.scores[h], psi).argmax(axis=0).T

    def arrays(self) -> dict[str, Any]:
        return {"scores": self.scores}


def interpolated(at_nodes: Floats, psi: Vectors) -> Floats:
    """From numbers (S, A) to their weighted sums, transposed as (A, ...), which is quicker."""
    at_corners = at_nodes.T.astype(float).take(np.asarray(psi.places).T, axis=1)
    return np.einsum("k...,ak...->a...", psi.values.T, at_corners)


@dataclass(eq=False)
class InterpolatedSoftmax(Randomised):
    """The softmax of interpolated scores (H, S, A), at an interpolated temperature (H, S)."""

    scores: Floats
    temperatures: Floats
    mesh: Mesh

    def __post_init__(self) -> None:
        self._greedy = InterpolatedScores(self.scores, self.mesh)
        self.scores = self._greedy.scores
        self.actions = self._greedy.actions
        self.temperatures = self.temperatures.astype(np.float32)

    def best(self, h: int, observations: Any) -> Ints:
        return self._greedy.best(h, observations)

    def probabilities(self, h: int, observations: Any, actions: int = 0) -> Floats:
        require_step(h, len(self.scores))
        psi = self.mesh(np.asarray(observations, dtype=float))
        both = interpolated(np.column_stack([self.scores[h], self.temperatures[h]]), psi).T
        scores = both[..., :-1]
        return softmax(scores, both[..., -1], scores.argmax(axis=-1))

    def greedy(self) -> Representation:
        return self._greedy

    def arrays(self) -> dict[str, Any]:
        return {"scores": self.scores, "temperatures": self.temperatures}


@dataclass(eq=False)
class InterpolatedProbabilities(Randomised):
    """A mixture of the distributions (H, S, A) at the surrounding nodes."""

    table: Floats
    mesh: Mesh

    def __post_init__(self) -> None:
        self.actions = self.table.argmax(axis=-1)

    def probabilities(self, h: int, observations: Any, actions: int = 0) -> Floats:
        require_step(h, len(self.table))
        return interpolated(self.table[h], self.mesh(np.asarray(observations, dtype=float))).T

    def arrays(self) -> dict[str, Any]:
        return {"probabilities": self.table}

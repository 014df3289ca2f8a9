"""Continual mechanisms, which correlate the noise of running sums. `base.py` is the interface."""

from collections.abc import Callable

from privlsvi.privacy.mechanisms.base import CorrelatedNoise, Mechanism
from privlsvi.privacy.mechanisms.blt import Blt, BufferedToeplitz
from privlsvi.privacy.mechanisms.dense import DenseProcess
from privlsvi.privacy.mechanisms.tree import BinaryTree, Tree

MECHANISMS: dict[str, type[Mechanism]] = {each.name: each for each in (Blt, BinaryTree)}
# Closed forms, for any number of releases. They are listed here so that no subclass can supply norms of its own.
_STRUCTURED: dict[type[Mechanism], Callable[[int], CorrelatedNoise]] = {Blt: BufferedToeplitz, BinaryTree: Tree}


def process_for(mechanism: Mechanism, releases: int) -> CorrelatedNoise:
    structured = _STRUCTURED.get(type(mechanism))
    return structured(releases) if structured else DenseProcess(mechanism, releases)

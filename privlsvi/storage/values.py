"""The public facts of a run, to and from plain values."""

import dataclasses
import sys
from pathlib import Path
from types import MethodType
from typing import Any

from privlsvi.batched.base import BatchTask
from privlsvi.batched.calls import RebuiltFunction
from privlsvi.common.sources import bundled
from privlsvi.common.userfiles import load_module
from privlsvi.features.columns import ColumnFeatures
from privlsvi.features.functions import FeatureFunction, MeshFeatures, StateFeatureFunction
from privlsvi.features.linear import ScaledCoordinates
from privlsvi.features.mesh import Mesh
from privlsvi.features.tables import BlockTable, FeatureTable, OneHotTable
from privlsvi.lsvi.planners.release import ReleaseContext
from privlsvi.matrices.layouts import Blocks, Diagonal, Full
from privlsvi.matrices.scales import Scales
from privlsvi.mdp.gymnasium.task import EachPair
from privlsvi.policies.base import Unplayable
from privlsvi.policies.functions import ChoiceFunction, ProbabilityFunction
from privlsvi.policies.meshes import InterpolatedProbabilities, InterpolatedScores, InterpolatedSoftmax, NearestNode
from privlsvi.policies.tables import ActionTable, ProbabilityTable, Scores
from privlsvi.privacy.ranges import Ranges
from privlsvi.problem import Problem

_TABLES: dict[str, Any] = {"table": FeatureTable, "one-hot table": OneHotTable, "block table": BlockTable}
_RECORDS: dict[str, Any] = {
    "problem": Problem,
    "feature function": FeatureFunction,
    "state feature function": StateFeatureFunction,
    "function of pairs": EachPair,
    "mesh features": MeshFeatures,
    "scaled coordinates": ScaledCoordinates,
    "column features": ColumnFeatures,
    "mesh": Mesh,
    "context": ReleaseContext,
    "scales": Scales,
    "ranges": Ranges,
    "whole matrices": Full,
    "diagonals": Diagonal,
    "blocks": Blocks,
    "action table": ActionTable,
    "scores": Scores,
    "nearest node": NearestNode,
    "interpolated scores": InterpolatedScores,
    "choice function": ChoiceFunction,
    "probability table": ProbabilityTable,
    "interpolated softmax": InterpolatedSoftmax,
    "interpolated probabilities": InterpolatedProbabilities,
    "probability function": ProbabilityFunction,
    "rebuilt function": RebuiltFunction,
    "batch task": BatchTask,
    "unplayable": Unplayable,
}
_RENAMED = {"matrices": "matrix_count", "spare_mesh": "default_mesh"}  # Since format 3.
_NAMES = {kind: name for name, kind in (_TABLES | _RECORDS).items()}


def plain(value: Any) -> Any:
    """A table or a record becomes a mapping with its "kind". Anything else is plain already, or is the user's."""
    if isinstance(value, MethodType) and (file := _bundled_file(type(value.__self__))):
        owner = value.__self__  # A bundled environment is named in a way that holds on any machine.
        names = {"file": file, "class": type(owner).__name__, "method": value.__name__}
        return {"kind": "method", **names, "attributes": vars(owner)}
    if type(value) not in _NAMES:
        return value
    if isinstance(value, FeatureTable):
        return {"kind": _NAMES[type(value)], **value.arrays()}
    return {"kind": _NAMES[type(value)]} | {
        each.name: plain(getattr(value, each.name)) for each in dataclasses.fields(value)
    }


def built(value: Any) -> Any:
    if not (isinstance(value, dict) and "kind" in value):
        return value
    if value["kind"] == "method":
        owner = object.__new__(getattr(load_module(bundled("envs") / value["file"]), value["class"]))
        vars(owner).update(value["attributes"])
        return getattr(owner, value["method"])
    fields: dict[str, Any] = {_RENAMED.get(key) or key: built(each) for key, each in value.items() if key != "kind"}
    return (_TABLES | _RECORDS)[value["kind"]](**fields)


def _bundled_file(kind: type) -> str | None:
    file = Path(getattr(sys.modules.get(kind.__module__), "__file__", None) or "")
    return file.name if file.parent == bundled("envs") else None

"""A policy as JSON. One whose function is a user's own code leaves only its weights and its state."""

import dataclasses
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from privlsvi.batched import BATCHED_METHODS
from privlsvi.batched.base import BatchedMethod
from privlsvi.features.mesh import Mesh
from privlsvi.policies.functions import FunctionOfFeatures
from privlsvi.policies.policy import Policy
from privlsvi.storage.values import built, plain

_RECORDED = ("mesh", "function", "action_count", "method_state")  # The other fields are arguments of `Policy`.


def policy_fields(policy: Policy) -> dict[str, Any]:
    representation = policy.representation.without_code()
    arrays = (representation.arrays() or {"weights": policy.weights}) | {"method_state": policy.method_state}
    fields = {name: _listed(array) for name, array in arrays.items() if array is not None}
    if policy.mesh:
        fields["mesh"] = dataclasses.asdict(policy.mesh)
    if isinstance(representation, FunctionOfFeatures):
        fields["function"] = _to_json(plain(representation))
    return fields | {"action_count": policy.action_count}


def stored_policy(fields: dict[str, Any]) -> Policy:
    policy = Policy(**{name: each for name, each in fields.items() if name not in _RECORDED})
    policy.action_count = fields.get("action_count")
    if "method_state" in fields:
        policy.method_state = np.array(fields["method_state"])
    if "mesh" in fields:
        policy.represent(policy.representation.on_mesh(Mesh(**fields["mesh"])))
    if "function" in fields:
        policy.represent(built(_from_json(fields["function"])))
    return policy


def with_rounded_probabilities(fields: dict[str, Any]) -> dict[str, Any]:
    """To whole multiples of 1e-4 that still sum to 1."""
    if "probabilities" not in fields:
        return fields
    running = np.rint(1e4 * np.cumsum(fields["probabilities"], axis=-1))
    return fields | {"probabilities": (np.diff(running, prepend=0) / 1e4).tolist()}


def _listed(array: NDArray[Any]) -> Any:
    """Single precision gets the fewest digits that give it back."""
    return (array.astype(str).astype(float) if array.dtype == np.float32 else array).tolist()


def _to_json(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _to_json(each) for name, each in value.items()}
    if isinstance(value, np.ndarray):
        return {"array": value.tolist()}
    if isinstance(value, spaces.Box):
        return {"box": [value.low.tolist(), value.high.tolist()], "type": str(value.dtype)}
    if isinstance(value, BatchedMethod):
        return {"built in": value.name, "parameters": dict(value)}
    return value


def _from_json(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    if "array" in value:
        return np.array(value["array"])
    if "box" in value:
        low, high = (np.array(each, value["type"]) for each in value["box"])
        return spaces.Box(low, high, dtype=value["type"])
    if "built in" in value:
        return BATCHED_METHODS[value["built in"]](**value["parameters"])
    return {name: _from_json(each) for name, each in value.items()}

"""A policy as JSON. One whose function is a user's own code leaves only its weights and its state."""

import dataclasses
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from privlsvi.core import stored
from privlsvi.problem.mesh import Mesh
from privlsvi.problem.policy import Policy

_ARRAYS = ("actions", "scores", "temperatures", "probabilities", "weights")
_OF_A_FORMULA = ("function", "features", "randomised", "takes_most_likely", "horizon")


def policy_fields(policy: Policy) -> dict[str, Any]:
    policy = policy.without_code()
    arrays: dict[str, Any] = {"weights": policy.weights}
    if policy.mesh and policy.scores is not None:
        arrays = {"scores": policy.scores, "temperatures": policy.temperatures}
    elif policy.actions is not None:
        arrays = {"actions": policy.actions, "probabilities": policy.chances}
    arrays["method_state"] = policy.method_state
    fields = {name: _listed(array) for name, array in arrays.items() if array is not None}
    if policy.mesh:
        fields["mesh"] = dataclasses.asdict(policy.mesh)
    if policy.function is not None:
        fields["formula"] = {name: _plain(getattr(policy, name)) for name in _OF_A_FORMULA}
    return fields | {"action_count": policy.action_count}


def stored_policy(fields: dict[str, Any]) -> Policy:
    policy = Policy(**{name: fields[name] for name in _ARRAYS if name in fields})
    policy.action_count = fields.get("action_count")
    if "method_state" in fields:
        policy.method_state = np.array(fields["method_state"])
    if "mesh" in fields:
        policy.mesh = Mesh(**fields["mesh"])
        for name in ("scores", "temperatures") if "scores" in fields else ():
            setattr(policy, name, np.float32(fields[name]) if name in fields else None)
    if "formula" in fields:
        vars(policy).update(_built(fields["formula"]))
    if "function" in fields:
        vars(policy).update(stored.upgrades("format_4").gradient_function(fields["function"]))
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


def _plain(value: Any) -> Any:
    if isinstance(value, stored.Stored):
        return {"class": type(value).__name__} | {name: _plain(each) for name, each in value.__getstate__().items()}
    if isinstance(value, list | tuple):
        return list(map(_plain, value))
    if isinstance(value, np.ndarray):
        return {"array": value.tolist()}
    if isinstance(value, spaces.Box):
        return {"box": [value.low.tolist(), value.high.tolist()], "type": str(value.dtype)}
    return value


def _built(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_built, value))
    if not isinstance(value, dict):
        return value
    if "array" in value:
        return np.array(value["array"])
    if "box" in value:
        low, high = (np.array(each, value["type"]) for each in value["box"])
        return spaces.Box(low, high, dtype=value["type"])
    fields = {name: _built(each) for name, each in value.items() if name != "class"}
    if "class" not in value:
        return fields
    built = stored._unpickle(value["class"])
    vars(built).update(fields)
    return built

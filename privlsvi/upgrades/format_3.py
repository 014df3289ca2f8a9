"""Upgrades the pickled states of format 3 to those of format 4."""

from typing import Any

import numpy as np

State = dict[str, Any]


def _representation(old: State) -> State:
    """Format 3 held the fields of every representation side by side."""
    actions = old["actions"]
    scores = old.get("scores")
    mesh = old.get("mesh")
    if mesh and scores is not None:
        return {"kind": "interpolated scores", "scores": scores, "mesh": mesh}
    if mesh:
        return {"kind": "nearest node", "actions": actions, "mesh": mesh}
    if actions is not None:
        return {"kind": "action table", "actions": actions}
    if scores is not None:
        return {"kind": "scores", "scores": scores}
    if old.get("choose") is None:
        return {"kind": "unplayable"}
    fitted = {"features": old["features"], "horizon": old.get("horizon", 0), "author": f"{old['planner']}.plan"}
    return {"kind": "choice function", "function": old["choose"], **fitted}


def _policy(old: State) -> State:
    recorded = {name: old["ours"].get(name) for name in ("scores", "weights", "values", "start_values")}
    recorded["action_count"] = old["ours"].get("choices") or None
    return {"attributes": old["own"] | recorded | {"representation": _representation(old["ours"])}}


def _choice(old: Any) -> Any:
    """Features stood alone, without their state and action."""
    return (None, 0, old) if isinstance(old, np.ndarray) else old


def _agent(old: State) -> State:
    progress = old["progress"]
    steering = {name: progress.get(name) for name in ("level", "release")}
    steps, choice = old["episode"]
    episode = [(_choice(each), *outcome) for each, *outcome in steps], _choice(choice)
    return old | {
        "learner": "lsvi",
        "episode": episode,
        "progress": progress | {"steering": steering},
        "action_rng": np.random.default_rng(),
    }


UPGRADES: dict[str, Any] = {"Policy": _policy, "Agent": _agent}

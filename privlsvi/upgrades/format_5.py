"""Converts what format 5 stored. An agent keeps its calibration, and so goes on releasing R and T on its grid."""

from typing import Any

from privlsvi.core.stored import State
from privlsvi.learners.weightings import Steering
from privlsvi.sim.run import Run


def ledger(old: State) -> State:
    """Its top held what the path had spent, and not the guarantee."""
    if not old["private"]:
        return old
    return old | old["budget"] | {"spent": {"mu": old["mu"], "epsilon": old["epsilon"]}}


def run(old: State) -> State:
    """It kept no release to plan from, so its best policy is its last one's most likely actions."""
    policy = old["policy"]
    releases = old.get("releases", old["ledger"].get("matrices", {}).get("releases"))  # Format 1 has it there.
    changes = {"ledger": ledger(old["ledger"]), "releases": releases, "best_policy": policy and policy.greedy()}
    return old | changes | {"best_value": Run(**old).greedy_value}


def _learner(old: State) -> State:
    privatizer = old["privatizer"]
    steered_at = privatizer.points[privatizer.passed - 1] if privatizer.passed else 0
    steering = Steering(old.pop("level"), steered_at, privatizer.cut_users or 0.0)
    return old | {"steering": steering, "weighed": None}


UPGRADES: dict[str, Any] = {"Run": run, "LsviLearner": _learner}

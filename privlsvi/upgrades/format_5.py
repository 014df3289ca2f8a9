"""Converts what format 5 stored. An agent keeps its calibration, and so goes on releasing R and T on its grid."""

from typing import Any

from privlsvi.core.stored import State
from privlsvi.learners.weightings import Steering
from privlsvi.privacy.laws import GAUSSIAN
from privlsvi.sim.run import Run


def ledger(old: State) -> State:
    """Its top held what the path had spent, and not the guarantee."""
    if not old["private"]:
        return old
    return old | old["budget"] | {"spent": {"mu": old["mu"], "epsilon": old["epsilon"]}}


def log_release(content: State) -> State:
    """A log's release.json. It keeps the figures and the advice of its report."""
    found = dict(content["findings"])
    values, errors = found.pop("values", None), found.pop("errors", None)
    worths = None
    if values:
        order = sorted(range(len(values)), key=values.__getitem__)[::-1]
        ends = [[values[a] - 1.96 * errors[a], values[a] + 1.96 * errors[a]] if errors else [None] * 2 for a in order]
        worths = [[action, values[action], *each] for action, each in zip(order, ends, strict=True)]
    findings = found | {"values": worths, "verdict": _verdict(found, content["config"]["log"]), "is_earlier": True}
    return content | {"findings": findings, "ledger": ledger(content["ledger"])}


def _verdict(found: State, log: State) -> str:
    gain, over_best = found.get("gain"), found.get("over_best")
    if not gain:
        return "log"
    if over_best and gain["low"] > 0 < over_best["low"]:
        return "policy"
    if over_best and gain["low"] > over_best["high"]:
        return "best_action"
    if gain["low"] <= 0:
        return "log"
    shares = found.get("shares") if log["horizon"] == 1 else None
    return (
        "best_action" if shares and shares[found["best_action"]] >= 0.95 and found["share_noise"] < 0.05 else "policy"
    )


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


UPGRADES: dict[str, Any] = {"Run": run, "LsviLearner": _learner, "Release": lambda old: old | {"law": GAUSSIAN}}

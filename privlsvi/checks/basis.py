"""How badly an environment's features are conditioned, and what a method does about it."""

from typing import Any

from privlsvi.mdp.base import LinearMDP, task_of
from privlsvi.privacy.settings import Settings
from privlsvi.problem.conditioning import Conditioning

BURDEN = "The burden is how many times as much the ridge and the noise weigh on the features as in their best basis."


def _found(env: LinearMDP, settings: Settings) -> Conditioning | None:
    conditioner = task_of(env).conditioner
    return conditioner.found.for_norm(settings.privacy.law.power) if conditioner and not settings.batched else None


def columns(env: LinearMDP, settings: Settings) -> dict[str, Any]:
    """Those of `plan`."""
    found = _found(env, settings)
    if found is None:
        return {}
    if found.obstacle:
        return {"burden as typed": "unknown", "map": "none"}
    if not settings.condition:
        return {"burden as typed": found.before, "map": "off", "burden": found.before}
    return {"burden as typed": found.before, "map": found.kind, "burden": found.after}


def described(env: LinearMDP, settings: Settings) -> str:
    """The sentences of `check`."""
    found = _found(env, settings)
    if settings.batched:
        return f"The method {settings.method} takes the features as they are."
    if found is None:
        return "The features are the package's own, and need no conditioning."
    if found.obstacle:
        return f"The features cannot be conditioned, since {found.obstacle}."
    weigh = f"the ridge and the noise weigh {found.before:.3g} times as much as in the best basis"
    if found.basis is None:
        return f"The features are well conditioned, and get no map: {weigh}."
    action = "scales their columns" if found.kind == "diagonal" else "changes their basis"
    if settings.condition:
        return f"On the features as typed, {weigh}. Conditioning {action}, which brings that to {found.after:.3g}."
    return (
        f"On the features as typed, {weigh}. They stay so in this row. Setting agent.condition to true {action}, "
        f"which brings that to {found.after:.3g}."
    )

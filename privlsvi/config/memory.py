"""Advice for a run that is too large. Each change is tried before it is suggested."""

import contextlib
import math
from collections.abc import Callable, Mapping
from typing import Any

from privlsvi.common.errors import InputError
from privlsvi.privacy.settings import Privacy
from privlsvi.problem import Problem

_CHANGES: list[dict[str, Any]] = [
    {"privacy.diagonal": True},
    {"privacy.blocks": True},
    {"agent.pool_steps": True},
    {"privacy.release": "targets"},
    {"method": "soft"},
    {"privacy.release": "targets", "privacy.weights": "equal"},
]


def advice(problem: Problem, options: Mapping[str, Any], resolve: Callable[[Any], object]) -> str:
    """`resolve` takes options like these, and raises InputError if they do not work."""
    for change in _CHANGES:
        with contextlib.suppress(InputError):
            resolve(_changed(options, change))
            return "Set " + " and ".join(f"{key} to {str(value).lower()}" for key, value in change.items()) + "."
    return "Use fewer nodes in env.mesh." if problem.mesh else "Use fewer states, features or steps."


def _changed(options: Mapping[str, Any], change: dict[str, Any]) -> dict[str, Any]:
    privacy = options["privacy"] or Privacy(epsilon=math.inf)
    of_privacy = {
        key.removeprefix("privacy."): value
        for key, value in (privacy.given() | change).items()
        if key.startswith("privacy.")
    }
    others = {key.removeprefix("agent."): value for key, value in change.items() if not key.startswith("privacy.")}
    return {**options, **others, "privacy": Privacy(**of_privacy)}

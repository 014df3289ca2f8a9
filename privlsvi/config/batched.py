"""The keys of a batched method, whose own parameters stand under `agent`."""

import math
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from privlsvi.batched import BATCHED_METHODS
from privlsvi.batched.base import BatchedMethod
from privlsvi.batched.learner import Batched
from privlsvi.common.errors import InputError
from privlsvi.common.limits import require_count, require_table
from privlsvi.common.parts import as_part, find_part
from privlsvi.common.userfiles import reference_to
from privlsvi.config.paths import absolute
from privlsvi.config.sections import RunLength, Sections, privacy_of, require_applicable, written
from privlsvi.privacy.settings import Privacy
from privlsvi.problem import Problem

PRIVACY_KEYS = ("epsilon", "delta", "add_noise", "episodes_per_user", "trust")
_OF_LSVI = {"planner", "bonus", "bonus_scale", "iterations", "temperature", "transitions", "centre", "pool_steps"}


def _class_of(row: Sections) -> type[BatchedMethod]:
    return find_part(BatchedMethod, BATCHED_METHODS, row["method"])


def keys_taken(row: Sections) -> dict[str, list[str]]:
    noiseless = row.get("privacy", {}).get("epsilon") == math.inf
    privacy = ["epsilon"] if noiseless else list(PRIVACY_KEYS)
    return {"switching": [], "agent": list(_class_of(row).model_fields), "privacy": privacy}


def method_of(row: Sections, problem: Problem) -> Batched:
    kind = _class_of(row)
    agent = row.get("agent", {})
    idle = [f"agent.{key}" for key in agent.keys() & _OF_LSVI - kind.model_fields.keys()]
    require_applicable([*idle, *(f"switching.{key}" for key in row.get("switching", {}))], kind.name)
    return resolve(
        problem, {"method": kind(**agent), "episodes": row["episodes"], "privacy": Privacy(**row["privacy"])}
    )


def resolve(problem: Problem, options: Mapping[str, Any]) -> Batched:
    part = as_part(BatchedMethod, BATCHED_METHODS, options["method"])
    privacy = privacy_of(options)
    given = {key for key, value in options.items() if value is not None}
    require_applicable(given - {"method", "episodes", "privacy"}, part.name)
    require_applicable((f"privacy.{key}" for key in privacy.model_fields_set - set(PRIVACY_KEYS)), part.name)
    if privacy.trust != "central":
        raise InputError(f"privacy.trust is {privacy.trust}, but the method {part.name} has a curator; use central.")
    require_count(f"{reference_to(type(part))}.group", part.group, 1000)
    if "group" in type(part).model_fields:
        raise InputError(f"{reference_to(type(part))} declares group as a parameter; write `group = 2`, with no type.")
    if problem.default_features:
        problem = replace(problem, features=problem.default_features, mesh=None, nonnegative=False)
    require_table(part.group, problem.horizon, problem.actions, problem.dimension)
    episodes = RunLength(episodes=options["episodes"]).episodes
    defaults = {f"agent.{key}": field.default for key, field in type(part).model_fields.items()}
    method = Batched(problem=problem, episodes=episodes, privacy=privacy, part=part, name=part.name, defaults=defaults)
    if not part.is_built_in():
        method.try_out()
    return method


def sections_of(method: Batched, row: Sections) -> Sections:
    return {
        "method": method.name if method.part.is_built_in() else row["method"],
        "episodes": method.episodes,
        "privacy": {key: getattr(method.privacy, key) for key in keys_taken(absolute(row))["privacy"]},
        "agent": written(method.part, row.get("agent", {})),
    }

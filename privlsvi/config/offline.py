"""The keys of learning from a log. Their defaults are those of `soft`, with equal weights and temperature 0."""

import math
from collections.abc import Mapping
from typing import Any

from privlsvi.common.errors import InputError
from privlsvi.config.consistency import require_consistent, require_possible
from privlsvi.config.presets import defaults_for, problem_for
from privlsvi.config.sections import RunLength, Sections, privacy_of, require_applicable
from privlsvi.lsvi.method import assemble
from privlsvi.lsvi.offline import AfterTheLast, Offline, OfflineSettings
from privlsvi.lsvi.planners.base import Planner
from privlsvi.lsvi.planners.lsvi import Lsvi
from privlsvi.lsvi.planners.pessimistic import Penalty, PessimisticUcbvi
from privlsvi.privacy.once import Once, Randomness
from privlsvi.privacy.settings import Privacy
from privlsvi.problem import Problem

NAME = "offline"
_NOISELESS_KEYS = ("epsilon", "diagonal", "blocks")
PRIVACY_KEYS = (*_NOISELESS_KEYS, "delta", "add_noise", "episodes_per_user", "trust", "gram_share", "lambda_over_eta")


def keys_taken(row: Sections) -> dict[str, list[str]]:
    noiseless = row.get("privacy", {}).get("epsilon") == math.inf
    privacy = _NOISELESS_KEYS if noiseless else PRIVACY_KEYS
    return {"switching": [], "agent": list(OfflineSettings.model_fields), "privacy": list(privacy)}


def method_of(row: Sections, problem: Problem) -> Offline:
    require_applicable((f"switching.{key}" for key in row.get("switching", {})), NAME)
    return assembled(problem, row["episodes"], Privacy(**row["privacy"]), row.get("agent", {}))


def resolve(problem: Problem, options: Mapping[str, Any]) -> Offline:
    given = {key: value for key, value in options.items() if value is not None}
    agent = {key: value for key, value in given.items() if key not in ("method", "episodes", "privacy")}
    require_applicable(agent.keys() & {"rule"}, NAME)
    return assembled(problem, options["episodes"], privacy_of(options), agent)


def assembled(
    problem: Problem, users: int, privacy: Privacy, agent: Mapping[str, Any], randomness: Randomness | None = None
) -> Offline:
    users = RunLength(episodes=users).episodes
    require_applicable((f"agent.{key}" for key in agent.keys() & {"bonus", "bonus_scale", "temperature"}), NAME)
    require_applicable((f"privacy.{key}" for key in privacy.model_fields_set - set(PRIVACY_KEYS)), NAME)
    if privacy.trust != "central":
        raise InputError(f"privacy.trust is {privacy.trust}, but whoever holds a log sees its rows; use central.")
    settings = OfflineSettings(**agent)
    problem = problem_for("soft", problem)
    if problem.basis is None and problem.horizon > 1:
        raise InputError(
            "the method offline releases statistics, which need finite states, a mesh or H = 1; give env.mesh."
        )

    statistics = {"privacy.release": "statistics"}
    defaults = defaults_for("soft", problem, privacy.given() | settings.given() | statistics) | statistics
    privacy = privacy.with_defaults(defaults)
    settings = settings.with_defaults(defaults)
    require_possible(problem, privacy, settings)
    require_consistent(privacy, (), AfterTheLast(), users)
    planner = _planner(settings)
    trust = Once(privacy.episodes_per_user, randomness)
    parts = assemble(problem, users + 1, privacy, settings, AfterTheLast(), planner, trust)
    parts.require_room(real_parties=False)
    planner.require_protocol(parts.protocol)
    of_its_keys = {key: value for key, value in defaults.items() if not key.startswith("switching.")}
    return Offline(
        problem=problem,
        episodes=users,
        privacy=privacy,
        name=NAME,
        defaults=of_its_keys,
        settings=settings,
        parts=parts,
    )


def _planner(settings: OfflineSettings) -> Planner:
    if settings.planner == "ucbvi":
        shared = settings.model_dump(include={"iterations", "transitions", "pessimism"})
        return PessimisticUcbvi(bonus="anytime", **shared)
    if settings.transitions == "cutoff":
        raise InputError("agent.transitions belongs to the ucbvi planner, and lsvi does not use it; remove it.")
    return Lsvi(bonus=Penalty(pessimism=settings.pessimism), bonus_scale=1, iterations=settings.iterations)


def sections_of(method: Offline, row: Sections) -> Sections:
    idle = {"transitions"} if method.settings.planner == "lsvi" else set()
    return {
        "method": NAME,
        "episodes": method.episodes,
        "privacy": {
            key: getattr(method.privacy, key) for key in keys_taken({"privacy": dict(method.privacy)})["privacy"]
        },
        "agent": method.settings.model_dump(exclude=idle),
    }

"""Which keys apply to a run, and which cannot go together. Each refusal gives its reason."""

from collections.abc import Collection

from privlsvi.common.errors import InputError, bad_value
from privlsvi.lsvi.rules.base import Rule
from privlsvi.lsvi.settings import AgentSettings
from privlsvi.privacy.settings import Privacy
from privlsvi.problem import Problem

# Of privacy: those that matter without it.
NOISELESS_KEYS = ("epsilon", "max_updates", "release", "diagonal", "blocks", "weights")


def idle_keys(trust: str, paced: bool) -> dict[str, str]:
    """The keys of `privacy` that have no effect in such a run, each with the reason."""
    reasons = {
        "silos": trust != "federated" and f"privacy.trust is {trust}; only federated has silos.",
        "max_releases": not paced and "only `switching.check_every: paced` uses it; remove it.",
        "mechanism": trust in ("distributed", "local")
        and f"under {trust} trust each user adds independent noise; remove it.",
    }
    return {key: reason for key, reason in reasons.items() if isinstance(reason, str)}


def require_possible(problem: Problem, privacy: Privacy, agent: AgentSettings) -> None:
    if problem.basis is None and problem.horizon > 1:
        needs = {
            f"privacy.trust is {privacy.trust}, which releases statistics; they need": privacy.trust != "central",
            "privacy.weights is not equal, which weighs statistics; they need": privacy.weighted,
            "agent.pool_steps is true, which pools statistics; they need": agent.pool_steps,
            "privacy.release is statistics, which need": privacy.release == "statistics",
        }
        fixes = "Use central", "Use equal", "Do not pool", "Use targets"
        for (cause, applies), fix in zip(needs.items(), fixes, strict=True):
            if applies:
                raise InputError(f"{cause} finite states, a mesh or H = 1. {fix}, or give env.mesh.")
    if privacy.diagonal and not problem.one_hot:
        raise InputError(
            "privacy.diagonal is true, which needs finite states whose features are multiples of basis vectors; "
            "these are not, so their matrices are not diagonal. Set it to false."
        )
    if privacy.blocks and not problem.features.blocks:
        fix = "Use privacy.diagonal, as they are one-hot" if problem.one_hot else "Set it to false"
        raise InputError(
            "privacy.blocks is true, which needs features that put a function of the state in a block for each "
            f"action, as state_features and a mesh give; these do not. {fix}."
        )
    if agent.pool_steps and problem.horizon > 1 and not problem.stationary:
        raise InputError(
            "agent.pool_steps is true, but the environment is not stationary: it does not declare one model "
            "for all steps. Set it to false."
        )
    if agent.pool_steps and privacy.release != "statistics":
        raise InputError(
            "agent.pool_steps is true, but a pooled fresh target would have H times the sensitivity; "
            "set privacy.release to statistics, or do not pool."
        )


def require_consistent(privacy: Privacy, given: Collection[str], rule: Rule, episodes: int) -> None:
    """`given` holds the fields of `privacy` that the user set."""
    if privacy.ridge == "shift" and privacy.lambda_over_eta <= 1:
        wanted = "above 1 while privacy.ridge is shift, or noise could make a matrix indefinite"
        raise bad_value("privacy.lambda_over_eta", privacy.lambda_over_eta, wanted)
    if privacy.trust != "central" and privacy.release != "statistics":
        raise InputError(
            f"privacy.trust is {privacy.trust}, where no one holds the data to make fresh targets from; "
            "set privacy.release to statistics."
        )
    if privacy.joint_sensitivity and privacy.release != "statistics":
        raise InputError(
            "privacy.joint_sensitivity is true, but fresh targets are not released together with the matrices; "
            "set privacy.release to statistics."
        )
    if privacy.weighted:
        _require_weighable(privacy, rule)
    for key, reason in idle_keys(privacy.trust, rule.paced).items():
        if key in given and getattr(privacy, key) is not None:
            raise InputError(f"privacy.{key} is given, but {reason}")
    if privacy.trust == "federated" and privacy.silos is None:
        raise InputError("privacy.silos is missing; trust: federated needs the number of silos.")
    if (privacy.silos or 1) > episodes:
        raise InputError(f"privacy.silos is {privacy.silos}; it must be at most episodes ({episodes}).")


def _require_weighable(privacy: Privacy, rule: Rule) -> None:
    obstacles = {
        "fresh targets are calibrated for weights of 1; set privacy.release to statistics": (
            privacy.release != "statistics"
        ),
        "the joint sensitivity is proved for weights of 1; remove privacy.joint_sensitivity": privacy.joint_sensitivity,
        "weights change at each release, and need cells of many users; set switching.check_every to paced": (
            rule.adaptive and not rule.paced
        ),
    }
    for obstacle, applies in obstacles.items():
        if applies:
            raise InputError(f"privacy.weights is not equal, but {obstacle}.")

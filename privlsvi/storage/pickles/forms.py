"""The pickled form of each public object."""

import dataclasses
from collections.abc import Callable
from typing import Any

from privlsvi.agent import Agent
from privlsvi.batched import BATCHED_METHODS
from privlsvi.common.errors import InputError, warn
from privlsvi.common.settings import Settings
from privlsvi.lsvi.planners import BONUSES, PLANNERS
from privlsvi.lsvi.planners.lsvi import AtFeatures
from privlsvi.lsvi.planners.pessimistic import Penalty
from privlsvi.lsvi.planners.release import FreshTargets, Release, ReleasedStatistics, Target
from privlsvi.lsvi.rules import RULES
from privlsvi.lsvi.weightings import WEIGHTINGS
from privlsvi.player import Player
from privlsvi.policies.policy import Policy
from privlsvi.privacy.mechanisms import MECHANISMS
from privlsvi.privacy.settings import Privacy
from privlsvi.storage.pickles import format_2, format_3
from privlsvi.storage.pickles.learners import learner_state, restored_learner
from privlsvi.storage.record import Diagnostics, Run
from privlsvi.storage.values import built, plain

FORMAT = 4
State = dict[str, Any]
_PARTS: list[dict[str, Any]] = [RULES, PLANNERS, BONUSES, MECHANISMS, WEIGHTINGS, BATCHED_METHODS]
CLASSES: dict[str, Any] = {
    **{each.__name__: each for each in (Agent, Policy, Run, Release, Target, Privacy)},
    **{f"{each.key}: {name}": each for kind in _PARTS for name, each in kind.items()},
    "the policy of lsvi": AtFeatures,
    "the penalty of a log": Penalty,
}
NAMES = {kind: name for name, kind in CLASSES.items()}


def _agent_state(agent: Agent) -> State:
    learner = agent._learner
    if learner.method.privacy.private:
        warn(
            "a copy of a private agent holds its raw data and will add the same noise, which cancels between "
            "the two; let only one of them go on, and guard the copy as you would the data."
        )
    of_a_player = vars(Player(learner, agent._action_rng))
    return learner_state(learner) | {
        "episode": [agent._steps, agent._choice],
        "action_rng": agent._action_rng,
        "own": {name: value for name, value in vars(agent).items() if name not in of_a_player},
    }


def _restore_agent(agent: Agent, state: State) -> None:
    Player.__init__(agent, restored_learner(state), state["action_rng"])
    agent._steps, agent._choice = state["episode"]
    vars(agent).update(state["own"])


def _policy_state(policy: Policy) -> State:
    derived = "actions", "mesh"
    attributes = {name: value for name, value in vars(policy).items() if name not in derived}
    return {"attributes": attributes | {"representation": plain(policy.representation)}}


def _restore_policy(policy: Policy, state: State) -> None:
    vars(policy).update(state["attributes"])
    policy.represent(built(state["attributes"]["representation"]))


def _run_state(run: Run) -> State:
    policy = vars(run).get("policy")
    diagnostics = dataclasses.asdict(run.nonprivate_diagnostics)
    return vars(run) | {"policy": policy and policy.detached(), "nonprivate_diagnostics": diagnostics}


def _restore_run(run: Run, state: State) -> None:
    state["nonprivate_diagnostics"] = Diagnostics(**state["nonprivate_diagnostics"])
    Run.__init__(run, **state)


def _release_state(release: Release) -> State:
    targets = release.targets
    statistics = (targets.sums, targets.scale) if isinstance(targets, ReleasedStatistics) else None
    return {"context": plain(release.context), "matrices": release.matrices, "statistics": statistics}


def _restore_release(release: Release, state: State) -> None:
    context = built(state["context"])
    statistics = state["statistics"]
    targets = ReleasedStatistics(context, *statistics) if statistics else FreshTargets(None, context.planner)
    Release.__init__(release, context, state["matrices"], targets, None)


def _upper_state(upper: AtFeatures) -> State:
    return {name: getattr(upper, name) for name in ("planner", "release", "priorities", "targets")}


def _restore_settings(settings: Settings, state: State) -> None:
    whole = type(settings).model_construct(state["given"], **state["values"])
    Settings.__setstate__(settings, whole.__getstate__())


_FORMS: dict[type, tuple[Callable[[Any], State], Callable[[Any, State], None]]] = {
    Agent: (_agent_state, _restore_agent),
    Policy: (_policy_state, _restore_policy),
    Run: (_run_state, _restore_run),
    Release: (_release_state, _restore_release),
    AtFeatures: (_upper_state, lambda upper, state: vars(upper).update(state)),
    Settings: (lambda each: {"values": dict(each), "given": each.model_fields_set}, _restore_settings),
}


def _kind(value: Any) -> type:
    return next(kind for kind in _FORMS if isinstance(value, kind))


def _unpickle(kind: str | type, *items: object) -> object:
    found = CLASSES.get(kind, kind)  # type: ignore[arg-type]
    return found.__new__(found, *items)


_unpickle.__module__ = "privlsvi"  # Every pickle names `privlsvi._unpickle`, which is part of the stored format.


def reduce(value: Any) -> tuple[Any, ...]:
    """A user's subclass is named as the class that it is."""
    name = NAMES.get(type(value), type(value))
    if isinstance(value, Target):
        return _unpickle, (name, *value)
    return _unpickle, (name,), {"format": FORMAT} | _FORMS[_kind(value)][0](value)


def restore(value: Any, state: State) -> None:
    kind = _kind(value)
    state = dict(state)
    found = state.pop("format", 2)
    if found > FORMAT:
        raise InputError(f"this pickle has format {found}, from a newer privlsvi; upgrade to read it.")
    for upgrades in (format_2.UPGRADES, format_3.UPGRADES)[found - 2 :]:
        if kind in upgrades:
            state = upgrades[kind](state)
    _FORMS[kind][1](value, state)

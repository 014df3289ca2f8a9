"""The pickled form of each kind of learner: what it was built from, and how far it has come."""

import math
from collections.abc import Callable
from typing import Any

from privlsvi.batched.calls import CheckedVectors, policy_at
from privlsvi.batched.learner import Batched, BatchedLearner
from privlsvi.common.errors import InputError
from privlsvi.learning import Learner
from privlsvi.lsvi.learner import LsviLearner
from privlsvi.lsvi.method import assemble, trust_of
from privlsvi.lsvi.settings import AgentSettings
from privlsvi.privacy.mechanisms import process_for
from privlsvi.privacy.mechanisms.base import CorrelatedNoise, Mechanism
from privlsvi.privacy.mechanisms.blt import BufferedToeplitz
from privlsvi.privacy.privatizer import Privatizer
from privlsvi.storage.pickles.progress import progress, resume
from privlsvi.storage.values import built, plain

State = dict[str, Any]


def _lsvi_state(learner: LsviLearner) -> State:
    method = learner.method
    noise = learner.protocol.calibration.noise
    return {
        "problem": plain(learner.public_problem),
        "agent": dict(method.agent),
        "rule": method.rule,
        "planner": method.planner,
        "gaps": noise.process.gaps if noise and isinstance(noise.process, BufferedToeplitz) else None,
        "ridge": learner.protocol.scales.ridge,
    }


def _lsvi(state: State) -> LsviLearner:
    def process(mechanism: Mechanism, releases: int) -> CorrelatedNoise:
        """The noise goes on under the gaps that it began with, whatever a fit would give here."""
        return process_for(mechanism, releases) if state["gaps"] is None else BufferedToeplitz(releases, state["gaps"])

    parts = state["privacy"], AgentSettings(**state["agent"]), state["rule"], state["planner"]
    method = assemble(built(state["problem"]), state["episodes"], *parts, trust_of(state["privacy"], process))
    if not math.isclose(method.protocol.scales.ridge, state["ridge"], rel_tol=1e-6):
        raise InputError("this agent's noise is no longer the one it was pickled with; restore its mechanism's code.")
    learner = resume(LsviLearner(method, Privatizer(method.protocol, 0, real_parties=True), 0), state["progress"])
    learner.refer_to(learner.reference)
    learner.privatizer._ask = learner.steering.weight_function(learner.covariances, learner.policy)
    return learner


def _batched_state(learner: BatchedLearner) -> State:
    return {"problem": plain(learner.method.task.problem), "part": learner.part}


def _batched(state: State) -> BatchedLearner:
    keys = {name: state[name] for name in ("episodes", "privacy", "part")}
    method = Batched(problem=built(state["problem"]), **keys)
    learner = resume(method.build(0), state["progress"])
    learner.policy = policy_at(learner.part, method.task, learner.state)
    learner.privatizer.vectors = CheckedVectors(learner.part, method.task, learner.state)
    return learner


_KINDS: dict[str, tuple[type, Callable[[Any], State], Callable[[State], Learner]]] = {
    "lsvi": (LsviLearner, _lsvi_state, _lsvi),
    "batched": (BatchedLearner, _batched_state, _batched),
}


def learner_state(learner: Learner) -> State:
    name = next(name for name, (kind, _, _) in _KINDS.items() if isinstance(learner, kind))
    common = {"learner": name, "episodes": learner.method.episodes, "privacy": learner.method.privacy}
    return common | _KINDS[name][1](learner) | {"progress": progress(learner)}


def restored_learner(state: State) -> Learner:
    return _KINDS[state["learner"]][2](state)

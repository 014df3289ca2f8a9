"""All that changes in a learner as it runs, to and from plain values."""

from typing import Any

from privlsvi.batched.learner import BatchedLearner
from privlsvi.lsvi.learner import LsviLearner
from privlsvi.lsvi.weightings.steering import NoSteering, Steering, WeightLevel
from privlsvi.privacy.batches import BatchPrivatizer
from privlsvi.privacy.grid import Grid
from privlsvi.privacy.ledger import Ledger
from privlsvi.privacy.noise import ContinualNoise
from privlsvi.privacy.privatizer import Privatizer
from privlsvi.privacy.sums import Curator, Federation, Users
from privlsvi.privacy.targets import StoredData, SummedData
from privlsvi.privacy.trajectories import Trajectories

# Each is stored under its name without the underscore.
_CHANGING: dict[type, tuple[str, ...]] = {
    LsviLearner: ("privatizer", "covariances", "reference", "updates", "floored", "policy", "rng", "steering"),
    Steering: ("level", "release"),
    NoSteering: (),
    WeightLevel: ("rho", "cut", "users"),
    Privatizer: ("grid", "ledger", "_sums", "_target_data", "_target_rng"),
    Grid: ("points", "users", "passed"),
    Ledger: ("releases", "messages_sent", "targets", "target_mu_squared", "cut_users"),
    Curator: ("clean", "rounding", "users", "noise"),
    ContinualNoise: ("_states", "_positions", "_rng"),
    Federation: ("silos", "users"),
    Users: ("clean", "aggregated", "revealed", "waiting", "rng"),
    BatchedLearner: ("privatizer", "updates", "state"),
    BatchPrivatizer: ("_rng", "_total", "_waiting", "users", "releases", "start", "end"),
    SummedData: ("sums",),
    StoredData: ("users", "rewards", "visits", "features", "next_states"),
}


def _changing(value: Any) -> tuple[str, ...] | None:
    return next((names for kind, names in _CHANGING.items() if isinstance(value, kind)), None)


def progress(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: progress(each) for name, each in value.items()}
    if isinstance(value, list) and value and _changing(value[0]):
        return list(map(progress, value))
    if isinstance(value, Trajectories):
        return tuple(value)
    names = _changing(value)
    if names is None:
        return value
    state = {name.lstrip("_"): progress(getattr(value, name)) for name in names}
    if isinstance(value, StoredData):
        state |= {name: state[name][:, : value.users] for name in ("features", "next_states")}
    return state


def resume(fresh: Any, state: Any) -> Any:
    """`fresh`, brought to the stored state. What is younger than the pickle stays as it is."""
    if isinstance(fresh, dict):
        return {name: resume(each, state[name]) for name, each in fresh.items()}
    if isinstance(fresh, list) and fresh and _changing(fresh[0]):
        return [resume(each, own) for each, own in zip(fresh, state, strict=True)]
    if isinstance(fresh, Trajectories):
        return Trajectories(*state)
    names = _changing(fresh)
    if names is None:
        return state
    for name in (name for name in names if name.lstrip("_") in state):
        stored = state[name.lstrip("_")]
        if isinstance(fresh, StoredData) and name in ("features", "next_states"):
            getattr(fresh, name)[:, : stored.shape[1]] = stored
        else:
            setattr(fresh, name, resume(getattr(fresh, name, None), stored))
    return fresh

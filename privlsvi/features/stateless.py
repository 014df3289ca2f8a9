"""Refuses a feature function that remembers what it saw, since one user would then move the others' features."""

import inspect
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from privlsvi.arrays import Observations
from privlsvi.common.errors import InputError
from privlsvi.common.rowwise import TRIAL_ROWS, on_trial
from privlsvi.common.userfiles import is_ours
from privlsvi.features.functions import FeatureFunction, Features
from privlsvi.features.observations import made_up_observations

_WATCHED_ROWS = 4


def require_safe_features(features: Features, remembering_wrappers: Sequence[str], private: bool) -> None:
    if private and remembering_wrappers:
        raise InputError(
            f"the wrapper {remembering_wrappers[0]} carries statistics from one user to the next, which would break "
            "the privacy guarantee; scale by constants instead, as RescaleObservation and ClipReward do. "
            "A wrapper of your own must not keep anything between episodes either."
        )
    if isinstance(features, FeatureFunction):
        features.require_rowwise()
        if private:
            _require_stateless(features)


def _require_stateless(features: FeatureFunction) -> None:
    """Before any user: two copies of the function see other made-up rows, and must then agree on a third set."""
    rows = made_up_observations(features.space, 3 * TRIAL_ROWS)
    one, other, probes = np.split(rows, 3)

    def after(seen: Observations, probe: Observations) -> NDArray[Any] | None:
        function = features.detached().function
        on_trial(function, seen)
        return on_trial(function, probe)

    for length in (1, TRIAL_ROWS):
        for probe in (one[:1], probes[:1]):
            found = after(one[:length], probe)
            repeatable = found is not None and _agree(found, after(one[:length], probe))
            if repeatable and not _agree(found, after(other[:length], probe)):
                raise _remembers("on made-up observations")


class FeatureWatch:
    """While users come: the function's results on some made-up rows must stay as they were at the start."""

    def __init__(self, features: Features, private: bool) -> None:
        self._expected = None
        if not (private and isinstance(features, FeatureFunction)):
            return
        if inspect.isfunction(features.function) and is_ours(features.function):
            return
        self._function = features.function
        self._probes = made_up_observations(features.space, _WATCHED_ROWS)
        # Calling a function that draws at random would change the run, so that is found out on a copy.
        copied = features.detached().function
        first = on_trial(copied, self._probes)
        if first is not None and _agree(first, on_trial(copied, self._probes)):
            self._expected = on_trial(self._function, self._probes)

    def require_unchanged(self) -> None:
        if self._expected is not None and not _agree(self._expected, on_trial(self._function, self._probes)):
            raise _remembers("since users came")


def _agree(one: NDArray[Any] | None, other: NDArray[Any] | None) -> bool:
    if one is None or other is None or one.shape != other.shape:
        return one is other
    return one.tobytes() == other.tobytes() or np.allclose(one, other, rtol=1e-10, atol=1e-13, equal_nan=True)


def _remembers(when: str) -> InputError:
    return InputError(
        f"the environment's feature function keeps state: its result for the same observation changed {when}. "
        "One user could then move the features of the others, which would break the privacy guarantee; compute "
        "them from the observation and from constants alone, with no running maximum or mean."
    )

"""A linear MDP from a file of its factors."""

import zipfile
import zlib
from pathlib import Path

import numpy as np

from privlsvi.core.arrays import MAX_TABLE_ENTRIES, Floats
from privlsvi.core.errors import InputError
from privlsvi.mdp.base import LinearMDP
from privlsvi.mdp.dense import distributions, numbers
from privlsvi.mdp.factored import FactoredMDP
from privlsvi.mdp.finite import FiniteMDP
from privlsvi.mdp.parameters import Count

NAMES = ("features", "mu", "theta", "start")


def Arrays(path: str | Path, horizon: Count | None = None, reward_range: tuple[float, float] = (0, 1)) -> LinearMDP:
    """Your own linear MDP, from an .npz file.

    The file holds `features` [S, A, d], `mu` [H, d, S], `theta` [H, d] and `start` [S]. Transitions are
    phi . mu and rewards are phi . theta, within `reward_range`, with no early end. `mu` and `theta` may omit H if
    `horizon` is given. A large model is held as these factors, and so cannot run on `leap`. Its features and mu must
    then have no negative entry.

    Source: the definition of a linear MDP in Jin, Yang, Wang and Jordan (2020).
    """
    try:
        return _model(_read(Path(path)), horizon, reward_range)
    except InputError as error:
        raise InputError(f"env.path {path}: {error}") from None


def _model(arrays: dict[str, Floats], horizon: int | None, reward_range: tuple[float, float]) -> LinearMDP:
    features = numbers("features", arrays["features"], ("S", "A", "d"))
    states, actions, d = features.shape
    mu = numbers("mu", arrays["mu"], (horizon or "H", d, states), (d, states))
    horizon = horizon or (len(mu) if mu.ndim == 3 else None)
    theta = numbers("theta", arrays["theta"], (horizon or "H", d), (d,))
    horizon = horizon or (len(theta) if theta.ndim == 2 else None)
    if horizon is None:
        raise InputError("neither mu nor theta has a step axis; give env.horizon.")
    start = numbers("start", arrays["start"], (states,))
    factored = min(features.min(), mu.min()) >= 0
    if mu.size // d * actions * states > MAX_TABLE_ENTRIES:
        if factored:
            return FactoredMDP(features, mu, theta, start, horizon, reward_range)
        raise InputError(
            f"with a negative entry in features or mu, {states} states need a table past the limit of "
            f"{MAX_TABLE_ENTRIES:.0e} entries; use non-negative factors, or fewer states."
        )
    transitions = distributions("(features @ mu)", np.einsum("sad,...dt->...sat", features, mu))
    if factored and horizon * states * actions * np.count_nonzero(transitions, axis=-1).max() > MAX_TABLE_ENTRIES:
        return FactoredMDP(features, mu, theta, start, horizon, reward_range)
    rewards = np.einsum("sad,...d->...sa", features, theta)
    return FiniteMDP(transitions, rewards, horizon=horizon, features=features, start=start, reward_range=reward_range)


def _read(path: Path) -> dict[str, Floats]:
    if not path.is_file():
        raise InputError("there is no such file; paths are relative to the config file.")
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > 8 * MAX_TABLE_ENTRIES:
                raise InputError(f"it unpacks to more than the limit of {8 * MAX_TABLE_ENTRIES // 10**6} MB.")
        with np.load(path, allow_pickle=False) as file:
            if missing := [name for name in NAMES if name not in file]:
                raise InputError(f"it lacks {', '.join(missing)}; it holds {', '.join(file) or 'nothing'}.")
            return {name: file[name] for name in NAMES}
    except InputError:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError) as error:
        cause = "it needs pickle, which is unsafe" if "pickle" in str(error) else "it is no readable .npz file"
        raise InputError(f"{cause}; save plain numeric arrays with numpy.savez.") from None

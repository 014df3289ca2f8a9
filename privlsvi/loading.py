"""Opens any folder that the package wrote."""

import os
from pathlib import Path
from typing import Any

from privlsvi.experiments import results
from privlsvi.logs import folder as log_folders
from privlsvi.logs.result import LogResult


def load(folder: str | os.PathLike[str]) -> Any:
    """The `Results` of an experiment's folder, or the `LogResult` of one that `learn` wrote."""
    if log_folders.holds_release(Path(folder)):
        return LogResult(log_folders.read(Path(folder)))
    return results.load(folder)

"""Opens any folder that the package wrote."""

import os
from pathlib import Path
from typing import Any

from privlsvi.logs import folder as log_folders
from privlsvi.logs.result import LogResult
from privlsvi.storage import results
from privlsvi.storage.store import MANIFEST


def load(folder: str | os.PathLike[str]) -> Any:
    """The `Results` of an experiment's folder, or the `LogResult` of one that `learn` wrote."""
    if Path(folder, log_folders.RELEASE).exists() and not Path(folder, MANIFEST).exists():
        return LogResult(log_folders.read(Path(folder)))
    return results.load(folder)

"""Libraries that only some users install."""

import importlib
from types import ModuleType

from privlsvi.common.errors import InputError


def logs_module(name: str) -> ModuleType:
    try:
        return importlib.import_module(name)
    except ImportError:
        raise InputError(
            f'learning from a log needs {name.partition(".")[0]}; in the privlsvi folder, run pip install ".[logs]".'
        ) from None

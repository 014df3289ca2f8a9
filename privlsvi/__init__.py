"""Differentially private LSVI-UCB with rare policy updates. `__init__.pyi` lists the whole public API."""

import sys

import lazy_loader

from privlsvi.core.stored import _unpickle  # noqa: F401 (every pickle names it)
from privlsvi.mdp import catalogue
from privlsvi.upgrades import OldModules

__version__ = "0.6.0"
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)

sys.meta_path.append(OldModules())
catalogue.register(entry_point="privlsvi.mdp.making:registered")

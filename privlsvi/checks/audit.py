"""An empirical test of a privatizer: how well can its releases tell two neighbouring histories apart?

The method and its limits are in docs/privacy.md.
"""

from typing import Any

from privlsvi.batched.learner import Batched
from privlsvi.checks import batched_audit, lsvi_audit
from privlsvi.checks.findings import Finding
from privlsvi.learning import Method
from privlsvi.lsvi.method import LsviMethod
from privlsvi.lsvi.offline import Offline

_AUDITS: dict[type[Method], Any] = {LsviMethod: lsvi_audit, Batched: batched_audit}


def identity(method: Method) -> str:
    """Equal for two methods whose audits would be."""
    audited = _audited(method)
    return _AUDITS[type(audited)].identity(audited)


def audit(method: Method, trials: int) -> list[Finding]:
    """Audit a shortened run, with `trials` runs a history."""
    audited = _audited(method)
    return _AUDITS[type(audited)].audit(audited, trials)


def _audited(method: Method) -> Method:
    return method.parts if isinstance(method, Offline) else method
